"""The board's lowest row: the bag and the yard, the weather, the events, the shed and the contracts on offer."""

from __future__ import annotations

from deepseam.boards.daffodil_line import cards, labels, notes
from deepseam.boards.daffodil_line.geometry import BAG, EVENTS, OFFER, SHED, WEATHER, YARD, middle, on
from deepseam.boards.daffodil_line.looks import GREEN, RUST, SMALL, Bin, Figure, Place, Scale, art, good_art
from deepseam.boards.daffodil_line.setting import Setting, sound_of
from deepseam.boards.daffodil_line.things import (
    Bag,
    ContractPaper,
    Engine,
    EventCube,
    RateMarker,
    WeatherDisc,
    YardBin,
    YardCube,
)
from deepseam.boards.parts import row
from deepseam.language import _
from deepseam.rules.daffodil_line import CUBES
from deepseam.table.art.looks import Label, Outline, Plate, Sprite
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import INK

MOST_CUBES = 10
"""No more of one good are shown in the yard."""
_BIN, _DECK = 72, 56


def lay_depot(setting: Setting) -> None:
    for lay in (_lay_yard, _lay_weather, _lay_events, _lay_shed, _lay_offer):
        lay(setting)


def cube_spot(good: str, index: int) -> Spot:
    level, column = divmod(min(index, MOST_CUBES - 1), 2)
    return on(YARD, 23 + CUBES.index(good) * (_BIN + 1) + column * 29 + (level % 2) * 2, 102 - level * 14 + column * 2)


def bin_piece(good: str, count: int) -> Piece:
    at = on(YARD, 38 + CUBES.index(good) * (_BIN + 1), 88)
    yard_bin = YardBin(good)
    return Piece(
        yard_bin.id,
        Bin(_BIN, 112, labels.amount(good, count)),
        at,
        thing=yard_bin,
        layer=0,
        about=_(labels.ABOUT_GOODS[good]),
        height=0.5,
    )


def _lay_yard(setting: Setting) -> None:
    view, spread = setting.view, setting.spread
    about = _("The bag holds {goods}. Event cubes in it: {events}. Cubes drawn each round: {refill}.").format(
        goods=labels.amounts(dict(zip(CUBES[:3], view.bag, strict=False))),
        events=view.bag[3],
        refill=setting.game.column.refill,
    )
    bag = Bag()
    spread.add(
        Piece(bag.id, Figure(96, 112, art("bag"), 1.16), on(BAG, 46, 62), thing=bag, layer=0, about=about, height=5)
    )
    count = Label(92, 26, _("{count} cubes").format(count=sum(view.bag)), SMALL)
    spread.add(Piece("bag-count", count, on(BAG, 46, 132), height=0))
    spread.add(Piece("yard", Place(*YARD[2:], _("Goods in the yard")), middle(YARD), layer=-2))
    for good, held in zip(CUBES, view.yard, strict=False):
        spread.add(bin_piece(good, held))
        look, sound = Figure(54, 54, good_art(good), 0.62), sound_of(good)
        for index in range(min(held, MOST_CUBES)):
            at = cube_spot(good, index)
            cube = YardCube(good, index)
            spread.add(Piece(cube.id, look, at, thing=cube, layer=1, height=2, sound=sound, source=Bag().id, glow=""))


def _lay_weather(setting: Setting) -> None:
    view, spread, layout = setting.view, setting.spread, setting.game.layout
    title = _("Last round") if view.round == view.last_round else _("Round {round}").format(round=view.round)
    look = Place(*WEATHER[2:], title, colour=RUST if view.round == view.last_round else GREEN)
    about = _("The weather now and in the next two rounds. Sun raises the two work rates, and rain lowers them.")
    spread.add(Piece("sky", look, middle(WEATHER), layer=-2, about=about))
    spread.add(Piece("now", Label(50, 26, _("Now"), SMALL, INK, "bold"), on(WEATHER, 26, 58), height=0))
    spread.add(Piece("then", Sprite("table/icon-next", 18), on(WEATHER, 117, 58), height=0))
    for ahead, (kind, x, size) in enumerate(zip(view.weather, (78, 150, 197), (54, 44, 44), strict=True)):
        disc = Sprite(art("action-space" if kind == "none" else f"weather-{kind}"), size)
        about = labels.about_weather(kind, ahead)
        forecast = WeatherDisc(view.round + ahead)
        spread.add(
            Piece(
                forecast.id,
                disc,
                on(WEATHER, x, 58),
                thing=forecast,
                layer=1,
                about=about,
                sound="wood",
                source="deck",
            )
        )
    rates = (
        (
            "dig",
            layout.excavation_rate,
            view.excavation_step,
            _("The excavation rate: the cubes that one Excavate moves."),
        ),
        ("track", layout.track_rate, view.track_step, _("The track rate: the cards that one Lay Track may lay.")),
    )
    for y, (name, rate, step, about) in zip((100, 129), rates, strict=True):
        scale = Scale(216, 28, art(f"event-{name}"), rate.scale)
        left, _top, width, _height = scale.step_box(step)
        spread.add(Piece(f"scale:{name}", scale, on(WEATHER, 113, y), layer=0, about=about, height=0))
        marker = Outline(width + 2, 30, RUST, 7, 3.5)
        rate_marker = RateMarker(name)
        spread.add(
            Piece(
                rate_marker.id,
                marker,
                on(WEATHER, 5 + left + width / 2, y),
                thing=rate_marker,
                layer=1,
                height=1,
                sound="tick",
            )
        )


def event_spot(setting: Setting, space: int) -> Spot:
    """The next event's disc is larger, and the others make room."""
    coming, count = setting.view.next_event, len(setting.game.layout.events)
    shift = 0 if space < coming else 10 if space == coming else 20
    return on(EVENTS, row(count, 4, EVENTS[2] - 24, 30, 0)[space] + shift, 56)


def event_cube(setting: Setting, space: int) -> Piece:
    look, at = Sprite(art("cube-event"), 26), event_spot(setting, space).moved(0, 4)
    cube = EventCube(space)
    return Piece(cube.id, look, at, thing=cube, layer=3, sound="wood", source=Bag().id, sink=Bag().id)


def _lay_events(setting: Setting) -> None:
    view, spread, coming = setting.view, setting.spread, setting.next_event
    title = _("Next event: {event}").format(event=_(labels.EVENT_NAMES[coming.kind]))
    look = Place(*EVENTS[2:], title, "", 50, notes.coming_event(setting), RUST)
    about = _("Each event cube drawn from the bag sets off the next event.")
    spread.add(Piece("events", look, middle(EVENTS), layer=-2, about=about))
    for index, space in enumerate(setting.game.layout.events):
        is_next = index == coming.space
        disc, about = Sprite(art(f"event-{space.kind}"), 48 if is_next else 30), _(labels.ABOUT_EVENTS[space.kind])
        at, glow = event_spot(setting, index), "#ff6a3c" if is_next else ""
        spread.add(Piece(f"event:{index}", disc, at, layer=1 if is_next else 0, about=about, height=0, glow=glow))
    spread.add(*(event_cube(setting, space) for space in dict.fromkeys(view.event_cubes)))


def _lay_shed(setting: Setting) -> None:
    view, spread = setting.view, setting.spread
    title = _("Engine shed") if view.shed_open else _("Engine shed: shut")
    about = _("After the Shed event, a Build action can buy a locomotive here.")
    spread.add(
        Piece(
            "shed",
            Place(*SHED[2:], title, colour=GREEN if view.shed_open else "#555c63"),
            middle(SHED),
            layer=-2,
            about=about,
        )
    )
    columns = max(3, -(-len(view.shed) // 2))
    for index, (number, coal) in enumerate(view.shed):
        locomotive = setting.game.locomotives[number]
        at = on(SHED, row(columns, 3, SHED[2] - 3, 80, 0)[index % columns], 60 + 56 * (index // columns))
        look = cards.ShedEngine(80, 56, cards.engine_art(locomotive), locomotive.steel, view.shed_open)
        closeup = cards.engine_card(locomotive, coal)
        for_sale = Engine(number)
        spread.add(
            Piece(
                for_sale.id,
                look,
                at,
                thing=for_sale,
                layer=1,
                about=about,
                closeup=closeup,
                height=1,
                sound="whistle",
                glow="",
            )
        )


def _lay_offer(setting: Setting) -> None:
    view, spread = setting.view, setting.spread
    for slot, (card, x) in enumerate(zip(view.offer, row(len(view.offer), 0, OFFER[2] - _DECK, 156, 4), strict=True)):
        at = on(OFFER, x, OFFER[3] / 2)
        spread.add(
            Piece(
                f"offer:{slot}", Plate(154, 146, "well", 8), at, layer=-2, about=_("A contract comes here."), height=0
            )
        )
        if card:
            contract = setting.game.contracts[card]
            terms = cards.terms_of(contract, setting.outlook.progress(setting.sight.focus, card))
            look, about = cards.OfferedContract(156, 148, terms), labels.about_contract(contract)
            closeup = cards.ContractCard(terms)
            paper = ContractPaper(card)
            spread.add(
                Piece(
                    paper.id,
                    look,
                    at,
                    thing=paper,
                    layer=1,
                    about=about,
                    closeup=closeup,
                    sound="card",
                    source="deck",
                    sink="deck",
                )
            )
    back = Sprite(art(f"contract-back-{view.top_back}"), 54) if view.top_back else Plate(54, 74, "well", 6)
    about = _("The contract deck. The back of its top card gives the newest forecast.")
    spread.add(Piece("deck", back, on(OFFER, OFFER[2] - 27, 60), layer=0, about=about, height=6))
    spread.add(
        Piece("deck-count", Label(54, 26, str(len(view.in_deck)), SMALL), on(OFFER, OFFER[2] - 27, 116), height=0)
    )
