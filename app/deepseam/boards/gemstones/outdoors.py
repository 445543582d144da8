"""The pieces on the glade: the cottage and its request, the mine, the days, and the stones with their dwarfs."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards import Spread
from deepseam.boards.figures import figure_look, standing_at
from deepseam.boards.gemstones import words
from deepseam.boards.gemstones.components import Components
from deepseam.boards.gemstones.geometry import offset
from deepseam.boards.gemstones.glade import STONE_SHAPE, Site
from deepseam.boards.gemstones.looks import DaySpace, RequestCard, RequestPlate, Sun
from deepseam.boards.gemstones.props import Stone
from deepseam.boards.gemstones.things import ClaimBadge, DayDisc, DayRequest, DwarfOf, ExitStone
from deepseam.boards.looks import badge
from deepseam.language import _
from deepseam.table.art.canvas import Look
from deepseam.table.art.cardboard import Cardboard
from deepseam.table.art.models import Model
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import WARNING

MOST_DAYS_SHOWN = 8
COTTAGE, MINE = "gemstones/cottage", "gemstones/mine"
Place = tuple[float, float, float]
"""A point of a sculpt."""
_DOORSTEP = 0, -0.6, 0.25


def lay_out(spread: Spread, parts: Components) -> None:
    view = parts.sight.view
    spread.add(Piece("glade", Cardboard(parts.glade), parts.plan.glade_at, layer=-10, height=0))
    spread.add(*cottage(parts, lit=view.evening))
    if site := parts.glade.mine:
        about = _("The gem mine. Dwarfs leave it by the stones on the path.")
        spread.add(replace(_building(parts, "mine", MINE, site), about=about))
    _lay_days(spread, parts)
    spread.add(_request(parts))
    if view.claimed_by is not None:
        spread.add(claim(parts, view.claimed_by))
    for space, out in enumerate(view.exits):
        spread.add(taken_stone(parts, space, accident=out.accident))
        spread.add(dwarf_on_stone(parts, out.seat, space, accident=out.accident))
    spread.add(*(_free_stone(parts, space) for space in range(len(view.exits), parts.game.players)))


def _building(parts: Components, name: str, model: str, site: Site) -> Piece:
    look = Model(model, site.width)
    across, down = look.offset()
    return Piece(name, look, parts.plan.on_glade(site.x - across, site.y - down), layer=-1)


def spot_on(parts: Components, model: str, site: Site, place: Place) -> Spot:
    """Where a point of a building is seen."""
    return offset(_building(parts, "", model, site).at, *Model(model, site.width).offset(*place))


def cottage(parts: Components, *, lit: bool) -> list[Piece]:
    """None on a glade that has no room for it."""
    site = parts.glade.cottage
    if site is None:
        return []
    about = _("Snow White's cottage. Her request is handed over at its door.")
    return [replace(_building(parts, "cottage", f"{COTTAGE}-lit" if lit else COTTAGE, site), about=about)]


def door(parts: Components) -> Spot:
    """Without a cottage, the request itself stands for it."""
    site = parts.glade.cottage
    return spot_on(parts, COTTAGE, site, _DOORSTEP) if site else parts.plan.on_glade(*parts.glade.request)


def _lay_days(spread: Spread, parts: Components) -> None:
    view = parts.sight.view
    for day in range(1, view.last_day + 1):
        if day == view.day:
            spread.add(sun(parts, day))
        elif view.last_day <= MOST_DAYS_SHOWN:
            about = _("Day {day} of {days}.").format(day=day, days=view.last_day)
            disc = DaySpace(parts.glade.day_width, parts.glade.day_width, day, day < view.day)
            at = parts.plan.on_glade(*parts.glade.day(day, view.last_day))
            spread.add(Piece(DayDisc(day).id, disc, at, layer=0, about=about, height=0))


def sun(parts: Components, day: int) -> Piece:
    days, side = parts.game.last_day, parts.glade.day_width * 1.35
    about = _("Day {day} of {days}.").format(day=day, days=days)
    look = Cardboard(Sun(side, side, 0 if days <= MOST_DAYS_SHOWN else day), 3)
    return Piece("sun", look, parts.plan.on_glade(*parts.glade.day(day, days)), layer=3, about=about, sound="wood")


def _request(parts: Components) -> Piece:
    view, width = parts.sight.view, parts.glade.request_width
    request = parts.game.layout.requests[view.request]
    gems = tuple(request.gems.items())
    large = RequestCard(_("Request"), gems, request.points, 400)
    look: Look = replace(large, width=width)
    if parts.glade.flat:
        look = Cardboard(RequestPlate(width, width, gems, request.points))
    about = words.about_request(request, None if view.claimed_by is None else parts.names[view.claimed_by])
    at, home = parts.plan.on_glade(*parts.glade.request), door(parts)
    name = DayRequest(view.day).id
    return Piece(name, look, at, layer=2, about=about, closeup=large, sound="card", source=home, sink=home)


def claim(parts: Components, seat: int) -> Piece:
    """The badge of whoever met the request."""
    width, at = parts.glade.request_width, parts.plan.on_glade(*parts.glade.request)
    mark = badge(parts.sight.seats[seat].colour, width * 0.44)
    at = at if parts.glade.flat else offset(at, -width * 0.26, width * 0.44)
    about = _("{name} has met today's request.").format(name=parts.names[seat])
    return Piece(ClaimBadge().id, mark, at, layer=3, about=about, sound="wood", source=DwarfOf(seat).id)


def _stone(parts: Components, space: int, look: Stone) -> Piece:
    bonus, at = parts.game.layout.exits[space], parts.plan.on_glade(*parts.glade.stone(space))
    about = words.about_exit(space, bonus.points, bonus.cards)
    return Piece(ExitStone(space).id, look, at, thing=ExitStone(space), layer=0, about=about, height=1)


def _free_stone(parts: Components, space: int) -> Piece:
    glade, bonus = parts.glade, parts.game.layout.exits[space]
    width = glade.stone_width
    word = _("Exit") if space == len(parts.sight.view.exits) and not glade.flat and width > 112 else ""
    return _stone(parts, space, Stone(width, width * STONE_SHAPE, bonus.points, bonus.cards, word, glade.flat))


def taken_stone(parts: Components, space: int, *, accident: bool) -> Piece:
    width = parts.glade.stone_width
    stone = _stone(parts, space, Stone(width, width * STONE_SHAPE, dark=accident))
    return replace(stone, glow=WARNING if accident else None)


def _outside(parts: Components, seat: int, base: Spot, *, cheering: bool = False) -> Piece:
    look = figure_look("dwarf", parts.sight.seats[seat], max(64, parts.glade.stone_width * 0.72), cheering=cheering)
    side = parts.berths[seat].cart.angle
    at = standing_at(offset(replace(base, angle=side), 0, look.width * 0.06), look, side)
    return Piece(DwarfOf(seat).id, look, at, thing=DwarfOf(seat), layer=6, height=5, sound="wood")


def dwarf_on_stone(parts: Components, seat: int, space: int, *, accident: bool) -> Piece:
    """Of stones that step from side to side, those with even numbers are in front."""
    about = _("{name} had an accident today.") if accident else _("{name} has left the mine for today.")
    figure = _outside(parts, seat, parts.plan.on_glade(*parts.glade.stone(space)))
    return replace(figure, about=about.format(name=parts.names[seat]), layer=6.5 - space % 2 / 2)


def dwarf_at_door(parts: Components, seat: int, *, cheering: bool) -> Piece:
    return _outside(parts, seat, offset(door(parts), parts.glade.stone_width * 0.6, 24), cheering=cheering)
