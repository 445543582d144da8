"""The evening's prices."""

import doctest
import itertools
from pathlib import Path

import pytest

import deepseam
from deepseam.files.layouts import standard_layout
from deepseam.rules.gemstones import VALUABLES, Trade, trade_breakdown, trade_value
from deepseam.rules.gemstones.trade import STANDARD_BONUSES, STANDARD_VALUES
from tests.gemstones.support import recount


@pytest.mark.parametrize(
    ("gems", "sale"),
    [
        ({"topaz": 3, "sapphire": 2}, Trade(19, 11, "three-of-a-kind", "topaz", ("sapphire",), 8)),
        (
            {"emerald": 4, "sapphire": 2, "topaz": 1},
            Trade(30, 21, "four-of-a-kind", "emerald", ("sapphire", "topaz"), 9),
        ),
        (dict.fromkeys(VALUABLES[:5], 1), Trade(24, 16, "five-kinds", extra=8)),
        (dict.fromkeys(VALUABLES, 1), Trade(36, 24, "six-kinds", extra=12)),
    ],
)
def test_gs11_the_four_examples(gems, sale):
    assert trade_value(gems) == sale.points
    assert trade_breakdown(gems) == sale


def test_gs11_a_bonus_that_adds_nothing_is_not_named():
    assert trade_breakdown({"ruby": 3, "obsidian": 1}) == Trade(18, 18)
    assert trade_value({}) == 0


def test_gs11_only_the_best_bonus_counts_whatever_the_haul():
    for counts in itertools.product(range(5), (0, 1, 3), (0, 1, 4), range(4), range(4), range(3)):
        gems = dict(zip(VALUABLES, counts, strict=True))
        assert trade_value(gems) == recount(gems), gems


def test_gs11_the_public_prices_are_those_of_the_shipped_layout():
    layout = standard_layout("gemstones")
    assert {gem: entry.value for gem, entry in layout.gems.items()} == STANDARD_VALUES
    assert layout.bonuses == STANDARD_BONUSES


@pytest.mark.parametrize(
    ("gems", "message"),
    [
        ({"opal": 1}, "no gem called 'opal'. The gems are: topaz, amethyst"),
        ({"ruby": -1}, "count of ruby"),
        ({"ruby": 1.5}, "count of ruby"),
        ({"ruby": True}, "count of ruby"),
        (["ruby"], "a count for each gem"),
    ],
)
def test_a_bad_haul_is_refused_with_its_cause(gems, message):
    with pytest.raises(deepseam.DeepseamError, match=message):
        trade_value(gems)


def test_the_manuals_example_runs():
    manual = Path(__file__).parents[2] / "docs" / "games" / "gemstones.md"
    outcome = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed
