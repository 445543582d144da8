"""Who may play and take back what, and what each controller is told."""

import pytest

from deepseam import Action, IllegalAction
from deepseam.bots import Bot
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES
from deepseam.session import Session
from tests.match.support import GAME, python
from tests.session.support import Listener, play_one, play_until, sensible, short_match


def unchanged_by(session, submit):
    before = session.match.to_save(), session.step
    return not submit() and (session.match.to_save(), session.step) == before


def test_a_session_loads_no_pygame():
    script = "import sys, deepseam, deepseam.session as s; s.Session(deepseam.new_match(sys.argv[1]))"
    assert python("-c", f"{script}; print({{'pygame', 'pymunk'}} & set(sys.modules))", GAME).strip() == "set()"


def test_a_repeated_or_stale_submission_changes_nothing_even_after_undo():
    session = Session(short_match(GAME, "Ann,Bo", forgiving_undo=True))
    screen, step, run = session.screen, session.step, [sensible(session.match)]
    assert session.submit(screen, run, step)
    assert unchanged_by(session, lambda: session.submit(screen, run, step))
    assert unchanged_by(session, lambda: session.submit(screen, [sensible(session.match)], step))
    assert unchanged_by(session, lambda: session.submit(screen, [sensible(session.match)], session.step + 1))
    session.undo(screen)
    assert not session.match.steps
    assert unchanged_by(session, lambda: session.submit(screen, run, step))
    assert session.submit(screen, run, session.step)


def test_only_the_controller_of_the_deciding_seat_is_heard():
    session, phone = Session(short_match(GAME, "Ann,Bo,bot:easy")), Listener()
    session.hand_over(1, phone)
    controllers = [session.screen, phone, session.bots, Listener()]
    for seat in range(3):
        play_until(session, lambda seat=seat: session.match.to_move == seat)
        run = [sensible(session.match)]
        for other in controllers[:seat] + controllers[seat + 1 :]:
            assert unchanged_by(session, lambda other=other, run=run: session.submit(other, run, session.step))
        assert session.submit(controllers[seat], run, session.step)


def test_a_run_stops_where_another_controller_is_to_decide():
    session, phone = Session(short_match(GAME, "Ann,Bo")), Listener()
    mover, ahead = session.match.to_move, Session(session.match.branch(0))
    session.hand_over(mover, phone)
    play_until(ahead, lambda: ahead.match.to_move != mover)
    play_one(ahead)
    assert session.submit(phone, [step.action for step in ahead.match.steps], session.step)
    assert session.match.steps == ahead.match.steps[:-1]


def test_an_illegal_action_is_refused_and_what_came_before_it_is_told():
    session = Session(short_match(GAME, "Ann,Bo"))
    session.screen = screen = Listener()
    with pytest.raises(IllegalAction):
        session.submit(screen, [Action("juggle")], session.step)
    assert not screen.updates and session.step == 0
    with pytest.raises(IllegalAction):
        session.submit(screen, [sensible(session.match), Action("juggle")], session.step)
    assert len(session.match.steps) == len(screen.updates) == 1


@pytest.mark.parametrize("game_id", GAMES)
def test_a_seat_controlled_from_elsewhere_plays_a_whole_game_on_its_own_view(game_id):
    match = short_match(game_id, "Ann,Bo,bot:normal")
    session, phone, bot, rng = Session(match), Listener(), Bot(match.game), Rng(1)
    session.screen = screen = Listener()
    session.hand_over(1, phone)
    while not match.over:
        told = phone.updates[-1]
        assert bool(told.actions) == (match.to_move == 1)
        if told.actions:
            assert session.submit(phone, [bot.choose("normal", told.view, told.actions, rng)], told.step)
        else:
            play_one(session)
        for controller, seat in ((phone, 1), (screen, None)):
            told = controller.updates[-1]
            assert (told.seat, told.view, told.events) == (seat, match.view(seat), match.steps[-1].seen_by(seat))
            assert not any(event.private for event in told.events)
        assert not match.game.hides_hands or 1 not in session.screen_view("open").hands
        assert len(match.steps) < 5000
    assert any(step.seat == 1 for step in match.steps)
    assert not session.submit(phone, [match.steps[-1].action], session.step)


def test_a_seat_that_is_handed_back_is_the_screens_again():
    session, phone = Session(short_match(GAME, "Ann,Bo")), Listener()
    mover = session.match.to_move
    session.hand_over(mover, phone)
    session.hand_over(mover, None)
    assert not session.submit(phone, [sensible(session.match)], session.step)
    assert session.submit(session.screen, [sensible(session.match)], session.step)
    assert len(phone.updates) == 1


def test_undo_takes_back_one_submission_at_a_time_however_long():
    session = Session(short_match(GAME, "Ann,Bo", forgiving_undo=True))
    match, screen, ahead = session.match, session.screen, Session(session.match.branch(0))
    play_until(ahead, lambda: len(ahead.match.steps) == 6)
    actions = [step.action for step in ahead.match.steps]
    for run in (actions[:2], actions[2:3], actions[3:]):
        assert session.submit(screen, run, session.step)
    for left in (3, 2, 0):
        session.undo(screen)
        assert match.state == ahead.match.state_after(left) and len(match.steps) == left
    assert not session.can_undo(screen)


def test_undo_takes_the_bots_replies_along_but_never_another_persons_move():
    session, phone = Session(short_match(GAME, "Ann,bot:easy,Cy", forgiving_undo=True)), Listener()
    match, screen = session.match, session.screen
    session.hand_over(2, phone)
    play_until(session, lambda: match.to_move == 0)
    play_until(session, lambda: match.to_move == 2)
    own = max(count for count, step in enumerate(match.steps) if step.seat == 0)
    assert own < len(match.steps) - 1 and not session.can_undo(phone)
    session.undo(screen)
    assert len(match.steps) == own and phone.updates[-1].cause == "undone"
    play_until(session, lambda: match.steps and match.steps[-1].seat == 2)
    assert session.can_undo(phone) and unchanged_by(session, lambda: session.undo(screen))


def test_undo_stops_at_a_reveal():
    session = Session(short_match(GAME, "Ann,Bo"))
    play_until(session, lambda: session.match.steps and session.match.steps[-1].barrier)
    assert not session.can_undo(session.screen) and unchanged_by(session, lambda: session.undo(session.screen))
