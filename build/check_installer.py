"""On Windows or under Wine: install Deepseam for this user, run the smoke test on it, and uninstall it."""

from __future__ import annotations

import argparse
import ctypes
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import platformdirs

from contents import Fault
from deepseam import __version__, new_match
from deepseam.rules.registry import GAMES
from smoke import try_out
from trial import PATIENCE

assert sys.platform == "win32", "This check runs on Windows, or under Wine through build/wine.py."

import winreg  # noqa: E402

ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Deepseam"
FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", "Deepseam")
START_MENU = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
_DIALOG, _CLOSE = "#32770", 0x10


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise Fault(f"This should hold, and does not: {claim}")
    print(claim, flush=True)


def soon(holds: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE
    while not holds() and time.monotonic() < deadline:
        time.sleep(0.2)
    return bool(holds())


def listed_version() -> str:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, ENTRY) as key:
            return str(winreg.QueryValueEx(key, "DisplayVersion")[0])
    except FileNotFoundError:
        return ""


def shortcuts() -> list[str]:
    return sorted(link.stem for link in START_MENU.glob("Deepseam*.lnk"))


def install(installer: Path) -> None:
    subprocess.run([installer, "/S"], check=True, timeout=PATIENCE)
    expect(listed_version() == __version__, f"Windows lists Deepseam {__version__} among its apps.")
    expect(shortcuts() == ["Deepseam"], "It is in the Start menu, without the kiosk.")
    (FOLDER / "_internal" / "stale.dll").touch()
    subprocess.run([installer, "/S", "/KIOSK"], check=True, timeout=PATIENCE)
    expect(not (FOLDER / "_internal" / "stale.dll").exists(), "Installing again leaves nothing of the old program.")
    expect(shortcuts() == ["Deepseam", "Deepseam kiosk"], "The kiosk gets its shortcut when that is asked for.")


def check_box(installer: Path, home: Path) -> None:
    """The windowed program waits at its box, which also shows what the installer does while Deepseam is open."""
    windows = ctypes.WinDLL("user32")
    variables = os.environ | {"DEEPSEAM_HOME": str(home), "SDL_VIDEODRIVER": "nonesuch"}
    with subprocess.Popen([FOLDER / "deepseam.exe"], env=variables) as app:
        try:
            expect(soon(lambda: windows.FindWindowW(_DIALOG, "Deepseam")), "A failed video driver gets a message box.")
            refused = subprocess.call([installer, "/S"], timeout=PATIENCE)
            expect(refused and shortcuts(), "The installer leaves a running Deepseam alone.")
            windows.PostMessageW(windows.FindWindowW(_DIALOG, "Deepseam"), _CLOSE, 0, 0)
            expect(soon(lambda: app.poll() is not None) and app.returncode == 2, "Closing the box gives exit code 2.")
        finally:
            app.kill()
    expect("nonesuch" in (home / "deepseam.log").read_text("utf-8"), "The cause is in the log.")


def uninstall() -> None:
    save = platformdirs.user_data_path("deepseam", appauthor=False) / "saves" / f"installer-check-{os.getpid()}.json"
    new_match(GAMES[0]).save(save)
    try:
        subprocess.run([FOLDER / "uninstall.exe", "/S"], check=True, timeout=PATIENCE)  # It hands over to a copy.
        expect(soon(lambda: not listed_version()), "Uninstalling takes it off the list of apps.")
        expect(not FOLDER.exists() and not shortcuts(), "Its folder and its shortcuts are gone.")
        expect(save.is_file(), "Saved games are kept.")
    finally:
        save.unlink(missing_ok=True)


def check_installer(installer: Path, scratch: Path) -> None:
    if listed_version() or FOLDER.exists():
        raise Fault("Deepseam is installed already, and this check would remove it. Uninstall it first.")
    try:
        install(installer)
        try_out(FOLDER, GAMES, scratch)
        check_box(installer, scratch / "home")
    finally:
        if listed_version():
            uninstall()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("installer", type=Path, metavar="SETUP.exe")
    installer = parser.parse_args().installer.resolve()
    try:
        with tempfile.TemporaryDirectory(prefix="deepseam-installed-") as scratch:
            check_installer(installer, Path(scratch))
    except (Fault, OSError, subprocess.SubprocessError) as fault:
        sys.exit(f"check_installer: {fault}")
    print(f"{installer.name} installs, plays and uninstalls.")


if __name__ == "__main__":
    main()
