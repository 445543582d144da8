"""What is kept of a game of Gem Rush."""

from __future__ import annotations

from deepseam.boards.honours import Achievement, Deeds, Honours
from deepseam.language import N_
from deepseam.rules.gem_rush import events
from deepseam.rules.gem_rush.setup import Setup


def _target(game: object) -> int | None:
    return game.target if isinstance(game, Setup) and game.crisis else None


def _builder(deeds: Deeds) -> bool:
    in_turn = 0
    for event in deeds.events:
        if isinstance(event, events.TurnBegan):
            in_turn = 0
        elif isinstance(event, events.DoorPaid) and event.seat == deeds.seat:
            in_turn += 1
            if in_turn == 3:
                return True
    return False


def _grand_door(deeds: Deeds) -> bool:
    return sum(door.points >= 4 for door in deeds.own(events.DoorPaid)) >= 2


def _fireproof(deeds: Deeds) -> bool:
    return deeds.won and (_target(deeds.game) or 0) >= 55


HONOURS = Honours(
    achievements=(
        Achievement(
            "builder", N_("Master builder"), N_("Build three rooms in one turn."), "gem_rush/type-movement", _builder
        ),
        Achievement(
            "grand-doors",
            N_("Grand entrance"),
            N_("Open two doors worth 4 points or more in one game."),
            "gem_rush/type-action",
            _grand_door,
        ),
        Achievement(
            "fireproof", N_("Fireproof"), N_("Win a Crisis with a target of 55 or more."), "gem_rush/flame", _fireproof
        ),
    ),
    modes={"rush": N_("Rush"), "crisis": N_("Crisis")},
    mode_of=lambda options: str(options.get("mode", "rush")),
    teams=("crisis",),
    target_of=_target,
    targets=(35, 45, 55, 65, 75),
)
