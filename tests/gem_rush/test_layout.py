"""The shipped components, and edited ones."""

import re
from collections import Counter
from statistics import fmean

import pytest

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.files.layouts import standard_path
from deepseam.rules.core import LayoutError, SetupError
from tests.gem_rush.staging import Table

GAME = deepseam.new_match("gem-rush", 2, 0).game


def edited(folder, *changes):
    text = standard_path("gem-rush").read_text("utf-8")
    for old, new in changes:
        text, count = re.subn(old, new, text)
        assert count
    path = folder / "edited.toml"
    path.write_text(text, "utf-8")
    return path


def test_gr1_gr2_the_cards_and_skills():
    assert (len(GAME.tiles), len(GAME.cards), len(GAME.skills)) == (80, 75, 20)
    shown = Counter(gem for gems in GAME.cards for gem in gems)
    assert list(shown.values()) == [17] * 7 + [7, 7, 7, 5]
    assert sorted(Counter(GAME.cards).values()) == [1] * 28 + [2] * 21 + [5]


def test_gr3_the_doors():
    rooms = [[door for door in tile.doors if door] for tile in GAME.tiles if not tile.joins]
    doors = [door for room in rooms for door in room]
    sizes = Counter(len(door.cost) for door in doors)
    assert [round(100 * sizes[size] / len(doors)) for size in range(6)] == [5, 15, 30, 27, 15, 8]
    assert set(map(len, rooms)) == {1, 2, 3, 4} and round(fmean(map(len, rooms)), 1) == 2.7
    assert all(door.points == 0 for door in doors if not door.cost)
    short_by = Counter(len(door.cost) - door.points for door in doors if door.cost)
    assert set(short_by) == {0, 1} and short_by[0] / short_by.total() == pytest.approx(1 / 3, abs=0.01)
    asked = Counter(gem for door in doors for gem in door.cost)
    assert len(asked) == 7 and max(asked.values()) - min(asked.values()) <= 1


def test_gr23_the_rooms():
    assert Counter(tile.picture for tile in GAME.tiles) == {
        "entrance": 1, "tunnel": 6, "mine-cart": 5, "warped-mirror": 2, "mystic-elevator": 1, "vein": 7, "forge": 7,
        "shrine": 7, "twin-seam": 7, "special-lode": 8, "quarry": 6, "deep-quarry": 4, "survey-office": 4, "sluice": 3,
        "prospectors-hut": 3, "great-hall": 2, "smelter": 2, "exchange": 3, "dowsing-pool": 2,
    }  # fmt: skip
    assert sorted(len(door.cost) for door in GAME.tiles[0].doors) == [1, 2, 2, 3]
    assert all(any(symbol.gems == tile.gems for symbol in tile.effect) for tile in GAME.tiles if tile.gems)


def test_gr19_a_new_room_needs_no_code(tmp_path):
    row = '["name", "discard x named", "dig x warpstone", "keep 1"]'
    table = Table("OP OE TF", layout=edited(tmp_path, (r'\["draw 2"\]', row)))
    table.stack("Ow d Pw")
    table.play("use", "choose 2")
    assert table.legal() == ["name obsidian"]
    assert table.play("name obsidian", "discard [OP]", "discard [OE]", "keep [Pw]").hand == "Pw TF"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"draw 4"', '"juggle 4"', r"rooms, entry 18 \(Forge\).*no symbol"),
        ('"draw 4"', '"draw 0"', "needs a count"),
        ('"draw 4"', '"draw -4"', "needs a count"),
        ('"dig 2 obsidian"', '"dig 2 coal"', "unknown gem"),
        ('"name", ', "", "Put `name` before it"),
        ('"reveal 4", ', "", "no cards to keep"),
        (r'\["cart"\]', '["draw 1"]', "Mine Cart.*without end"),
        ('shape = "bends"', "", "Set shape"),
        (r"\n(north|east|south|west) = .*", "", "entrance.*no door"),
        ('id = "gilding"', 'id = "sprint"', "listed twice"),
        ("steps = 3", "steps = 0", "steps"),
    ],
)
def test_a_faulty_layout_is_refused_with_the_entry_and_the_fix(tmp_path, old, new, message):
    with pytest.raises(LayoutError, match=message):
        deepseam.new_match("gem-rush", layout=edited(tmp_path, (old, new)))


@pytest.mark.parametrize("gap", [" ", "_", "-", " - "])
def test_gems_and_symbols_forgive_case_spaces_hyphens_and_underscores(tmp_path, gap):
    names = ["star-tear", "fire-ruby", "diamond-dust", "keep all", "second-wind", "mine-cart"]
    changes = [(name, name.replace(" ", "-").title().replace("-", gap)) for name in names]
    game = deepseam.new_match("gem-rush", layout=edited(tmp_path, *changes)).game
    assert (game.tiles, game.cards, game.colours, game.barter) == (
        GAME.tiles,
        GAME.cards,
        GAME.colours[:2],
        GAME.barter,
    )


def test_gr19_a_room_may_limit_the_naming_to_regular_gems(tmp_path):
    table = Table(layout=edited(tmp_path, ('"name", ', '"name regular", '))).enter("prospectors-hut")
    assert table.play("use").refusal("name warpstone") == ("GR-19", "gem-not-allowed")


def test_too_few_cards_for_the_players_is_refused(tmp_path):
    with pytest.raises(SetupError, match="needs 140 gem cards"):
        deepseam.new_match("gem-rush", 7, layout=edited(tmp_path, ("deal = 4", "deal = 20")))


@pytest.mark.parametrize(
    "changes",
    [
        [("deal = 4", "deal = 30"), ("hand_limit = 4", "hand_limit = 40"), ("target = 20", "target = 8")],
        [(r"cost = \[.*\]", "cost = []"), ("most_rounds = 300", "most_rounds = 4")],
        [(r"gems = \[.*\], count", 'gems = ["echoglass"], count'), ("most_rounds = 300", "most_rounds = 4")],
    ],
)
def test_odd_layouts_are_played_to_the_end(tmp_path, changes):
    match = deepseam.new_match("gem-rush", 2, 3, {"skills": "magic-circle"}, layout=edited(tmp_path, *changes))
    assert autoplay(match, ["normal", "easy"]).over and match.game.audit(match.state) == []
