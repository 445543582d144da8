"""The railway across the map: stations, route cards, markers, surveyors and the front."""

from __future__ import annotations

import re
from functools import lru_cache
from weakref import WeakKeyDictionary

from deepseam.boards.daffodil_line import labels
from deepseam.boards.daffodil_line.geometry import PICTURE, map_of, middle
from deepseam.boards.daffodil_line.looks import Figure, Zoomed, art, art_or
from deepseam.boards.daffodil_line.route_looks import FRONT, Countryside, FrontFlag, RouteCard, SiteTile, StationCard
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.boards.daffodil_line.things import LineSpot, LitEdge, Marker, SurveyorOf
from deepseam.language import _, language
from deepseam.rules.daffodil_line import CLOSED, NOBODY, DaffodilLine
from deepseam.table.art.canvas import Look
from deepseam.table.art.looks import Outline, Sprite
from deepseam.table.model.pieces import Piece, Spot, mat

_last_lines: WeakKeyDictionary[DaffodilLine, tuple[object, list[Piece]]] = WeakKeyDictionary()
"""Each game's line as last laid out, after all that it depended on. Few actions change it."""


def _sized(setting: Setting, look: Look) -> Look:
    return look if setting.map.zoom == 1 else Zoomed(look, setting.map.zoom)


@lru_cache(maxsize=4)
def _countryside(game: DaffodilLine) -> Piece:
    route_map = map_of(game)
    left, top, width, height = route_map.box
    line = tuple((x - left, y - top) for x, y in route_map.line)
    look = Countryside(width, height, art(f"map-{game.options['scenario']}"), line)
    return Piece("map", look, middle(route_map.box), layer=-9, height=2)


def lay_line(setting: Setting) -> None:
    view = setting.view
    key = view.costs, view.points, view.work, view.owners, setting.names, setting.colours, language()
    last = _last_lines.get(setting.game)
    if last is None or last[0] != key:
        last = _last_lines[setting.game] = key, _line_pieces(setting)
    setting.spread.add(_countryside(setting.game), *last[1])


def _line_pieces(setting: Setting) -> list[Piece]:
    """The stations, and every card and site with its marker."""
    game, view = setting.game, setting.view
    blocked = next((game.spots[card].station for card in game.route if view.work[card]), len(game.stations))
    pieces = [_station(setting, station, reached=station < blocked) for station in range(len(game.stations))]
    for spot, owner in enumerate(view.owners):
        pieces.append(spot_piece(setting, spot, view.work[spot], owner))
        if owner >= 0:
            zoom = setting.map.zoom
            at = setting.map.spots[spot].moved(
                23 * zoom - setting.map.size_of(spot)[0] / 2, (6 if spot in game.route else 0) * zoom
            )
            look = Sprite(art(f"marker-{setting.colours[owner]}"), 36 * zoom)
            about = _("Claimed by {name}. Points: {points}.").format(
                name=setting.names[owner], points=view.points[spot]
            )
            marker = Marker(spot)
            pieces.append(
                Piece(
                    marker.id,
                    look,
                    at,
                    thing=marker,
                    layer=3,
                    about=about,
                    sound="wood",
                    source=mat(owner),
                    sink=mat(owner),
                )
            )
    return pieces


def _station(setting: Setting, index: int, *, reached: bool) -> Piece:
    station = setting.game.stations[index]
    name = re.sub("[^a-z]+", "-", station.name.lower().replace("'", ""))
    picture, depth = art_or(f"station-{name}", "station-generic"), setting.map.picture_height(index)
    look = StationCard(
        *setting.map.sizes[index], _(station.name), picture, station.surveyor, station.surveyor_daffodil, reached, depth
    )
    about = labels.about_station(station, reached=reached)
    return Piece(
        f"station:{index}", _sized(setting, look), setting.map.stations[index], layer=-2, about=about, height=3, glow=""
    )


def spot_piece(setting: Setting, index: int, left: int, owner: int) -> Piece:
    """A route card or a site, with this much work left and this owner."""
    spot, cost, points = setting.game.spots[index], setting.view.costs[index], setting.view.points[index]
    is_card = spot.kind in ("track", "canal")
    look: Look
    if is_card:
        look = RouteCard(spot.kind == "canal", cost, left, points, owner != NOBODY, owner >= 0)
    else:
        colour = "closed" if owner == CLOSED else "" if owner == NOBODY else setting.colours[owner]
        look = SiteTile(spot.kind, left or cost, points, spot.daffodil, spot.as_track, colour)
    about = labels.about_spot(spot, cost, left, points, owner)
    at, face_up = setting.map.spots[index], not is_card or owner == NOBODY
    line_spot = LineSpot(index)
    return Piece(
        line_spot.id,
        _sized(setting, look),
        at,
        thing=line_spot,
        layer=0,
        about=about,
        height=2 if is_card else 0.5,
        face_up=face_up,
    )


def surveyor_spot(setting: Setting, station: int, place: int = 0, among: int = 1) -> Spot:
    pitch = min(28, (setting.map.sizes[station][0] - 84) / max(1, among - 1))
    return setting.map.on_station(station, 19 + place * pitch, PICTURE - 23)


def lay_surveyors(setting: Setting) -> None:
    stations = [player.surveyor for player in setting.view.players]
    for seat, station in enumerate(stations):
        at = surveyor_spot(setting, station, stations[:seat].count(station), stations.count(station))
        look = _sized(setting, Figure(44, 50, art(f"surveyor-{setting.colours[seat]}")))
        about = _("{name}'s surveyor scores the number on the station where it ends.").format(name=setting.names[seat])
        surveyor = SurveyorOf(seat)
        setting.spread.add(Piece(surveyor.id, look, at, thing=surveyor, layer=4, about=about, sound="step"))


def light(setting: Setting, spot: int) -> str:
    """Frame a card or a site that can be used, so that it stands out from its neighbours. Returns its id."""
    edge, at = Outline(*setting.map.size_of(spot), "#ffb000", 7, 4.5), setting.map.spots[spot]
    lit = LitEdge(spot)
    setting.spread.add(Piece(lit.id, edge, at, thing=lit, layer=2.5, height=0))
    return LineSpot(spot).id


def front_pieces(setting: Setting, spot: int) -> list[Piece]:
    width, height = setting.map.size_of(spot)
    at, about = setting.map.spots[spot], _("The front: the next Excavate starts here.")
    flag = _sized(setting, FrontFlag(_("Front")))
    return [
        Piece("front-edge", Outline(width + 4, height + 4, FRONT, 8, 3.5), at, layer=2, height=0),
        Piece("front", flag, at.moved(0, (height + flag.size[1]) / 2 - 3), layer=5, about=about, height=2, glow=""),
    ]


def lay_warnings(setting: Setting) -> None:
    """The front, and a small event cube on all that the next event would take."""
    if setting.outlook.front is not None:
        setting.spread.add(*front_pieces(setting, setting.outlook.front))
    if setting.sight.switches.get("event_warnings", True) and setting.view.round != setting.view.last_round:
        zoom, about = setting.map.zoom, _("The next event would do this work, and nobody would score it.")
        for spot in setting.next_event.spots:
            width, height = setting.map.size_of(spot)
            at = setting.map.spots[spot].moved(
                (7 if spot in setting.game.route else 33) * zoom - width / 2, 1 - height / 2
            )
            setting.spread.add(
                Piece(f"warning:{spot}", Sprite(art("cube-event"), 20 * zoom), at, layer=3, about=about, height=0)
            )
