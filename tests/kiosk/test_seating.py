"""Visitors sit where they stand, move first, and keep their places."""

import pytest

from deepseam.kiosk.seating import party
from deepseam.kiosk.seating.party import Party, length_of
from deepseam.kiosk.seating.places import SIDES
from deepseam.match.seats import parse_seats
from deepseam.rules.registry import GAMES
from deepseam.storage.kiosk_settings import LENGTHS
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP
from tests.kiosk.support import (
    EDGES,
    finish,
    open_kiosk,
    pass_time,
    showing,
    start_game,
    taps,
    touch,
)
from tests.support.screens import faults, small_targets

GAME = "gold-mine"
THINKING = 2.5
"""Seconds that a visitor takes over each screen."""


def sides_of_people(visit):
    return [side for side, seat in zip(visit.seating.sides, visit.match.seats, strict=True) if not seat.bot]


def facing(player, name):
    return player.table.animator.actors[name].home.angle % 360


def seconds_to_the_first_move(player, game, length):
    """From the first touch, with every animation left to run, until a visitor has a move and nobody has had one."""
    app = player.app
    began = app.clock
    touch(player)
    for name in f"box:{game}", *([] if length == app.host.lengths[0] else [f"length:{length}"]), "play":
        app.step(THINKING, draw=False)
        player.click(player.where(name))
    visit = app.scene
    while player.table.cue_player.playing or not visit.offered():
        app.step(0.1, draw=False)
        assert app.clock - began < 30
    assert visit.persons_turn and not visit.match.steps and length_of(visit.match) == length
    return app.clock - began


@pytest.mark.parametrize("game", GAMES)
def test_a_visitor_moves_first_within_ten_seconds_at_every_length(game):
    player = open_kiosk(games=[game])
    for length in LENGTHS:
        assert seconds_to_the_first_move(player, game, length) < 10
        player.app.routes.demo()


def test_the_seats_are_turned_round_if_no_deal_begins_with_the_visitor(monkeypatch):
    monkeypatch.setattr(party, "DEALS", 1)
    seats = tuple(parse_seats("Ann,bot:easy,bot:hard,bot:normal"))
    matches = [Party(GAME, seats, "short").deal() for _deal in range(8)]
    assert any(match.to_move for match in matches)
    assert all((*match.seats[match.to_move :], *match.seats[: match.to_move]) == seats for match in matches)


def test_only_the_hosts_lengths_and_hands_are_offered():
    player = open_kiosk(games=["the-mines"], lengths=["short", "full"], hands="cover")
    touch(player)
    taps(player, "box:the-mines")
    assert [name for name in player.table.hits.controls if "length" in name] == ["length:short", "length:full"]
    player.tap("play")
    assert (length_of(player.app.scene.match), player.app.scene.hand_mode) == ("short", "cover")


@pytest.mark.parametrize("length", LENGTHS[:2])
def test_crisis_is_offered_and_a_rematch_is_of_the_same_kind(length):
    player = open_kiosk(games=["gem-rush"])
    first = start_game(player, "gem-rush", "mode:crisis", f"length:{length}").match
    finish(player)
    player.tap("rematch")
    again = player.app.scene.match
    assert again is not first and player.app.scene.persons_turn
    assert [(match.game.crisis, length_of(match)) for match in (first, again)] == [(True, length)] * 2


@pytest.mark.parametrize(("size", "side"), [*(((1280, 720), side) for side in SIDES), ((720, 1280), RIGHT)])
def test_the_boxes_the_chairs_and_the_game_face_the_edge_that_was_touched(size, side):
    player = open_kiosk(size, games=[GAME], table_mode=True)
    player.tap_at((EDGES[side][0] * size[0], EDGES[side][1] * size[1]))
    pass_time(player, 1)
    assert facing(player, f"box:{GAME}") == side
    taps(player, f"box:{GAME}")
    assert facing(player, "play") == side
    player.tap("play")
    assert sides_of_people(player.app.scene) == [side] and facing(player, "summary") == side


@pytest.mark.parametrize("touched", [(300, 700), (980, 700), (300, 20), (980, 20)])
def test_the_visitor_gets_the_place_nearest_their_first_touch(touched):
    player = open_kiosk(games=[GAME], table_mode=True)
    player.tap_at(touched)
    pass_time(player, 1)
    player.tap(f"box:{GAME}")
    chairs = player.app.scene.chairs
    nearest = min(range(len(chairs)), key=lambda each: player.where(f"chair:{each}").distance_to(touched))
    assert chairs[nearest] == player.app.scene.seats[0]


def test_the_challenge_and_its_lesson_face_their_visitor():
    player = open_kiosk(games=[GAME], table_mode=True)
    touch(player)
    taps(player, f"face:{RIGHT}", "challenge")
    assert player.table.animator.goal["billing"].look.words == "Gold Mine, 10 min"
    player.tap("learn")
    assert (showing(player), sides_of_people(player.app.scene)) == ("LessonVisit", [RIGHT])
    player.tap("play-on")
    assert (showing(player), sides_of_people(player.app.scene)) == ("ChallengeVisit", [RIGHT])


@pytest.mark.parametrize("game", [GAME, "gem-rush"])
def test_two_at_one_edge_play_side_by_side_as_they_sat(game):
    player = open_kiosk(games=[game], table_mode=True)
    touch(player)
    taps(player, f"box:{game}", "chair:0", "chair:1")
    assert player.where("chair:1").x < player.where("chair:0").x
    player.tap("play")
    visit = player.app.scene
    across = {seat.colour: visit.seating.frames[f"mat:{index}"].x for index, seat in enumerate(visit.match.seats)}
    assert sides_of_people(visit) == [BOTTOM, BOTTOM] and across["blue"] < across["red"]
    assert len(across) == 3, "a bot gave way"
    assert [fault for fault in faults(visit) + small_targets(visit) if "join" in fault or "overlaps" in fault] == []


@pytest.mark.parametrize("flat", [False, True])
def test_joining_covers_nothing_and_waits_for_a_piece_in_hand(flat):
    player = open_kiosk(games=[GAME], table_mode=flat)
    visit = start_game(player, GAME)
    if not flat:
        player.tap("chair")
    assert player.app.scene is visit and not [fault for fault in faults(visit) if "over the board" in fault]
    assert facing(player, "join:1") == visit.seating.sides[1]
    visit.draft = draft = object()
    visit._board_unchanged = True
    player.tap("join:1")
    assert visit.draft is draft and visit.match.seats[1].bot
    visit._board_unchanged = False
    visit.undo()
    pass_time(player, 0.5)
    assert player.app.scene is visit and not visit.match.seats[1].bot


def test_the_question_about_an_absent_player_faces_each_of_the_others():
    player = open_kiosk(games=[GAME], table_mode=True, idle_seconds=20)
    visit = start_game(player, GAME, "chair:2", "chair:3")
    pass_time(player, 11)
    asked = [facing(player, name) for name in player.table.hits.controls if name.endswith(":bot")]
    assert visit.seating.sides[visit.match.to_move] == BOTTOM and asked == [LEFT, TOP]
    assert [fault for fault in faults(visit) if "idle" in fault] == []


@pytest.mark.parametrize("flat", [False, True])
def test_a_group_keeps_its_places_through_two_lessons(flat):
    player = open_kiosk(games=[GAME], table_mode=flat)
    touch(player)
    taps(player, f"box:{GAME}", "chair:2", "name:2", "key:z", "done", "chair:5", "length:full")
    seats = player.app.scene.seats
    player.tap("learn")
    lesson = player.app.scene
    assert lesson.match.seats[0] == seats[0] and (f"kept:{RIGHT}" in player.table.animator.goal) == flat
    for action in lesson.script:
        lesson.match.play(action)
    lesson.enter()
    taps(player, "next-lesson", "play-on")
    visit = player.app.scene
    assert (visit.match.seats, length_of(visit.match), visit.session.people) == (seats, "full", 3)
    assert sides_of_people(visit) == ([BOTTOM, LEFT, RIGHT] if flat else [BOTTOM] * 3)
