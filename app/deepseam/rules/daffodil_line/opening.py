"""Setting the table."""

from __future__ import annotations

from deepseam.rules.core import Rng
from deepseam.rules.daffodil_line.office import forecast
from deepseam.rules.daffodil_line.railway import PLACING, Railway
from deepseam.rules.daffodil_line.state import GOODS, NOBODY, Player, State, Task


def opening_state(railway: Railway, seed: int) -> State:
    """DL-2 to DL-5."""
    layout, column = railway.layout, railway.column
    costs, points = _deal_route(railway, Rng.of(seed, "route"))
    shed = _deal_shed(railway, Rng.of(seed, "shed"))
    coal = layout.coal - layout.yard.coal - sum(shed.values()) if column.coal is None else column.coal
    first = Rng.of(seed, "start").below(railway.players)
    deck_rng = Rng.of(seed, "contracts")
    deck = deck_rng.shuffled(railway.contracts)
    dealt = [deck.pop() for _ in range(min(layout.contracts_on_offer, len(deck)))]
    return State(
        players=[Player([0] * len(GOODS), [], [], [], [], []) for _ in range(railway.players)],
        costs=costs,
        points=points,
        work=[cost * (s.kind in ("track", "canal", "dig")) for s, cost in zip(railway.spots, costs, strict=True)],
        owners=[NOBODY] * len(railway.spots),
        spaces=[NOBODY] * railway.surveyor_space,
        queue=[],
        yard=[layout.yard.iron, layout.yard.stone, layout.yard.coal],
        bag=[column.iron, column.stone, coal, column.event_cubes],
        offer=dealt + [0] * (layout.contracts_on_offer - len(dealt)),
        discards=[],
        drawn=[],
        shed=shed,
        event_cubes=[],
        stack=[Task("place", first)],
        weather=("none", forecast(railway, dealt), forecast(railway, deck)),
        round=1,
        last_round=0,
        area=PLACING,
        first=first,
        start_marker=first,
        marker_fixed=False,
        banned=False,
        shed_open=False,
        excavation_step=layout.excavation_rate.start - 1,
        track_step=layout.track_rate.start - 1,
        next_event=0,
        deck=deck,
        deck_rng=deck_rng,
        bag_rng=Rng.of(seed, "bag"),
    )


def _deal_route(railway: Railway, rng: Rng) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """DL-4: each spot's cost and points."""
    decks = {"track": rng.shuffled(railway.layout.track_cards), "canal": rng.shuffled(railway.layout.canal_cards)}
    costs, points = [spot.cost for spot in railway.spots], [spot.points for spot in railway.spots]
    for spot in railway.route:
        card = decks[railway.spots[spot].kind].pop()
        costs[spot], points[spot] = card.rubble, card.points
    return tuple(costs), tuple(points)


def _deal_shed(railway: Railway, rng: Rng) -> dict[int, int]:
    """DL-5, DL-38: alone, there is nobody for the Utility Loco to copy."""
    pool = [*railway.scenario.always_in_shed, *rng.shuffled(railway.scenario.locomotives)]
    pool = [number for number in pool if railway.players > 1 or railway.locomotives[number].ability != "copy"]
    return {number: railway.locomotives[number].coal for number in sorted(pool[: railway.layout.locomotives_in_shed])}
