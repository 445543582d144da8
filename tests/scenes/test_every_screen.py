"""Every screen is legible, can be pressed, and is translated without overflowing."""

import gettext
import importlib.util
import io
import re
from pathlib import Path

import pytest
from babel.messages.mofile import write_mo

from deepseam.language import LOCALES, STRETCHED, set_language
from deepseam.match import new_match
from deepseam.rules.registry import GAMES, game_type
from deepseam.scenes.menus.menu import Question
from deepseam.scenes.menus.picker import Picker
from deepseam.scenes.menus.results import Results
from deepseam.scenes.play.cover import CoverScene
from deepseam.scenes.play.lesson import LessonScene
from deepseam.scenes.play.scene import PlayScene
from deepseam.session import Session
from deepseam.storage.deals import shipped_lesson
from deepseam.table.theme import comfort
from tests.scenes.test_boards_fit import MOST, positions
from tests.scenes.test_whole_games import on_table
from tests.support.family import family_screens, settle
from tests.support.player import Player, open_app
from tests.support.screens import faint_text, faults, faults_on_every_leaf, lettering, small_targets, untranslated

SMALL = (1280, 640)
SHORT_NAMES = [f"P{number}" for number in range(12)]
"""Too short to be taken for words that lack a translation."""


def problems(scene):
    found = faults(scene) + faint_text(scene) + small_targets(scene) + untranslated(scene)
    for code, size in (("de", 1.3), (STRETCHED, 1)):
        set_language(code)
        comfort.text_size = size
        scene.enter()
        found += [f"{code}: {fault}" for fault in faults(scene)]
    scene.app.apply(scene.app.settings)
    scene.enter()
    return found


def test_the_lobby_and_its_menus():
    app = open_app(SMALL)
    app.routes.lobby()
    player = Player(app)
    route = "settings back saves back box:gold-mine name:0 cancel start menu leave saves"
    for name in route.split():
        player.tap(name)
        assert problems(app.scene) == [], name
    app.close()


def words_on(scene):
    return {text.words for _actor, text in lettering(scene)}


def test_the_familys_screens():
    app, english = open_app(SMALL), {}
    app.routes.trophies()
    assert problems(app.scene) == []
    for name in family_screens(app, settle(SHORT_NAMES)):
        if isinstance(app.scene, Question | Picker):  # Worded when opened, so German is checked below.
            assert faults(app.scene) + faint_text(app.scene) + small_targets(app.scene) == [], name
            english[name] = words_on(app.scene)
        else:
            assert problems(app.scene) == [], name
    app.change(language="de")
    for name in family_screens(app, settle(SHORT_NAMES)):
        if name in english:
            assert not english[name] & words_on(app.scene), name
    app.close()


@pytest.mark.parametrize("game_id", GAMES)
def test_a_games_set_up_and_rules(game_id):
    app = open_app(SMALL)
    app.routes.set_up(game_id)
    player = Player(app)
    while len(app.scene.seats) < game_type(game_id).player_counts[-1]:
        player.tap("add")
    assert problems(app.scene) == []
    player.tap("rules")
    for _leaf in app.scene.leaves[1:]:
        assert faults(app.scene) + untranslated(app.scene) == []
        set_language("en")
        app.scene.enter()
        player.tap("next")
    set_language(STRETCHED)
    app.routes.rules(new_match(game_id).game)
    assert faults_on_every_leaf(app.scene) == []


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_and_what_lies_over_it(game_id):
    app, matches = open_app(SMALL, hands="open"), positions(game_id, *on_table(game_id).GAMES[MOST])
    for match in matches:
        app.go(PlayScene(app, Session(match, app.thinker)))
        assert problems(app.scene) == [], len(match.steps)
    game = app.scene
    for scene in (Results(app, game.match), CoverScene(app, game.match.seats, 0, 0, print)):
        app.push(scene)
        assert problems(scene) == []
    app.routes.pause(game.session)
    assert problems(app.scene) == []
    app.routes.replay(game.match)
    assert problems(app.scene) == []
    app.routes.lesson(game_id)
    assert problems(app.scene) == []
    app.close()


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("table_mode", [False, True])
def test_every_note_of_a_lesson_fits_in_german(game_id, table_mode):
    app = open_app(SMALL, language="de", table_mode=table_mode)
    scene = LessonScene(app, shipped_lesson(game_id))
    app.push(scene)
    for count, action in enumerate([*scene.script, None]):
        if count in scene.board.manual.lessons[0].notes:
            scene.enter()
            assert faults(scene) == [], count
        if action:
            scene.match.play(action)


@pytest.fixture(scope="module")
def german():
    spec = importlib.util.spec_from_file_location("translate", Path(__file__).parents[2] / "build" / "translate.py")
    tool = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(tool)
    catalogue = tool.updated("de")
    assert tool.untranslated(catalogue) == [], "run: python build/translate.py"
    return catalogue


def test_german_keeps_every_placeholder(german):
    def fields(text):
        return set(re.findall(r"\{[^}]*\}", text))

    for message in filter(lambda message: message.id, german):
        if message.pluralizable:
            assert fields(message.string[0]) <= fields(message.id[1]) | fields(message.id[0]), message.id
            assert fields(message.string[1]) == fields(message.id[1]), message.id
        else:
            assert fields(message.string) == fields(message.id), message.id


def test_the_compiled_german_is_up_to_date_and_marked_model_made(german):
    compiled = io.BytesIO()
    write_mo(compiled, german)
    compiled.seek(0)
    fresh, shipped = gettext.GNUTranslations(compiled), gettext.translation("deepseam", LOCALES, ["de"])
    assert fresh._catalog | {"": ""} == shipped._catalog | {"": ""}
    assert "model-made" in german.header_comment
