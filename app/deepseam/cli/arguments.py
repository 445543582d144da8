"""The arguments that `play`, `simulate` and `snapshot` share."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path

from deepseam.files.layouts import known_game
from deepseam.match import Match, Seat, new_match
from deepseam.match.seats import LEVELS, parse_seats
from deepseam.rules.core import SetupError
from deepseam.rules.registry import GAMES


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.strip().isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}, not {text!r}")
        return int(text)

    return read


def user_path(text: str) -> Path:
    """A path as typed, with a leading ~ meaning the home folder even where no shell has said so."""
    try:
        return Path(text).expanduser()
    except RuntimeError:
        return Path(text)


def add_game_arguments(parser: argparse.ArgumentParser, seed: int | None = None) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--seats", help=f"names and bots, as in Ann,Bo,bot:normal (bots: {', '.join(LEVELS)})")
    parser.add_argument("--players", type=int, metavar="N", help="this many unnamed seats (default: 2)")
    parser.add_argument(
        "--seed",
        type=int,
        default=seed,
        metavar="N",
        help=f"one seed gives one game (default: {'a new one' if seed is None else seed})",
    )
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE", help="may be given many times")
    parser.add_argument("--layout", type=user_path, metavar="PATH", help="your own components")


def match_from(args: argparse.Namespace) -> Match:
    seats = None if args.seats is None else parse_seats(args.seats)
    options = dict(map(_option, args.option))
    return new_match(known_game(args.game), args.players, args.seed, options, seats=seats, layout=args.layout)


def levels_of(seats: list[Seat]) -> list[str]:
    """Who plays each seat when nobody is at the table."""
    return [seat.bot or "normal" for seat in seats]


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise SetupError(f"An option is written KEY=VALUE, as in short=true, not {text!r}.")
    return key, value
