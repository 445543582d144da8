"""What is kept of a game of The Mines."""

from __future__ import annotations

from deepseam.boards.honours import Achievement, Deeds, Honours
from deepseam.language import N_
from deepseam.rules.the_mines import events


def _finders_keepers(deeds: Deeds) -> bool:
    return deeds.won and {gain.seat for gain in deeds.every(events.CrystalGained)} == {deeds.seat}


def _pathfinder(deeds: Deeds) -> bool:
    return len(deeds.own(events.Discovered)) >= 12


def _champion(deeds: Deeds) -> bool:
    return sum(fight.winner == deeds.seat for fight in deeds.every(events.Fought)) >= 2


HONOURS = Honours(
    achievements=(
        Achievement(
            "finders-keepers",
            N_("Finders keepers"),
            N_("Find the Crystal and win without ever losing it."),
            "the_mines/crystal",
            _finders_keepers,
        ),
        Achievement(
            "pathfinder",
            N_("Pathfinder"),
            N_("Discover twelve chambers in one game."),
            "the_mines/icon-movement",
            _pathfinder,
        ),
        Achievement("champion", N_("Champion"), N_("Win two fights in one game."), "the_mines/icon-action", _champion),
    ),
    races=("",),
)
