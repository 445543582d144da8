"""The seats' mats: the score, the skills and the seat's own gem, and with each mat its hand."""

from __future__ import annotations

from collections.abc import Collection

from deepseam.boards import Sight, Spread
from deepseam.boards.figures import figure_look
from deepseam.boards.gem_rush import hands, offers, words
from deepseam.boards.gem_rush.cards import skill_card
from deepseam.boards.gem_rush.hands import SECOND_ROW
from deepseam.boards.gem_rush.looks import Hollow, OwnGem, Score, art, skill_art
from deepseam.boards.gem_rush.things import SkillOf
from deepseam.boards.parts import lay_mat, row
from deepseam.language import _
from deepseam.rules.gem_rush import GemRush, View
from deepseam.table.art.canvas import Look
from deepseam.table.art.looks import Faint, Sprite
from deepseam.table.art.models import Model
from deepseam.table.model.pieces import Container, Piece, Spot, mat

OWN_GEM_SKILLS = frozenset(("evocation", "permeation"))
"""A cramped mat shows its seat's own gem only beside these, which use it; otherwise the name needs the room."""
LEAST_HOARD, MOST_GEMS = 76, 30


def lay_mats(spread: Spread, game: GemRush, sight: Sight[View]) -> None:
    payment = offers.open_draft(game, sight)
    for seat in range(game.players):
        _lay_mat(spread, game, sight, seat, out=payment.cards if payment else ())


def _lay_mat(spread: Spread, game: GemRush, sight: Sight[View], seat: int, *, out: Collection[int]) -> None:
    """`out` are the cards of the mover's hand that lie in a drafted payment."""
    view, frame = sight.view, mat(seat)
    width, skills = sight.size(frame)[0], view.skills[seat]
    who = sight.seats[seat]
    portrait = figure_look("guard", who, 70) if width >= 400 else ""
    cramped = game.crisis and len(skills) > 1 and width < 300
    gem_width = 0 if cramped and OWN_GEM_SKILLS.isdisjoint(skills) else 42
    first = seat == view.first and not game.crisis
    clear = gem_width
    if game.crisis:
        clear += 45 * len(skills)
    elif first:
        clear += 36
    own = _("{name}'s own gem is {gem}.").format(name=sight.names[seat], gem=words.gem_name(view.colours[seat]))
    about = f"{words.about_score(sight.names[seat], view.points[seat])} {own}"
    left = lay_mat(spread, sight, seat, clear=clear, portrait=portrait, about=about)
    if gem_width:
        at = Spot(frame, width - 24, 24)
        spread.add(Piece(f"own-gem:{seat}", OwnGem(view.colours[seat]), at, layer=1, about=own, height=1))
    if first:
        about, at = _("The first player. The race is checked each time their turn comes."), Spot(frame, width - 62, 24)
        spread.add(Piece("first-player", Sprite(art("first-player"), 34), at, layer=1, about=about, height=1))
    if not game.crisis or hands.fanned_at_home(sight, seat):
        spread.add(Piece(f"score:{seat}", Score(view.points[seat]), Spot(frame, left + 40, SECOND_ROW), height=0))
    if game.crisis:
        hands.lay_open_hand(spread, game, sight, seat, left, out)
    else:
        hands.lay_secret_hand(spread, game, sight, seat, out)
        _lay_hoard(spread, seat, view.points[seat], left=left + 86, right=width - 66 - 58 * len(skills))
    _lay_skills(spread, game, sight, seat, _skill_spots(game, sight, seat, left=left, gem_width=gem_width))


def _lay_hoard(spread: Spread, seat: int, points: int, *, left: float, right: float) -> None:
    """A loose gem for each point, where the mat has room for them."""
    room = right - left
    if room < LEAST_HOARD:
        return
    name, at = f"hoard:{seat}", Spot(mat(seat), left + room / 2, SECOND_ROW)
    floor = Container(width=room - 8, height=42)
    spread.add(Piece(name, Hollow(room, 50), at, height=0, container=floor))
    count = min(points, MOST_GEMS)
    look = Model(art("point"), 27 if count * 560 < room * 42 else 20)
    for index in range(count):
        drop = at.moved((index * 0.618 % 1 - 0.5) * (room - 30), (index % 3 - 1) * 8)
        spread.add(Piece(f"point:{seat}:{index}", look, drop, layer=1, heap=name, spins=True, height=2, sound="glass"))


def _skill_spots(game: GemRush, sight: Sight[View], seat: int, *, left: float, gem_width: float) -> list[Spot]:
    """In a Crisis they stand by the name, since the open hand takes the second row."""
    frame, count = mat(seat), len(sight.view.skills[seat])
    width = sight.size(frame)[0]
    if game.crisis:
        return [Spot(frame, width - gem_width - 25 - 45 * index, 23) for index in range(count)]
    return [Spot(frame, x, SECOND_ROW) for x in row(count, max(left + 84, width - 64 - 58 * count), width - 64, 54, 4)]


def _lay_skills(spread: Spread, game: GemRush, sight: Sight[View], seat: int, spots: list[Spot]) -> None:
    view = sight.view
    width = 54 if sight.size(mat(seat))[0] >= 300 and not game.crisis else 45
    for skill, at in zip(view.skills[seat], spots, strict=True):
        emblem: Look = Sprite(skill_art(skill), width)
        if seat == view.mover and skill in view.used:
            emblem = Faint(emblem, 0.4)
        thing = SkillOf(seat, skill)
        spread.add(Piece(thing.id, emblem, at, thing=thing, layer=2, closeup=skill_card(game, skill), sound="coin"))
