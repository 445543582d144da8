"""What tells who will win: points, gems, and what staying in the mine may bring or cost."""

from __future__ import annotations

from deepseam.bots.features import Features, Reading
from deepseam.bots.gemstones.appraisal import Haul
from deepseam.rules.core import Rng
from deepseam.rules.gemstones import OBSIDIAN, Gemstones, State

USUAL_GEM = 4.0
"""Roughly the points that one more gem adds to a haul."""


class GemstonesFeatures(Features[Gemstones, State]):
    harmful = ("gems that can be stolen", "points at risk", "second obsidian")
    unsure = ("to move",)
    review_work = 40000

    def read(self, state: State) -> Reading:
        game = self.game
        days_left = game.last_day - len(state.requests)
        risk = state.bag[OBSIDIAN] / max(1, sum(state.bag.values()))
        sides = [self._dwarf(state, seat, days_left, risk) for seat in range(game.players)]
        digging = [0.5 if OBSIDIAN in dwarf.cart else 1.0 for dwarf in state.dwarfs if dwarf.in_mine]
        today = (sum(digging) / game.players + max(digging, default=0.0)) / 2
        return Reading("play", 4 * (days_left + today), sides)

    def _dwarf(self, state: State, seat: int, days_left: int, risk: float) -> dict[str, float]:
        game, dwarf, haul = self.game, state.dwarfs[seat], Haul(self.game, state, seat)
        side: dict[str, float] = {"points if it left now": game.points(state, seat) + haul.worth}
        if days_left:
            side["cards"] = len(dwarf.hand)
            side["token"] = dwarf.experience
            side["gems kept overnight"] = len(dwarf.chest) if state.evening and not dwarf.cart else 0
        else:
            side["points if it left now"] += sum(map(game.card_points, dwarf.hand))
            side["points if it left now"] += dwarf.experience * game.layout.leftovers.experience
            side["cards to play on the last day"] = len(dwarf.hand) * dwarf.in_mine
        if not dwarf.in_mine:
            return side
        side["points if it left now"] += game.layout.exits[min(len(state.exits), game.players - 1)].points
        stake = haul.worth - haul.safe_worth
        side["in the mine"] = 1
        side["rivals to outlast"] = game.players - 1 - len(state.exits)
        side["gems that can be stolen"] = stake * game.options["attacks"] * (len(state.exits) < game.players - 1)
        side["to move"] = seat == state.pending[-1].seat
        if not haul.obsidian:
            side["clear cart"] = 1
        elif dwarf.experience:
            side["token against an obsidian"] = 1
        else:
            side["points at risk"] = stake
            side["worth of drawing on"] = max(0.0, (1 - risk) * USUAL_GEM - risk * stake)
        side["second obsidian"] = haul.obsidian > 1
        return side

    def reshuffled(self, state: State, rng: Rng) -> State:
        other = self.game.clone(state)
        other.deck, other.request_deck = rng.shuffled(state.deck), rng.shuffled(state.request_deck)
        other.bag_rng, other.deck_rng, other.spill_rng = rng.fork(), rng.fork(), rng.fork()
        return other


FEATURES = GemstonesFeatures
