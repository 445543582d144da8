"""Draw the real play scene after some bot actions, with no window."""

from __future__ import annotations

import argparse
import json
import re
from typing import get_args

from deepseam.bots.autoplay import autoplay
from deepseam.cli.arguments import add_game_arguments, levels_of, match_from, user_path, whole_number
from deepseam.storage.settings import Hands, Language

SMALLEST, LARGEST = (320, 200), (8192, 8192)


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_arguments(parser, seed=0)
    parser.add_argument(
        "--after", type=whole_number(0, 10**9), default=0, metavar="N", help="actions to play first (default: 0)"
    )
    parser.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH", help="default: 1920x1080")
    parser.add_argument("--out", type=user_path, required=True, metavar="FILE.png")
    parser.add_argument("--table-mode", action="store_true", help="seat the players round all four sides")
    parser.add_argument(
        "--language", choices=(*get_args(Language), "long"), default="en", help="long stretches every text"
    )
    parser.add_argument("--hands", choices=get_args(Hands), default="open", help="default: open")
    parser.add_argument("--json", action="store_true", help="also print what the picture measures, as JSON")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    if not all(least <= side <= most for least, side, most in zip(SMALLEST, size, LARGEST, strict=True)):
        raise argparse.ArgumentTypeError("give a size from {}x{} to {}x{}, not {!r}".format(*SMALLEST, *LARGEST, text))
    return size


def run(args: argparse.Namespace) -> None:
    match = match_from(args)
    args.out.parent.mkdir(parents=True, exist_ok=True)
    autoplay(match, levels_of(match.seats), limit=args.after)

    from deepseam.cli import launch

    measured = launch.snapshot(
        match, args.size, args.out, table_mode=args.table_mode, language=args.language, hands=args.hands
    )
    if args.json:
        print(json.dumps(measured))
