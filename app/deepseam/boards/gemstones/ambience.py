"""The glade as a place: birds and chimney smoke by day, and lit windows and fireflies in the evening."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards.gemstones.components import Components
from deepseam.boards.gemstones.geometry import offset
from deepseam.boards.gemstones.outdoors import COTTAGE, MINE, spot_on
from deepseam.table.model.ambience import EVENING, Ambience, Lamp, Sky, Stir
from deepseam.table.model.particles import FLICKER, GLINT, MOTES, SMOKE

_WINDOWS = (-0.65, -0.56, 0.54), (0.65, -0.56, 0.54), (0, -0.63, 1.42)
_CHIMNEY, _LANTERN, _CRYSTALS = (0.62, 0.05, 2.25), (0, -0.73, 0.82), (-0.75, -0.55, 0.4)
_CHIMNEY_SMOKE = replace(SMOKE, count=3, rise=40, rest=0.4)
_FIREFLIES = replace(MOTES, sprites=("table/ember",), count=4, size=14, alpha=1)


def evening_sky(parts: Components) -> Sky:
    """It is light enough to sell by."""
    cottage, mine = parts.glade.cottage, parts.glade.mine
    lamps = [Lamp(spot_on(parts, COTTAGE, cottage, at), cottage.width * 0.5) for at in _WINDOWS if cottage]
    if mine:
        lamps.append(Lamp(spot_on(parts, MINE, mine, _LANTERN), mine.width * 0.4))
    return replace(EVENING, colour="#03073a", strength=0.24, lamps=tuple(lamps))


def ambience(parts: Components) -> Ambience:
    glade, evening = parts.glade, parts.sight.view.evening
    lawn = offset(parts.plan.glade_at, 0, glade.height * 0.1)
    stirs = [Stir(lawn, _FIREFLIES if evening else MOTES, (glade.width * 0.4, glade.height * 0.5))]
    if glade.cottage:
        stirs.append(Stir(spot_on(parts, COTTAGE, glade.cottage, _CHIMNEY), _CHIMNEY_SMOKE))
    if glade.mine:
        stirs.append(Stir(spot_on(parts, MINE, glade.mine, _LANTERN), FLICKER))
        stirs.append(Stir(spot_on(parts, MINE, glade.mine, _CRYSTALS), GLINT, (16, 20)))
    return Ambience(loop="glade", stirs=tuple(stirs), sky=evening_sky(parts) if evening else None)
