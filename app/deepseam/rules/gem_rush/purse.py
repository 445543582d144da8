"""The gems that some cards can be spent as, and the quick test of whether they meet a cost."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from deepseam.rules.gem_rush.layout import DEAREST_DOOR
from deepseam.rules.gem_rush.symbols import DUST, ECHOGLASS, ORICHALCUM, REGULAR, WARPSTONE

GEM_SKILLS = ("harmonization", "permeation", "gilding", "transmutation", "evocation")
"""The skills that make gems, in the order that they are applied and that `pay` names them."""

# A tally is an integer with one lane of bits for each regular gem, and one bit set in the lane for each such gem.
_FIRST_BIT = {gem: 1 << index * DEAREST_DOOR for index, gem in enumerate(REGULAR)}
_LANE = {gem: bit * (2**DEAREST_DOOR - 1) for gem, bit in _FIRST_BIT.items()}


class Source(Struct, frozen=True, gc=False):
    """One gem on offer: printed on a card, or made by a skill."""

    gem: str
    """What it counts as."""
    cards: tuple[int, ...]
    """The card that gives it; two if Transmutation joins gems from two cards."""
    skill: str = ""
    printed: str = ""
    """The printed gem that the skill turned into this one, if any."""


Sources = tuple[Source, ...]


class Purse(Struct, frozen=True, gc=False):
    """Gems counted up."""

    regular: int
    models: int
    """The whole lane of each regular gem that an Echoglass could copy."""
    dust: int
    echoes: int
    warps: bool

    @classmethod
    def of(cls, gems: Iterable[str]) -> Purse:
        regular = models = dust = echoes = 0
        warps = False
        for gem in gems:
            if lane := _LANE.get(gem):
                regular |= ((regular & lane) << 1 | _FIRST_BIT[gem]) & lane
                models |= lane
            elif gem == DUST:
                dust += 1
            elif gem == ECHOGLASS:
                echoes += 1
            elif gem == WARPSTONE:
                warps = True
        return cls(regular, models, dust, echoes, warps)

    def lacks(self, cost: int) -> int:
        """How many gems of a tallied cost are left unpaid when Diamond Dust and Echoglass do all they can."""
        missing = cost & ~self.regular
        left = missing.bit_count() - self.dust
        if self.echoes:
            left -= min(self.echoes, (missing & self.models).bit_count())
        return left if left > 0 else 0


@lru_cache(maxsize=4096)
def tally(cost: tuple[str, ...]) -> int:
    return Purse.of(cost).regular


def readings(printed: Sources, skills: Sequence[str], colour: str, echoes: int) -> list[Sources]:
    """Every way to read the cards, with each of the skills used once or not at all."""
    found = [printed]
    for skill in skills:
        found += dict.fromkeys(changed for sources in found for changed in _uses(skill, sources, colour, echoes))
    return found


def _uses(skill: str, sources: Sources, colour: str, echoes: int) -> Iterator[Sources]:
    """GR-26. By GR-25 a skill acts only on printed gems, never on one that another skill made."""
    printed = [index for index, source in enumerate(sources) if not source.skill]
    cards = dict.fromkeys((card,) for source in sources for card in source.cards)
    if skill == "harmonization":
        for card in cards:
            gone = [index for index in printed if sources[index].cards == card]
            yield _exchanged(sources, gone, *[Source(ECHOGLASS, card, skill)] * echoes)
    elif skill == "evocation":
        for card in cards:
            yield (*sources, Source(colour, card, skill))
    elif skill == "gilding":
        for index in printed:
            if sources[index].gem == ORICHALCUM:
                yield _exchanged(sources, (index,), Source(DUST, sources[index].cards, skill, ORICHALCUM))
    else:
        yield from _uses_on_pairs(skill, sources, printed, colour)


def _uses_on_pairs(skill: str, sources: Sources, printed: Sequence[int], colour: str) -> Iterator[Sources]:
    for first, second in combinations(printed, 2):
        one, other = sources[first], sources[second]
        if skill == "transmutation" and one.gem == other.gem:
            both = one.cards if one.cards == other.cards else one.cards + other.cards
            yield _exchanged(sources, (first, second), Source(DUST, both, skill, one.gem))
        elif skill == "permeation" and one.cards == other.cards and colour in (one.gem, other.gem):
            index = second if one.gem == colour else first
            yield _exchanged(sources, (index,), Source(DUST, one.cards, skill, sources[index].gem))


def _exchanged(sources: Sources, gone: Sequence[int], *made: Source) -> Sources:
    return (*(source for index, source in enumerate(sources) if index not in gone), *made)
