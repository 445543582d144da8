"""Owners' layouts, and damaged states."""

import msgspec
import pytest
from msgspec.structs import replace

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.files.layouts import load_layout, standard_layout, standard_path
from deepseam.rules.core import LayoutError, Rng, SetupError
from deepseam.rules.gemstones import VALUABLES, Exit, GemstonesLayout
from deepseam.rules.gemstones.state import Catching, Keeping, Mining, Reacting, Rescuing, Swapping
from tests.gemstones.support import legal, play, random_steps, refusal, stage


def edited(folder, old, new):
    text = standard_path("gemstones").read_text("utf-8")
    assert old in text
    path = folder / "mine.toml"
    path.write_text(text.replace(old, new, 1), "utf-8")
    return load_layout(path, "gemstones")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("days = 5", "days = 11", "11 days need 11 requests"),
        ("short_days = 2", "short_days = 6", "short_days is more than days"),
        ("hand = 5", "hand = -1", "hand: -1"),
        ("hand = 5", "hand = 5\nhands = 5", "no key 'hands'"),
        ("ruby = { value = 6, count = 4 }", "", "gems.ruby is missing"),
        ("ruby = { value = 6", "obsidian = { value = 6", "obsidian has no value"),
        ("{ topaz = 3 }", "{ diamond = 3 }", "Request 1 asks for 3 diamond, but the bag holds 2"),
        ("{ topaz = 3 }", "{ obsidian = 1 }", "Request 1 asks for obsidian"),
        ("{ topaz = 3 }", "{ opal = 1 }", "opal"),
        ("kinds = 5, ", "", "'five-kinds' asks for nothing"),
        (", points = 8", "", "'five-kinds' gives nothing"),
        ('id = "tidy-up"', 'id = "hot-rock"', "'hot-rock' is used 2 times"),
        ('id = "tidy-up"', 'id = "7"', "'7' cannot be used"),
        ("draw = 7", "", "'lucky-strike': the effect strike needs `draw`"),
        ('effect = "tidy"', 'effect = "tidy"\ntake = 1', "no use for `take`"),
        ('effect = "tidy"', 'effect = "tidy"\nanswers = ["hot-rock"]', "is not a reaction"),
        ('answers = ["gimme-a-hand"]', "", "reaction to nothing"),
        ('["gimme-a-hand"]', '["hot-rock"]', "'break-time' cannot answer 'hot-rock'"),
    ],
)
def test_a_faulty_layout_is_refused_naming_the_entry(tmp_path, old, new, message):
    with pytest.raises(LayoutError, match=message):
        edited(tmp_path, old, new)


def test_gs13_an_edited_card_plays_as_edited(tmp_path):
    match = stage(["", "ruby ruby ruby ruby"], ["finders-keepers"], layout=edited(tmp_path, "take = 2", "take = 3"))
    play(match, "play finders-keepers 1", *["take ruby"] * 3)
    assert match.to_move == 1


def test_gs6_every_player_needs_an_exit_space():
    layout = standard_layout("gemstones")
    with pytest.raises(SetupError, match="4 players need 4 exit spaces"):
        deepseam.new_match("gemstones", 4, 0, layout=replace(layout, exits=layout.exits[:3]))


def test_gs5_an_empty_bag_cannot_be_mined():
    match = stage(hands=["here-we-go gimme-a-hand"])
    match.state.bag = dict.fromkeys(match.state.bag, 0)
    assert legal(match) == ["leave"] and refusal(match, "mine") == ("GS-5", "bag-empty")


def odd_layout(rng):
    data = msgspec.to_builtins(standard_layout("gemstones"))
    data |= {key: rng.choice((0, 1, 3, 20)) for key in ("hand", "daily_cards", "chest", "obsidian")}
    data["gems"] = {gem: {"value": rng.below(3) * 4, "count": rng.below(3) + (gem == "ruby")} for gem in VALUABLES}
    data["requests"] = [{"gems": {"ruby": 1}, "points": 2}] * 5
    data["bonuses"] = data["bonuses"][: rng.below(5)]
    for card in data["cards"]:
        card["count"] = rng.choice((0, 1, 6))
        card |= {key: rng.choice((1, 2, 30)) for key in ("draw", "take") if card[key]}
        if card["effect"] in ("cancel", "catch"):
            card["answers"] = ["gimme-a-hand", "finders-keepers", "fair-swap"]
    layout = msgspec.convert(data, GemstonesLayout)
    layout.check()
    return layout


@pytest.mark.parametrize("seed", range(24))
def test_odd_layouts_play_to_the_end(seed):
    layout, players = odd_layout(Rng.of(seed)), 2 + seed % 6
    match = deepseam.new_match("gemstones", players, seed, {"advanced": True}, layout=layout)
    for _ in random_steps(match, seed):
        assert match.game.audit(match.state) == []
    match = deepseam.new_match("gemstones", players, seed, {"advanced": True, "short": True}, layout=layout)
    assert autoplay(match, ["hard", "normal", "easy"] * 3, limit=3000, budget=20).over


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("dwarfs", []),
        ("bag", {"ruby": 4}),
        ("tray", ["ruby"]),
        ("deck", ["nap"]),
        ("requests", ()),
        ("requests", (77,)),
        ("request_deck", []),
        ("claimed_by", 2),
        ("active", -1),
        ("evening", True),
        ("exits", (Exit(0, False),)),
        ("pending", []),
        ("pending", [Mining(5)]),
        ("pending", [Mining(0), Mining(0)]),
        ("pending", [Rescuing(0)]),
        ("pending", [Keeping(0)]),
        ("pending", [Reacting(1, "nap", 0)]),
        ("pending", [Reacting(1, "hot-rock", 0)]),
        ("pending", [Swapping(0, "fair-swap", 1)]),
        ("pending", [Catching(0, "caught-you", None, 1)]),
    ],
)
def test_the_audit_catches_a_damaged_state(field, value):
    match = stage(advanced=True)
    assert match.game.audit(replace(match.state, **{field: value}))
