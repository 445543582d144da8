"""The payment solver: every way that a hand can pay for a door (GR-13 to GR-17, GR-25)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from msgspec import Struct

from deepseam.rules.gem_rush.purse import GEM_SKILLS, Purse, Source, Sources, readings, tally
from deepseam.rules.gem_rush.symbols import DUST, ECHOGLASS, ORICHALCUM, WARPSTONE

MOST_CARDS = 24
MOST_WAYS = 3000
"""An edited layout can deal huge hands. Past these limits the solver stops looking for yet more payments."""
FEW_CARDS = 14
"""Up to this many cards, a plan weighs every payment. Beyond, it weighs those of the cards that suit the door best."""
_KEEPSAKES = {DUST: 3, WARPSTONE: 3, ECHOGLASS: 2, ORICHALCUM: 1}
"""Of payments that are otherwise equal, the one that keeps these gems in hand is proposed."""

Cards = tuple[int, ...]
_Match = tuple[tuple[str, int, int], ...]
"""For each gem of a cost: the gem, the index of the source that pays it, and of its model or -1."""


class Terms(Struct, frozen=True):
    """What one dwarf is asked, and offered, at one door."""

    cost: tuple[str, ...]
    points: int
    warp: bool = False
    skills: tuple[str, ...] = ()
    """The gem-making skills not yet used this turn, in the order of GEM_SKILLS."""
    colour: str = ""
    bonuses: tuple[tuple[str, int], ...] = ()
    """Skills that add points however the door is paid."""
    thrift: int = 0
    """The points for wasting nothing."""


class Paid(Struct, frozen=True):
    gem: str
    """A gem of the cost."""
    source: Source
    model: Source | None = None
    """What the source copies, if it is an Echoglass."""


class Payment(Struct, frozen=True):
    cards: Cards
    skills: tuple[str, ...]
    """The gem-making skills that it uses up."""
    paid: tuple[Paid, ...]
    wasted: Sources
    warpstone: Source | None
    orichalcum: Cards
    """The cards whose Orichalcum scores."""
    points: int
    """In all: the door's and the bonuses."""
    bonuses: tuple[tuple[str, int], ...]
    """Points beyond the door's, each for "orichalcum" or a skill."""


class Solver:
    """Solves payments with one deck, remembering recent answers."""

    def __init__(self, faces: Sequence[tuple[str, ...]], harmonized_echoes: int) -> None:
        self.faces = faces
        self._echoes = harmonized_echoes
        self._printed = [[Source(gem, (card,)) for gem in face] for card, face in enumerate(faces)]
        self._keepsake = [sum(_KEEPSAKES.get(gem, 0) for gem in face) for face in faces]
        self.purses = lru_cache(maxsize=4096)(self._purses)
        self._solved = lru_cache(maxsize=1024)(self._payments)

    def payments(self, hand: Cards, terms: Terms) -> tuple[Payment, ...]:
        """One payment for each set of cards and skills that pays: most points first, then fewest cards."""
        if not terms.skills:  # Hands that differ only in cards that cannot serve share one answer.
            useful = {*terms.cost, DUST, ECHOGLASS, WARPSTONE} if terms.warp else {*terms.cost, DUST, ECHOGLASS}
            hand = tuple([card for card in hand[:MOST_CARDS] if not useful.isdisjoint(self.faces[card])])
        return self._solved(hand, terms)

    def shortlist(self, hand: Cards, terms: Terms) -> Cards:
        """The cards worth planning with at a door. How many depends on its cost, and not on the size of a big hand."""
        faces, wanted = self.faces, Counter(terms.cost)

        def merit(card: int) -> tuple[bool, int, int]:
            return ORICHALCUM not in faces[card], -sum(gem in wanted for gem in faces[card]), self._keepsake[card]

        ranked = sorted(hand[:MOST_CARDS], key=merit)
        lacking = (wanted - Counter(gem for card in ranked for gem in faces[card])).total()
        needs = [*wanted.items(), (DUST, lacking), (ECHOGLASS, lacking)]
        if terms.warp:
            needs.append((WARPSTONE, 1))
        chosen: set[int] = set()
        if terms.skills:
            needs += [(terms.colour, 1), (ORICHALCUM, 1)]
            chosen.add(ranked[-1])
        for gem, count in needs:
            chosen.update([card for card in ranked if gem in faces[card]][:count])
        return tuple(sorted(chosen))

    def _readings(self, hand: Cards, skills: tuple[str, ...], colour: str) -> list[Sources]:
        printed = tuple(source for card in hand[:MOST_CARDS] for source in self._printed[card])
        return readings(printed, skills, colour, self._echoes)

    def _purses(self, hand: Cards, skills: tuple[str, ...], colour: str) -> tuple[Purse, ...]:
        """The hand can pay a cost exactly if one of these lacks nothing of it."""
        if not skills:
            return (Purse.of([gem for card in hand[:MOST_CARDS] for gem in self.faces[card]]),)
        every = self._readings(hand, skills, colour)
        return tuple(dict.fromkeys(Purse.of([source.gem for source in sources]) for sources in every))

    def _payments(self, hand: Cards, terms: Terms) -> tuple[Payment, ...]:
        best: dict[tuple[Cards, tuple[str, ...]], Payment] = {}
        for payment in islice(self._every_payment(hand, terms), MOST_WAYS):
            rival = best.setdefault((payment.cards, payment.skills), payment)
            if (payment.points, -len(payment.wasted)) > (rival.points, -len(rival.wasted)):
                best[payment.cards, payment.skills] = payment
        return tuple(sorted(best.values(), key=self._rank))

    def _rank(self, payment: Payment) -> tuple[int, int, int, int, Cards, tuple[str, ...]]:
        keepsakes = sum(self._keepsake[card] for card in payment.cards)
        return -payment.points, len(payment.cards), keepsakes, len(payment.skills), payment.cards, payment.skills

    def _every_payment(self, hand: Cards, terms: Terms) -> Iterator[Payment]:
        cost = tally(terms.cost)
        for sources in self._readings(hand, terms.skills, terms.colour):
            gems = [source.gem for source in sources]
            stones = [index for index, gem in enumerate(gems) if gem == WARPSTONE] if terms.warp else [-1]
            if not stones or Purse.of(gems).lacks(cost):
                continue
            made = {source.skill for source in sources}
            skills = tuple(skill for skill in GEM_SKILLS if skill in made)
            for match in _matches(gems, terms.cost):
                for stone in stones:
                    if payment := _appraise(sources, skills, match, stone, terms):
                        yield payment


def _matches(gems: list[str], cost: tuple[str, ...]) -> list[_Match]:
    """The ways to give each gem of a payable cost a source. The scarcest go first, so that no way is a dead end."""
    found: dict[tuple[int, int], _Match] = {(0, 0): ()}
    for _, wanted, payers in sorted(_slots(gems, cost)):
        found = {
            (paying | 1 << payer, models | 1 << model + 1): (*match, (wanted, payer, model))
            for (paying, models), match in islice(found.items(), MOST_WAYS)
            for payer, model in payers
            if not paying >> payer & 1
        }
    return list(found.values())


def _slots(gems: list[str], cost: tuple[str, ...]) -> list[tuple[int, str, list[tuple[int, int]]]]:
    """For each gem of a cost: how plentiful it is from 0 to 2, the gem, and each payer with its model."""
    dust = [(index, -1) for index, gem in enumerate(gems) if gem == DUST]
    echoes = [index for index, gem in enumerate(gems) if gem == ECHOGLASS]
    slots = []
    for place, wanted in enumerate(cost):
        own = [index for index, gem in enumerate(gems) if gem == wanted]
        wild = [(echo, model) for echo in echoes for model in own] + dust
        if cost[:place].count(wanted) < len(own):
            slots.append((2, wanted, [(index, -1) for index in own] + wild))
        else:
            slots.append((1 if own else 0, wanted, wild))
    return slots


def _appraise(sources: Sources, skills: tuple[str, ...], match: _Match, stone: int, terms: Terms) -> Payment | None:
    """The payment made of just the cards that serve; None if a skill would be used for nothing."""
    unwasted = {payer for _, payer, _ in match} | {stone}
    serving = (unwasted | {model for _, _, model in match}) - {-1}
    if skills and not {sources[index].skill for index in serving}.issuperset(skills):
        return None
    cards = {card for index in serving for card in sources[index].cards}
    orichalcum, wasted = _leftovers(sources, cards, serving, unwasted)
    bonuses = terms.bonuses
    if orichalcum:
        bonuses += ((ORICHALCUM, len(orichalcum)),)
    if terms.thrift and not wasted:
        bonuses += (("thrift", terms.thrift),)
    paid = [Paid(gem, sources[payer], sources[model] if model >= 0 else None) for gem, payer, model in match]
    return Payment(
        cards=tuple(sorted(cards)),
        skills=skills,
        paid=tuple(sorted(paid, key=lambda each: terms.cost.index(each.gem))),
        wasted=tuple(wasted),
        warpstone=sources[stone] if stone >= 0 else None,
        orichalcum=tuple(orichalcum),
        points=terms.points + sum(points for _, points in bonuses),
        bonuses=bonuses,
    )


def _leftovers(
    sources: Sources, cards: set[int], serving: set[int], unwasted: set[int]
) -> tuple[list[int], list[Source]]:
    """GR-16: of the cards spent, those whose Orichalcum scores, and the gems that are wasted."""
    orichalcum, wasted = [], []
    for index, source in enumerate(sources):
        card = source.cards[0]
        if card not in cards:
            continue
        if (source.gem == ORICHALCUM or source.skill == "gilding") and any(
            card in sources[other].cards and sources[other].skill != "evocation" for other in serving - {index}
        ):
            orichalcum.append(card)
        elif index not in unwasted:
            wasted.append(source)
    return orichalcum, wasted
