"""Handsets that know no game, for testing what carries their messages."""

import time
from pathlib import Path

from deepseam.language import language
from deepseam.phones.messages import Left, Submitted
from deepseam.rules.core import Action

PAGE = b'<!doctype html><link rel="icon" href="data:,"><script type="module" src="/echo.js"></script>'
SCRIPT = b"""
import { connect } from "./link.js";
window.statuses = [];
window.link = connect({
  onStatus(status, language) {
    statuses.push(status);
    Object.assign(document.body.dataset, { status, language });
  },
  onScreen(screen) { document.body.dataset.view = screen.view; },
});
"""


def furnishings():
    return {"echo.html": PAGE, "echo.js": SCRIPT}


class Handset:
    """Shows its view, which is a word, and one picture of that name."""

    def __init__(self, guest):
        self.code = guest.code
        self.rules = self.view = self.note = self.step = None

    def seated(self, guest):
        self.note = guest.name

    def began(self, rules):
        self.rules = rules

    def told(self, told):
        self.view, self.step = told.update.view, told.update.step

    def advised(self, advised):
        self.note = "advised"

    def at_once(self, message):
        if "play" in message:
            return Submitted(message.get("as", self.code), self.step, (Action(message["play"]),))
        return None

    def heard(self, message):
        if "nonsense" in message:
            raise ValueError("nonsense")
        if "fault" in message:
            raise RuntimeError("a fault in the handset")
        while "wait_for" in message and not Path(message["wait_for"]).exists():
            time.sleep(0.01)
        self.note = message.get("note", self.note)
        return Left(self.code) if "leave" in message else None

    def screen(self):
        return self.view and {"view": self.view, "note": self.note, "rules": self.rules, "language": language()}

    def picture(self, name):
        return b"\x89PNG" + name.encode() if name == self.view else None
