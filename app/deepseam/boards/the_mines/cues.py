"""How the events of The Mines are seen and heard."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards import Spread
from deepseam.boards.cues import Cues
from deepseam.boards.parts import packet
from deepseam.boards.the_mines import crystal_cues, dig_cues, fight_cues, miners, shop, tray
from deepseam.boards.the_mines.cards import card_piece
from deepseam.boards.the_mines.change import AT_ONCE, MinesChange, goes_with_tray
from deepseam.boards.the_mines.draft import Draft, Shopping
from deepseam.boards.the_mines.geometry import packet_spot, place_spot
from deepseam.boards.the_mines.hands import top_ids
from deepseam.boards.the_mines.looks import card_back
from deepseam.boards.the_mines.things import Deck, MinerOf, Ware
from deepseam.boards.the_mines.tie import is_tie
from deepseam.boards.the_mines.tray_plan import stock_places
from deepseam.language import _
from deepseam.rules.core import Event
from deepseam.rules.the_mines import events
from deepseam.table.model.cues import Announce, Burst, Cue, Play, Put, Shake, Take
from deepseam.table.model.pieces import Piece


def follow_tray(change: MinesChange, old: Spread) -> list[Cue]:
    """Round a flat screen the tray turns from a column into a row, so what lay in it needs new places first."""
    lying = [piece for piece in change.was.pieces if goes_with_tray(piece) and not fight_cues.tells(piece)]
    return [*(Take(piece.id) for piece in old.pieces if is_tie(piece)), *map(Put, lying)]


def in_order(happened: Sequence[Event]) -> list[Event]:
    """The Crystal rises as soon as its wall is down, and the chamber's yield is drawn afterwards."""
    shown: list[Event] = []
    for event in happened:
        found = isinstance(event, events.CrystalGained) and event.rival is None
        digs = [index for index, earlier in enumerate(shown) if found and isinstance(earlier, events.Dug)]
        shown.insert(digs[-1] + 1 if digs else len(shown), event)
    return shown


def _play_card(change: MinesChange, seat: int, card: str) -> list[Cue]:
    view = change.before.view
    index = len(view.turn.played)
    at, width = tray.turn_places(change.after, index + max(1, view.turn.plays))[index]
    ((name, put),) = change.bring_out(seat, [card], [at], width).items()
    played = card_piece(change.game, f"played:{view.turns}:{index}", card, at, width)
    played = replace(played, height=0, sink=change.spent_to(seat, card))
    return [put, Play(wait=0.3), Put(played), Take(name, at, AT_ONCE)]


def _combo_played(change: MinesChange, event: events.ComboPlayed) -> list[Cue]:
    return _play_card(change, event.seat, event.card)


def _moved(change: MinesChange, event: events.Moved) -> list[Cue]:
    playing = _play_card(change, event.seat, event.card) if event.card else []
    return playing + dig_cues.walk(change, event.seat, event.path)


def _drew(change: MinesChange, event: events.Drew) -> list[Cue]:
    """A yield goes from the deck to the chamber that gives it, and from there to the hand."""
    after, seat = change.after, event.seat
    if event.cause == "crystal":
        at, width = packet_spot(after, seat), 60
    else:
        at, width = place_spot(change.game, event.place), 130
    names = [f"drawn:{seat}:{index}" for index in range(event.count)]
    cues: list[Cue] = []
    for index, name in enumerate(names):
        spot = at.moved(width * 0.4 * (index - (event.count - 1) / 2), 0)
        cues.append(Put(Piece(name, card_back(width), spot, layer=9, sound="card"), Deck().id, seconds=0.26, wait=0.07))
    held = after.hands[seat].hand if seat in after.hands else ()
    seen = [card for card in event.cards or () if card in held]
    cues.append(Play(wait=0.22))
    cues += [Take(name, packet(seat), AT_ONCE if seen else 0.3) for name in names]
    cues += [Put(name, at) for name in top_ids(seat, held, seen)]
    return [*cues, Play(wait=0.15)]


def _pose(change: MinesChange, seat: int, place: int, *, lying: bool) -> list[Cue]:
    return [Put(miners.miner_piece(change.game, change.after, seat, place, lying=lying), wait=0.4)]


def _lay_down(change: MinesChange, event: events.LayDown) -> list[Cue]:
    return _pose(change, event.seat, event.place, lying=True)


def _stood(change: MinesChange, event: events.Stood) -> list[Cue]:
    return _pose(change, event.seat, event.place, lying=False)


def _knocked_out(change: MinesChange, event: events.KnockedOut) -> list[Cue]:
    miner = miners.miner_piece(change.game, change.after, event.seat, event.place, lying=True)
    return [Put(miner, wait=0.25), Burst(miner.id, count=8, reach=70), Put(miners.stars_over(miner), wait=0.2)]


def _missed(change: MinesChange, event: events.Missed) -> list[Cue]:
    words = _("{name} misses a turn.").format(name=change.after.names[event.seat])
    waking = Take(miners.stars_id(MinerOf(event.seat).id))
    return [Announce(words, wait=0.9), waking, *_pose(change, event.seat, event.place, lying=False)]


def _passed(change: MinesChange, event: events.Passed) -> list[Cue]:
    return [Play("tick"), Shake(MinerOf(event.seat).id, wait=0.3)]


def _bought(change: MinesChange, event: events.Bought) -> list[Cue]:
    """The payment is laid on the counter, if it is not there yet, and changes places with the wares."""
    view, seat, paid = change.before.view, event.seat, event.paid
    cues: list[Cue] = []
    names = change.pieces_in_hand(seat, paid)
    if not names:
        places = shop.counter_places(change.after, shop.TILL, len(paid))
        laying = change.bring_out(seat, paid, [at for at, _width in places], places[0][1] if places else 0)
        names = list(laying)
        cues += [*laying.values(), Play(wait=0.8)]
    basket = Shopping(change.game, view, change.before.draft or Draft()).basket
    cues += [Take(name, "discards") for name in names]
    cues += [Take(Ware(ware).id, packet(seat)) for ware in basket]
    return [*cues, *change.clear_stage(), Play("coin", wait=0.4)]


def _shop_closed(change: MinesChange, event: events.ShopClosed) -> list[Cue]:
    return [*change.clear_stage(), Play("card", 0.6, wait=0.2)]


def _discarded(change: MinesChange, event: events.Discarded) -> list[Cue]:
    at, width = stock_places(change.after)[1]
    ((name, put),) = change.bring_out(event.seat, [event.card], [at], width).items()
    return [put, Play(wait=0.35), Put("discards"), Take(name, "discards", AT_ONCE)]


BY_EVENT: Cues = {
    events.Missed: _missed,
    events.Passed: _passed,
    events.ComboPlayed: _combo_played,
    events.Moved: _moved,
    events.Dug: dig_cues.dug,
    events.Shuffled: lambda *_: [Play("shuffle"), Shake("discards"), Shake(Deck().id, wait=0.4)],
    events.Drew: _drew,
    events.LayDown: _lay_down,
    events.Stood: _stood,
    events.Attacked: fight_cues.attacked,
    events.Sealed: fight_cues.sealed,
    events.Fought: fight_cues.fought,
    events.Robbed: fight_cues.robbed,
    events.KnockedOut: _knocked_out,
    events.Stole: fight_cues.stole,
    events.CrystalGained: crystal_cues.gained,
    events.ShopOpened: lambda *_: [Play("coin", wait=0.2)],
    events.Bought: _bought,
    events.ShopClosed: _shop_closed,
    events.Discarded: _discarded,
    events.Won: crystal_cues.won,
}
