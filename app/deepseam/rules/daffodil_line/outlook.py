"""What a board shows besides the pieces, worked out from a view."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

from deepseam.rules.core import Action
from deepseam.rules.daffodil_line import building, goods, powers, route
from deepseam.rules.daffodil_line.railway import BUILD, EXCAVATE, FOGGED, OFFICE, TRACK, WORKS, YARD, Railway
from deepseam.rules.daffodil_line.refill import event_targets
from deepseam.rules.daffodil_line.scoring import ScoreSheet, contract_points, score_sheet
from deepseam.rules.daffodil_line.state import (
    COAL,
    DAFFODIL,
    GOODS,
    RUBBLE,
    STEEL,
    Log,
    Task,
    View,
    public_state,
    rebuilt,
)


class Preview(Struct, frozen=True):
    """What an action space would do for a seat, as a code and its values. `Outlook.space` lists them."""

    code: str
    values: dict[str, Any] = {}


class NextEvent(Struct, frozen=True):
    space: int
    kind: str
    spots: tuple[int, ...]
    """What it would dig, lay or close at today's rates."""


class Progress(Struct, frozen=True):
    needs: tuple[tuple[str, int, int], ...]
    """For each of track, buildings, rubble and surveyor that it asks for: that word, what the seat has, the need.
    The surveyor's two numbers are stations."""
    points: int
    """What it scores when met; for one that depends on coal or on the surveyor, what it would score now."""
    met: bool
    """Taken by itself."""
    counted: bool
    """It is in the seat's best set."""


class Outlook:
    """Answers about one view."""

    def __init__(self, railway: Railway, view: View) -> None:
        self.railway = railway
        self._state = state = public_state(view)
        self.front = route.front(state)
        """The spot that the next Excavate starts on, or None."""
        self.ready_cards = route.ready_cards(railway, state)
        self.open_sites = building.open_sites(railway, state)
        self.excavation_rate = powers.excavation_rate(railway, state)
        self.track_rate = powers.track_rate(railway, state)
        kind = railway.layout.events[view.next_event].kind
        self.next_event = NextEvent(view.next_event, kind, tuple(event_targets(railway, state, kind)))
        self.sheets: list[ScoreSheet] = [score_sheet(railway, view, seat) for seat in range(railway.players)]
        """Each seat's score if the game ended now: the running score, and at the end the final one."""

    def price(self, seat: int, action: Action) -> dict[str, int]:
        """The goods that a legal `build` or `buy` would take."""
        price = building.price_of(self.railway, self._state.players[seat].played, action)
        return {GOODS[good]: amount for good, amount in price.items()}

    def progress(self, seat: int, card: int) -> Progress:
        """How near a seat is to a contract, whether it holds it or not."""
        railway, sheet, player = self.railway, self.sheets[seat], self._state.players[seat]
        contract, stations = railway.contracts[card], len(railway.stations)
        within = contract.needs.surveyor or len(contract.surveyor_points)
        station = max(0, stations - within) if within else 0
        asked = (
            ("track", sheet.track, contract.needs.track),
            ("buildings", sheet.buildings, contract.needs.buildings),
            ("rubble", player.goods[RUBBLE], contract.needs.rubble),
            ("surveyor", player.surveyor, station),
        )
        return Progress(
            tuple(need for need in asked if need[2]),
            contract_points(railway, contract, player.goods[COAL], max(player.surveyor, station)),
            all(have >= need for _, have, need in asked),
            any(line.kind == "contract" and line.what == card for line in sheet.lines),
        )

    def space(self, seat: int, space: int) -> Preview:
        """What a labourer here would do if it acted now, before anybody else. The codes and their values:

        fog; take (cubes, coal, start_marker); yard-empty (start_marker);
        excavate (units, dug, filled, claims, points, daffodils); no-rubble-for-canal; no-front;
        convert (times, makes: good -> how many could be made); nothing-to-convert (steel_price);
        lay (spots, points); no-steel; no-card-ready; build (sites, locomotives); nothing-affordable;
        sign (contracts); no-contracts; survey (station, points: the change of score); end-of-line.
        """
        railway, state = self.railway, self._state
        player, area = state.players[seat], railway.spaces[space].area
        if state.weather[0] == "fog" and area in FOGGED:
            return Preview("fog")
        if area == YARD:
            return self._yard(seat, space)
        if area == EXCAVATE:
            return self._excavation(seat)
        if area == WORKS:
            return self._works(seat)
        if area == TRACK:
            spots = self.ready_cards[: min(player.goods[STEEL], powers.track_allowance(railway, state, player))]
            if not spots:
                return Preview("no-steel" if self.ready_cards else "no-card-ready")
            return Preview("lay", {"spots": spots, "points": sum(state.points[spot] for spot in spots)})
        if area == BUILD:
            choices = building.builds(railway, state, seat, player.played)
            sites, engines = (sorted({c.args[0] for c in choices if c.verb == verb}) for verb in ("build", "buy"))
            return (
                Preview("build", {"sites": sites, "locomotives": engines}) if choices else Preview("nothing-affordable")
            )
        if area == OFFICE:
            cards = [card for card in state.offer if card]
            return Preview("sign", {"contracts": cards}) if cards else Preview("no-contracts")
        return self._survey(seat)

    def _yard(self, seat: int, space: int) -> Preview:
        railway, state, player = self.railway, self._state, self._state.players[seat]
        marker = space == railway.spaces_in[YARD][-1] and not state.marker_fixed
        coal = min(state.yard[COAL], powers.coal_allowance(railway, player))
        cubes = min(sum(state.yard[:COAL]) + coal, powers.yard_allowance(railway, player))
        if not cubes:
            return Preview("yard-empty", {"start_marker": marker})
        return Preview("take", {"cubes": cubes, "coal": min(coal, cubes), "start_marker": marker})

    def _excavation(self, seat: int) -> Preview:
        if not route.can_excavate(self.railway, self._state, seat):
            return Preview("no-front" if self.front is None else "no-rubble-for-canal")
        state = rebuilt(self._state, [], self._state.deck_rng, self._state.bag_rng)
        player, log = state.players[seat], Log()
        units, daffodils = powers.dig_units(self.railway, state, player), player.goods[DAFFODIL]
        route.excavate(self.railway, state, seat, units, log)
        moved = {kind: sum(event["amount"] for event in log if event.kind == kind) for kind in ("dug", "filled")}
        claims = [event["spot"] for event in log if event.kind == "claimed"]
        gains = {"points": sum(state.points[spot] for spot in claims), "daffodils": player.goods[DAFFODIL] - daffodils}
        return Preview("excavate", {"units": units, "claims": claims, **moved, **gains})

    def _works(self, seat: int) -> Preview:
        player, times = self._state.players[seat], self.railway.layout.actions.conversions
        possible = [choice.args[0] for choice in goods.works_choices(self.railway, self._state, Task("works", seat))]
        makes = {}
        for made, (paid, price, amount) in goods.recipes(self.railway, player).items():
            if GOODS[made] in possible:
                in_bag = self._state.bag[made] if made <= COAL else times
                makes[GOODS[made]] = amount * min(times, in_bag, player.goods[paid] // price if price else times)
        if not makes:
            return Preview("nothing-to-convert", {"steel_price": powers.steel_price(self.railway, player)})
        return Preview("convert", {"times": times, "makes": makes})

    def _survey(self, seat: int) -> Preview:
        state = rebuilt(self._state, [], self._state.deck_rng, self._state.bag_rng)
        state.players[seat].surveyor = station = state.players[seat].surveyor + 1
        if station == len(self.railway.stations):
            return Preview("end-of-line")
        points = score_sheet(self.railway, state, seat).total - self.sheets[seat].total
        return Preview("survey", {"station": station, "points": points})
