"""The seven action areas, and the labourers wherever they stand."""

from __future__ import annotations

from deepseam.boards.daffodil_line import depot, labels, notes
from deepseam.boards.daffodil_line.geometry import SPACE, Plan, middle, on
from deepseam.boards.daffodil_line.looks import ActionSpace, AreaCard, Figure, Note, art
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.boards.daffodil_line.things import Area, AreaNote, AreaSpace, Labourer, Pub
from deepseam.boards.parts import row
from deepseam.boards.wording import sentences
from deepseam.language import _
from deepseam.rules.daffodil_line import AREAS, PLACING, REFILLING
from deepseam.rules.daffodil_line.powers import crew_size
from deepseam.rules.daffodil_line.setup import FOGGED, SURVEYOR, YARD
from deepseam.table.art.looks import Outline
from deepseam.table.model.pieces import Piece, Spot, mat

_PICTURES = ("stock-yard", "excavate", "works", "lay-track", "build", "site-office", "surveyor")
CAMP = 84
"""The width of the corner of a mat where labourers wait."""


def cursor(plan: Plan, area: int) -> Piece:
    """The frame round the area that is being resolved."""
    box = plan.areas[area]
    return Piece("cursor", Outline(box[2] + 8, box[3] + 8, "#ffb52e", 12, 6), middle(box), layer=1, height=0)


def lay_areas(setting: Setting, *, notes_shown: bool) -> None:
    """The previews in words give way while choices lie on their strip of felt."""
    game, view, spread, plan = setting.game, setting.view, setting.spread, setting.plan
    for area, name in enumerate(AREAS):
        box, spaces = plan.areas[area], game.spaces_in[area]
        fogged = view.weather[0] == "fog" and area in FOGGED
        title, scene = _(labels.AREA_NAMES[name]), art(f"action-{_PICTURES[area]}")
        promise = notes.area_note(setting, area)
        card = AreaCard(*box[2:], "ABCDEFG"[area], title, scene, promise.gains, fogged)
        about = sentences(labels.about_area(game, name), notes.about_walk(setting) if area == SURVEYOR else "")
        about = f"{title}: {about}\n{promise.words}".strip()
        area_card, area_note, felt = Area(area), AreaNote(area), plan.below(area)
        spread.add(Piece(area_card.id, card, middle(box), thing=area_card, layer=-2, about=about, glow=""))
        note = Note(*felt[2:], promise.words if notes_shown else "", promise.ink)
        spread.add(Piece(area_note.id, note, middle(felt), thing=area_note, layer=-1, height=0, glow=""))
        for space in spaces:
            marker = area == YARD and space == spaces[-1]
            look = ActionSpace(game.spaces[space].number, _space_picture(area, fogged=fogged, marker=marker))
            says = _("This space also takes the start marker: you place first next round.") if marker else about
            area_space = AreaSpace(space)
            spread.add(
                Piece(
                    area_space.id,
                    look,
                    setting.plan.space_spot(space),
                    thing=area_space,
                    layer=0,
                    about=says,
                    height=0.5,
                )
            )
    if PLACING < view.area < REFILLING and view.decision:
        spread.add(cursor(plan, view.area))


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
            look, rides = Figure(SPACE, 62, picture), ""
            if labourer < len(player.posts):
                at = _post(setting, seat, labourer)
            elif labourer < crew_size(game, player):
                width = setting.sight.size(mat(seat))[0]
                x = row(crew_size(game, player), width - CAMP - 6, width + 2, 46, -8)[labourer]
                at = Spot(mat(seat), x, 74)
            else:
                pub = depot.pub_box(setting)
                look, rides = Figure(SPACE, SPACE, picture, 0.66), Pub().id
                at = on(pub, row(game.players, 2, pub[2] - 2, 30, -6)[seat], pub[3] - 23)
            figure = Labourer(seat, labourer)
            setting.spread.add(
                Piece(figure.id, look, at, thing=figure, layer=4, about=about, height=4, sound="wood", rides=rides)
            )


def _post(setting: Setting, seat: int, labourer: int) -> Spot:
    """On its space, or in the surveyors' queue."""
    game, queue, posts = setting.game, setting.view.queue, setting.view.players[seat].posts
    space = posts[labourer]
    if space != game.surveyor_space:
        return setting.plan.space_spot(space).moved(0, -6)
    place = [index for index, each in enumerate(queue) if each == seat][posts[:labourer].count(space)]
    return setting.plan.queue_spot(place, len(queue))
