"""Someone with a phone in Chromium, who plays only by touching what is on its screen."""

import time

from tests.support.handsets import way_to

PATIENCE = 30
FIND = """async ([id, after]) => {
  const table = document.getElementById("table");
  const isDue = () => Number(table.dataset.serial) > after && document.querySelector("#rail.deciding");
  for (let tries = 0; !isDue(); tries += 1) {
    if (tries > 5000) throw new Error("the turn never comes to the phone");
    await new Promise((resume) => setTimeout(resume, 4));
  }
  const element = document.querySelector(`[data-id="${CSS.escape(id)}"]`);
  const box = element.getBoundingClientRect();
  const pane = (element.closest(".pane") ?? element).getBoundingClientRect();
  const chosen = document.querySelector(".chosen") && element.matches(".lit") ? ".lit" : ".usable";
  const others = [...document.querySelectorAll("button")].filter((each) => each !== element);
  const buttons = element.matches("button") ? [] : others.map((each) => each.getBoundingClientRect());
  const byButton = (x, y) =>
    buttons.some((b) => x > b.left - 9 && x < b.right + 9 && y > b.top - 9 && y < b.bottom + 9);
  const reaches = ([x, y]) => {
    if (byButton(x, y)) return false;
    const under = document.elementsFromPoint(x, y).filter((each) => each.matches(`${chosen}, button`));
    const inHeap = element.matches(".loose") && under[0]?.matches(".loose");
    return inHeap ? under.includes(element) : under[0] === element;
  };
  const shares = [0.5, 0.3, 0.7, 0.12, 0.88];
  const spots = (of) => shares.flatMap((x) => shares.map((y) => [of.left + x * of.width, of.top + y * of.height]));
  const isBare = ([x, y]) =>
    !byButton(x, y) && !document.elementsFromPoint(x, y).some((each) => each.matches(".usable"));
  const points = spots(box);
  const at = points.find(reaches);
  return {
    serial: Number(table.dataset.serial),
    at,
    middle: points[0],
    bare: at ?? spots(pane).find(isBare) ?? spots(pane)[0],
    side: Math.min(box.width, box.height),
    pane: [pane.left, pane.top, pane.width, pane.height],
    board: element.closest(".board") !== null,
  };
}"""


class Thumb:
    """Its touches bear the times of a clock of its own, so that nobody waits for a pause between them."""

    def __init__(self, page):
        self.page = page
        self.size = page.viewport_size["width"], page.viewport_size["height"]
        self.devtools = page.context.new_cdp_session(page)
        self.clock = time.time()
        self.spent = 0
        """The serial of the screen on which the last move was made."""

    def touch(self, kind, *points, after=0.0):
        self.clock += after
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": touches, "timestamp": self.clock}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def tap_at(self, at, after=0.6):
        self.touch("Start", at, after=after)
        self.touch("End", after=0.04)

    def swipe(self, start, end, seconds=0.6):
        self.touch("Start", start, after=0.6)
        self.touch("Move", end, after=seconds / 2)
        self.touch("End", after=seconds / 2)

    def press(self, selector):
        box = self.page.locator(selector).bounding_box()
        self.tap_at((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def look_for(self, name):
        return self.page.evaluate(FIND, [name, self.spent])

    def find(self, name):
        """A point where a press reaches this piece, once its pane has been drawn along to it."""
        for _ in range(8):
            found = self.look_for(name)
            if found["at"]:
                assert found["side"] >= 44 or not found["board"], f"{name} is only {found['side']} px"
                self.serial = found["serial"]
                return found["at"]
            self._draw_near(found)
        raise AssertionError(f"{name} cannot be pressed: {found}")

    def _draw_near(self, found):
        left, top, width, height = found["pane"]
        across = left + width / 2 - found["middle"][0]
        down = top + height / 2 - found["middle"][1] if found["board"] else 0
        assert abs(across) + abs(down) > 20, f"it is in view, but under another piece: {found}"
        x, y = found["bare"]
        self.swipe((x, y), (x + across, y + down))

    def make(self, layout, move, *, drags=False):
        direct = next((each for each in layout.moves.values() if each.direct and each.to == move.to), None)
        if move.to is None:
            self.tap_at(self.find(move.pick))
        elif direct == move and (move.to, "") not in layout.moves and not drags:
            self.tap_at(self.find(move.to))
        elif not (drags or (move.pick, "") in layout.moves) or not self._drag(move):
            self.tap_at(self.find(move.pick))
            self.tap_at(self.find(move.to))
        self.spent = self.serial

    def _drag(self, move):
        """If the target does not come into view, the piece is put back."""
        x, y = self.find(move.pick)
        self.touch("Start", (x, y), after=0.6)
        self.touch("Move", (x, y - 22), after=0.3)
        self.page.wait_for_selector("#air .piece", state="attached")
        end = self.look_for(move.to)["at"]
        if end:
            self.touch("Move", end, after=0.3)
        self.touch("End" if end else "Cancel", after=0.3)
        return end is not None

    def follow(self, session, seat, plan, poll, *, drags=False):
        """Make gestures until the first action of a plan has been played."""
        step = session.step
        for layout, move in way_to(session, seat, self.size, plan):
            self.make(layout, move, drags=drags)
        until(lambda: session.step != step, poll, f"{move} played nothing")


def until(is_done, poll, complaint="it never happened"):
    deadline = time.monotonic() + PATIENCE
    poll()
    while not is_done():
        assert time.monotonic() < deadline, complaint
        time.sleep(0.003)
        poll()
