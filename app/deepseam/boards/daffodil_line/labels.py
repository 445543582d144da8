"""The Daffodil Line's names for things, and what is printed on its pieces or said at a long press."""

from __future__ import annotations

from collections.abc import Mapping

from deepseam.boards.wording import sentences
from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.daffodil_line import CLOSED, NOBODY, DaffodilLine, PlayerView, Progress, Spot
from deepseam.rules.daffodil_line.layout import Contract, Locomotive, Station
from deepseam.rules.daffodil_line.scoring import daffodil_points

TITLES = (
    N_("Second Gang"), N_("Platelayers"), N_("Blasting Powder"), N_("The Almanac"), N_("Fresh Tenders"),
    N_("Cast Iron"), N_("A Bigger Cart"), N_("Night Shift"), N_("Master Mason"), N_("Overtime"),
    N_("Stone Press"), N_("Hot Furnace"),
    N_("The Inspector"), N_("Dry Walling"), N_("Thin Courses"), N_("Spare Parts"), N_("Rubble Core"), N_("Lucky Find"),
    N_("Prospecting"), N_("Early Delivery"), N_("A Good Fitter"), N_("First Whistle"), N_("Special Order"),
    N_("Village Forge"), N_("Wrought Iron"), N_("Sharp Picks"), N_("A Short Cut"), N_("Change of Plan"),
    N_("Coal Merchant"), N_("Strong Backs"),
    N_("Ledbury"), N_("Skew Bridge"), N_("Dymock"), N_("Four Oaks"), N_("Newent"), N_("Barber's Bridge"),
    N_("Over Junction"), N_("Gloucester"), N_("Llanberis"), N_("Two Viaducts"), N_("Waterfall"), N_("Hebron"),
    N_("Halfway"), N_("Passing Loop"), N_("Rocky Valley Halt"), N_("Clogwyn"), N_("Yr Wyddfa"),
    N_("L.A.D.A.S."), N_("Enid"), N_("Wyddfa"), N_("Snowdon"), N_("Moel Siabod"), N_("Padarn"), N_("Ralph"),
    N_("Snowplow"), N_("Prototype Engine"), N_("Utility Loco"),
)  # fmt: skip
"""The shipped layout's titles, so that they are translated."""
AREA_NAMES = {
    "yard": N_("Stock Yard"),
    "excavate": N_("Excavate"),
    "works": N_("Works"),
    "track": N_("Lay Track"),
    "build": N_("Build"),
    "office": N_("Site Office"),
    "surveyor": N_("Surveyor"),
    "upkeep": N_("Upkeep"),
}
EVENT_NAMES = {
    "dig": N_("Dig"),
    "shed": N_("Shed"),
    "track": N_("Track"),
    "station": N_("Station"),
    "upkeep": N_("Upkeep"),
}
SCORE_LINES = {
    "route": N_("Track laid"),
    "site": N_("Station sites"),
    "contract": N_("Contracts"),
    "surveyor": N_("Surveyor"),
    "locomotive": N_("Locomotive"),
    "daffodils": N_("Daffodils"),
}
WEATHER = {
    "none": N_("The first round has no weather."),
    "sun": N_("Sun: work speeds up"),
    "rain": N_("Rain: work slows down"),
    "fog": N_("Fog: no digging, no track"),
}
ABOUT_EVENTS = {
    "dig": N_("Dig: as many whole cards or dig sites as the excavation rate are finished. Nobody scores them."),
    "shed": N_("Shed: the locomotives go on sale."),
    "track": N_("Track: as many route cards as the track rate are laid. Nobody scores them."),
    "station": N_("Station: the first station with free sites has them all closed."),
    "upkeep": N_("Upkeep: each owner pays 1 steel or returns the locomotive."),
}
ABOUT_GOODS = {
    "iron": N_("Iron. The Works turn it into steel."),
    "stone": N_("Stone. It builds station sites."),
    "coal": N_("Coal. With a locomotive, it hires an extra labourer."),
    "rubble": N_("Rubble. It fills canals, meets contracts, and becomes stone at the Works."),
    "steel": N_("Steel. It lays track, builds sites and buys locomotives."),
    "daffodil": N_("Daffodils. The first few score {scores} in all, and each further bunch scores the same."),
}
_AMOUNTS = {
    "iron": N_("{count} iron"),
    "stone": N_("{count} stone"),
    "coal": N_("{count} coal"),
    "rubble": N_("{count} rubble"),
    "steel": N_("{count} steel"),
}
_ABOUT_AREAS = {
    "yard": N_("Take up to {cubes} cubes from the yard, at most {coal} of them coal."),
    "excavate": N_(
        "Move as many cubes at the front as the excavation rate: dig rubble out, or tip your own into a canal."
    ),
    "works": N_("Convert up to {times} times: iron into steel, or rubble into stone."),
    "track": N_("Pay 1 steel to claim the next clear route card, as often as the track rate."),
    "build": N_("Pay for one site at a station that the work has reached, or buy a locomotive."),
    "office": N_("Take one of the face-up contracts."),
    "surveyor": N_("Your surveyor walks on one station. There is room here for everybody."),
}
_EFFECTS = {
    "take-cubes": N_("Take {amount} cubes from the yard"),
    "draw-cubes": N_("Draw {amount} cubes from the bag"),
    "make-steel": N_("{amount} iron to a steel, {times} times"),
    "make-stone": N_("{amount} rubble to a stone, {times} times"),
    "set-weather": N_("Choose the next weather"),
    "redraw": N_("Swap this for one of {amount} drawn"),
    "start-marker": N_("Take the start marker"),
    "ban": N_("No more contracts this round"),
    "survey": N_("Your surveyor walks on"),
    "move-labourer": N_("Move one of your labourers"),
    "yard-cubes": N_("{amount} more cubes at the yard"),
    "no-coal-limit": N_("No coal limit at the yard"),
    "double-units": N_("Excavate twice as much"),
    "finish-front": N_("Finish the whole front"),
    "track-rate": N_("Your track rate is {amount} higher"),
    "extra-track": N_("An extra Lay Track"),
    "stone-discount": N_("Stone sites cost {amount} less"),
    "extra-build": N_("An extra Build"),
    "iron-for-steel": N_("Build with {amount} iron for a steel"),
    "rubble-for-stone": N_("Build with {amount} rubble for a stone"),
    "pay-upkeep": N_("Give this up to pay Upkeep"),
}
_ABILITIES = {
    "none": N_("No special ability"),
    "dig-units": N_("Each Excavate moves {amount} more"),
    "steel-discount": N_("Steel costs {amount} iron less"),
    "yard-cubes": N_("Take {amount} more at the yard"),
    "track-rate": N_("Your track rate is {amount} higher"),
    "extra-build": N_("An extra Build when anybody builds"),
    "copy": N_("Borrows a rival's ability each round"),
}
_SPOTS = {
    "track": N_("A track card. Rubble still on it: {left}. Once it is clear, 1 steel lays it. Points: {points}."),
    "canal": N_(
        "A canal. Rubble still needed: {left}. The last cube picks a daffodil. Then 1 steel lays it. Points: {points}."
    ),
    "dig": N_("A dig site. Rubble still on it: {left}. Whoever takes the last claims it. Points: {points}."),
    "site": N_("A site to build for {price}. Points: {points}."),
}


def amount(good: str, count: int) -> str:
    if good == "daffodil":
        return ngettext("{count} daffodil", "{count} daffodils", count).format(count=count)
    return _(_AMOUNTS[good]).format(count=count)


def amounts(goods: Mapping[str, int]) -> str:
    return listed([amount(good, count) for good, count in goods.items() if count and good != "event"]) or _("nothing")


def score(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


def effect(contract: Contract) -> str:
    return _(_EFFECTS[contract.effect]).format(amount=contract.amount, times=contract.times)


def contract_state(player: PlayerView, card: int) -> str:
    if card in player.played:
        return _("Used this round")
    return _("Effect used") if card not in player.unused else _("Asleep this round") if card in player.asleep else ""


def about_contract(contract: Contract, progress: Progress | None = None) -> str:
    needs = contract.needs
    asked = []
    if needs.track:
        asked.append(ngettext("{count} track marker", "{count} track markers", needs.track).format(count=needs.track))
    if needs.buildings:
        asked.append(ngettext("{count} building", "{count} buildings", needs.buildings).format(count=needs.buildings))
    if needs.rubble:
        asked.append(amount("rubble", needs.rubble))
    if last := needs.surveyor or len(contract.surveyor_points):
        asked.append(_("your surveyor on one of the last {count} stations").format(count=last))
    lines = [_("Scores if you end with {needs}.").format(needs=listed(asked))] if asked else []
    if contract.surveyor_points:
        lines.append(
            _("Those stations give {points}.").format(points=listed([str(each) for each in contract.surveyor_points]))
        )
    if contract.per_coal:
        lines.append(_("Scores {points} for each coal that you end with.").format(points=contract.per_coal))
    lines.append(_("Its effect works once, at {when}.").format(when=_(AREA_NAMES[contract.when])))
    if progress and progress.met and progress.points and not progress.counted:
        lines.append(_("It does not count now: your other contracts make better use of what it needs."))
    return " ".join(lines)


def ability(locomotive: Locomotive) -> str:
    worth = _("{points} at the end").format(points=score(locomotive.points)) if locomotive.points else ""
    does = (
        ""
        if worth and locomotive.ability == "none"
        else _(_ABILITIES[locomotive.ability]).format(amount=locomotive.amount)
    )
    return "\n".join(filter(None, (does, worth)))


def hire(locomotive: Locomotive) -> str:
    return (_("Hires for {coal} coal") if locomotive.hires_in_rain else _("Hires for {coal} coal, not in rain")).format(
        coal=locomotive.hire
    )


def about_engine(game: DaffodilLine, player: PlayerView) -> str:
    if player.copied:
        return _("Borrowed for this round: {ability}.").format(ability=ability(game.locomotives[player.copied]))
    return _("A locomotive lets its owner hire the pub labourer.")


def about_goods(game: DaffodilLine, good: str) -> str:
    if good != "daffodil":
        return _(ABOUT_GOODS[good])
    scores = game.layout.daffodil_scores
    return _(ABOUT_GOODS[good]).format(
        scores=listed([str(daffodil_points(count, scores)) for count in range(1, len(scores))])
    )


def about_area(game: DaffodilLine, area: str) -> str:
    figures = game.layout.actions
    if area == "works" and game.scenario.stone_breaking:
        return _("Convert up to {times} times: iron into steel, rubble into stone, or stone into rubble.").format(
            times=figures.conversions
        )
    return _(_ABOUT_AREAS[area]).format(cubes=figures.yard_cubes, coal=figures.coal_limit, times=figures.conversions)


def about_weather(kind: str, ahead: int) -> str:
    when = (_("This round. {weather}."), _("Next round. {weather}."), _("The round after next. {weather}."))[ahead]
    return _(WEATHER[kind]) if kind == "none" else when.format(weather=_(WEATHER[kind]))


def about_station(station: Station, *, reached: bool) -> str:
    lines = [
        _("It is open for building.") if reached else _("It opens once every route card before it is clear or full."),
        _("A surveyor who ends here scores {points}.").format(points=station.surveyor),
        _("That surveyor also picks a daffodil.") if station.surveyor_daffodil else "",
    ]
    return sentences(*lines)


def about_spot(spot: Spot, cost: int, left: int, points: int, owner: int) -> str:
    if owner != NOBODY:
        return (
            _("An event did this work. Nobody scores it.")
            if owner == CLOSED
            else _("Claimed. Points: {points}.").format(points=points)
        )
    price = "" if spot.kind in _SPOTS else amount(spot.kind, cost)
    lines = [
        _(_SPOTS.get(spot.kind, _SPOTS["site"])).format(left=left, points=points, price=price),
        _("It also gives a daffodil.") if spot.daffodil else "",
        _("Contracts count it as track.") if spot.as_track and price else "",
    ]
    return sentences(*lines)
