"""The seven action areas, the pub, and the labourers wherever they stand."""

from __future__ import annotations

from deepseam.boards.daffodil_line import notes, words
from deepseam.boards.daffodil_line.geometry import PUB, area_box, middle, on, picture_width, queue_spot, space_spot
from deepseam.boards.daffodil_line.looks import ActionSpace, AreaCard, Figure, Note, Place, art
from deepseam.boards.daffodil_line.setting import Setting, labourer_id
from deepseam.boards.parts import row
from deepseam.language import _
from deepseam.rules.daffodil_line import AREAS, PLACING, REFILLING, Railway
from deepseam.rules.daffodil_line.railway import FOGGED, SURVEYOR, YARD
from deepseam.table.art.looks import Outline
from deepseam.table.model.pieces import Piece, Spot, mat

_PICTURES = ("stock-yard", "excavate", "works", "lay-track", "build", "site-office", "surveyor")
CAMP = 92
"""The width of the corner of a mat where labourers wait."""


def cursor(railway: Railway, area: int) -> Piece:
    """The frame round the area that is being resolved."""
    box = area_box(railway, area)
    return Piece("cursor", Outline(box[2] + 8, box[3] + 8, "#ffb52e", 12, 6), middle(box), layer=1, height=0)


def lay_areas(setting: Setting) -> None:
    railway, view, spread = setting.railway, setting.view, setting.spread
    for area, name in enumerate(AREAS):
        box, spaces = area_box(railway, area), railway.spaces_in[area]
        fogged = view.weather[0] == "fog" and area in FOGGED
        title, scene = _(words.AREA_NAMES[name]), art(f"action-{_PICTURES[area]}")
        card = AreaCard(*box[2:], "ABCDEFG"[area], title, scene, picture_width(railway, area), fogged)
        about = words.about_area(railway, name)
        if area == SURVEYOR:
            about = f"{about} {notes.about_walk(setting)}".strip()
        spread.add(Piece(f"area:{area}", card, middle(box), layer=-2, about=about, glow=""))
        note = Note(box[2] - 6, 64, *notes.area_note(setting, area))
        spread.add(Piece(f"note:{area}", note, on(box, box[2] / 2, 124), layer=-1, height=0, glow=""))
        for space in spaces:
            marker = area == YARD and space == spaces[-1]
            picture = "weather-fog" if fogged else "start-marker" if marker else "icon-surveyor" * (area == SURVEYOR)
            look = ActionSpace(railway.spaces[space].number, picture and art(picture))
            says = _("This space also takes the start marker: you place first next round.") if marker else about
            spread.add(Piece(f"space:{space}", look, space_spot(railway, space), layer=0, about=says, height=0.5))
    if PLACING < view.area < REFILLING and view.pending:
        spread.add(cursor(railway, view.area))
    owned = view.players[setting.sight.focus].locomotive
    cost = _("Hire for {coal} coal").format(coal=railway.locomotives[owned].hire) if owned else _("Hire with an engine")
    about = _("The pub. A locomotive's owner may pay coal to hire a third labourer for a round, before placing any.")
    spread.add(Piece("pub", Place(*PUB[2:], _("Pub"), art("pub"), 72, cost), middle(PUB), layer=-2, about=about))


def lay_labourers(setting: Setting) -> None:
    railway, view = setting.railway, setting.view
    own = railway.layout.labourers
    for seat, player in enumerate(view.players):
        about = _("{name}'s labourer.").format(name=setting.names[seat])
        picture = art(f"labourer-{setting.colours[seat]}")
        for labourer in reversed(range(own + 1)):
            look = Figure(46, 62, picture)
            if labourer < len(player.posts):
                at = _post(setting, seat, labourer)
            elif labourer < own + player.hired:
                width = setting.sight.size(mat(seat))[0]
                x = row(own + player.hired, width - CAMP - 6, width - 4, 54, -10)[labourer]
                look, at = Figure(54, 74, picture), Spot(mat(seat), x, 86)
            else:
                look, at = (
                    Figure(44, 48, picture, 0.9),
                    on(PUB, row(railway.players, -4, PUB[2] + 4, 44, -14)[seat], 80),
                )
            setting.spread.add(
                Piece(labourer_id(seat, labourer), look, at, layer=4, about=about, height=4, sound="wood")
            )


def _post(setting: Setting, seat: int, labourer: int) -> Spot:
    """On its space, or in the surveyors' queue."""
    railway, queue, posts = setting.railway, setting.view.queue, setting.view.players[seat].posts
    space = posts[labourer]
    if space != railway.surveyor_space:
        return space_spot(railway, space).moved(0, -6)
    place = [index for index, each in enumerate(queue) if each == seat][posts[:labourer].count(space)]
    return queue_spot(railway, place, len(queue))
