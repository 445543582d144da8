"""How fights and robberies are seen and heard."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.parts import packet
from deepseam.boards.the_mines import fight
from deepseam.boards.the_mines.cards import card_among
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

BEAT = 0.36
"""Seconds for each beat of the count of three."""
TELLING = frozenset(f"{name}:{side}" for name in ("total", "unknown", "room") for side in (0, 1))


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


def tells(piece: Piece) -> bool:
    """Whether a piece, by its look or by being there, says something of the cards chosen for a fight."""
    return piece.id in TELLING


def sealed(change: MinesChange, event: events.Sealed) -> list[Cue]:
    """Every card of the hand goes at once, chosen or not, so that nothing shows how many were sealed."""
    before, seat = change.before, event.seat
    side = fight.side_of(before.view, seat)
    held = before.hands[seat].hand if seat in before.hands else ()
    return [
        *(Take(name, packet(seat), AT_ONCE) for name in change.pieces_in_hand(seat, held)),
        *(Put(fight.total_piece(before, each, None)) for each in (0, 1)),
        *(Take(name) for name in (f"total:{side}", "room:0", "room:1")),
        Put(fight.sealed_piece(before, side, seat), wait=0.45),
    ]


def fought(change: MinesChange, event: events.Fought) -> list[Cue]:
    """One, two, three, and both sides turn over."""
    sides = (event.seat, event.cards, event.total), (event.rival, event.rival_cards, event.rival_total)
    cues = _count_of_three(change)
    clearing: list[Cue] = []
    for side, (seat, cards, total) in enumerate(sides):
        cues += _turn_over(change, side, seat, cards)
        cues.append(Put(fight.total_piece(change.before, side, total, wins=event.winner == seat)))
        clearing += [Take(_fought_id(side, index), change.spent_to(seat, card)) for index, card in enumerate(cards)]
    clearing += Take("verdict"), Take("total:0"), Take("total:1"), *change.clear_stage()
    return [*cues, Take("count"), Play("flip", wait=0.45), *_verdict(change, event), *clearing, Play(wait=0.2)]


def _fought_id(side: int, index: int) -> str:
    return f"fought:{side}:{index}"


def _count_of_three(change: MinesChange) -> list[Cue]:
    cues: list[Cue] = []
    for beat in ("1", "2", "3"):
        number = Label(110, 110, beat, 84, GOLD, "bold", outline=NIGHT)
        cues.append(Put(Piece("count", number, fight.verdict_spot(change.before), layer=5, height=0)))
        cues += Shake("sealed:0", 0.2), Shake("sealed:1", 0.2), Play("tick", wait=BEAT)
    return cues


def _turn_over(change: MinesChange, side: int, seat: int, cards: Sequence[str]) -> list[Cue]:
    back = fight.sealed_piece(change.before, side, seat)
    places = fight.fight_places(change.before, side, len(cards))
    cues: list[Cue] = [Take(name, back.at, AT_ONCE) for name in change.pieces_in_hand(seat, cards)]
    cues += Take(back.id), Take(f"unknown:{side}")
    for index, card in enumerate(cards):
        name = _fought_id(side, index)
        cues.append(Put(Piece(name, back.look, back.at, layer=3, height=0, face_up=False)))
        cues.append(Put(card_among(change.game, name, card, places, index)))
    return cues


def _verdict(change: MinesChange, event: events.Fought) -> list[Cue]:
    cues: list[Cue] = []
    if event.winner is None:
        words = _("A tie.")
    else:
        words = _("{name} wins the fight!").format(name=change.after.names[event.winner])
        loser = event.rival if event.winner == event.seat else event.seat
        fallen = fight.fighter_piece(change.before, 0 if loser == event.seat else 1, loser, beaten=True)
        cues += Put(fallen), Burst(fallen.id)
    label = Label(fight.floor_place(change.before)[1] + 8, 80, words, 32, GOLD, "title", outline=NIGHT)
    verdict = Piece("verdict", label, fight.verdict_spot(change.before), layer=5, height=0)
    return [*cues, Play("hit"), Put(verdict, wait=1.15)]
