"""One action being carried out, and what several of The Daffodil Line's rules do."""

from __future__ import annotations

from deepseam.rules.core import BasePlay
from deepseam.rules.daffodil_line.events import LastRoundSet, Surveyed, TookStartMarker
from deepseam.rules.daffodil_line.setup import Setup
from deepseam.rules.daffodil_line.state import COAL, State


class Play(BasePlay[Setup, State]):
    __slots__ = ()

    def spend(self, seat: int, good: int, amount: int) -> None:
        """DL-1: iron, stone and coal go into the bag; the rest go to the supply."""
        self.state.players[seat].goods[good] -= amount
        if good <= COAL:
            self.state.bag[good] += amount

    def draw_cubes(self, count: int) -> list[int]:
        """Take this many cubes from the bag, or all that it holds."""
        bag, below, drawn = self.state.bag, self.state.bag_rng.below, []
        total = sum(bag)
        for size in range(total, max(0, total - count), -1):
            pick, cube = below(size), 0
            while pick >= bag[cube]:
                pick -= bag[cube]
                cube += 1
            bag[cube] -= 1
            drawn.append(cube)
        return drawn

    def take_start_marker(self, seat: int) -> None:
        self.tell(TookStartMarker(seat=seat, holder=self.state.start_marker))
        self.state.start_marker = seat

    def walk_surveyor(self, seat: int) -> None:
        """DL-21: one station on, if there is one."""
        player = self.state.players[seat]
        if player.surveyor + 1 < len(self.game.stations):
            player.surveyor += 1
            self.tell(Surveyed(seat=seat, origin=player.surveyor - 1, station=player.surveyor))

    def end_after(self, last_round: int, cause: str) -> None:
        """DL-33: the first cause to name a last round stands."""
        if not self.state.last_round:
            self.state.last_round = last_round
            self.tell(LastRoundSet(round=last_round, cause=cause))
