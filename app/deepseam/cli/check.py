"""Check a layout, a deal, a save, settings, profiles, a leaderboard or a report."""

from __future__ import annotations

import argparse
import difflib
from collections.abc import Callable
from pathlib import Path

from deepseam.cli.arguments import user_path
from deepseam.files.layouts import load_layout
from deepseam.files.reading import Document, FileError, kind_of, naming, read_document
from deepseam.files.shaping import fold, shown, suggestion
from deepseam.match import load, new_match
from deepseam.rules.core import DeepseamError, LayoutError
from deepseam.rules.registry import game_type
from deepseam.storage.day_report import read_report
from deepseam.storage.days_challenge import read_choice
from deepseam.storage.deals import load_deal
from deepseam.storage.kiosk_settings import read_kiosk_settings, unusable_pictures
from deepseam.storage.leaderboard import read_entries
from deepseam.storage.profiles import read_book
from deepseam.storage.settings import Settings, read_settings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=user_path, metavar="PATH")
    parser.set_defaults(failure=1)


def run(args: argparse.Namespace) -> None:
    with naming(args.path):
        kind = _kind(read_document(args.path), args.path)
    print(f"{args.path}: {CHECKS[kind](args.path)}")


def _kind(document: Document, path: Path) -> str:
    """A file that does not say what it is goes by its name, as kiosk.toml would, and then by its keys."""
    kind, keys = kind_of(document), set(map(fold, document))
    if kind in CHECKS:
        return kind
    if kind:
        raise FileError(f"deepseam: there is no kind of file called {shown(kind)}. {suggestion(kind, CHECKS)}")
    if fold(path.stem) in CHECKS:
        return fold(path.stem)
    if len(keys & set(map(fold, Settings.__struct_fields__)) - {"format"}) * 2 >= max(len(keys), 1):
        return "settings"
    if near := difflib.get_close_matches("game", keys - {"name", "games"}, 1, 0.75):
        raise FileError(f"there is no key {shown(near[0])}. Did you mean 'game'?")
    raise FileError("this is not a Deepseam file, or else its key 'game' is missing or misspelt.")


def _layout(path: Path) -> str:
    layout = load_layout(path)
    counts = game_type(layout.game).player_counts
    refusals = {}
    for players in counts:
        try:
            new_match(layout.game, players, 0, layout=layout)
        except DeepseamError as error:
            refusals[players] = error
    if len(refusals) == len(counts):
        raise LayoutError(f"{path}: {refusals[counts[0]]}")
    limits = "".join(f" Not for {players} players: {error}" for players, error in refusals.items())
    return f"a sound layout of {layout.game}.{limits}"


def _deal(path: Path) -> str:
    deal = load_deal(path)
    return f"a sound {deal.kind} of {deal.game}, with {len(deal.opening) + len(deal.script)} moves."


def _save(path: Path) -> str:
    match = load(path)
    stage = "ended by the time limit" if match.stopped else "finished" if match.over else "unfinished"
    if match.history_lost:
        lost = "its actions no longer lead to its state, so it opens with no history"
        return f"a playable save of {match.game.id}, {stage}, with {match.players} seats, but {lost}."
    note = "" if match.origin is None else " Its history starts in the middle of the game."
    return f"a sound save of {match.game.id}, {stage}, with {match.players} seats and {len(match.steps)} actions.{note}"


def _settings(path: Path) -> str:
    read_settings(path)
    return "sound settings."


def _kiosk(path: Path) -> str:
    settings = read_kiosk_settings(path)
    offer = f"offering {', '.join(settings.games)}, with {'a' if settings.pin else 'no'} PIN"
    skipped = "".join(f" A picture will be skipped: {trouble}" for trouble in unusable_pictures(settings))
    return f"sound kiosk settings, {offer}.{skipped}"


def _leaderboard(path: Path) -> str:
    return f"a sound leaderboard, with {len(read_entries(path))} entries."


def _report(path: Path) -> str:
    report = read_report(path)
    return f"a sound report of {report.day}, with {report.visits} visits."


def _days_challenge(path: Path) -> str:
    choice = read_choice(path)
    return f"a sound note that the challenge of {choice.day} is {choice.game}."


def _profiles(path: Path) -> str:
    book = read_book(path)
    names = ", ".join(profile.name for profile in book.profiles) or "nobody"
    return f"sound profiles of {names}, with {len(book.games)} games."


CHECKS: dict[str, Callable[[Path], str]] = {
    "layout": _layout,
    "deal": _deal,
    "save": _save,
    "settings": _settings,
    "profiles": _profiles,
    "kiosk": _kiosk,
    "leaderboard": _leaderboard,
    "report": _report,
    "days-challenge": _days_challenge,
}
"""For each kind of file, a function that describes a sound one and raises DeepseamError for any other."""
