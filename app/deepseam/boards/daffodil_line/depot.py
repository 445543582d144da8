"""What lies round the map: the weather, the events, the shed, the pub and the offer."""

from __future__ import annotations

from deepseam.boards.daffodil_line import cards, labels, notes
from deepseam.boards.daffodil_line.geometry import SPACE, middle, on
from deepseam.boards.daffodil_line.looks import (
    RUST,
    SMALL,
    EventCard,
    Premises,
    Scale,
    art,
)
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.boards.daffodil_line.things import (
    Bag,
    ContractPaper,
    Engine,
    EventCube,
    Pub,
    RateMarker,
    WeatherDisc,
)
from deepseam.boards.parts import Stack, row
from deepseam.language import _
from deepseam.rules.daffodil_line.actions import Buy
from deepseam.table.art.canvas import Box
from deepseam.table.art.cardboard import Cardboard
from deepseam.table.art.looks import Label, Outline, Plate, Sprite
from deepseam.table.art.models import Model
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import INK

_DECK = 56


def lay_depot(setting: Setting) -> None:
    for lay in (_lay_weather, _lay_events, _lay_shed, _lay_pub, _lay_offer):
        lay(setting)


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
        disc = Cardboard(Sprite(art("action-space" if kind == "none" else f"weather-{kind}"), size), 3)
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
    look, at = Model(art("cube-event"), 30, heading=15), event_spot(setting, space)
    cube = EventCube(space)
    return Piece(cube.id, look, at, thing=cube, layer=3, sound="cube", source=Bag().id, sink=Bag().id)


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
    columns = max(3, -(-(len(setting.view.shed) + 2) // 2))
    level, column = divmod(index, columns)
    across, down = (width + 6) // columns, (height + 4) // 2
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
