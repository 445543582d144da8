"""Every leaf of the results, on every screen, with the most players and the longest names."""

import pytest
from msgspec.structs import replace

from deepseam.boards import ending_of
from deepseam.boards.awards import hand_out
from deepseam.language import set_language
from deepseam.scenes.menus import podium
from deepseam.scenes.menus.evening import News
from deepseam.scenes.menus.results import Results
from deepseam.storage.records import Standing
from deepseam.table.layout.screen import LEAST_UNIT, LEFT, TOP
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
    assert {"Chance of winning", "50%", "Turns played", f"{LONG}0", f"{LONG}1"} <= words


@pytest.mark.parametrize("shape", ["laptop", "phone"])
def test_the_evenings_tally_and_every_new_honour_are_shown(shape, monkeypatch):
    match, lines = finished("gemstones"), ("Trophy: Bat tamer", "New best: 141 pie points")
    news = News(tuple(Standing(seat, 2) for seat in match.seats), 14, dict.fromkeys(range(7), lines))
    monkeypatch.setattr("deepseam.scenes.menus.results.news_of", lambda _app, _match: news)
    scene = results_of(match, shape)
    assert lines[0] in {text.words for _actor, text in lettering(scene)}
    assert on_every_tab(scene, faults_on_every_leaf) == []
    shown = set()
    for leaf in range(21):
        scene.turn_to(leaf)
        shown |= {text.words for _actor, text in lettering(scene)}
        if "next" not in scene.table.hits.controls:
            break
    assert scene.tab == "tonight" and {*lines, "Tonight · 14 games", "Gus", "2 wins"} <= shown


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_award_fits_the_smallest_cards(language):
    open_app(**SHAPES["laptop"])
    set_language(language)
    cut = set()
    for ending in map(ending_of, map(finished, ("gold", "gemstones", "mines", "rush", "railway"))):
        placing = podium.placings(ending, {})[0]
        for feat in (*ending.feats(), *ending.lasting_feats()):
            (award,) = hand_out([feat._replace(figures=(12, 12, 0))], 1)
            shown = placing._replace(title=award.title, deed=award.deed)
            for card in (
                podium.AwardCard(podium.NARROWEST_CARD, podium.NARROW_CARD_HEIGHT, shown, upright=True),
                podium.AwardCard(podium.NARROWEST_STRIP, podium.STRIP_HEIGHT, shown, upright=False),
            ):
                cut |= {(text.words, card.upright) for text in card.painted(LEAST_UNIT).lettering if text.cut}
    assert not cut, "; ".join(map(str, cut))
