"""Finding what is wrong with a state, such as one from a damaged save."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from deepseam.rules.core.checks import miscount, within
from deepseam.rules.the_mines.choices import CHOICES
from deepseam.rules.the_mines.field import exit_distances, reach
from deepseam.rules.the_mines.kit import Kit
from deepseam.rules.the_mines.state import KNOCKED_OUT, State


def audit(kit: Kit, state: State) -> list[str]:
    """The faults of the first check that finds any: each relies on those before it."""
    for check in (_lengths, _ranges, _field, _cards, _decisions, _miners, _turn):
        if faults := list(check(kit, state)):
            return faults
    return []


def _part_of(part: Iterable[object], whole: Iterable[object]) -> bool:
    return not Counter(part) - Counter(whole)


def _lengths(kit: Kit, state: State) -> Iterator[str]:
    by_place = dict.fromkeys(("tiles", "face_up", "paths"), len(kit.field.places))
    by_seat = dict.fromkeys(("places", "hands", "picks", "mining", "recovery", "discoveries"), kit.players)
    for name, length in (by_place | by_seat).items():
        if len(getattr(state, name)) != length:
            yield f"{name}: {len(getattr(state, name))} entries, not {length}"


def _ranges(kit: Kit, state: State) -> Iterator[str]:
    turn, laid = state.turn, state.tiles[kit.players :]
    seats = [turn.seat, turn.rival, state.carrier, state.finder, state.winner, *(each.seat for each in state.pending)]
    for name, values, limit in (
        ("seats", [seat for seat in seats if seat is not None], kit.players),
        ("places", state.places, len(kit.field.places)),
        ("tiles", [tile for tile, _ in laid], len(kit.faces)),
        ("tile turnings", [turned for _, turned in laid], 6),
        ("recovery", state.recovery, KNOCKED_OUT + 1),
        ("discoveries", state.discoveries, len(laid) + 1),
        ("plays", [turn.plays], max(kit.strength.values()) + 1),
        ("steps", [turn.steps], max(kit.strength.values()) ** 2 + 1),
        ("turns", [state.turns], 10**9),
    ):
        if not within(values, 0, limit):
            yield f"{name}: out of range"
    if any(state.tiles[place] != (-1, 0) or not state.face_up[place] for place in kit.field.entrances):
        yield "entrances: one is missing"


def _field(kit: Kit, state: State) -> Iterator[str]:
    field = kit.field
    for kind, needed in kit.needed.items():
        laid = [state.tiles[place][0] for place in field.chambers if state.chamber(kit, place).kind == kind]
        if len(laid) != needed or not _part_of(laid, kit.box[kind]):
            yield f"chambers: the {kind} ones are not {needed} from the box"
    crystals = [place for place in field.far_half if state.chamber(kit, place).kind == "crystal"]
    if [state.face_up[place] for place in crystals] != [state.crystal is not None]:
        yield "Crystal chamber: not in the far half, or at odds with the Crystal card"
    for place, joined in enumerate(state.paths):
        if len(set(joined)) < len(joined) or any(
            other not in field.sides[place] or place not in state.paths[other] for other in joined
        ):
            yield f"paths: those of place {place} do not join it to its neighbours"
            return
    lit = {place for place in field.places if state.face_up[place]}
    if lit != set(exit_distances(state.paths, kit.players)) or not lit.issuperset(state.places):
        yield "paths: they do not lead to just the face-up chambers, and to every miner"
    if sum(state.discoveries) != len(lit) - kit.players:
        yield "discoveries: they do not add up to the face-up chambers"


def _cards(kit: Kit, state: State) -> Iterator[str]:
    crystal = [] if state.crystal is None else [state.crystal]
    yield from miscount("cards", kit.deck + crystal, state.deck, state.discards, state.offer, *state.hands)
    holders = [seat for seat, hand in enumerate(state.hands) if state.crystal in hand]
    carriers = [] if state.carrier is None else [state.carrier]
    if not _part_of(crystal, kit.crystals) or len(holders) != len(crystal) or holders != carriers:
        yield "Crystal: not in its carrier's hand"
    for seat, hand in enumerate(state.hands):
        if hand != sorted(hand) or not _part_of(state.picks[seat], hand):
            yield f"seat {seat}: the hand is out of order, or lacks a picked card"
    if not _part_of(state.basket, state.offer) or not set(state.turn.played) <= set(kit.cards):
        yield "cards: one in the basket is not on offer, or one played does not exist"


def _decisions(kit: Kit, state: State) -> Iterator[str]:
    seat, rival = state.turn.seat, state.turn.rival
    stack = [(each.kind, each.seat) for each in state.pending]
    if state.winner is not None:
        if stack or state.winner != state.carrier or state.places[state.winner] not in kit.field.entrances:
            yield "winner: not out with the Crystal, or play goes on"
        return
    turn, shop, done = ("turn", seat), ("shop", seat), ("discard", seat)
    stacks: list[list[tuple[str, int | None]]] = [[("enter", seat)], [turn], [turn, shop], [done], [done, shop]]
    if rival != seat:
        stacks += [[turn, ("fight", rival)], [turn, ("fight", rival), ("fight", seat)]]
    if stack not in stacks:
        yield "pending: no turn leads to these decisions"
        return
    kind, mover = stack[-1]
    pickers = () if kind in ("enter", "discard") else (seat, mover)
    if bool(state.offer) != (kind == "shop"):
        yield "shop: cards are on offer just when a shop is open"
    elif any(picks and picker not in pickers for picker, picks in enumerate(state.picks)):
        yield "picks: made by a seat that is not choosing"
    elif kind == "enter" and state.paths[state.places[seat]]:
        yield "pending: the first move has been made already"
    elif kind == "turn" and len(state.picks[seat]) > state.turn.plays:
        yield "picks: more than the turn allows"
    elif not CHOICES[kind](kit, state, mover):
        yield "pending: no action is legal"


def _miners(kit: Kit, state: State) -> Iterator[str]:
    for seat, place in enumerate(state.places):
        if place not in reach(state.paths, kit.field.entrances[seat]):
            yield f"seat {seat}: no path leads from the miner's entrance to where they are"
        if seat == state.carrier and place in kit.field.entrances and state.winner is None:
            yield f"seat {seat}: on an exit with the Crystal, but not the winner"
        if state.mining[seat] and state.recovery[seat] == KNOCKED_OUT:
            yield f"seat {seat}: mining while knocked out"
        if not kit.immunity and state.recovery[seat] not in (0, KNOCKED_OUT):
            yield f"seat {seat}: immune in a game without immunity"
    if (state.finder is None) != (state.crystal is None):
        yield "Crystal: it has a finder just when it has been found"


def _turn(kit: Kit, state: State) -> Iterator[str]:
    if not state.pending:
        return
    turn, kind = state.turn, state.pending[-1].kind
    picked = {kit.kind[card] for picks in state.picks for card in picks}
    if kind in ("turn", "fight") and not picked <= {"action"}:
        yield "picks: only action cards dig or fight"
    if kind == "fight" and len({state.places[seat] for seat in (turn.seat, state.pending[1].seat)}) > 1:
        yield "fight: the miners are in different places"
    if state.pending[0].kind != "discard" and (state.mining[turn.seat] or state.recovery[turn.seat] == KNOCKED_OUT):
        yield "turn: taken by a miner who is not standing"
    if turn.fought is True and turn.rival is None:
        yield "turn: a fight with no rival"
    if kind == "discard" and (kit.hand_limit is None or len(state.hands[turn.seat]) <= kit.hand_limit):
        yield "pending: a discard from a hand that is not too full"
