"""The box and rules page of The Mines."""

from functools import partial

from msgspec.structs import replace

from deepseam.boards.manual import Chapter, Manual, Passage
from deepseam.boards.the_mines.illustrations import illustrations_of
from deepseam.boards.the_mines.lesson import LESSONS
from deepseam.boards.wording import count_cards
from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.the_mines import TheMines

MANUAL = Manual(
    title=N_("The Mines"),
    blurb=N_("Dig through the dark for the Crystal, then fight to carry it out."),
    minutes=(10, 30),
    difficulty=2,
    measure=N_("Crystal"),
    summary=(
        ("the_mines/icon-action", N_("Dig a wall, or fight")),
        ("the_mines/icon-movement", N_("Move along paths")),
        ("the_mines/icon-combo", N_("Play more cards")),
        ("the_mines/crystal", N_("Carry the Crystal to an exit")),
    ),
    chapters=(
        Chapter(
            N_("The aim"),
            "the_mines/crystal-chamber",
            (
                Passage(
                    "TM-16",
                    N_(
                        "Dig through the mine until someone finds the Crystal. The first miner to carry it to any exit wins. There are no dice: you dig, move, fight and pay with cards."
                    ),
                ),
                Passage(
                    "TM-1 TM-5",
                    N_(
                        "The chambers lie face down below the entrances, which are also the exits. The Crystal is in the far half, under one of the glinting chambers."
                    ),
                ),
                Passage(
                    "TM-6",
                    N_(
                        "You start on an entrance with no cards. Your first move is free: step into a chamber beside you, turn it over and draw its yield."
                    ),
                ),
                Passage(
                    "TM-2",
                    N_(
                        "The mine has {chambers} chambers, with {shops} among them. The first move lays a path, must enter a face-down chamber if it can, and is your whole turn. You win at once, even if a rival stands on the exit."
                    ),
                    True,
                ),
            ),
        ),
        Chapter(
            N_("Cards and turns"),
            "the_mines/art-shovel",
            (
                Passage(
                    "TM-3",
                    N_(
                        "A card is as strong as its number of icons. Circles are action, to dig or fight. Triangles are movement. Squares are combos. Keep your hand hidden."
                    ),
                ),
                Passage(
                    "TM-7",
                    N_(
                        "On your turn play one card, or lie down and mine. A combo lets you play as many more action or movement cards as it has squares, but never another combo."
                    ),
                ),
                Passage(
                    "",
                    N_(
                        "You may pass. Under a combo, action cards add up against one wall, and steps add up too. {hand_rule} An empty deck is made anew from the discards."
                    ),
                    True,
                ),
            ),
        ),
        Chapter(
            N_("Digging and moving"),
            "the_mines/art-pickaxe",
            (
                Passage(
                    "TM-8",
                    N_(
                        "To dig, put an action card on a wall of the chamber that you stand in. It needs a circle for each stud on your side of the wall. Or tap a lit wall, and the cheapest cards are laid out for you."
                    ),
                ),
                Passage(
                    "",
                    N_(
                        "The chamber behind turns over, a path is laid, and you move in and draw a card for each one pictured on its floor. Digging ends your turn and never starts a fight."
                    ),
                ),
                Passage(
                    "TM-9",
                    N_(
                        "To move, put a movement card on a chamber. You cross up to one path for each triangle, whoever laid it."
                    ),
                ),
                Passage(
                    "",
                    N_(
                        "Digging into a face-up chamber or an entrance yields nothing. Digging out of an entrance takes strength {entrance_strength}. Outer walls cannot be dug."
                    ),
                    True,
                ),
            ),
        ),
        Chapter(
            N_("Mining and shops"),
            "the_mines/shop",
            (
                Passage(
                    "TM-10",
                    N_(
                        "Instead of playing a card, lie down and mine: pick up your miner and lay it on its own floor, or tap the button. When your next turn starts you draw the chamber's yield, stand up and play as usual."
                    ),
                ),
                Passage(
                    "TM-14",
                    N_(
                        "Discover a shop, or mine in one, and it shows {shop_cards}. Buy any of them, paying icon for icon from your hand. Then it closes until it is mined again."
                    ),
                ),
                Passage(
                    "",
                    N_(
                        "An entrance yields {entrance_yield}. You cannot mine after an attack, even one with no cards. In a shop you draw the yield first. One payment covers all that you buy, with no change, and unsold cards are discarded."
                    ),
                    True,
                ),
            ),
        ),
        Chapter(
            N_("Fights"),
            "the_mines/art-dynamite",
            (
                Passage(
                    "TM-11",
                    N_(
                        "When you move into a rival's chamber, or start your turn in one, you may tap them to attack. Each of you chooses cards in secret. On the count of three they turn over, and the higher action total wins."
                    ),
                ),
                Passage(
                    "TM-12",
                    N_(
                        "The loser is knocked out and misses a turn. The winner takes the Crystal if the loser has it, or else a card at random."
                    ),
                ),
                Passage("TM-13", N_("A miner who is lying down to mine can be robbed with no fight, as if beaten.")),
                Passage(
                    "",
                    N_(
                        "Choose any number of action cards, or none. All are spent, even in a tie. You may attack or rob once a turn, before your card or after moving in, and then use any spare steps."
                    ),
                    True,
                ),
                Passage(
                    "",
                    N_("A beaten attacker's turn ends, and a robbed miner loses the yield. {immunity_rule}"),
                    True,
                ),
            ),
        ),
        Chapter(
            N_("The Crystal"),
            "the_mines/art-crystal-action",
            (
                Passage(
                    "TM-15",
                    N_(
                        "Turn over the Crystal's chamber and you take the only Crystal card. Everyone else draws {crystal_draw}, then and each time it changes hands."
                    ),
                ),
                Passage(
                    "TM-4",
                    N_(
                        "The Crystal plays like any other card, but returns to your hand. Only a rival can take it from you. Blue arrows mark its shortest way out."
                    ),
                ),
                Passage(
                    "",
                    N_(
                        "It is drawn at random from these: {crystals}. Use it once a turn, and the action Crystal in every fight too. It is never paid or discarded. Winning it on an exit wins the game."
                    ),
                    True,
                ),
                Passage("TM-17", N_("Short game: the mine has {short_chambers} chambers for each player."), True),
                Passage(
                    "TM-18",
                    N_(
                        "Gentle play: only the Crystal's carrier can be attacked or robbed, and no other card is ever taken."
                    ),
                    True,
                ),
                Passage("TM-19", N_("A head start is cards in hand before the first move."), True),
            ),
        ),
    ),
    lessons=LESSONS,
)


def manual_of(game: TheMines) -> Manual:
    """With the game's own figures and options."""
    layout = game.layout
    values: dict[str, object] = {
        "chambers": len(game.field.chambers),
        "shops": partial(_shops, game.needed["shop"]),
        "short_chambers": layout.short_field.chambers_per_player,
        "hand_limit": layout.hand_limit,
        "hand_rule": partial(_hand_rule, game.hand_limit),
        "immunity_rule": partial(_immunity_rule, game),
        "entrance_strength": layout.entrance_strength,
        "entrance_yield": layout.entrance_yield,
        "shop_cards": partial(count_cards, layout.shop_cards),
        "crystal_draw": partial(count_cards, layout.crystal_draw),
        "crystals": lambda: listed([f"{_(card.title)} {card.strength}" for card in layout.crystals]),
    }
    return replace(MANUAL, values=values, illustrations=partial(illustrations_of, game))


def _shops(count: int) -> str:
    return ngettext("{count} shop", "{count} shops", count).format(count=count)


def _hand_rule(limit: int | None) -> str:
    if limit is None:
        return _("You may hold any number of cards.")
    return _("At the end of your turn discard down to {limit} cards.").format(limit=limit)


def _immunity_rule(game: TheMines) -> str:
    if not game.immunity:
        return _("The loser can be attacked again, even while knocked out.")
    return _("The loser is safe until their second turn after the missed one starts, unless they gain the Crystal.")
