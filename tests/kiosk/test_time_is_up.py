"""The time limit as visitors meet it."""

import pytest

from deepseam.kiosk.saves import visitors_saves
from deepseam.kiosk.time_limit import CLOCK, LAST_ROUND
from deepseam.match import load, new_match
from deepseam.rules.registry import GAMES
from tests.kiosk.support import DAY, open_kiosk, pass_time, showing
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


def test_the_challenge_and_a_lesson_are_not_timed():
    player, _visit = timed()
    routes = player.app.routes
    for start in (lambda: routes.take_on(player.app.challenge()), lambda: routes.lesson(GAMES[0])):
        start()
        for _ in range(4):
            skip(player, 150)
        assert not slip(player) and not player.app.visit.match.over
