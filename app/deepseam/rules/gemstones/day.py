"""The course of a day: the morning, mining, leaving, accidents and the evening's trade."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import asdict, replace

from deepseam.rules.core import Event, clockwise
from deepseam.rules.core.decks import draw
from deepseam.rules.core.events import loose
from deepseam.rules.gemstones.gems import any_valuable, draw_gem, remove_newest, to_bag
from deepseam.rules.gemstones.layout import OBSIDIAN, Gem
from deepseam.rules.gemstones.state import DayScore, Dwarf, Exit, Pending, State

if TYPE_CHECKING:
    from deepseam.rules.gemstones.game import Gemstones


def deal(state: State, seat: int, count: int, events: list[Event]) -> None:
    """GS-13: an empty deck is the discards reshuffled, and with none the draw is lost."""
    reshuffled = count > len(state.deck) and bool(state.discards)
    if cards := draw(state.deck, state.discards, count, state.deck_rng):
        state.dwarfs[seat].hand.extend(cards)
        data = {"count": len(cards), "reshuffled": reshuffled}
        events.append(loose("dealt", seat, data, {seat: {"cards": tuple(cards)}}, barrier=True))


def morning(game: Gemstones, state: State, first: int, cards: int, events: list[Event]) -> None:
    """GS-4: turn up a request, deal the cards, and send everyone into the mine."""
    state.requests += (state.request_deck.pop(),)
    state.claimed_by, state.exits, state.evening, state.active = None, (), False, first
    events.append(loose("day", first, {"day": len(state.requests), "request": state.requests[-1]}, barrier=True))
    for seat in clockwise(first, game.players):
        state.dwarfs[seat].in_mine = True
        state.dwarfs[seat].days += (DayScore(),)
        deal(state, seat, cards, events)
    state.pending.append(Pending("turn", first))


def move_on(game: Gemstones, state: State, events: list[Event]) -> None:
    """With nothing left to decide: the next dwarf's turn, else the evening, else the next day, else the end."""
    if not state.evening:
        state.turns += 1
        for seat in game.after[state.active]:
            if state.dwarfs[seat].in_mine:
                state.active = seat
                state.pending.append(Pending("turn", seat))
                return
        nightfall(game, state, events)
        if state.pending:
            return
    if len(state.requests) < game.last_day:
        morning(game, state, state.exits[-1].seat, game.layout.daily_cards, events)
    else:
        score_leftovers(game, state, events)


def mine(state: State, seat: int, events: list[Event]) -> None:
    gem = draw_gem(state)
    state.dwarfs[seat].cart.append(gem)
    events.append(loose("mined", seat, {"gem": gem}, barrier=True))
    check_cart(state, seat, events)


def check_cart(state: State, seat: int, events: list[Event]) -> None:
    """GS-8, GS-9: a second obsidian is an accident, unless the dwarf has a token and chooses to spend it."""
    dwarf = state.dwarfs[seat]
    if dwarf.cart.count(OBSIDIAN) > 1:
        if dwarf.experience:
            state.pending.append(Pending("rescue", seat))
        else:
            accident(state, seat, events)


def accident(state: State, seat: int, events: list[Event]) -> None:
    dwarf = state.dwarfs[seat]
    data = {"gems": to_bag(state, seat, dwarf.cart), "space": len(state.exits), "experience": not dwarf.experience}
    dwarf.in_mine, dwarf.experience = False, True
    state.exits += (Exit(seat, accident=True),)
    _note(dwarf, accident=True)
    events.append(loose("accident", seat, data))


def spend(state: State, seat: int, events: list[Event]) -> None:
    """GS-9: the token returns one obsidian to the bag."""
    dwarf = state.dwarfs[seat]
    dwarf.experience = False
    to_bag(state, seat, (OBSIDIAN,))
    events.append(loose("spent", seat, {"averted": OBSIDIAN in dwarf.cart}))


def leave(game: Gemstones, state: State, seat: int, events: list[Event]) -> None:
    """GS-6, GS-7: take the next exit space with its bravery bonus, and the request if it is met and still there."""
    dwarf, space = state.dwarfs[seat], game.layout.exits[len(state.exits)]
    events.append(loose("left", seat, {"space": len(state.exits), "points": space.points}))
    dwarf.in_mine = False
    state.exits += (Exit(seat, accident=False),)
    _note(dwarf, bravery=space.points)
    deal(state, seat, space.cards, events)
    request = game.layout.requests[state.requests[-1]]
    if state.claimed_by is None and request.met_by(dwarf.cart + [each.gem for each in dwarf.protected]):
        state.claimed_by = seat
        _note(dwarf, request=request.points)
        events.append(loose("claimed", seat, {"request": state.requests[-1], "points": request.points}))


def nightfall(game: Gemstones, state: State, events: list[Event]) -> None:
    """GS-10: gather each haul. Dwarfs with nothing to choose trade at once; the rest decide in the order they left."""
    state.evening = True
    events.append(loose("evening", None, {"day": len(state.requests)}))
    may_keep = len(state.requests) < game.last_day and game.layout.chest > 0
    for token in state.exits:
        _gather(state, token.seat, events)
        if may_keep and any_valuable(state.dwarfs[token.seat].cart):
            state.pending.insert(0, Pending("chest", token.seat))
        else:
            trade(game, state, token.seat, events)


def _gather(state: State, seat: int, events: list[Event]) -> None:
    dwarf = state.dwarfs[seat]
    if dwarf.chest or dwarf.protected:
        gems, cards = tuple(each.gem for each in dwarf.protected), tuple(each.card for each in dwarf.protected)
        events.append(loose("gathered", seat, {"chest": tuple(dwarf.chest), "protected": gems, "cards": cards}))
        dwarf.cart.extend((*dwarf.chest, *gems))
        state.discards.extend(cards)
        dwarf.chest, dwarf.protected = [], ()
        if obsidian := [gem for gem in gems if gem == OBSIDIAN]:
            events.append(loose("returned", seat, {"gems": to_bag(state, seat, obsidian), "source": seat}))


def keep(state: State, seat: int, gem: Gem, events: list[Event]) -> None:
    remove_newest(state.dwarfs[seat].cart, gem)
    state.dwarfs[seat].chest.append(gem)
    events.append(loose("kept", seat, {"gem": gem}))


def trade(game: Gemstones, state: State, seat: int, events: list[Event]) -> None:
    """GS-11: sell the cart's gems, which go back to the bag with its obsidian."""
    dwarf = state.dwarfs[seat]
    sale = game.market.trade(dwarf.cart)
    _note(dwarf, trade=sale.points)
    events.append(loose("traded", seat, {"gems": to_bag(state, seat, dwarf.cart), **asdict(sale)}))


def score_leftovers(game: Gemstones, state: State, events: list[Event]) -> None:
    """GS-12: hands are shown, and cards and tokens turn into points."""
    for seat, dwarf in enumerate(state.dwarfs):
        dwarf.leftovers = sum(map(game.card_points, dwarf.hand)) + dwarf.experience * game.layout.leftovers.experience
        data = {"cards": tuple(dwarf.hand), "experience": dwarf.experience, "points": dwarf.leftovers}
        events.append(loose("leftovers", seat, data, barrier=True))
        state.discards.extend(dwarf.hand)
        dwarf.hand = []


def _note(dwarf: Dwarf, **parts: int) -> None:
    """Enter part of today's score."""
    dwarf.days = (*dwarf.days[:-1], replace(dwarf.days[-1], **parts))
