"""How the events are seen and heard: area by area, cube by cube."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from deepseam.boards.cues import Cues
from deepseam.boards.daffodil_line import areas, cards, depot, labels, moments, route, yard
from deepseam.boards.daffodil_line.flights import FLIGHT, RISING, LineChange, gaining, paying
from deepseam.boards.daffodil_line.looks import art
from deepseam.boards.daffodil_line.things import (
    Area,
    Bag,
    ContractPaper,
    Engine,
    EventCube,
    GoodsOf,
    Handful,
    Labourer,
    LineSpot,
    Marker,
    OptionCard,
    Pub,
    RateMarker,
    SleepButton,
    WeatherDisc,
    YardCube,
)
from deepseam.boards.parts import packet
from deepseam.language import _
from deepseam.rules.core import Event
from deepseam.rules.daffodil_line import CLOSED, NOBODY, events
from deepseam.rules.daffodil_line.actions import Convert
from deepseam.rules.daffodil_line.setup import WORKS
from deepseam.table.layout.seating import PROMPT
from deepseam.table.model.cues import Announce, Burst, Cue, Emit, Play, Put, Shake, Take
from deepseam.table.model.particles import DUST
from deepseam.table.model.pieces import NOTICE, Piece, Spot

POURING = 0.9
"""The most seconds in which a whole refill leaves the bag."""
_BEFORE_THE_BAG = events.Discarded, events.Reshuffled, events.OfferRefilled, events.WeatherChanged


def clearing(change: LineChange) -> list[Cue]:
    """What served only the last decision goes before anything else happens."""
    leaving = [piece for piece in change.old.pieces if piece.id not in change.staying]
    tokens = [each.id for each in leaving if isinstance(each.thing, SleepButton | OptionCard | Handful)]
    buttons = [name for name in change.old.choices if name not in change.new.choices]
    return [Take(name) for name in (*tokens, *buttons)]


def in_order(happened: Sequence[Event]) -> list[Event]:
    """The cubes leave the bag as soon as it is drawn from, though the rules first see to the offer and the weather."""
    shown = list(happened)
    refill = next((index for index, event in enumerate(shown) if isinstance(event, events.Refilled)), 0)
    while refill and isinstance(shown[refill - 1], _BEFORE_THE_BAG):
        shown[refill - 1], shown[refill] = shown[refill], shown[refill - 1]
        refill -= 1
    return shown


def _placed(change: LineChange, event: events.Placed | events.Moved) -> list[Cue]:
    return [Put(Labourer(event.seat, event.labourer).id, wait=0.32)]


def _hired(change: LineChange, event: events.Hired) -> list[Cue]:
    labourer = Labourer(event.seat, change.game.layout.labourers)
    return [*paying(change, event.seat, {"coal": event.coal}, Pub().id), Put(labourer.id, wait=0.3)]


def _resolving(change: LineChange, event: events.Resolving) -> list[Cue]:
    posts = enumerate(change.after.view.players[event.seat].posts)
    hops = [Shake(Labourer(event.seat, index).id) for index, post in posts if post == event.space]
    return [Put(areas.cursor(change.setting.plan, event.area), seconds=0.2), *hops, Play("tick", 0.5, wait=0.35)]


def _extra_action(change: LineChange, event: events.ExtraActionGiven) -> list[Cue]:
    return [Put(areas.cursor(change.setting.plan, event.area), seconds=0.2), Play("tick", 0.5, wait=0.2)]


def _surveyed(change: LineChange, event: events.Surveyed) -> list[Cue]:
    return moments.walk(change.setting, event.seat, event.origin, event.station)


def _copied(change: LineChange, event: events.Copied) -> list[Cue]:
    return [Shake(Engine(event.locomotive).id), Play("whistle", 0.5, wait=0.4)]


def _work_at_front(change: LineChange, event: events.Dug | events.Filled, sound: str) -> list[Cue]:
    return [
        *map(Put, route.front_pieces(change.setting, event.spot)),
        *map(Put, route.spot_pieces(change.setting, event.spot, event.left, NOBODY)),
        Burst(LineSpot(event.spot).id, art("rubble-1"), 6, 56, 16),
        Emit(LineSpot(event.spot).id, DUST, scale=0.4),
        Play(sound, 0.7, wait=0.4 if event.seat is None else 0.1),
    ]


def _dug(change: LineChange, event: events.Dug) -> list[Cue]:
    digging = _work_at_front(change, event, "crumble")
    if event.seat is None:
        return digging
    return digging + gaining(change, event.seat, "rubble", event.amount, LineSpot(event.spot).id)


def _filled(change: LineChange, event: events.Filled) -> list[Cue]:
    filling = _work_at_front(change, event, "splash")
    if event.seat is None:
        return filling
    return paying(change, event.seat, {"rubble": event.amount}, LineSpot(event.spot).id) + filling


def _units_lost(change: LineChange, event: events.UnitsLost) -> list[Cue]:
    return [] if event.spot is None else [Shake(LineSpot(event.spot).id)]


def _laid(change: LineChange, event: events.Laid) -> list[Cue]:
    paid = [] if event.seat is None else paying(change, event.seat, {"steel": 1}, LineSpot(event.spot).id)
    track = route.spot_pieces(change.setting, event.spot, 0, change.after.view.owners[event.spot])
    return [*paid, *(Put(piece, wait=0.12) for piece in track), Play("hit", 0.5, wait=0.1)]


def _built(change: LineChange, event: events.Built) -> list[Cue]:
    return paying(change, event.seat, event.paid, LineSpot(event.spot).id)


def _claimed(change: LineChange, event: events.Claimed) -> list[Cue]:
    spot = LineSpot(event.spot).id
    return [Put(spot), Put(Marker(event.spot).id, wait=0.32), Burst(spot, count=8, reach=60)]


def _closed(change: LineChange, event: events.Closed) -> list[Cue]:
    site = route.spot_pieces(change.setting, event.spot, 0, CLOSED)
    return [*map(Put, site), Shake(LineSpot(event.spot).id), Play("wood", wait=0.18)]


def _picked_daffodil(change: LineChange, event: events.PickedDaffodil) -> list[Cue]:
    spot = LineSpot(event.spot).id
    return [Burst(spot, art("daffodil"), 8, 80), Play("glass", 0.6), *gaining(change, event.seat, "daffodil", 1, spot)]


def _took(change: LineChange, event: events.Took) -> list[Cue]:
    change.in_yard[event.good] -= 1
    left, heap = change.in_yard[event.good], GoodsOf(event.seat, event.good).id
    cube = YardCube(event.good, left).id
    return [Put(yard.bin_piece(change.setting, event.good, left)), Take(cube, heap, wait=0.24), Put(heap)]


def _converted(change: LineChange, event: events.Converted) -> list[Cue]:
    card = OptionCard(Convert(event.good)).id
    works = card if card in change.staying else Area(WORKS).id
    return [
        *paying(change, event.seat, event.paid, works),
        Play("fire" if event.good == "steel" else "crumble", 0.7),
        Burst(works, count=8),
        *gaining(change, event.seat, event.good, event.amount, works),
    ]


def _engine_moved(change: LineChange, event: events.Bought | events.Returned) -> list[Cue]:
    return [Put(Engine(event.locomotive).id, seconds=0.4, wait=0.4)]


def _bought(change: LineChange, event: events.Bought) -> list[Cue]:
    paid = paying(change, event.seat, event.paid, "shed")
    return paid + _engine_moved(change, event) + gaining(change, event.seat, "coal", event.coal, "shed")


def _upkeep_paid(change: LineChange, event: events.UpkeepPaid) -> list[Cue]:
    return [] if event.contract else paying(change, event.seat, {"steel": 1}, "shed")


def _drew_cubes(change: LineChange, event: events.DrewCubes) -> list[Cue]:
    cues: list[Cue] = [Shake(Bag().id), Play("cloth", wait=0.3)]
    for good, count in Counter(event.cubes).items():
        if good != "event":
            cues += gaining(change, event.seat, good, count, Bag().id)
    return cues


def _signed(change: LineChange, event: events.Signed) -> list[Cue]:
    card = ContractPaper(event.contract).id
    if card not in change.staying:
        return [Take(card, packet(event.seat), wait=0.35)]
    held = change.after.view.players[event.seat].contracts
    return [*(Put(ContractPaper(number).id) for number in held), Play(wait=0.35)]


def _played(change: LineChange, event: events.Played) -> list[Cue]:
    seat, number = event.seat, event.contract
    terms = cards.terms_of(change.game.contracts[number], change.setting.outlook.progress(seat, number))
    shown = Piece("played", cards.ContractCard(terms), Spot(NOTICE, 0, 0), height=12, sound="card")
    wait = 0.6 if change.after.seats[seat].bot is None else 1.6
    return [Put(shown, packet(seat), wait=wait), Take(shown.id, packet(seat), wait=0.2)]


def _discarded(change: LineChange, event: events.Discarded) -> list[Cue]:
    return [*(Take(ContractPaper(card).id, "deck") for card in event.contracts), Play("card", wait=0.2)]


def _offer_refilled(change: LineChange, event: events.OfferRefilled) -> list[Cue]:
    return [Put(ContractPaper(card).id, wait=0.14) for card in event.offer if card]


def _forecast_set(change: LineChange, event: events.ForecastSet) -> list[Cue]:
    return [Put(WeatherDisc(change.after.view.round + 1).id), Play("flip", wait=0.3)]


def _weather_changed(change: LineChange, event: events.WeatherChanged) -> list[Cue]:
    moving = [piece.id for piece in change.lying.values() if isinstance(piece.thing, WeatherDisc | RateMarker)]
    return [
        *(Put(name) if name in change.staying else Take(name) for name in moving),
        *moments.weather(change.setting, event.weather),
    ]


def _refilled(change: LineChange, event: events.Refilled) -> list[Cue]:
    """Each cube comes out of the bag's mouth and tumbles into its bin."""
    goods = [cube for cube in event.cubes if cube in change.in_yard]
    cues: list[Cue] = [Shake(Bag().id, 0.3, wait=0.1)]
    for good in goods:
        cube = YardCube(good, change.in_yard[good]).id
        change.in_yard[good] += 1
        cues.append(Put(cube, Bag().id, seconds=FLIGHT, wait=min(0.13, POURING / len(goods))))
        cues.append(Put(yard.bin_piece(change.setting, good, change.in_yard[good])))
    return [*cues, Play(wait=RISING), Put(Bag().id), Put(yard.BAG_COUNT)]


def _event_resolved(change: LineChange, event: events.EventResolved) -> list[Cue]:
    title = _("Event: {event}").format(event=_(labels.EVENT_NAMES[event.effect]))
    return [
        *(Take(EventCube(space).id) for space in event.returned),
        Put(depot.event_cube(change.setting, event.space), wait=FLIGHT + RISING),
        Play("whistle", 0.6),
        Announce(title, art(f"event-{event.effect}"), wait=0.9),
        Play(),
    ]


def _last_round(change: LineChange, event: events.LastRoundSet) -> list[Cue]:
    says = _("One more round!") if event.cause == "event" else _("This is the last round!")
    return [Play("whistle"), Announce(says, art("start-marker"), wait=1.4)]


def _game_over(change: LineChange, event: events.GameOver) -> list[Cue]:
    """The final scores are on the mats before the train runs and the winner is cheered."""
    scores = [Put(f"score:{seat}") for seat in range(change.game.players)]
    return [Take(PROMPT), *scores, *moments.train(change.setting)]


BY_EVENT: Cues = {
    events.Placed: _placed,
    events.Moved: _placed,
    events.Hired: _hired,
    events.Resolving: _resolving,
    events.ExtraActionGiven: _extra_action,
    events.Surveyed: _surveyed,
    events.TookStartMarker: lambda *_: [Put("start-marker", seconds=0.4, wait=0.4)],
    events.Copied: _copied,
    events.Passed: lambda *_: [Play("cloth", 0.4)],
    events.Slept: lambda *_: [Play("cloth", 0.4)],
    events.Dug: _dug,
    events.Filled: _filled,
    events.UnitsLost: _units_lost,
    events.Laid: _laid,
    events.Built: _built,
    events.Claimed: _claimed,
    events.Closed: _closed,
    events.PickedDaffodil: _picked_daffodil,
    events.Took: _took,
    events.Converted: _converted,
    events.Bought: _bought,
    events.Returned: _engine_moved,
    events.UpkeepPaid: _upkeep_paid,
    events.DrewCubes: _drew_cubes,
    events.Signed: _signed,
    events.Played: _played,
    events.Discarded: _discarded,
    events.OfferRefilled: _offer_refilled,
    events.Reshuffled: lambda *_: [Shake("deck"), Play("shuffle", wait=0.4)],
    events.DrewContracts: lambda *_: [Play("flip")],
    events.Kept: lambda *_: [Play("flip")],
    events.ForecastSet: _forecast_set,
    events.WeatherChanged: _weather_changed,
    events.Refilled: _refilled,
    events.EventResolved: _event_resolved,
    events.LastRoundSet: _last_round,
    events.GameOver: _game_over,
}
