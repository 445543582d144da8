"""Owners' layouts and damaged states."""

import pytest
from msgspec.structs import replace

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.files.layouts import standard_layout, standard_path
from deepseam.rules.core import LayoutError, Result, Rng, SetupError
from deepseam.rules.gold_mine import Laid, Nugget
from deepseam.rules.gold_mine.layout import TileEntry
from deepseam.rules.gold_mine.state import Acting, Duelling, Laying, Moving, Placing
from tests.gold_mine.support import Table

STANDARD = standard_layout("gold-mine")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"N E W"', '"N E X"', "entry 8.*'X' is no mouth"),
        ('"N E W"', '"N E W1"', "entry 8.*W1 and W2"),
        ('"N E W"', '"N E |"', "entry 8.*needs a mouth"),
        ('"N1 N2"', '"N1 | N2"', "entry 2.*one tunnel"),
        ('"cavern", count', '"cavern", tunnels = "N", count', "Remove its tunnels"),
        ("count = 3, passages = 3", "count = 3, passages = 4", "at most the count"),
        ("opening = 20", "opening = 100", "opening: 100"),
        ("[10, 7,", "[29, 7,", "quotas: 29"),
        ("count = 12, passages", "count = -1, passages", "count"),
        ("bat_tokens", "bats", "bats"),
    ],
)
def test_a_faulty_layout_is_refused_with_its_entry(tmp_path, old, new, message):
    path = tmp_path / "mine.toml"
    path.write_text(standard_path("gold-mine").read_text().replace(old, new))
    with pytest.raises(LayoutError, match=message):
        deepseam.new_match("gold-mine", layout=path)


def test_a_layout_that_cannot_start_is_refused():
    loops = replace(STANDARD, tiles=(TileEntry(kind="gold", tunnels="N1 N2", count=30),))
    with pytest.raises(SetupError, match="beside the entrance"):
        deepseam.new_match("gold-mine", layout=loops)
    with pytest.raises(SetupError, match="too few tiles"):
        deepseam.new_match("gold-mine", 6, 0, {"five_tiles": True}, layout=replace(STANDARD, hand=20))


def test_gm19_a_lone_passage_does_not_join_the_two_tunnels_of_its_own_tile():
    crossing = TileEntry(kind="tunnel", tunnels="N S | E W", count=1, passages=1)
    layout = replace(STANDARD, tiles=(crossing, *STANDARD.tiles))
    assert Table(("passage N S | E W", 0, 1), layout=layout).mine.reachable == {(0, 0, 0), (0, 1, 0)}


@pytest.mark.parametrize("seed", range(24))
def test_odd_layouts_play_to_the_end(seed):
    rng = Rng.of(seed, "layout")
    tiles = [TileEntry(kind="gold", tunnels="N S", count=6, passages=rng.below(3))]
    for entry in rng.shuffled(STANDARD.tiles)[: 1 + rng.below(6)]:
        tiles.append(replace(entry, count=4, passages=rng.below(3), mud=rng.below(5)))
    layout = replace(STANDARD, tiles=tuple(tiles), quotas=(6,) * 5, opening=4, hand=1, open_spaces=rng.below(5))
    layout.check()
    options = {key: rng.below(2) for key in ("open_mine", "mud_puddles", "five_tiles", "alliances", "short")}
    match = deepseam.new_match("gold-mine", 4, seed, options, layout=layout)
    autoplay(autoplay(match, ["random"] * 4, 60), ["normal", "easy"] * 2, 3000)
    assert match.over and match.game.audit(match.state) == []


@pytest.mark.parametrize(
    "damage",
    [
        {"miners": [(0, 0, 0)]},
        {"miners": [(0, 0, 0), (40, 0, 0)]},
        {"active": 2},
        {"stack": [500]},
        {"laid": (Laid(0, 0, 0, 9),)},
        {"nuggets": (Nugget(1, (0, 0, 0)),)},
        {"bat_tokens": [4, -1]},
        {"dice": (7,)},
        {"pending": []},
        {"pending": [Laying(0, 0)]},
        {"pending": [Acting(0, 0), Duelling(0, 0)]},
        {"pending": [Acting(0, 0), Placing(0, 1)]},
        {"result": Result((0,), (0, 0), "GM-18"), "pending": []},
    ],
)
def test_the_audit_catches_a_damaged_state(damage):
    match = deepseam.new_match("gold-mine", 2, 0, {"short": True})
    state = replace(match.state, active=0, pending=[Moving(0, 0)])
    assert match.game.audit(state) == []
    assert match.game.audit(replace(state, **damage))
