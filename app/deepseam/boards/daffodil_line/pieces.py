"""All that lies on The Daffodil Line's table."""

from __future__ import annotations

from deepseam.boards import Sight, Spread
from deepseam.boards.daffodil_line import areas, choices, depot, mats, route, yard
from deepseam.boards.daffodil_line.ambience import ambience
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.rules.daffodil_line import DaffodilLine, View


def lay_out(spread: Spread, game: DaffodilLine, sight: Sight[View]) -> None:
    setting = Setting(spread, game, sight)
    route.lay_line(setting)
    route.lay_surveyors(setting)
    route.lay_warnings(setting)
    area, options = choices.question(setting)
    areas.lay_areas(setting, notes_shown=not options)
    choices.lay_options(setting, area, options)
    depot.lay_depot(setting)
    yard.lay_yard(setting)
    mats.lay_mats(setting)
    areas.lay_labourers(setting)
    spread.ambience = ambience(setting)
