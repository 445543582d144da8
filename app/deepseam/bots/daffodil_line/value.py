"""What a player's holdings are worth in final points, given how long the game has to run."""

from __future__ import annotations

from msgspec import Struct

from deepseam.bots.brain import lead
from deepseam.rules.daffodil_line import DaffodilLine
from deepseam.rules.daffodil_line.route import unlaid
from deepseam.rules.daffodil_line.scoring import contract_points, daffodil_points, daffodils_with
from deepseam.rules.daffodil_line.state import COAL, DAFFODIL, IRON, RUBBLE, STEEL, STONE, State

ABILITY_WORTH = {
    "dig-units": 0.5,
    "steel-discount": 0.5,
    "yard-cubes": 0.6,
    "track-rate": 0.3,
    "extra-build": 0.9,
    "copy": 0.4,
}
"""Points a round, for each of its amount."""


class Taste(Struct, frozen=True):
    """An evaluator's figures: points for a piece while there is time to use it, unless they say otherwise."""

    iron: float = 1.05
    stone: float = 1.8
    steel: float = 5.8
    rubble: float = 0.4
    daffodil: float = 8.0
    labourer: float = 4.0
    """One more action."""
    marker: float = 1.1
    """For the contracts that it may serve later."""
    track: float = 3.0
    """The same, for one that counts as track."""
    hope: float = 0.75
    """The most of its points that an unmet contract is worth."""
    effort: float = 1.5
    """The actions a round that can go towards contracts."""
    start_marker: float = 0.5
    pace: float = 0.55
    """Route cards laid in a round, besides a little for each player."""


class Sketch(Struct):
    """One seat's holdings, and the shared pieces that its next few actions would use up."""

    goods: list[int]
    points: int
    track: int
    buildings: int
    surveyor: int
    locomotive: int
    contracts: list[int]
    yard: list[int]
    work: list[int]
    owners: list[int]

    @classmethod
    def of(cls, game: DaffodilLine, state: State, seat: int) -> Sketch:
        player, points, track, markers = state.players[seat], 0, 0, 0
        for spot, owner in enumerate(state.owners):
            if owner == seat:
                points += state.points[spot]
                if game.spots[spot].as_track:
                    track += 1
                markers += 1
        return cls(
            player.goods, points, track, markers - track, player.surveyor, player.locomotive, player.contracts,
            state.yard, state.work, state.owners,
        )  # fmt: skip

    def next(self) -> Sketch:
        """A copy with its own goods. Its other lists are shared: replace them, never change them."""
        return Sketch(
            self.goods.copy(), self.points, self.track, self.buildings, self.surveyor, self.locomotive,
            self.contracts, self.yard, self.work, self.owners,
        )  # fmt: skip


def rounds_left(game: DaffodilLine, state: State, taste: Taste) -> float:
    """How many rounds are likely to follow this one, to the nearest quarter."""
    if state.last_round:
        return state.last_round - state.round
    return round(4 * len(unlaid(game, state)) / (taste.pace + 0.15 * game.players)) / 4


class Appraiser:
    """Values sketches for one taste and one number of rounds left."""

    def __init__(self, game: DaffodilLine, taste: Taste, rounds: float) -> None:
        self.game = game
        self.taste = taste
        self.rounds = rounds
        self.time: float = min(1.0, rounds / 3) ** 0.6
        """From 1 while there is time for anything, to 0 in the last round."""
        daffodils = [5 * self.time if station.surveyor_daffodil else 0.0 for station in game.stations]
        scores = [station.surveyor + daffodil for station, daffodil in zip(game.stations, daffodils, strict=True)]
        self.walks: list[float] = [
            max(score - 0.8 * taste.labourer * steps for steps, score in enumerate(scores[at : at + 1 + int(rounds)]))
            - daffodils[at]
            for at in range(len(scores))
        ]
        self.engines: dict[int, float] = {0: 0.0} | {
            number: engine.points
            + rounds * (0.8 / max(1, engine.hire) + ABILITY_WORTH.get(engine.ability, 0) * engine.amount)
            for number, engine in game.locomotives.items()
        }
        self._contracts: dict[tuple[int, ...], float] = {}
        self._stocks: dict[tuple[int, ...], float] = {}

    def worth(self, sketch: Sketch) -> float:
        markers = self.time * (self.taste.track * sketch.track + self.taste.marker * sketch.buildings)
        certain = sketch.points + markers + self.walks[sketch.surveyor] + self.engines[sketch.locomotive]
        return certain + self.stock(sketch) + self.contracts(sketch)

    def stock(self, sketch: Sketch) -> float:
        """Goods, worth less the more of them wait to be used, and daffodils."""
        goods, taste = sketch.goods, self.taste
        key = (*goods, sketch.locomotive, self.game.stations[sketch.surveyor].surveyor_daffodil)
        if key not in self._stocks:
            usable = 1 + self.rounds
            held = taste.iron * _capped(goods[IRON], min(9, 2 * usable - 1)) + taste.steel * _capped(
                goods[STEEL], min(4, usable)
            )
            held += taste.stone * _capped(goods[STONE], min(6, 1.5 * usable)) + taste.rubble * _capped(goods[RUBBLE], 6)
            self._stocks[key] = self.time * held + self._coal(sketch) + self.daffodils(sketch)
        return self._stocks[key]

    def _coal(self, sketch: Sketch) -> float:
        coal = sketch.goods[COAL]
        if not sketch.locomotive:
            return 0.4 * self.taste.labourer * min(coal, 3, max(0, self.rounds - 3))
        return self.taste.labourer * min(coal / max(1, self.game.locomotives[sketch.locomotive].hire), self.rounds)

    def daffodils(self, sketch: Sketch) -> float:
        count = daffodils_with(self.game.stations[sketch.surveyor], sketch.goods[DAFFODIL])
        now = daffodil_points(count, self.game.layout.daffodil_scores)
        return now + 0.7 * self.time * max(0.0, self.taste.daffodil * count - now)

    def contracts(self, sketch: Sketch) -> float:
        if not sketch.contracts:
            return 0.0
        goods = sketch.goods
        key = (sketch.track, sketch.buildings, goods[RUBBLE], goods[COAL], sketch.surveyor, *sketch.contracts)
        if key not in self._contracts:
            self._contracts[key] = sum(self.plan(sketch).values())
        return self._contracts[key]

    def plan(self, sketch: Sketch) -> dict[int, float]:
        """Each contract worth pursuing and what it is likely to bring. The most promising has first call on
        the markers, the rubble and the time that is left."""
        game, taste = self.game, self.taste
        track, buildings, rubble = sketch.track, sketch.buildings, sketch.goods[RUBBLE]
        whole = spare = taste.effort * self.rounds
        hopes = []
        for card in sketch.contracts:
            contract = game.contracts[card]
            needs, within = contract.needs, contract.needs.surveyor or len(contract.surveyor_points)
            walk = max(0, len(game.stations) - within - sketch.surveyor) if within else 0
            points = contract_points(game, contract, sketch.goods[COAL], sketch.surveyor + walk)
            hopes.append((card, points, needs.track, needs.buildings, needs.rubble, walk))
        plan: dict[int, float] = {}
        while hopes:
            best, best_value, best_effort = None, 0.0, 0.0
            for hope in hopes:
                _, points, t, b, r, walk = hope
                effort = float(walk)
                effort += 2.0 * (t - track) if t > track else 0
                effort += 1.3 * (b - buildings) if b > buildings else 0
                effort += 0.4 * (r - rubble) if r > rubble else 0
                if effort and effort >= spare:
                    continue
                value = points * taste.hope * (spare - effort) / whole if effort else points
                if value > best_value:
                    best, best_value, best_effort = hope, value, effort
            if best is None:
                break
            hopes.remove(best)
            plan[best[0]] = best_value
            track, buildings, rubble = max(0, track - best[2]), max(0, buildings - best[3]), max(0, rubble - best[4])
            spare -= best_effort
        return plan

    def forget(self) -> None:
        """Keep the memory of a long simulation small."""
        for known in (self._contracts, self._stocks):
            if len(known) > 2000:
                known.clear()


def _capped(count: int, plenty: float) -> float:
    return count if count <= plenty else plenty + 0.3 * (count - plenty)


def value(appraiser: Appraiser, state: State, seat: int) -> float:
    """The lead over the best rival."""
    game = appraiser.game
    if not state.pending:
        return lead([float(score) for score in game.standings(state)], seat)
    worths = [appraiser.worth(Sketch.of(game, state, each)) for each in range(game.players)]
    worths[state.start_marker] += appraiser.taste.start_marker * appraiser.time
    return lead(worths, seat)
