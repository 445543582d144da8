"""Seeded chance that is the same on every platform and Python version."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK = (1 << 64) - 1


class Rng(Struct, gc=False):
    """A SplitMix64 generator. Its whole state is one integer, so it is cheap to copy and to save."""

    state: int

    @classmethod
    def of(cls, seed: int, *purpose: object) -> Rng:
        """An independent generator for one deck, bag or set of dice."""
        name = "/".join(map(str, (seed, *purpose)))
        return cls(int.from_bytes(blake2b(name.encode(), digest_size=8).digest(), "big"))

    def copy(self) -> Rng:
        return Rng(self.state)

    def fork(self) -> Rng:
        """A new generator seeded from this one."""
        return Rng(self.below(1 << 64))

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((z ^ (z >> 31)) * limit) >> 64

    def fraction(self) -> float:
        return self.below(1 << 53) / (1 << 53)

    def roll(self) -> int:
        return self.below(6) + 1

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def take(self, items: list[T]) -> T:
        """Remove and return a random item."""
        return items.pop(self.below(len(items)))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
