"""Giving memory back between games, so that the app is no larger in the evening than in the morning."""

from __future__ import annotations

import ctypes
import gc
import sys
from contextlib import suppress

_LAYERS = ("deepseam.table.", "deepseam.boards.", "deepseam.bots.", "deepseam.rules.")


def release_memory() -> None:
    """Empty these layers' caches of pictures, fonts and pieces, whichever games have filled them."""
    for name, module in list(sys.modules.items()):
        if name.startswith(_LAYERS):
            for function in vars(module).values():
                if hasattr(function, "cache_clear") and function.__module__ == name:
                    function.cache_clear()
    gc.unfreeze()
    gc.collect()  # A closed scene refers to itself, so its pictures wait for a full collection.
    gc.freeze()  # What is left stays out of the collections during play, which would each take more than a frame.
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # Only glibc has this, and only glibc holds on to what was freed.
            ctypes.CDLL(None).malloc_trim(0)
