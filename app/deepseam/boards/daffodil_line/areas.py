"""The seven action areas, the pub, and the labourers wherever they stand."""

from __future__ import annotations

from deepseam.boards.daffodil_line import labels, notes
from deepseam.boards.daffodil_line.geometry import PUB, area_box, middle, on, picture_width, queue_spot, space_spot
from deepseam.boards.daffodil_line.looks import ActionSpace, AreaCard, Figure, Note, Place, art
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.boards.daffodil_line.things import Area, AreaNote, AreaSpace, Labourer, Pub
from deepseam.boards.parts import row
from deepseam.language import _
from deepseam.rules.daffodil_line import AREAS, PLACING, REFILLING, DaffodilLine
from deepseam.rules.daffodil_line.powers import crew_size
from deepseam.rules.daffodil_line.setup import FOGGED, SURVEYOR, YARD
from deepseam.table.art.looks import Outline
from deepseam.table.model.pieces import Piece, Spot, mat

_PICTURES = ("stock-yard", "excavate", "works", "lay-track", "build", "site-office", "surveyor")
CAMP = 92
"""The width of the corner of a mat where labourers wait."""


def cursor(game: DaffodilLine, area: int) -> Piece:
    """The frame round the area that is being resolved."""
    box = area_box(game, area)
    return Piece("cursor", Outline(box[2] + 8, box[3] + 8, "#ffb52e", 12, 6), middle(box), layer=1, height=0)


def lay_areas(setting: Setting) -> None:
    game, view, spread = setting.game, setting.view, setting.spread
    for area, name in enumerate(AREAS):
        box, spaces = area_box(game, area), game.spaces_in[area]
        fogged = view.weather[0] == "fog" and area in FOGGED
        title, scene = _(labels.AREA_NAMES[name]), art(f"action-{_PICTURES[area]}")
        card = AreaCard(*box[2:], "ABCDEFG"[area], title, scene, picture_width(game, area), fogged)
        about = labels.about_area(game, name)
        if area == SURVEYOR:
            about = f"{about} {notes.about_walk(setting)}".strip()
        area_card = Area(area)
        spread.add(Piece(area_card.id, card, middle(box), thing=area_card, layer=-2, about=about, glow=""))
        note = Note(box[2] - 6, 64, *notes.area_note(setting, area))
        area_note = AreaNote(area)
        spread.add(Piece(area_note.id, note, on(box, box[2] / 2, 124), thing=area_note, layer=-1, height=0, glow=""))
        for space in spaces:
            marker = area == YARD and space == spaces[-1]
            look = ActionSpace(game.spaces[space].number, _space_picture(area, fogged=fogged, marker=marker))
            says = _("This space also takes the start marker: you place first next round.") if marker else about
            area_space = AreaSpace(space)
            spread.add(
                Piece(area_space.id, look, space_spot(game, space), thing=area_space, layer=0, about=says, height=0.5)
            )
    if PLACING < view.area < REFILLING and view.decision:
        spread.add(cursor(game, view.area))
    owned = view.players[setting.sight.focus].locomotive
    cost = _("Hire for {coal} coal").format(coal=game.locomotives[owned].hire) if owned else _("Hire with an engine")
    about = _("The pub. A locomotive's owner may pay coal to hire a third labourer for a round, before placing any.")
    pub = Pub()
    spread.add(
        Piece(pub.id, Place(*PUB[2:], _("Pub"), art("pub"), 72, cost), middle(PUB), thing=pub, layer=-2, about=about)
    )


def _space_picture(area: int, *, fogged: bool, marker: bool) -> str:
    if fogged:
        return art("weather-fog")
    if marker:
        return art("start-marker")
    return art("icon-surveyor") if area == SURVEYOR else ""


def lay_labourers(setting: Setting) -> None:
    game, view = setting.game, setting.view
    own = game.layout.labourers
    for seat, player in enumerate(view.players):
        about = _("{name}'s labourer.").format(name=setting.names[seat])
        picture = art(f"labourer-{setting.colours[seat]}")
        for labourer in reversed(range(own + 1)):
            look = Figure(46, 62, picture)
            if labourer < len(player.posts):
                at = _post(setting, seat, labourer)
            elif labourer < crew_size(game, player):
                width = setting.sight.size(mat(seat))[0]
                x = row(crew_size(game, player), width - CAMP - 6, width - 4, 54, -10)[labourer]
                look, at = Figure(54, 74, picture), Spot(mat(seat), x, 86)
            else:
                look, at = (
                    Figure(44, 48, picture, 0.9),
                    on(PUB, row(game.players, -4, PUB[2] + 4, 44, -14)[seat], 80),
                )
            figure = Labourer(seat, labourer)
            setting.spread.add(Piece(figure.id, look, at, thing=figure, layer=4, about=about, height=4, sound="wood"))


def _post(setting: Setting, seat: int, labourer: int) -> Spot:
    """On its space, or in the surveyors' queue."""
    game, queue, posts = setting.game, setting.view.queue, setting.view.players[seat].posts
    space = posts[labourer]
    if space != game.surveyor_space:
        return space_spot(game, space).moved(0, -6)
    place = [index for index, each in enumerate(queue) if each == seat][posts[:labourer].count(space)]
    return queue_spot(game, place, len(queue))
