"""How Gem Rush's events are seen and heard."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from deepseam.boards.cues import Change, Cues
from deepseam.boards.gem_rush import choices, doors, halls, reckoning, rock, tray, words
from deepseam.boards.gem_rush.cards import card_piece
from deepseam.boards.gem_rush.geometry import cell_spot, edge_spot
from deepseam.boards.gem_rush.hands import fanned_at_home
from deepseam.boards.gem_rush.looks import FURNACE, Furnace, Seeking, art, card_back, gem_art, skill_art
from deepseam.boards.gem_rush.things import (
    Deck,
    DiscardPile,
    DoorOf,
    DwarfOf,
    GemCard,
    MineRoom,
    SkillOf,
    SmallCard,
    TheFurnace,
)
from deepseam.boards.looks import CARD_SHAPE
from deepseam.boards.parts import packet, row
from deepseam.language import _
from deepseam.rules.core.grids import Cell
from deepseam.rules.gem_rush import GemRush, Lay, Pay, View, events
from deepseam.rules.gem_rush.state import cards_on_table
from deepseam.table.art.cardboard import Cardboard
from deepseam.table.art.looks import Sprite
from deepseam.table.model.cues import Announce, Burn, Burst, Cue, Emit, Grind, Play, Put, Quake, Take
from deepseam.table.model.particles import EMBERS, FLICKER
from deepseam.table.model.pieces import Piece, Spot, mat

FUEL = 60
"""The width of a card at the furnace."""


@dataclass
class RushChange(Change[GemRush, View]):
    was_ahead: bool
    """Whether the dwarf already stood in the room that was being turned."""
    is_ahead: bool

    @property
    def spots(self) -> tray.TraySpots:
        return tray.tray_spots(self.after)

    def fans(self, seat: int) -> bool:
        """Whether the seat's hand lies spread face up afterwards."""
        after = self.after
        return (seat in after.hands and seat == after.focus) or (self.game.crisis and fanned_at_home(after, seat))


def _home(change: RushChange, seat: int) -> str:
    return mat(seat) if change.game.crisis else packet(seat)


def _walk(dwarf: str | Piece, how: str, path: Sequence[Cell]) -> list[Cue]:
    if how in ("step", "build", "phase"):
        seconds = 0.1 + 0.24 * (len(path) - 1)
        via = tuple(cell_spot(cell) for cell in path[1:-1])
        return [Play("step"), Put(dwarf, via=via, seconds=seconds, wait=seconds)]
    sound = "whistle" if how == "cart" else "glass"
    return [Play(sound, 0.6), Put(dwarf, seconds=0.4, wait=0.4), Burst(cell_spot(path[-1]), count=8)]


def _to_pile(change: RushChange, card: int, seat: int) -> list[Cue]:
    piece = replace(tray.discarded(change.game, card, change.spots, 3), source=_home(change, seat))
    return [Take(SmallCard(card).id), Put(piece, wait=0.08)]


def _to_hand(change: RushChange, card: int, seat: int) -> list[Cue]:
    if change.fans(seat):
        return [Put(GemCard(card).id, wait=0.18)]
    return [Take(GemCard(card).id, _home(change, seat), wait=0.18)]


def _door_opens(change: RushChange, event: events.DoorPaid) -> list[Cue]:
    """It slides along the wall, in front of whoever stands by, and light comes through."""
    gate = replace(halls.gate(change.game.chart(change.after.view.mine), event.cell, event.side), layer=7)
    aside = gate.at.moved(*((0, 70) if event.side % 2 else (70, 0)))
    light = Emit(gate.at, replace(FLICKER, life=1.1, alpha=0.9), seconds=0.3, scale=2.6)
    tag = DoorOf(event.cell, event.side).id
    return [
        Take(tag),
        Take(doors.mark_of(tag)),
        Quake(0.6, 2.5),
        light,
        Grind(gate, aside, seconds=0.9, wait=0.55 if event.points else 0.8),
    ]


def _paid(change: RushChange, event: events.DoorPaid) -> list[Cue]:
    seat = event.seat
    cues: list[Cue] = [Take(name) for name in reckoning.piece_ids(len(event.cards))]
    cues += [cue for card in event.cards for cue in _to_pile(change, card, seat)]
    cues += _door_opens(change, event)
    if event.points:
        door, lane = edge_spot(event.cell, event.side), 0 if change.game.crisis else seat
        gems = Burst(door, art("point-gem"), count=min(12, event.points), reach=120, size=48)
        cues += [Play("glass"), gems, Put("race"), Put(f"marker:{lane}"), Put(f"score:{seat}")]
        won = range(event.total - event.points, event.total)
        cues += [Put(f"point:{seat}:{index}", door, seconds=0.45, wait=0.25 / len(won)) for index in won]
    target = change.after.view.target
    if target and event.total - event.points < target <= event.total:
        line = _("The target is reached!") if change.game.crisis else _("Last round!")
        cues += [Play("fanfare", 0.6), Announce(line, art("point-gem"), wait=1)]
    return cues


def _rooms_drawn(change: RushChange, event: events.RoomsDrawn) -> list[Cue]:
    back = Cardboard(Sprite(art("room-back"), 112), 6)
    cues: list[Cue] = [Play("crumble", 0.6)]
    for name in (MineRoom(tile).id for tile in event.tiles):
        cues += [Put(Piece(name, back, change.spots.rooms.moved(0, -32), layer=3, face_up=False))]
        cues += [Put(name, seconds=0.4)]
    cues += [*map(Put, rock.ids_round(event.cell)), Play(wait=0.4)]
    if change.is_ahead and isinstance(lay := change.after.view.decision, Lay):
        cues += _walk(DwarfOf(event.seat).id, "warp-build" if lay.warp else "build", lay.path)
    return cues


def _drew(change: RushChange, event: events.Drew) -> list[Cue]:
    seat = event.seat
    cues: list[Cue] = []
    shown = change.fans(seat)
    seen = (event.cards or ()) if shown or change.game.crisis else ()
    for card in seen:
        name = GemCard(card).id if shown else SmallCard(card).id
        cues += [_face_down(change, name), Put(name, wait=0.2)]
    for index in range(event.count - len(seen)):
        back = Piece(f"drawn:{index}", card_back(tray.CARD), change.spots.deck, layer=3, sound="card")
        cues += [Put(back), Take(back.id, _home(change, seat), wait=0.18)]
    return [*cues, Put(Deck().id, wait=0.15)]


def _turned_up(change: RushChange, event: events.Revealed | events.Dug) -> list[Cue]:
    """One by one from the deck to the felt beside it. What a dig passes over goes to the discards."""
    cards, after = event.cards, change.after
    if not cards:
        return []
    cues: list[Cue] = [Take(name) for name in tray.making_way(change.game.players)]
    pause = min(0.28, 1.5 / len(cards))
    if cards[0] in cards_on_table(after.view.pending):
        for name in (GemCard(card).id for card in cards):
            cues += [_face_down(change, name), Put(name, wait=pause)]
        return [*cues, Play(wait=0.3)]
    shown, signs = (event.found, 1) if isinstance(event, events.Dug) else (cards, 0)
    spots, width = tray.beside_deck(after, signs + len(shown), choices.TURNED_UP, CARD_SHAPE)
    if isinstance(event, events.Dug):
        cues.append(Put(Piece("seeking", Seeking(width, width * CARD_SHAPE, event.gems), spots[0])))
    laid = dict(zip(shown, choices.turned_up(change.game, shown, spots[signs:], width), strict=True))
    for index, card in enumerate(cards):
        piece = laid.get(card) or tray.discarded(change.game, card, change.spots, 2 + index / len(cards))
        cues += [_face_down(change, piece.id), Put(piece, wait=pause)]
    return [*cues, Play(wait=0.7)]


def _burnt(change: RushChange, event: events.Burnt) -> list[Cue]:
    """The cards are shown side by side at the furnace's mouth, and burn there."""
    furnace, count = change.spots.furnace, len(event.cards)
    cues: list[Cue] = [Put(Piece(TheFurnace().id, Furnace(0, burning=True), furnace, height=4))]
    for card, across in zip(event.cards, row(count, -82, 82, FUEL, 2), strict=True):
        at = Spot(furnace.frame, furnace.x + across, furnace.y + 40, across / 8)
        piece = card_piece(change.game, card, at, FUEL, 5)
        if event.holder is None:
            cues.append(_face_down(change, piece.id))
        else:
            piece = replace(piece, source=mat(event.holder))
        cues += [Take(SmallCard(card).id), Put(piece, wait=0.3 / count)]
    cues += [Play(wait=0.45), Emit(furnace.moved(*FURNACE.offset(0, 0, 1.85)), EMBERS, seconds=0.8, scale=0.6)]
    cues += [Burn(GemCard(card).id, seconds=0.75, wait=0.15 / count) for card in event.cards]
    return [*cues, Play(wait=0.7)]


def _face_down(change: RushChange, name: str) -> Put:
    """A card starts on the deck, so that it is seen to turn over on its way."""
    return Put(Piece(name, card_back(tray.CARD), change.spots.deck, layer=3, face_up=False))


def _moved(change: RushChange, event: events.Moved) -> list[Cue]:
    if change.was_ahead and event.how in ("build", "warp-build"):
        return []
    goes_on = change.is_ahead or change.after.view.dwarves[event.seat] != event.end
    dwarf = halls.dwarf_passing(change.game, change.after, event.seat, event.end) if goes_on else DwarfOf(event.seat).id
    return _walk(dwarf, event.how, event.path)


def _lifted(change: RushChange, event: events.Lifted) -> list[Cue]:
    riders = [Put(DwarfOf(rider).id, seconds=0.4) for rider in event.seats]
    return [Play("whistle", 0.5), Put(MineRoom(event.tile).id, seconds=0.4), *riders, Play(wait=0.4)]


def _spent(change: RushChange, event: events.Spent) -> list[Cue]:
    pay = change.after.view.decision
    if not isinstance(pay, Pay):
        return []
    return [*(Put(GemCard(card).id) for card in pay.spent), Play(wait=0.32)]


def _laid(change: RushChange, event: events.RoomLaid) -> list[Cue]:
    return [Put(MineRoom(event.tile).id), Play("stone"), Burst(cell_spot(event.cell), count=8, reach=110)]


def _room_used(change: RushChange, event: events.RoomUsed) -> list[Cue]:
    return [Play("hit", 0.6), Burst(cell_spot(event.cell), count=8, reach=70, wait=0.25)]


def _kept(change: RushChange, event: events.Kept) -> list[Cue]:
    return [Take("seeking"), *(cue for card in event.cards for cue in _to_hand(change, card, event.seat))]


def _recollected(change: RushChange, event: events.Recollected) -> list[Cue]:
    return _to_hand(change, event.card, event.seat)


def _cleared(change: RushChange, event: events.Cleared) -> list[Cue]:
    rest = [Take(GemCard(card).id, DiscardPile().id) for card in event.cards]
    return [*rest, Take("seeking", wait=0.3)]


def _discarded(change: RushChange, event: events.Discarded) -> list[Cue]:
    return [*_to_pile(change, event.card, event.seat), Play(wait=0.2)]


def _reshuffled(change: RushChange, event: events.Reshuffled) -> list[Cue]:
    backs = [Piece(f"shuffled:{index}", card_back(tray.CARD), change.spots.deck, layer=3) for index in range(4)]
    pile = [Take(GemCard(card).id, Deck().id) for card in change.before.view.discards[-2:]]
    return [Play("shuffle"), *pile, *(Put(back, change.spots.discards, wait=0.1) for back in backs), Play(wait=0.25)]


def _named(change: RushChange, event: events.Named) -> list[Cue]:
    line = _("{name} names {gem}.").format(name=change.after.names[event.seat], gem=words.gem_name(event.gem))
    return [Play("glass"), Announce(line, gem_art(event.gem), wait=0.8)]


def _skill_used(change: RushChange, event: events.SkillUsed) -> list[Cue]:
    return [Play("glass", 0.6), Burst(SkillOf(event.seat, event.skill).id, count=8, reach=60)]


def _skill_chosen(change: RushChange, event: events.SkillChosen) -> list[Cue]:
    return [Play("card"), Take(f"offered:{event.skill}", mat(event.seat), wait=0.3)]


def _skill_dealt(change: RushChange, event: events.SkillDealt) -> list[Cue]:
    title = _(change.game.skills[event.skill].title)
    return [Play("flip"), Announce(title, skill_art(event.skill), wait=0.9)]


BY_EVENT: Cues = {
    events.Moved: _moved,
    events.Lifted: _lifted,
    events.Spent: _spent,
    events.RoomLaid: _laid,
    events.RoomUsed: _room_used,
    events.Kept: _kept,
    events.Recollected: _recollected,
    events.Cleared: _cleared,
    events.Discarded: _discarded,
    events.Reshuffled: _reshuffled,
    events.Named: _named,
    events.SkillUsed: _skill_used,
    events.SkillChosen: _skill_chosen,
    events.SkillDealt: _skill_dealt,
    events.DoorPaid: _paid,
    events.RoomsDrawn: _rooms_drawn,
    events.Drew: _drew,
    events.Revealed: _turned_up,
    events.Dug: _turned_up,
    events.Burnt: _burnt,
    events.Chose: lambda *_: [Play("tick")],
}
