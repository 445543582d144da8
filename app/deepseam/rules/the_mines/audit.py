"""Finding what is wrong with a state, such as one from a damaged save."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from deepseam.rules.core.checks import miscount, within
from deepseam.rules.the_mines.choices import BY_DECISION
from deepseam.rules.the_mines.field import exit_distances, reach
from deepseam.rules.the_mines.setup import Setup
from deepseam.rules.the_mines.state import (
    KNOCKED_OUT,
    Acting,
    Buying,
    Discarding,
    Entering,
    Fighting,
    Pending,
    State,
    Turn,
)


def audit(game: Setup, state: State) -> list[str]:
    """The faults of the first check that finds any: each relies on those before it."""
    for check in (_lengths, _ranges, _field, _cards, _decisions, _miners, _turn):
        if faults := list(check(game, state)):
            return faults
    return []


def _part_of(part: Iterable[object], whole: Iterable[object]) -> bool:
    return not Counter(part) - Counter(whole)


def _lengths(game: Setup, state: State) -> Iterator[str]:
    by_place = dict.fromkeys(("tiles", "face_up", "paths"), len(game.field.places))
    by_seat = dict.fromkeys(("places", "hands", "picks", "mining", "recovery", "discoveries"), game.players)
    for name, length in (by_place | by_seat).items():
        if len(getattr(state, name)) != length:
            yield f"{name}: {len(getattr(state, name))} entries, not {length}"


def _ranges(game: Setup, state: State) -> Iterator[str]:
    turn, laid = state.turn, state.tiles[game.players :]
    seats = [turn.seat, turn.rival, state.carrier, state.finder, state.winner, *(each.seat for each in state.pending)]
    for name, values, limit in (
        ("seats", [seat for seat in seats if seat is not None], game.players),
        ("places", state.places, len(game.field.places)),
        ("tiles", [tile for tile, _ in laid], len(game.faces)),
        ("tile turnings", [turned for _, turned in laid], 6),
        ("recovery", state.recovery, KNOCKED_OUT + 1),
        ("discoveries", state.discoveries, len(laid) + 1),
        ("plays", [turn.plays], max(game.strength.values()) + 1),
        ("steps", [turn.steps], max(game.strength.values()) ** 2 + 1),
        ("turns", [state.turns], 10**9),
    ):
        if not within(values, 0, limit):
            yield f"{name}: out of range"
    if any(state.tiles[place] != (-1, 0) or not state.face_up[place] for place in game.field.entrances):
        yield "entrances: one is missing"


def _chambers(game: Setup, state: State) -> Iterator[str]:
    field = game.field
    for kind, needed in game.needed.items():
        laid = [state.tiles[place][0] for place in field.chambers if game.chamber(state, place).kind == kind]
        if len(laid) != needed or not _part_of(laid, game.box[kind]):
            yield f"chambers: the {kind} ones are not {needed} from the box"
    crystals = [place for place in field.far_half if game.chamber(state, place).kind == "crystal"]
    if [state.face_up[place] for place in crystals] != [state.crystal is not None]:
        yield "Crystal chamber: not in the far half, or at odds with the Crystal card"


def _paths(game: Setup, state: State) -> Iterator[str]:
    field = game.field
    for place, joined in enumerate(state.paths):
        if len(set(joined)) < len(joined) or any(
            other not in field.sides[place] or place not in state.paths[other] for other in joined
        ):
            yield f"paths: those of place {place} do not join it to its neighbours"
            return
    lit = {place for place in field.places if state.face_up[place]}
    if lit != set(exit_distances(state.paths, game.players)) or not lit.issuperset(state.places):
        yield "paths: they do not lead to just the face-up chambers, and to every miner"
    if sum(state.discoveries) != len(lit) - game.players:
        yield "discoveries: they do not add up to the face-up chambers"


def _field(game: Setup, state: State) -> Iterator[str]:
    yield from _chambers(game, state)
    yield from _paths(game, state)


def _cards(game: Setup, state: State) -> Iterator[str]:
    crystal = [] if state.crystal is None else [state.crystal]
    yield from miscount("cards", game.deck + crystal, state.deck, state.discards, state.offer, *state.hands)
    holders = [seat for seat, hand in enumerate(state.hands) if state.crystal in hand]
    carriers = [] if state.carrier is None else [state.carrier]
    if not _part_of(crystal, game.crystals) or len(holders) != len(crystal) or holders != carriers:
        yield "Crystal: not in its carrier's hand"
    for seat, hand in enumerate(state.hands):
        if hand != sorted(hand) or not _part_of(state.picks[seat], hand):
            yield f"seat {seat}: the hand is out of order, or lacks a picked card"
    if not _part_of(state.basket, state.offer) or not set(state.turn.played) <= set(game.cards):
        yield "cards: one in the basket is not on offer, or one played does not exist"


def _decisions(game: Setup, state: State) -> Iterator[str]:
    if state.winner is not None:
        if state.pending or state.winner != state.carrier or state.places[state.winner] not in game.field.entrances:
            yield "winner: not out with the Crystal, or play goes on"
        return
    if state.pending in _stacks(state.turn):
        yield from _waiting_decision(game, state)
    else:
        yield "pending: no turn leads to these decisions"


def _stacks(turn: Turn) -> list[list[Pending]]:
    """The runs of decisions that can be waiting in a turn."""
    seat, rival = turn.seat, turn.rival
    acting, buying, discarding = Acting(seat), Buying(seat), Discarding(seat)
    stacks: list[list[Pending]] = [[Entering(seat)], [acting], [acting, buying], [discarding], [discarding, buying]]
    if rival is not None and rival != seat:
        stacks += [[acting, Fighting(rival)], [acting, Fighting(rival), Fighting(seat)]]
    return stacks


def _waiting_decision(game: Setup, state: State) -> Iterator[str]:
    seat, decision = state.turn.seat, state.pending[-1]
    kind = type(decision)
    pickers = () if kind in (Entering, Discarding) else (seat, decision.seat)
    if bool(state.offer) != (kind is Buying):
        yield "shop: cards are on offer just when a shop is open"
    elif any(picks and picker not in pickers for picker, picks in enumerate(state.picks)):
        yield "picks: made by a seat that is not choosing"
    elif kind is Entering and state.paths[state.places[seat]]:
        yield "pending: the first move has been made already"
    elif kind is Acting and len(state.picks[seat]) > state.turn.plays:
        yield "picks: more than the turn allows"
    elif not BY_DECISION[kind](game, state, decision):
        yield "pending: no action is legal"


def _miners(game: Setup, state: State) -> Iterator[str]:
    for seat, place in enumerate(state.places):
        if place not in reach(state.paths, game.field.entrances[seat]):
            yield f"seat {seat}: no path leads from the miner's entrance to where they are"
        if seat == state.carrier and place in game.field.entrances and state.winner is None:
            yield f"seat {seat}: on an exit with the Crystal, but not the winner"
        if state.mining[seat] and state.recovery[seat] == KNOCKED_OUT:
            yield f"seat {seat}: mining while knocked out"
        if not game.immunity and state.recovery[seat] not in (0, KNOCKED_OUT):
            yield f"seat {seat}: immune in a game without immunity"
    if (state.finder is None) != (state.crystal is None):
        yield "Crystal: it has a finder just when it has been found"


def _picks(game: Setup, state: State) -> Iterator[str]:
    picked = {game.kind[card] for picks in state.picks for card in picks}
    if isinstance(state.pending[-1], Acting | Fighting) and not picked <= {"action"}:
        yield "picks: only action cards dig or fight"


def _turn(game: Setup, state: State) -> Iterator[str]:
    if not state.pending:
        return
    turn, kind = state.turn, type(state.pending[-1])
    lying = state.mining[turn.seat] or state.recovery[turn.seat] == KNOCKED_OUT
    yield from _picks(game, state)
    if kind is Fighting and len({state.places[seat] for seat in (turn.seat, state.pending[1].seat)}) > 1:
        yield "fight: the miners are in different places"
    if kind is Fighting and not game.may_attack(state, state.pending[1].seat):
        yield "fight: not for the Crystal, in a game without robbing"
    if lying and not isinstance(state.pending[0], Discarding):
        yield "turn: taken by a miner who is not standing"
    if turn.fought is True and turn.rival is None:
        yield "turn: a fight with no rival"
    if kind is Discarding and (game.hand_limit is None or len(state.hands[turn.seat]) <= game.hand_limit):
        yield "pending: a discard from a hand that is not too full"
