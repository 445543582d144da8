"""What lies round the map: the bag and the yard, the weather, the events, the shed, the pub and the offer."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards.daffodil_line import cards, labels, notes
from deepseam.boards.daffodil_line.geometry import SPACE, middle, on
from deepseam.boards.daffodil_line.looks import (
    RUST,
    SMALL,
    Bin,
    Counted,
    EventCard,
    Figure,
    Premises,
    Scale,
    art,
    good_art,
)
from deepseam.boards.daffodil_line.setting import Setting, sound_of
from deepseam.boards.daffodil_line.things import (
    Bag,
    ContractPaper,
    Engine,
    EventCube,
    Pub,
    RateMarker,
    WeatherDisc,
    YardBin,
    YardCube,
)
from deepseam.boards.parts import Stack, row
from deepseam.language import _
from deepseam.rules.daffodil_line import CUBES
from deepseam.rules.daffodil_line.actions import Buy
from deepseam.table.art.canvas import Box
from deepseam.table.art.looks import Label, Outline, Plate, Sprite
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import INK

MOST_CUBES = 9
"""No more of one good are shown in the yard."""
_BAG, _DECK = 88, 56


def lay_depot(setting: Setting) -> None:
    for lay in (_lay_yard, _lay_weather, _lay_events, _lay_shed, _lay_pub, _lay_offer):
        lay(setting)


def _bin_box(setting: Setting, good: str) -> Box:
    left, top, width, height = setting.plan.depot["yard"]
    pitch = (width - _BAG) // 3
    return left + _BAG + 5 + CUBES.index(good) * pitch, top, pitch - 5, height


def cube_spot(setting: Setting, good: str, index: int) -> Spot:
    """In rows of three, from the back of its bin."""
    level, column = divmod(min(index, MOST_CUBES - 1), 3)
    box = _bin_box(setting, good)
    at = on(box, box[2] / 2 + (column - 1) * (box[2] - 40) / 2, 22 + level * 16 + column % 2 * 3)
    return replace(at, angle=(index * 7 + CUBES.index(good) * 3) % 5 * 4 - 8)


def bin_piece(setting: Setting, good: str, count: int) -> Piece:
    box, yard_bin = _bin_box(setting, good), YardBin(good)
    about = _(labels.ABOUT_GOODS[good])
    return Piece(yard_bin.id, Bin(*box[2:], good, count), middle(box), thing=yard_bin, about=about)


def _lay_yard(setting: Setting) -> None:
    view, spread = setting.view, setting.spread
    about = _("The bag holds {goods}. Event cubes in it: {events}. Cubes drawn each round: {refill}.").format(
        goods=labels.amounts(dict(zip(CUBES[:3], view.bag, strict=False))),
        events=view.bag[3],
        refill=setting.game.column.refill,
    )
    bag, box = Bag(), setting.plan.depot["yard"]
    look = Counted(_BAG, box[3], art("bag"), sum(view.bag))
    spread.add(Piece(bag.id, look, on(box, _BAG / 2, box[3] / 2), thing=bag, about=about, height=5))
    for good, held in zip(CUBES, view.yard, strict=False):
        spread.add(bin_piece(setting, good, held))
        spread.add(*(_cube(setting, good, index) for index in range(min(held, MOST_CUBES))))


def _cube(setting: Setting, good: str, index: int) -> Piece:
    cube = YardCube(good, index)
    return Piece(
        cube.id,
        Figure(SPACE, SPACE, good_art(good), 0.56),
        cube_spot(setting, good, index),
        thing=cube,
        layer=1,
        height=2,
        sound=sound_of(good),
        source=Bag().id,
        glow="",
        rides=YardBin(good).id,
    )


def _lay_weather(setting: Setting) -> None:
    view, spread, box = setting.view, setting.spread, setting.plan.depot["sky"]
    last = view.round == view.last_round
    title = _("Last round") if last else _("Round {round}").format(round=view.round)
    about = _("The weather now and in the next two rounds. Sun raises the two work rates, and rain lowers them.")
    spread.add(Piece("sky", Plate(*box[2:], "card", 10), middle(box), layer=-2, about=f"{title}. {about}"))
    label = Label(106, 26, title, SMALL, RUST if last else INK, "bold", minor=True)
    spread.add(Piece("round", label, on(box, 122, 15), height=0))
    discs = (37, 36, 64), (94, 49, 42), (138, 49, 42)
    for ahead, (kind, (x, y, size)) in enumerate(zip(view.weather, discs, strict=True)):
        disc = Sprite(art("action-space" if kind == "none" else f"weather-{kind}"), size)
        forecast, about = WeatherDisc(view.round + ahead), labels.about_weather(kind, ahead)
        at = on(box, x, y)
        spread.add(Piece(forecast.id, disc, at, thing=forecast, layer=1, about=about, sound="wood", source="deck"))
    _lay_rates(setting, (box[0] + 174, box[1], box[2] - 180, box[3]))


def _lay_rates(setting: Setting, box: Box) -> None:
    view, spread, layout = setting.view, setting.spread, setting.game.layout
    rates = (
        (
            "dig",
            layout.excavation_rate,
            view.excavation_step,
            _("The excavation rate: the cubes that one Excavate moves."),
        ),
        ("track", layout.track_rate, view.track_step, _("The track rate: the cards that one Lay Track may lay.")),
    )
    for y, (name, rate, step, about) in zip((20, 52), rates, strict=True):
        scale = Scale(box[2], 28, art(f"event-{name}"), rate.scale)
        left, _top, width, _height = scale.step_box(step)
        spread.add(Piece(f"scale:{name}", scale, on(box, box[2] / 2, y), layer=0, about=about, height=0))
        marker = Outline(width + 2, 30, RUST, 7, 3.5)
        rate_marker = RateMarker(name)
        spread.add(
            Piece(
                rate_marker.id,
                marker,
                on(box, left + width / 2, y),
                thing=rate_marker,
                layer=1,
                height=1,
                sound="tick",
            )
        )


def event_spot(setting: Setting, space: int) -> Spot:
    """The next event's disc is larger, and the others make room."""
    coming, count = setting.view.next_event, len(setting.game.layout.events)
    shift = 0 if space < coming else 7 if space == coming else 14
    box = setting.plan.depot["events"]
    return on(box, row(count, 4, box[2] - 18, 33, 6)[space] + shift, 27)


def event_cube(setting: Setting, space: int) -> Piece:
    look, at = Sprite(art("cube-event"), 26), event_spot(setting, space).moved(0, 4)
    cube = EventCube(space)
    return Piece(cube.id, look, at, thing=cube, layer=3, sound="wood", source=Bag().id, sink=Bag().id)


def _lay_events(setting: Setting) -> None:
    view, spread, coming = setting.view, setting.spread, setting.next_event
    title = _("Next event: {event}").format(event=_(labels.EVENT_NAMES[coming.kind]))
    box, says = setting.plan.depot["events"], notes.coming_event(setting).replace("\n", " ")
    about = "\n".join((title, says, _("Each event cube drawn from the bag sets off the next event.")))
    spread.add(Piece("events", EventCard(*box[2:], says), middle(box), layer=-2, about=about))
    for index, space in enumerate(setting.game.layout.events):
        is_next = index == coming.space
        disc, about = Sprite(art(f"event-{space.kind}"), 46 if is_next else 33), _(labels.ABOUT_EVENTS[space.kind])
        at, glow = event_spot(setting, index), "#ff6a3c" if is_next else ""
        spread.add(Piece(f"event:{index}", disc, at, layer=1 if is_next else 0, about=about, height=0, glow=glow))
    spread.add(*(event_cube(setting, space) for space in dict.fromkeys(view.event_cubes)))


def _berth(setting: Setting, index: int) -> Box:
    """The pub has the first place of the shed's grid, the shed the second, and the locomotives the rest."""
    left, top, width, height = setting.plan.depot["shed"]
    columns = max(3, -(-(len(setting.view.shed) + 2) // 3))
    level, column = divmod(index, columns)
    across, down = (width + 6) // columns, (height + 4) // 3
    return left + column * across, top + level * down, across - 6, down - 4


def pub_box(setting: Setting) -> Box:
    return _berth(setting, 0)


def _lay_pub(setting: Setting) -> None:
    owned, box, pub = setting.view.players[setting.sight.focus].locomotive, pub_box(setting), Pub()
    look = Premises(*box[2:], art("pub"), coal=setting.game.locomotives[owned].hire if owned else None, name=_("Pub"))
    about = _("The pub. A locomotive's owner may pay coal to hire a third labourer for a round, before placing any.")
    setting.spread.add(Piece(pub.id, look, middle(box), thing=pub, layer=-2, about=about))


def _lay_shed(setting: Setting) -> None:
    view, box, draft = setting.view, _berth(setting, 1), setting.sight.draft
    about = _("After the Shed event, a Build action can buy a locomotive here.")
    shed = Premises(*box[2:], art("engine-shed"), shut=not view.shed_open)
    setting.spread.add(Piece("shed", shed, middle(box), layer=-2, about=about))
    if view.shed_open:
        about = _("You pay the steel and get the coal. You may own one locomotive at a time.")
    for index, (number, coal) in enumerate(view.shed, 2):
        locomotive, box, engine = setting.game.locomotives[number], _berth(setting, index), Engine(number)
        setting.spread.add(
            Piece(
                engine.id,
                cards.NamedEngine(*box[2:], _(locomotive.name), cards.engine_art(locomotive), locomotive.steel),
                middle(box),
                thing=engine,
                layer=1,
                about=about,
                closeup=cards.engine_card(locomotive, coal),
                height=2,
                sound="whistle",
                glow="#ffffff" if isinstance(draft, Buy) and draft.locomotive == number else None,
            )
        )


def _lay_offer(setting: Setting) -> None:
    """The next to be discarded lies at the top."""
    view, spread, box = setting.view, setting.spread, setting.plan.depot["offer"]
    width, height = box[2] - _DECK - 4, max(SPACE, (box[3] + 4) // max(3, len(view.offer)) - 4)
    for slot, (card, y) in enumerate(zip(view.offer, row(len(view.offer), 0, box[3], height, 4), strict=True)):
        at, place = on(box, width / 2, y), Plate(width - 4, height - 4, "well", 8)
        spread.add(Piece(f"offer:{slot}", place, at, layer=-2, about=_("A contract comes here."), height=0))
        if card:
            contract, paper = setting.game.contracts[card], ContractPaper(card)
            terms = cards.terms_of(contract, setting.outlook.progress(setting.sight.focus, card))
            spread.add(
                Piece(
                    paper.id,
                    cards.OfferedContract(width, height, terms),
                    at,
                    thing=paper,
                    layer=1,
                    about=labels.about_contract(contract),
                    closeup=cards.ContractCard(terms),
                    sound="card",
                    source="deck",
                    sink="deck",
                )
            )
    back = Sprite(art(f"contract-back-{view.top_back}"), _DECK - 8) if view.top_back else Plate(48, 66, "well", 6)
    about = _("The contract deck. The back of its top card gives the newest forecast.")
    at = on(box, box[2] - _DECK / 2 + 1, box[3] - 44)
    spread.add(Piece("deck", Stack(back, len(view.in_deck), 30), at, about=about, height=4))
