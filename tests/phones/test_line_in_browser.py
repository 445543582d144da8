"""page/link.js in Chromium, under a page that only notes what it is told."""

import re
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from msgspec.structs import replace
from playwright.sync_api import Error

from deepseam.phones.messages import Joined, Presence, Submitted
from deepseam.phones.server.site import PAGE
from tests.support.browser import KEEP_SOCKETS
from tests.support.served import Served

REFUSE_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('refused'); } });"
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def table(browser):
    with Served() as served:
        yield served


def url(table, code):
    return f"{table.origin}/echo.html#{code}"


def wait_for(page, **noted):
    page.wait_for_selector("body" + "".join(f"[data-{name}='{it}']" for name, it in noted.items()), state="attached")


def sit(phones, table, script=KEEP_SOCKETS):
    code, page = table.invite(), phones.new()
    page.context.add_init_script(script)
    page.goto(url(table, code))
    wait_for(page, status="seated", view="ruby")
    return code, page


def plays(table, code, page):
    return page.evaluate("link.send({ play: 'end' })") and table.expect(Submitted, code=code)


@pytest.mark.parametrize("script", [KEEP_SOCKETS, KEEP_SOCKETS + REFUSE_STORAGE], ids=["stored", "storage refused"])
def test_f33_a_reload_and_a_dropped_socket_keep_the_seat(phones, table, script):
    code, page = sit(phones, table, script)
    table.expect(Joined, code=code)
    page.reload()
    wait_for(page, status="seated", view="ruby")
    page.evaluate("sockets.at(-1).close()")
    table.tell(code, "emerald")
    page.wait_for_function("() => statuses.length >= 4")
    wait_for(page, status="seated", view="emerald")
    assert page.evaluate("statuses") == ["connecting", "seated", "lost", "seated"]
    assert plays(table, code, page) and table.find(Joined, code=code) is None


def test_a_spent_code_is_refused_and_a_reissued_one_works_in_the_same_tab(phones, table):
    code, first = sit(phones, table)
    second = phones.open(url(table, code))
    wait_for(second, status="spent")
    assert second.evaluate("[link.send({ play: 'end' }), document.body.dataset.view]") == [False, None]
    table.part(code, "taken-back")
    wait_for(first, status="taken-back")
    fresh = table.invite("emerald")
    second.goto(url(table, fresh))
    wait_for(second, status="seated", view="emerald")
    assert plays(table, fresh, second)
    second.goto(url(table, ""))
    wait_for(second, status="no-code")


def test_two_tabs_do_not_fight_and_f33_a_sleeping_one_returns_on_waking(phones, table):
    code, first = sit(phones, table)
    second = first.context.new_page()
    second.goto(url(table, code))
    wait_for(second, status="seated")
    wait_for(first, status="replaced")
    first.clock.install()
    first.evaluate("link.resume()")
    wait_for(second, status="replaced")
    wait_for(first, status="seated")
    first.evaluate(SET_HIDDEN, True)
    first.evaluate("sockets.at(-1).close()")
    wait_for(first, status="lost")
    first.clock.run_for(60_000)
    assert [page.evaluate("sockets.length") for page in (first, second)] == [2, 1]
    first.evaluate(SET_HIDDEN, False)
    wait_for(first, status="seated")
    assert plays(table, code, first)


def test_f34_both_ends_notice_a_silent_loss_and_the_phone_returns(phones, table):
    code, page = sit(phones, table)
    table.expect(Presence, code=code, is_there=True)
    page.evaluate("""() => {
      Object.assign(sockets.at(-1), { onmessage: null, onclose: null, close() {} });
      window.Working = WebSocket;
      window.WebSocket = class { close() {} };
    }""")
    wait_for(page, status="lost")
    table.expect(Presence, code=code, is_there=False)
    assert page.evaluate("link.send({ play: 'end' })") is False
    page.evaluate("() => { window.WebSocket = Working; dispatchEvent(new Event('online')); }")
    wait_for(page, status="seated")
    table.expect(Presence, code=code, is_there=True)
    assert table.find(Submitted, code=code) is None


def test_after_a_restart_a_remembered_phone_returns_and_a_forgotten_one_is_told(phones):
    with Served() as before:
        (code, kept), (_code, forgotten) = sit(phones, before), sit(phones, before)
        guest = replace(before.guests[code], key=before.expect(Joined, code=code).key)
        before.part(code, "put-away")
    wait_for(kept, status="put-away")
    wait_for(forgotten, status="lost")
    with Served(before.port, [guest]) as after:
        after.tell(code, "emerald")
        wait_for(kept, status="seated", view="emerald")
        wait_for(forgotten, status="ended")
        assert kept.evaluate("statuses") == ["connecting", "seated", "put-away", "seated"]
        assert plays(after, code, kept) and after.find(Joined) is None


def test_another_name_or_another_site_gets_nothing(phones, table):
    code, ann = sit(phones, table)
    picture = table.origin + ann.evaluate("link.pictureUrl('ruby')")
    assert ann.evaluate("async (url) => (await fetch(url)).status", picture) == 200
    page, answers = phones.new(), []
    page.on("response", lambda answer: answers.append(answer.status))
    with suppress(Error):  # An empty refusal is no page.
        page.goto(url(table, code).replace("127.0.0.1", "localhost"))
    assert answers == [403]
    with other_site() as address:
        page = phones.open(address)
        opens = """(url) => new Promise((done) => {
          Object.assign(new WebSocket(url), { onopen: () => done(true), onclose: () => done(false) });
        })"""
        assert page.evaluate(opens, f"ws://127.0.0.1:{table.port}/socket") is False
        assert ann.evaluate(opens, f"ws://127.0.0.1:{table.port}/socket") is True
        loads = "(url) => fetch(url, { mode: 'no-cors' }).then(() => true, () => false)"
        assert page.evaluate(loads, picture) is False


@contextmanager
def other_site():
    class Blank(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<p>Elsewhere")

    with ThreadingHTTPServer(("127.0.0.1", 0), Blank) as site:
        Thread(target=site.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://localhost:{site.server_port}/"
        finally:
            site.shutdown()


def test_f37_the_page_needs_no_secure_context_and_no_internet():
    """Loopback counts as secure, so a browser here would not notice."""
    secure = r"crypto\.subtle|randomUUID|serviceWorker|navigator\.(wakeLock|clipboard|share|locks|storage)|\bcaches\."
    outside = r"(?:https?:|[\"'(])//(?!www\.w3\.org/)\w"
    for path in PAGE.iterdir():
        assert re.findall(f"{secure}|{outside}", path.read_text(encoding="utf-8")) == [], path.name
