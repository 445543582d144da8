"""Sounds, in varied takes. With no audio device there is silence."""

from __future__ import annotations

import logging
import random
from collections import deque

import pygame

from deepseam.folders import shipped
from deepseam.table.theme import comfort


class Sounds:
    def __init__(self, *, silent: bool = False) -> None:
        self.recent: deque[str] = deque(maxlen=200)
        """What was asked for, heard or not."""
        self.audible = not silent and self._open()
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
        self._this_frame: set[str] = set()
        self._chance = random.Random()

    @staticmethod
    def _open() -> bool:
        try:
            pygame.mixer.init(buffer=512)
            pygame.mixer.set_num_channels(16)
        except (pygame.error, NotImplementedError) as error:
            logging.getLogger(__name__).info("Playing in silence: %s", error)
            return False
        return True

    def play(self, name: str, strength: float = 1) -> None:
        """Play a take of a sound, louder for a harder knock. Each sound starts at most once a frame."""
        if not name or name in self._this_frame:
            return
        self._this_frame.add(name)
        self.recent.append(name)
        if not self.audible or not comfort.volume:
            return
        if name not in self._takes:
            self._takes[name] = [pygame.mixer.Sound(path) for path in shipped("sounds").glob(f"{name}-[0-9].wav")]
        if self._takes[name] and (channel := self._chance.choice(self._takes[name]).play()):
            channel.set_volume(comfort.volume * min(1, strength) * self._chance.uniform(0.85, 1))

    def next_frame(self) -> None:
        self._this_frame.clear()
