"""The window, the frame loop and the stack of scenes."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

import pygame
from msgspec.structs import replace
from pygame import Surface

from deepseam.bots.worker import Thinker
from deepseam.language import set_language
from deepseam.match import Seat
from deepseam.scenes.frame_rate import Pacer
from deepseam.scenes.memory import release_memory
from deepseam.scenes.routes import Routes
from deepseam.session import Session
from deepseam.storage.settings import Settings, load_settings, save_settings, with_changes
from deepseam.table.input.doubles import Doubles
from deepseam.table.input.pointers import Input, Key, LetGo, Pointers
from deepseam.table.layout.screen import unit_of
from deepseam.table.render.surface_cache import SurfaceCache
from deepseam.table.sound import Sounds
from deepseam.table.table import Table
from deepseam.table.theme import comfort

FRAME = 1 / 60
LONGEST_DOZE = 0.1
"""With nothing moving, the loop dozes until there is input, or for this long. pygame's own wait polls too often."""
STIRRING_DOZE = 1 / 60
"""The same while only the ambience moves, which gives it about 30 frames a second."""
_MOVES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)


class Showable(Protocol):
    """What the app asks of a scene."""

    table: Table

    @property
    def busy(self) -> bool: ...

    def enter(self) -> None: ...

    def close(self) -> None: ...

    def handle(self, given: Input) -> None: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, screen: Surface) -> bool: ...


class Phones(Protocol):
    """What the app asks of the phones, once they have been asked for."""

    @property
    def company(self) -> Sequence[Seat]: ...

    def sit_down(self, session: Session) -> None: ...

    def take_back(self, seat: int) -> None: ...

    def follow(self) -> None: ...

    def close(self) -> None: ...


class App(ABC):
    """Runs scenes in a window, or with none on a surface of its own."""

    def __init__(
        self,
        settings: Settings,
        window: pygame.Window | None = None,
        size: tuple[int, int] = (1920, 1080),
        *,
        thinker: Thinker | None = None,
        sounds: Sounds | None = None,
    ) -> None:
        self.window = window
        self.screen = window.get_surface() if window else Surface(size)
        self.size = self.screen.size
        self.settings = self._stored = settings
        self._unstored = ""
        """Why the last change of settings was not stored."""
        self.sounds = sounds or Sounds(silent=window is None)
        self.thinker = thinker or Thinker(inline=window is None)
        self.surfaces, self.pointers = SurfaceCache(), Pointers()
        self._doubles = Doubles()
        self._last_read = 0.0
        """When the events before this frame's were read."""
        self.routes = self.make_routes()
        self.scenes: list[Showable] = []
        self.phones: Phones | None = None
        self.clock = 0.0
        """Seconds that the app has run."""
        self.running = True
        self.facing = 0
        """The side of a flat screen whose player last asked for something: what opens is turned to face it."""
        self.messages: list[str] = []
        """Trouble to tell the player of, once, on whichever screen can."""
        self._exposed = True
        self.pacer = Pacer()
        if window:
            self.pacer.follow(window)
        self.apply(settings)

    @abstractmethod
    def make_routes(self) -> Routes: ...

    @property
    def scene(self) -> Showable:
        return self.scenes[-1]

    def push(self, scene: Showable) -> None:
        if self.scenes:
            self.scene.handle(LetGo())
        self.scenes.append(scene)
        scene.enter()

    def pop(self) -> None:
        """Go back to the scene below, if there is one."""
        if len(self.scenes) > 1:
            self.scenes.pop().close()
            self.scene.enter()

    def go(self, scene: Showable) -> None:
        """Leave every scene for this one."""
        self.close_scenes()
        self.push(scene)

    def clear_table(self) -> None:
        """Leave every scene, and give back the memory that the last game took."""
        self.close_scenes()
        self.surfaces = SurfaceCache()
        release_memory()

    def close_scenes(self) -> None:
        while self.scenes:
            self.scenes.pop().close()

    def apply(self, settings: Settings) -> None:
        """Use these settings from now on, without storing them."""
        if self.window and settings.fullscreen != self.settings.fullscreen:
            if settings.fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
            self._exposed = True  # The window gets a blank surface, even if its size stays.
        self.settings = settings
        comfort.text_size, comfort.reduced_motion = settings.text_size, settings.reduced_motion
        comfort.speed, comfort.volume = settings.speed, settings.volume
        comfort.ambience = settings.ambience
        set_language(settings.language)

    def change(self, **changes: Any) -> None:
        """Change some settings and store them. If storing begins to fail, say so once."""
        self.apply(replace(self.settings, **changes))
        trouble = save_settings(with_changes(load_settings()[0], self._stored, self.settings))
        if not trouble:
            self._stored = self.settings
        elif not self._unstored:
            self.messages.append(trouble)
        self._unstored = trouble

    def resize(self, size: tuple[int, int]) -> None:
        if not self.window:
            self.screen = Surface(size)
        self.size = size
        self.scene.enter()

    def dispatch(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.routes.quit()
        elif event.type == pygame.DROPFILE:
            self.routes.open(Path(event.file))
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.sounds.lose_device(self.clock)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._exposed = True
        if self.window and event.type in _MOVES:
            self.pacer.follow(self.window)
        density = self.size[0] / self.window.size[0] if self.window else 1
        for given in self.pointers.read(event, self.clock, self.size, density):
            self.deliver(self._doubles.mark(given, since=self._last_read, now=self.clock, unit=unit_of(self.size)))

    def deliver(self, given: Input) -> None:
        if isinstance(given, Key) and given.name == "f11":
            self.routes.toggle_fullscreen()
        else:
            self.scene.handle(given)

    def step(self, seconds: float = FRAME, *, draw: bool = True) -> None:
        """One frame: input, time, picture."""
        if draw and self.window:
            self.surfaces.start_clock()
        self._last_read = self.clock
        self.clock += seconds
        self.sounds.next_frame()
        self.sounds.seek_device(self.clock)
        events = pygame.event.get() if pygame.display.get_init() else []
        if self.window:
            self._follow_window(self.window)
        for event in events:
            self.dispatch(event)
        if self.phones:
            self.phones.follow()
        self.scene.update(seconds)
        if draw:
            self.draw()

    def _follow_window(self, window: pygame.Window) -> None:
        self.screen = window.get_surface()
        if self.screen.size != self.size:
            self.resize(self.screen.size)

    def draw(self) -> None:
        if self.window:
            self._follow_window(self.window)
        if self._exposed:
            self.scene.table.painter.invalidate()
            self._exposed = False
        if self.scene.draw(self.screen) and self.window:
            self.window.flip()

    def run(self) -> None:
        try:
            self.run_while(lambda: self.running)
        finally:
            self.close()

    def run_while(self, going: Callable[[], bool]) -> None:
        last = time.perf_counter()
        while going():
            now = time.perf_counter()
            self.step(now - last)
            last = now
            if self.scene.busy:
                self.pacer.wait(began=now)
                continue
            waited = _doze(since=last, longest=STIRRING_DOZE if self.scene.table.atmosphere.stirring else LONGEST_DOZE)
            self.clock, last = self.clock + waited, last + waited
            self.scene.update(waited)

    def close(self) -> None:
        self.close_scenes()
        self.thinker.close()
        if self.phones:
            self.phones.close()


def _doze(*, since: float, longest: float) -> float:
    """Wait for an event, and return for how many seconds there is known to have been none.

    A slow frame during which a press came does not count, or it would part that press from the first of its double.
    """
    quiet = 0.0
    while quiet < longest:
        elapsed = time.perf_counter() - since
        if pygame.event.peek():
            break
        quiet = elapsed
        time.sleep(FRAME)
    return quiet
