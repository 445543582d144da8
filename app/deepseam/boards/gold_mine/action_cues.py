"""How Gold Mine's events are seen and heard."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards import Sight
from deepseam.boards.gold_mine import duel, scenery
from deepseam.boards.gold_mine.geometry import place_spot, way
from deepseam.boards.gold_mine.scenery import tile_id
from deepseam.boards.parts import packet
from deepseam.language import _
from deepseam.rules.core import Event
from deepseam.rules.gold_mine import GoldMine, View
from deepseam.table.art.looks import Sprite
from deepseam.table.model.cues import Announce, Burst, Cue, Play, Put, Take, Throw
from deepseam.table.model.pieces import NOTICE, Piece, Spot


def cues(game: GoldMine, events: Sequence[Event], before: Sight[View], after: Sight[View]) -> list[Cue]:
    return [cue for event in events for cue in _cues(game, event, before, after)]


def _cues(game: GoldMine, event: Event, before: Sight[View], after: Sight[View]) -> list[Cue]:
    view, seat = after.view, event.seat or 0
    match event.kind:
        case "buried":
            tile = scenery.loose_tile(game, event["tile"], 0, scenery.DRAWN, scenery.IN_TRAY)
            return [
                Put(tile, wait=0.3),
                Announce(_("That tile fits nowhere."), wait=0.9),
                Take(tile.id, "stack", wait=0.3),
            ]
        case "drew":
            return [Play("flip")]
        case "laid":
            hidden = game.has_hands and not before.view.opening and seat not in before.hands
            put = Put(tile_id(event["tile"]), packet(seat) if hidden else None, wait=0.07 if event["auto"] else 0.3)
            return [put] if before.draft is None or event["auto"] else [Put(put.piece)]
        case "rolled":
            throw = Throw(tuple(scenery.tray_dice(event["dice"])))
            if event["purpose"] != "passage":
                return [throw]
            return [throw, Announce(_("A way through!") if event["found"] else _("No way through."), wait=0.9)]
        case "walked":
            miner, seconds = f"miner:{event['miner']}", 0.15 + 0.24 * (len(event["path"]) - 1)
            bats = [Play("bats"), Burst(miner, "gold_mine/bat", 7, 130, 60)] if event["cause"] == "bats" else []
            mud = [Play("splash")] if event["mud"] else []
            return [*bats, Put(miner, via=way(game, view.laid, event["path"]), seconds=seconds, wait=seconds), *mud]
        case "emerged":
            origin, place = (place_spot(game, view.laid, event[key]) for key in ("origin", "place"))
            return [Play("splash"), Burst(origin), Put(f"miner:{seat}", seconds=0.4, wait=0.4), Burst(place)]
        case "took" | "placed":
            return [
                Burst(place_spot(game, view.laid, event["place"]), count=8, reach=60),
                Put(f"nugget:{event['nugget']}", seconds=0.4, wait=0.4),
            ]
        case "challenged":
            token = Piece(
                "spent-token", Sprite(f"gold_mine/token-{event['challenge']}", 90), Spot(NOTICE, 0, 0), sound="coin"
            )
            return [Put(token, f"tokens:{event['challenge']}:{seat}", wait=0.45), Play("hit")]
        case "duel-rolled" if view.duel:
            pair = event["pair"] - 1
            return [
                Take(f"duel-call:{pair}", seconds=0.1),
                Throw(tuple(duel.duel_dice(after, view.duel, pair))),
                Put(duel.verdict(after, view.duel, pair), wait=0.4),
            ]
        case "duel-won" if view.duel:
            return [*map(Put, duel.victory(after, view.duel)), Burst("duel-cup"), Play("fanfare", 0.5, wait=1.4)]
        case "restarted":
            return [Play("shuffle"), Announce(_("No tile fits. The opening starts again."), wait=1.5)]
    return []
