"""Every leaf of the results, on every screen, with the most players and the longest names."""

import pytest
from msgspec.structs import replace

from deepseam.language import set_language
from deepseam.scenes.menus.results import Results
from deepseam.table.layout.screen import LEFT, TOP
from tests.scenes.test_endings import finished, forgotten
from tests.support.player import Player, open_app
from tests.support.screens import SHAPES, faint_text, faults_on_every_leaf, lettering, untranslated

LONG = "Maximiliane von Hohenzollern-Sigmaringe"


def results_of(match, shape="laptop", side=0):
    match = match.branch(len(match.steps))
    match.seats = [
        replace(seat, name=f"{LONG}{index}", bot="hard" if index == 1 else None)
        for index, seat in enumerate(match.seats)
    ]
    app = open_app(**SHAPES[shape])
    app.facing = side
    app.push(Results(app, match))
    return app.scene


def on_every_tab(scene, check):
    """What a check finds on each tab, and with a line of the scores opened."""
    found = []
    for tab in [name for name in scene.table.hits.controls if name.startswith("tab:")]:
        scene.table.hits.controls[tab].tap()
        found += check(scene)
        if lines := [name for name in scene.table.hits.controls if name.startswith("line:")]:
            scene.table.hits.controls[lines[len(lines) // 3]].tap()
            found += check(scene)
    return found


@pytest.mark.parametrize(
    ("case", "shape", "side", "language"),
    [
        ("gemstones", "phone", 0, "de"),
        ("gemstones", "laptop", 0, "de"),
        ("gemstones", "flat", TOP, "en"),
        ("gold", "4:3", 0, "de"),
        ("alliances", "phone", 0, "en"),
        ("mines", "flat", LEFT, "de"),
        ("crisis", "phone", 0, "de"),
        ("lost solo", "laptop", 0, "en"),
        ("railway", "portrait", 0, "de"),
    ],
)
def test_nothing_is_cut_off_or_too_small(case, shape, side, language):
    scene = results_of(finished(case), shape, side)
    set_language(language)
    scene.enter()
    assert on_every_tab(scene, faults_on_every_leaf) == []


def test_all_is_legible_and_translated():
    scene = results_of(finished("gold duo"))
    assert on_every_tab(scene, faint_text) == []
    assert [words for words in on_every_tab(scene, untranslated) if LONG not in words] == []


def test_a_game_whose_history_is_lost_has_results():
    assert on_every_tab(results_of(forgotten(finished("gold duo"))), faults_on_every_leaf) == []


def test_a_tap_opens_a_score_line_and_another_shuts_it():
    scene = results_of(finished("gemstones"))
    player = Player(scene.app)
    player.tap("tab:scores")
    for is_open in (True, False):
        player.tap("line:1")
        assert ("Gems sold" in {text.words for _actor, text in lettering(scene)}) == is_open


def test_the_chart_names_its_axes_and_its_lines():
    scene = results_of(finished("gold duo"))
    Player(scene.app).tap("tab:race")
    words = {text.words for actor, text in lettering(scene) if actor.piece.id == "race"}
    assert {"The race, turn by turn", "Nuggets", "Turns played", f"{LONG}0", f"{LONG}1"} <= words
