"""How Gold Mine's events are seen and heard."""

from __future__ import annotations

from deepseam.boards.cues import Change, Cues
from deepseam.boards.gold_mine import duel, pieces, tray
from deepseam.boards.gold_mine.geometry import figure_scale, place_spot, way
from deepseam.boards.gold_mine.things import GoldNugget, MinerOf, MineTile, TileStack, TokensOf
from deepseam.boards.parts import packet
from deepseam.language import _
from deepseam.rules.gold_mine import GoldMine, View, events
from deepseam.table.model.cues import Announce, Burst, Cue, Fly, Play, Put, Shake, Take, Throw
from deepseam.table.model.particles import numbered
from deepseam.table.model.pieces import Spot

MineChange = Change[GoldMine, View]
BATS = numbered("gold_mine/bat", 4)
LONGEST_CHASE = 1.4


def _buried(change: MineChange, event: events.Buried) -> list[Cue]:
    tile = pieces.loose_tile(change.game, event.tile, 0, tray.tray_spots(change.before).drawn, tray.TILE_SIDE)
    return [
        Put(tile, wait=0.3),
        Announce(_("That tile fits nowhere."), wait=0.9),
        Take(tile.id, TileStack().id, wait=0.3),
    ]


def _laid(change: MineChange, event: events.TileLaid) -> list[Cue]:
    before, tile = change.before, MineTile(event.tile).id
    if before.draft is not None and not event.auto:
        return [Put(tile)]
    hidden = change.game.has_hands and not before.view.opening and event.seat not in before.hands
    return [Put(tile, packet(event.seat) if hidden else None, wait=0.07 if event.auto else 0.3)]


def _rolled(change: MineChange, event: events.Rolled) -> list[Cue]:
    throw = Throw(tuple(tray.walking_dice(change.after, event.dice)))
    if event.purpose != "passage":
        return [throw]
    return [throw, Announce(_("A way through!") if event.found else _("No way through."), wait=0.9)]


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
    via, seconds = way(change.game, laid, event.path), 0.15 + 0.24 * (len(event.path) - 1)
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


def _duel_rolled(change: MineChange, event: events.DuelRolled) -> list[Cue]:
    before, fought = change.before, change.after.view.duel
    if fought is None:
        return []
    at = tray.tray_spots(change.after).dice
    return [Throw(tuple(duel.duel_dice(before, fought, at))), Put(duel.wins(before, fought, at)[-1], wait=0.45)]


def _duel_won(change: MineChange, event: events.DuelWon) -> list[Cue]:
    words = _("{name} wins the duel!").format(name=change.after.names[event.seat])
    return [Burst(MinerOf(event.seat).id), Play("fanfare", 0.5), Announce(words, "table/trophy", wait=1.2)]


def _restarted(change: MineChange, event: events.Restarted) -> list[Cue]:
    return [Play("shuffle"), Announce(_("No tile fits. The opening starts again."), wait=1.5)]


BY_EVENT: Cues = {
    events.Buried: _buried,
    events.Drew: lambda *_: [Play("flip")],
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
