"""Whose hand the shared screen shows."""

import pytest
from msgspec.structs import replace

import deepseam
from deepseam.session import Session
from tests.session.support import HIDING, Listener, play_one, play_until, short_match


def test_the_games_with_secret_hands_are_found():
    assert {"gold-mine", "gemstones", "the-mines"} <= set(HIDING)


@pytest.mark.parametrize("game_id", HIDING)
@pytest.mark.parametrize("mode", ["tap", "cover"])
def test_a_hand_goes_down_when_its_owners_decision_ends_and_lingers_only_if_they_drew(game_id, mode):
    """Through a whole game, so through the bot's turns and every new deal."""
    match = short_match(game_id, "Ann,Bo,bot:normal")
    session, endings, lingerings = Session(match), 0, 0
    while not match.over:
        mover = match.to_move
        if mover != 2 and not session.screen_view(mode).hands:
            session.privacy.toggle(mover)
        assert list(session.screen_view(mode).hands) == ([] if mover == 2 else [mover])
        play_one(session)
        if match.to_move == mover:
            continue
        endings += 1
        drew = any(mover in (event.private or ()) for event in match.steps[-1].events)
        if drew and mover != 2 and not match.over:
            seen = session.screen_view(mode)
            assert session.privacy.lingering == mover and list(seen.hands) == [mover]
            assert seen.view == match.view(None)
            session.privacy.put_away()
            lingerings += 1
        seen = session.screen_view(mode)
        assert session.privacy.lingering is None and not seen.hands and seen.view == match.view(None)
    assert endings > lingerings
    assert lingerings or game_id == "gold-mine"  # Its tiles are drawn in mid-turn.


@pytest.mark.parametrize("game_id", HIDING)
def test_one_person_among_bots_always_sees_their_own_hand_and_no_other(game_id):
    session = Session(short_match(game_id, "bot:easy,Ann,bot:easy"))
    for _ in range(30):
        play_one(session)
        assert list(session.screen_view("cover").hands) == [1] and session.privacy.lingering is None


def public_events(match):
    return [event for step in match.steps for event in step.seen_by(None)]


@pytest.mark.parametrize("game_id", HIDING)
@pytest.mark.parametrize("mode", ["tap", "cover"])
@pytest.mark.parametrize("leaving", [0, 1])
def test_passing_a_seat_to_a_bot_shows_no_hand_and_no_private_line_even_after_continue(
    game_id, mode, leaving, tmp_path
):
    match, staying = short_match(game_id, "Ann,Bo"), 1 - leaving
    session = Session(match)
    play_until(session, lambda: any(step.seen_by(staying) != step.seen_by(None) for step in match.steps))
    play_until(session, lambda: match.to_move == 0)
    session.screen_view(mode)
    session.privacy.toggle(0)
    session.screen = screen = Listener()
    session.change_seat(leaving, replace(match.seats[leaving], bot="easy"))
    assert screen.updates[-1].view == match.view(None)
    match.save(tmp_path / "game.json")
    for each in (session, Session(deepseam.load(tmp_path / "game.json"))):
        for _ in range(3):
            seen = each.screen_view(mode)
            assert not seen.hands and seen.view == each.match.view(None)
            assert each.screen_events() == public_events(each.match)
            play_one(each)
        each.privacy.toggle(staying)
        assert list(each.screen_view(mode).hands) == [staying]
        assert each.screen_events() != public_events(each.match)
