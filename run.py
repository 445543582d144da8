#!/usr/bin/env python3
"""Run Deepseam from this checkout. What it needs is installed in .venv first.

python3 run.py [COMMAND ...]   open the lobby, or run one of deepseam's commands
python3 run.py test [ARGS]     run pytest on all cores
python3 run.py release         build the download in dist/
python3 run.py setup           only install, with the developers' tools
"""

# This file stays readable by Python 3.6, so that an old Python gets the message below and no SyntaxError.

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
EXTRAS = {"test": "test", "release": "release", "setup": "dev"}
"""What each command needs besides the app, as pyproject.toml names it. `dev` holds the others."""


def main(args: "list[str]") -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(
            "Deepseam needs Python {}.{} or newer, and this is Python {}.{}. ".format(
                *OLDEST_PYTHON, *sys.version_info[:2]
            )
            + "Install a newer one from https://www.python.org/downloads/ and run this with it."
        )
    command, rest = args[0] if args else "", args[1:]
    install(EXTRAS.get(command, ""))
    if command == "setup":
        return 0
    if command == "test":
        os.chdir(ROOT)
        return hand_over("-m", "pytest", "-n", "auto", "--dist", "worksteal", *rest)
    if command == "release":
        return hand_over(str(ROOT / "build" / "release.py"), *rest)
    if args in (["-h"], ["--help"]):
        print(__doc__, flush=True)
    return hand_over("-P", "-m", "deepseam", *args)


def install(extra: str) -> None:
    """Bring .venv up to date. Its stamp records the extras installed, from which folder and pyproject.toml."""
    stamp = VENV / "deepseam-installed"
    project = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    target = f".[{extra}]" if extra else "."
    installed = stamp.read_text().split() if stamp.is_file() and PYTHON.exists() else []
    current = installed if project in installed else [project]
    if project in installed and (not extra or extra in installed or "dev" in installed):
        return
    print(f"Installing Deepseam in {VENV} ...", file=sys.stderr, flush=True)
    if not installed:
        attempt(
            [sys.executable, "-m", "venv", str(VENV)],
            f"Python could not make {VENV}. The folder must be writable; Debian and Ubuntu also need python3-venv.",
        )
    attempt(
        [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target],
        "Deepseam could not be installed; the cause is above. Installing needs the internet. "
        f"If it fails again, delete {VENV} and try once more.",
    )
    stamp.write_text(" ".join([*current, extra]))


def attempt(command: "list[str]", advice: str) -> None:
    """Run one step of the install, keeping its output off stdout, which belongs to the command that follows."""
    try:
        subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=True)
    except subprocess.CalledProcessError:
        sys.exit(advice)
    except OSError as error:
        sys.exit(f"{error}\n{advice}")


def hand_over(*args: str) -> int:
    """Become the environment's Python, so that signals reach it. Windows can only wait for it."""
    command = [str(PYTHON), *args]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
