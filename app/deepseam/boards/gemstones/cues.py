"""How the events of Snow White's Gemstones are seen and heard."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace as replace_field
from math import dist

from msgspec.structs import replace

from deepseam.boards import Sight
from deepseam.boards.cues import Change, Cues
from deepseam.boards.gemstones import evening
from deepseam.boards.gemstones.components import Components
from deepseam.boards.gemstones.draft import drafted
from deepseam.boards.gemstones.geometry import offset
from deepseam.boards.gemstones.looks import CardBack, GemLook, pie_for
from deepseam.boards.gemstones.things import (
    Bag,
    CartOf,
    ClaimBadge,
    DayDisc,
    DayRequest,
    Deck,
    DwarfOf,
    ExitStone,
    ExperienceOf,
    HandCard,
    KeptGem,
    ProtectedGem,
    Shelter,
    WarningOf,
    gem_ids,
)
from deepseam.boards.parts import packet
from deepseam.language import _, ngettext
from deepseam.rules.gemstones import OBSIDIAN, Gem, Gemstones, View, events
from deepseam.rules.gemstones.gems import remove_newest
from deepseam.table.art.looks import Sprite
from deepseam.table.model.cues import Announce, Burst, Cue, Play, Put, Shake, Take
from deepseam.table.model.pieces import Piece

PRECIOUS = ("ruby", "diamond")
AT_ONCE = 0.01


class GemChange(Change[Gemstones, View]):
    """Follows the gems and the points from event to event, since one action may end a day."""

    def __init__(self, game: Gemstones, before: Sight[View], after: Sight[View]) -> None:
        super().__init__(game, before, after)
        view = before.view
        self.parts = Components(game, after)
        self.earlier = Components(game, replace_field(after, view=view))
        """The bag and the chest stay where they were until all has been seen."""
        self.drawing = self.parts if after.view.tray and not view.tray else self.earlier
        """Knows where the dish is."""
        self.piles: dict[int | None, list[Gem]] = {seat: list(dwarf.cart) for seat, dwarf in enumerate(view.dwarfs)}
        self.piles[None] = list(view.tray)
        self.points = [dwarf.points for dwarf in view.dwarfs]
        self.kept = [len(dwarf.chest) for dwarf in view.dwarfs]
        self.drafted = list(drafted(before))
        self.in_bag = sum(view.bag.values())
        self._passing = 0

    def arrive(self, place: int | None, gem: Gem) -> list[Piece]:
        """Count a gem into a cart or the dish, and give the pieces there, its own last."""
        self.piles[place].append(gem)
        return (self.drawing if place is None else self.parts).gems(place, self.piles[place])

    def depart(self, place: int | None, gem: Gem) -> str:
        """Count a gem out of a cart or the dish, and give the id that it had there."""
        name = gem_ids(place, [gem] * self.piles[place].count(gem))[-1]
        remove_newest(self.piles[place], gem)
        return name

    def passing_id(self, kind: str) -> str:
        """A fresh id for a piece that only flies across the table."""
        self._passing += 1
        return f"{kind}:{self._passing}"


def _join(old: str, pile: Sequence[Piece], wait: float) -> list[Cue]:
    """A piece flies off as the last of a pile, whose others make room."""
    *others, new = pile
    return [*map(Put, others), Put(new, old, seconds=0.4), Take(old, old, AT_ONCE, wait=wait)]


def _pass(change: GemChange, source: int | None, place: int | None, gem: Gem, wait: float) -> list[Cue]:
    return _join(change.depart(source, gem), change.arrive(place, gem), wait)


def _show_cart(change: GemChange, seat: int | None) -> list[Cue]:
    if seat is None:
        return []
    parts, gems = change.parts, change.piles[seat]
    warning = Put(parts.warning(seat)) if OBSIDIAN in gems else Take(WarningOf(seat).id)
    return [Put(parts.cart(seat, gems)), Put(parts.tag(seat, gems, lit=seat == change.before.mover)), warning]


def _rustle(change: GemChange, times: int) -> list[Cue]:
    shakes = [Put(change.earlier.bag(change.in_bag, f"-rustle-{1 + turn % 2}"), wait=0.07) for turn in range(times)]
    return [Play("cloth"), *shakes, Put(change.earlier.bag(change.in_bag))]


def _over_the_bag(change: GemChange, piece: Piece, gem: Gem) -> Piece:
    bag = change.earlier.bag(change.in_bag)
    side = bag.look.size[1]
    at = offset(bag.at.moved(*bag.mouth), 0, -side * 0.21)
    return Piece(piece.id, GemLook(gem, round(side * 0.19)), at, layer=6, height=0)


def _lift_out(change: GemChange, risen: Piece, seconds: float) -> list[Cue]:
    """A gem rises from behind the lip of the bag."""
    bag = change.earlier.beside.bag
    look = Sprite(f"gemstones/bag-{change.parts.bag_state(change.in_bag)}-lip", bag.size[1])
    lip = Piece("lip", look, bag.at, layer=7, height=0)
    inside = replace(risen, at=offset(risen.at, 0, bag.size[1] * 0.44))
    return [Put(lip), Put(inside), Put(risen, seconds=seconds, wait=seconds), Take(lip.id)]


def _to_bag(change: GemChange, place: int | None, gems: Sequence[Gem], pace: float = 0.06) -> list[Cue]:
    flights = [Take(change.depart(place, gem), Bag().id, 0.4, wait=pace) for gem in gems]
    change.in_bag += len(gems)
    return [*flights, Play(wait=0.3), *_rustle(change, 2)]


def _score(change: GemChange, seat: int, points: int, source: str) -> list[Cue]:
    if not points:
        return []
    change.points[seat] += points
    pies = change.parts.pies(seat, change.points[seat])
    pie = Piece(change.passing_id("pie"), Sprite(pie_for(points), 70), pies.at, layer=9, sound="coin")
    return [Put(pie, source, seconds=0.4, wait=0.42), Take(pie.id), Put(pies)]


def _hold_up(risen: Piece, gem: Gem) -> list[Cue]:
    """A mined gem is shown to all."""
    shown = replace(risen, look=GemLook(gem, 104), at=offset(risen.at, 0, -12), layer=20, height=10)
    if gem == OBSIDIAN:
        return [Put(shown), Play("crumble", 0.6, wait=0.4)]
    if gem in PRECIOUS:
        return [Put(shown), Burst(shown.at, count=18, reach=170), Play("glass", 0.6, wait=0.45)]
    return [Put(shown), Burst(shown.at, count=7, reach=90), Play("glass", 0.6, wait=0.26)]


def _mined(change: GemChange, event: events.Mined) -> list[Cue]:
    seat, gem = event.seat, event.gem
    cues = _rustle(change, 5 if OBSIDIAN in change.piles[seat] else 3)
    *others, piece = change.arrive(seat, gem)
    risen = _over_the_bag(change, piece, gem)
    cues += map(Put, others)
    cues += _lift_out(change, risen, 0.34)
    cues += _hold_up(risen, gem)
    change.in_bag -= 1
    cues += Put(change.earlier.bag(change.in_bag)), Put(piece, seconds=0.36, wait=0.4)
    cues += _show_cart(change, seat)
    if gem == OBSIDIAN:
        cues.append(Shake(CartOf(seat).id, wait=0.3))
    return cues


def _drew(change: GemChange, event: events.Drew) -> list[Cue]:
    gems = event.gems
    cues = [Put(change.drawing.dish(len(gems))), *_rustle(change, 3)]
    change.piles[None] = list(gems)
    for piece, gem in zip(change.drawing.gems(None, gems), gems, strict=True):
        cues += _lift_out(change, _over_the_bag(change, piece, gem), 0.24 if len(gems) <= 3 else 0.12)
        cues.append(Put(piece, wait=0.06))
    change.in_bag -= len(gems)
    return [*cues, Play(wait=0.6)]


def _played(change: GemChange, event: events.Played | events.Reacted) -> list[Cue]:
    seat, card, hands = event.seat, event.card, change.before.hands
    lying = _in_play(change, event)
    shown = replace(lying[-1], layer=30, height=12)
    cues: list[Cue]
    if seat in hands and card in hands[seat].hand:
        source = HandCard(seat, card, hands[seat].hand.count(card) - 1).id
        cues = [Put(shown, source), Take(source, source, AT_ONCE), Play(wait=0.4)]
    else:
        cues = [Put(shown, packet(seat)), Play(wait=1.3)]
    if event.target is not None:
        cues.append(Shake(CartOf(event.target).id))
    cues = [*map(Put, lying[:-1]), *cues]
    if change.parts.beside.in_play:
        return [*cues, Put(shown.id)]
    laid = _laid_down(change, seat, card)
    flight = [] if laid.id == shown.id else [Take(shown.id, shown.id, AT_ONCE)]
    down = Put(replace(laid, layer=laid.layer + 0.5), shown.id if flight else None)
    return [*cues, *(Take(piece.id) for piece in lying[:-1]), down, *flight, Play(wait=0.25)]


def _in_play(change: GemChange, event: events.Played | events.Reacted) -> list[Piece]:
    """The card beside the cart that it concerns, after those that it answers."""
    parts, earlier = change.parts, change.earlier
    if parts.beside.in_play:
        return parts.played(parts.beside.in_play, len(change.after.view.discards), parts.beside.concerned)
    answered = earlier.beside.in_play
    seat = event.seat if answered or event.target is None else event.target
    return earlier.played((*answered, event.card), len(change.before.view.discards) + 1, seat)


def _laid_down(change: GemChange, seat: int, card: str) -> Piece:
    """A played card where it comes to rest."""
    if change.game.cards[card].effect == "protect":
        return change.parts.shelter(seat, len(change.after.view.dwarfs[seat].protected) - 1, card)
    return change.parts.discard(len(change.before.view.discards) + 1, card)


def _reacted(change: GemChange, event: events.Reacted) -> list[Cue]:
    return [Play("whistle", 0.6), *_played(change, event)]


def _threw(change: GemChange, event: events.Threw) -> list[Cue]:
    flight = _pass(change, event.seat, None, OBSIDIAN, 0.45)
    return [Put(change.drawing.dish(1)), Play("fire", 0.6), *flight, *_show_cart(change, event.seat)]


def _took(change: GemChange, event: events.Took) -> list[Cue]:
    flights = [cue for gem in event.gems for cue in _pass(change, event.source, event.seat, gem, 0.42)]
    return [*flights, *_show_cart(change, event.seat), *_show_cart(change, event.source)]


def _returned(change: GemChange, event: events.Returned) -> list[Cue]:
    return [*_to_bag(change, event.source, event.gems), *_show_cart(change, event.source)]


def _protected(change: GemChange, event: events.GemProtected) -> list[Cue]:
    index = len(change.after.view.dwarfs[event.seat].protected) - 1
    return _join(change.depart(event.seat, event.gem), [change.parts.protected(event.seat, index, event.gem)], 0.3)


def _swapped(change: GemChange, event: events.Swapped) -> list[Cue]:
    given = change.depart(event.seat, event.gave)
    taken = change.depart(event.other, event.got)
    cues = _join(given, change.arrive(event.other, event.gave), 0)
    return cues + _join(taken, change.arrive(event.seat, event.got), 0.5)


def _spilled(change: GemChange, event: events.Spilled) -> list[Cue]:
    gem = change.depart(event.seat, event.gem)
    change.in_bag += 1
    return [Shake(CartOf(event.seat).id), Play("hit", 0.6), Take(gem, Bag().id, 0.5, wait=0.3)]


def _spent(change: GemChange, event: events.Spent) -> list[Cue]:
    cart = CartOf(event.seat).id
    return [Take(ExperienceOf(event.seat).id, cart, wait=0.3), Burst(cart), *_to_bag(change, event.seat, (OBSIDIAN,))]


def _accident(change: GemChange, event: events.Accident) -> list[Cue]:
    seat, parts = event.seat, change.parts
    cart = parts.cart(seat, event.gems)
    bag, right = change.earlier.beside.bag.at, offset(cart.at, 1, 0)
    towards = 1 if dist((right.x, right.y), (bag.x, bag.y)) < dist((cart.at.x, cart.at.y), (bag.x, bag.y)) else -1
    tipped = replace(cart, at=offset(cart.at, 26 * towards, -24, 32 * towards))
    cues: list[Cue] = [Take(WarningOf(seat).id), Play("accident")]
    cues += Burst(cart.id, "gemstones/gem-obsidian", count=12, reach=190, size=26), Put(tipped, wait=0.12)
    cues += _to_bag(change, seat, event.gems[::-1], min(0.07, 0.6 / len(event.gems)))
    cues += _show_cart(change, seat)
    cues.append(Put(parts.token(seat, event.space, accident=True), seconds=0.5))
    if event.experience:
        cues.append(Put(parts.experience(seat), cart.id, seconds=0.6))
    line = _("{name} has an accident!").format(name=parts.names[seat])
    return [*cues, Announce(line, "gemstones/gem-obsidian", wait=1.2), Play()]


def _left(change: GemChange, event: events.Left) -> list[Cue]:
    seat, stone = event.seat, ExitStone(event.space).id
    token = change.parts.token(seat, event.space, accident=False)
    look = Sprite(f"gemstones/dwarf-{change.before.seats[seat].colour}", token.look.size[0] * 0.85)
    walker = replace(change.parts.dwarf(seat), at=token.at, look=look, layer=14)
    return [
        Put(walker, via=(offset(token.at, 0, 70),), seconds=0.6, wait=0.62),
        Put(token, wait=0.2),
        *_score(change, seat, event.points, stone),
        Put(stone),
        Put(ExitStone(event.space + 1).id),
    ]


def _dealt(change: GemChange, event: events.Dealt) -> list[Cue]:
    shuffle = [Play("shuffle"), Shake(Deck().id, wait=0.3)] if event.reshuffled else []
    width = change.parts.glade.card_width
    card = Piece(
        change.passing_id("dealt"), CardBack(width * 0.9, width * 1.2), change.parts.deck_at, layer=9, sound="card"
    )
    return [*shuffle, Put(card), Take(card.id, packet(event.seat), 0.4, wait=0.15)]


def _claimed(change: GemChange, event: events.Claimed) -> list[Cue]:
    request = DayRequest(change.before.view.day).id
    line = _("{name} meets the request!").format(name=change.parts.names[event.seat])
    return [
        Play("fanfare", 0.7),
        Burst(request, count=16, reach=150),
        Announce(line, "gemstones/pie-5", wait=1.2),
        *_score(change, event.seat, event.points, request),
    ]


def _evening_fell(change: GemChange, event: events.EveningFell) -> list[Cue]:
    return [Play("whistle", 0.5), Announce(_("Evening falls"), "gemstones/chest", wait=1), Play()]


def _gathered(change: GemChange, event: events.Gathered) -> list[Cue]:
    seat = event.seat
    cues: list[Cue] = []
    for index, gem in enumerate(event.chest):
        cues += _join(KeptGem(seat, index).id, change.arrive(seat, gem), 0.1)
    for index, gem in enumerate(event.protected):
        cues += _join(ProtectedGem(seat, index).id, change.arrive(seat, gem), 0.1)
    cues += [Take(Shelter(seat, index).id, change.parts.discards_at) for index in range(len(event.cards))]
    change.kept[seat] = 0
    return [*cues, Play(wait=0.3)]


def _kept(change: GemChange, event: events.Kept) -> list[Cue]:
    """A drafted gem already lies in the chest; it stays counted in the cart until the trade clears that."""
    seat, index = event.seat, change.kept[event.seat]
    change.kept[seat] += 1
    if change.drafted:
        change.in_bag -= 1
        name = gem_ids(seat, change.piles[seat])[change.drafted.pop(0)]
    else:
        name = change.depart(seat, event.gem)
    return _join(name, [change.earlier.kept(seat, index, event.gem)], 0.15)


def _traded(change: GemChange, event: events.Traded) -> list[Cue]:
    seat = event.seat
    cues: list[Cue] = [Take(evening.BILL), Take(evening.BONUSES), Put(change.parts.chest(seat))]
    cues += [Put(KeptGem(seat, index).id) for index in range(change.kept[seat])]
    if change.piles[seat]:
        cues += _to_bag(change, seat, change.piles[seat].copy(), 0.04)
        cues += _show_cart(change, seat)
    if points := event.points:
        line = ngettext("{name} earns {points} pie point", "{name} earns {points} pie points", points)
        cues.append(Announce(line.format(name=change.parts.names[seat], points=points), pie_for(points), wait=0.8))
        cues += _score(change, seat, points, Bag().id)
    return cues


def _day_began(change: GemChange, event: events.DayBegan) -> list[Cue]:
    day, players = event.day, change.game.players
    line = _("The last day") if day == change.game.last_day else _("Day {day}").format(day=day)
    return [
        Put(change.parts.sun(day)),
        Take(DayRequest(day - 1).id),
        Take(ClaimBadge().id),
        Take(DayDisc(day).id),
        Put(DayDisc(day - 1).id),
        *(Put(ExitStone(space).id) for space in range(players)),
        *(Put(DwarfOf(seat).id, seconds=0.6) for seat in range(players)),
        Put(DayRequest(day).id),
        Play("turn"),
        Announce(line, "gemstones/sun", wait=1),
        Play(),
    ]


def _leftovers(change: GemChange, event: events.LeftoversScored) -> list[Cue]:
    return _score(change, event.seat, event.points, packet(event.seat))


BY_EVENT: Cues = {
    events.DayBegan: _day_began,
    events.Dealt: _dealt,
    events.Mined: _mined,
    events.Played: _played,
    events.Reacted: _reacted,
    events.Drew: _drew,
    events.Threw: _threw,
    events.Took: _took,
    events.Returned: _returned,
    events.GemProtected: _protected,
    events.Swapped: _swapped,
    events.Spilled: _spilled,
    events.Spent: _spent,
    events.Accident: _accident,
    events.Left: _left,
    events.Claimed: _claimed,
    events.EveningFell: _evening_fell,
    events.Gathered: _gathered,
    events.Kept: _kept,
    events.Traded: _traded,
    events.LeftoversScored: _leftovers,
}
