"""The moments of a day in Snow White's Gemstones: morning, the tipped cart, the way out, the request and evening."""

from __future__ import annotations

from collections import Counter
from math import dist

from msgspec.structs import replace

from deepseam.boards.gemstones import ambience, outdoors
from deepseam.boards.gemstones.change import GemChange, score, show_cart, to_bag
from deepseam.boards.gemstones.geometry import Room, offset
from deepseam.boards.gemstones.looks import GemLook
from deepseam.boards.gemstones.things import (
    CartOf,
    ClaimBadge,
    DayDisc,
    DayRequest,
    DwarfOf,
    ExitStone,
    WarningOf,
)
from deepseam.language import _
from deepseam.rules.gemstones import events
from deepseam.table.layout.frames import rotated
from deepseam.table.model.cues import Announce, Burst, Cue, Emit, Light, Play, Put, Spill, Take
from deepseam.table.model.particles import DUST
from deepseam.table.model.pieces import Piece, Spot

_SPILT = (220, 130), (150, 90)
"""The felt that a cart's gems roll onto."""
_HOP = 170


def _walk(figure: Piece, start: Spot, seconds: float, wait: float) -> Put:
    end = figure.at
    hops = max(2, round(dist((start.x, start.y), (end.x, end.y)) / _HOP))
    via = tuple(
        end.moved((start.x - end.x) * hop / hops, (start.y - end.y) * hop / hops) for hop in range(hops - 1, 0, -1)
    )
    return Put(figure, via=via, seconds=seconds, wait=wait)


def _walk_out(change: GemChange, seat: int, space: int, *, accident: bool, wait: float) -> Put:
    figure = outdoors.dwarf_on_stone(change.parts, seat, space, accident=accident)
    return _walk(figure, change.parts.dwarf(seat).at, 0.8, wait)


def accident(change: GemChange, event: events.Accident) -> list[Cue]:
    """The cart tips towards the nearest free felt. Its gems lie there for a moment, and are swept into the bag."""
    seat, parts = event.seat, change.parts
    cart, berth = parts.cart(seat, event.gems), parts.berths[seat]
    swept = Room(offset(cart.at, 0, -berth.width * 0.14), (berth.width, berth.width * 0.8), 0, clear=False)
    onto = parts.plan.beside(seat, _SPILT, [change.earlier.beside.bag, swept]).at
    towards = 1 if rotated(onto.x - cart.at.x, onto.y - cart.at.y, -cart.at.angle)[0] > 0 else -1
    tipped = replace(cart, at=offset(cart.at, berth.width * 0.06 * towards, -berth.width * 0.17, 38 * towards), layer=7)
    cues: list[Cue] = [Take(WarningOf(seat).id), Play("accident"), Put(tipped, wait=0.14)]
    cues += Emit(berth.tag, DUST, spread=(berth.width * 0.6, 10)), Spill(cart.id, onto, wait=0.25)
    cues += (_walk_out(change, seat, event.space, accident=True, wait=0),)
    cues += to_bag(change, seat, event.gems[::-1], min(0.06, 0.3 / len(event.gems)))
    cues += *show_cart(change, seat), Put(outdoors.taken_stone(parts, event.space, accident=True))
    if event.experience:
        cues.append(Put(parts.experience(seat), cart.id, seconds=0.6))
    line = _("{name} has an accident!").format(name=parts.names[seat])
    return [*cues, Announce(line, "gemstones/gem-obsidian", wait=0.75), Play()]


def left(change: GemChange, event: events.Left) -> list[Cue]:
    stone = outdoors.taken_stone(change.parts, event.space, accident=False)
    return [
        _walk_out(change, event.seat, event.space, accident=False, wait=0.82),
        Put(stone),
        *score(change, event.seat, event.points, stone.id),
    ]


def claimed(change: GemChange, event: events.Claimed) -> list[Cue]:
    """The dwarf shows the gems at the cottage door, and a pie is handed out. The gems are still theirs to sell."""
    seat, parts = event.seat, change.parts
    door, space = outdoors.door(parts), len(change.before.view.exits)
    on_stone = outdoors.dwarf_on_stone(parts, seat, space, accident=False)
    calling, cheering = (outdoors.dwarf_at_door(parts, seat, cheering=glad) for glad in (False, True))
    asked = list(Counter(change.game.layout.requests[event.request].gems).elements())
    shown = [
        Piece(
            change.passing_id("asked"),
            GemLook(gem, 56),
            offset(door, (index - (len(asked) - 1) / 2) * 50, -70),
            layer=20,
            sound="glass",
        )
        for index, gem in enumerate(asked)
    ]
    pace = 0.3 / max(1, len(shown))
    return [
        _walk(calling, on_stone.at, 0.5, wait=0.15),
        *(Put(gem, CartOf(seat).id, seconds=0.4, wait=pace) for gem in shown),
        Play(wait=0.45),
        *(Take(gem.id, door, 0.2) for gem in shown),
        *map(Put, outdoors.cottage(parts, lit=True)),
        Play("fanfare", 0.7),
        Put(cheering),
        Burst(door, count=16, reach=150, wait=0.45),
        *score(change, seat, event.points, door),
        Put(outdoors.claim(parts, seat)),
        _walk(on_stone, calling.at, 0.5, wait=0.5),
    ]


def evening_fell(change: GemChange, event: events.EveningFell) -> list[Cue]:
    return [
        Light(ambience.evening_sky(change.parts), wait=0.75),
        *map(Put, outdoors.cottage(change.parts, lit=True)),
        Play("owl", wait=0.3),
        Announce(_("Evening falls"), "gemstones/cottage-lit", wait=0.9),
        Play(),
    ]


def day_began(change: GemChange, event: events.DayBegan) -> list[Cue]:
    day, players = event.day, change.game.players
    line = _("The last day") if day == change.game.last_day else _("Day {day}").format(day=day)
    return [
        Light(None),
        Put(outdoors.sun(change.parts, day)),
        Take(DayRequest(day - 1).id),
        Take(ClaimBadge().id),
        Take(DayDisc(day).id),
        Put(DayDisc(day - 1).id),
        *(Put(ExitStone(space).id) for space in range(players)),
        *(Put(DwarfOf(seat).id, seconds=0.6, wait=0.06) for seat in range(players)),
        Put(DayRequest(day).id),
        Play("turn", wait=0.4),
        *map(Put, outdoors.cottage(change.parts, lit=False)),
        Announce(line, "gemstones/sun", wait=0.9),
        Play(),
    ]
