"""Writing a file so that a power cut leaves either the old one or the new one."""

from __future__ import annotations

import errno
import glob
import os
import secrets
import stat
import time
from contextlib import suppress
from pathlib import Path

from deepseam.language import _

WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4)
"""Seconds between tries to replace a file. Windows refuses while any program has it open."""
_SHARING_VIOLATION, _LOCK_VIOLATION = 32, 33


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
        _replace(draft, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    """The draft has just been made beside the file, so a refusal is not the folder's fault."""
    for wait in (*WAITS, 0):
        try:
            draft.replace(path)
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EBUSY) or _is_read_only(path):
                raise
            time.sleep(wait)
        else:
            return
    raise OSError(errno.EBUSY, "Another program, such as a virus scanner or a sync tool, is holding this file")


def _is_read_only(path: str | Path) -> bool:
    try:
        mode = os.stat(path).st_mode
    except OSError:
        return False
    return stat.S_ISREG(mode) and not mode & stat.S_IWUSR


def sweep_drafts(path: Path) -> None:
    """Remove what a killed process left half written of this file and of those named after it."""
    with suppress(OSError):
        for draft in path.parent.glob(f".{glob.escape(path.stem)}.*.part"):
            draft.unlink()


def cause_of(error: OSError) -> str:
    """Why writing failed, in a player's words."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return _("the disk is full")
    if error.errno == errno.EBUSY or getattr(error, "winerror", 0) in (_SHARING_VIOLATION, _LOCK_VIOLATION):
        return _("another program, such as a virus scanner or a sync tool, is holding the file")
    if error.errno == errno.EACCES and error.filename and _is_read_only(error.filename):
        return _("the file is read-only")
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return _("the folder is read-only")
    if error.errno in (errno.ENOTDIR, errno.EEXIST):
        return _("a file stands where its folder should be")
    return (error.strerror or str(error)).lower()
