"""The public Python interface."""

import importlib
from collections import Counter

import pytest

import deepseam
from deepseam.match import Seat
from deepseam.match.moved import MOVED
from deepseam.match.seats import parse_seats
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES
from tests.match.support import GAME, play_on, played, python


def test_a_whole_game_through_the_public_names(tmp_path):
    match = deepseam.new_match(GAME, players=3, seed=7, options={"short": True})
    assert match.to_move in range(3) and not match.over and match.result is None
    before = match.view(0)
    match.play(str(match.legal_actions()[0]).upper())
    assert match.view(0) != before
    play_on(match, 50_000)
    assert match.over and match.to_move is None and match.legal_actions() == []
    assert match.result.winners and len(match.result.scores) == 3
    match.save(str(tmp_path / "game.json"))
    assert deepseam.load(str(tmp_path / "game.json")).result == match.result
    with pytest.raises(deepseam.IllegalAction, match="game over"):
        match.play(match.steps[-1].action)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "no game called 'chess'"),
        ({"players": 99}, "players, not 99"),
        ({"players": "3"}, "players, not '3'"),
        ({"seed": 1.5}, "whole number"),
        ({"seed": 10**30}, "18 digits"),
        ({"options": {"shrot": True}}, "no option 'shrot'"),
        ({"options": ["short"]}, "mapping"),
        ({"players": 3, "seats": [Seat(), Seat()]}, "2 seats were given for 3"),
        ({"layout": "nowhere.toml"}, "no such file"),
    ],
)
def test_a_bad_setup_names_its_cause(arguments, cause):
    with pytest.raises(deepseam.DeepseamError, match=cause):
        deepseam.new_match(**{"game": GAME} | arguments)


@pytest.mark.parametrize(
    ("text", "cause"), [("Ann,,Bo", "empty"), ("bot:smart", "no bot 'smart'"), ("x" * 41, "40"), ("a," * 8, "7 seats")]
)
def test_bad_seats_name_their_cause(text, cause):
    with pytest.raises(deepseam.DeepseamError, match=cause):
        parse_seats(text)


@pytest.mark.parametrize("game", GAMES)
def test_undo_stops_at_the_last_reveal_or_roll(game):
    match, undone, refused = deepseam.new_match(game, seed=3), 0, 0
    for seed in range(80):
        if match.over:
            break
        before = match.game.clone(match.state)
        last = play_on(match, 1, seed).steps[-1]
        assert match.can_undo == (not last.barrier)
        if last.barrier:
            refused += 1
            with pytest.raises(deepseam.IllegalAction, match="revealed or rolled"):
                match.undo()
        else:
            undone += 1
            match.undo()
            assert match.state == before
            assert match.play(last.action) == last.events
    assert undone and refused


@pytest.mark.parametrize("game", GAMES)
def test_forgiving_undo_goes_back_to_the_start_even_after_a_save(game, tmp_path):
    match = played(70, game, options={"forgiving_undo": True})
    states = [match.game.clone(state) for state in match.history()]
    match.save(tmp_path / "game.json")
    match = deepseam.load(tmp_path / "game.json")
    for state in reversed(states[:-1]):
        match.undo()
        assert match.state == state
    assert not match.can_undo


_EVERY_GAME = """
import hashlib, sys
import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.match.saves import encode
from deepseam.rules.registry import GAMES
for game in GAMES:
    match = deepseam.new_match(game, players=3, seed=5)
    autoplay(match, ["random", "easy", "normal"], limit=250)
    autoplay(match, ["hard"] * 3, limit=4, budget=40)
    print(game, hashlib.sha256(encode(match.to_save())).hexdigest())
assert "pygame" not in sys.modules and "pymunk" not in sys.modules
"""


def test_one_seed_gives_one_game_under_any_hash_seed_and_with_no_pygame():
    first, second = (python("-c", _EVERY_GAME, PYTHONHASHSEED=seed) for seed in ("1", "4242"))
    assert first == second and len(first.splitlines()) == len(GAMES)


def _chi_square(outcomes, kinds):
    counts, expected = Counter(outcomes), len(outcomes) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_rolls_pass_a_chi_square_test():
    """The bounds are the 0.1% points for 5 and 35 degrees of freedom."""
    dice = Rng.of(0, "dice")
    assert _chi_square([dice.roll() for _ in range(30_000)], 6) < 20.52
    assert _chi_square([(dice.roll(), dice.roll()) for _ in range(18_000)], 36) < 66.62
    assert _chi_square([Rng.of(seed, "dice").roll() for seed in range(6_000)], 6) < 20.52


@pytest.mark.parametrize(("old", "new"), MOVED.items())
def test_a_module_of_the_first_release_is_still_imported_by_its_old_name(old, new):
    assert importlib.import_module(old) is importlib.import_module(new)
