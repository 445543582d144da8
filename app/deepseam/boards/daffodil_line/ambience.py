"""The line as a place: birds and wind, smoke from the newest houses, and sun on the canal."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards.daffodil_line.setting import Setting
from deepseam.table.model.ambience import Ambience, Stir
from deepseam.table.model.particles import GLINT, STEAM

CHIMNEY_SMOKE = replace(STEAM, count=3, size=11, life=2.6, rise=26, sway=3, alpha=0.7, onset=0.25, rest=0.6)
RIPPLE = replace(GLINT, size=18)
MOST = 3
"""Of each kind."""


def ambience(setting: Setting) -> Ambience:
    view, plan, game = setting.view, setting.plan, setting.game
    houses = [site for site in game.sites if game.spots[site].kind == "stone" and view.owners[site] >= 0]
    canals = [card for card in game.route if game.spots[card].kind == "canal" and view.work[card]]
    water = [] if view.weather[0] in ("rain", "fog") else [plan.line.stretches[card] for card in canals[:MOST]]
    stirs = (
        *(Stir(plan.on_map(plan.line.spots[site], 12, -14), CHIMNEY_SMOKE) for site in houses[-MOST:]),
        *(Stir(plan.on_map(path[len(path) // 4]), RIPPLE, (10, 10)) for path in water),
    )
    return Ambience(loop="meadow", stirs=stirs)
