"""What a game's box and rulebook say. Every string is marked with N_ and translated where it is shown."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from deepseam.language import _
from deepseam.table.art.canvas import Look


class Passage(Struct, frozen=True):
    """A paragraph of the rules page."""

    rules: str
    """The ids of the rules that it explains, with spaces between: a refusal opens the page here."""
    words: str
    house: bool = False
    """A ruling of ours, where the published rules are silent."""


class Chapter(Struct, frozen=True):
    title: str
    picture: str
    passages: tuple[Passage, ...]


class Exhibit(NamedTuple):
    """A diagram with its caption, or a piece in a catalogue. Its words are already translated."""

    look: Look
    words: str
    title: str = ""
    allowed: bool | None = None
    """A diagram of what the rules allow gets a tick, and one of what they forbid a cross."""
    copies: int = 0
    """How many the box holds, if that is worth saying."""


class Catalogue(NamedTuple):
    title: str
    exhibits: Sequence[Exhibit]


class Illustrations(NamedTuple):
    diagrams: Mapping[str, Sequence[Exhibit]] = {}
    """By the id of the rule that they show."""
    catalogues: Sequence[Catalogue] = ()


class Lesson(Struct, frozen=True):
    deal: str
    """The name of its deal in seeds/."""
    title: str
    about: str
    picture: str
    notes: dict[int, str]
    """What it says once this many moves of the deal's script have been played."""


class Manual(Struct, frozen=True, kw_only=True):
    title: str
    blurb: str
    minutes: tuple[int, int]
    """The short form, and the whole game."""
    difficulty: int
    """From 1 to 3."""
    measure: str
    """What the scores count, such as "Nuggets"."""
    summary: tuple[tuple[str, str], ...]
    """The turn summary card: up to four sprites, each with a few words."""
    chapters: tuple[Chapter, ...]
    switches: dict[str, str] = {}
    """Aids that a player may turn off in the pause menu, by key. All start on."""
    lessons: tuple[Lesson, ...] = ()
    """In the order in which they are best taken."""
    illustrations: Callable[[], Illustrations] = Illustrations
    """A board sets this from its game. It is called when the rules are opened, so that it follows the language."""
    values: dict[str, object] = {}
    """What fills the placeholders of passages, summary rows and option words. A board sets them from its game.

    A value that has words in it is a function of no arguments, so that it follows the language.
    """

    def say(self, words: str) -> str:
        """One of this manual's strings, translated and filled in."""
        only_a_placeholder = words.strip("{}") in self.values and words.startswith("{")
        template = words if only_a_placeholder else _(words)
        return template.format_map({key: value() if callable(value) else value for key, value in self.values.items()})

    def lesson(self, deal: str) -> Lesson:
        """A deal by another name is taken for a copy of the first lesson's."""
        return next((each for each in self.lessons if each.deal == deal), self.lessons[0])

    def worded(self, passage: Passage) -> str:
        words = self.say(passage.words)
        return _("House ruling: {ruling}").format(ruling=words) if passage.house else words
