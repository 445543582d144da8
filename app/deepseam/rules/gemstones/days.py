"""The morning, the evening's trade and the end of the game (GS-4, GS-10 to GS-12)."""

from __future__ import annotations

from msgspec.structs import asdict

from deepseam.rules.core import clockwise
from deepseam.rules.gemstones.actions import Keep, Sell
from deepseam.rules.gemstones.events import DayBegan, EveningFell, Gathered, Kept, LeftoversScored, Traded
from deepseam.rules.gemstones.gems import any_valuable, remove_newest
from deepseam.rules.gemstones.layout import OBSIDIAN
from deepseam.rules.gemstones.play import Play
from deepseam.rules.gemstones.state import DayScore, Keeping, Mining


def morning(play: Play, first: int, cards: int) -> None:
    """GS-4: turn up a request, deal the cards, and send everyone into the mine."""
    state = play.state
    state.requests += (state.request_deck.pop(),)
    state.claimed_by = None
    state.exits = ()
    state.evening = False
    state.active = first
    play.tell(DayBegan(seat=first, day=len(state.requests), request=state.requests[-1], barrier=True))
    for seat in clockwise(first, play.game.players):
        state.dwarfs[seat].in_mine = True
        state.dwarfs[seat].days += (DayScore(),)
        play.deal(seat, cards)
    play.ask(Mining(first))


def nightfall(play: Play) -> None:
    """GS-10: gather each haul. Dwarfs with nothing to choose trade at once; the rest decide in the order they left."""
    game, state = play.game, play.state
    state.evening = True
    play.tell(EveningFell(day=len(state.requests)))
    may_keep = len(state.requests) < game.last_day and game.layout.chest > 0
    choosing = []
    for token in state.exits:
        _gather(play, token.seat)
        if may_keep and any_valuable(state.dwarfs[token.seat].cart):
            choosing.append(Keeping(token.seat))
        else:
            _trade(play, token.seat)
    play.ask(*reversed(choosing))


def _gather(play: Play, seat: int) -> None:
    dwarf = play.state.dwarfs[seat]
    if not dwarf.chest and not dwarf.protected:
        return
    gems = tuple(each.gem for each in dwarf.protected)
    cards = tuple(each.card for each in dwarf.protected)
    play.tell(Gathered(seat=seat, chest=tuple(dwarf.chest), protected=gems, cards=cards))
    dwarf.cart.extend((*dwarf.chest, *gems))
    play.state.discards.extend(cards)
    dwarf.chest = []
    dwarf.protected = ()
    if obsidian := [gem for gem in gems if gem == OBSIDIAN]:
        play.put_back(seat, seat, obsidian)


def keep(play: Play, decision: Keeping, action: Keep) -> None:
    dwarf = play.state.dwarfs[decision.seat]
    remove_newest(dwarf.cart, action.gem)
    dwarf.chest.append(action.gem)
    play.tell(Kept(seat=decision.seat, gem=action.gem))


def sell(play: Play, decision: Keeping, action: Sell) -> None:
    play.decided()
    _trade(play, decision.seat)


def _trade(play: Play, seat: int) -> None:
    """GS-11: sell the cart's gems, which go back to the bag with its obsidian."""
    cart = play.state.dwarfs[seat].cart
    sale = play.game.market.trade(cart)
    play.record(seat, trade=sale.points)
    play.tell(Traded(seat=seat, gems=play.to_bag(seat, cart), **asdict(sale)))


def end_day(play: Play) -> None:
    """GS-4, GS-12: whoever came out last starts the next day, if there is one."""
    game, state = play.game, play.state
    if len(state.requests) < game.last_day:
        morning(play, state.exits[-1].seat, game.layout.daily_cards)
    else:
        _score_leftovers(play)


def _score_leftovers(play: Play) -> None:
    """GS-12: hands are shown, and cards and tokens turn into points."""
    for seat, dwarf in enumerate(play.state.dwarfs):
        cards = tuple(dwarf.hand)
        points = sum(map(play.game.card_points, cards))
        if dwarf.experience:
            points += play.game.layout.leftovers.experience
        dwarf.leftovers = points
        dwarf.hand = []
        play.state.discards.extend(cards)
        play.tell(LeftoversScored(seat=seat, cards=cards, experience=dwarf.experience, points=points, barrier=True))
