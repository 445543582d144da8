"""Everyone sees what happened: the news, the recap, the log, and looking back."""

from functools import cache

import pytest
from pygame import Vector2

import deepseam
from deepseam.boards.gold_mine.board import GoldMineBoard
from deepseam.bots.autoplay import autoplay
from deepseam.rules.registry import GAMES
from deepseam.scenes.play.cover import CoverScene
from deepseam.scenes.play.interlude import BEAT, LINGERING
from deepseam.scenes.play.news import SECONDS
from deepseam.table.art import inline
from tests.session.support import HIDING, sensible, short_match
from tests.support.player import play_for_mover, sit_down
from tests.support.screens import SHAPES, faults, small_targets

SIZE = 1280, 720


@cache
def whole():
    match = deepseam.new_match("gold-mine", seats="Ann,Bo", seed=1, options={"five_tiles": True})
    return autoplay(match, ["normal"] * 2, 300)


def first(kind):
    """The index of the first step with such an event."""
    return next(at for at, step in enumerate(whole().steps) if any(event.kind == kind for event in step.events))


def slips(player, prefix="news:"):
    looks = [piece.look for name, piece in player.table.animator.goal.items() if name.startswith(prefix)]
    return [" ".join(run.sprite or run.words.strip() for row in look.setting.rows for run in row) for look in looks]


def challenged():
    """The game when a seat that has been challenged is next to decide, and that seat."""
    at = first("challenged")
    rival = whole().steps[at].events[0].rival
    return whole().branch(next(later for later in range(at, 300) if whole().steps[later].seat == rival)), rival


def is_recapped(told):
    return bool({"challenged you", "set bats on you"} & set(told))


@pytest.mark.parametrize("shape", SHAPES)
def test_news_stands_clear_of_everything_and_fades(shape):
    player = sit_down(whole().branch(first("took")), **SHAPES[shape])
    play_for_mover(player.scene, [whole().steps[first("took")].action])
    assert "took gold_mine/nugget-0" in slips(player) and faults(player.scene) == []
    player.scene.update(SECONDS)
    assert "took gold_mine/nugget-0" not in slips(player)


def test_the_recap_is_on_the_table_and_the_cover_after_reopening_and_goes_once_the_seat_has_acted(tmp_path):
    match, rival = challenged()
    match.save(tmp_path / "game.json")
    player = sit_down(deepseam.load(tmp_path / "game.json"), size=SIZE, hands="cover")
    assert is_recapped(slips(player))
    player.tap(f"packet:{rival}")
    assert isinstance(player.app.scene, CoverScene) and is_recapped(slips(player, "recap:"))
    assert faults(player.app.scene) == []
    player.tap("back")
    play_for_mover(player.scene, [whole().steps[len(match.steps)].action])
    assert not is_recapped(slips(player))


def test_undo_takes_back_the_news_and_the_recap():
    at = first("challenged")
    player = sit_down(whole().branch(at), size=SIZE)
    scene, rival = player.scene, whole().steps[at].events[0].rival
    before = scene.chronicle.recap(rival)
    play_for_mover(scene, [whole().steps[at].action])
    assert scene.chronicle.recap(rival) != before
    told = set(slips(player))
    player.tap("undo")
    assert scene.chronicle.recap(rival) == before and told - set(slips(player))


def test_a_name_cannot_smuggle_in_an_icon():
    name = inline.icon("gold_mine/bat", "x")
    match = deepseam.new_match("gold-mine", seats=[name, name + "2"], seed=1)
    scene = sit_down(autoplay(match, ["normal"] * 2, 60), size=SIZE).scene
    lines = [report.line for step in scene.chronicle.reports(None) for report in step]
    sprites = {run.sprite for line in lines for row in inline.set_line(line, 500, 24).rows for run in row}
    assert sprites == {"", "gold_mine/nugget-0"}


def test_the_log_goes_by_turns_and_scrolls_by_wheel_drag_and_tap():
    player = sit_down(whole().branch(120), "finger")
    player.tap("log")

    def rows():
        return [piece.look.row for name, piece in player.table.animator.goal.items() if name.startswith("row:")]

    newest, middle = rows(), player.where("reader")
    assert {row.kind for row in newest} == {"round", "turn", "line"}
    assert faults(player.scene) + small_targets(player.scene) == []
    player.wheel(middle, 1)
    assert rows()[3:6] == newest[:3]
    for phase, down in (("down", 0), ("move", -200), ("up", -200)):
        player.post(phase, middle + Vector2(0, down))
    assert rows() == newest
    while "reader:back" in player.table.hits.controls:
        player.tap("reader:back")
    assert rows()[0].words == "Round 1"


@pytest.mark.parametrize("game_id", HIDING)
@pytest.mark.parametrize("mode", ["cover", "tap"])
def test_the_hand_goes_down_and_all_are_called_back_before_the_outcome_plays(game_id, mode):
    player = sit_down(short_match(game_id, "Ann,Bo"), size=SIZE, hands=mode)
    scene, match = player.scene, player.scene.match
    while scene.interlude is None:
        scene.put_hands_away()
        scene.privacy.toggle(match.to_move)
        scene.refresh()
        scene.app.sounds.next_frame()
        before = match.view(None)
        play_for_mover(scene, [sensible(match)])
    played = len(match.steps)
    player.table.come_to_rest()
    if scene.privacy.lingering is not None:
        scene.update(LINGERING)
    assert not scene.sight.hands and scene.sight.view == before and scene.app.sounds.recent[-1] == "look-back"
    assert "look back" in player.table.animator.goal["prompt"].look.words and not scene.offered()
    scene.update(BEAT / 2)
    assert scene.sight.view == before
    scene.update(BEAT / 2 + 0.01)
    assert scene.sight.view == match.view(None) != before and len(match.steps) == played


@pytest.mark.parametrize("shape", ["upright", "flat", "phone"])
def test_a_reveal_waits_until_both_people_are_ready(shape, monkeypatch):
    monkeypatch.setattr(GoldMineBoard, "awaited", lambda *_: (0, 1))
    player = sit_down(whole().branch(first("took")), **SHAPES[shape])
    scene, before = player.scene, player.scene.match.view(None)
    play_for_mover(scene, [whole().steps[first("took")].action])
    assert faults(scene) + small_targets(scene) == []
    player.tap("ready:1")
    player.wait(2)
    assert scene.sight.view == before
    player.tap("ready:0")
    assert not scene.holding and scene.sight.view.holdings != before.holdings


def test_a_hand_on_show_has_a_button_that_puts_it_away():
    match, seat = challenged()
    player = sit_down(match, size=SIZE, hands="tap")
    assert "put-away" not in player.table.animator.goal
    player.tap(f"packet:{seat}")
    player.tap("put-away")
    assert not player.scene.sight.hands


@pytest.mark.parametrize("game_id", GAMES)
def test_every_seat_has_a_figure_to_celebrate_with(game_id):
    match = autoplay(deepseam.new_match(game_id, 2, 1, {"short": True}), ["easy"] * 2)
    scene = sit_down(match, size=SIZE).scene
    assert {scene.board.figure_of(match.view(None), seat) for seat in (0, 1)} <= set(scene.table.animator.goal)


def test_undo_while_people_are_awaited_drops_the_outcome(monkeypatch):
    monkeypatch.setattr(GoldMineBoard, "awaited", lambda *_: (0, 1))
    player = sit_down(whole().branch(first("took")), size=SIZE)
    before = player.scene.spread.pieces
    log = player.scene._log()
    play_for_mover(player.scene, [whole().steps[first("took")].action])
    assert player.scene._log() == log
    player.tap("undo")
    assert not player.scene.holding and player.scene.spread.pieces == before
