"""The order, path and sound of each event. Gems are followed from event to event, since one action may end a day."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards import Sight
from deepseam.boards.gemstones import evening, geometry
from deepseam.boards.gemstones.components import Components, gem_ids, numbered
from deepseam.boards.gemstones.looks import CardBack, GemLook, pie_for
from deepseam.boards.gemstones.scenery import DISCARD_ZOOM
from deepseam.boards.parts import packet
from deepseam.language import _, ngettext
from deepseam.rules.core import Event
from deepseam.rules.gemstones import OBSIDIAN, Gem, Gemstones, View
from deepseam.rules.gemstones.gems import remove_newest
from deepseam.table.art.looks import Sprite
from deepseam.table.model.cues import Announce, Burst, Cue, Play, Put, Shake, Take
from deepseam.table.model.pieces import Piece

PRECIOUS = ("ruby", "diamond")
AT_ONCE = 0.01


class Telling:
    """Tells one action's events. Each `_on_KIND` adds the cues of that kind of event."""

    def __init__(self, game: Gemstones, before: Sight[View], after: Sight[View]) -> None:
        view = before.view
        self.game, self.before, self.parts = game, before, Components(game, after)
        self.piles: dict[int | None, list[Gem]] = {seat: list(dwarf.cart) for seat, dwarf in enumerate(view.dwarfs)}
        self.piles[None] = list(view.tray)
        self.points = [dwarf.points for dwarf in view.dwarfs]
        self.kept = [len(dwarf.chest) for dwarf in view.dwarfs]
        self.drafted = list(before.draft or ())
        self.holding = sum(view.bag.values())
        self.cues: list[Cue] = []

    def tell(self, events: Sequence[Event]) -> list[Cue]:
        for event in events:
            if teller := getattr(self, f"_on_{event.kind}", None):
                teller(event.seat, event)
        return self.cues

    def _add(self, *cues: Cue) -> None:
        self.cues += cues

    def _arrive(self, place: int | None, gem: Gem) -> Piece:
        """Count a gem into a cart or the dish, and give its piece there."""
        self.piles[place].append(gem)
        *others, piece = self.parts.gems(place, self.piles[place])
        self._add(*map(Put, others))
        return piece

    def _depart(self, place: int | None, gem: Gem) -> str:
        """Count a gem out of a cart or the dish, and give the id that it had there."""
        name = gem_ids(place, [gem] * self.piles[place].count(gem))[-1]
        remove_newest(self.piles[place], gem)
        return name

    def _become(self, old: str, new: Piece, wait: float) -> None:
        """One piece flies off as another."""
        self._add(Put(new, old, seconds=0.4), Take(old, old, AT_ONCE, wait=wait))

    def _pass(self, source: int | None, place: int | None, gem: Gem, wait: float = 0.3) -> None:
        self._become(self._depart(source, gem), self._arrive(place, gem), wait)

    def _show_cart(self, seat: int | None) -> None:
        if seat is not None:
            gems = self.piles[seat]
            self._add(Put(self.parts.cart(seat, gems)), Put(self.parts.tag(seat, gems, lit=seat == self.before.mover)))
            self._add(Put(self.parts.warning(seat)) if OBSIDIAN in gems else Take(f"warning:{seat}"))

    def _rustle(self, times: int) -> None:
        self._add(Play("cloth"))
        self._add(*(Put(self.parts.bag(self.holding, f"-rustle-{1 + turn % 2}"), wait=0.07) for turn in range(times)))
        self._add(Put(self.parts.bag(self.holding)))

    def _lift_out(self, piece: Piece, gem: Gem, seconds: float) -> Piece:
        """A gem rises from behind the lip of the bag, and is returned as it hangs above it."""
        bag = self.parts.bag(self.holding)
        mouth = bag.at.moved(*bag.mouth)
        lip = Sprite(f"gemstones/bag-{self.parts.bag_state(self.holding)}-lip", geometry.BAG_WIDTH)
        inside = Piece(piece.id, GemLook(gem, 56), mouth.moved(0, 66), layer=6, height=0)
        risen = replace(inside, at=mouth.moved(0, -62))
        self._add(
            Put(Piece("lip", lip, bag.at, layer=7, height=0)), Put(inside), Put(risen, seconds=seconds, wait=seconds)
        )
        self._add(Take("lip"))
        return risen

    def _to_bag(self, place: int | None, gems: Sequence[Gem], pace: float = 0.06) -> None:
        self._add(*(Take(self._depart(place, gem), "bag", 0.4, wait=pace) for gem in gems), Play(wait=0.3))
        self.holding += len(gems)
        self._rustle(2)

    def _score(self, seat: int, points: int, source: str) -> None:
        if points:
            self.points[seat] += points
            pies = self.parts.pies(seat, self.points[seat])
            pie = Piece(f"pie:{len(self.cues)}", Sprite(pie_for(points), 70), pies.at, layer=9, sound="coin")
            self._add(Put(pie, source, seconds=0.4, wait=0.42), Take(pie.id), Put(pies))

    def _on_mined(self, seat: int, event: Event) -> None:
        gem = event["gem"]
        self._rustle(5 if OBSIDIAN in self.piles[seat] else 3)
        piece = self._arrive(seat, gem)
        risen = self._lift_out(piece, gem, 0.34)
        shown = replace(risen, look=GemLook(gem, 104), at=risen.at.moved(0, -12), layer=20, height=10)
        if gem == OBSIDIAN:
            self._add(Put(shown), Play("crumble", 0.6, wait=0.4))
        else:
            sparks = Burst(shown.at, count=18 if gem in PRECIOUS else 7, reach=170 if gem in PRECIOUS else 90)
            self._add(Put(shown), sparks, Play("glass", 0.6, wait=0.45 if gem in PRECIOUS else 0.26))
        self.holding -= 1
        self._add(Put(self.parts.bag(self.holding)), Put(piece, seconds=0.36, wait=0.4))
        self._show_cart(seat)
        if gem == OBSIDIAN:
            self._add(Shake(f"cart:{seat}", wait=0.3))

    def _on_drew(self, _seat: int, event: Event) -> None:
        self._add(Put(self.parts.dish()))
        self._rustle(3)
        self.piles[None] = gems = list(event["gems"])
        for piece, gem in zip(self.parts.gems(None, gems), gems, strict=True):
            self._lift_out(piece, gem, 0.24 if len(gems) <= 3 else 0.12)
            self._add(Put(piece, wait=0.06))
        self.holding -= len(gems)
        self._add(Play(wait=0.6))

    def _on_played(self, seat: int, event: Event) -> None:
        card, view = event["card"], self.parts.sight.view
        held = self.before.hands[seat].hand if seat in self.before.hands else ()
        source = numbered(f"card:{seat}", [card] * held.count(card))[-1] if card in held else packet(seat)
        if self.game.cards[card].effect == "protect":
            index = len(view.dwarfs[seat].protected) - 1
            last = self.parts.protected(seat, index, card, "topaz")[0]
        else:
            last = self.parts.card(f"discard:{len(view.discards)}", card, geometry.DISCARDS, DISCARD_ZOOM, 1)
        shown = self.parts.card(last.id, card, geometry.CENTRE, 1.7, 30)
        self._add(Put(replace(shown, height=12), source), *([Take(source, source, AT_ONCE)] if card in held else []))
        self._add(Play(wait=0.4 if card in held else 1.3))
        if event["target"] is not None:
            self._add(Shake(f"cart:{event['target']}"))
        self._add(Put(replace(last, layer=last.layer + 0.5), wait=0.25))

    def _on_reacted(self, seat: int, event: Event) -> None:
        self._add(Play("whistle", 0.6))
        self._on_played(seat, event)

    def _on_threw(self, seat: int, _event: Event) -> None:
        self._add(Put(self.parts.dish()), Play("fire", 0.6))
        self._pass(seat, None, OBSIDIAN, 0.45)
        self._show_cart(seat)

    def _on_took(self, seat: int, event: Event) -> None:
        for gem in event["gems"]:
            self._pass(event["source"], seat, gem, 0.42)
        self._show_cart(seat)
        self._show_cart(event["source"])

    def _on_returned(self, _seat: int, event: Event) -> None:
        self._to_bag(event["source"], event["gems"])
        self._show_cart(event["source"])

    def _on_protected(self, seat: int, event: Event) -> None:
        index = len(self.parts.sight.view.dwarfs[seat].protected) - 1
        gem = self.parts.protected(seat, index, event["card"], event["gem"])[1]
        self._become(self._depart(seat, event["gem"]), gem, 0.3)

    def _on_swapped(self, seat: int, event: Event) -> None:
        other, gave, got = event["other"], event["gave"], event["got"]
        given, taken = self._depart(seat, gave), self._depart(other, got)
        self._become(given, self._arrive(other, gave), 0)
        self._become(taken, self._arrive(seat, got), 0.5)

    def _on_spilled(self, seat: int, event: Event) -> None:
        self._add(Shake(f"cart:{seat}"), Play("hit", 0.6), Take(self._depart(seat, event["gem"]), "bag", 0.5, wait=0.3))
        self.holding += 1

    def _on_spent(self, seat: int, _event: Event) -> None:
        self._add(Take(f"experience:{seat}", f"cart:{seat}", wait=0.3), Burst(f"cart:{seat}"))
        self._to_bag(seat, (OBSIDIAN,))

    def _on_accident(self, seat: int, event: Event) -> None:
        cart = self.parts.cart(seat, event["gems"])
        towards = 1 if cart.at.x < geometry.BAG.x else -1
        tipped = replace(cart, at=replace(cart.at.moved(26 * towards, -24), angle=32 * towards))
        self._add(Take(f"warning:{seat}"))
        self._add(Play("accident"), Burst(cart.id, "gemstones/gem-obsidian", 12, 190, 26), Put(tipped, wait=0.12))
        self._to_bag(seat, event["gems"][::-1], min(0.07, 0.6 / len(event["gems"])))
        self._show_cart(seat)
        self._add(Put(self.parts.token(seat, event["space"], accident=True), seconds=0.5))
        if event["experience"]:
            self._add(Put(self.parts.experience(seat), cart.id, seconds=0.6))
        line = _("{name} has an accident!").format(name=self.parts.names[seat])
        self._add(Announce(line, "gemstones/gem-obsidian", wait=1.2), Play())

    def _on_left(self, seat: int, event: Event) -> None:
        token = self.parts.token(seat, event["space"], accident=False)
        walker = self.parts.dwarf(seat)
        walker = replace(walker, at=token.at, look=Sprite(f"gemstones/dwarf-{self.before.seats[seat].colour}", 74))
        self._add(Put(walker, via=(token.at.moved(0, 70),), seconds=0.6, wait=0.62), Put(token, wait=0.2))
        self._score(seat, event["points"], f"exit:{event['space']}")
        self._add(Put(f"exit:{event['space']}"), Put(f"exit:{event['space'] + 1}"))

    def _on_dealt(self, seat: int, event: Event) -> None:
        if event["reshuffled"]:
            self._add(Play("shuffle"), Shake("deck", wait=0.3))
        card = Piece(f"dealt:{len(self.cues)}", CardBack(88, 120), geometry.DECK, layer=9, sound="card")
        self._add(Put(card), Take(card.id, packet(seat), 0.4, wait=0.15))

    def _on_claimed(self, seat: int, event: Event) -> None:
        request = f"request:{self.before.view.day}"
        line = _("{name} meets the request!").format(name=self.parts.names[seat])
        self._add(
            Play("fanfare", 0.7), Burst(request, count=16, reach=150), Announce(line, "gemstones/pie-5", wait=1.2)
        )
        self._score(seat, event["points"], request)

    def _on_evening(self, _seat: None, _event: Event) -> None:
        self._add(Play("whistle", 0.5), Announce(_("Evening falls"), "gemstones/chest", wait=1), Play())

    def _on_gathered(self, seat: int, event: Event) -> None:
        for prefix, gems in (("kept", event["chest"]), ("protected", event["protected"])):
            for index, gem in enumerate(gems):
                self._become(f"{prefix}:{seat}:{index}", self._arrive(seat, gem), 0.1)
        self._add(*(Take(f"shelter:{seat}:{index}", geometry.DISCARDS) for index in range(len(event["cards"]))))
        self._add(Play(wait=0.3))
        self.kept[seat] = 0

    def _on_kept(self, seat: int, event: Event) -> None:
        """A drafted gem already lies in the chest; it stays counted in the cart until the trade clears that."""
        piece = self.parts.kept(seat, self.kept[seat], event["gem"])
        self.kept[seat] += 1
        if self.drafted:
            self._become(gem_ids(seat, self.piles[seat])[self.drafted.pop(0)], piece, 0.1)
            self.holding -= 1
        else:
            name = self._depart(seat, event["gem"])
            self._add(Put(f"evening-kept:{self.kept[seat] - 1}", name), Take(name, name, AT_ONCE, wait=0.3))

    def _on_traded(self, seat: int, event: Event) -> None:
        self._add(*map(Take, evening.FURNITURE))
        self._add(*(Take(f"evening-kept:{index}", f"chest:{seat}") for index in range(self.kept[seat])))
        if self.piles[seat]:
            self._to_bag(seat, self.piles[seat].copy(), 0.04)
            self._show_cart(seat)
        if points := event["points"]:
            line = ngettext("{name} earns {points} pie point", "{name} earns {points} pie points", points)
            self._add(Announce(line.format(name=self.parts.names[seat], points=points), pie_for(points), wait=0.8))
            self._score(seat, points, "bag")

    def _on_day(self, _seat: int, event: Event) -> None:
        day = event["day"]
        self._add(Put(self.parts.sun(day)), Take(f"request:{day - 1}"), Take("claimed"), Take(f"day:{day}"))
        self._add(Put(f"day:{day - 1}"), *(Put(f"exit:{space}") for space in range(self.game.players)))
        self._add(*(Put(f"dwarf:{seat}", seconds=0.6) for seat in range(self.game.players)), Put(f"request:{day}"))
        line = _("The last day") if day == self.game.last_day else _("Day {day}").format(day=day)
        self._add(Play("turn"), Announce(line, "gemstones/sun", wait=1), Play())

    def _on_leftovers(self, seat: int, event: Event) -> None:
        self._score(seat, event["points"], packet(seat))
