"""The time limit as visitors meet it."""

import pytest
from msgspec.structs import replace

from deepseam.kiosk.saves import visitors_saves
from deepseam.kiosk.time_limit import CLOCK, LAST_ROUND
from deepseam.match import load, new_match
from deepseam.rules.registry import GAMES
from deepseam.scenes.menus.challenge import billing_of
from deepseam.scenes.menus.race import chart_of
from deepseam.storage.kiosk_settings import LENGTHS
from deepseam.storage.leaderboard import challenge_of
from deepseam.table.layout.screen import BOTTOM, LEFT, TOP
from tests.kiosk.support import DAY, finish, open_kiosk, pass_time, showing, start_game, touch, until_a_person_decides
from tests.support.screens import faults, lettering


def timed(game=GAMES[0], **host):
    player = open_kiosk(games=[game], time_limit_minutes=3, idle_seconds=3600, **host)
    player.app.routes.play(new_match(game, seed=2, options={"short": True}, seats="Ann,Bo"))
    pass_time(player, 0.5)
    return player, player.app.visit


def skip(player, seconds):
    player.app.step(seconds, draw=False)
    pass_time(player, 0.5)


def slip(player):
    piece = player.table.animator.goal.get(CLOCK)
    return piece.look.words if piece else ""


@pytest.mark.parametrize("game", GAMES)
def test_it_warns_and_even_people_who_never_move_reach_the_results(game):
    player, visit = timed(game, hands="cover" if game == GAMES[1] else "open")
    skip(player, 115)
    assert not slip(player)
    skip(player, 5)
    skip(player, 60)
    skip(player, LAST_ROUND - 5)
    assert not visit.match.steps
    for _ in range(120):
        if "Results" not in showing(player):
            visit.session.autosaver.flush()
            pass_time(player, 0.5)
    assert visit.match.stopped and "Results" in showing(player)
    winners = visit.match.result.winners
    assert [runner.figures[-1] for runner in chart_of(visit.match).runners] == [
        (seat in winners) / len(winners) for seat in range(2)
    ]
    assert any("Time ran out" in text.words for _actor, text in lettering(player.app.scene))
    assert faults(player.app.scene) == [] and player.app.reports.of(DAY).total.timed_out == 1
    visit.session.autosaver.flush()
    assert load(visitors_saves()[0]).result == visit.match.result


@pytest.mark.parametrize("shape", [{}, {"table_mode": True}, {"size": (720, 1280)}])
def test_the_slip_counts_down_and_covers_nothing(shape):
    player, visit = timed(**shape)
    skip(player, 121)
    assert slip(player) == "Time is nearly up: 1 minute left."
    skip(player, 31)
    assert slip(player) == "Time is nearly up: 30 seconds left."
    skip(player, 30)
    assert slip(player) == "Last round: 2 minutes to finish it." and faults(visit) == []


def test_a_slip_faces_each_side_that_has_people():
    player = open_kiosk(games=[GAMES[0]], time_limit_minutes=3, idle_seconds=3600, table_mode=True)
    visit = start_game(player, GAMES[0], "chair:2", "chair:3")
    for seconds in 0, 121, 61:
        skip(player, seconds)
    slips = [actor.home.angle % 360 for name, actor in player.table.animator.actors.items() if name.startswith(CLOCK)]
    assert sorted(slips) == sorted([BOTTOM, LEFT, TOP]) and [each for each in faults(visit) if CLOCK in each] == []


def test_a_lesson_is_not_timed():
    player, _visit = timed()
    player.app.routes.lesson(GAMES[0])
    for _ in range(4):
        skip(player, 150)
    assert not slip(player) and not player.app.visit.match.over


@pytest.mark.parametrize(("game", "counts"), [("gem-rush", True), ("gold-mine", False)])
def test_time_ends_the_challenge_and_then_only_points_count(game, counts):
    player, _visit = timed(game)
    player.app.routes.take_on(player.app.challenge())
    visit = player.app.visit
    for seconds in 0, 121, 61:
        skip(player, seconds)
    assert slip(player).startswith("Last round")
    finish(player)
    assert visit.match.stopped and ("enter" in player.table.hits.controls) == counts
    assert faults(player.app.scene) == []


def test_a_challenge_that_a_bot_had_to_finish_does_not_count():
    player, _visit = timed("gem-rush")
    player.app.routes.take_on(player.app.challenge())
    until_a_person_decides(player)
    for seconds in 0, 121, 61, LAST_ROUND:
        skip(player, seconds)
    finish(player)
    assert showing(player) == "ChallengeResults" and "enter" not in player.table.hits.controls
    assert "A bot finished" in player.table.animator.goal["missed"].look.words


def test_leading_when_time_is_up_is_no_win_in_few_turns():
    challenge = challenge_of(DAY, ["gold-mine"])
    match = challenge.start()
    match.stopped = True
    assert 0 in match.result.winners and challenge.entry(match) is None


def test_visitors_are_promised_no_more_minutes_than_the_limit():
    player = open_kiosk(games=["gem-rush"], time_limit_minutes=20)
    touch(player)
    assert player.table.animator.goal["facts:gem-rush"].look.minutes == "3–20"
    player.tap("box:gem-rush")
    tickets = [player.table.animator.goal[f"length:{length}"].look.words for length in LENGTHS]
    assert tickets == ["3 min", "15 min", "20 min limit"]
    player.app.host = replace(player.app.host, time_limit_minutes=5)
    assert billing_of(player.app.challenge()) == "Gem Rush, 5 min"
