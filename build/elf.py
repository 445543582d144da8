"""The programs and shared libraries of a build for Linux: making them small, and learning which glibc they need."""

from __future__ import annotations

import os
import re
import subprocess
from pathlib import Path

from contents import Fault

Version = tuple[int, ...]
_NEEDED = re.compile(r"\bGLIBC_(\d+(?:\.\d+)+|ABI_DT_RELR)\b")
_PACKED_RELOCATIONS = "2.36"


def version(text: str) -> Version:
    return tuple(map(int, text.split(".")))


def dotted(numbers: Version) -> str:
    return ".".join(map(str, numbers))


def binaries(folder: Path) -> list[Path]:
    def is_elf(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4) == b"\x7fELF"

    return [path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink() and is_elf(path)]


def _objdump(flag: str, path: Path) -> str:
    return subprocess.check_output(
        ["objdump", flag, path], text=True, errors="replace", env=os.environ | {"LC_ALL": "C"}
    )


def strip_debugging(folder: Path) -> None:
    """Take out what only a debugger reads. The launcher holds the app's code, and SDL's libraries ship unchanged."""
    for path in binaries(folder / "_internal"):
        if not path.parent.name.endswith(".libs") and ".debug_info" in _objdump("--section-headers", path):
            subprocess.run(["strip", "--strip-debug", path], check=True)


def glibc_in(headers: str) -> Version:
    """The newest glibc that a file asks for, given what objdump says of it."""
    needed = _NEEDED.findall(headers.partition("Version References:")[2])
    return max((version(name.replace("ABI_DT_RELR", _PACKED_RELOCATIONS)) for name in needed), default=())


def check_glibc(folder: Path, most: Version | None) -> str:
    """A sentence that says which glibc the build needs. Raises Fault if that is newer than `most`."""
    needs = {path.name: glibc_in(_objdump("--private-headers", path)) for path in binaries(folder)}
    needed = max(needs.values())
    if most and needed > most:
        names = ", ".join([name for name in needs if needs[name] == needed][:5])
        raise Fault(
            f"The build needs glibc {dotted(needed)}, which is above {dotted(most)}, because of {names}. "
            "conda-forge's Python needs an older one: see docs/building.md."
        )
    return f"It needs glibc {dotted(needed)} or newer."
