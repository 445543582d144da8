"""Build the download for this system: a PyInstaller folder build, packed as one archive in dist/."""

from __future__ import annotations

import argparse
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import licences
from contents import ROOT, Fault
from deepseam import __version__

LARGEST = 60_000_000
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
STARTING = {
    "linux": "Run ./deepseam to play. ./add-to-menu.sh puts it in your applications menu.\n"
    "./deepseam --help lists the commands.",
    "windows": "Open deepseam.exe to play.\ndeepseam-console.exe --help lists the commands.",
    "macos": "Open Deepseam.app to play.\nDeepseam.app/Contents/MacOS/deepseam --help lists the commands.",
}


def release(out: Path) -> Path:
    if SYSTEM not in STARTING:
        raise Fault(f"A download can be built on Linux, Windows or macOS, not on {SYSTEM}.")
    with tempfile.TemporaryDirectory(prefix="deepseam-release-") as scratch:
        folder = Path(scratch, f"deepseam-{__version__}-{SYSTEM}-{platform.machine().lower()}")
        sources = freeze(Path(scratch), folder)
        licences.gather(sources, folder / "licences")
        furnish(folder)
        archive = pack(folder)
        if (size := archive.stat().st_size) >= LARGEST:
            raise Fault(f"The archive takes {size / 1e6:.1f} MB, and must stay under {LARGEST / 1e6:.0f} MB.")
        out.mkdir(parents=True, exist_ok=True)
        return Path(shutil.move(archive, out / archive.name))


def freeze(scratch: Path, folder: Path) -> list[Path]:
    """Make the folder build, and return the modules and shared libraries that went into it."""
    work, built = scratch / "work", scratch / "built"
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", f"--workpath={work}", f"--distpath={built}"]
    if subprocess.call([*command, str(ROOT / "build" / "deepseam.spec")], cwd=scratch):
        raise Fault("PyInstaller failed; the cause is above.")
    if SYSTEM == "macos":
        folder.mkdir()
        (built / "Deepseam.app").rename(folder / "Deepseam.app")
    else:
        (built / "deepseam").rename(folder)
    return [Path(line) for line in (work / "deepseam" / "sources.txt").read_text(encoding="utf-8").splitlines()]


def furnish(folder: Path) -> None:
    """Add what a person sees beside the program."""
    shutil.copyfile(ROOT / "sprites" / "table" / "app-icon.png", folder / "deepseam.png")
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE.txt")
    (folder / "VERSION").write_text(f"{__version__}\n", encoding="utf-8")
    (folder / "README.txt").write_text(
        f"Deepseam {__version__}: five mining board games on one table.\n\n{STARTING[SYSTEM]}\n\n"
        "Nothing is written to this folder: saves and settings go to your own data folder,\n"
        "or to the one that DEEPSEAM_HOME names. licences/ covers all that is bundled here.\n",
        encoding="utf-8",
    )
    if SYSTEM == "linux":
        for name in ("deepseam.desktop", "add-to-menu.sh"):
            shutil.copyfile(ROOT / "build" / "linux" / name, folder / name)
            (folder / name).chmod(0o755)


def pack(folder: Path) -> Path:
    """A zip for Windows; elsewhere a tar, which keeps links and permissions."""
    if SYSTEM == "windows":
        return Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))
    archive = folder.with_name(f"{folder.name}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, folder.name, filter=_anyones)
    return archive


def _anyones(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist/")
    out = parser.parse_args().out
    print("Building the download; this takes about a minute.", flush=True)
    try:
        archive = release(out)
    except (Fault, OSError) as fault:
        sys.exit(f"release: {fault}")
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
