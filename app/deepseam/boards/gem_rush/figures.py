"""The numbers of the manual that a layout or an option can change."""

from __future__ import annotations

from collections.abc import Callable

from deepseam.files.layouts import standard_layout
from deepseam.language import _, ngettext
from deepseam.rules.gem_rush import GemRush
from deepseam.rules.gem_rush.layout import GemRushLayout, RushRules


def of_the_box() -> dict[str, object]:
    """With no game in play. The shipped layout is read only when a number is shown."""
    return _of_layout(_standard)


def of_game(game: GemRush) -> dict[str, object]:
    figures = _of_layout(lambda: game.layout)
    figures["burn"] = lambda: _cards(game.burn)
    if not game.crisis and (target := game.target) is not None:
        figures["goal"] = lambda: _points(target)
        if game.options["short"]:
            figures["short_goal"] = figures["goal"]
    return figures


def _standard() -> GemRushLayout:
    layout = standard_layout(GemRush.id)
    assert isinstance(layout, GemRushLayout)
    return layout


def _of_layout(layout: Callable[[], GemRushLayout]) -> dict[str, object]:
    return {
        "deal": lambda: _cards(layout().turn.deal),
        "hand_limit": lambda: _cards(layout().turn.hand_limit),
        "steps": lambda: _steps(layout().turn.steps),
        "draw": lambda: _cards(layout().turn.draw),
        "goal": lambda: _usual_goal(layout().rush),
        "burn": lambda: _cards(layout().crisis.burn),
        "short_goal": lambda: _points(layout().rush.short_target),
        "short_burn": lambda: _cards(layout().crisis.short_burn),
        "short_percent": lambda: layout().crisis.short_percent,
    }


def _usual_goal(rush: RushRules) -> str:
    return _("{points}, or {fewer} with {crowd} or more players").format(
        points=_points(rush.target), fewer=rush.crowd_target, crowd=rush.crowd
    )


def _cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def _steps(count: int) -> str:
    return ngettext("{count} step", "{count} steps", count).format(count=count)


def _points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)
