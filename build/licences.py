"""Gathering the licences of all that went into a folder build."""

from __future__ import annotations

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

from contents import LEFT_OUT, ROOT, Fault

LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|lgpl)([-_.].*)?(?<!\.py)(?<!\.pyc)", re.IGNORECASE)
NOTICES = ROOT / "build" / "notices"
"""For a library whose wheel leaves out the licences of what it bundles: those texts, from its source release."""
NATIVE_LIBRARY = re.compile(r"lib.*\.so(\.\d+)*|.*\.(dll|dylib)", re.IGNORECASE)


def gather(sources: Iterable[Path], folder: Path) -> None:
    """Fill `folder` with the licences that cover these files, and an index of them."""
    files = {source.resolve() for source in sources}
    index = ["What this download holds, and under which licences. The texts are in the folders beside this file.", ""]

    def add(name: str, description: str, texts: Iterable[Path]) -> None:
        index.append(f"{name}: {description}")
        for number, text in enumerate(texts):
            (folder / name).mkdir(parents=True, exist_ok=True)
            taken = (folder / name / text.name).exists()
            shutil.copyfile(text, folder / name / (f"{number}-{text.name}" if taken else text.name))

    add("deepseam", "the program, its art and its sounds, MIT", [ROOT / "LICENSE"])
    add("fonts", "SIL Open Font License 1.1", sorted((ROOT / "sprites" / "fonts").glob("*.txt")))
    add("python", f"{platform.python_version()}, PSF-2.0", [_python_licence()])
    for library, own in _libraries(files):
        add(library.name, _described(library), _texts(library))
        if natives := sorted(file.name for file in own if NATIVE_LIBRARY.fullmatch(file.name)):
            index.append("    It brings these shared libraries, unchanged, each under its own makers' licence:")
            index.extend(f"        {name}" for name in natives)
        files -= own
    for package, own in _conda_packages(files):
        add(package["name"], f"{package['version']}, {package['license']}", _conda_texts(package))
        files -= own
    for file in sorted(files):
        if NATIVE_LIBRARY.fullmatch(file.name) and "python" not in file.name.lower():
            add(file.name.partition(".")[0], f"{file.name}, from Python or the system", _system_licence(file))
    (folder / "README.txt").write_text("\n".join(index) + "\n", encoding="utf-8")


def _libraries(files: set[Path]) -> list[tuple[metadata.Distribution, set[Path]]]:
    """The installed libraries that own any of the files, with those files. PyInstaller supplies the launcher."""
    found = {}
    for library in metadata.distributions():
        base = Path(str(library.locate_file(""))).resolve()
        own = files & {base / file for file in library.files or []}
        if own and library.name.lower() in LEFT_OUT:
            raise Fault(f"{library.name} got into the build, which must not hold it.")
        if (own or library.name.lower() == "pyinstaller") and library.name != "deepseam":
            found[library.name.lower()] = library, own
    return [found[name] for name in sorted(found)]


def _texts(library: metadata.Distribution) -> list[Path]:
    texts = [Path(file.locate()) for file in library.files or [] if LICENCE_FILE.fullmatch(file.name)]
    if not texts:
        raise Fault(f"{library.name} is in the build, but ships no licence to put beside it.")
    return [*texts, *sorted((NOTICES / library.name).glob("*"))]


def _described(library: metadata.Distribution) -> str:
    fields = library.metadata
    licences = fields.get_all("License-Expression") or fields.get_all("License") or ["see its folder"]
    links = [link.partition(",")[2].strip() for link in fields.get_all("Project-URL") or []]
    return ", ".join([library.version, licences[0].splitlines()[0], *(links or fields.get_all("Home-page") or [])[:1]])


def _conda_packages(files: set[Path]) -> Iterator[tuple[dict[str, Any], set[Path]]]:
    """Under a conda Python, the other packages of its environment whose shared libraries went in."""
    base = Path(sys.base_prefix).resolve()
    natives = {file for file in files if NATIVE_LIBRARY.fullmatch(file.name)}
    for record in sorted(base.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        own = natives & {base / file for file in package["files"]}
        if own and package["name"] not in ("python", "libpython"):
            yield package, own


def _conda_texts(package: dict[str, Any]) -> list[Path]:
    """conda installs no licences, and leaves them in its cache of packages."""
    unpacked = package["extracted_package_dir"]
    texts = sorted(text for text in Path(unpacked, "info", "licenses").rglob("*") if text.is_file())
    if not texts:
        raise Fault(f"{package['name']} is in the build, but its licence is not in {unpacked}. Make the Python anew.")
    return [text for text in texts if text.suffix.lower() not in (".docx", ".rtf")] or texts


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if (text := Path(folder, name)).is_file():
                return text
    raise Fault(f"The Python in {sys.base_prefix} has no LICENSE.txt to ship.")


def _system_licence(library: Path) -> list[Path]:
    """The copyright file of the Debian package that holds a library, where there is one."""
    if not shutil.which("dpkg-query"):
        return []
    search = subprocess.run(["dpkg-query", "--search", f"*/{library.name}"], capture_output=True, text=True)
    text = Path("/usr/share/doc", search.stdout.partition(":")[0], "copyright")
    return [text] if text.is_file() else []
