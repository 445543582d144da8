"""What the play scene does for every game: undo, hints, refusals, bots, lessons and replay."""

import pygame
import pytest
from pygame import Vector2

import deepseam
from deepseam.boards import board_type
from deepseam.bots.autoplay import autoplay
from deepseam.match import Seat
from deepseam.rules.core import Action, Rng
from deepseam.rules.registry import GAMES
from deepseam.scenes.play.cover import CoverScene
from deepseam.scenes.play.lesson import LessonScene
from deepseam.scenes.play.replay import ReplayScene
from deepseam.storage.deals import shipped_lesson
from tests.support.player import Player, open_app, play_for_mover, sit_down
from tests.support.screens import faults
from tests.the_mines.support import Stage

SMALL = (1280, 720)


def short(game_id, seats=None, **options):
    return deepseam.new_match(game_id, None if seats else 3, 4, {"short": True} | options, seats=seats)


def pixels(player):
    return pygame.image.tobytes(player.picture(), "RGB")


@pytest.mark.parametrize("game_id", GAMES)
def test_undo_brings_back_the_state_and_the_picture(game_id):
    match = short(game_id, forgiving_undo=True)
    for _ in range(4):
        autoplay(match, ["normal"] * 3, 9)
        player = sit_down(match, size=SMALL)
        state, picture = match.game.clone(match.state), pixels(player)
        player.follow(match.legal_actions()[:1])
        player.picture()
        player.tap("undo")
        assert match.state == state and pixels(player) == picture


@pytest.mark.parametrize("game_id", GAMES)
def test_a_hint_gives_a_reason_and_a_hand_that_makes_the_move(game_id):
    match = short(game_id)
    player = sit_down(match, size=SMALL)
    for _ in range(25):
        if player.scene.wants_hand:
            player.show_hand()
        player.tap("hint")
        assert player.scene.notice.words and "~hand" in player.table.animator.extras, match.legal_actions()
        if autoplay(match, ["normal"] * 3, 3).over:
            break
        player.scene.enter()


@pytest.mark.parametrize("game_id", GAMES)
def test_each_refusal_has_words_and_a_place_on_the_rules_page(game_id):
    match, rng, seen = deepseam.new_match(game_id, 3, 2), Rng(2), []
    board = board_type(game_id)(match.game)
    taught = {
        rule for chapter in board.manual.chapters for passage in chapter.passages for rule in passage.rules.split()
    }
    while not match.over and len(match.steps) < 500:
        seen.append(rng.choice(match.legal_actions()))
        for action in (rng.choice(seen), rng.choice(seen), Action("juggle")):
            if refusal := match.why_not(action):
                words = board.explain_refusal(refusal)
                assert words and "{" not in words and refusal.rule in taught, refusal
        match.play(seen[-1])


@pytest.mark.parametrize("game_id", GAMES)
def test_a_long_press_on_any_piece_says_what_it_is(game_id):
    player = sit_down(autoplay(short(game_id), ["normal"] * 3, 30))
    mute = [
        piece.id
        for piece in player.scene.spread.pieces
        if piece.height and not player.table.explain(player.where(piece.id))
    ]
    assert mute == []


@pytest.mark.parametrize("game_id", GAMES)
def test_the_lesson_plays_through_and_then_plays_on(game_id):
    app = open_app(SMALL)
    app.routes.lesson(game_id)
    player, deal = Player(app, "taps"), shipped_lesson(game_id)
    scene, gestures = player.scene, 0
    while scene.rest:
        assert faults(scene) == [] if scene.persons_turn else app.clock < 600
        if scene.persons_turn:
            assert scene.offered(), scene.rest
            player.make(scene.offered()[0])
            gestures += 1
            assert gestures < 80
        else:
            player.wait(0.2)
    assert [str(step.action) for step in scene.match.steps] == deal.opening + deal.script
    assert max(scene.board.manual.lessons[0].notes) == len(deal.script) and not scene.match.over
    player.tap("play-on")
    assert not scene.teaching and scene.aids
    app.close()


def test_bots_move_at_a_pace_that_can_be_followed_and_a_tap_hurries_them():
    def actions_in_three_seconds(tapping):
        player = sit_down(short("gold-mine", [Seat(bot="normal"), Seat(colour="blue", bot="easy")]), size=SMALL)
        for _ in range(10):
            player.wait(0.3)
            if tapping:
                player.tap_at((640, 30))
        return len(player.scene.match.steps)

    assert 1 <= actions_in_three_seconds(False) <= 4 and actions_in_three_seconds(True) >= 12


def test_what_a_bot_changed_stays_marked():
    match = short("gold-mine", [Seat(), Seat(colour="blue", bot="normal")])
    player = sit_down(match, size=SMALL)
    while not player.scene.changed():
        assert len(match.steps) < 30
        player.follow(match.legal_actions()[:1]) if player.scene.persons_turn else player.wait(0.5)
    player.watch()
    assert set(player.scene.changed()) <= set(player.table.glows())


def test_a_seat_passes_to_a_bot_in_mid_game():
    match = short("gold-mine")
    player, mover = sit_down(match, size=SMALL), match.to_move
    player.tap("menu")
    player.tap(f"kind:{mover}")
    player.tap("choice:easy")
    player.tap("resume")
    player.wait(2)
    assert match.seats[mover].bot == "easy" and match.steps[0].seat == mover


@pytest.mark.parametrize(
    ("mode", "at_first", "covered"), [("open", True, False), ("tap", False, False), ("cover", False, True)]
)
def test_the_three_modes_of_hidden_hands(mode, at_first, covered):
    match = short("gold-mine", five_tiles=True)
    player, mover = sit_down(match, size=SMALL, hands=mode), match.to_move
    assert (mover in player.scene.sight.hands) == at_first
    if not at_first:
        player.tap(f"packet:{mover}")
        assert isinstance(player.app.scene, CoverScene) == covered
        if covered:
            player.tap("show")
    assert list(player.scene.sight.hands) == [mover]
    while match.to_move == mover:
        player.follow(match.legal_actions()[:1])
    assert list(player.scene.sight.hands) == [match.to_move] * at_first


def test_a_lone_person_among_bots_always_sees_their_hand():
    match = short(
        "gold-mine", [Seat(bot="easy"), Seat(colour="blue"), Seat(colour="green", bot="easy")], five_tiles=True
    )
    assert list(sit_down(match, size=SMALL, hands="cover").scene.sight.hands) == [1]


def test_reduced_motion_moves_nothing():
    player = sit_down(short("gold-mine"), size=SMALL, reduced_motion=True)
    player.tap("die:0")
    assert player.scene.match.steps and not player.table.animator.moving


@pytest.mark.parametrize("game_id", GAMES)
def test_a_replay_steps_scrubs_and_plays_on_as_a_new_game(game_id):
    whole = autoplay(short(game_id), ["normal"] * 3)
    app = open_app(SMALL, hands="open")
    app.push(ReplayScene(app, whole))
    player = Player(app)
    stops = player.scene.stops
    assert {index for index in range(1, len(whole.steps)) if whole.steps[index - 1].seat != whole.steps[index].seat} < {
        *stops
    }
    ways = ("next", stops[1]), ("next", stops[2]), ("back", stops[1]), ("plus", stops[1] + 1), ("back", stops[1])
    for name, count in (*ways, ("last", len(whole.steps)), ("first", 0)):
        player.tap(name)
        for _frame in range(600):
            if player.scene.count == count:
                break
            app.step(0.25)
        player.wait(1)
        assert player.scene.match.state == whole.state_after(count)
    assert player.table.animator.goal["scrubber"].look.marks
    player.tap("play")
    player.wait(6)
    assert player.scene.count > 1
    player.tap("scrubber")
    middle = player.scene.count
    assert stops.index(middle) == pytest.approx(len(stops) / 2, abs=1)
    player.tap("play-on")
    assert app.scene.match.state == whole.state_after(middle) and app.scene.persons_turn and whole.over
    app.close()


def lesson_after(game_id, count, **settings):
    app = open_app(SMALL, **settings)
    app.push(LessonScene(app, shipped_lesson(game_id)))
    play_for_mover(app.scene, app.scene.script[:count])
    return Player(app)


def test_a_lessons_bot_waits_until_the_note_is_read_or_a_tap_hurries_it():
    for tapping, patience in ((False, 10), (True, 0.3)):
        player = lesson_after("the-mines", 1)
        player.tap_at((640, 30))
        player.wait(5)
        assert len(player.scene.match.steps) == 1 and "lesson" in player.table.animator.actors
        if tapping:
            player.tap_at((640, 30))
        player.wait(patience)
        assert len(player.scene.match.steps) == 2


def test_a_lessons_note_goes_when_its_step_is_done_and_the_prompt_defers_to_it():
    asking, done = lesson_after("daffodil-line", 6), lesson_after("daffodil-line", 7)
    assert "stone" in asking.table.animator.goal["lesson"].look.words
    assert "follow the hand" in asking.table.animator.goal["prompt"].look.words
    assert "lesson" not in done.table.animator.goal and not done.scene.reading


@pytest.mark.parametrize("game_id", GAMES)
def test_a_lesson_is_left_from_the_lower_half_of_an_upright_screen(game_id):
    player = lesson_after(game_id, 0)
    assert player.find("play-on").y > SMALL[1] / 2 and not player.table.animator.goal["play-on"].glow
    player.tap("play-on")
    assert not player.scene.teaching


def test_a_hint_does_not_ask_to_show_an_empty_hand():
    match = Stage("", "boots").start()
    player = sit_down(match, size=SMALL, hands="tap")
    player.tap("hint")
    assert not player.scene.sight.hands and "Tap your hand" not in player.scene.notice.words
    assert "~hand" in player.table.animator.extras


def with_a_hand(mode="tap", **settings):
    player = sit_down(short("gold-mine", five_tiles=True, forgiving_undo=True), "finger", SMALL, hands=mode, **settings)
    return player, player.scene.match.to_move


def test_a_peek_ends_when_the_window_changes():
    player, mover = with_a_hand()
    player.post("down", player.find(f"packet:{mover}"))
    player.wait(0.5)
    assert mover in player.scene.sight.hands
    player.app.resize((1400, 800))
    assert pixels(player) == pixels(sit_down(player.scene.match, size=(1400, 800), hands="tap"))


@pytest.mark.parametrize("how", ["another's cover", "seat", "setting"])
def test_a_hint_is_put_away_with_its_hand(how):
    player, mover = with_a_hand("open" if how == "setting" else "cover")
    if how != "setting":
        player.tap(f"packet:{mover}")
        player.tap("show")
    player.tap("hint")
    assert player.scene.notice and mover in player.scene.sight.hands
    if how == "seat":
        player.scene.session.change_seat(mover, Seat("Bo", player.scene.match.seats[mover].colour))
    elif how == "setting":
        player.app.change(hands="tap")
        player.scene.enter()
    else:
        player.tap(f"packet:{(mover + 1) % 3}")
        player.tap("show")
    assert not player.scene.notice and "~hand" not in player.table.animator.extras


def test_a_close_up_of_a_card_is_put_away_with_its_hand():
    player, mover = with_a_hand()
    player.post("down", player.find(f"packet:{mover}"), finger=1)
    player.wait(0.6)
    card = next(piece for piece in player.scene.spread.pieces if piece.sink == f"packet:{mover}")
    player.post("down", player.where(card.id), finger=2)
    player.wait(0.8)
    assert player.table.explaining
    player.post("up", player.where(f"packet:{mover}"), finger=1)
    assert not player.scene.sight.hands and not player.table.explaining


def test_undo_by_key_stops_the_cues_of_the_move_taken_back():
    player, _mover = with_a_hand("open")
    player.tap("die:0")
    assert player.table.cue_player.playing
    player.key("u")
    assert not player.scene.match.steps and not player.table.cue_player.playing


def test_a_peek_ends_at_once_while_a_move_is_shown():
    player, mover = with_a_hand()
    player.post("down", player.find(f"packet:{mover}"))
    player.wait(0.6)
    play_for_mover(player.scene, [Action("roll")])
    player.post("up", player.where(f"packet:{mover}"))
    cards = [actor for actor in player.table.animator.actors.values() if actor.piece.id.startswith("tile:")]
    assert [actor for actor in cards if actor.piece.at.frame == f"hand:{mover}" and not actor.leaving] == []


def test_taps_that_hurry_a_bot_do_not_lift_the_cover_that_follows():
    match = short("gem-rush", [Seat(bot="easy"), Seat(colour="blue"), Seat(colour="green")])
    while match.to_move != 0:
        autoplay(match, ["easy"] * 3, 1)
    player = sit_down(match, size=SMALL, hands="cover")
    for _ in range(30):
        player.tap_at((640, 532))
        player.wait(0.2)
        assert not player.scene.sight.hands
    assert player.scene.wants_hand
    player.wait(1)
    assert isinstance(player.app.scene, CoverScene) and player.table.hits.pressed(Vector2(640, 532), None)


def test_a_hint_puts_down_the_selected_piece():
    player, _mover = with_a_hand("open")
    player.tap(next(move.pick for move in player.scene.spread.moves if move.to))
    assert player.table.selected
    player.tap("hint")
    assert not player.table.selected


def test_the_ghost_hand_points_at_nothing_that_an_open_hand_hides():
    player = lesson_after("daffodil-line", 40)
    player.tap("packet:1")
    player.table.camera.pan(Vector2(0, player.table.camera.window.bottom + 20 - player.where("contract:26").y))
    player.wait(4)
    assert "~hand" in player.table.animator.extras
    assert player.table.hits.pressed(player.where("contract:26"), None).piece.id == "contract:26"


@pytest.mark.parametrize("mode", ["tap", "cover"])
def test_the_shelfs_picture_shows_no_hand_hint_or_close_up(mode):
    untouched, (player, mover) = with_a_hand(mode)[0], with_a_hand(mode)
    player.scene.privacy.toggle(mover)
    player.scene.refresh(at_once=True)
    player.tap("hint")
    card = next(piece for piece in player.scene.spread.pieces if piece.sink == f"packet:{mover}")
    assert player.table.explain(player.where(card.id))
    assert player.scene._picture() == untouched.scene._picture()
