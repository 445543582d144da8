"""What a board shows besides the pieces, worked out from a view."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

from deepseam.rules.core import Action, IllegalAction, having
from deepseam.rules.daffodil_line import building, goods, powers, route
from deepseam.rules.daffodil_line.actions import Build, Buy, Purchase
from deepseam.rules.daffodil_line.events import Claimed, Dug, Filled
from deepseam.rules.daffodil_line.play import Play
from deepseam.rules.daffodil_line.refill import event_targets
from deepseam.rules.daffodil_line.scoring import ScoreSheet, contract_points, score_sheet
from deepseam.rules.daffodil_line.setup import BUILD, EXCAVATE, FOGGED, OFFICE, TRACK, WORKS, YARD, Setup
from deepseam.rules.daffodil_line.state import COAL, DAFFODIL, GOODS, RUBBLE, STEEL, View, public_state, rebuilt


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

    def __init__(self, game: Setup, view: View) -> None:
        self.game = game
        self._state = state = public_state(view)
        self.front = route.front(state)
        """The spot that the next Excavate starts on, or None."""
        self.ready_cards = route.ready_cards(game, state)
        self.open_sites = building.open_sites(game, state)
        self.excavation_rate = powers.excavation_rate(game, state)
        self.track_rate = powers.track_rate(game, state)
        kind = game.layout.events[view.next_event].kind
        self.next_event = NextEvent(view.next_event, kind, tuple(event_targets(game, state, kind)))
        self.sheets: list[ScoreSheet] = [score_sheet(game, view, seat) for seat in range(game.players)]
        """Each seat's score if the game ended now: the running score, and at the end the final one."""

    def price(self, seat: int, action: Action) -> dict[str, int]:
        """The goods that a legal `build` or `buy` would take."""
        purchase = self.game.typed(action)
        if not isinstance(purchase, Purchase):
            raise IllegalAction(f"'{action}' has no price: it neither builds nor buys.")
        price = building.price_of(self.game, self._state.players[seat].played, purchase)
        return {GOODS[good]: amount for good, amount in price.items()}

    def progress(self, seat: int, card: int) -> Progress:
        """How near a seat is to a contract, whether it holds it or not."""
        game, sheet, player = self.game, self.sheets[seat], self._state.players[seat]
        contract, stations = game.contracts[card], len(game.stations)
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
            contract_points(game, contract, player.goods[COAL], max(player.surveyor, station)),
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
        game, state = self.game, self._state
        area = game.spaces[space].area
        if state.weather[0] == "fog" and area in FOGGED:
            return Preview("fog")
        if area == YARD:
            return self._yard(seat, space)
        if area == EXCAVATE:
            return self._excavation(seat)
        if area == WORKS:
            return self._works(seat)
        if area == TRACK:
            return self._track(seat)
        if area == BUILD:
            return self._build(seat)
        if area == OFFICE:
            cards = [card for card in state.offer if card]
            return Preview("sign", {"contracts": cards}) if cards else Preview("no-contracts")
        return self._survey(seat)

    def _yard(self, seat: int, space: int) -> Preview:
        game, state, player = self.game, self._state, self._state.players[seat]
        marker = space == game.spaces_in[YARD][-1] and not state.marker_fixed
        coal = min(state.yard[COAL], powers.coal_allowance(game, player))
        cubes = min(sum(state.yard[:COAL]) + coal, powers.yard_allowance(game, player))
        if not cubes:
            return Preview("yard-empty", {"start_marker": marker})
        return Preview("take", {"cubes": cubes, "coal": min(coal, cubes), "start_marker": marker})

    def _excavation(self, seat: int) -> Preview:
        if not route.can_excavate(self.game, self._state, seat):
            return Preview("no-front" if self.front is None else "no-rubble-for-canal")
        state = rebuilt(self._state, [], self._state.deck_rng, self._state.bag_rng)
        player, play = state.players[seat], Play(self.game, state)
        units, daffodils = powers.dig_units(self.game, state, player), player.goods[DAFFODIL]
        route.excavate(play, seat, units)
        dug = sum(event.amount for event in play.events if isinstance(event, Dug))
        filled = sum(event.amount for event in play.events if isinstance(event, Filled))
        claims = [event.spot for event in play.events if isinstance(event, Claimed)]
        gains = {"points": sum(state.points[spot] for spot in claims), "daffodils": player.goods[DAFFODIL] - daffodils}
        return Preview("excavate", {"units": units, "claims": claims, "dug": dug, "filled": filled, **gains})

    def _works(self, seat: int) -> Preview:
        player, times = self._state.players[seat], self.game.layout.actions.conversions
        possible = goods.makeable(self.game, self._state, seat)
        makes = {}
        for made, (paid, price, amount) in goods.recipes(self.game, player).items():
            if made in possible:
                in_bag = self._state.bag[made] if made <= COAL else times
                makes[GOODS[made]] = amount * min(times, in_bag, player.goods[paid] // price if price else times)
        if not makes:
            return Preview("nothing-to-convert", {"steel_price": powers.steel_price(self.game, player)})
        return Preview("convert", {"times": times, "makes": makes})

    def _track(self, seat: int) -> Preview:
        state, player = self._state, self._state.players[seat]
        spots = self.ready_cards[: min(player.goods[STEEL], powers.track_allowance(self.game, state, player))]
        if not spots:
            return Preview("no-steel" if self.ready_cards else "no-card-ready")
        return Preview("lay", {"spots": spots, "points": sum(state.points[spot] for spot in spots)})

    def _build(self, seat: int) -> Preview:
        purchases = building.builds(self.game, self._state, seat, self._state.players[seat].played)
        if not purchases:
            return Preview("nothing-affordable")
        sites = sorted({each.spot for each in having(purchases, Build)})
        locomotives = sorted({each.locomotive for each in having(purchases, Buy)})
        return Preview("build", {"sites": sites, "locomotives": locomotives})

    def _survey(self, seat: int) -> Preview:
        state = rebuilt(self._state, [], self._state.deck_rng, self._state.bag_rng)
        state.players[seat].surveyor = station = state.players[seat].surveyor + 1
        if station == len(self.game.stations):
            return Preview("end-of-line")
        points = score_sheet(self.game, state, seat).total - self.sheets[seat].total
        return Preview("survey", {"station": station, "points": points})
