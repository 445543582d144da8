"""The box and the rules page of Snow White's Gemstones."""

from functools import partial

from msgspec.structs import replace

from deepseam.boards.gemstones import words
from deepseam.boards.gemstones.illustrations import illustrations_of
from deepseam.boards.gemstones.lesson import LESSONS
from deepseam.boards.manual import Chapter, Manual, Passage
from deepseam.boards.wording import count_cards
from deepseam.language import N_, _, ngettext
from deepseam.rules.gemstones import Gemstones

_AIM = (
    Passage(
        "GS-1 GS-12",
        N_(
            "You are dwarfs, pulling gems from a bag for {days}. Each evening you sell your haul for pie points, and the most points win."
        ),
    ),
    Passage(
        "GS-1",
        N_("The bag holds {valuables}, and {obsidian} worthless obsidian."),
    ),
    Passage(
        "GS-2 GS-3",
        N_(
            "Everyone has a cart, a chest and a hidden hand of {hand}. The longest beard starts, or else the shortest player."
        ),
    ),
)
_DAY = (
    Passage(
        "GS-4",
        N_(
            "Each morning a request is turned up. From day 2 everyone draws {daily_cards}, and whoever came out last starts. Turns go round those still in the mine."
        ),
    ),
    Passage(
        "GS-5", N_("On your turn do one thing: mine a gem from the bag into your cart, play a card, or leave the mine.")
    ),
    Passage(
        "GS-6",
        N_(
            "To leave, move your dwarf to the first free exit stone. You gain the cards and points of that stone: later stones pay more for bravery."
        ),
    ),
    Passage(
        "GS-6", N_("A smaller group uses the first stones. No card can touch the cart of a dwarf who has left."), True
    ),
    Passage("GS-7", N_("The first dwarf to leave with the gems on the day's request gains its points.")),
    Passage(
        "GS-7 GS-15",
        N_(
            "For a request, your cart and protected gems count and your chest does not. You still sell them all. The standard requests are our own."
        ),
        True,
    ),
)
_ACCIDENTS = (
    Passage(
        "GS-8",
        N_(
            "One obsidian is a warning. A second, however it arrives, is an accident: your cart tips into the bag and you are out for the day, with no bonus. Your chest and protected gems are safe."
        ),
    ),
    Passage(
        "GS-9",
        N_(
            "An accident earns an experience token, unless you hold one. Spend it on a later day to put an obsidian back in the bag. That takes no turn, and can stop an accident."
        ),
    ),
    Passage("GS-9", N_("You may spend the token on your turn, and whenever a second obsidian reaches you."), True),
)
_EVENING = (
    Passage(
        "GS-10",
        N_(
            "When all are out, you may keep up to {chest} of your valuable gems in your chest for another day. The rest are sold. On the last day everything is sold."
        ),
    ),
    Passage(
        "GS-10",
        N_(
            "The chest is first emptied into your haul, even after an accident. Dwarfs choose in the order they came out."
        ),
        True,
    ),
    Passage(
        "GS-11",
        N_("Gems sell at their values, with one bonus. {bonuses}"),
    ),
    Passage("GS-11", N_("So 3 topaz and 2 sapphire sell for {example}.")),
    Passage("GS-11", N_("You get the best bonus that you qualify for, and extra gems never spoil it."), True),
    Passage(
        "GS-12",
        N_(
            "After the last day, each action card in your hand scores {action}, each reaction {reaction}, and an experience token {experience}."
        ),
    ),
    Passage("GS-12 GS-16", N_("A tie is shared. The short game ends after day {short_last_day}."), True),
    Passage("GS-17", N_("Gentle play: every card that touches a rival is replaced by one of the others."), True),
    Passage("GS-18", N_("A head start is pie points, which count from the first day."), True),
)
_CARDS = (
    Passage(
        "GS-13",
        N_(
            "Drag a card onto its target: a rival's cart, a gem of yours, or the bag. A rival is another dwarf still in the mine. Hold or hover over a card to read it."
        ),
    ),
    Passage(
        "GS-13",
        N_(
            "A card that could do nothing cannot be played. An empty deck is made again from the discards. The counts and most titles are our own."
        ),
        True,
    ),
)
_REACTIONS = (
    Passage("GS-14", N_("The advanced game adds red reaction cards, played out of turn when a card is aimed at you.")),
    Passage(
        "GS-14",
        N_(
            "You are asked whenever you hold any card, so the question gives nothing away. You can tap No reaction without showing your hand."
        ),
        True,
    ),
)

MANUAL = Manual(
    title=N_("Snow White's Gemstones"),
    blurb=N_("Pull gems from the bag, and leave the mine before your luck runs out."),
    minutes=(8, 25),
    difficulty=1,
    measure=N_("Pie points"),
    summary=(
        ("gemstones/bag", N_("Mine a gem, play a card, or leave")),
        ("gemstones/gem-obsidian", N_("Two obsidian tip your cart")),
        ("gemstones/exit-stone", N_("Leave in time to keep your gems")),
        ("gemstones/pie-5", N_("Sell them for pie points")),
    ),
    chapters=(
        Chapter(N_("The aim"), "gemstones/pie-5", _AIM),
        Chapter(N_("A day in the mine"), "gemstones/sun", _DAY),
        Chapter(N_("Accidents"), "gemstones/experience", _ACCIDENTS),
        Chapter(N_("The evening"), "gemstones/cottage", _EVENING),
        Chapter(N_("Cards"), "gemstones/art-here-we-go", _CARDS),
        Chapter(N_("Reactions"), "gemstones/art-caught-you", _REACTIONS),
    ),
    switches={"obsidian_chance": N_("Show the chance of obsidian")},
    lessons=LESSONS,
)


def manual_of(game: Gemstones) -> Manual:
    """With the game's own figures."""
    layout = game.layout
    values: dict[str, object] = {
        "days": partial(_days, game.last_day),
        "short_days": partial(_days, layout.short_days),
        "short_last_day": layout.short_days,
        "full_days": layout.days,
        "valuables": partial(_valuables, game),
        "obsidian": layout.obsidian,
        "hand": partial(count_cards, layout.hand),
        "daily_cards": partial(count_cards, layout.daily_cards),
        "chest": layout.chest,
        "bonuses": lambda: " ".join(f"{line}." for line in words.bonus_list(game, 12).splitlines()),
        "example": game.market.trade(("topaz", "topaz", "topaz", "sapphire", "sapphire")).points,
        "action": layout.leftovers.action,
        "reaction": layout.leftovers.reaction,
        "experience": layout.leftovers.experience,
    }
    return replace(MANUAL, values=values, illustrations=partial(illustrations_of, game))


def _days(count: int) -> str:
    return ngettext("{count} day", "{count} days", count).format(count=count)


def _valuables(game: Gemstones) -> str:
    line = _("{gems} worth {value}")
    held = [(gem, entry) for gem, entry in game.layout.gems.items() if entry.count]
    return ", ".join(line.format(gems=words.haul([gem] * entry.count), value=entry.value) for gem, entry in held)
