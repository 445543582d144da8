"""Bake the sprites that have changed: python build/make_art.py [FOLDER] [--only 'miner-*'] [--sheet out.png]."""

from __future__ import annotations

import argparse
import importlib
from fnmatch import fnmatch
from pathlib import Path

from PIL import Image

from art.bake import SPRITES, bake, contact_sheet

ART = Path(__file__).resolve().parent / "art"


def bake_drawings(folder: str, only: str, *, force: bool) -> list[Image.Image]:
    drawings = getattr(importlib.import_module(f"art.{folder}"), "drawings", list)
    return [Image.open(path) for path in bake(folder, drawings(), only, force=force)]


def bake_models(folder: str, only: str, *, force: bool) -> list[Image.Image]:
    if not (ART / folder / "models.py").is_file():
        return []
    try:
        from art.solid import baking
    except ImportError as error:
        raise SystemExit(f"Modelled pieces need LLVM and the art extra (pip install -e '.[art]'): {error}") from error
    home = SPRITES / folder / "models"
    previews = []
    for sculpt in importlib.import_module(f"art.{folder}.models").models():
        if fnmatch(sculpt.name, only) and (force or not baking.is_baked(sculpt, home)):
            previews += baking.bake(sculpt, home)
            print(f"{folder}/{sculpt.name}", flush=True)
    return previews


def main() -> None:
    folders = sorted(path.parent.name for path in ART.glob("*/__init__.py") if path.parent.name != "solid")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", choices=folders, help="a package of build/art/; all of them if left out")
    parser.add_argument("--only", default="*", help="bake only the names that match this pattern")
    parser.add_argument("--force", action="store_true", help="also bake what has not changed")
    parser.add_argument("--sheet", type=Path, help="also write a contact sheet of what was baked here")
    args = parser.parse_args()
    baked = []
    for folder in [args.folder] if args.folder else folders:
        baked += bake_drawings(folder, args.only, force=args.force)
        baked += bake_models(folder, args.only, force=args.force)
    if args.sheet and baked:
        contact_sheet(baked, args.sheet)
    print(f"{len(baked)} sprites baked")


if __name__ == "__main__":
    main()
