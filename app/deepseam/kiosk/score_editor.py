"""The staff's view of the leaderboard: correct or remove an entry, or export them all."""

from __future__ import annotations

from functools import partial

from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.keypads import Initials
from deepseam.kiosk.screen import Screen
from deepseam.language import _
from deepseam.rules.core import DeepseamError
from deepseam.scenes.menus.menu import Page, Question
from deepseam.storage.leaderboard import Entry
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.theme import INK

LINES, PITCH = 10, 72


class ScoreLine(Boxed, frozen=True):
    cells: tuple[str, ...]
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 10)
        if self.chosen:
            canvas.rect(canvas.whole, "#ffd24a90", 10)
            canvas.sprite("table/icon-next", 34, self.height / 2, 32, tint=INK)
        for words, (left, width) in zip(
            self.cells, ((70, 230), (310, 560), (880, 120), (1010, 190), (1210, 170)), strict=True
        ):
            canvas.text(words, (left, 4, width, self.height - 10), 30, INK, align="left", name=True)


class ScoreEditor(Screen):
    def __init__(self, app: KioskApp) -> None:
        super().__init__(app)
        self.at = 0

    def fill(self, page: Page) -> None:
        listing = self.app.leaderboard.listing()
        self.at = at = max(0, min(self.at, len(listing) - 1))
        first, entry = at - at % LINES, listing[at][1] if listing else None
        page.heading(_("Leaderboard"))
        for index, (place, each) in enumerate(listing[first : first + LINES], first):
            cells = each.day, each.challenge, f"{place}.", each.initials, str(each.score)
            look, y = ScoreLine(1400, PITCH - 6, cells, index == at), 160 + (index - first) * PITCH
            page.put(f"entry:{index - first}", look, 960, y, partial(self._choose, index))
        if entry:
            page.button("up", "", 330, 904, partial(self._choose, at - 1), 140, "back")
            page.words("number", f"{at + 1} / {len(listing)}", (410, 874, 220, 60))
            page.button("down", "", 710, 904, partial(self._choose, at + 1), 140, "next")
            page.pager(first // LINES, -(-len(listing) // LINES), lambda to: self._choose(to * LINES), 1480, 904)
        else:
            page.words("empty", _("Nobody has entered a score yet."), (260, 400, 1400, 100), 40)
        page.foot(
            ("back", _("Back"), "back", self.app.pop),
            ("rename", _("Change initials"), "pencil", partial(self._rename, entry) if entry else None),
            ("remove", _("Remove"), "trash", partial(self._remove, entry) if entry else None),
            ("export", _("Export CSV"), "log", self._export),
        )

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
