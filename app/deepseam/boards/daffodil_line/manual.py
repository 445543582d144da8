"""The Daffodil Line's box and rules page."""

from functools import partial

from msgspec.structs import replace

from deepseam.boards.daffodil_line.illustrations import illustrations_of
from deepseam.boards.daffodil_line.lesson import LESSONS
from deepseam.boards.manual import Chapter, Manual, Passage
from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.daffodil_line import DaffodilLine


def _chapter(title: str, picture: str, *passages: Passage) -> Chapter:
    return Chapter(title, f"daffodil_line/{picture}", passages)


def _house(rules: str, words: str) -> Passage:
    return Passage(rules, words, house=True)


_CHAPTERS = (
    _chapter(
        N_("The aim"), "icon-points",
        Passage("DL-34 DL-37", N_("Your gang helps to build a railway. Score by laying track, building stations, meeting contracts, walking your surveyor and picking daffodils. When the line is finished, the highest score wins.")),
        Passage("DL-4 DL-6 DL-7", N_("Each stretch of the line between stations is a route card. A track card starts under rubble, which must be dug off. A canal starts with water in it, and must be filled with rubble. Each station's sites show a cost, and points in a gold seal.")),
        Passage("DL-1 DL-2 DL-3 DL-5", N_("You start with {labourers}, a surveyor and no goods. Iron, stone and coal come from the yard, and go into the bag when spent. Hold a finger or the mouse button on anything to see what it is.")),
    ),
    _chapter(
        N_("A round"), "action-stock-yard",
        Passage("DL-8 DL-9", N_("From the start player, take turns to put one labourer on any empty space. When all are placed, areas A to G work in order, and each area's spaces by number. So iron taken at A can become steel at C and track at D in one round.")),
        Passage("DL-25", N_("Then the holder of the start marker draws from the bag. The contracts and the weather move on, goods go to the yard, and each event cube sets off an event.")),
        _house("DL-11 DL-39", N_("You must place every labourer. You may stop early or decline any action except Excavate, and are not asked when there is nothing to choose. A start marker that moves counts from the next round.")),
    ),
    _chapter(
        N_("Goods and digging"), "action-excavate",
        Passage("DL-12", N_("A, Stock Yard: take up to {yard_cubes} cubes, at most {coal_limit} of them coal. The last space also takes the start marker.")),
        Passage("", N_("Tap a cube to take it, or the tag on its bin to take as many as you may.")),
        Passage("DL-13 DL-14 DL-16", N_("B, Excavate: move as many cubes as the excavation rate at the front, the first card or dig site that needs work. You keep the rubble that you dig. A dig site's last cube claims it. A site with a daffodil gives you one.")),
        Passage("DL-15", N_("At a canal you tip in your own rubble instead, and stop if you have none. Whoever places the last cube picks a daffodil.")),
        Passage("DL-17", N_("C, Works: convert up to {conversions} times. Pay {steel_price} iron for 1 steel, or {stone_price} rubble for 1 stone from the bag. {stone_breaking}")),
        _house("", N_("You must dig all that you can. Rubble just dug can go straight into a canal, and conversions may feed each other.")),
    ),
    _chapter(
        N_("Track and stations"), "action-lay-track",
        Passage("DL-18", N_("D, Lay Track: pay 1 steel to claim the next route card, if it is clear or full. Repeat up to the track rate.")),
        Passage("DL-19", N_("E, Build: pay for one site, or buy a locomotive. A station opens once every route card before it is clear or full; its name then turns green.")),
        Passage("DL-20", N_("F, Site Office: take a face-up contract. You may hold any number.")),
        Passage("DL-21", N_("G, Surveyor: your surveyor walks on one station, and scores the number of the station where it ends. There is room here for everybody.")),
        _house("", N_("{first_station} is open from the start. Your surveyor walks on without asking, unless leaving could cost you something.")),
    ),
    _chapter(
        N_("Weather and events"), "weather-rain",
        Passage("DL-23 DL-24", N_("You see the weather two rounds ahead. Sun moves the excavation marker by {dig_sun} and the track marker by {track_sun}. Rain moves them by {dig_rain} and {track_rain}. Fog shuts Excavate and Lay Track for the round.")),
        Passage("DL-26 DL-27", N_("Events do the work without you, and nobody scores it. Dig finishes as many whole cards or dig sites as the excavation rate. Track lays as many cards as the track rate. Station closes the free sites of the first station that has any.")),
        Passage("", N_("Shed puts the locomotives on sale. At Upkeep each owner pays 1 steel or returns the locomotive. {returns} After space {events} comes space {events_repeat_from}.")),
        _house("DL-28", N_("An event with nothing to act on does nothing. A small event cube marks all that the next event would take at today's rates.")),
    ),
    _chapter(
        N_("Locomotives"), "engine-shed",
        Passage("DL-29 DL-30", N_("After the Shed event, a Build action buys a locomotive for steel, and you get the coal on it. Most have an ability or score points. You own one at a time: the old one goes back.")),
        Passage("DL-10", N_("Just before your first placement of a round, you may pay your locomotive's coal to hire an extra labourer from the pub.")),
        Passage("", N_("The Utility Loco hires before anybody places. After placing, it may borrow a rival locomotive's ability for the round, but never its points.")),
        _house("", N_("An ability works as soon as you buy it, and a hired labourer stays for the round.")),
    ),
    _chapter(
        N_("Contracts"), "action-site-office",
        Passage("DL-32 DL-35", N_("A contract scores at the end if you have the track markers, buildings and rubble that it shows. Each serves only one contract; the game finds your best set and ticks it. Over Junction's steel sites count as track.")),
        Passage("DL-31", N_("A contract also has an effect that you may use once, just before the area with its letter works. That does not cost you the points. You are asked only when it could change something. Tap its moon to let it sleep for the round.")),
        Passage("DL-22", N_("After each round the top contract on offer is discarded, the others slide up, and the gaps are filled.")),
        _house("", N_("Effects add up, but digging is doubled only once. In fog, B and D contracts cannot be used. Extra actions need no labourer.")),
    ),
    _chapter(
        N_("The end"), "daffodil",
        Passage("DL-33", N_("The round in which a player lays the last route card is the last. If an event lays it, one more round is played. {markers_end}")),
        Passage("DL-36", N_("Add your route cards, sites, contracts, surveyor and locomotive. The first daffodils score {daffodil_scores} in all, and each further {bunch} score the same. {surveyor_daffodil}")),
        _house("DL-38 DL-40", N_("A tie is shared. Alone, you play for a best score. The short game has {short_stations} stations.")),
        _house("DL-41", N_("Gentle play: the contract that blocks other contracts stays in the box.")),
        _house("DL-42", N_("A head start is steel bars before the first round.")),
    ),
    _chapter(
        N_("Which figures are ours"), "station-gloucester",
        Passage("", N_("Mount Snowdon is the same game with no canals, daffodils, stone-breaking or Utility Loco. Its figures, the contracts' and most locomotives' come from public descriptions of the printed game.")),
        _house("", N_("These are ours, and will differ from a printed box: every figure on the Daffodil Line's stations and canals, the number of cards between its stations, its game for five, and the names Four Oaks, Newent and Barber's Bridge.")),
        _house("", N_("So are event spaces 5, 7, 8 and 9, the Snowplow's figures, Ralph's hire, the Utility Loco's price, the contracts' titles and both short games. You can type your own components into a layout file.")),
    ),
)  # fmt: skip

MANUAL = Manual(
    title=N_("The Daffodil Line"),
    blurb=N_("Send out your gang to dig, fill the canal and lay a railway through the spring."),
    minutes=(25, 75),
    difficulty=3,
    measure=N_("Points"),
    summary=(
        ("figures/labourer-ida", N_("Place your labourers in turn")),
        ("daffodil_line/event-dig", N_("Areas A to G work in order")),
        ("daffodil_line/bag", N_("The bag brings goods and events")),
        ("daffodil_line/event-track", N_("The last track ends the game")),
    ),
    chapters=_CHAPTERS,
    switches={"event_warnings": N_("Mark what the next event would take")},
    lessons=LESSONS,
)


def manual_of(game: DaffodilLine) -> Manual:
    """With the figures of this line and player count. A sentence about what it lacks is left out."""
    layout, actions = game.layout, game.layout.actions
    values: dict[str, object] = {
        "labourers": partial(_labourers, layout.labourers),
        "yard_cubes": actions.yard_cubes,
        "coal_limit": actions.coal_limit,
        "conversions": actions.conversions,
        "steel_price": actions.steel_price,
        "stone_price": actions.stone_price,
        "stone_breaking": partial(_stone_breaking, game),
        "first_station": partial(_, game.stations[0].name),
        "dig_sun": f"{layout.excavation_rate.sun:+}",
        "dig_rain": f"{layout.excavation_rate.rain:+}",
        "track_sun": f"{layout.track_rate.sun:+}",
        "track_rain": f"{layout.track_rate.rain:+}",
        "returns": partial(_returns, game),
        "events": len(layout.events),
        "events_repeat_from": layout.events_repeat_from,
        "markers_end": partial(_markers_end, game),
        "daffodil_scores": lambda: listed([str(points) for points in layout.daffodil_scores[1:]]),
        "bunch": len(layout.daffodil_scores) - 1,
        "surveyor_daffodil": partial(_surveyor_daffodil, game),
        "short_stations": len(game.scenario.stations_for(game.players, short=True)),
    }
    return replace(MANUAL, values=values, illustrations=partial(illustrations_of, game))


def _labourers(count: int) -> str:
    return ngettext("{count} labourer", "{count} labourers", count).format(count=count)


def _stone_breaking(game: DaffodilLine) -> str:
    if not game.scenario.stone_breaking:
        return ""
    return _("Or break 1 stone into {rubble} rubble.").format(rubble=game.layout.actions.broken_stone)


def _returns(game: DaffodilLine) -> str:
    spaces = [str(number) for number, event in enumerate(game.layout.events, 1) if event.returns]
    if not spaces:
        return ""
    return _("A cube on space {spaces} sends the earlier ones back to the bag.").format(spaces=" / ".join(spaces))


def _markers_end(game: DaffodilLine) -> str:
    if not game.column.markers_end:
        return ""
    return _("Placing the last of your {markers} markers also makes the round the last.").format(
        markers=game.layout.markers
    )


def _surveyor_daffodil(game: DaffodilLine) -> str:
    names = [_(station.name) for station in game.stations if station.surveyor_daffodil]
    if not names:
        return ""
    return _("A surveyor who ends on {stations} adds a daffodil first.").format(stations=" / ".join(names))
