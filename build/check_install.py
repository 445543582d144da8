"""Install Deepseam outside the checkout, and check that it finds its art, sounds, layouts and seeds."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from contents import ASSET_FOLDERS, ROOT, Fault, check_data
from deepseam.rules.registry import GAMES
from trial import Trial

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
WHERE = "import sys; from deepseam.folders import shipped; print(*map(shipped, sys.argv[1:]), sep='\\n')"


def check_install(source: str | None, scratch: Path) -> None:
    if source is None:
        subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT], check=True)
        (wheel,) = scratch.glob("*.whl")
        print(f"{wheel.name}: {wheel.stat().st_size / 1e6:.1f} MB", flush=True)
        source = str(wheel)
    environment = scratch / "environment"
    venv.create(environment, symlinks=os.name != "nt")
    programs, suffix = (environment / "Scripts", ".exe") if os.name == "nt" else (environment / "bin", "")
    python = programs / f"python{suffix}"
    subprocess.run([*PIP, "--python", python, "install", "--no-compile", source], check=True)

    found = subprocess.check_output([python, "-I", "-c", WHERE, *ASSET_FOLDERS], cwd=scratch, text=True).splitlines()
    for name, folder in zip(ASSET_FOLDERS, map(Path, found), strict=True):
        if not (folder.is_dir() and folder.is_relative_to(environment)):
            raise Fault(f"The installed app has no {name} of its own; it looks in {folder}.")
    print(f"All {check_data(Path(found[0]).parents[1])} data files are there.", flush=True)

    trial = Trial(programs / f"deepseam{suffix}", scratch)
    trial.simulate(GAMES[0], jobs=1)
    trial.snapshot(GAMES[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?", help="a wheel or a git URL (default: a wheel built from the checkout)")
    source = parser.parse_args().source
    try:
        with tempfile.TemporaryDirectory(prefix="deepseam-install-") as scratch:
            check_install(source, Path(scratch).resolve())
    except (Fault, OSError, subprocess.CalledProcessError) as fault:
        sys.exit(f"check_install: {fault}")
    print("The installed app runs on its own files.")


if __name__ == "__main__":
    main()
