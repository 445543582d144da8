"""The components, as read from a layout file."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from deepseam.rules.core import Layout, LayoutError
from deepseam.rules.core.checks import check_ids

Gem = Literal["topaz", "amethyst", "emerald", "sapphire", "ruby", "diamond", "obsidian"]
Effect = Literal[
    "dig", "help", "protect", "steal", "throw", "strike", "swap", "spill", "tidy", "cancel", "catch", "pass"
]

OBSIDIAN: Final = "obsidian"
VALUABLES: tuple[Gem, ...] = ("topaz", "amethyst", "emerald", "sapphire", "ruby", "diamond")
GEMS: tuple[Gem, ...] = (*VALUABLES, OBSIDIAN)

AIMED = ("help", "steal", "throw", "swap")
"""The effects that are played on one rival."""
ATTACKS = (*AIMED, "spill")
"""The effects that can cost a rival something."""
ANSWERABLE = {"cancel": ("help", "steal", "swap"), "catch": ("help", "steal", "swap"), "pass": ("throw", "pass")}
"""For each reaction's effect, the effects that it can answer."""
_USED_BY = {"draw": ("dig", "help", "strike"), "take": ("dig", "help", "steal", "spill", "catch")}

Word = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]*\Z", max_length=40)]
Few = Annotated[int, Meta(ge=0, le=100)]
Count = Annotated[int, Meta(ge=0, le=500)]
Points = Annotated[int, Meta(ge=0, le=1000)]
Days = Annotated[int, Meta(ge=1, le=50)]


class Valuable(Struct, frozen=True, forbid_unknown_fields=True):
    value: Points
    count: Count


class ExitSpace(Struct, frozen=True, forbid_unknown_fields=True):
    points: Points
    cards: Few


class Bonus(Struct, frozen=True, forbid_unknown_fields=True):
    id: Word
    of_a_kind: Few = 0
    kinds: Annotated[int, Meta(ge=0, le=6)] = 0
    doubles: Annotated[int, Meta(ge=0, le=6)] = 0
    points: Points = 0


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    gems: Annotated[dict[Gem, Annotated[int, Meta(ge=1, le=100)]], Meta(min_length=1, max_length=6)]
    points: Points

    def met_by(self, gems: Sequence[Gem]) -> bool:
        return all(gems.count(gem) >= count for gem, count in self.gems.items())


class Leftovers(Struct, frozen=True, forbid_unknown_fields=True):
    action: Points
    reaction: Points
    experience: Points


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    id: Word
    title: Annotated[str, Meta(min_length=1, max_length=60)]
    count: Count
    effect: Effect
    draw: Few = 0
    take: Few = 0
    answers: Annotated[tuple[Word, ...], Meta(max_length=200)] = ()

    @property
    def is_reaction(self) -> bool:
        return self.effect in ANSWERABLE


class GemstonesLayout(Layout, frozen=True, forbid_unknown_fields=True, kw_only=True):
    days: Days
    short_days: Days
    hand: Few
    daily_cards: Few
    chest: Few
    obsidian: Count
    exits: Annotated[tuple[ExitSpace, ...], Meta(min_length=2, max_length=100)]
    bonuses: Annotated[tuple[Bonus, ...], Meta(max_length=50)]
    requests: Annotated[tuple[Request, ...], Meta(min_length=1, max_length=200)]
    gems: Annotated[dict[Gem, Valuable], Meta(max_length=7)]
    leftovers: Leftovers
    cards: Annotated[tuple[Card, ...], Meta(max_length=200)]

    def check(self) -> None:
        self._check_gems()
        if self.short_days > self.days:
            raise LayoutError(f"short_days is more than days. Lower it to {self.days} or less.")
        if len(self.requests) < self.days:
            raise LayoutError(f"requests: {self.days} days need {self.days} requests. Add some, or lower `days`.")
        for name, entries in (("bonuses", self.bonuses), ("cards", self.cards)):
            check_ids(name, (entry.id for entry in entries))
        for bonus in self.bonuses:
            self._check_bonus(bonus)
        for number, request in enumerate(self.requests, 1):
            self._check_request(number, request)
        for card in self.cards:
            self._check_card(card)

    def _check_gems(self) -> None:
        if OBSIDIAN in self.gems:
            raise LayoutError("gems.obsidian: obsidian has no value. Remove it here and set the `obsidian` count.")
        for gem in VALUABLES:
            if gem not in self.gems:
                raise LayoutError(f"gems.{gem} is missing. Add it, with a count of 0 to leave it out of the bag.")
        if not any(gem.count for gem in self.gems.values()):
            raise LayoutError("gems: the bag holds no valuable gem. Raise a count.")

    def _check_bonus(self, bonus: Bonus) -> None:
        if not (bonus.of_a_kind or bonus.kinds):
            raise LayoutError(f"Bonus {bonus.id!r} asks for nothing. Give it `of_a_kind` or `kinds`.")
        if not (bonus.doubles or bonus.points):
            raise LayoutError(f"Bonus {bonus.id!r} gives nothing. Give it `doubles` or `points`.")

    def _check_request(self, number: int, request: Request) -> None:
        for gem, count in request.gems.items():
            if gem == OBSIDIAN:
                raise LayoutError(f"Request {number} asks for obsidian. Ask for valuable gems only.")
            if count > (stock := self.gems[gem].count):
                raise LayoutError(f"Request {number} asks for {count} {gem}, but the bag holds {stock}. Ask for fewer.")

    def _check_card(self, card: Card) -> None:
        name = f"Card {card.id!r}"
        for field, effects in _USED_BY.items():
            if card.effect in effects and not getattr(card, field):
                raise LayoutError(f"{name}: the effect {card.effect} needs `{field}`. Set it to 1 or more.")
            if card.effect not in effects and getattr(card, field):
                raise LayoutError(f"{name}: the effect {card.effect} has no use for `{field}`. Remove it.")
        if card.is_reaction and not card.answers:
            raise LayoutError(f"{name} is a reaction to nothing. List the cards that it `answers`.")
        if card.answers and not card.is_reaction:
            raise LayoutError(f"{name}: the effect {card.effect} is not a reaction. Remove `answers`.")
        effect_of = {other.id: other.effect for other in self.cards}
        for word in card.answers:
            if effect_of.get(word) not in ANSWERABLE[card.effect]:
                allowed = " or ".join(ANSWERABLE[card.effect])
                raise LayoutError(f"{name} cannot answer {word!r}. Name the id of a card whose effect is {allowed}.")
