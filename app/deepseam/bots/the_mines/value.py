"""What cards, places and positions are worth to a miner."""

from __future__ import annotations

from collections.abc import Iterable
from heapq import heapify, heappop, heappush
from math import erf, sqrt
from statistics import fmean, pvariance

from msgspec import Struct

from deepseam.rules.the_mines import TheMines, View

Cards = tuple[str, ...]
USUAL_WALL = 2
USUAL_ICONS = 2.2
"""The most icons on an average card that the weights are made for. A stronger deck's icons count for less."""
COMBO_WALL = 3.0
"""The turns that it takes to collect the cards for a wall that no one card breaks."""
LOOK_BACK = 2.0
"""Places this many turns further from a goal than the miner is are not told apart."""


class Taste(Struct, frozen=True):
    """The weights of a judge. An ordinary card is worth about 1."""

    action_icon: float = 0.3
    movement_icon: float = 0.45
    combo_icon: float = 0.4
    depth: float = 1.6
    """For each turn nearer the chambers that may hide the Crystal."""
    find: float = 14.0
    homeward: float = 4.0
    """For each turn nearer an exit with the Crystal."""
    chase: float = 2.0
    crystal: float = 16.0
    wariness: float = 1.0
    """How much a carrier fears rivals within reach."""
    patience: float = 0.8
    """What a card from passive mining is worth beside one in the hand."""
    step: float = 0.5
    """The turns that crossing a path piece is reckoned to take."""
    loot: float = 3.0
    """For robbing a miner who has no Crystal."""


class Judge:
    def __init__(self, game: TheMines, taste: Taste) -> None:
        self.game = game
        self.taste = taste
        icon = {"action": taste.action_icon, "movement": taste.movement_icon, "combo": taste.combo_icon}
        self.unit = max(1.0, game.total(game.deck) / len(game.deck) / USUAL_ICONS)
        self.worth = {card: 0.3 + icon[game.kind[card]] * game.strength[card] / self.unit for card in game.cards}
        self.worth |= dict.fromkeys(game.crystals, 0.0)
        punches = [game.strength[card] if game.kind[card] == "action" else 0 for card in game.deck]
        self._punch, self._spread = fmean(punches), pvariance(punches)
        self.best_tool = max(punches)
        self.best_combo = max((game.strength[card] for card in self.of_kind(game.deck, "combo")), default=1)
        self.hardest_wall = max(game.layout.entrance_strength, *(max(tile.walls) for tile in game.layout.chambers))
        self.best_yield = max(tile.yields for tile in game.layout.chambers)
        self.usual_yield = fmean(tile.yields for tile in game.layout.chambers)
        self._covers: dict[tuple[Cards, int, int], Cards | None] = {}

    def cost(self, cards: Iterable[str]) -> float:
        """What is lost by using cards. The Crystal comes back, so it costs nothing."""
        return sum(map(self.worth.__getitem__, cards))

    def of_kind(self, cards: Iterable[str], kind: str) -> Cards:
        return tuple([card for card in cards if self.game.kind[card] == kind])

    def cover(self, cards: Cards, icons: int, most: int) -> Cards | None:
        """The cheapest few of the cards with at least so many icons, if there are any."""
        if icons <= 0:
            return ()
        if most <= 0 or not cards:
            return None
        key = (cards, icons, min(most, len(cards)))
        if key not in self._covers:
            rest = self.cover(cards[1:], icons - self.game.strength[cards[0]], most - 1)
            ways = (None if rest is None else (cards[0], *rest), self.cover(cards[1:], icons, most))
            if len(self._covers) > 100_000:
                self._covers.clear()
            self._covers[key] = min((way for way in ways if way is not None), key=self.cost, default=None)
        return self._covers[key]

    def beats(self, view: View, total: int, rival: int, armed: float = 1.0) -> float:
        """The chance that an action total beats all that a rival can muster, if `armed` as usual."""
        unknown = view.hand_sizes[rival]
        if rival == view.carrier and view.crystal:
            unknown -= 1
            total -= self.game.total(self.of_kind((view.crystal,), "action"))
        if total <= 0 or not unknown:
            return 1.0 if total > 0 else 0.0
        usual = unknown * self._punch * armed
        return (1 + erf((total - 0.5 - usual) / sqrt(2 * unknown * self._spread + 0.01))) / 2

    def effort(self, view: View, goals: dict[int, float], start: int, look_back: float) -> dict[int, float]:
        """Roughly how many turns of moving and digging lead to a goal, from the places around `start`."""
        sides, step = self.game.field.sides, self.taste.step
        queue = [(turns, place) for place, turns in goals.items()]
        heapify(queue)
        found: dict[int, float] = {}
        while queue:
            turns, place = heappop(queue)
            if place in found:
                continue
            if start in found and turns > found[start] + look_back:
                break
            found[place] = turns
            joined = view.paths[place]
            for other in sides[place]:
                if other in joined:
                    heappush(queue, (turns + step, other))
                elif other not in found and other not in goals:
                    chamber = view.chambers[other]
                    wall = chamber.walls[sides[other][place]] if chamber else 0
                    dig = 0.7 + 0.15 * (wall / self.unit or USUAL_WALL) + COMBO_WALL * (wall > self.best_tool)
                    heappush(queue, (turns + dig, other))
        return found
