"""How the events of Snow White's Gemstones are seen and heard."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards.cues import Cues
from deepseam.boards.gemstones import evening, moments
from deepseam.boards.gemstones.change import AT_ONCE, GemChange, hand_over, join, score, show_cart, to_bag
from deepseam.boards.gemstones.geometry import offset
from deepseam.boards.gemstones.looks import CardBack, GemLook, pie_for
from deepseam.boards.gemstones.things import (
    Bag,
    CartOf,
    Deck,
    ExperienceOf,
    HandCard,
    KeptGem,
    ProtectedGem,
    Shelter,
    gem_ids,
)
from deepseam.boards.parts import packet
from deepseam.language import ngettext
from deepseam.rules.gemstones import OBSIDIAN, Gem, events
from deepseam.table.model.cues import Announce, Burst, Cue, Play, Put, Shake, Take
from deepseam.table.model.pieces import Piece
from deepseam.table.motion.bags import ThroughMouth

PRECIOUS = ("ruby", "diamond")
RISING = ThroughMouth.RISING


def _admired(shown: Piece, gem: Gem) -> list[Cue]:
    if gem == OBSIDIAN:
        return [Play("crumble", 0.6, wait=0.35)]
    if gem in PRECIOUS:
        return [Burst(shown.at, count=18, reach=170), Play("glass", 0.6, wait=0.4)]
    return [Burst(shown.at, count=7, reach=90), Play("glass", 0.6, wait=0.16)]


def _mined(change: GemChange, event: events.Mined) -> list[Cue]:
    """The bag is stirred, for longer if the cart is at risk, and the gem is held up for all to see."""
    seat, gem = event.seat, event.gem
    stirring = 0.4 if OBSIDIAN in change.piles[seat] else 0.16
    *others, piece = change.arrive(seat, gem)
    change.in_bag -= 1
    bag = change.earlier.bag(change.in_bag)
    above = offset(bag.at.moved(*bag.mouth), 0, -bag.look.size[1] * 0.3)
    shown = Piece(piece.id, GemLook(gem, 104), above, layer=20, height=10)
    cues: list[Cue] = [Shake(bag.id, stirring, wait=stirring), Put(shown, bag.id, seconds=0.16, wait=RISING + 0.16)]
    cues += Put(bag), *_admired(shown, gem), *map(Put, others), Put(piece, seconds=0.36, wait=0.4)
    cues += show_cart(change, seat)
    if change.piles[seat].count(OBSIDIAN) == 1 and gem == OBSIDIAN:
        cues.append(Shake(CartOf(seat).id, wait=0.3))
    return cues


def _drew(change: GemChange, event: events.Drew) -> list[Cue]:
    gems = event.gems
    change.piles[None] = list(gems)
    change.in_bag -= len(gems)
    pace = min(RISING, 1 / max(1, len(gems)))
    drawn = [Put(piece, Bag().id, wait=pace) for piece in change.drawing.gems(None, gems)]
    cues = [Put(change.drawing.dish(len(gems))), Shake(Bag().id, 0.2, wait=0.2), *drawn]
    return [*cues, Put(change.earlier.bag(change.in_bag), wait=0.7)]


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
    flight = hand_over(change, event.seat, None, OBSIDIAN, 0.45)
    return [Put(change.drawing.dish(1)), Play("fire", 0.6), *flight, *show_cart(change, event.seat)]


def _took(change: GemChange, event: events.Took) -> list[Cue]:
    flights = [cue for gem in event.gems for cue in hand_over(change, event.source, event.seat, gem, 0.42)]
    return [*flights, *show_cart(change, event.seat), *show_cart(change, event.source)]


def _returned(change: GemChange, event: events.Returned) -> list[Cue]:
    return [*to_bag(change, event.source, event.gems), *show_cart(change, event.source)]


def _protected(change: GemChange, event: events.GemProtected) -> list[Cue]:
    index = len(change.after.view.dwarfs[event.seat].protected) - 1
    return join(change.depart(event.seat, event.gem), [change.parts.protected(event.seat, index, event.gem)], 0.3)


def _swapped(change: GemChange, event: events.Swapped) -> list[Cue]:
    given = change.depart(event.seat, event.gave)
    taken = change.depart(event.other, event.got)
    cues = join(given, change.arrive(event.other, event.gave), 0)
    return cues + join(taken, change.arrive(event.seat, event.got), 0.5)


def _spilled(change: GemChange, event: events.Spilled) -> list[Cue]:
    gem = change.depart(event.seat, event.gem)
    change.in_bag += 1
    return [Shake(CartOf(event.seat).id), Play("hit", 0.6), Take(gem, Bag().id, 0.5, wait=0.3)]


def _spent(change: GemChange, event: events.Spent) -> list[Cue]:
    cart = CartOf(event.seat).id
    return [Take(ExperienceOf(event.seat).id, cart, wait=0.3), Burst(cart), *to_bag(change, event.seat, (OBSIDIAN,))]


def _dealt(change: GemChange, event: events.Dealt) -> list[Cue]:
    shuffle = [Play("shuffle"), Shake(Deck().id, wait=0.3)] if event.reshuffled else []
    width = change.parts.glade.card_width
    card = Piece(
        change.passing_id("dealt"), CardBack(width * 0.9, width * 1.2), change.parts.deck_at, layer=9, sound="card"
    )
    return [*shuffle, Put(card), Take(card.id, packet(event.seat), 0.4, wait=0.15)]


def _gathered(change: GemChange, event: events.Gathered) -> list[Cue]:
    seat = event.seat
    cues: list[Cue] = []
    for index, gem in enumerate(event.chest):
        cues += join(KeptGem(seat, index).id, change.arrive(seat, gem), 0.1)
    for index, gem in enumerate(event.protected):
        cues += join(ProtectedGem(seat, index).id, change.arrive(seat, gem), 0.1)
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
    return join(name, [change.earlier.kept(seat, index, event.gem)], 0.15)


def _traded(change: GemChange, event: events.Traded) -> list[Cue]:
    seat = event.seat
    cues: list[Cue] = [Take(evening.BILL), Take(evening.BONUSES), Put(change.parts.chest(seat))]
    cues += [Put(KeptGem(seat, index).id) for index in range(change.kept[seat])]
    if change.piles[seat]:
        cues += to_bag(change, seat, change.piles[seat].copy(), 0.04)
        cues += show_cart(change, seat)
    if points := event.points:
        line = ngettext("{name} earns {points} pie point", "{name} earns {points} pie points", points)
        cues.append(Announce(line.format(name=change.parts.names[seat], points=points), pie_for(points), wait=0.8))
        cues += score(change, seat, points, Bag().id)
    return cues


def _leftovers(change: GemChange, event: events.LeftoversScored) -> list[Cue]:
    return score(change, event.seat, event.points, packet(event.seat))


BY_EVENT: Cues = {
    events.DayBegan: moments.day_began,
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
    events.Accident: moments.accident,
    events.Left: moments.left,
    events.Claimed: moments.claimed,
    events.EveningFell: moments.evening_fell,
    events.Gathered: _gathered,
    events.Kept: _kept,
    events.Traded: _traded,
    events.LeftoversScored: _leftovers,
}
