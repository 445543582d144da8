"""What each area and the next event say that they would do."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from deepseam.boards.daffodil_line.labels import amount, score
from deepseam.boards.daffodil_line.looks import Gains, art, good_art
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.language import N_, _, ngettext
from deepseam.rules.daffodil_line import NOBODY, PLACING, Preview
from deepseam.rules.daffodil_line.scoring import daffodil_points, daffodils_with
from deepseam.rules.daffodil_line.setup import SURVEYOR, WORKS, YARD
from deepseam.rules.daffodil_line.state import DAFFODIL, Converting, Taking
from deepseam.table.theme import CREAM

WARNING = "#ffc2a6"
_LACKING = {
    "yard-empty": "cube-iron",
    "no-rubble-for-canal": "rubble-3",
    "no-front": "rubble-3",
    "nothing-to-convert": "cube-iron",
    "no-steel": "steel",
    "no-card-ready": "icon-track",
    "nothing-affordable": "cube-stone",
    "no-contracts": "contract",
    "end-of-line": "icon-track",
}
_PREVIEWS = {
    "fog": N_("Shut by fog this round"),
    "full": N_("All spaces are taken"),
    "yard-empty": N_("The yard is empty"),
    "no-rubble-for-canal": N_("You need rubble to fill the canal"),
    "no-front": N_("Nothing is left to dig"),
    "nothing-to-convert": N_("You need {steel_price} iron to make steel"),
    "no-steel": N_("You need steel from the Works"),
    "no-card-ready": N_("No route card is clear yet"),
    "nothing-affordable": N_("Nothing open that you can pay for yet"),
    "no-contracts": N_("No contracts are left"),
    "end-of-line": N_("Your surveyor is at the end of the line"),
}
_IF_SUPPLIED = {
    "nothing-to-convert": ((YARD,), N_("Make steel, if you get {steel_price} iron first")),
    "no-steel": ((WORKS,), N_("Lay track, if you make steel first")),
    "nothing-affordable": ((YARD, WORKS), N_("Build, if you get the goods first")),
}
"""For a seat that lacks goods: the earlier areas that could supply them, and what to say if it works there."""


class Promise(NamedTuple):
    """What an area would do, in words and in pictures."""

    words: str = ""
    ink: str = CREAM
    gains: Gains = ()


def area_note(setting: Setting, area: int) -> Promise:
    """For the seat at the desk. Once the area can do nothing more for that seat this round, it says nothing."""
    game, view, seat = setting.game, setting.view, setting.sight.focus
    spaces = game.spaces_in[area]
    to_come = {game.spaces[post].area for post in view.players[seat].posts} - set(range(view.area))
    if isinstance(view.decision, Taking | Converting) and view.decision.seat == seat and not view.decision.card:
        to_come.discard(view.area)  # The prompt counts what is left of it.
    what = setting.outlook.space(seat, spaces[0])
    if what.code != "fog" and area not in to_come:
        if view.area != PLACING:
            return Promise()
        if area != SURVEYOR and all(view.spaces[space] != NOBODY for space in spaces):
            what = Preview("full")
    return _promise(setting, what, to_come)


def _promise(setting: Setting, what: Preview, to_come: set[int]) -> Promise:
    """`to_come` are the areas where the seat's labourers have still to work."""
    if what.code in _IF_SUPPLIED and to_come.intersection(_IF_SUPPLIED[what.code][0]):
        return Promise(_(_IF_SUPPLIED[what.code][1]).format(**what.values))
    if what.code in _PREVIEWS:
        lacking = ((art(_LACKING[what.code]), None),) if what.code in _LACKING else ()
        return Promise(_(_PREVIEWS[what.code]).format(**what.values), WARNING, lacking)
    gains = tuple(gain for gain in _gains(setting, what) if gain[1])
    return Promise(_work(setting, what), WARNING if what.values.get("points", 0) < 0 else CREAM, gains)


def _gains(setting: Setting, what: Preview) -> Gains:
    """The most telling first, since a narrow area has room for only one or two."""
    values, points = what.values, art("icon-points")
    match what.code:
        case "take":
            return (("", values["cubes"]),)
        case "excavate":
            rubble = good_art("rubble"), values["dug"] - values["filled"]
            return rubble, (good_art("daffodil"), values["daffodils"]), (points, values["points"])
        case "convert":
            return tuple((good_art(good), count) for good, count in values["makes"].items())
        case "lay":
            return (points, values["points"]), (art("icon-track"), len(values["spots"]))
        case "build":
            best = max((setting.view.points[site] for site in values["sites"]), default=0)
            return (points, best), (art("event-shed"), len(values["locomotives"]))
        case "survey":
            return ((points, values["points"]),)
    return ()


def _work(setting: Setting, what: Preview) -> str:
    values = what.values
    match what.code:
        case "take":
            cubes = values["cubes"]
            return ngettext("Take {cubes} cube from the yard", "Take {cubes} cubes from the yard", cubes).format(
                cubes=cubes
            )
        case "excavate":
            return _excavation(values)
        case "convert":
            *some, last = (amount(*made) for made in values["makes"].items())
            says = _("Make up to {some} or {last}") if some else _("Make up to {last}")
            return says.format(some=", ".join(some), last=last)
        case "lay":
            count = len(values["spots"])
            says = ngettext("Lay {count} card for {points}", "Lay {count} cards for {points}", count)
            return says.format(count=count, points=score(values["points"]))
        case "build" if values["sites"]:
            says = (
                _("Build a site, or buy a locomotive")
                if values["locomotives"]
                else _("Build a site for up to {points}")
            )
            return says.format(points=score(max(setting.view.points[site] for site in values["sites"])))
        case "build":
            return _("Buy a locomotive")
        case "survey":
            return _walk(setting, values["station"], values["points"])
    return _("Take a contract")


def _with_gains(work: str, points: int, daffodils: int) -> str:
    gains = ((points, score(abs(points))), (daffodils, amount("daffodil", abs(daffodils))))
    line = ", ".join(("+" if count > 0 else "-") + gain for count, gain in gains if count)
    return f"{work}\n{line}" if line else work


def _excavation(values: Mapping[str, Any]) -> str:
    if values["dug"] and values["filled"]:
        work = _("Dig {dug}, tip in {filled}")
    else:
        work = _("Dig out {dug} rubble") if values["dug"] else _("Tip in {filled} rubble")
    return _with_gains(work.format(**values), values["points"], values["daffodils"])


def _walk(setting: Setting, station: int, change: int) -> str:
    """A station's daffodil is told apart from its points, since it comes only if the game ends there."""
    game, held = setting.game, setting.view.players[setting.sight.focus].goods[DAFFODIL]
    here, there = (daffodils_with(game.stations[each], held) for each in (station - 1, station))
    scores = game.layout.daffodil_scores
    points = change - daffodil_points(there, scores) + daffodil_points(here, scores)
    walk = _with_gains(_("Walk to {station}").format(station=_(game.stations[station].name)), points, 0)
    if there > here:
        return _("{walk}; a daffodil if you end there").format(walk=walk)
    return _("{walk}; gives up the daffodil").format(walk=walk) if there < here else walk


def about_walk(setting: Setting) -> str:
    """For a long press, where the next walk wins or loses a daffodil."""
    what, stations = (
        setting.outlook.space(setting.sight.focus, setting.game.surveyor_space),
        setting.game.stations,
    )
    station = what.values.get("station")
    if not station or stations[station].surveyor_daffodil == stations[station - 1].surveyor_daffodil:
        return ""
    return _(
        "A surveyor picks a station's daffodil only by ending the game there. "
        "Counting the daffodil, this walk changes your score by {change}."
    ).format(change=f"{what.values['points']:+}")


def coming_event(setting: Setting) -> str:
    game, coming = setting.game, setting.next_event
    count = len(coming.spots)
    if setting.view.round == setting.view.last_round:
        return _("The game will end before it comes")
    if coming.kind == "shed":
        return _("The locomotives will go on sale")
    if coming.kind == "upkeep":
        return _("Each locomotive will cost 1 steel, or go back")
    if not count:
        return _("Nothing is left for it to do")
    if coming.kind == "station":
        station = game.stations[game.spots[coming.spots[0]].station]
        return _("It will close the free sites at {station}").format(station=_(station.name))
    if coming.kind == "dig":
        says = ngettext(
            "It will finish {count} job at the front.\nNobody scores.",
            "It will finish {count} jobs at the front.\nNobody scores.",
            count,
        )
    else:
        says = ngettext(
            "It will lay {count} route card.\nNobody scores.", "It will lay {count} route cards.\nNobody scores.", count
        )
    return says.format(count=count)
