"""What the news, the recaps and the log tell of The Daffodil Line's events."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from deepseam.boards.daffodil_line import labels
from deepseam.boards.daffodil_line.cards import engine_art
from deepseam.boards.daffodil_line.looks import art, good_art
from deepseam.boards.daffodil_line.words import in_words
from deepseam.boards.reports import Report, Reporter, Reporters
from deepseam.boards.wording import RESHUFFLED, actor
from deepseam.language import N_, _, listed
from deepseam.rules.core import Event
from deepseam.rules.daffodil_line import AREAS, DaffodilLine, events
from deepseam.table.art.inline import icon, inert

_SKIES = {"sun": N_("Sun"), "rain": N_("Rain"), "fog": N_("Fog")}
_EVENTS = {
    "dig": (N_("An event dug at {places}, and nobody scores it."), N_("{event} dug at {place}")),
    "track": (N_("An event laid track towards {places}, and nobody scores it."), N_("{event} laid track to {place}")),
    "station": (N_("An event closed the free sites at {places}."), N_("{event} closed {place}")),
    "shed": (N_("An event put the locomotives on sale."), N_("{event} opened the shed")),
    "upkeep": (N_("An event called for each locomotive's upkeep."), N_("{event} upkeep is due")),
}


def _amount(good: str, count: int) -> str:
    """With the good's picture for its name."""
    before, number, name = labels.amount(good, count).partition(f"{count} ")
    return before + number + (icon(good_art(good), name) if name else "")


def _amounts(goods: Mapping[str, int]) -> str:
    return listed([_amount(good, count) for good, count in goods.items() if count and good != "event"]) or _("nothing")


def _values(game: DaffodilLine, event: Event) -> dict[str, str]:
    data = event.data
    values = {key: inert(str(value)) for key, value in in_words(game, data).items()}
    values |= {key: _amounts(Counter(data[key])) for key in ("paid", "cubes") if key in data}
    values["daffodil"] = _amount("daffodil", 1)
    if "good" in data or "amount" in data:
        values["goods"] = _amount(data.get("good", "rubble"), data.get("amount", 1))
    if "area" in data:
        values["space"] = _(labels.AREA_NAMES[AREAS[data["area"]]])
    if "points" in data:
        values["score"] = labels.score(data["points"])
    if data.get("locomotive"):
        values["engine"] = icon(engine_art(game.locomotives[data["locomotive"]]), values["locomotive"])
    if data.get("weather") in _SKIES:
        values["sky"] = icon(art(f"weather-{data['weather']}"), _(_SKIES[data["weather"]]))
    return values


def _saying(line: str, news: str = "", *, to_all: bool = False) -> Reporter:
    """A report filled in from its event. One about a seat is left out when the game itself did the work."""

    def fill_in(game: DaffodilLine, event: Event, names: Sequence[str]) -> Report | None:
        if event.seat is None and "{name}" in line:
            return None
        values = _values(game, event) | {"name": actor(event, names)}
        return Report(
            seat=event.seat,
            line=_(line).format_map(values),
            news=news and _(news).format_map(values),
            to=tuple(seat for seat in range(game.players) if to_all and seat != event.seat),
        )

    return fill_in


def _claimed(game: DaffodilLine, event: events.Claimed, names: Sequence[str]) -> Report | None:
    if event.spot in game.route:
        tell = _saying(N_("{name} claimed the track before {spot}, for {score}."), N_("track to {spot}: +{points}"))
    elif game.spots[event.spot].kind == "dig":
        tell = _saying(N_("{name} claimed a dig site at {spot}, for {score}."), N_("site at {spot}: +{points}"))
    else:
        tell = _saying(N_("{name} claimed a building at {spot}, for {score}."), N_("built at {spot}: +{points}"))
    return tell(game, event, names)


def _start_marker(game: DaffodilLine, event: events.TookStartMarker, names: Sequence[str]) -> Report:
    name, marker = actor(event, names), icon(art("start-marker"), _("start marker"))
    if event.holder == event.seat:
        return Report(seat=event.seat, line=_("{name} kept the start marker.").format(name=name))
    return Report(
        seat=event.seat,
        line=_("{name} took the start marker from {rival}.").format(name=name, rival=names[event.holder]),
        news=_("took the {marker}").format(marker=marker),
        to=(event.holder,),
        to_you=_("took your {marker}").format(marker=marker),
    )


def _played(game: DaffodilLine, event: events.Played, names: Sequence[str]) -> Report | None:
    report = _saying(N_("{name} used the contract {contract}."), N_("used {contract}"))(game, event, names)
    if report and game.contracts[event.contract].effect == "ban":
        rivals = tuple(seat for seat in range(game.players) if seat != event.seat)
        return replace(report, to=rivals, to_you=_("blocked your contracts"))
    return report


def _event(game: DaffodilLine, event: events.EventResolved, names: Sequence[str]) -> Report:
    places = list(dict.fromkeys(inert(_(game.stations[game.spots[spot].station].name)) for spot in event.spots))
    if not places and event.effect not in ("shed", "upkeep"):
        title = _(labels.EVENT_NAMES[event.effect])
        return Report(seat=None, line=_("The event {event} found nothing to do.").format(event=title))
    line, news = _EVENTS[event.effect]
    cube = icon(good_art("event"), _("Event:"))
    return Report(
        seat=None,
        line=_(line).format(places=listed(places)),
        news=_(news).format(event=cube, place=places[-1] if places else ""),
        to=tuple(range(game.players)),
    )


def _weather(game: DaffodilLine, event: events.WeatherChanged, names: Sequence[str]) -> Report:
    values = _values(game, event)
    line = _("{weather}. The excavation rate is {excavation} and the track rate {track}.").format_map(values)
    return Report(seat=None, line=line, news=values["weather"])


BY_EVENT: Reporters = {
    events.RoundBegan: _saying(N_("Round {round} began, with {name} first.")),
    events.Hired: _saying(N_("{name} hired the pub labourer for {coal} coal."), N_("hired a labourer")),
    events.Placed: _saying(N_("{name} put a labourer on {space}.")),
    events.Moved: _saying(N_("{name} moved a labourer to {space}."), N_("moved to {space}")),
    events.Copied: _saying(N_("{name} borrowed the ability of {locomotive}."), N_("borrowed {engine}")),
    events.ExtraActionGiven: _saying(N_("{name} had an extra action at {space}.")),
    events.Took: _saying(N_("{name} took {goods} from the yard."), N_("took {goods}")),
    events.TookStartMarker: _start_marker,
    events.Converted: _saying(N_("{name} turned {paid} into {goods}."), N_("made {goods}")),
    events.Surveyed: _saying(N_("{name}'s surveyor walked to {station}."), N_("walked to {station}")),
    events.Dug: _saying(N_("{name} dug out {goods} near {spot}."), N_("dug {goods}")),
    events.Filled: _saying(N_("{name} tipped {goods} into the canal before {spot}."), N_("tipped in {goods}")),
    events.UnitsLost: _saying(N_("{name} could excavate no further.")),
    events.PickedDaffodil: _saying(N_("{name} picked {daffodil} near {spot}."), N_("picked {daffodil}")),
    events.Laid: _saying(N_("{name} laid track towards {spot}.")),
    events.Built: _saying(N_("{name} built at {spot} for {paid}.")),
    events.Claimed: _claimed,
    events.Bought: _saying(N_("{name} bought {locomotive} for {paid}."), N_("bought {locomotive}")),
    events.Returned: _saying(N_("{name} returned {locomotive} to the shed."), N_("returned {engine}")),
    events.UpkeepPaid: _saying(N_("{name} paid the upkeep of {locomotive}.")),
    events.Signed: _saying(N_("{name} took the contract {contract}."), N_("signed {contract}")),
    events.Played: _played,
    events.Slept: _saying(N_("{name} put {contract} to sleep for the round.")),
    events.Kept: _saying(N_("{name} kept the contract {contract}.")),
    events.Discarded: _saying(N_("Discarded: {contracts}.")),
    events.DrewContracts: _saying(N_("{name} drew {contracts}.")),
    events.DrewCubes: _saying(N_("{name} drew from the bag and kept {cubes}."), N_("drew {cubes}")),
    events.ForecastSet: _saying(N_("{name} chose the next weather. {weather}."), N_("chose {sky}"), to_all=True),
    events.Reshuffled: _saying(RESHUFFLED),
    events.WeatherChanged: _weather,
    events.Refilled: _saying(N_("{name} drew {cubes} from the bag for the yard.")),
    events.EventResolved: _event,
    events.LastRoundSet: _saying(N_("Round {round} is the last."), N_("Last round: {round}"), to_all=True),
    events.GameOver: _saying(N_("The game is over, and the first train runs.")),
}
