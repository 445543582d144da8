"""How fights and robberies are seen and heard."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards import Spread
from deepseam.boards.parts import packet
from deepseam.boards.the_mines import panels
from deepseam.boards.the_mines.cards import card_piece
from deepseam.boards.the_mines.change import AT_ONCE, MinesChange
from deepseam.boards.the_mines.geometry import packet_spot
from deepseam.boards.the_mines.looks import card_back
from deepseam.boards.the_mines.things import MinerOf
from deepseam.language import _
from deepseam.rules.the_mines import events
from deepseam.table.art.looks import Label
from deepseam.table.model.cues import Announce, Burst, Cue, Play, Put, Shake, Take
from deepseam.table.model.pieces import Piece
from deepseam.table.theme import GOLD, NIGHT

BEAT = 0.55
"""Seconds for each beat of the count of three."""


def attacked(change: MinesChange, event: events.Attacked) -> list[Cue]:
    return [Play("whistle", 0.7), Shake(MinerOf(event.rival).id, wait=0.45)]


def robbed(change: MinesChange, event: events.Robbed) -> list[Cue]:
    names = change.after.names
    words = _("{name} robs {rival}!").format(name=names[event.seat], rival=names[event.rival])
    return [Play("hit"), Shake(MinerOf(event.rival).id), Announce(words, wait=0.9)]


def stole(change: MinesChange, event: events.Stole) -> list[Cue]:
    """A face-down card flies from one packet to the other."""
    card = Piece("carried", card_back(70), packet_spot(change.after, event.seat), layer=9, sound="card")
    return [Put(card, packet(event.rival), wait=0.36), Take(card.id, packet(event.seat), AT_ONCE)]


def sealed(change: MinesChange, event: events.Sealed) -> list[Cue]:
    """Every card of the hand goes at once, chosen or not, so that nothing shows how many were sealed."""
    before, seat = change.before, event.seat
    side = panels.side_of(before.view, seat)
    held = before.hands[seat].hand if seat in before.hands else ()
    return [
        *(Take(name, packet(seat), AT_ONCE) for name in change.pieces_in_hand(seat, held)),
        Take(f"total:{side}"),
        Take("first-card"),
        Take("fight-rule"),
        Put(panels.sealed_piece(side, seat), wait=0.45),
    ]


def fought(change: MinesChange, event: events.Fought) -> list[Cue]:
    """One, two, three, and both sides turn over."""
    arena = Spread(change.was.extent)
    panels.lay_arena(arena, change.before, (event.seat, event.rival))
    sides = (event.seat, event.cards, event.total), (event.rival, event.rival_cards, event.rival_total)
    cues: list[Cue] = [*map(Put, arena.pieces), *_count_of_three()]
    clearing: list[Cue] = []
    for side, (seat, cards, total) in enumerate(sides):
        cues += _turn_over(change, side, seat, cards)
        cues.append(Put(panels.total_piece(side, total, wins=event.winner == seat)))
        clearing += [Take(_fought_id(side, index), change.spent_to(seat, card)) for index, card in enumerate(cards)]
    clearing += [Take(name) for name in ("verdict", "total:0", "total:1", *(piece.id for piece in arena.pieces))]
    return [*cues, Take("count"), Play("flip", wait=0.8), *_verdict(change, event), *clearing, Play(wait=0.3)]


def _fought_id(side: int, index: int) -> str:
    return f"fought:{side}:{index}"


def _count_of_three() -> list[Cue]:
    cues: list[Cue] = []
    for beat in ("1", "2", "3"):
        number = Label(200, 190, beat, 150, GOLD, "bold", outline=NIGHT)
        cues.append(Put(Piece("count", number, panels.VERDICT, layer=5, height=0)))
        cues += Shake("sealed:0", 0.2), Shake("sealed:1", 0.2), Play("tick", wait=BEAT)
    return cues


def _turn_over(change: MinesChange, side: int, seat: int, cards: Sequence[str]) -> list[Cue]:
    ring, width = panels.ring_spot(side), panels.FIGHT_CARD
    cues: list[Cue] = [Take(name, ring, AT_ONCE) for name in change.pieces_in_hand(seat, cards)]
    cues.append(Take(f"sealed:{side}"))
    for index, card in enumerate(cards):
        name, at = _fought_id(side, index), panels.fight_spot(side, index, len(cards))
        cues.append(Put(Piece(name, card_back(width), ring, layer=3, height=0, face_up=False)))
        cues.append(Put(panels.fanned(card_piece(change.game, name, card, at, width, layer=3), len(cards))))
    return cues


def _verdict(change: MinesChange, event: events.Fought) -> list[Cue]:
    cues: list[Cue] = []
    if event.winner is None:
        words = _("A tie.")
    else:
        words = _("{name} wins the fight!").format(name=change.after.names[event.winner])
        loser = event.rival if event.winner == event.seat else event.seat
        fallen = panels.fighter_piece(change.before, 0 if loser == event.seat else 1, loser, "out")
        cues += Put(fallen), Burst(fallen.id)
    label = Label(380, 170, words, 42, GOLD, "title", outline=NIGHT)
    verdict = Piece("verdict", label, panels.VERDICT.moved(0, 30), layer=5, height=0)
    return [*cues, Play("hit"), Put(verdict, wait=1.4)]
