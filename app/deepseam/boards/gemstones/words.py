"""The prompts, card texts, refusals and hints of Snow White's Gemstones."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from deepseam.boards import Sight
from deepseam.boards.gemstones.draft import drafted
from deepseam.boards.wording import NO_SUCH_MOVE, count_cards, say, with_names
from deepseam.bots import Reason
from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.core import Refusal
from deepseam.rules.gemstones import GEMS, OBSIDIAN, Card, Gem, Gemstones, Pending, Request, Trade, View
from deepseam.rules.gemstones.actions import Mine, React
from deepseam.rules.gemstones.layout import Bonus
from deepseam.rules.gemstones.state import (
    Catching,
    Digging,
    Helping,
    Keeping,
    Mining,
    Reacting,
    Rescuing,
    Stealing,
    Striking,
    Swapping,
)

TITLES = (
    N_("Here We Go"),
    N_("Gimme a Hand Here"),
    N_("Gem, What Gem?"),
    N_("Finders Keepers"),
    N_("Hot Rock"),
    N_("Lucky Strike"),
    N_("Fair Swap"),
    N_("Runaway Cart"),
    N_("Tidy Up"),
    N_("So, It's Break Time"),
    N_("Caught You"),
    N_("Pass It On"),
)
"""The titles in the standard layout, listed so that they are translated."""
_GEMS = {
    "topaz": N_("topaz"),
    "amethyst": N_("amethyst"),
    "emerald": N_("emerald"),
    "sapphire": N_("sapphire"),
    "ruby": N_("ruby"),
    "diamond": N_("diamond"),
    "obsidian": N_("obsidian"),
}
_CARDS = {
    "dig": (
        N_("Draw {draw} gems with no risk"),
        N_("Draw {draw} gems. Keep up to {take} valuable ones; the rest go back in the bag."),
    ),
    "help": (
        N_("A rival draws; you take {take}"),
        N_("A rival draws {draw} gems and you take up to {take}. They keep the rest, with one obsidian at most."),
    ),
    "protect": (
        N_("Keep one gem safe"),
        N_("Set any gem of your cart on this card, even obsidian. No accident or card can take it."),
    ),
    "steal": (N_("Steal up to {take} gems"), N_("Take up to {take} valuable gems from a rival's cart.")),
    "throw": (N_("Give a rival your obsidian"), N_("Put your obsidian in a rival's cart.")),
    "strike": (
        N_("Draw {draw} gems, swap for one"),
        N_("Draw {draw} gems. You may swap a gem of your cart for one of them; the rest go back."),
    ),
    "swap": (N_("Swap a gem with a rival"), N_("Swap a valuable gem of your cart for a different one from a rival's.")),
    "spill": (
        N_("Rivals drop gems: {take} each"),
        N_("Every rival drops valuable gems into the bag at random: {take} each."),
    ),
    "tidy": (N_("Put back your obsidian"), N_("Put your obsidian back in the bag.")),
    "cancel": (N_("React: refuse a rival"), N_("React to {answers}: it does nothing.")),
    "catch": (
        N_("React: rob the thief"),
        N_("React to {answers}: it does nothing, and you take {take} from that rival's cart."),
    ),
    "pass": (
        N_("React: pass obsidian on"),
        N_("React to {answers}: send the obsidian to another rival, or to the bag if there is none."),
    ),
}
"""For each effect: a few words, and the whole rule."""
_PROMPTS: dict[type, str] = {
    Reacting: N_("{other} aims {card} at you. Play a reaction, or tap No reaction."),
    Digging: N_("Tap the gems that you want in your cart."),
    Helping: N_("Tap the gem that you want. {other} keeps the rest."),
    Stealing: N_("Tap the gems that you want from {other}'s cart: up to {left}."),
    Catching: N_("You caught {other}! Take a gem from their cart."),
    Striking: N_("Drag a gem of yours onto the one that you want instead."),
    Swapping: N_("Drag a gem of yours onto one in {other}'s cart."),
    Rescuing: N_("A second obsidian! Spend your token to stop the accident?"),
    Keeping: N_("Move gems to the chest to keep them, then sell the rest."),
}
_FIRST = {
    "turn": N_("It is your turn: mine, play a card or leave."),
    "react": N_("First react, or tap No reaction."),
    "dig": N_("First move the gems that you want from the dish to your cart."),
    "help": N_("First move a gem from the dish to your cart, or take none."),
    "steal": N_("First move lit gems from the rival's cart to yours, or take no more."),
    "catch": N_("First move a lit gem from the thief's cart to yours."),
    "strike": N_("First drag a gem of yours onto one in the dish, or tap No swap."),
    "swap": N_("First drag a gem of yours onto a lit gem of the rival's."),
    "rescue": N_("First choose whether to spend your token."),
    "chest": N_("It is evening. First sell your haul."),
}
REFUSALS = {
    "unknown-action": NO_SUCH_MOVE,
    "bad-arguments": NO_SUCH_MOVE,
    "bag-empty": N_("The bag is empty."),
    "no-experience": N_("You have no experience token. An accident earns one."),
    "no-obsidian": N_("There is no obsidian in your cart."),
    "unknown-card": N_("There is no such card."),
    "card-not-held": N_("You do not hold {card}."),
    "reaction-only": N_("{card} is a reaction. It waits until a rival aims a card at you."),
    "not-a-reaction": N_("{card} is not a reaction. Play it on your own turn."),
    "wrong-reaction": N_("{card} does not answer {answers}."),
    "nothing-to-react-to": N_("No card is aimed at you."),
    "needs-no-target": N_("{card} is not aimed at anyone."),
    "needs-rival": N_("Put {card} on a rival's cart."),
    "no-rivals": N_("No rival is left in the mine."),
    "rival-left": N_("That dwarf has left the mine, and no card can reach the cart."),
    "not-back-to-sender": N_("The obsidian cannot go back to whoever sent it."),
    "needs-gem": N_("Put the card on a gem in your own cart."),
    "obsidian-not-allowed": N_("Obsidian is worthless. Choose a valuable gem."),
    "gem-not-there": N_("That gem is not there: {gem}."),
    "cart-empty": N_("You need a valuable gem in your cart for that."),
    "rival-cart-empty": N_("That rival has no valuable gem in the cart."),
    "nothing-to-swap": N_("Your carts hold only the same kind of gem, so a swap would change nothing."),
    "same-kind": N_("Swap for a gem of another kind."),
    "no-effect": N_("{card} could do nothing now."),
    "nothing-to-drop": N_("No rival in the mine has a valuable gem to drop."),
    "must-choose": N_("This card makes you choose a gem."),
    "chest-full": N_("The chest holds only {size}. Take a gem out first."),
    "not-evening": N_("The chest is used in the evening, when everyone has left the mine."),
    "next-exit": N_("Leave by the first free exit stone."),
    "no-drawing": N_("Cards are drawn for you, each morning and when you leave the mine."),
    "needs-card": N_("Only a card can move a gem. To mine a new one, tap the bag."),
    "lit-place": N_("Put the card on a place that lights up as you hold it."),
}
REASONS = {
    "safe-draw": N_("Mine: with no obsidian in your cart, this draw cannot cause an accident."),
    "token-covers": N_("Mine: your experience token can stop an accident."),
    "worth-the-risk": N_("Mine: a {chance}% risk is worth taking for a cart worth {points}."),
    "too-risky": N_("Leave: a {chance}% risk is too much for a cart worth {points}."),
    "claim-request": N_("Leave now and the request is yours, for {points} more."),
    "nothing-to-gain": N_("Leave: there is little more to gain today."),
    "more-gems": N_("{card} should bring in about {points}, with no risk."),
    "protect-gem": N_("Put your {gem} where no accident or thief can reach it."),
    "shed-obsidian": N_("{card} rids you of your obsidian, so you can mine on safely."),
    "hurt-rivals": N_("{card} costs your rivals gems."),
    "cause-accident": N_("{card} gives {seat} a second obsidian."),
    "lend-a-hand": N_("With {card} you gain a gem, and {seat} takes the {chance}% risk of obsidian."),
    "rob-rival": N_("{card} on {seat} gains you about {points}."),
    "block-card": N_("{card} stops what is aimed at you."),
    "best-gem": N_("The {gem} is the best to take: it adds {points} to your haul."),
    "best-swap": N_("Your best swap is {gave} for {got}."),
    "avert-accident": N_("Spend the token to save a cart worth {points}."),
    "clear-cart": N_("Spend the token to put back your obsidian."),
    "keep-token": N_("Keep the token: it is worth more than this cart."),
    "save-reaction": N_("Let it pass: your reaction is worth more later."),
    "no-reaction": N_("You hold no card that answers this."),
    "keep-gem": N_("Keep the {gem}: it may be worth more in a later haul."),
    "sell-now": N_("Sell now, for {points}."),
    "nothing-better": N_("No gem on offer would help you."),
}


def gem_name(gem: str) -> str:
    return _(_GEMS[gem])


def haul(gems: Iterable[str], name: Callable[[str], str] = gem_name) -> str:
    """`2 x topaz and ruby`."""
    counts = Counter(gems)
    several = _("{count} \u00d7 {gem}")
    named = [(name(gem), counts[gem]) for gem in GEMS if counts[gem]]
    return listed([several.format(count=count, gem=gem) if count > 1 else gem for gem, count in named])


def pie_points(points: int) -> str:
    return ngettext("{points} pie point", "{points} pie points", points).format(points=points)


def in_words(game: Gemstones, values: Mapping[str, Any], names: Sequence[str] = ()) -> dict[str, Any]:
    """The values of an event, a refusal or a reason, with its gems, cards and seats named."""
    found = with_names(values, names, "seat", "target", "source", "other") if names else dict(values)
    for key, value in values.items():
        if key in ("gem", "gave", "got") and value in _GEMS:
            found[key] = _(_GEMS[value])
        elif key in ("card", "answers") and value in game.cards:
            found[key] = _(game.cards[value].title)
        elif key == "gems":
            found[key] = haul(value)
    return found


def prompt(game: Gemstones, sight: Sight[View]) -> str:
    decision = sight.view.decision
    if decision is None:
        return ""
    if isinstance(decision, Mining):
        return _how_to_take_a_turn(sight, decision.seat)
    values = {"other": decision.other, "card": decision.card, "left": decision.left - len(drafted(sight))}
    return _question(sight, decision).format(**in_words(game, values, sight.names))


def _question(sight: Sight[View], decision: Pending) -> str:
    if isinstance(decision, Reacting) and not sight.having(React):
        if decision.seat in sight.hands:
            return _("{other} aims {card} at you. No card of yours answers it.")
        return _("{other} aims {card} at you. Tap your cards to react, or No reaction.")
    tray = sight.view.tray
    if isinstance(decision, Digging) and decision.left < len(tray) - tray.count(OBSIDIAN):
        return _("Tap the gems that you want in your cart: up to {left}.")
    return _(_PROMPTS[type(decision)])


def _how_to_take_a_turn(sight: Sight[View], seat: int) -> str:
    dwarf = sight.view.dwarfs[seat]
    if drafted(sight):
        return _("Tap the gem that you want to keep safe.")
    if not sight.having(Mine):
        return _("The bag is empty. Play a card, or leave.")
    if OBSIDIAN in dwarf.cart:
        if not dwarf.cards:
            return _("One more obsidian is an accident! Dare to mine, or leave.")
        return _("One more obsidian is an accident! Dare to mine, play a card, or leave.")
    if not dwarf.cards:
        return _("Pull a gem from the bag, or leave the mine.")
    if seat not in sight.hands:
        return _("Pull a gem from the bag, leave, or tap your cards to play one.")
    return _("Pull a gem from the bag, play a card, or leave the mine.")


def brief(card: Card) -> str:
    return _(_CARDS[card.effect][0]).format(draw=card.draw, take=card.take)


def card_rule(game: Gemstones, card: Card) -> str:
    answers = " / ".join(_(game.cards[answered].title) for answered in card.answers[:3])
    return _(_CARDS[card.effect][1]).format(draw=card.draw, take=card.take, answers=answers)


def about_gem(game: Gemstones, gem: Gem) -> str:
    if gem == OBSIDIAN:
        return _("Obsidian is worthless. A second one in a cart is an accident.")
    return _("This {gem} sells for {value}.").format(gem=_(_GEMS[gem]), value=game.market.values[gem])


def about_cart(name: str, gems: Sequence[Gem], *, at_risk: bool) -> str:
    if not gems:
        return _("{name}'s cart is empty.").format(name=name)
    line = (
        _("{name}'s cart holds {gems}. One more obsidian will tip it.") if at_risk else _("{name}'s cart holds {gems}.")
    )
    return line.format(name=name, gems=haul(gems))


def about_exit(space: int, points: int, cards: int) -> str:
    gains = []
    if points:
        gains.append(pie_points(points))
    if cards:
        gains.append(count_cards(cards))
    line = _("Exit stone {number}. Whoever leaves by it gains {gains}.") if gains else _("Exit stone {number}.")
    return line.format(number=space + 1, gains=listed(gains) if gains else "")


def about_request(request: Request, claimed_by: str | None) -> str:
    if claimed_by is not None:
        return _("{name} has met today's request.").format(name=claimed_by)
    line = _("Snow White asks for {gems}. The first to leave with them gains {points}.")
    return line.format(gems=haul(Counter(request.gems).elements()), points=request.points)


def _bonus(bonus: Bonus) -> str:
    needs, gives = [], []
    if bonus.of_a_kind:
        needs.append(_("{count} of a kind").format(count=bonus.of_a_kind))
    if bonus.kinds:
        needs.append(_("{count} different kinds").format(count=bonus.kinds))
    if bonus.doubles:
        doubles = _("another kind counts double") if bonus.doubles == 1 else _("{count} other kinds count double")
        gives.append(doubles.format(count=bonus.doubles))
    if bonus.points:
        gives.append(f"+{bonus.points}")
    return _("{needs}: {gives}").format(needs=listed(needs), gives=listed(gives))


def bonus_list(game: Gemstones, most: int) -> str:
    """The first bonuses, one a line."""
    return "\n".join(map(_bonus, game.layout.bonuses[:most]))


def about_prices(game: Gemstones) -> str:
    return "\n".join((_("What each gem sells for. A haul also earns its best bonus."), bonus_list(game, 12)))


def bonus_line(game: Gemstones, sale: Trade) -> str:
    """Which bonus a sale earns, and why."""
    bonus = next((bonus for bonus in game.layout.bonuses if bonus.id == sale.bonus), None)
    if bonus is None:
        return _("No bonus.")
    if not (sale.of_a_kind and sale.doubled) or bonus.points:
        return _bonus(bonus)
    line = _("{count} of a kind in {gem}: double for {doubled}.")
    return line.format(count=bonus.of_a_kind, gem=_(_GEMS[sale.of_a_kind]), doubled=haul(sale.doubled))


def refusal(game: Gemstones, refused: Refusal) -> str:
    if refused.code == "decide-first":
        return _(_FIRST[refused.values["decision"]])
    if refused.code == "no-effect" and game.cards[refused.values["card"]].effect == "spill":
        return _(REFUSALS["nothing-to-drop"])
    return say(REFUSALS, refused.code, in_words(game, refused.values))


def reason(game: Gemstones, why: Reason, names: Sequence[str]) -> str:
    return say(REASONS, why.code, in_words(game, why.values, names))
