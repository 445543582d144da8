"""The table's side of the phones, with no server and no window."""

import pytest
from msgspec.structs import replace

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.match import Seat
from deepseam.phones import messages
from deepseam.phones.guests import Place, follow_people
from deepseam.phones.messages import Advised, GuestList, HintAsked, Submitted, Told, UndoAsked
from deepseam.phones.party import MOST_DEATHS, Party
from deepseam.session import Session
from tests.support.pretend_phones import pretend_phones


@pytest.fixture
def links(monkeypatch):
    return pretend_phones(monkeypatch)


def seated(links, game="the-mines", played=30):
    """Three people, of whom the one to move and the next are on phones."""
    match = autoplay(deepseam.new_match(game, seed=3, seats="Ann,Bo,Cy"), ["normal"] * 3, played)
    party, session = Party(), Session(match)
    party.attach(session)
    link = links[-1]
    codes = [link.join(party, seat) for seat in (match.to_move, (match.to_move + 1) % 3)]
    party.poll()
    return party, session, link, codes


def test_a_phone_is_told_its_own_view_and_only_the_mover_its_actions(links):
    _party, session, link, (mine, theirs) = seated(links)
    match = session.match
    assert link.last(Told, mine).update.view == match.view(match.to_move)
    assert link.last(Told, mine).update.actions == match.legal_actions()
    assert link.last(Told, theirs).update.view == match.view((match.to_move + 1) % 3)
    assert link.last(Told, theirs).update.actions == []
    assert {told.code for told in link.sent if isinstance(told, Told)} == {mine, theirs}


@pytest.mark.parametrize("mode", ["open", "tap", "cover"])
def test_the_big_screen_never_has_the_hand_of_a_phone(links, mode):
    _party, session, _link, _codes = seated(links)
    for seat in session.elsewhere:
        session.privacy.toggle(seat)
        session.privacy.peek(seat, True)
    seen = session.screen_view(mode)
    assert not seen.hands.keys() & session.elsewhere.keys()
    assert seen.view == session.match.view(None)


def test_only_a_fresh_and_legal_move_of_the_deciding_phone_is_played(links):
    party, session, link, (mine, theirs) = seated(links)
    match, step = session.match, session.step
    played, action = len(match.steps), match.legal_actions()[0]
    nonsense = deepseam.Action("fly", ())
    for message in (
        Submitted(theirs, step, (action,)),
        Submitted(mine, step - 1, (action,)),
        Submitted("no-such-code", step, (action,)),
        Submitted(mine, step, (nonsense,)),
        UndoAsked(theirs, step),
    ):
        link.sent.clear()
        link.say(message)
        party.poll()
        assert len(match.steps) == played
        assert [each.code for each in link.sent] == [code for code in (mine, theirs) if code == message.code]
    link.say(Submitted(mine, step, (action,)), Submitted(mine, step, (action,)))
    party.poll()
    assert [each.action for each in match.steps[played:]] == [action]


def test_a_phone_takes_back_its_move_unless_a_menu_lies_over_the_game(links):
    party, session, link, (mine, _theirs) = seated(links, "gold-mine", 0)
    match = session.match
    while match.legal_actions()[0].verb != "lay":
        session.submit(session.controller_of(match.to_move), match.legal_actions()[:1], session.step)
    played = len(match.steps)
    link.say(Submitted(mine, session.step, (match.legal_actions()[0],)))
    party.poll()
    assert link.last(Told, mine).can_undo
    link.say(UndoAsked(mine, session.step))
    party.poll(covered=True)
    assert len(match.steps) > played
    link.say(UndoAsked(mine, session.step))
    party.poll()
    assert len(match.steps) == played


def test_a_hint_goes_to_the_deciding_phone_alone_and_not_in_an_unaided_game(links):
    party, session, link, (mine, theirs) = seated(links)
    link.say(HintAsked(theirs, session.step))
    party.poll()
    party.aids = False
    link.say(HintAsked(mine, session.step))
    party.poll()
    assert link.last(Advised) is None
    party.aids = True
    link.say(HintAsked(mine, session.step))
    party.poll()
    assert link.last(Advised).code == mine
    assert link.last(Advised).advice.plan[0] in session.match.legal_actions()


def test_phones_hear_nothing_of_an_outcome_that_the_table_holds_back_and_then_all_of_it(links):
    party, session, link, (_mine, theirs) = seated(links)
    match, watcher = session.match, (session.match.to_move + 1) % 3
    played = len(match.steps)
    link.sent.clear()
    for _move in range(2):
        session.submit(session.controller_of(match.to_move), match.legal_actions()[:1], session.step)
        party.poll(holding=True)
    assert link.sent == []
    party.poll()
    seen = [event for step in match.steps[played:] for event in step.seen_by(watcher)]
    assert link.last(Told, theirs).update.events == seen


def test_a_new_code_keeps_the_hand_off_the_screen_and_taking_the_seat_back_returns_it(links):
    party, session, link, (mine, _theirs) = seated(links)
    seat = session.match.to_move
    party.reissue(seat)
    link.say(Submitted(mine, session.step, tuple(session.match.legal_actions()[:1])))
    step = session.step
    party.poll()
    assert session.step == step
    assert session.elsewhere[seat] is False
    assert link.last(GuestList).parted[mine] == "reissued"
    assert mine not in [guest.code for guest in link.last(GuestList).guests]
    second = link.join(party, seat)
    party.poll()
    assert link.last(Told, second).update.actions == session.match.legal_actions()
    link.say(messages.Left(second))
    party.poll()
    assert link.last(GuestList).parted[second] == "taken-back"
    party.poll()
    assert session.at_screen(seat)
    assert party.places[seat].code not in (mine, second)


def test_a_phone_waits_while_a_bot_stands_in_but_goes_when_its_person_has_left(links):
    party, session, link, (mine, _theirs) = seated(links)
    seat = session.match.to_move
    person = session.match.seats[seat]
    session.change_seat(seat, replace(person, bot="easy"))
    party.poll()
    assert link.last(Told, mine).update.actions == []
    session.change_seat(seat, person)
    party.poll()
    assert link.last(Told, mine).update.actions
    session.change_seat(seat, Seat(colour=person.colour, bot="easy"), for_good=True)
    party.poll()
    session.change_seat(seat, Seat(colour=person.colour))
    party.poll()
    assert session.at_screen(seat)
    assert party.places[seat].code != mine


def test_a_server_that_dies_is_started_again_on_its_port_but_not_for_ever(links):
    party, session, _link, (mine, _theirs) = seated(links)
    for _death in range(MOST_DEATHS):
        links[-1].say(messages.Stopped("It has stopped."))
        party.poll()
        assert not party.trouble
        assert (links[-1].port, bool(links[-1].last(Told, mine))) == (party.port, True)
    links[-1].say(messages.Stopped("It has stopped."))
    party.poll()
    assert party.trouble == "It has stopped."
    assert not any(session.elsewhere.values())


def test_a_place_follows_its_person_and_never_passes_to_a_stranger():
    ann, bo, red = Seat("Ann", "blue"), Seat("Bo", "green"), Seat("", "red")
    places = {index: Place(seat) for index, seat in enumerate((ann, bo, red))}
    codes = [place.code for place in places.values()]
    later = follow_people(
        places, [red, Seat("Cy", "green"), Seat("Ann", "white"), Seat("", "blue", "easy")], edited=False
    )
    assert sorted(later) == [0, 1, 2]
    assert (later[0].code, later[2].code) == (codes[2], codes[0])
    assert later[1].code not in codes
    renamed = follow_people(later, [Seat("Dee", "red"), later[1].seat, later[2].seat], edited=True)
    assert renamed[0].code == codes[2]
