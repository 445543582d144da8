"""Asked before leaving a game that is not on the disk."""

from __future__ import annotations

import os
import textwrap
from functools import partial
from pathlib import Path

from deepseam.files.writing import cause_of
from deepseam.language import N_, _
from deepseam.rules.core import DeepseamError
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.scenes.page import Call, Page, Way
from deepseam.session import Session
from deepseam.storage.elsewhere import other_folders, save_in
from deepseam.table.layout import flow
from deepseam.table.layout.flow import centred

MOST_FOLDERS = 3
LONGEST_PATH = 400


class Unsaved(Menu):
    over_game = True

    def __init__(self, app: App, session: Session, cause: str, leave: Call) -> None:
        super().__init__(app)
        self.session = session
        self.leave = leave
        self.cause = cause
        self.trouble = ""
        """Why the last folder that was tried would not do."""
        self.saved_as: Path | None = None
        self._folders = other_folders()[:MOST_FOLDERS]

    def fill(self, page: Page) -> None:
        page.dialog(1300, 960 if page.narrow else 800)
        stay = Way("stay", _("Stay in the game"), "play", self.app.pop)
        if self.saved_as:
            page.foot(stay, Way("leave", _("Leave"), "back", self.leave))
            path = _in_lines(self.saved_as, min(56, int(page.body.width / 17)))
            words = _("It is in {path}. To go on with it, drop that file on this window.").format(path=path)
            page.title("title", _("The game is saved"), page.take(90))
            page.words("saved", words, page.body, 32)
            return
        page.foot(stay, Way("leave", _("Leave and lose it"), "trash", self.leave))
        page.title("title", _("This game is not saved"), page.take(90))
        trouble = self.trouble or _("It cannot be saved in the usual folder: {cause}.").format(cause=self.cause)
        page.words("trouble", trouble, page.take(200 if page.narrow else 130), 30)
        area = centred(page.body, 1100, page.body.height)
        *boxes, other = flow.column(area, [page.button_height + 4] * (len(self._folders) + 1))
        for index, (folder, box) in enumerate(zip(self._folders, boxes, strict=True)):
            words = _("Save in {folder}").format(folder=_short(folder, min(48, int(box.width / 19))))
            page.button(f"folder:{index}", words, box, partial(self._save_in, folder), "log")
        page.button("other", _("Save in another folder"), other, self._ask_for_folder, "pencil")

    def _ask_for_folder(self) -> None:
        self.app.push(TextEntry(self.app, N_("Which folder?"), "", self._save_in_typed, LONGEST_PATH))

    def _save_in_typed(self, typed: str) -> None:
        folder = Path(os.path.expanduser(typed))
        if typed and os.path.isdir(folder):
            self._save_in(folder.absolute())
        else:
            self.trouble = _("There is no folder called {folder}.").format(folder=_short(folder))
            self.refresh()

    def _save_in(self, folder: Path) -> None:
        try:
            self.saved_as = save_in(folder, self.session.match)
        except OSError as error:
            self.trouble = _("{path} cannot be written: {cause}.").format(path=_short(folder), cause=cause_of(error))
        except DeepseamError as error:
            self.trouble = str(error)
        self.refresh()


def _in_lines(file: Path, letters: int) -> str:
    """A path is one long word, which would otherwise be shrunk to fit a line."""
    return "\n".join([*textwrap.wrap(os.path.join(file.parent, ""), letters), file.name])


def _short(folder: Path, letters: int = 48) -> str:
    text = str(folder)
    return text if len(text) <= letters else "…" + text[1 - letters :]
