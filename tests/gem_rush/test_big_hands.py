"""An edited layout can deal huge hands. The search for payments is measured by how many it appraises."""

import pytest

import deepseam
from deepseam.bots import Bot
from deepseam.rules.core import Rng
from deepseam.rules.gem_rush import REGULAR, Trim, payment
from deepseam.rules.gem_rush.payment import Terms
from tests.gem_rush.staging import Table
from tests.gem_rush.test_board import sit


@pytest.fixture
def appraised(monkeypatch):
    calls, appraise = [], payment._appraise
    monkeypatch.setattr(payment, "_appraise", lambda *given: calls.append(1) or appraise(*given))
    return calls


def holding(count, skills=()):
    table = Table(skills=skills)
    table.state.hands[0] = tuple(sorted(table.state.deck.pop() for _ in range(count)))
    return table


@pytest.mark.parametrize("skills", [(), ("transmutation",)])
def test_choosing_a_discard_costs_no_more_for_each_card_as_the_hand_grows(appraised, skills):
    work = []
    for count in (15, 24):
        table = holding(count, skills)
        table.state.pending.append(Trim(4))
        appraised.clear()
        Bot(table.game).choose("normal", table.view, table.game.legal_actions(table.state), Rng(0))
        work.append(len(appraised))
    assert 0 < work[1] < 24 * 100
    assert work[1] / 24 <= 2 * work[0] / 15


def test_a_hint_for_a_huge_hand_appraises_few_payments(appraised):
    table = holding(24)
    table.state.pending.append(Trim(4))
    advice = Bot(table.game).advise(table.view, table.game.legal_actions(table.state), Rng(0))
    assert advice.plan[0].verb == "discard" and 0 < len(appraised) < 15000


def test_the_table_works_out_a_payment_only_for_the_door_that_is_chosen(appraised):
    table = holding(24)
    assert len(table.legal("build")) == 4
    sit(table)
    assert not appraised


def test_gr13_the_shortlist_pays_whatever_the_whole_hand_can_with_legal_payments():
    solver, rng = deepseam.new_match("gem-rush", 2, 0).game.solver, Rng(3)
    for _ in range(40):
        hand = tuple(sorted(rng.shuffled(range(75))[:15]))
        terms = Terms(tuple(rng.choice(REGULAR) for _ in range(1 + rng.below(3))), 2, rng.below(2) == 0)
        few, every = solver.payments(solver.shortlist(hand, terms), terms), solver.payments(hand, terms)
        assert bool(few) == bool(every) and set(few) <= set(every)
