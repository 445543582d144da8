"""The review on the screen: from the results to a turning point, and on into another try."""

from functools import cache

import pytest

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.bots.review import Findings, Reviewer
from deepseam.bots.worker import Thinker
from deepseam.language import set_language
from deepseam.match import Match
from deepseam.scenes.menus.results import Results
from deepseam.scenes.menus.review import ReviewScene
from deepseam.scenes.play.scene import PlayScene
from tests.match.test_worker import wait
from tests.support.player import Player, open_app, sit_down
from tests.support.screens import SHAPES, faint_text, faults, lettering, small_targets, untranslated


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr("deepseam.bots.gemstones.features.GemstonesFeatures.review_work", 1500)


@cache
def finished(players=2):
    seats = ["Ann", "Bo", "Cy", "Dee", "Eve", "Flo", "Gus"][:players]
    match = deepseam.new_match("gemstones", seed=1, options={"short": True}, seats=seats)
    return autoplay(match, ["random", *["normal"] * (players - 1)])


def at_results(match, shape="laptop"):
    app = open_app(**SHAPES[shape])
    app.push(Results(app, match))
    player = Player(app, "taps")
    player.tap("tab:race")
    return player


def reviewed(match, shape="laptop"):
    player = at_results(match, shape)
    player.tap("review")
    while player.app.scene.working:
        player.wait(0.1)
    return player


def words_on(scene):
    return " ".join(text.words for _actor, text in lettering(scene))


def test_a_turning_point_shows_the_better_move_and_can_be_tried_again():
    player = reviewed(match := finished())
    points = player.app.scene.review.turning_points[0]
    number, point = next((number, each) for number, each in enumerate(points, 1) if each.better)
    player.click(player.where(f"point:{number}"))
    player.wait(0.3)
    scene = player.app.scene
    assert "~hand" in scene.table.animator.extras
    assert scene.count == point.step and "A better move: " in words_on(scene)
    player.tap("leave")
    player.tap(f"point:{number}")
    player.tap("play-on")
    assert isinstance(player.app.scene, PlayScene) and player.app.scene.match.steps == match.steps[: point.step]
    assert player.app.scene.persons_turn and match.over


def test_a_stroke_of_luck_is_played_out_and_blames_nobody():
    player = reviewed(finished())
    player.tap("seat:1")
    points = player.app.scene.review.turning_points[1]
    number, point = next((number, each) for number, each in enumerate(points, 1) if not each.better)
    player.tap(f"point:{number}")
    player.wait(2)
    assert player.app.scene.count == point.step + 1
    assert "luck for Bo" in words_on(player.app.scene) and "better" not in words_on(player.app.scene)


def test_it_can_be_stopped_and_taken_up_again(monkeypatch):
    monkeypatch.setattr("deepseam.bots.worker.REVIEW_SLICE", -1)
    player = at_results(finished(7))
    player.click(player.where("review"))
    player.wait(0.7)
    player.click(player.where("progress"))
    scene = player.app.scene
    found = scene.findings
    player.wait(1)
    assert found.steps and scene.findings is found and not scene.finished and not scene.busy
    player.click(player.where("progress"))
    player.wait(0.7)
    assert scene.findings.steps > found.steps
    player.click(player.where("back"))
    assert isinstance(player.app.scene, Results) and player.app.thinker.answer() is None


def test_the_worker_finds_what_this_process_does(monkeypatch):
    monkeypatch.undo()
    match, thinker = finished(), Thinker()
    try:
        thinker.ask_review(match, Findings())
        found = wait(thinker)
    finally:
        thinker.close()
    reviewer, findings = Reviewer(match), Findings()
    while findings.steps < found.steps:
        findings = reviewer.go_on(findings, lambda: True)
    assert found.steps and found == findings


def test_lost_moves_are_owned_up_to():
    whole = finished()
    player = at_results(Match(whole.game, whole.seed, whole.seats, whole.state))
    assert "nothing to review" in words_on(player.app.scene) and "review" not in player.table.hits.controls
    part = Match(whole.game, whole.seed, whole.seats, whole.state_after(4))
    for step in whole.steps[4:]:
        part.play(step.action)
    scene = reviewed(part).app.scene
    assert isinstance(scene, ReviewScene) and scene.finished and "starts after them" in words_on(scene)


@pytest.mark.parametrize(("shape", "language"), [("phone", "de"), ("laptop", "de"), ("portrait", "en"), ("flat", "en")])
def test_it_fits_with_seven_players(shape, language):
    scene = reviewed(finished(7), shape).app.scene
    set_language(language)
    scene.enter()
    assert faults(scene) == small_targets(scene) == []
    if shape == "laptop":
        assert faint_text(scene) == [] and set(untranslated(scene)) <= {seat.name for seat in scene.match.seats}


def test_a_hint_names_the_next_best_move():
    player = sit_down(
        deepseam.new_match("gold-mine", seed=1, options={"short": True}, seats="Ann,Bo"), size=(1280, 640)
    )
    player.tap("hint")
    assert any(words in player.scene.notice.words for words in ("About as good: ", "Next best, "))
