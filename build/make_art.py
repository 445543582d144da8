"""Bake the sprites of one folder: python build/make_art.py gold_mine [--only 'miner-*'] [--sheet out.png]."""

from __future__ import annotations

import argparse
import importlib
from pathlib import Path

from art.bake import bake, contact_sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="a package of build/art/ with a drawings() function")
    parser.add_argument("--only", default="*", help="bake only the names that match this pattern")
    parser.add_argument("--sheet", type=Path, help="also write a contact sheet here")
    args = parser.parse_args()
    written = bake(args.folder, importlib.import_module(f"art.{args.folder}").drawings(), args.only)
    if args.sheet and written:
        contact_sheet(written, args.sheet)
    print(f"{len(written)} sprites baked")


if __name__ == "__main__":
    main()
