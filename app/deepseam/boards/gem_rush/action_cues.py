"""How Gem Rush's events are seen and heard."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from deepseam.boards import Sight
from deepseam.boards.gem_rush import words
from deepseam.boards.gem_rush.geometry import (
    DECK,
    DISCARDS,
    FURNACE,
    IN_TRAY,
    card_id,
    cell_spot,
    dwarf_id,
    edge_spot,
    room_id,
)
from deepseam.boards.gem_rush.looks import Card, art, card_back, gem_art, skill_art
from deepseam.boards.gem_rush.scenery import card_piece
from deepseam.boards.parts import Sheet, packet, row
from deepseam.language import _
from deepseam.rules.core import Event
from deepseam.rules.core.grids import Cell
from deepseam.rules.gem_rush import GemRush, Lay, Pay, View
from deepseam.rules.gem_rush.state import cards_on_table
from deepseam.table.model.cues import Announce, Burst, Cue, Play, Put, Take
from deepseam.table.model.pieces import NOTICE, Piece, Spot, mat
from deepseam.table.theme import GOLD


@dataclass
class Teller:
    game: GemRush
    before: Sight[View]
    after: Sight[View]
    was_ahead: bool
    """Whether the dwarf already stood in the room that was being turned."""
    is_ahead: bool

    def cues(self, event: Event) -> list[Cue]:
        game, seat = self.game, event.seat or 0
        match event.kind:
            case "moved" if not (self.was_ahead and event["how"] in ("build", "warp-build")):
                return self._walk(seat, event["how"], event["path"])
            case "lifted":
                riders = [Put(dwarf_id(rider), seconds=0.4) for rider in event["seats"]]
                return [Play("whistle", 0.5), Put(room_id(event["tile"]), seconds=0.4), *riders, Play(wait=0.4)]
            case "spent" if isinstance(pay := self.after.view.decision, Pay):
                return [Put("panel"), *(Put(card_id(card)) for card in pay.spent), Play(wait=0.32)]
            case "paid":
                return self._paid(event, seat)
            case "rooms-drawn":
                return self._rooms_drawn(event, seat)
            case "laid":
                chips = Burst(cell_spot(event["cell"]), count=8, reach=110)
                return [Put(room_id(event["tile"])), Play("stone"), chips]
            case "room-used":
                return [Play("hit", 0.6), Burst(cell_spot(event["cell"]), count=8, reach=70, wait=0.25)]
            case "drew":
                return self._drew(event, seat)
            case "revealed" | "dug":
                return self._turn_up(event)
            case "kept":
                return [Take("spread"), *(cue for card in event["cards"] for cue in self._to_hand(card, seat))]
            case "recollected":
                return self._to_hand(event["card"], seat)
            case "cleared":
                rest = [Take(card_id(card), "discards") for card in event["cards"]]
                return [*rest, Take("panel"), Take("spread", wait=0.3)]
            case "discarded":
                return [*self._to_pile(event["card"], seat), Play(wait=0.2)]
            case "reshuffled":
                backs = [Piece(f"shuffled:{index}", card_back(IN_TRAY), DECK, layer=3) for index in range(4)]
                pile = [Take(card_id(card), "deck") for card in self.before.view.discards[-2:]]
                return [Play("shuffle"), *pile, *(Put(back, DISCARDS, wait=0.1) for back in backs), Play(wait=0.25)]
            case "burnt":
                return self._burnt(event)
            case "named":
                named = _("{name} names {gem}.").format(name=self.after.names[seat], gem=words.gem_name(event["gem"]))
                return [Play("glass"), Announce(named, gem_art(event["gem"]), wait=0.8)]
            case "chose":
                return [Play("tick")]
            case "skill-used":
                return [Play("glass", 0.6), Burst(f"skill:{seat}:{event['skill']}", count=8, reach=60)]
            case "skill-chosen":
                return [Play("card"), Take(f"offered:{event['skill']}", mat(seat), wait=0.3)]
            case "skill-dealt":
                title = _(game.skills[event["skill"]].title)
                return [Play("flip"), Announce(title, skill_art(event["skill"]), wait=0.9)]
        return []

    def _home(self, seat: int) -> str:
        return mat(seat) if self.game.crisis else packet(seat)

    def _walk(self, seat: int, how: str, path: Sequence[Cell]) -> list[Cue]:
        dwarf = dwarf_id(seat)
        if how in ("step", "build", "phase"):
            seconds = 0.1 + 0.24 * (len(path) - 1)
            via = tuple(cell_spot(cell) for cell in path[1:-1])
            return [Play("step"), Put(dwarf, via=via, seconds=seconds, wait=seconds)]
        sound = "whistle" if how == "cart" else "glass"
        return [Play(sound, 0.6), Put(dwarf, seconds=0.4, wait=0.4), Burst(cell_spot(path[-1]), count=8)]

    def _to_pile(self, card: int, seat: int) -> list[Cue]:
        piece = replace(card_piece(self.game, card, DISCARDS, IN_TRAY, 3), source=self._home(seat))
        return [Take(f"small:{card}"), Take(f"picked:{card}"), Put(piece, wait=0.08)]

    def _to_hand(self, card: int, seat: int) -> list[Cue]:
        if seat in self.after.hands and seat == self.after.focus:
            return [Put(card_id(card), wait=0.18)]
        return [Take(card_id(card), self._home(seat), wait=0.18)]

    def _paid(self, event: Event, seat: int) -> list[Cue]:
        cues: list[Cue] = [Take(name) for name in ("reckoning", "verdict", "panel")]
        cues += [Take(f"wasted:{index}") for index in range(len(event["payment"].wasted))]
        cues += [cue for card in event["cards"] for cue in self._to_pile(card, seat)]
        if event["points"]:
            door, lane = edge_spot(event["cell"], event["side"]), "team" if self.game.crisis else seat
            gems = Burst(door, art("point-gem"), min(12, event["points"]), 120, 48)
            cues += [Play("glass"), gems, Put(f"lane:{lane}"), Put(f"marker:{lane}"), Put(f"score:{seat}", wait=0.25)]
        target = self.after.view.target
        if target and event["total"] - event["points"] < target <= event["total"]:
            line = _("The target is reached!") if self.game.crisis else _("Last round!")
            cues += [Play("fanfare", 0.6), Announce(line, art("point-gem"), wait=1.3)]
        return cues

    def _rooms_drawn(self, event: Event, seat: int) -> list[Cue]:
        cues: list[Cue] = [Play("crumble", 0.6), *(Put(room_id(tile), seconds=0.4) for tile in event["tiles"])]
        cues.append(Play(wait=0.4))
        if self.is_ahead and isinstance(lay := self.after.view.decision, Lay):
            cues += self._walk(seat, "warp-build" if lay.warp else "build", lay.path)
        return cues

    def _drew(self, event: Event, seat: int) -> list[Cue]:
        cues: list[Cue] = []
        shown = seat in self.after.hands and seat == self.after.focus
        seen = event.data.get("cards", ()) if shown or self.game.crisis else ()
        for card in seen:
            name = card_id(card) if shown else f"small:{card}"
            cues += [_face_down(name), Put(name, wait=0.2)]
        for index in range(event["count"] - len(seen)):
            back = Piece(f"drawn:{index}", card_back(IN_TRAY), DECK, layer=3, sound="card")
            cues += [Put(back), Take(back.id, self._home(seat), wait=0.18)]
        return [*cues, Put("deck", wait=0.15)]

    def _turn_up(self, event: Event) -> list[Cue]:
        """One by one from the deck: into the panel if there is a choice to make, or else into a row over the board."""
        cards, found = event["cards"], event.data.get("found", ())
        if not cards:
            return []
        stays, pause = cards[0] in cards_on_table(self.after.view.pending), min(0.28, 2.4 / len(cards))
        width = min(860, max(640, 128 * len(cards) + 40))
        title = words.digging(event["gems"]) if event.kind == "dug" else _("Turned up")
        cloth = Piece("spread", Sheet(width, 280, title), Spot(NOTICE, 0, -25), height=10)
        cues: list[Cue] = [Put("panel" if stays else cloth)]
        xs = row(len(cards), 20 - width / 2, width / 2 - 20, 120)
        showing = round(min(1, (xs[1] - xs[0]) / 120), 2) if len(xs) > 1 else 1
        for card, x in zip(cards, xs, strict=True):
            lifted = card in found
            piece = card_piece(self.game, card, Spot(NOTICE, x, -14 if lifted else 8), 120, 1 + lifted)
            look = Card(self.game.cards[card], 120, showing=1 if lifted or card == cards[-1] else showing)
            piece = replace(piece, look=look, sink="discards", glow=GOLD if lifted else None)
            cues += [_face_down(piece.id), Put(piece.id if stays else piece, wait=pause)]
        return [*cues, Play(wait=0.3 if stays else 1)]

    def _burnt(self, event: Event) -> list[Cue]:
        cues: list[Cue] = []
        mouth = FURNACE.moved(0, 26)
        for card in event["cards"]:
            piece = card_piece(self.game, card, FURNACE.moved(0, -10), 76, 5)
            if event["holder"] is None:
                cues.append(_face_down(piece.id))
            else:
                piece = replace(piece, source=mat(event["holder"]))
            cues += [Take(f"small:{card}"), Put(piece, wait=0.36), Take(piece.id, mouth, 0.2)]
            cues += [Play("fire", 0.7), Burst(mouth, art("flame"), 6, 70, 40)]
        return cues


def _face_down(name: str) -> Put:
    """A card starts on the deck, so that it is seen to turn over on its way."""
    return Put(Piece(name, card_back(IN_TRAY), DECK, layer=3, face_up=False))
