"""Unpack a download somewhere new, make it read-only, and run each game in it with no Python on the path."""

from __future__ import annotations

import argparse
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from pathlib import Path

from contents import LEFT_OUT, Fault, check_data
from deepseam.rules.registry import GAMES
from trial import Trial

PROGRAM, LIBRARIES = {
    "win32": ("deepseam-console.exe", "_internal"),
    "darwin": ("Deepseam.app/Contents/MacOS/deepseam", "Deepseam.app/Contents/Resources"),
}.get(sys.platform, ("deepseam", "_internal"))
FURNITURE = ["README.txt", "LICENSE.txt", "VERSION", "deepseam.png", "docs/hosting.md"]
FURNITURE += [f"licences/{name}" for name in ("README.txt", "fonts", "python", "pygame-ce", "pymunk", "msgspec")]
FURNITURE += [f"licences/{name}" for name in ("aiohttp", "segno", "ifaddr", "pillow")]
FURNITURE += ["deepseam.desktop", "add-to-menu.sh"] if sys.platform == "linux" else []


def smoke(archive: Path, games: Sequence[str], scratch: Path) -> None:
    folder = unpack(archive, scratch / "Jeux de société")
    for path in (folder, *folder.rglob("*")):
        path.chmod(path.stat().st_mode & ~0o222)
    try_out(folder, games, scratch)


def try_out(folder: Path, games: Sequence[str], scratch: Path) -> None:
    check_contents(folder)
    before = fingerprint(folder)

    trial = Trial(folder / PROGRAM, scratch)
    if trial.run("--version").split() != ["deepseam", (folder / "VERSION").read_text().strip()]:
        raise Fault("The program and its VERSION file disagree.")
    for game in games:
        if trial.simulate(game, jobs=1) != trial.simulate(game, jobs=2):
            raise Fault(f"One process and two played different games of {game}.")
        trial.snapshot(game)
        trial.play(game, audio=True)
    trial.play(games[0], audio=False)
    trial.open_with(games[0])
    trial.phones()
    if set(games) == set(GAMES):  # These show every game.
        trial.lobby()
        trial.kiosk()

    if changed := sorted(before ^ fingerprint(folder)):  # Permissions do not stop root, so look as well.
        raise Fault(f"The app wrote in its own folder: {changed[0][0]}")


def unpack(archive: Path, into: Path) -> Path:
    if archive.suffix == ".zip":
        shutil.unpack_archive(archive, into)
    else:
        with tarfile.open(archive) as tar:
            tar.extractall(into, filter="data")
    folders = list(into.iterdir())
    if len(folders) != 1:
        raise Fault(f"{archive} should hold one folder, not {len(folders)} entries.")
    return folders[0]


def check_contents(folder: Path) -> None:
    if missing := [name for name in (PROGRAM, *FURNITURE) if not (folder / name).exists()]:
        raise Fault(f"The download lacks {', '.join(missing)}.")
    if stowaways := [name for name in LEFT_OUT if (folder / LIBRARIES / name).exists()]:
        raise Fault(f"The download must not hold {', '.join(stowaways)}.")
    print(f"All {check_data(folder / LIBRARIES / 'deepseam')} data files are there.", flush=True)


def fingerprint(folder: Path) -> set[tuple[Path, int]]:
    return {(path, path.lstat().st_mtime_ns) for path in (folder, *folder.rglob("*"))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, metavar="ARCHIVE")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES, metavar="GAME", help="default: all")
    args = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory(prefix="deepseam-smoke-") as scratch:
            smoke(args.archive, args.games, Path(scratch))
    except (Fault, OSError, tarfile.TarError) as fault:
        sys.exit(f"smoke: {fault}")
    print(f"{args.archive.name} plays {', '.join(args.games)}.")


if __name__ == "__main__":
    main()
