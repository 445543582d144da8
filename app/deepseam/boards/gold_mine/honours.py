"""What is kept of a game of Gold Mine."""

from __future__ import annotations

from deepseam.boards.honours import Achievement, Deeds, Honours
from deepseam.language import N_
from deepseam.rules.gold_mine import events


def _duellist(deeds: Deeds) -> bool:
    return len(deeds.own(events.DuelWon)) >= 8


def _ways_of_its_own(deeds: Deeds) -> bool:
    return len(deeds.own(events.Emerged)) >= 2


def _honest(deeds: Deeds) -> bool:
    return deeds.won and bool(deeds.every(events.Challenged)) and not deeds.own(events.Challenged)


HONOURS = Honours(
    achievements=(
        Achievement("duellist", N_("Duellist"), N_("Win eight duels in one game."), "gold_mine/token-bat", _duellist),
        Achievement(
            "mole", N_("Mole"), N_("Use two secret passages in one game."), "gold_mine/tile-back", _ways_of_its_own
        ),
        Achievement(
            "honest-gold",
            N_("Honest gold"),
            N_("Win without challenging anyone, while others do."),
            "gold_mine/shaft-head",
            _honest,
        ),
    ),
    modes={"alliances": N_("Alliances")},
    mode_of=lambda options: "alliances" if options.get("alliances") else "",
    races=("", "alliances"),
)
