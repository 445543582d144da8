"""Every character in every cast, and their portraits."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from art.figures import costumes
from art.figures.bodies import FLOOR, Body
from art.figures.heads import PEOPLE, Person, head
from art.solid.paints import SEAT
from art.solid.sculpt import Part, Sculpt
from art.solid.shapes import ball, ring

HEADINGS = (0, 65, 180, 295)
"""Left and right stop short of a profile, so that the face still shows."""
TILT = 52


class Cast(NamedTuple):
    dress: Callable[[Body], list[Part]]
    base: Callable[[], list[Part]]
    pixels: float
    lies_down: bool = False


CASTS = {
    "miner": Cast(costumes.miner, costumes.gravel_base, 170),
    "dwarf": Cast(costumes.dwarf, costumes.moss_base, 160),
    "caver": Cast(costumes.caver, costumes.cave_base, 150, lies_down=True),
    "guard": Cast(costumes.guard, costumes.plinth_base, 150),
    "labourer": Cast(costumes.labourer, costumes.sleeper_base, 110),
    "surveyor": Cast(costumes.surveyor, costumes.plain_base, 110),
}


def _lying(cast: Cast, person: Person) -> list[Part]:
    """On its back across the base, with its head to the right."""
    body = Body(person, asleep=True)
    middle = (body.level(1) + 0.85) / 2
    laid = [part.moved(z=-middle).turned(z=42).turned(x=-84).turned(z=-68) for part in cast.dress(body)]
    return [*cast.base(), *(part.scaled(0.9).moved(0, 0.1, FLOOR + 0.24) for part in laid)]


def _portrait(person: Person) -> Sculpt:
    shoulders = ball((0, 0.15, -1.75), (1.15 + 0.3 * person.girth, 0.8, 0.9)).cut((0, 0, -1.9), (0, 0, -1))
    parts = [Part(shoulders, SEAT), Part(ring((0, 0.05, -0.95), 0.48, 0.15), costumes.LINEN), *head(person)]
    posed = [part.scaled(0.36).turned(z=-9) for part in parts]
    return Sculpt(f"face-{person.name}", posed, pixels=240, tilt=84, shadow=False)


def models() -> Iterator[Sculpt]:
    yield from map(_portrait, PEOPLE)
    for role, cast in CASTS.items():
        for person in PEOPLE:
            name, standing = f"{role}-{person.name}", cast.base() + cast.dress(Body(person))
            yield Sculpt(name, standing, pixels=cast.pixels, tilt=TILT, headings=HEADINGS)
            yield Sculpt(
                f"{name}-cheering", cast.base() + cast.dress(Body(person, cheering=True)), pixels=cast.pixels, tilt=TILT
            )
            if cast.lies_down:
                yield Sculpt(f"{name}-lying", _lying(cast, person), pixels=cast.pixels, tilt=TILT)
