"""The one thread on which handsets think, lay out and paint."""

from __future__ import annotations

import itertools
import logging
from collections.abc import Callable
from enum import IntEnum
from threading import Condition, Thread

from msgspec import Struct

_log = logging.getLogger(__name__)


class Urgency(IntEnum):
    NEWS = 0
    """Done in the order given, whoever it is for."""
    SCREEN = 1
    PICTURE = 2


class _Job(Struct, frozen=True):
    urgency: Urgency
    number: int
    code: str
    work: Callable[[], object]


class Workshop:
    """Jobs are small, so that none waits long behind one that is less urgent. The deciding seat's come first."""

    def __init__(self) -> None:
        self.deciding: str | None = None
        """A guest's code."""
        self._jobs: list[_Job] = []
        self._numbers = itertools.count()
        self._changed = Condition()
        Thread(target=self._run, name="handsets", daemon=True).start()

    def add(self, urgency: Urgency, work: Callable[[], object], code: str = "") -> None:
        """Work that is waiting already is not added again."""
        with self._changed:
            if all(job.work != work for job in self._jobs):
                self._jobs.append(_Job(urgency, next(self._numbers), code, work))
                self._changed.notify()

    def _turn_of(self, job: _Job) -> tuple[int, bool, int]:
        return job.urgency, job.code != self.deciding, job.number

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs)
                job = min(self._jobs, key=self._turn_of)
                self._jobs.remove(job)
            try:
                job.work()
            except Exception:
                _log.exception("A handset failed.")
