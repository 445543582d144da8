"""Phones for tests: the Chromium on PATH, at a phone's size and with touch."""

import shutil

import pytest

PHONE = (390, 844)
PATIENCE_MS = 30_000
FLAGS = [
    "--disable-gpu",
    "--no-proxy-server",
    "--no-pings",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
"""No name resolves but the loopback's, so the browser can reach nothing else."""
KEEP_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};
"""
"""A first script for a page, after which a test can reach its sockets."""


def chromium_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)


class Phones:
    """Each phone has a storage and a cache of its own. A second tab of one is `page.context.new_page()`."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.faults = []
        """Uncaught errors, and all that the page's security policy has refused."""

    def new(self, size=PHONE, **options):
        """A phone with an empty tab. The options are those of Playwright's `new_context`."""
        viewport = {"width": size[0], "height": size[1]}
        context = self.browser.new_context(viewport=viewport, has_touch=True, is_mobile=True, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: self.faults.append(error.error.stack or error.error.message))
        context.on("console", self._note)
        self.contexts.append(context)
        return context.new_page()

    def open(self, url, size=PHONE, **options):
        page = self.new(size, **options)
        page.goto(url)
        return page

    def close(self):
        for context in self.contexts:
            context.close()

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)


@pytest.fixture(scope="session")
def browser():
    if chromium_path() is None:
        pytest.skip("the phones' browser tests need `chromium` on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = launch(playwright)
        yield launched
        launched.close()


@pytest.fixture
def phones(browser):
    opened = Phones(browser)
    yield opened
    opened.close()
    assert opened.faults == []


def pytest_terminal_summary(terminalreporter):
    skipped = [report for report in terminalreporter.stats.get("skipped", []) if "`chromium`" in str(report.longrepr)]
    if skipped:
        terminalreporter.write_line(f"{len(skipped)} tests of the phones were skipped: no `chromium` is on the PATH.")
