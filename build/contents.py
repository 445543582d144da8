"""What a copy of Deepseam holds besides its code, and what it must not hold."""

from __future__ import annotations

import filecmp
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "app" / "deepseam"
ASSET_FOLDERS = ("sprites", "sounds", "layouts", "seeds")
SOURCES = (".svg", ".md", ".po", ".pot")
"""Files that the app never reads. The wheel's table in pyproject.toml leaves out the same."""
LEFT_OUT = ("chess", "numpy", "tkinter", "_tkinter", "readline")
"""Modules that no download may hold: python-chess and readline are under the GPL, and the others only add weight."""
LARGEST = 60_000_000


class Fault(Exception):
    """A build, or a check of one, has failed."""


def data_files() -> dict[Path, Path]:
    """Each asset, and each file of the package that is not code: its place in a copy, and in the checkout."""
    folders = {Path("data", name): ROOT / name for name in ASSET_FOLDERS} | {Path(): PACKAGE}
    return {
        place / file.relative_to(folder): file
        for place, folder in folders.items()
        for file in sorted(folder.rglob("*"))
        if file.is_file() and file.suffix not in (*SOURCES, ".py", ".pyc") and not file.name.startswith(".")
    }


def guides() -> list[Path]:
    """The host's guide and every page or picture of docs/ to which it leads."""
    found = [ROOT / "docs" / "hosting.md"]
    for page in found:
        links = re.findall(r"\]\(([^):#]+)[)#]", page.read_text("utf-8")) if page.suffix == ".md" else []
        for file in ((page.parent / link).resolve() for link in links):
            if file not in found and file.is_file() and file.is_relative_to(ROOT / "docs"):
                found.append(file)
    return found


def modules() -> list[str]:
    """Every module of the app. Games are imported by name, so following import statements would miss them."""
    paths = (file.relative_to(PACKAGE.parent).with_suffix("") for file in PACKAGE.rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__")


def excludable(names: list[str]) -> list[str]:
    """Those modules that PyInstaller can be told to exclude.

    It makes a module that only setuptools supplies an alias of setuptools' copy, and fails if that name is excluded.
    Such a module stays out all the same, with setuptools.
    """
    from PyInstaller.utils.hooks.setuptools import setuptools_info

    return [name for name in names if not setuptools_info.is_vendored(name)]


def check_data(package: Path) -> int:
    """Compare a copy of the package with the checkout, and return how many data files it holds."""
    files = data_files()
    for place, original in files.items():
        if not ((package / place).is_file() and filecmp.cmp(package / place, original, shallow=False)):
            raise Fault(f"{package / place} is missing, or differs from {original}.")
    for file in package.rglob("*"):
        if file.suffix in SOURCES:
            raise Fault(f"{file} is a source, which should not be shipped.")
    return len(files)


def check_size(download: Path) -> None:
    if (size := download.stat().st_size) >= LARGEST:
        raise Fault(f"{download.name} takes {size / 1e6:.1f} MB, and must stay under {LARGEST / 1e6:.0f} MB.")
