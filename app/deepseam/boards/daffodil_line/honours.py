"""What is kept of a game of The Daffodil Line."""

from __future__ import annotations

from deepseam.boards.honours import Achievement, Deeds, Honours
from deepseam.language import N_
from deepseam.rules.daffodil_line import events


def _florist(deeds: Deeds) -> bool:
    return len(deeds.own(events.PickedDaffodil)) >= 7


def _platelayer(deeds: Deeds) -> bool:
    return len(deeds.own(events.Laid)) >= 5


def _stationmaster(deeds: Deeds) -> bool:
    return len(deeds.own(events.Built)) >= 8


HONOURS = Honours(
    achievements=(
        Achievement(
            "florist",
            N_("Bunch of daffodils"),
            N_("Pick seven daffodils in one game."),
            "daffodil_line/event-dig",
            _florist,
        ),
        Achievement(
            "platelayer",
            N_("Platelayer"),
            N_("Lay five lengths of track in one game."),
            "daffodil_line/event-track",
            _platelayer,
        ),
        Achievement(
            "stationmaster",
            N_("Stationmaster"),
            N_("Build on eight station sites in one game."),
            "daffodil_line/event-station",
            _stationmaster,
        ),
    ),
    modes={"snowdon": N_("Mount Snowdon")},
    mode_of=lambda options: "snowdon" if options.get("scenario") == "snowdon" else "",
)
