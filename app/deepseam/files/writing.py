"""Writing a file so that a power cut leaves either the old one or the new one."""

from __future__ import annotations

import errno
import glob
import os
import secrets
from contextlib import suppress
from pathlib import Path

from deepseam.language import _


def write_atomically(path: Path, data: bytes) -> None:
    if os.path.isdir(path):
        raise OSError(errno.EISDIR, "This is a folder, not a file", str(path))
    if os.path.exists(path) and not os.path.isfile(path):
        raise OSError(errno.EINVAL, "This is not an ordinary file", str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{path.name[:50]}.{secrets.token_hex(6)}.part"
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def sweep_drafts(path: Path) -> None:
    """Remove what a killed process left half written of this file and of those named after it."""
    with suppress(OSError):
        for draft in path.parent.glob(f".{glob.escape(path.stem)}.*.part"):
            draft.unlink()


def cause_of(error: OSError) -> str:
    """Why writing failed, in a player's words."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return _("the disk is full")
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return _("the folder is read-only")
    if error.errno in (errno.ENOTDIR, errno.EEXIST):
        return _("a file stands where its folder should be")
    return (error.strerror or str(error)).lower()
