"""Make the Windows installer from the Windows zip, beside it. This needs NSIS, on any system."""

from __future__ import annotations

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from contents import ROOT, Fault, check_size


def removals(folder: Path) -> str:
    """The NSIS lines that take away this folder's entries, and leave what a person has put beside them."""
    entries = sorted(folder.iterdir())
    return "".join(f'{"RMDir /r" if entry.is_dir() else "Delete"} "$INSTDIR\\{entry.name}"\n' for entry in entries)


def make_installer(archive: Path) -> Path:
    makensis = shutil.which("makensis") or shutil.which("makensis", path="C:/Program Files (x86)/NSIS")
    if not makensis:
        raise Fault("The installer needs NSIS, and makensis was not found.")
    installer = archive.resolve().with_name(f"{archive.stem}-setup.exe")
    with tempfile.TemporaryDirectory(prefix="deepseam-installer-") as scratch:
        shutil.unpack_archive(archive, scratch)
        (folder,) = Path(scratch).iterdir()
        Path(scratch, "removals.nsh").write_text(removals(folder), encoding="utf-8")
        names = {
            "VERSION": (folder / "VERSION").read_text().strip(),
            "FOLDER": folder,
            "KILOBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
            "REMOVALS": Path(scratch, "removals.nsh"),
            "OUT": installer,
        }
        defines = [f"-D{name}={value}" for name, value in names.items()]
        script = ROOT / "build" / "windows" / "installer.nsi"
        if subprocess.call([makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script]):
            raise Fault("NSIS failed; the cause is above.")
    check_size(installer)
    return installer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, metavar="ZIP")
    try:
        installer = make_installer(parser.parse_args().archive)
    except (Fault, OSError) as fault:
        sys.exit(f"installer: {fault}")
    print(f"{installer}: {installer.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
