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

from PIL import Image

import elf
import licences
from contents import ROOT, Fault, check_size, guides
from deepseam import __version__

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
STARTING = {
    "linux": "Run ./deepseam to play. ./add-to-menu.sh puts it in your applications menu.\n"
    "./deepseam --help lists the commands.",
    "windows": "Open deepseam.exe to play. It is not signed: if Windows warns, choose More info, then Run anyway.\n"
    "deepseam-console.exe --help lists the commands.",
    "macos": "Open Deepseam.app to play. It is not signed with a certificate, so macOS refuses the first time:\n"
    "go to System Settings > Privacy & Security, and choose Open Anyway.\n"
    "Deepseam.app/Contents/MacOS/deepseam --help lists the commands.",
}


def release(out: Path, max_glibc: elf.Version | None = None) -> Path:
    if SYSTEM not in STARTING:
        raise Fault(f"A download can be built on Linux, Windows or macOS, not on {SYSTEM}.")
    if max_glibc and SYSTEM != "linux":
        raise Fault("--max-glibc applies only to a build for Linux.")
    with tempfile.TemporaryDirectory(prefix="deepseam-release-") as scratch:
        folder = Path(scratch, f"deepseam-{__version__}-{SYSTEM}-{platform.machine().lower()}")
        sources = freeze(Path(scratch), folder)
        if SYSTEM == "linux":
            elf.strip_debugging(folder)
            print(elf.check_glibc(folder, max_glibc), flush=True)
        licences.gather(sources, folder / "licences")
        furnish(folder)
        archive = pack(folder)
        check_size(archive)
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
        "or to the one that DEEPSEAM_HOME names. licences/ covers all that is bundled here.\n\n"
        "To run it unattended at an event, read the host's guide, docs/hosting.md.\n",
        encoding="utf-8",
    )
    for guide in guides():
        copy = folder / guide.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(guide, copy)
    if SYSTEM == "windows":
        with Image.open(folder / "deepseam.png") as icon:
            icon.save(folder / "deepseam.ico")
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


def release_with(python: str, out: Path, max_glibc: elf.Version | None) -> int:
    """Build with another Python, in an environment that lasts only for this."""
    with tempfile.TemporaryDirectory(prefix="deepseam-python-") as scratch:
        subprocess.run([python, "-m", "venv", scratch], check=True)
        own = Path(scratch, "Scripts/python.exe" if SYSTEM == "windows" else "bin/python")
        pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile")
        subprocess.run([own, *pip, "--editable", ".[release]"], cwd=ROOT, check=True)
        limit = [f"--max-glibc={elf.dotted(max_glibc)}"] if max_glibc else []
        return subprocess.call([own, __file__, f"--out={out}", *limit])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist/")
    parser.add_argument("--python", metavar="PROGRAM", help="build with this Python, such as conda-forge's")
    parser.add_argument("--max-glibc", type=elf.version, metavar="X.Y", help="fail if the build needs a newer glibc")
    args = parser.parse_args()
    try:
        if args.python:
            sys.exit(release_with(args.python, args.out, args.max_glibc))
        print(f"Building with the Python in {sys.base_prefix}; this takes about a minute.", flush=True)
        archive = release(args.out, args.max_glibc)
    except (Fault, OSError, subprocess.CalledProcessError) as fault:
        sys.exit(f"release: {fault}")
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
