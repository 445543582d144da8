"""Every lesson: its notes, its card beside the move, its end, and the way to the next."""

import pytest
from pygame import Rect

from deepseam.boards import board_type
from deepseam.rules.core import Action
from deepseam.rules.registry import GAMES
from deepseam.scenes.menus.lessons import offer_lessons
from deepseam.scenes.play.lesson import LessonScene
from deepseam.storage.deals import shipped_deals, shipped_lesson
from deepseam.table.input.hit_test import box_of
from deepseam.table.model.pieces import BOARD
from tests.support.boards import LONGEST_NOTE, played
from tests.support.player import Player, open_app, play_for_mover
from tests.support.screens import SHAPES, faults

LESSONS = [(game_id, lesson.deal) for game_id in GAMES for lesson in board_type(game_id).manual.lessons]


def start(game_id, name, **settings):
    app = open_app(**settings)
    app.push(LessonScene(app, shipped_lesson(game_id, name)))
    return Player(app, "taps")


def covered(scene, move):
    """The pieces of a move that the card lies on, once the ghost hand has brought them into view."""
    table = scene.table
    table.come_to_rest()
    scene.show(move)
    table.come_to_rest()
    actors = table.animator.actors
    card = [box_of(actors[name]).inflate(-4, -4) for name in ("lesson", "play-on") if name in actors]
    return [name for name in filter(None, (move.pick, move.to)) if seen(table, actors[name]).collidelist(card) >= 0]


def seen(table, actor):
    """The middle half of a piece, where a finger goes for it."""
    box = Rect(box_of(actor))
    return box.scale_by(0.5) if actor.piece.at.frame == BOARD else box


@pytest.mark.parametrize("game_id", GAMES)
def test_each_deal_has_its_lesson_with_short_notes_from_start_to_end(game_id):
    deals = {deal.name: deal for deal in shipped_deals("lesson", game_id)}
    lessons = board_type(game_id).manual.lessons
    assert {lesson.deal for lesson in lessons} == set(deals) and shipped_lesson(game_id).name == lessons[0].deal
    for lesson in lessons:
        assert (min(lesson.notes), max(lesson.notes)) == (0, len(deals[lesson.deal].script))
        assert max(map(len, lesson.notes.values())) <= LONGEST_NOTE


@pytest.mark.parametrize("shape", ["upright", "flat", "portrait", "phone"])
@pytest.mark.parametrize(("game_id", "name"), LESSONS)
def test_the_card_never_covers_the_move_and_the_end_offers_none(game_id, name, shape):
    player = start(game_id, name, language="de", hands="open", **SHAPES[shape])
    scene, deal = player.scene, shipped_lesson(game_id, name)
    for _gesture in range(150):
        if not scene.rest:
            break
        if scene.persons_turn:
            move = scene.offered()[0]
            assert scene.note and covered(scene, move) == [], scene.rest[0]
            scene.made(move)
        else:
            play_for_mover(scene, scene.rest[:1])
    assert played(player) == deal.opening + deal.script and not scene.match.over
    assert scene.finished and scene.offered() == []
    assert shape != "phone" or faults(scene) == []


def test_the_end_waits_and_leads_to_the_next_lesson_which_is_also_on_the_list():
    app = open_app()
    app.routes.set_up("gem-rush")
    offer_lessons(app, "gem-rush")
    Player(app).tap("choice:lesson-gem-rush-crisis")
    player = Player(app)
    while player.scene.rest:
        player.make(player.scene.offered()[0])
    steps = played(player)
    player.tap_at(player.where("deck"))
    player.wait(2)
    assert played(player) == steps and player.scene.finished
    player.tap("next-lesson")
    assert app.scene.lesson.deal == "lesson-gem-rush-skills"
    app.close()


def test_a_move_of_several_actions_is_played_as_far_as_the_script_goes():
    player = start("gold-mine", "lesson-gold-mine")
    scene = player.scene
    scene.submit(scene.script[:1])
    scene.submit([*scene.script[1:3], Action.parse("challenge bat 1")])
    assert played(player) == ["roll", "walk -2 -2 0", "take"] and scene.rest == scene.script[3:]


@pytest.mark.parametrize("game_id", GAMES)
def test_the_first_lesson_ends_by_mentioning_hover(game_id):
    player = start(game_id, "")
    for action in player.scene.script:
        player.scene.match.play(action)
    player.scene.enter()
    assert "Hover" in player.table.animator.goal["lesson"].look.words


def test_a_note_that_a_run_would_skip_is_said_before_it():
    player = start("gem-rush", "lesson-gem-rush-crisis")
    scene, said = player.scene, set()
    while scene.rest:
        said.add(scene.note)
        scene.made(scene.offered()[0])
    assert said | {scene.note} == set(scene.lesson.notes.values())


def test_a_lesson_promises_no_save_and_its_end_leads_to_a_game_of_ones_own():
    app = open_app()
    app.routes.lesson("gold-mine")
    player = Player(app)
    player.tap("menu")
    assert player.table.animator.goal["leave"].look.words == "Leave the lesson"
    player.tap("resume")
    while app.scene.rest:
        play_for_mover(app.scene, app.scene.rest[:1])
    player.tap("new-game")
    assert app.scene.game_id == "gold-mine" and "start" in player.table.hits.controls
    player.tap("back")
    assert "box:gold-mine" in player.table.hits.controls
    app.close()
