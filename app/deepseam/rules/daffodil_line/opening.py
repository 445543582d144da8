"""Setting the table."""

from __future__ import annotations

from deepseam.rules.core import Rng
from deepseam.rules.daffodil_line.office import forecast
from deepseam.rules.daffodil_line.setup import PLACING, Setup
from deepseam.rules.daffodil_line.state import GOODS, NOBODY, STEEL, Placing, Player, State


def opening_state(game: Setup, seed: int) -> State:
    """DL-2 to DL-5."""
    layout, column = game.layout, game.column
    costs, points = _deal_route(game, Rng.of(seed, "route"))
    shed = _deal_shed(game, Rng.of(seed, "shed"))
    coal = layout.coal - layout.yard.coal - sum(shed.values()) if column.coal is None else column.coal
    first = Rng.of(seed, "start").below(game.players)
    deck_rng = Rng.of(seed, "contracts")
    deck = deck_rng.shuffled(game.contracts)
    dealt = [deck.pop() for _ in range(min(layout.contracts_on_offer, len(deck)))]
    return State(
        players=[Player(_first_goods(steel), [], [], [], [], []) for steel in game.head_starts],
        costs=costs,
        points=points,
        work=[cost if s.kind in ("track", "canal", "dig") else 0 for s, cost in zip(game.spots, costs, strict=True)],
        owners=[NOBODY] * len(game.spots),
        spaces=[NOBODY] * game.surveyor_space,
        queue=[],
        yard=[layout.yard.iron, layout.yard.stone, layout.yard.coal],
        bag=[column.iron, column.stone, coal, column.event_cubes],
        offer=dealt + [0] * (layout.contracts_on_offer - len(dealt)),
        discards=[],
        drawn=[],
        shed=shed,
        event_cubes=[],
        pending=[Placing(first)],
        weather=("none", forecast(game, dealt), forecast(game, deck)),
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


def _first_goods(steel: int) -> list[int]:
    """DL-3, DL-42: none but a head start."""
    return [steel if good == STEEL else 0 for good in range(len(GOODS))]


def _deal_route(game: Setup, rng: Rng) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """DL-4: each spot's cost and points."""
    decks = {"track": rng.shuffled(game.layout.track_cards), "canal": rng.shuffled(game.layout.canal_cards)}
    costs, points = [spot.cost for spot in game.spots], [spot.points for spot in game.spots]
    for spot in game.route:
        card = decks[game.spots[spot].kind].pop()
        costs[spot], points[spot] = card.rubble, card.points
    return tuple(costs), tuple(points)


def _deal_shed(game: Setup, rng: Rng) -> dict[int, int]:
    """DL-5, DL-38: alone, there is nobody for the Utility Loco to copy."""
    pool = [*game.scenario.always_in_shed, *rng.shuffled(game.scenario.locomotives)]
    pool = [number for number in pool if game.players > 1 or game.locomotives[number].ability != "copy"]
    return {number: game.locomotives[number].coal for number in sorted(pool[: game.layout.locomotives_in_shed])}
