"""What tells who will win: nuggets held, the way to the next one and home, and tokens to fight with."""

from __future__ import annotations

from functools import cached_property

from deepseam.bots.features import Features, Reading
from deepseam.bots.gold_mine.survey import Survey, Surveys
from deepseam.rules.core import Rng
from deepseam.rules.gold_mine import ENTRANCE, GoldMine, State
from deepseam.rules.gold_mine.state import Laying, Moving, Opening, Walking

PACE = 3.0
"""The turns that a nugget usually takes."""
FAR = 6.0
"""Journeys of more turns than this are not told apart."""


class GoldMineFeatures(Features[GoldMine, State]):
    harmful = ("nuggets needed", "turns from home", "turns from home with the quota", "wait for its turn")
    review_work = 14000

    def __init__(self, game: GoldMine) -> None:
        super().__init__(game)
        self._surveys = Surveys()

    @cached_property
    def sides(self) -> list[tuple[int, ...]]:
        return [team for team in self.game.teams if team[0] == min(team)]

    def read(self, state: State) -> Reading:
        survey, quota = self._surveys.of(self.game.mine(state.laid)), self.game.quota(state)
        trips = [
            [min(FAR, survey.turns(place, nugget.place) or 1) for nugget in state.nuggets] for place in state.miners
        ]
        sides, soonest = [], []
        for team in self.sides:
            need = max(0, quota - sum([len(state.held[seat]) for seat in team])) / len(team)
            home = min(2 * FAR, max([survey.turns(state.miners[seat], ENTRANCE) for seat in team]))
            side = {
                "nuggets needed": need,
                "has the quota": not need,
                "turns from home": home / (1 + need),
                "turns from home with the quota": 0.0 if need else home,
            }
            for seat in team:
                for name, amount in self._miner(state, survey, seat, trips, hunting=need > 0).items():
                    side[name] = side.get(name, 0.0) + amount / len(team)
            sides.append(side)
            soonest.append(PACE * need + home)
        return Reading("play", min(soonest), sides)

    def _miner(
        self, state: State, survey: Survey, seat: int, trips: list[list[float]], *, hunting: bool
    ) -> dict[str, float]:
        game, place = self.game, state.miners[seat]
        has_moved = not isinstance(state.pending[-1], Opening | Moving | Laying | Walking)
        miner: dict[str, float] = {
            "wait for its turn": (seat - state.active - has_moved) % game.players / game.players,
            "gold tokens": state.gold_tokens[seat],
            "bat tokens": state.bat_tokens[seat],
            "has a gold token": state.gold_tokens[seat] > 0,
            "has a bat token": state.bat_tokens[seat] > 0,
            "gold tiles in hand": sum([game.tiles[tile].kind == "gold" for tile in state.hands[seat]]),
        }
        if not hunting:
            return miner
        ours, rivals = trips[seat], [trips[rival] for rival in game.rivals[seat]]
        firsts = [1 / trip for trip, *theirs in zip(ours, *rivals, strict=True) if trip <= min(theirs)]
        may_take = seat == state.active and has_moved and not state.took
        miner["nearness to a nugget"] = 1 / min(ours, default=FAR)
        miner["nuggets that it is nearest to"] = sum(firsts)
        miner["nugget to take now"] = may_take and any(nugget.place == place for nugget in state.nuggets)
        miner["chance to dig gold"] = survey.gold_chance(place)
        return miner

    def reshuffled(self, state: State, rng: Rng) -> State:
        other = self.game.clone(state)
        other.stack, other.dice_rng, other.tile_rng = rng.shuffled(state.stack), rng.fork(), rng.fork()
        return other


FEATURES = GoldMineFeatures
