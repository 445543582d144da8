"""The staff's view of the leaderboard: correct or remove an entry, or export them all."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.keypads import Initials
from deepseam.kiosk.screen import Screen
from deepseam.language import _
from deepseam.rules.core import DeepseamError
from deepseam.scenes.menus.menu import Question
from deepseam.scenes.page import Page, Way
from deepseam.storage.leaderboard import Entry
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell, centred
from deepseam.table.layout.screen import BOTTOM
from deepseam.table.theme import INK

LINES = 10
COLUMNS = 250, 130, 480, 110, 190, 130
"""How a line's width is shared among the day, the time, the challenge, the place, the initials and the score."""


class ScoreLine(Boxed, frozen=True):
    cells: tuple[str, ...]
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 10)
        if self.chosen:
            canvas.rect(canvas.whole, "#ffd24a90", 10)
            canvas.sprite("table/icon-next", 34, self.height / 2, 32, tint=INK)
        boxes = flow.row(FRect(60, 4, self.width - 72, self.height - 10), COLUMNS, 8)
        for words, box in zip(self.cells, boxes, strict=True):
            canvas.text(words, (*box.topleft, *box.size), 30, INK, align="left", name=True)


class ScoreEditor(Screen):
    def __init__(self, app: KioskApp) -> None:
        super().__init__(app)
        self.at = 0

    def fill(self, page: Page) -> None:
        listing = self.app.leaderboard.listing()
        self.at = at = max(0, min(self.at, len(listing) - 1))
        entry = listing[at][1] if listing else None
        page.heading(_("Leaderboard"))
        page.foot(
            Way("back", _("Back"), "back", self.app.pop),
            Way("rename", _("Change initials"), "pencil", partial(self._rename, entry) if entry else None),
            Way("remove", _("Remove"), "trash", partial(self._remove, entry) if entry else None),
            Way("export", _("Export CSV"), "log", self._export),
        )
        if entry is None:
            page.words("empty", _("Nobody has entered a score yet."), centred(page.body, 1400, 160), 40)
            return
        by_line, by_leaf = flow.row(page.take(page.button_height, BOTTOM), (690, 690))
        width = min(1400, page.body.width)
        boxes = flow.grid(page.body, LINES, Cell((width, max(60, page.target + 1)), (width, 84), 6))
        leaves, leaf = flow.in_rows(range(len(listing)), len(boxes)), at // len(boxes)
        for line, (index, box) in enumerate(zip(leaves[leaf], boxes, strict=False)):
            place, each = listing[index]
            cells = each.day, each.time, each.challenge, f"{place}.", each.initials, str(each.score)
            page.put(
                f"entry:{line}", ScoreLine(*box.size, cells, index == at), box.center, partial(self._choose, index)
            )
        page.stepper(by_line, at, len(listing), self._choose, ("up", "number", "down"))
        if len(leaves) > 1:
            page.stepper(by_leaf, leaf, len(leaves), lambda to: self._choose(leaves[to][0]))

    def _choose(self, index: int) -> None:
        self.at = index
        self.refresh()

    def _rename(self, entry: Entry) -> None:
        def renamed(initials: str) -> None:
            self.app.leaderboard.rename(entry, initials)
            self.tell(self.app.leaderboard.trouble)

        self.app.push(Initials(self.app, entry.initials, renamed))

    def _remove(self, entry: Entry) -> None:
        def removed() -> None:
            self.app.leaderboard.remove(entry)
            self.tell(self.app.leaderboard.trouble)

        question = _("Remove {initials} from the leaderboard?").format(initials=entry.initials)
        self.app.push(Question(self.app, question, _("Remove"), removed))

    def _export(self) -> None:
        try:
            self.tell(_("Exported to {path}").format(path=self.app.leaderboard.export()), "check")
        except DeepseamError as error:
            self.tell(str(error))
