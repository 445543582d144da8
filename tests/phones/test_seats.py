"""Who gets a seat, and what passes between a phone and the table."""

import pytest
from msgspec.structs import replace

from deepseam.phones.link import new_code
from deepseam.phones.messages import Advised, Began, Joined, Left, Presence, Submitted
from deepseam.rules.core import Action
from tests.support.served import Served, asynchronous


@pytest.fixture(scope="module")
def table():
    with Served(reload_time=0.05) as served:
        yield served


@asynchronous
async def test_a_code_is_spent_by_the_first_phone(client, table):
    ann = await table.seat(client)
    assert table.expect(Joined, code=ann.code).key == ann.key
    table.expect(Presence, code=ann.code, is_there=True)
    table.announce()  # The table has not yet noted the key.
    stranger = await table.hello(client, ann.code)
    assert stranger.greeting == {"status": "spent", "language": "en"}
    assert await stranger.next() is None
    await ann.send(play="end")
    assert table.expect(Submitted, code=ann.code).actions == (Action("end"),)
    assert table.find(Joined, code=ann.code) is None


@asynchronous
async def test_an_unknown_code_is_told_that_its_game_has_ended(client, table):
    stranger = await table.hello(client, new_code())
    assert stranger.greeting["status"] == "ended"
    assert await stranger.next() is None


@pytest.mark.parametrize("why", ["ended", "put-away", "taken-back", "reissued"])
@asynchronous
async def test_a_parted_guest_is_told_why_and_loses_its_pictures(client, table, why):
    ann = await table.seat(client)
    assert (await client.get(table.origin + ann.picture("ruby"))).status == 200
    table.part(ann.code, why)
    table.tell(ann.code, "emerald")
    assert (await ann.next())["status"] == why
    assert await ann.next() is None
    assert (await table.hello(client, ann.code, ann.key)).greeting["status"] == why
    assert (await client.get(table.origin + ann.picture("ruby"))).status == 404


@asynchronous
async def test_f33_a_phone_comes_back_to_the_latest_screen(client, table):
    ann = await table.seat(client)
    await ann.socket.close()
    table.expect(Presence, code=ann.code, is_there=False)
    table.tell(ann.code, "emerald")
    await table.seat(client)  # By now the server has read all that was sent before.
    back = await table.hello(client, ann.code, ann.key)
    assert back.greeting == ann.greeting
    assert (await back.next())["screen"]["view"] == "emerald"


@asynchronous
async def test_a_second_tab_replaces_the_first_and_the_table_misses_nobody(client, table):
    first = await table.seat(client)
    second = await table.hello(client, first.code, first.key)
    assert (await first.next())["status"] == "replaced"
    assert await first.next() is None
    assert (await second.next())["screen"]["view"] == "ruby"
    await second.send(leave=True)
    table.expect(Left, code=first.code)
    assert table.find(Presence, code=first.code, is_there=False) is None


@asynchronous
async def test_a_phone_acts_only_for_its_own_seat(client, table):
    ann, bo = await table.seat(client), await table.seat(client)
    await ann.send(play="cheat", **{"as": bo.code})
    await ann.send(play="end")
    table.expect(Submitted, code=ann.code)
    assert table.find(Submitted, code=bo.code) is None


@asynchronous
async def test_a_phone_hears_nothing_of_another_seat_or_of_a_step_that_shows_nothing(client, table):
    ann, bo = await table.seat(client), await table.seat(client)
    table.tell(ann.code, "ruby", step=2)
    table.tell(bo.code, "secret", step=2)
    assert (await bo.next())["screen"]["view"] == "secret"
    table.link.send(Advised(ann.code, 2, None))
    assert (await ann.next())["screen"] == {"view": "ruby", "note": "advised", "rules": None, "language": "en"}


@asynchronous
async def test_a_picture_is_served_only_to_the_guest_that_was_shown_it(client, table):
    ann, bo = await table.seat(client, "ruby"), await table.seat(client, "emerald")
    own = await client.get(table.origin + bo.picture("emerald"))
    assert (await own.read(), own.content_type) == (b"\x89PNGemerald", "image/png")
    assert "immutable" in own.headers["Cache-Control"]
    answers = []
    for path in (ann.picture("emerald"), ann.picture("unheard-of"), f"/pictures/{'0' * 32}/emerald"):
        answer = await client.get(table.origin + path)
        answers.append((answer.status, await answer.read(), {**answer.headers, "Date": ""}))
    assert answers[0][0] == 404 and answers[0] == answers[1] == answers[2]


@asynchronous
async def test_a_tap_reaches_the_table_while_the_handsets_are_busy(client, table, tmp_path):
    ann, bo = await table.seat(client), await table.seat(client)
    try:
        await bo.send(wait_for=str(tmp_path / "done"), leave=True)
        await bo.send(play="end")
        table.expect(Submitted, code=bo.code)
        await ann.send(play="end")
        table.expect(Submitted, code=ann.code)
        assert table.find(Left, code=bo.code) is None
    finally:
        (tmp_path / "done").touch()
    table.expect(Left, code=bo.code)


@asynchronous
async def test_nonsense_is_ignored_and_a_fault_is_logged(client, table, caplog):
    ann = await table.seat(client)
    await ann.send(nonsense=True)
    await ann.send(fault=True)
    await ann.send(leave=True)
    table.expect(Left, code=ann.code)
    assert "a fault in the handset" in caplog.text and 'ValueError("nonsense")' not in caplog.text


@asynchronous
async def test_every_handset_learns_of_the_game_and_the_language(client, table):
    early = await table.seat(client)
    table.link.send(Began("chess"))
    assert (await early.next())["screen"]["rules"] == "chess"
    late = await table.seat(client)
    await late.send(note="late")
    assert (await late.next())["screen"]["rules"] == "chess"
    table.announce("de")
    assert (await early.next())["language"] == "de"
    assert (await early.next())["screen"]["language"] == "de"
    table.link.send(Began(None))
    table.announce("en")


@asynchronous
async def test_a_new_name_reaches_the_phone(client, table):
    ann = await table.seat(client)
    table.guests[ann.code] = replace(table.guests[ann.code], name="Annie")
    table.announce()
    assert (await ann.next())["screen"]["note"] == "Annie"
