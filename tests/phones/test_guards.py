"""What the server refuses, and its limits."""

import asyncio
import json
import re
from contextlib import closing, suppress

import pytest
from aiohttp import WSMsgType, WSServerHandshakeError

from deepseam.phones.messages import Joined, Presence, Submitted
from deepseam.phones.server.orders import Limits, Rate
from deepseam.phones.server.site import PAGE
from tests.support.served import Served, asynchronous

LIMITS = Limits()
FOREVER = 1000
NEVER_REFILLED = 1e-6


@pytest.fixture(scope="module")
def table():
    """Nothing times out here, so whatever is refused is refused at once."""
    patient = dict.fromkeys(["greeting_time", "idle_time", "silence"], FOREVER)
    rates = {"messages": Rate(NEVER_REFILLED, 60), "pictures": Rate(NEVER_REFILLED, 5), "requests": Rate(1000, 1000)}
    with Served(heartbeat=FOREVER, reload_time=0, unheard_messages=10, **rates, **patient) as served:
        yield served


@pytest.fixture(scope="module")
def hasty():
    with Served(greeting_time=2, idle_time=0.3, heartbeat=0.1, silence=2) as served:
        yield served


async def rest_of(reader):
    """All that arrives until the server hangs up."""
    got = b""
    with suppress(ConnectionError):
        while more := await reader.read(65536):
            got += more
    return got


async def status_of(table, line, *headers):
    reader, writer = await asyncio.open_connection("127.0.0.1", table.port)
    with closing(writer):
        writer.write("\r\n".join([line, *headers, "Connection: close", "", ""]).format(port=table.port).encode())
        return int((await rest_of(reader)).split()[1])


@asynchronous
async def test_the_page_is_served_under_a_strict_policy_and_cached(client, table):
    answer = await client.get(f"{table.origin}/link.js")
    assert await answer.read() == (PAGE / "link.js").read_bytes()
    assert answer.headers["Content-Encoding"] == "gzip"
    policy = answer.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    again = await client.get(f"{table.origin}/link.js", headers={"If-None-Match": answer.headers["ETag"]})
    assert again.status == 304


@asynchronous
async def test_no_other_path_is_served(client, table):
    paths = ["/../link.py", "/%2e%2e/link.py", "//link.js", "/page/link.js", "/fonts/", "/fonts/OFL.txt", "/pictures/"]
    for path in [*paths, "/link.js/", "/link.js%00", "/fonts/../../LICENSE", "/socket/", "/..\\link.py"]:
        assert await status_of(table, f"GET {path} HTTP/1.1", "Host: 127.0.0.1:{port}") == 404, path


@asynchronous
async def test_only_a_plain_get_for_this_host_is_answered(client, table, caplog):
    get, host = "GET /link.js HTTP/1.1", "Host: 127.0.0.1:{port}"
    assert await status_of(table, get, host) == 200
    assert await status_of(table, get, "Host: localhost:{port}") == 403
    assert await status_of(table, get, "Host: 127.0.0.1") == 403
    assert await status_of(table, "GET /link.js HTTP/1.0") == 403
    assert await status_of(table, get, host, "Origin: http://localhost:{port}") == 403
    assert await status_of(table, "POST /link.js HTTP/1.1", host) == 405
    assert await status_of(table, get, host, "Content-Length: 1000000") == 405
    assert await status_of(table, get, host, "Cookie: " + "x" * (LIMITS.header_bytes + 1)) == 400
    assert await status_of(table, get, host, *(f"A{number}: b" for number in range(LIMITS.headers))) == 400
    assert await status_of(table, "not HTTP at all") == 400
    await table.seat(client)
    assert caplog.text == "", "a stranger can fill the log"


@pytest.mark.parametrize("origin", [None, "null", "http://localhost:{}", "http://127.0.0.1", "https://127.0.0.1:{}"])
@asynchronous
async def test_a_socket_from_another_origin_is_refused(client, table, origin):
    with pytest.raises(WSServerHandshakeError) as refusal:
        await client.ws_connect(f"{table.origin}/socket", origin=origin and origin.format(table.port))
    assert refusal.value.status == 403


@asynchronous
async def test_a_bad_hello_spends_no_code(client, table):
    code = table.invite()
    await table.seat(client)
    keys = ["", "short", "é" * 32, "0" * 32 + "\n", 7, None]
    for hello in [*(json.dumps({"code": code, "key": key}) for key in keys), '{"play": "end"}', "[" * 2000, "."]:
        socket = await table.dial(client)
        await socket.send_str(hello)
        assert (await socket.receive()).type is not WSMsgType.TEXT
    assert table.find(Joined, code=code) is None
    assert (await table.hello(client, code)).greeting["status"] == "seated"


@asynchronous
async def test_a_message_may_be_as_long_as_the_limit_and_no_longer(client, table):
    ann = await table.seat(client)
    room = LIMITS.message_bytes - len('{"note": ""}')
    await ann.send(note="x" * room)
    assert (await ann.next())["screen"]["note"] == "x" * room
    await ann.send(note="y" * (room + 1))
    assert await ann.next() is None


@pytest.mark.parametrize("text", ["[]", "{", '{"a":' + "[" * 2000])
@asynchronous
async def test_what_is_no_message_costs_the_line_but_not_the_seat(client, table, text):
    ann = await table.seat(client)
    await ann.socket.send_str(text)
    assert await ann.next() is None
    assert (await table.hello(client, ann.code, ann.key)).greeting["status"] == "seated"


@asynchronous
async def test_a_flood_is_cut_off_and_calling_again_does_not_renew_it(client, table):
    ann = await table.seat(client)
    for _call in range(2):
        with suppress(ConnectionError):
            for _message in range(100):
                await ann.send(play="end")
        while await ann.next():
            pass
        table.expect(Presence, code=ann.code, is_there=False)
        ann = await table.hello(client, ann.code, ann.key)
    assert sum(isinstance(message, Submitted) and message.code == ann.code for message in table.heard) == 60


@asynchronous
async def test_messages_do_not_pile_up_behind_a_busy_handset(client, table, tmp_path):
    ann = await table.seat(client)
    try:
        for _message in range(11):
            await ann.send(wait_for=str(tmp_path / "done"))
        assert await ann.next() is None
    finally:
        (tmp_path / "done").touch()


@asynchronous
async def test_a_seat_that_asks_for_too_many_pictures_is_refused_alone(client, table):
    ann, bo = await table.seat(client), await table.seat(client)
    assert [(await client.get(table.origin + ann.picture("ruby"))).status for _ask in range(6)] == [200] * 5 + [429]
    assert (await client.get(table.origin + bo.picture("ruby"))).status == 200


@asynchronous
async def test_few_sockets_may_wait_without_a_hello(client, table):
    waiting = [await table.dial(client) for _socket in range(LIMITS.before_hello)]
    with pytest.raises(WSServerHandshakeError) as refusal:
        await table.dial(client)
    assert refusal.value.status == 429
    for socket in waiting:
        await socket.close()


@asynchronous
async def test_connections_and_requests_beyond_the_limit_are_refused_at_once(client):
    with Served(greeting_time=FOREVER, requests=Rate(NEVER_REFILLED, 3)) as table:
        count = LIMITS.address_connections + 1
        *idle, (reader, writer) = [await asyncio.open_connection("127.0.0.1", table.port) for _call in range(count)]
        assert await rest_of(reader) == b""
        writer.close()
        statuses = []
        for reader, writer in idle:
            writer.write(f"GET /link.js HTTP/1.1\r\nHost: 127.0.0.1:{table.port}\r\n\r\n".encode())
            statuses.append(int((await reader.readline()).split()[1]))
            writer.close()
        assert statuses == [200] * 3 + [429] * (len(idle) - 3)


@asynchronous
async def test_a_caller_that_dawdles_is_hung_up_on(client, hasty):
    speechless = await hasty.dial(client)
    (slow, dripping), (idle, asking) = [await asyncio.open_connection("127.0.0.1", hasty.port) for _call in range(2)]
    with closing(dripping), closing(asking):
        asking.write(f"GET /link.js HTTP/1.1\r\nHost: 127.0.0.1:{hasty.port}\r\n\r\n".encode())
        dripping.write(b"GET /link.js HTTP/1.1\r\nSlow: ")
        ended = asyncio.create_task(rest_of(slow))
        while not ended.done():
            dripping.write(b"o")
            await asyncio.sleep(0.05)
        assert ended.result() == b""
        assert (await rest_of(idle)).startswith(b"HTTP/1.1 200")
    assert (await speechless.receive()).type is not WSMsgType.TEXT


@asynchronous
async def test_f34_the_table_learns_of_a_silent_phone_and_keeps_one_that_answers(client, hasty):
    ann = await hasty.seat(client)
    listening = asyncio.create_task(ann.next())
    silent = await hasty.seat(client)
    await asyncio.to_thread(hasty.expect, Presence, code=silent.code, is_there=False)
    assert not listening.done() and hasty.find(Presence, code=ann.code, is_there=False) is None
    listening.cancel()


def test_f34_both_ends_give_up_within_five_seconds():
    [in_page] = re.findall(r"const SILENCE_MS = (\d+);", (PAGE / "link.js").read_text(encoding="utf-8"))
    assert 2 * LIMITS.heartbeat < int(in_page) / 1000 == LIMITS.silence < 5


@asynchronous
async def test_a_slow_reader_gets_the_latest_screen_and_holds_nobody_up(client, table):
    slow, ann = await table.seat(client), await table.seat(client)
    for number in range(200):
        table.tell(slow.code, f"{number} {'x' * 200_000}")
        table.tell(ann.code, str(number))
        assert (await ann.next())["screen"]["view"] == str(number)
    shown = 1
    while not (await slow.next())["screen"]["view"].startswith("199 "):
        shown += 1
    assert shown < 100
