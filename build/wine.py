"""From Linux, under Wine: build the Windows zip and installer, install, smoke-test, uninstall, and run the tests."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from contents import ROOT, Fault
from installer import make_installer

PYTHON_VERSION = "3.11"
TOOLS = ("wine", "wineserver", "makensis", "Xvfb", "micromamba", "git")
STEPS = ("build", "install", "test")
UNASKED = ("hatchling", "editables", "colorama", "pefile", "pywin32-ctypes", "tzdata")
"""What installing on Windows takes besides the project's own lists. pip on Linux would not fetch it."""
SOURCE_ONLY = "chess"
TEST_SECONDS = 600


class Windows:
    """A Wine prefix with conda-forge's Python for Windows, a store of wheels and a copy of the checkout."""

    def __init__(self, work: Path, display: str) -> None:
        self.work = work
        self.checkout = work / "deepseam-copy"
        self.python = work / "python" / "python.exe"
        self.venv_python = self.checkout / ".venv" / "Scripts" / "python.exe"
        ours = ("PIP_", "PYTHON", "SDL_", "WINE", "DEEPSEAM_", "VIRTUAL_ENV", "WAYLAND_")
        self.variables = {name: value for name, value in os.environ.items() if not name.startswith(ours)} | {
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(work / "prefix"),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=",
            "WINEPATH": f"{spelt(work / 'python')};{spelt(work / 'python' / 'Library' / 'bin')}",
            "PIP_NO_INDEX": "1",
            "PIP_COMPILE": "0",
            "PIP_FIND_LINKS": (work / "wheels").as_uri().replace("file://", "file:///Z:"),
            "PYTHONUNBUFFERED": "1",
            "PYTHONIOENCODING": "utf-8",
        }

    def run(self, *command: str | Path) -> None:
        """Wine gives a program a bad handle for a stream that leads to a file, so its output goes through a pipe."""
        words = [spelt(word) if isinstance(word, Path) else word for word in command]
        print("$ wine", *words, flush=True)
        copier = subprocess.Popen(["cat"], stdin=subprocess.PIPE)
        assert copier.stdin
        with copier.stdin as pipe:
            status = subprocess.call(
                ["wine", *words],
                cwd=self.checkout,
                env=self.variables,
                stdin=subprocess.DEVNULL,
                stdout=pipe,
                stderr=pipe,
            )
        if status:
            raise Fault(f"{' '.join(words)} ended with status {status}.")

    def prepare(self) -> None:
        self._copy_checkout()
        if not self.python.exists():
            self._fetch_python()
        self._fetch_wheels()
        if not (self.work / "prefix").exists():
            self.run("wineboot", "--init")
            self.run("winecfg", "-v", "win10")

    def stop(self) -> None:
        """End whatever still runs in this prefix, and in no other."""
        subprocess.call(["wineserver", "--kill"], env=self.variables, stderr=subprocess.DEVNULL)

    def _copy_checkout(self) -> None:
        """The files as they are now, committed or not. Only the copy's environment is kept from an earlier run."""
        self.checkout.mkdir(parents=True, exist_ok=True)
        for entry in self.checkout.iterdir():
            if entry.is_file():
                entry.unlink()
            elif entry.name != ".venv":
                shutil.rmtree(entry)
        listing = subprocess.check_output(["git", "ls-files", "-zco", "--exclude-standard"], cwd=ROOT)
        for name in os.fsdecode(listing).split("\0"):
            if (ROOT / name).is_file() and not (ROOT / name).is_relative_to(self.work):
                (self.checkout / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(ROOT / name, self.checkout / name)

    def _fetch_python(self) -> None:
        folder = self.python.parent
        create = ["micromamba", "create", "--quiet", "--yes", "--override-channels", "--channel=conda-forge"]
        subprocess.run([*create, "--platform=win-64", f"--prefix={folder}", f"python={PYTHON_VERSION}"], check=True)
        for stray in ("lib", "bin"):  # pip lands where Linux would have it, and hides Lib. venv brings its own.
            shutil.rmtree(folder / stray, ignore_errors=True)

    def _fetch_wheels(self) -> None:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        extras = project["optional-dependencies"]
        needs = [*project["dependencies"], *extras["test"], *extras["release"], *UNASKED]
        wanted = [need for need in needs if need != SOURCE_ONLY]
        wheels = self.work / "wheels"
        stamp = wheels / "wanted.txt"
        if stamp.is_file() and stamp.read_text().splitlines() == wanted:
            return
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
        subprocess.run([*pip, "download", *target, f"--dest={wheels}", *wanted], check=True)
        subprocess.run([*pip, "wheel", "--no-deps", f"--wheel-dir={wheels}", SOURCE_ONLY], check=True)
        stamp.write_text("\n".join(wanted))


def spelt(path: Path) -> str:
    """A path as Wine spells it."""
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def virtual_display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise Fault("Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()


def build(windows: Windows, out: Path) -> None:
    windows.run(windows.python, "run.py", "release", "--out", out)
    installer = make_installer(newest(out, "deepseam-*-windows-*.zip"))
    print(f"{installer}: {installer.stat().st_size / 1e6:.1f} MB", flush=True)


def newest(out: Path, pattern: str) -> Path:
    if not (found := list(out.glob(pattern))):
        raise Fault(f"There is no {pattern} in {out}. The step `build` makes it.")
    return max(found, key=lambda path: path.stat().st_mtime)


def take_steps(windows: Windows, steps: Sequence[str], out: Path, tests: Sequence[str]) -> list[str]:
    """What failed. The tests run even if the build or its check does not pass."""
    failures = []
    for step in steps:
        began = time.monotonic()
        try:
            if step == "build":
                build(windows, out)
            elif step == "install":
                windows.run(windows.venv_python, "build/check_installer.py", newest(out, "deepseam-*-setup.exe"))
            else:
                windows.run(windows.python, "run.py", "test", "-q", "-ra", f"--timeout={TEST_SECONDS}", *tests)
            print(f"{step}: ok in {time.monotonic() - began:.0f} s", flush=True)
        except Fault as fault:
            failures.append(f"{step}: {fault}")
            print(failures[-1], flush=True)
    return failures


@contextmanager
def work_folder(kept: Path | None) -> Iterator[Path]:
    if kept:
        yield kept.resolve()
    else:
        with tempfile.TemporaryDirectory(prefix="deepseam-wine-") as scratch:
            yield Path(scratch)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist/")
    parser.add_argument("--work", type=Path, metavar="DIR", help="keep Wine and its Python here, for the next run")
    parser.add_argument("--only", action="append", choices=STEPS, help="may be given many times (default: all)")
    parser.add_argument("tests", nargs="*", metavar="ARG", help="after --, arguments for pytest")
    args = parser.parse_args()
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        sys.exit(f"wine: this needs {', '.join(missing)}. See docs/building.md.")
    steps = [step for step in STEPS if step in (args.only or STEPS)]
    try:
        with work_folder(args.work) as work, virtual_display() as display:
            windows = Windows(work, display)
            try:
                windows.prepare()
                failures = take_steps(windows, steps, args.out.resolve(), args.tests)
            finally:
                windows.stop()
    except (Fault, OSError, subprocess.CalledProcessError) as fault:
        sys.exit(f"wine: {fault}")
    if failures:
        sys.exit("\n".join(["wine: these steps failed.", *failures]))
    print(f"Passed under Wine: {', '.join(steps)}.")


if __name__ == "__main__":
    main()
