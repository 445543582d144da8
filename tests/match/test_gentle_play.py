"""Presets, the gentle form of each game, and head starts."""

import pytest

from deepseam import IllegalAction, load, new_match
from deepseam.bots.autoplay import autoplay
from deepseam.rules.core import SetupError
from deepseam.rules.core.presets import reseated
from deepseam.rules.daffodil_line.state import STEEL
from deepseam.rules.registry import GAMES, game_type
from tests.support.conformance import conform
from tests.the_mines.support import Stage, play

GENTLE = {"preset": "gentle"}


def changed_by(game_id, **options):
    usual, values = (game_type(game_id).resolve_options(3, each) for each in ({}, options))
    return {key: value for key, value in values.items() if usual.get(key) != value}


@pytest.mark.parametrize(
    ("game_id", "printed", "gentle"),
    [
        ("gold-mine", {"open_mine": False}, {"challenges": False}),
        ("gemstones", {}, {"attacks": False}),
        ("the-mines", {"hand_limit": False, "immunity": False}, {"robbing": False}),
        ("gem-rush", {}, {"shoving": False}),
        ("daffodil-line", {}, {"bans": False}),
    ],
)
def test_a_preset_fills_in_the_options_that_are_not_given(game_id, printed, gentle):
    assert changed_by(game_id, preset="standard") == {}
    assert changed_by(game_id, preset="printed") == printed
    assert changed_by(game_id, Preset="Gentle") == gentle
    assert changed_by(game_id, **dict.fromkeys(gentle, True), preset="gentle") == {}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"preset": "kind"}, "preset cannot be 'kind'. It takes printed, standard, gentle"),
        ({"head_start_1": 4}, "head_start_1 cannot be 4. It takes 0, 1, 2, 3"),
        ({"head_start_1": True}, "head_start_1 cannot be True"),
        ({"head_start_3": 1}, "names no seat of this game. The head starts are: head_start_1, head_start_2"),
        ({"head_start": 1}, "names no seat"),
        ({"preset": "gentle", "advanced": True}, "Turn attacks on, or advanced off"),
    ],
)
def test_what_cannot_be_had_is_named(options, message):
    with pytest.raises(SetupError, match=message):
        new_match("gemstones", 2, 1, options)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_gentle_game_with_head_starts_conforms_and_is_saved_whole(game_id, tmp_path):
    options = GENTLE | {"short": True, "head_start_1": 3, "head_start_3": "1"}
    match = conform(game_id, 3, options, 2, tmp_path, every=40)
    match.save(tmp_path / "game.json")
    again = load(tmp_path / "game.json")
    assert not again.history_lost and again.result == match.result
    large, none, small = again.game.head_starts
    assert large > small > none == 0


@pytest.mark.parametrize("game_id", GAMES)
def test_the_largest_head_start_for_every_seat_leaves_a_game_to_play(game_id):
    players = game_type(game_id).player_counts[-1]
    match = new_match(game_id, players, 1, {"short": True} | {f"head_start_{n + 1}": 3 for n in range(players)})
    autoplay(match, ["easy"] * players, 6)
    assert not match.over and match.game.audit(match.state) == []


@pytest.mark.parametrize(
    ("game_id", "held", "amount"),
    [
        pytest.param("gold-mine", lambda view: view.holdings, 2, id="GM-25"),
        pytest.param("gemstones", lambda view: [dwarf.points for dwarf in view.dwarfs], 50, id="GS-18"),
        pytest.param("the-mines", lambda view: view.hand_sizes, 4, id="TM-19"),
        pytest.param("gem-rush", lambda view: view.points, 4, id="GR-29"),
        pytest.param("daffodil-line", lambda view: [each.goods[STEEL] for each in view.players], 2, id="DL-42"),
    ],
)
def test_everyone_sees_a_head_start_from_the_first_moment(game_id, held, amount):
    match = new_match(game_id, 3, 1, {"head_start_2": 2})
    assert tuple(held(match.view(None))) == match.game.head_starts == (0, amount, 0)


def test_a_head_start_and_the_first_player_go_with_their_seats():
    known, options = game_type("gemstones").options_for(3), {"head_start_1": 1, "head_start_3": 2, "first": 3}
    assert reseated(known, options, [2, 0, 1]) == {"head_start_2": 1, "head_start_1": 2, "first": 1}
    assert reseated(known, options, [0, 1]) == {"head_start_1": 1, "first": "random"}


def test_gm24_nobody_can_be_challenged():
    match = new_match("gold-mine", 2, 1, GENTLE | {"short": True})
    assert match.view(None).gold_tokens == match.view(None).bat_tokens == (0, 0)
    while "take" not in map(str, match.legal_actions()):
        autoplay(match, ["normal"] * 2, 1)
    assert match.why_not(f"challenge bat {1 - match.to_move}").rule == "GM-24"
    match.state.bat_tokens[0] = 1
    assert match.game.audit(match.state) == ["bat tokens are out of range"]


def test_gm25_a_nugget_is_not_fought_for_while_every_chamber_is_full():
    match = new_match("gold-mine", 2, 1, {"short": True, "head_start_1": 1, "head_start_2": 1})
    rival = 1 - match.to_move
    play(match, "roll, stay")
    with pytest.raises(IllegalAction, match="GM-25"):
        match.play(f"challenge gold {rival}")
    match.state.held[rival] = ()
    assert "nuggets" in match.game.audit(match.state)[0]


def test_gs17_the_deck_keeps_its_size_and_no_card_touches_a_rival():
    usual, gentle = (new_match("gemstones", 7, 1, options) for options in ({}, GENTLE))
    assert set(gentle.game.full_deck) == {"here-we-go", "gem-what-gem", "lucky-strike", "tidy-up"}
    assert len(gentle.game.full_deck) == len(usual.game.full_deck)
    assert [dwarf.cards for dwarf in gentle.view(None).dwarfs] == [5] * 7
    gentle.state.deck[0] = "hot-rock"
    assert "cards" in gentle.game.audit(gentle.state)[0]


@pytest.mark.parametrize("robbing", [True, False])
def test_tm18_a_miner_without_the_crystal_is_left_alone(robbing):
    match = Stage("boots", "shovel", at=(2, 2), robbing=robbing).start()
    assert ("attack 1" in map(str, match.legal_actions())) == robbing
    match.play("mine")
    refusal = match.why_not("rob 0")
    assert refusal is None if robbing else refusal.rule == "TM-18"


def test_tm18_the_crystal_is_still_fought_over_and_no_card_is_stolen():
    kinds, fights_lost = set(), 0
    for seed in range(12):
        match = autoplay(new_match("the-mines", 4, seed, GENTLE | {"short": True}), ["easy", "normal"] * 2)
        assert match.over
        events = [event for step in match.steps for event in step.events]
        kinds |= {event.kind for event in events}
        fights_lost += sum(event.kind == "fought" and event.winner == event.rival for event in events)
    assert fights_lost and "stole" not in kinds


def test_gr28_the_mirrors_and_the_elevator_stay_in_the_box():
    usual, gentle = (new_match("gem-rush", 2, 1, options) for options in ({}, GENTLE))
    assert usual.view(None).rooms_left - gentle.view(None).rooms_left == 3
    assert not {"swap", "lift"} & {symbol.verb for tile in gentle.game.tiles for symbol in tile.effect}


@pytest.mark.parametrize(("mode", "players"), [("rush", 2), ("crisis", 1), ("crisis", 7)])
@pytest.mark.parametrize("target", [1, 3, 15])
def test_gr29_head_starts_never_reach_the_target(mode, players, target):
    options = {"mode": mode, "target": target} | {f"head_start_{n + 1}": 3 for n in range(players)}
    match = new_match("gem-rush", players, 1, options)
    assert max(match.game.standings(match.state)) < target


def test_dl41_the_blocking_contract_stays_in_the_box():
    usual, gentle = (new_match("daffodil-line", 3, 1, options).game for options in ({}, GENTLE))
    assert usual.contracts.keys() - gentle.contracts.keys() == {13}
