"""What tells who will win, or whether a Crisis will be met: points, turns to come, and what the hands can build."""

from __future__ import annotations

from functools import cached_property

from deepseam.bots.features import Features, Reading
from deepseam.bots.gem_rush.worth import Worth, steps_from
from deepseam.rules.core import Rng
from deepseam.rules.gem_rush import Burn, GemRush, State
from deepseam.rules.gem_rush.purse import tally
from deepseam.rules.gem_rush.state import Lay, Pay

PACE = 2.0
"""The points that a turn usually brings."""
STRONG_SKILLS = frozenset(("prospecting", "evocation", "salvage", "diligence", "harmonization", "hoarding"))


class GemRushFeatures(Features[GemRush, State]):
    harmful = ("points lacking",)
    unsure = ("par", "turns left", "turns left with plenty of cards")
    review_work = 14000

    def __init__(self, game: GemRush) -> None:
        super().__init__(game)
        self._worth = Worth(game)
        self._costs = {door.cost: tally(door.cost) for door in self._worth.doors}

    @cached_property
    def sides(self) -> list[tuple[int, ...]]:
        seats = range(self.game.players)
        return [tuple(seats)] if self.game.crisis else [(seat,) for seat in seats]

    @cached_property
    def goal(self) -> int:
        """A Crisis with no target is measured against the one that it would have had."""
        game = self.game
        return game.target or GemRush(game.layout, game.players, game.options | {"target": "auto"}).target or 0

    def read(self, state: State) -> Reading:
        return self._crisis(state) if self.game.crisis else self._rush(state)

    def _rush(self, state: State) -> Reading:
        players, lacking = self.game.players, max(0, self.goal - max(state.points))
        played = state.turns % players + self._has_played(state)
        sides = []
        for seat, points in enumerate(state.points):
            to_play = (seat - state.first) % players >= played
            side = self._dwarf(state, seat) if lacking or to_play else {}
            side["points"] = points
            side["still to play this round"] = to_play
            side["can reach the target"] = points + side.get("best door in reach", 0) >= self.goal
            sides.append(side)
        return Reading("rush", lacking / PACE + 0.5 * (1 - played / players), sides)

    def _crisis(self, state: State) -> Reading:
        game, decision = self.game, state.pending[-1]
        unburnt = len(game.cards) - len(state.burnt) - (decision.left if isinstance(decision, Burn) else 0)
        turns = max(0.0, unburnt / game.burn - (self._has_played(state) and not isinstance(decision, Burn)))
        lacking = self.goal - sum(state.points)
        team: dict[str, float] = {
            "par": 1,
            "points lacking": lacking,
            "target reached": lacking <= 0,
            "turns left": turns,
            "turns left with plenty of cards": max(0.0, turns - 5),
            "turns left with skills": turns * (game.options["skills"] != "none"),
        }
        for wait in range(min(game.players, int(turns) + 1)):
            seat = (state.mover + self._has_played(state) + wait) % game.players
            for name, amount in self._dwarf(state, seat).items():
                team[name] = team.get(name, 0.0) + amount
        team["strong skills"] = team["strong skills"] * turns / game.players
        return Reading("crisis", turns, [team])

    def _has_played(self, state: State) -> bool:
        return isinstance(state.pending[-1], Burn) or bool(state.builds and not isinstance(state.pending[-1], Pay))

    def _dwarf(self, state: State, seat: int) -> dict[str, float]:
        game, hand, decision = self.game, state.hands[seat], state.pending[-1]
        if seat == state.mover and isinstance(decision, Pay):
            hand += decision.spent
        chart, purse = game.chart(state.mine), self._worth.purse(hand)
        steps, reach = steps_from(chart, state.dwarves[seat]), game.layout.turn.steps
        near = [way.door for way in chart.open_ways if purse.warps or steps.get(way.cell, reach) < reach]
        paid = [door.points for door in near if not purse.lacks(self._costs[door.cost])]
        held = min(len(hand), game.layout.turn.hand_limit)
        return {
            "cards": held,
            "cards over the limit": len(hand) - held,
            "precious cards": sum([self._worth.cards[card] - 1 for card in hand]),
            "best door in reach": max(paid, default=0),
            "doors in reach": min(len(near), 4),
            "room being built": seat == state.mover and isinstance(decision, Lay),
            "strong skills": len(STRONG_SKILLS.intersection(state.skills[seat])),
        }

    def reshuffled(self, state: State, rng: Rng) -> State:
        other = self.game.clone(state)
        other.deck, other.rooms = rng.shuffled(state.deck), rng.shuffled(state.rooms)
        other.skill_deck, other.card_rng, other.skill_rng = rng.shuffled(state.skill_deck), rng.fork(), rng.fork()
        return other


FEATURES = GemRushFeatures
