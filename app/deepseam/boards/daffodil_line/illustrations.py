"""The pictures of The Daffodil Line's rules."""

from __future__ import annotations

from deepseam.boards.daffodil_line import labels
from deepseam.boards.daffodil_line.cards import ContractCard, engine_card, terms_of
from deepseam.boards.daffodil_line.looks import Premises, Score, Token, art, good_art
from deepseam.boards.daffodil_line.route_looks import Building, RouteMark, Site, building_art
from deepseam.boards.diagrams import THEN, Part, cluster, diagram, in_a_row, sign, sized, walker
from deepseam.boards.manual import Catalogue, Exhibit, Illustrations
from deepseam.boards.wording import sentences
from deepseam.language import _
from deepseam.rules.daffodil_line import DaffodilLine
from deepseam.rules.daffodil_line.layout import Contract, Locomotive
from deepseam.rules.daffodil_line.outlook import Progress
from deepseam.table.art.canvas import Look
from deepseam.table.art.looks import Sprite, Zoomed

_AREAS = ("stock-yard", "excavate", "works", "lay-track", "build", "site-office", "surveyor")


def _goods(good: str, count: int = 1) -> Look:
    if good == "rubble":
        return in_a_row(sign(count), Token(50, 50, good_art(good)), gap=0)
    return cluster([Token(50, 50, good_art(good))] * min(9, count), 50, 2 if count < 5 else 3)


def _route(left: int, *, canal: bool = False) -> Look:
    return Zoomed(RouteMark(canal, left, 3, laid=False), 1.7)


def _contract(contract: Contract) -> Exhibit:
    asked = {"track": contract.needs.track, "buildings": contract.needs.buildings, "rubble": contract.needs.rubble}
    needs = tuple((name, 0, count) for name, count in asked.items() if count)
    progress = Progress(needs, max((contract.points, *contract.surveyor_points)), met=False, counted=False)
    worth = _("Points: {points}.").format(points=contract.points) if contract.points else ""
    about = sentences(f"{labels.effect(contract)}.", labels.about_contract(contract), worth)
    return Exhibit(ContractCard(terms_of(contract, progress)), about, _(contract.title))


def _engine(locomotive: Locomotive) -> Exhibit:
    price = _("Costs {steel} steel, and comes with {coal} coal").format(steel=locomotive.steel, coal=locomotive.coal)
    card = engine_card(locomotive)
    return Exhibit(card, "\n".join((labels.ability(locomotive), price, labels.hire(locomotive))), card.name)


def _bunches(game: DaffodilLine) -> Exhibit:
    flower, scores = Sprite(art("daffodil"), 50), game.layout.daffodil_scores[1:5]
    bunches = [
        diagram(Part(cluster([flower] * count, 46, 2)), Part(sign(points), 0, 72, 0.8))
        for count, points in enumerate(scores, 1)
    ]
    return Exhibit(in_a_row(*bunches, gap=36), _("The more daffodils, the more each is worth."))


def illustrations_of(game: DaffodilLine) -> Illustrations:
    prices, house = game.layout.actions, building_art("stone", 0)
    areas = [
        diagram(sized(Sprite(art(f"action-{name}"), 100), 100), Part(sign(letter), 0, 70, 0.8))
        for letter, name in zip("ABCDEFG", _AREAS, strict=True)
    ]
    site, built = Zoomed(Site("stone", house, 2, 4, daffodil=False), 1.6), Zoomed(Building(house, closed=False), 1.6)
    hiring = in_a_row(
        _goods("coal"), THEN, Premises(130, 110, art("pub")), THEN, diagram(sized(walker("labourer"), 100))
    )
    diagrams = {
        "DL-8": [Exhibit(in_a_row(*areas), _("The areas work in this order."))],
        "DL-12": [Exhibit(_goods(good), _(labels.ABOUT_GOODS[good])) for good in ("iron", "stone", "coal")],
        "DL-13": [
            Exhibit(
                in_a_row(_route(3), THEN, _route(1), sign("+"), _goods("rubble", 2)),
                _("At a rate of 2, you dig 2 rubble and keep it."),
            )
        ],
        "DL-17": [
            Exhibit(in_a_row(_goods("iron", prices.steel_price), THEN, _goods("steel")), _("Iron into steel.")),
            Exhibit(in_a_row(_goods("rubble", prices.stone_price), THEN, _goods("stone")), _("Rubble into stone.")),
        ],
        "DL-18": [
            Exhibit(in_a_row(_goods("steel"), THEN, _route(0)), _("Clear: lay it for 3 points."), allowed=True),
            Exhibit(in_a_row(_goods("steel"), THEN, _route(2)), _("Still under rubble."), allowed=False),
        ],
        "DL-19": [
            Exhibit(
                in_a_row(_goods("stone", 2), sign("+"), site, THEN, built, Score(70, 60, 4)),
                _("2 stone build this site, for 4 points."),
            )
        ],
        "DL-23": [
            Exhibit(Sprite(art(f"weather-{kind}"), 70), _(labels.WEATHER[kind])) for kind in ("sun", "rain", "fog")
        ],
        "DL-10": [Exhibit(hiring, _("Coal fetches one more labourer from the pub."))],
        "DL-36": [_bunches(game)],
    }
    engines = sorted({*game.scenario.locomotives, *game.scenario.always_in_shed})
    catalogues = [
        Catalogue(_("All the locomotives"), [_engine(game.locomotives[number]) for number in engines]),
        Catalogue(_("All the contracts"), [_contract(contract) for contract in game.contracts.values()]),
    ]
    return Illustrations(diagrams, catalogues)
