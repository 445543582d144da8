"""A line of text with a caret: editing it, and how it looks."""

from __future__ import annotations

import pygame

from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas, Lettering
from deepseam.table.art.looks import Boxed
from deepseam.table.theme import INK

LARGEST, SMALLEST = 48, 34
"""Long text shrinks from the one size to the other, and then scrolls."""
MARGIN = 40
"""At each end, with room for the dots that stand for what has scrolled out."""


class Line(Boxed, frozen=True):
    """The part of a line that is in view. The caret and the underline count its letters."""

    words: str
    points: float
    caret: int
    underlined: tuple[int, int]
    more_before: bool
    more_after: bool

    def x_of(self, index: int) -> float:
        return MARGIN + text.width_of(self.words[:index], self.points)

    def paint(self, canvas: Canvas) -> None:
        middle, end = self.height / 2, self.x_of(len(self.words))
        if end > MARGIN:
            words, face = text.printable(self.words, "text")
            size = round(self.points * canvas.scale)
            image = text.font(face, size).render(words, True, INK)
            # Hinting changes a line's width from size to size: this keeps the letters where the caret expects them.
            image = pygame.transform.smoothscale(image, (round((end - MARGIN) * canvas.scale), image.height))
            rect = canvas.paste(image, (MARGIN + end) / 2, middle)
            canvas.lettering.append(Lettering(words, rect, size, INK, cut=False, minor=False))
        for more, x in ((self.more_before, 8), (self.more_after, end + 10)):
            if more:
                for dot in range(3):
                    canvas.circle(x + dot * 10, middle + self.points * 0.3, 2.5, INK)
        start, stop = map(self.x_of, self.underlined)
        if stop > start:
            canvas.rect((start, middle + self.points * 0.6, stop - start, 3), INK)
        canvas.rect((self.x_of(self.caret) - 1.5, middle - self.points * 0.6, 3, self.points * 1.2), INK)


class TextLine:
    def __init__(self, words: str, longest: int) -> None:
        self.text, self.longest = words, longest
        self.caret = len(words)
        self.composing = ""
        """What an input method has not yet settled. It is shown at the caret, and is no part of the text."""
        self._first = 0

    def insert(self, typed: str) -> None:
        """As much as there is room for. Line breaks and tabs become spaces."""
        spaced = (" " if letter.isspace() else letter for letter in typed.replace("\r\n", "\n"))
        letters = "".join(filter(str.isprintable, spaced))[: max(0, self.longest - len(self.text))]
        self.text = self.text[: self.caret] + letters + self.text[self.caret :]
        self.caret += len(letters)
        self.composing = ""

    def move_to(self, index: int) -> None:
        self.caret = max(0, min(len(self.text), index))

    def rub_out(self) -> None:
        if self.caret:
            self.caret -= 1
            self.delete()

    def delete(self) -> None:
        self.text = self.text[: self.caret] + self.text[self.caret + 1 :]

    def look(self, width: float, height: float) -> Line:
        """Scrolled no further than keeps the caret in view."""
        whole = self.text[: self.caret] + self.composing + self.text[self.caret :]
        caret, room = self.caret + len(self.composing), width - 2 * MARGIN
        points = max(SMALLEST, min(LARGEST, int(room / max(1, text.width_of(whole, 1)))))

        def fits(start: int, stop: int) -> bool:
            return text.width_of(whole[start:stop], points) <= room

        first = min(self._first, max(0, caret - 1))
        while not fits(first, caret):
            first += 1
        while first and fits(first - 1, len(whole)):
            first -= 1
        last = next(stop for stop in range(len(whole), caret - 1, -1) if fits(first, stop))
        self._first = first
        return Line(
            width,
            height,
            words=whole[first:last],
            points=points,
            caret=caret - first,
            underlined=(max(0, self.caret - first), caret - first),
            more_before=first > 0,
            more_after=last < len(whole),
        )

    def point_at(self, look: Line, x: float) -> None:
        """Put the caret in the gap nearest to a point of the line as it is shown."""
        if not self.composing:
            self.move_to(self._first + min(range(len(look.words) + 1), key=lambda index: abs(look.x_of(index) - x)))
