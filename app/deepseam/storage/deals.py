"""Named deals: a lesson, a challenge, a taster or a highlight, fixed by its game, options, seed and opening moves."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from deepseam.files.layouts import known_game
from deepseam.files.reading import FileError, Kind, naming, read_document
from deepseam.files.shaping import shape
from deepseam.folders import shipped
from deepseam.match.match import Match, new_match
from deepseam.match.saves import UNNAMED_EDITION, Edition, GivenOptions, Moves, under_the_first_edition
from deepseam.match.seats import parse_seats
from deepseam.rules.core import Action, IllegalAction

DEAL = Kind("deal", 2, {1: under_the_first_edition})
DealKind = Literal["lesson", "challenge", "taster", "highlight"]
OWN_FOLDERS: dict[DealKind, str] = {"taster": "tasters", "highlight": "highlights"}
"""Within seeds, for the kinds that a script makes by the dozen."""


class Deal(Struct, frozen=True, kw_only=True):
    format: int = DEAL.newest
    kind: DealKind
    name: str = ""
    """The file's name without its ending, unless the file gives another."""
    game: str
    players: int | None = None
    seats: list[str] | str | None = None
    """As on the command line: names and bots."""
    options: GivenOptions = {}
    edition: Edition = UNNAMED_EDITION
    seed: int
    opening: Moves = []
    """Moves already played when the deal starts."""
    script: Moves = []
    """A lesson's or a highlight's moves from there on, those of every seat."""
    measure: Literal["points", "fewest-turns"] = "points"
    """What a challenge ranks its players by."""
    tray: bool = False
    """Whether a highlight keeps the stacks and dice in view. If not, the board has the whole screen."""

    def start(self) -> Match:
        """A new match with the opening played."""
        seats = None if self.seats is None else parse_seats(self.seats)
        match = new_match(self.game, self.players, self.seed, self.options, seats=seats, edition=self.edition)
        _play(match, self.opening, "opening")
        return match

    def scripted_actions(self) -> list[Action]:
        """The script as the game's own actions."""
        match = self.start()
        _play(match, self.script, "script")
        return [step.action for step in match.steps[len(self.opening) :]]

    def check(self) -> None:
        """Play the opening and the script, and raise FileError at the first move that the rules refuse."""
        _play(self.start(), self.script, "script")


def load_deal(path: Path) -> Deal:
    """The deal in a file, once its moves have been played through."""
    deal = read_deal(path)
    with naming(path):
        deal.check()
    return deal


def shipped_deals(kind: DealKind, game: str | None = None) -> list[Deal]:
    """The deals that come with Deepseam, in the order of their files' names."""
    deals = map(read_deal, shipped_paths(kind))
    return [deal for deal in deals if deal.kind == kind and game in (None, deal.game)]


def shipped_paths(kind: DealKind) -> list[Path]:
    """The files among which the deals of a kind are."""
    return sorted((shipped("seeds") / OWN_FOLDERS.get(kind, "")).glob("*.toml"), key=lambda path: path.stem)


def shipped_lesson(game: str, name: str = "") -> Deal:
    """One of a game's lessons: its first, unless another is named."""
    for deal in shipped_deals("lesson", game):
        if name in ("", deal.name):
            return deal
    raise FileError(f"The lesson {name or game} is missing from the folder seeds. Install Deepseam again.")


def read_deal(path: Path) -> Deal:
    """The deal in a file, with its moves untried."""
    with naming(path):
        deal = shape(DEAL.current(read_document(path)), Deal)
        if deal.players is None and deal.seats is None:
            raise FileError("nobody is playing. Add `players` or `seats`.")
        if deal.kind == "lesson" and not deal.script:
            raise FileError("script: a lesson needs moves to teach. List them.")
        if deal.kind == "highlight" and not deal.script:
            raise FileError("script: a highlight needs moves to show. List them.")
        if deal.kind in ("challenge", "taster") and deal.script:
            raise FileError(f"script: a {deal.kind} has none. Remove it, or put its moves in `opening`.")
        return replace(
            deal,
            name=deal.name or path.stem,
            game=known_game(deal.game),
            opening=[str(Action.parse(move)) for move in deal.opening],
            script=[str(Action.parse(move)) for move in deal.script],
        )


def _play(match: Match, moves: list[str], key: str) -> None:
    for number, move in enumerate(moves, 1):
        try:
            match.play(move)
        except IllegalAction as error:
            legal = ", ".join(repr(str(action)) for action in match.legal_actions()[:5])
            fix = f"Legal moves there include {legal}." if legal else "Remove it."
            raise FileError(f"{key}, entry {number}: {error} {fix}") from error
