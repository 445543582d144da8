"""What is picked up, and where it goes, for each action of Snow White's Gemstones."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from deepseam.boards import Sight, Spread
from deepseam.boards.gemstones import choosing, evening
from deepseam.boards.gemstones.draft import drafted
from deepseam.boards.gemstones.things import Bag, CartOf, DwarfOf, ExitStone, ExperienceOf, hand_cards, loose_gems
from deepseam.language import _
from deepseam.rules.core import Action
from deepseam.rules.gemstones import Gem, Gemstones, Pending, View
from deepseam.rules.gemstones.actions import CardAction, Decline, Done, Leave, Mine, Protect, Spend, Swap, Take
from deepseam.rules.gemstones.state import Digging, Keeping, Mining, Reacting, Striking
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import mat

PULL = 70
"""How far a hand goes before the gem clears the bag."""


def allow(spread: Spread, game: Gemstones, sight: Sight[View], *, small_gems: bool) -> None:
    """With `small_gems` a card for one of them goes on the cart first, so the view closes in only once it is played."""
    decision = sight.view.decision
    if isinstance(decision, Keeping):
        evening.allow(spread, game, sight, decision.seat)
    elif isinstance(decision, Mining) and drafted(sight):
        _allow_choosing_a_gem(spread, sight, decision.seat)
    elif decision is not None:
        protecting = sight.having(Protect) if small_gems else []
        _allow_laying_on_the_cart(spread, sight.view, decision.seat, protecting)
        for action in sight.actions:
            if action not in protecting:
                _allow_on_the_table(spread, game, sight.view, decision, action)
            _offer_button(spread, decision, action)
        if isinstance(decision, choosing.Choosing) and sight.actions:
            choosing.allow(spread, sight, decision)
        if isinstance(decision, Digging) and sight.actions:
            choosing.offer_all(spread, game, sight, decision)
        on_show = {piece.id for piece in spread.pieces} | set(spread.choices)
        spread.moves = [move for move in spread.moves if move.pick in on_show]  # Of a pile of cards, only the top.


def _allow_laying_on_the_cart(spread: Spread, view: View, seat: int, protecting: Sequence[Protect]) -> None:
    for place, each in reversed(list(enumerate(hand_cards(seat, view.hand)))):
        if toward := tuple(action for action in protecting if action.card == each.card):
            spread.allow(Move(each.id, CartOf(seat).id, draft=(place,), toward=toward))


def _allow_choosing_a_gem(spread: Spread, sight: Sight[View], seat: int) -> None:
    card = sight.view.hand[drafted(sight)[0]]
    ways = [action for action in sight.having(Protect) if action.card == card]
    for action in ways:
        gems = _gems(sight.view, seat, action.gem)
        spread.allow(*(Move(gem, play=(action,), twins=_as_newest(gem, gems)) for gem in gems))
    spread.offer("back", _("Back"), role="cancel", toward=[action for action in sight.actions if action not in ways])


def _allow_on_the_table(spread: Spread, game: Gemstones, view: View, decision: Pending, action: Action) -> None:
    seat, play = decision.seat, (action,)
    match action:
        case Mine():
            spread.allow(Move(Bag().id, play=play, pull=PULL))
        case Leave():
            spread.allow(Move(DwarfOf(seat).id, ExitStone(len(view.exits)).id, play=play, direct=True))
        case Spend():
            token = ExperienceOf(seat).id
            spread.allow(Move(token, CartOf(seat).id, play=play), Move(token, Bag().id, play=play))
        case Take() if not isinstance(decision, choosing.Choosing):
            _allow_taking(spread, view, decision, action)
        case Swap():
            _allow_swapping(spread, view, decision, action)
        case CardAction():
            _allow_card(spread, game, view, decision, action)


def _offer_button(spread: Spread, decision: Pending, action: Action) -> None:
    match action:
        case Leave():
            spread.offer("leave", _("Leave the mine"), action, role="end")
        case Spend():
            spread.offer("spend", _("Spend the token"), action, role="other")
        case Decline():
            words = _("No reaction") if isinstance(decision, Reacting) else _("Keep the token")
            spread.offer("decline", words, action, role="cancel")
        case Done():
            words = _("No swap") if isinstance(decision, Striking) else _("Take no more")
            spread.offer("done", words, action, role="cancel")


def _allow_taking(spread: Spread, view: View, decision: Pending, take: Take) -> None:
    gems = _gems(view, decision.source, take.gem)
    for gem in gems:
        twins = _as_newest(gem, gems)
        spread.allow(
            Move(gem, CartOf(decision.seat).id, play=(take,), twins=twins), Move(gem, play=(take,), twins=twins)
        )


def _allow_swapping(spread: Spread, view: View, decision: Pending, swap: Swap) -> None:
    ours, theirs = _gems(view, decision.seat, swap.give), _gems(view, decision.source, swap.get)
    for give, get in product(ours, theirs):
        twins = _as_newest(give, ours) + _as_newest(get, theirs)
        spread.allow(Move(give, get, play=(swap,), twins=twins), Move(get, give, play=(swap,), twins=twins))


def _allow_card(spread: Spread, game: Gemstones, view: View, decision: Pending, action: CardAction) -> None:
    cards = [each.id for each in reversed(hand_cards(decision.seat, view.hand)) if each.card == action.card]
    targets = _targets(game, view, decision, action)
    for card, target in product(cards, targets):
        twins = _as_newest(card, cards)
        if isinstance(action, Protect):
            twins += _as_newest(target, targets)
        spread.allow(Move(card, target, play=(action,), twins=twins))


def _as_newest(touched: str, alike: list[str]) -> tuple[tuple[str, str], ...]:
    """Of several like pieces the cues move the newest, which is listed first; the one touched takes its part."""
    return () if touched == alike[0] else ((touched, alike[0]),)


def _gems(view: View, place: int | None, kind: Gem) -> list[str]:
    """The pieces of one kind in a cart or the dish, the newest first."""
    gems = view.tray if place is None else view.dwarfs[place].cart
    return [each.id for each in reversed(loose_gems(place, gems)) if each.gem == kind]


def _targets(game: Gemstones, view: View, decision: Pending, action: CardAction) -> list[str]:
    """Where a card is dropped to play it so."""
    effect, own_cart = game.cards[action.card].effect, CartOf(decision.seat).id
    if isinstance(action, Protect):
        return _gems(view, decision.seat, action.gem)
    if isinstance(action.aim, int):
        return [CartOf(action.aim).id, mat(action.aim)]
    if effect == "spill":
        return [CartOf(rival).id for rival in view.rivals(decision.seat)]
    if isinstance(decision, Reacting) and effect != "pass":
        return [CartOf(decision.other).id, own_cart]
    return [Bag().id, own_cart]
