"""What tells who will win: points, and what goods, contracts, locomotives and labourers will still bring."""

from __future__ import annotations

from deepseam.bots.daffodil_line.value import Appraiser, Sketch, Taste, rounds_left
from deepseam.bots.features import Features, Reading
from deepseam.rules.daffodil_line import DaffodilLine
from deepseam.rules.daffodil_line.setup import PLACING
from deepseam.rules.daffodil_line.state import Drawing, State

GOOD_SCORES = {("daffodil", False): 180, ("daffodil", True): 90, ("snowdon", False): 120, ("snowdon", True): 70}
"""By scenario and shortness: about what `normal` scores alone."""


def _form(scenario: str, short: bool) -> str:
    return f"short {scenario}" if short else scenario


class DaffodilFeatures(Features[DaffodilLine, State]):
    unsure = (
        *(f"{name}, {_form(*form)}" for name in ("par", "rounds left") for form in GOOD_SCORES),
        "of which contracts",
        "of which goods and daffodils",
        "of which a locomotive",
    )
    review_work = 17000
    fewest_worlds = 4

    def __init__(self, game: DaffodilLine) -> None:
        super().__init__(game)
        self._taste = Taste()
        self._appraisers: dict[float, Appraiser] = {}

    @property
    def goal(self) -> int:
        return GOOD_SCORES[self.game.options["scenario"], self.game.options["short"]]

    def read(self, state: State) -> Reading:
        game, rounds = self.game, rounds_left(self.game, state, self._taste)
        if rounds not in self._appraisers:
            self._appraisers[rounds] = Appraiser(game, self._taste, rounds)
        appraiser = self._appraisers[rounds]
        appraiser.forget()
        sides = [self._player(appraiser, state, seat) for seat in range(game.players)]
        to_come = rounds + 1 - (state.area + 1) / 8
        if game.players > 1:
            return Reading("rivals", to_come, sides)
        worth = appraiser.worth(Sketch.of(game, state, 0))
        form = _form(game.options["scenario"], game.options["short"])
        alone = {
            f"par, {form}": 1,
            f"rounds left, {form}": to_come,
            "worth over the goal": worth - self.goal,
            "score over the goal": game.standings(state)[0] - self.goal,
            "on course for": (worth - self.goal + to_come * worth / (state.round + 2)) / 10,
        }
        return Reading("alone", to_come, [alone])

    def _player(self, appraiser: Appraiser, state: State, seat: int) -> dict[str, float]:
        game, player, sketch = self.game, state.players[seat], Sketch.of(self.game, state, seat)
        working = [post for post in player.posts if game.spaces[post].area >= state.area]
        return {
            "worth in points": appraiser.worth(sketch),
            "of which goods and daffodils": appraiser.stock(sketch) * appraiser.time,
            "of which contracts": appraiser.contracts(sketch) * appraiser.time,
            "of which a locomotive": appraiser.engines[sketch.locomotive] * appraiser.time,
            "contracts to play": len(player.unused) * appraiser.time,
            "start marker": (seat == state.start_marker) * appraiser.time,
            "labourers still to work": player.hired if state.area == PLACING else len(working),
        }

    def settled(self, root: State, state: State) -> bool:
        """Labourers bring nothing until the round is worked."""
        return super().settled(root, state) or isinstance(state.pending[-1], Drawing)


FEATURES = DaffodilFeatures
