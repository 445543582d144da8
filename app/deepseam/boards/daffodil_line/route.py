"""The railway across the map: the line, its stations and sites, markers, surveyors and the front."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import pairwise
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from deepseam.boards.daffodil_line import labels
from deepseam.boards.daffodil_line.geometry import SPACE, Plan, middle
from deepseam.boards.daffodil_line.line_looks import Countryside, Stretch
from deepseam.boards.daffodil_line.line_plan import CARD, HALF_WIDTH, SITE, Path
from deepseam.boards.daffodil_line.looks import art, art_or, marker_look
from deepseam.boards.daffodil_line.route_looks import (
    FRONT,
    Building,
    RouteMark,
    Site,
    StationCard,
    StationSign,
    building_art,
)
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.boards.daffodil_line.things import LineSpot, Marker, SurveyorOf
from deepseam.boards.figures import Figure, figure_look, standing_at
from deepseam.language import _, language
from deepseam.rules.daffodil_line import CLOSED, NOBODY, DaffodilLine
from deepseam.rules.daffodil_line.actions import Survey
from deepseam.table.art.canvas import Look
from deepseam.table.art.cardboard import Cardboard
from deepseam.table.art.looks import Outline, Sprite, Zoomed
from deepseam.table.art.models import Model
from deepseam.table.layout.frames import rotated
from deepseam.table.layout.screen import TOP
from deepseam.table.model.pieces import Piece, Spot, mat

_last_lines: WeakKeyDictionary[DaffodilLine, tuple[object, list[Piece]]] = WeakKeyDictionary()
"""Each game's line as last laid out, after all that it depended on. Few actions change it."""


def _sized(plan: Plan, look: Look) -> Look:
    return look if plan.line.zoom == 1 else Zoomed(look, plan.line.zoom)


@lru_cache(maxsize=4)
def _countryside(plan: Plan, about: str) -> Piece:
    line = plan.line
    villages = tuple(map(line.village, line.stations))
    look = Countryside(line.width, line.height, str(plan.game.options["scenario"]), tuple(line.line), villages)
    return Piece("map", Cardboard(_sized(plan, look), 6), middle(plan.map), layer=-9, about=about, height=3)


def lay_line(setting: Setting) -> None:
    view = setting.view
    state = view.costs, view.points, view.work, view.owners
    key = state, setting.plan, setting.lit_spots, setting.names, setting.colours, language()
    last = _last_lines.get(setting.game)
    if last is None or last[0] != key:
        last = _last_lines[setting.game] = key, _line_pieces(setting)
    stations = setting.game.stations
    about = _("The line runs from {first} to {last}.").format(first=_(stations[0].name), last=_(stations[-1].name))
    setting.spread.add(_countryside(setting.plan, about), *last[1])


def _line_pieces(setting: Setting) -> list[Piece]:
    """The stations, and every card and site with its marker."""
    game, view = setting.game, setting.view
    blocked = next((game.spots[card].station for card in game.route if view.work[card]), len(game.stations))
    pieces = []
    for station, cards in enumerate(setting.plan.line.cards):
        pieces += _station(setting, station, reached=station < blocked)
        if not cards:
            before = [card for card in game.route if game.spots[card].station < station]
            pieces.append(_platform(setting.plan, station, laid=not before or view.owners[before[-1]] != NOBODY))
    for spot, owner in enumerate(view.owners):
        pieces += spot_pieces(setting, spot, view.work[spot], owner, lit=spot in setting.lit_spots)
        if owner >= 0:
            pieces.append(_marker(setting, spot, owner))
    return pieces


def _marker(setting: Setting, spot: int, owner: int) -> Piece:
    """Beside a stretch of track, or over a building's roof."""
    plan, marker = setting.plan, Marker(spot)
    return Piece(
        marker.id,
        marker_look(setting.colours[owner], 29 * plan.line.zoom),
        plan.on_map(plan.line.spots[spot], *((0, 17) if spot in setting.game.route else (-12, -20))),
        thing=marker,
        layer=3,
        about=_("Claimed by {name}. Points: {points}.").format(
            name=setting.names[owner], points=setting.view.points[spot]
        ),
        sound="wood",
        source=mat(owner),
        sink=mat(owner),
    )


def _station(setting: Setting, index: int, *, reached: bool) -> list[Piece]:
    """Its name, and a station house if it has no sites."""
    plan, station = setting.plan, setting.game.stations[index]
    name = re.sub("[^a-z]+", "-", station.name.lower().replace("'", ""))
    place = plan.line.sign(index)
    look = StationSign(_(station.name), station.surveyor, station.surveyor_daffodil, reached, place.width)
    sign = Piece(
        f"station:{index}",
        _sized(plan, look),
        plan.on_map(place.center),
        layer=-2,
        about=labels.about_station(station, reached=reached),
        closeup=StationCard(_(station.name), art_or(f"station-{name}", "station-generic")),
        height=2,
        glow="",
    )
    if plan.line.sites[index]:
        return [sign]
    house, at = Sprite(building_art("stone", 0), 78 * plan.line.zoom), plan.on_map(plan.line.stations[index], 0, -53)
    return [sign, replace(sign, id=f"station-house:{index}", look=house, at=at, height=0)]


@lru_cache(maxsize=256)
def _stretch(plan: Plan, name: str, path: Path, *, laid: bool, water: float | None, platform: bool = False) -> Piece:
    """`water` is None where there is no canal."""
    xs, ys = zip(*path, strict=True)
    left, top = min(xs) - HALF_WIDTH - 1, min(ys) - HALF_WIDTH - 1
    width, height = max(xs) + HALF_WIDTH + 1 - left, max(ys) + HALF_WIDTH + 1 - top
    within = tuple((x - left, y - top) for x, y in path)
    look = Stretch(width, height, within, laid, water is not None, water or 0, platform)
    at = plan.on_map((left, top), width / 2, height / 2)
    return Piece(name, _sized(plan, look), at, layer=-6 if platform else -5, height=0)


def _platform(plan: Plan, station: int, *, laid: bool) -> Piece:
    return _stretch(plan, f"platform:{station}", plan.line.platforms[station], laid=laid, water=None, platform=True)


def _track_pieces(setting: Setting, card: int, left: int, *, laid: bool) -> list[Piece]:
    """A route card's stretch. The rails of the last before a station run on through it."""
    plan, spot = setting.plan, setting.game.spots[card]
    water = left / max(1, setting.view.costs[card]) if spot.kind == "canal" else None
    pieces = [_stretch(plan, f"stretch:{card}", plan.line.stretches[card], laid=laid, water=water)]
    if card == plan.line.cards[spot.station][-1]:
        pieces.append(_platform(plan, spot.station, laid=laid))
    return pieces


def spot_pieces(setting: Setting, index: int, left: int, owner: int, *, lit: bool = False) -> list[Piece]:
    """A site, or a route card and its stretch of the line, with this much work left and this owner."""
    spot, cost, points = setting.game.spots[index], setting.view.costs[index], setting.view.points[index]
    building = building_art("track" if spot.as_track else spot.kind, index)
    look: Look
    track = []
    if index in setting.game.route:
        look = RouteMark(spot.kind == "canal", left, points, owner != NOBODY, lit)
        track = _track_pieces(setting, index, left, laid=owner != NOBODY)
    elif owner == NOBODY:
        look = Site(spot.kind, building, left if spot.kind == "dig" else cost, points, spot.daffodil, lit)
    else:
        look = Building(building, owner == CLOSED)
    plan, thing = setting.plan, LineSpot(index)
    at, about = plan.on_map(plan.line.spots[index]), labels.about_spot(spot, cost, left, points, owner)
    return [*track, Piece(thing.id, _sized(plan, look), at, thing=thing, about=about, height=0)]


def surveyor_spot(setting: Setting, station: int, place: int = 0, among: int = 1) -> Spot:
    """On the line in a station: if there is room, between its sites, so that their costs can be read."""
    line = setting.plan.line
    x, y = line.stations[station]
    gaps = [(line.spots[one][0] + line.spots[other][0]) / 2 - x - 5 for one, other in pairwise(line.sites[station])]
    across = sorted(gaps, key=abs)[place] if among <= len(gaps) else (place - (among - 1) / 2) * 32
    return setting.plan.on_map((x, y), across, 0)


def surveyor_look(setting: Setting, seat: int) -> Figure:
    """In a crowd it is smaller, to leave the costs in sight. It is large enough for a finger while it may walk."""
    stations = [player.surveyor for player in setting.view.players]
    width = 34 if stations.count(stations[seat]) >= max(3, len(setting.plan.line.sites[stations[seat]])) else 44
    if seat == setting.sight.mover and setting.sight.having(Survey):
        width = SPACE
    return figure_look("surveyor", setting.sight.seats[seat], width * setting.plan.line.zoom)


def lay_surveyors(setting: Setting) -> None:
    stations = [player.surveyor for player in setting.view.players]
    for seat, station in enumerate(stations):
        place = surveyor_spot(setting, station, stations[:seat].count(station), stations.count(station))
        look, surveyor, side = surveyor_look(setting, seat), SurveyorOf(seat), setting.side_of(seat)
        forward = 25 if side == TOP else 16 if side else 9
        at = standing_at(place.moved(*rotated(0, forward * setting.plan.line.zoom, side)), look, side)
        about = _("{name}'s surveyor scores the number on the station where it ends.").format(name=setting.names[seat])
        setting.spread.add(Piece(surveyor.id, look, at, thing=surveyor, layer=4, about=about, height=4, sound="step"))


def front_pieces(setting: Setting, spot: int) -> list[Piece]:
    """A red cord round the place, and a flag on the cord."""
    plan, about = setting.plan, _("The front: the next Excavate starts here.")
    if spot in setting.game.route:
        cord, at, flag = Outline(CARD[0] + 10, CARD[1] + 6, FRONT, 26, 3), (0, 1), (-42, -34)
    else:
        cord, at, flag = Outline(SITE[0] + 4, SITE[1] + 2, FRONT, 12, 3), (0, 1), (-39, 8)
    point = plan.line.spots[spot]
    return [
        Piece("front-edge", _sized(plan, cord), plan.on_map(point, *at), layer=-1, height=0),
        Piece(
            "front", Model(art("flag"), 32 * plan.line.zoom), plan.on_map(point, *flag), layer=5, about=about, glow=""
        ),
    ]


def lay_warnings(setting: Setting) -> None:
    """The front, and a small event cube on all that the next event would take."""
    plan = setting.plan
    if setting.outlook.front is not None:
        setting.spread.add(*front_pieces(setting, setting.outlook.front))
    if setting.sight.switches.get("event_warnings", True) and setting.view.round != setting.view.last_round:
        about = _("The next event would do this work, and nobody would score it.")
        cube = Model(art("cube-event"), 22 * plan.line.zoom, heading=15)
        for spot in setting.next_event.spots:
            at = plan.on_map(plan.line.spots[spot], *((20, -16) if spot in setting.game.route else (17, 3)))
            setting.spread.add(Piece(f"warning:{spot}", cube, at, layer=3, about=about, height=2))
