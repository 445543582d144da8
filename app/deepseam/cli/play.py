"""Start a game at once."""

from __future__ import annotations

import argparse
import ipaddress

from deepseam.cli.arguments import add_game_arguments, match_from
from deepseam.rules.core import DeepseamError


def _address(text: str) -> str:
    try:
        return str(ipaddress.IPv4Address("127.0.0.1" if text == "localhost" else text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an IPv4 address, such as 192.168.1.20") from None


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_arguments(parser)
    parser.add_argument("--phones", action="store_true", help="show a code for each person's phone, and print its URL")
    parser.add_argument("--bind", type=_address, metavar="ADDRESS", help="listen for phones on this address alone")
    parser.add_argument("--port", type=_port, metavar="N", help="listen for phones on this port; 0 for any free one")


def run(args: argparse.Namespace) -> None:
    if not args.phones and (args.bind is not None or args.port is not None):
        raise DeepseamError("--bind and --port are for phones. Add --phones.")
    match = match_from(args)
    if args.phones and all(seat.bot for seat in match.seats):
        raise DeepseamError("--phones needs a person's seat, and every seat is a bot's.")

    from deepseam.cli import launch

    if args.phones:
        launch.play_with_phones(match, args.bind, args.port)
    else:
        launch.play(match)
