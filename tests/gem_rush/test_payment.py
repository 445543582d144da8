"""Paying for doors: the published examples, each special gem and gem skill, and the solver against brute force."""

from itertools import combinations, permutations, product

import pytest

import deepseam
from deepseam.rules.core import Rng, act
from deepseam.rules.gem_rush import REGULAR
from deepseam.rules.gem_rush.payment import Terms
from deepseam.rules.gem_rush.purse import GEM_SKILLS, tally
from tests.gem_rush.staging import at_door

NORTH = act("build", "north")


def appraise(cost, hand, skills=(), points=2):
    """The payment made of the whole hand."""
    table = at_door(cost, points, hand, skills)
    return table.game.appraise(table.view, NORTH, table.view.hand)


def test_gr13_the_published_example_wastes_the_soulstone():
    table = at_door("OPE", 2, "OE PS")
    (payment,) = table.game.payments(table.view, NORTH)
    assert [(paid.gem, table.faces(paid.source.cards)) for paid in payment.paid] == [
        ("obsidian", "OE"),
        ("permafrost", "PS"),
        ("electrum", "OE"),
    ]
    assert [source.gem for source in payment.wasted] == ["soulstone"]
    table.build("build north")
    assert (table.state.points[0], table.hand, table.here, table.state.steps) == (2, "", (0, -1), 2)
    assert table.faces(table.state.discards) == "OE PS"


def test_gr13_every_card_must_serve_and_the_whole_cost_be_paid():
    assert at_door("OPE", 2, "OE TF").refusal("build north") == ("GR-13", "cannot-pay")
    table = at_door("OPE", 2, "OE PS TF").play("build north")
    assert table.refusal("spend [TF]") == ("GR-13", "card-serves-nothing")
    assert table.play("spend [PS]").refusal("pay") == ("GR-13", "does-not-pay")


def test_gr13_any_legal_payment_can_be_committed_in_place_of_the_proposal():
    table = at_door("OP", 1, "OP OE PS d")
    payments = table.game.payments(table.view, NORTH)
    assert table.faces(payments[0].cards) == "OP" and len(payments) == 7
    for payment in payments:
        other = at_door("OP", 1, "OP OE PS d")
        other.play(*map(str, other.game.payment_run(other.view, NORTH, payment)))
        assert sorted(other.state.discards) == list(payment.cards) and other.view.asks == "lay"


@pytest.mark.parametrize(
    ("cost", "hand", "pays"),
    [
        ("OP", "OE d", True),
        ("OO", "Oe", True),
        ("OOP", "OE Pe", True),
        ("OP", "Oe", False),
        ("OOP", "d Pe", False),
        ("OP", "Oo", False),
        ("OP", "Ow", False),
    ],
)
def test_gr14_gr15_dust_is_any_gem_and_echoglass_copies_only_a_regular_one(cost, hand, pays):
    assert (appraise(cost, hand) is not None) == pays


def test_gr15_a_card_may_serve_only_as_a_model():
    payment = appraise("O", "OE Pe")
    assert payment.paid[0].source.gem == "echoglass" and payment.paid[0].model.gem == "obsidian"
    assert {source.gem for source in payment.wasted} == {"obsidian", "electrum", "permafrost"}


def test_gr16_orichalcum_scores_if_the_other_gem_serves():
    assert appraise("OP", "Oo Po").points == 4
    assert appraise("OP", "OP Eo") is None
    table = at_door("OP", 2, "OP Oo")
    assert table.build("build north").last("paid")["payment"].bonuses == (("orichalcum", 1),)
    assert table.state.points[0] == 3


@pytest.mark.parametrize(
    ("skill", "cost", "hand"),
    [
        ("harmonization", "PPP", "PE TF"),
        ("transmutation", "M", "TT"),
        ("transmutation", "M", "Tw Fw"),
        ("transmutation", "MEF", "ET TF"),
        ("evocation", "FP", "PE"),
        ("permeation", "FM", "FE"),
        ("gilding", "PM", "Po"),
    ],
)
def test_gr26_a_gem_skill_pays_what_the_cards_alone_cannot_once_a_turn(skill, cost, hand):
    assert appraise(cost, hand) is None
    table = at_door(cost, 2, hand, [skill]).build("build north")
    assert table.last("paid")["payment"].skills == table.state.used == (skill,)
    again = at_door(cost, 2, hand, [skill])
    again.state.used = (skill,)
    assert again.refusal("build north") == ("GR-13", "cannot-pay")


def test_gr26_a_gilded_orichalcum_still_scores():
    assert appraise("PM", "Po", ["gilding"]).points == 3


def test_gr25_a_gem_made_by_one_skill_cannot_feed_another():
    assert appraise("M", "TF", ["harmonization", "transmutation"]) is None
    assert appraise("FM", "TO", ["evocation", "permeation"]) is None
    assert appraise("FFM", "OF", ["evocation", "permeation"]).skills == ("permeation", "evocation")


def read_cards(cards, faces, skills, colour):
    """Each way to use all of the skills on the cards, as lists of (gem, the cards it comes from, its origin)."""
    spots = [(card, place) for card in cards for place in range(len(faces[card]))]

    def shown(spot):
        return faces[spot[0]][spot[1]]

    uses = {
        "harmonization": [([spot for spot in spots if spot[0] == card], [("echoglass", {card})] * 2) for card in cards],
        "evocation": [([], [(colour, {card})]) for card in cards],
        "gilding": [([spot], [("diamond-dust", {spot[0]})]) for spot in spots if shown(spot) == "orichalcum"],
        "transmutation": [
            ([a, b], [("diamond-dust", {a[0], b[0]})]) for a, b in combinations(spots, 2) if shown(a) == shown(b)
        ],
        "permeation": [
            ([b], [("diamond-dust", {b[0]})]) for a, b in permutations(spots, 2) if a[0] == b[0] and shown(a) == colour
        ],
    }
    for chosen in product(*(uses[skill] for skill in skills)):
        gone = [spot for taken, _ in chosen for spot in taken]
        if len(gone) == len(set(gone)):
            made = [(*gem, skill) for skill, (_, new) in zip(skills, chosen, strict=True) for gem in new]
            yield [(shown(spot), {spot[0]}, "") for spot in spots if spot not in gone] + made


def brute_force(cards, faces, skills, terms):
    """The most points for spending exactly these cards and skills, by trying every use of every gem; or None."""
    scores = []
    for gems in read_cards(cards, faces, skills, terms.colour):
        places = range(len(gems))
        stones = [{at} for at in places if gems[at][0] == "warpstone"] if terms.warp else [set()]
        able = [[at for at in places if gems[at][0] in (gem, "diamond-dust", "echoglass")] for gem in terms.cost]
        for payers, stone in product(product(*able), stones):
            if len(set(payers)) < len(payers):
                continue
            copied = [gem for at, gem in zip(payers, terms.cost, strict=True) if gems[at][0] == "echoglass"]
            for models in product(*([at for at in places if gems[at][0] == gem] for gem in copied)):
                serving = {*payers, *models, *stone}
                if set().union(*(gems[at][1] for at in serving)) != set(cards):
                    continue
                if not set(skills) <= {gems[at][2] for at in serving}:
                    continue
                scoring = {
                    at
                    for at in places
                    if gems[at][0] == "orichalcum" or gems[at][2] == "gilding"
                    if any(gems[at][1] <= gems[other][1] and gems[other][2] != "evocation" for other in serving - {at})
                }
                tidy = {*payers, *stone, *scoring} == set(places)
                scores.append(terms.points + len(scoring) + terms.thrift * tidy)
    return max(scores, default=None)


def subsets(items):
    return [subset for size in range(len(items) + 1) for subset in combinations(items, size)]


def test_gr13_to_gr17_gr25_the_solver_agrees_with_brute_force():
    game, rng, payable = deepseam.new_match("gem-rush", 2, 0).game, Rng(5), 0
    for _ in range(500):
        colours = rng.shuffled(REGULAR)[:4]
        pool = [card for card, gems in enumerate(game.cards) if not set(gems) & set(REGULAR) - set(colours)]
        hand = tuple(sorted(rng.shuffled(pool)[: 2 + rng.below(4)]))
        mine = rng.shuffled(GEM_SKILLS)[: rng.below(3)]
        skills = tuple(skill for skill in GEM_SKILLS if skill in mine)
        cost = tuple(rng.choice(colours) for _ in range(rng.below(6)))
        terms = Terms(cost, 2, rng.below(4) == 0, skills, colours[0], (), rng.below(2))
        expected = {
            (cards, used): points
            for cards, used in product(subsets(hand), subsets(skills))
            if (points := brute_force(cards, game.cards, used, terms)) is not None
        }
        payments = game.solver.payments(hand, terms)
        assert {(each.cards, each.skills): each.points for each in payments} == expected, (hand, terms)
        purses = [purse for purse in game.solver.purses(hand, skills, terms.colour) if purse.warps or not terms.warp]
        assert any(not purse.lacks(tally(cost)) for purse in purses) == bool(expected)
        if payments:
            payable += 1
            assert payments[0].points == max(expected.values())
            assert all(sorted(paid.gem for paid in each.paid) == sorted(cost) for each in payments)
    assert payable > 200
