"""Whole games, the bots, and bad layouts and states."""

import json
from pathlib import Path
from statistics import median

import msgspec
import pytest
from msgspec.structs import replace

import deepseam
from deepseam.bots import Bot
from deepseam.bots.autoplay import autoplay
from deepseam.files.layouts import standard_layout, standard_path
from deepseam.rules.core import LayoutError, Rng, SetupError
from tests.the_mines.support import Stage

STORED = Path(__file__).with_name("playthrough.txt")


def playthrough():
    match, rng, lines = deepseam.new_match("the-mines", 3, 2, {"short": True}, edition=1), Rng(5), []
    while not match.over and len(match.steps) < 400:
        seat, action = match.to_move, rng.choice(match.legal_actions())
        lines.append(f"{seat}: {action}")
        lines += [f"    {e.kind} {e.seat} {msgspec.json.encode(e.data).decode()}" for e in match.play(action)]
    return lines


def test_the_stored_playthrough():
    assert playthrough() == STORED.read_text().splitlines()


def test_every_event_survives_json():
    matches = [autoplay(deepseam.new_match("the-mines", 4, seed), ["normal", "random"] * 2, 600) for seed in range(4)]
    events = [event for match in matches for step in match.steps for event in step.events]
    assert len({type(event) for event in events}) > 20
    for event in events:
        assert json.loads(json.dumps(event.data)).keys() == event.data.keys()
        assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event


@pytest.mark.parametrize("players", [2, 4, 6])
def test_normal_games_end_in_time_and_the_events_recount_the_result(players):
    turns, finders = [], 0
    for seed in range(20):
        match = autoplay(deepseam.new_match("the-mines", players, seed), ["normal"] * players, 3000)
        events = [event for step in match.steps for event in step.events]
        carriers = [event.seat for event in events if event.kind == "crystal"]
        last = [event for event in events if event.kind in ("moved", "dug")][-1]
        assert match.result.winners == (carriers[-1],) == (last.seat,) and last["to"] < players
        assert match.result.scores == tuple(int(seat == last.seat) for seat in range(players))
        assert match.state.turns == 1 + sum(event.kind in ("turn", "missed") for event in events)
        turns.append(match.state.turns / players)
        finders += carriers[0] == carriers[-1]
    assert 9 <= median(turns) <= 20
    assert players != 4 or 5 <= finders <= 14


@pytest.mark.parametrize(("rival", "least"), [("random", 36), ("easy", 26)])
def test_normal_beats_the_weaker_bots(rival, least):
    wins = 0
    for seed in range(40):
        levels = [rival, "normal"] if seed % 2 else ["normal", rival]
        wins += autoplay(deepseam.new_match("the-mines", 2, seed), levels).result.scores[seed % 2]
    assert wins >= least


def test_hard_finishes_a_game():
    assert autoplay(deepseam.new_match("the-mines", 3, 0, {"short": True}), ["hard"] * 3, 2000, budget=60).over


@pytest.mark.parametrize(
    ("hands", "at", "plan", "code"),
    [
        (
            ("combo-crystal boots flashlight", ""),
            (12, 6),
            "combo combo-crystal, move boots 2, move flashlight 0",
            "escape",
        ),
        (("boots dynamite", "combo-crystal"), (2, 12), "move boots 12, attack 1, pick dynamite, seal", "take-crystal"),
        (("", "combo-crystal"), (7, 13), "mine", "lie-in-wait"),
    ],
)
def test_hints_give_the_plan_and_its_reason(hands, at, plan, code):
    match = Stage(*hands, at=at, ways=((0, 2, 7, 12, 13), (1, 6))).start()
    advice = Bot(match.game).advise(match.view(0), match.legal_actions(), Rng(0))
    assert (", ".join(map(str, advice.plan)), advice.reason.code) == (plan, code)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('kind = "crystal"', 'kind = "plain"', "exactly one"),
        ('id = "boots"', 'id = "shovel"', "used 2 times"),
        ('id = "boots"', 'id = "7 boots"', "cards.*id"),
        ('kind = "movement"', 'kind = "combo"', "no movement card"),
        ("yields = 3", "yields = 0", "yields"),
        ("entrance_strength = 1", "entrance_strength = 13", "no hand can dig"),
        ("rows = [5,", "rows = [31,", "do not suit 2 players"),
        ("shop_cards", "shop_card", "shop_card"),
    ],
)
def test_a_bad_layout_names_the_cause(tmp_path, old, new, cause):
    path = tmp_path / "bad.toml"
    path.write_text(standard_path("the-mines").read_text().replace(old, new))
    with pytest.raises(LayoutError, match=cause):
        deepseam.new_match("the-mines", layout=path)


@pytest.mark.parametrize(("change", "cause"), [({"shops_per_player": 2}, "12 shop"), ({"hand_limit": 18}, "run dry")])
def test_too_few_components_for_the_players(change, cause):
    layout = replace(standard_layout("the-mines"), **change)
    assert autoplay(deepseam.new_match("the-mines", 2, 0, layout=layout), ["normal"] * 2, 3000).over
    with pytest.raises(SetupError, match=cause):
        deepseam.new_match("the-mines", 6, layout=layout)


@pytest.mark.parametrize(
    "damage",
    [
        {"places": [0, 99]},
        {"places": [0, 31]},
        {"hands": [[]]},
        {"deck": ["spoon"]},
        {"tiles": [(500, 0)] * 32},
        {"paths": [(99,)] * 32},
        {"picks": [("spoon",), ()]},
        {"recovery": [0, 9]},
        {"pending": []},
        {"carrier": 1},
        {"winner": 0},
        {"basket": ("boots",)},
    ],
)
def test_the_audit_finds_a_damaged_state(damage):
    match = autoplay(deepseam.new_match("the-mines", 2, 0), ["normal"] * 2, 8)
    assert match.game.audit(match.state) == [] != match.game.audit(replace(match.state, **damage))
