"""How Gold Mine's events are seen and heard."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards import Sight
from deepseam.boards.cues import Change, Cues
from deepseam.boards.gold_mine import duel, pieces, tray
from deepseam.boards.gold_mine.dice import thrown
from deepseam.boards.gold_mine.geometry import NUGGET, cell_spot, figure_scale, place_spot, way
from deepseam.boards.gold_mine.looks import tile_back
from deepseam.boards.gold_mine.miners import standing_on
from deepseam.boards.gold_mine.things import GoldNugget, MinerOf, MineTile, TileStack, TokensOf
from deepseam.boards.parts import packet
from deepseam.language import _
from deepseam.rules.gold_mine import GoldMine, View, events
from deepseam.table.model.cues import Announce, Burst, Cue, Fly, Play, Put, Shake, Take
from deepseam.table.model.particles import numbered
from deepseam.table.model.pieces import Piece, Spot

MineChange = Change[GoldMine, View]
BATS = numbered("gold_mine/bat", 4)
LONGEST_CHASE = 1.4
TURNING_OVER = 0.4


def _turned_up(change: MineChange, number: int) -> tuple[Piece, list[Cue]]:
    """A tile, and the cues that turn it over on its way from the stack."""
    spots = tray.tray_spots(change.after)
    tile = pieces.loose_tile(change.game, number, 0, spots.drawn, tray.TILE_SIDE)
    on_top = replace(tile, look=tile_back(tray.TILE_SIDE), at=spots.stack, face_up=False)
    return tile, [Take(tray.GOAL), Put(TileStack().id), Put(on_top), Put(tile, seconds=TURNING_OVER, wait=TURNING_OVER)]


def _drew(change: MineChange, event: events.Drew) -> list[Cue]:
    return [Play("card"), *_turned_up(change, event.tile)[1]]


def _buried(change: MineChange, event: events.Buried) -> list[Cue]:
    tile, turning = _turned_up(change, event.tile)
    return [*turning, Announce(_("That tile fits nowhere."), wait=0.9), Take(tile.id, TileStack().id, wait=0.3)]


def _laid(change: MineChange, event: events.TileLaid) -> list[Cue]:
    before, tile = change.before, MineTile(event.tile).id
    if before.draft is not None and not event.auto:
        return [Put(tile)]
    hidden = change.game.has_hands and not before.view.opening and event.seat not in before.hands
    cues: list[Cue] = [Put(tile, packet(event.seat) if hidden else None, wait=0.07 if event.auto else 0.3)]
    if event.nugget is not None:
        at = cell_spot(event.x, event.y)
        gold = pieces.nugget_piece(event.nugget, at, NUGGET * figure_scale(change.after.view.laid), layer=4)
        cues.append(Put(gold, seconds=0.4, wait=0 if event.auto else 0.4))
    return cues


def _rolled(change: MineChange, event: events.Rolled) -> list[Cue]:
    throw = thrown(tray.walking_dice(change.after, event.dice))
    if event.purpose != "passage":
        return throw
    return [*throw, Announce(_("A way through!") if event.found else _("No way through."), wait=0.9)]


def _chased(change: MineChange, event: events.Walked, via: tuple[Spot, ...], seconds: float) -> list[Cue]:
    """The miner starts in fright, and runs with the bats at their heels."""
    miner, laid = MinerOf(event.miner).id, change.after.view.laid
    path: tuple[str | Spot, ...] = miner, *via, place_spot(change.game, laid, event.path[-1])
    scale = figure_scale(laid)
    return [
        Play("bats"),
        Shake(miner, 0.25),
        Fly(BATS, path, seconds, count=6, size=52 * scale, spread=22 * scale, wait=0.26),
        Put(miner, via=via, seconds=seconds, wait=seconds),
    ]


def _walked(change: MineChange, event: events.Walked) -> list[Cue]:
    miner, laid = MinerOf(event.miner).id, change.after.view.laid
    via = tuple(standing_on(change.game, change.after, event.miner, at) for at in way(change.game, laid, event.path))
    seconds = 0.15 + 0.24 * (len(event.path) - 1)
    cues: list[Cue] = []
    if event.cause == "bats":
        seconds = min(seconds + 0.3, LONGEST_CHASE)
        cues += _chased(change, event, via, seconds)
    else:
        cues.append(Put(miner, via=via, seconds=seconds, wait=seconds))
    if event.mud:
        cues.append(Play("splash"))
    return cues


def _emerged(change: MineChange, event: events.Emerged) -> list[Cue]:
    laid = change.after.view.laid
    return [
        Play("splash"),
        Burst(place_spot(change.game, laid, event.origin)),
        Put(MinerOf(event.seat).id, seconds=0.4, wait=0.4),
        Burst(place_spot(change.game, laid, event.place)),
    ]


def _nugget_moved(change: MineChange, event: events.Took | events.NuggetPlaced) -> list[Cue]:
    return [
        Burst(place_spot(change.game, change.after.view.laid, event.place), count=8, reach=60),
        Put(GoldNugget(event.nugget).id, seconds=0.4, wait=0.4),
    ]


def _challenged(change: MineChange, event: events.Challenged) -> list[Cue]:
    return [Put("spent-token", TokensOf(event.challenge, event.seat).id, wait=0.4), Play("hit")]


def first_die(sight: Sight[View]) -> list[Cue]:
    """The challenger's die alone."""
    fought = duel.duel_of(sight.view)
    if fought is None:
        return []
    return thrown(duel.duel_die(sight, fought, tray.tray_spots(sight).dice, duel.CHALLENGER, sight.halfway.face))


def _duel_rolled(change: MineChange, event: events.DuelRolled) -> list[Cue]:
    before, fought = change.before, duel.duel_of(change.before.view)
    if fought is None:
        return []
    fought = replace(fought, pairs=(*fought.pairs, event.dice))
    at = tray.tray_spots(change.after).dice
    sides = [duel.DEFENDER] if before.halfway else [duel.CHALLENGER, duel.DEFENDER]
    dice = [piece for side in sides for piece in duel.duel_die(before, fought, at, side, event.dice[side])]
    return [*thrown(dice), Put(duel.wins(before, fought, at)[-1], wait=0.45)]


def _duel_won(change: MineChange, event: events.DuelWon) -> list[Cue]:
    words = _("{name} wins the duel!").format(name=change.after.names[event.seat])
    return [Burst(MinerOf(event.seat).id), Play("fanfare", 0.5), Announce(words, "table/trophy", wait=1.2)]


def _restarted(change: MineChange, event: events.Restarted) -> list[Cue]:
    return [Play("shuffle"), Announce(_("No tile fits. The opening starts again."), wait=1.5)]


BY_EVENT: Cues = {
    events.Buried: _buried,
    events.Drew: _drew,
    events.TileLaid: _laid,
    events.Restarted: _restarted,
    events.Rolled: _rolled,
    events.Walked: _walked,
    events.Emerged: _emerged,
    events.Took: _nugget_moved,
    events.NuggetPlaced: _nugget_moved,
    events.Challenged: _challenged,
    events.DuelRolled: _duel_rolled,
    events.DuelWon: _duel_won,
}
