"""The seven action areas, and the labourers wherever they stand."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards.daffodil_line import depot, labels, notes
from deepseam.boards.daffodil_line.geometry import Plan, middle, on
from deepseam.boards.daffodil_line.looks import ActionSpace, AreaCard, Note, art
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.boards.daffodil_line.things import Area, AreaNote, AreaSpace, Labourer, Pub
from deepseam.boards.figures import Figure, figure_look, standing_at
from deepseam.boards.parts import row
from deepseam.boards.wording import sentences
from deepseam.language import _
from deepseam.rules.daffodil_line import AREAS, PLACING, REFILLING
from deepseam.rules.daffodil_line.actions import Hire
from deepseam.rules.daffodil_line.powers import crew_size
from deepseam.rules.daffodil_line.setup import FOGGED, SURVEYOR, YARD
from deepseam.table.art.looks import Outline
from deepseam.table.model.pieces import Piece, Spot, mat

_PICTURES = ("stock-yard", "excavate", "works", "lay-track", "build", "site-office", "surveyor")
CAMP = 84
"""The width of the corner of a mat where labourers wait."""
AT_WORK, WAITING, AT_THE_PUB = 56, 46, 30
"""The widths of a labourer."""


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
    for seat in range(setting.game.players):
        about = _("{name}'s labourer.").format(name=setting.names[seat])
        for index in reversed(range(setting.game.layout.labourers + 1)):
            (look, at), labourer = _standing(setting, seat, index), Labourer(seat, index)
            layer = 4 + at.y / 1e5
            rides = Pub().id if index >= crew_size(setting.game, setting.view.players[seat]) else ""
            setting.spread.add(
                Piece(
                    labourer.id, look, at, thing=labourer, layer=layer, about=about, height=4, sound="wood", rides=rides
                )
            )


def _standing(setting: Setting, seat: int, labourer: int) -> tuple[Figure, Spot]:
    """At its post, waiting on its mat, or outside the pub."""
    game, player, who = setting.game, setting.view.players[seat], setting.sight.seats[seat]
    if labourer < len(player.posts):
        post, side = _post(setting, seat, labourer), setting.side_of(seat)
        if side:  # Turned to its owner, it keeps within its space.
            look = figure_look("labourer", who, WAITING)
            if side % 180:
                pitch = setting.plan.space_pitch(game.spaces[player.posts[labourer]].area)
                look = figure_look("labourer", who, min(WAITING, WAITING * pitch // look.size[1]))
            return look, replace(post, angle=side)
        look = figure_look("labourer", who, AT_WORK)
        return look, standing_at(post.moved(0, 6), look)
    if labourer < crew_size(game, player):
        look, (width, height) = figure_look("labourer", who, WAITING), setting.sight.size(mat(seat))
        x = row(crew_size(game, player), width - CAMP - 6, width + 2, 46, -8)[labourer]
        return look, standing_at(Spot(mat(seat), x, height - 17), look)
    for_hire = seat == setting.sight.mover and setting.sight.having(Hire)
    look, pub = figure_look("labourer", who, AT_WORK if for_hire else AT_THE_PUB), depot.pub_box(setting)
    return look, standing_at(on(pub, row(game.players, 0, pub[2], 28, -4)[seat], pub[3] - 13), look)


def _post(setting: Setting, seat: int, labourer: int) -> Spot:
    """On its space, or in the surveyors' queue."""
    game, queue, posts = setting.game, setting.view.queue, setting.view.players[seat].posts
    space = posts[labourer]
    if space != game.surveyor_space:
        return setting.plan.space_spot(space)
    place = [index for index, each in enumerate(queue) if each == seat][posts[:labourer].count(space)]
    return setting.plan.queue_spot(place, len(queue))
