"""What tells who will win: first who is near the Crystal and armed, then who can get it out or cut its carrier off."""

from __future__ import annotations

from functools import cached_property
from math import log1p, tanh

from deepseam.bots.features import Features, Reading
from deepseam.rules.core import Rng
from deepseam.rules.core.grids import distances
from deepseam.rules.the_mines import State, TheMines
from deepseam.rules.the_mines.dealing import lay_field
from deepseam.rules.the_mines.field import exit_distances, reach
from deepseam.rules.the_mines.state import KNOCKED_OUT

FAR = 12
SEARCH_ROUNDS = 4.0


class MinesFeatures(Features[TheMines, State]):
    harmful = (
        "no action card",
        "no movement card",
        "knocked out",
        "wait for its turn",
        "walls from a hiding place",
        "steps from the carrier",
        "steps to carry it",
        "carrier's wait",
    )
    unsure = ("mining", "carries the Crystal")
    review_work = 12000

    @cached_property
    def _apart(self) -> list[dict[int, int]]:
        """How many walls and paths lie between any two places."""
        field = self.game.field
        return [distances([place], field.sides.__getitem__) for place in field.places]

    def read(self, state: State) -> Reading:
        sides = [self._miner(state, seat) for seat in range(self.game.players)]
        if state.carrier is None:
            self._add_search(state, sides)
            return Reading("search", SEARCH_ROUNDS, sides)
        steps = self._add_race(state, state.carrier, sides)
        return Reading("race", steps / 2, sides)

    def _miner(self, state: State, seat: int) -> dict[str, float]:
        game = self.game
        icons = {"action": 0, "movement": 0, "combo": 0}
        for card in state.hands[seat]:
            icons[game.kind[card]] += game.strength[card]
        has_played = state.turn.plays == 0
        return {
            "action icons": icons["action"],
            "movement icons": icons["movement"],
            "combo icons": icons["combo"],
            "no action card": not icons["action"],
            "no movement card": not icons["movement"],
            "mining": state.mining[seat] * game.chamber(state, state.places[seat]).yields,
            "knocked out": state.recovery[seat] == KNOCKED_OUT,
            "wait for its turn": (seat - state.turn.seat - has_played) % game.players / game.players,
        }

    def _add_search(self, state: State, sides: list[dict[str, float]]) -> None:
        hiding = [place for place in self.game.field.far_half if not state.face_up[place]]
        for side, place in zip(sides, state.places, strict=True):
            apart = [self._apart[place].get(other, FAR) for other in hiding] or [FAR]
            side["walls from a hiding place"] = min(apart)
            side["nearness to the Crystal"] = sum([1 / (steps * steps) for steps in apart]) / len(apart)

    def _add_race(self, state: State, carrier: int, sides: list[dict[str, float]]) -> int:
        """Returns how far the carrier has to go."""
        here, ours = state.places[carrier], sides[carrier]
        out, around = exit_distances(state.paths, self.game.players), reach(state.paths, here)
        steps, legs = out.get(here, FAR), self._legs(state, carrier)
        for seat, side in enumerate(sides):
            if seat != carrier:
                place = state.places[seat]
                away = min(around.get(place, FAR), 2 * self._apart[here].get(place, FAR) + 1)
                stronger = tanh((side["action icons"] - ours["action icons"]) / 3)
                in_reach = away <= self._legs(state, seat) and not side["knocked out"]
                side["steps from the carrier"] = log1p(away)
                side["nearer an exit than the carrier"] = tanh((steps - out.get(place, FAR)) / 3)
                side["stronger than the carrier"] = stronger
                side["can reach the carrier"] = in_reach
                side["can reach and beat the carrier"] = in_reach * max(0.0, stronger)
        ours["carries the Crystal"] = 1
        ours["steps to carry it"] = log1p(steps)
        ours["can get out in one turn"] = legs >= steps
        ours["share of the way in hand"] = min(1.0, ours["movement icons"] / max(1, steps))
        ours["carrier's action icons"] = ours["action icons"]
        ours["carrier's wait"] = ours["wait for its turn"]
        ours["gets out next"] = legs >= steps and not ours["wait for its turn"]
        return steps

    def _legs(self, state: State, seat: int) -> int:
        """How far one turn can take a miner: by the best movement card, or by several after a combo."""
        game, hand = self.game, state.hands[seat]
        moves = sorted([game.strength[card] for card in hand if game.kind[card] == "movement"], reverse=True)
        plays = max([game.strength[card] for card in hand if game.kind[card] == "combo"], default=1)
        return sum(moves[:plays])

    def reshuffled(self, state: State, rng: Rng) -> State:
        other = self.game.clone(state)
        other.tiles = lay_field(self.game, self.game.view(state, None).chambers, rng)
        other.deck, other.shuffler, other.luck = rng.shuffled(state.deck), rng.fork(), rng.fork()
        return other


FEATURES = MinesFeatures
