"""Sounds, in varied takes. With no audio device there is silence, and one that is lost is sought again."""

from __future__ import annotations

import logging
import random
from collections import deque

import pygame

from deepseam.folders import shipped
from deepseam.table.theme import comfort

LOOP_FADE = 1.2
"""Seconds in which a loop comes or goes."""
FIRST_WAIT, LONGEST_WAIT = 0.5, 8.0
"""Seconds between tries for a lost device. They grow, since a try can cost a frame."""


class Sounds:
    def __init__(self, *, silent: bool = False) -> None:
        self.recent: deque[str] = deque(maxlen=200)
        """What was asked for, heard or not."""
        self.audible = not silent and self._open()
        self.looping = ""
        """The loop that is running, heard or not."""
        self._loop_level = 0.0
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
        self._this_frame: set[str] = set()
        self._chance = random.Random()
        self._next_try: float | None = None
        self._wait = FIRST_WAIT

    @staticmethod
    def _open() -> bool:
        try:
            pygame.mixer.init(buffer=512)
            pygame.mixer.set_num_channels(17)
            pygame.mixer.set_reserved(1)
        except (pygame.error, NotImplementedError) as error:
            logging.getLogger(__name__).info("Playing in silence: %s", error)
            return False
        return True

    def lose_device(self, now: float) -> None:
        """A device has gone. SDL would play on into nothing, so close the mixer, to open it on whichever is left."""
        if self.audible:
            self.audible = False
            self._takes.clear()
            pygame.mixer.quit()
            self._next_try, self._wait = now + FIRST_WAIT, FIRST_WAIT

    def seek_device(self, now: float) -> None:
        if self._next_try is None or now < self._next_try:
            return
        self.audible = self._open()
        if self.audible:
            self._next_try, self._loop_level, self.looping = None, 0.0, ""
        else:
            self._wait = min(2 * self._wait, LONGEST_WAIT)
            self._next_try = now + self._wait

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

    def loop(self, name: str, seconds: float) -> None:
        """Have some seconds pass with this loop wanted, or none. One loop fades out before the next fades in."""
        loudness = comfort.volume * comfort.ambience
        wanted = name if loudness else ""
        if wanted != self.looping and self._loop_level <= 0:
            self._start_loop(wanted)
        if not self.looping:
            return
        change = seconds / LOOP_FADE if wanted == self.looping else -seconds / LOOP_FADE
        self._loop_level = max(0.0, min(1.0, self._loop_level + change))
        if self.audible:
            pygame.mixer.Channel(0).set_volume(loudness * self._loop_level)

    def _start_loop(self, name: str) -> None:
        self.looping = name
        if not self.audible:
            return
        channel = pygame.mixer.Channel(0)
        channel.stop()
        if name:
            channel.play(pygame.mixer.Sound(shipped("sounds") / f"loop-{name}.wav"), loops=-1)

    def next_frame(self) -> None:
        self._this_frame.clear()
