"""What must hold of every game, checked along one seeded match.

Run the full matrix with: python -m tests.support.conformance [GAME ...] [--seeds N]
"""

import argparse
import importlib
import itertools
import random
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path

import msgspec

import deepseam
from deepseam.bots import Bot
from deepseam.rules.core import Action, IllegalAction, Rng, SetupError
from deepseam.rules.registry import GAMES, folder_of, game_type

MOST_ACTIONS = 20_000
RANDOM_UNTIL = 600
"""Up to here a third of the moves are random, to reach odd corners; then the bots bring the game home."""
PLAIN = frozenset((int, float, bool, str, bytes, type(None)))
ODD_ARGUMENTS = ((), (0,), (-1,), (99, 99), ("x",), ("x", 0), (0, "x", 0), (0, 0, 0), (10**8, -5, 7, 1))


def allowed(game_id, players, options):
    try:
        game_type(game_id).resolve_options(players, options)
    except SetupError:
        return False
    return True


def quick_matrix(game_id):
    """Every player count, and every value of every option at some count."""
    rules = game_type(game_id)
    counts = list(rules.player_counts)
    cases = [(players, {}) for players in counts]
    values = {
        (option.key, choice): None
        for players in counts
        for option in rules.options_for(players)
        for choice in option.choices
        if choice != option.default
    }
    for index, (key, choice) in enumerate(values):
        fitting = [players for players in counts if allowed(game_id, players, {key: choice})]
        if fitting:
            cases.append((fitting[index % len(fitting)], {key: choice}))
    return cases + list(support_for(game_id).MIXES)


def full_matrix(game_id):
    """Every mix of options at every player count."""
    rules = game_type(game_id)
    for players in rules.player_counts:
        options = rules.options_for(players)
        for values in itertools.product(*(option.choices for option in options)):
            mix = {option.key: value for option, value in zip(options, values, strict=True)}
            if allowed(game_id, players, mix):
                yield players, mix


def support_for(game_id):
    """A game's own `scramble(game, state, seat, rng)`, which changes all that a seat cannot see, and `MIXES`."""
    return importlib.import_module(f"tests.{folder_of(game_id)}.support")


def conform(game_id, players, options, seed, folder, every=7):
    """Play one game and check it all the way. A failure writes its save into `folder`."""
    match = deepseam.new_match(game_id, players, seed, options)
    try:
        _play(match, Rng.of(seed, "conformance"), Path(folder), every)
    except Exception as error:
        path = Path(folder) / f"failed-{game_id}-{players}-{seed}.json"
        match.save(path)
        error.add_note(f"{game_id}, {players} players, {options}, seed {seed}: the game is saved as {path}")
        raise
    return match


def _play(match, rng, folder, every):
    game, bot, seen = match.game, Bot(match.game), []
    stranger = Bot(type(game)(game.layout, game.players, game.options, game.edition))
    while not match.over:
        count = len(match.steps)
        assert count < MOST_ACTIONS, "the game does not end"
        seat, legal = match.to_move, match.legal_actions()
        assert legal and len(set(legal)) == len(legal)
        assert match.result is None
        level = rng.choice(("random", "easy", "normal")) if count < RANDOM_UNTIL else "normal"
        action = bot.choose(level, match.view(seat), legal, rng)
        assert Action.parse(str(action)) == action
        seen.append(rng.choice(legal))
        if count % every == 0:
            assert all(Action.parse(str(each)) == each for each in legal)
            assert game.audit(match.state) == []
            _check_views(match, bot, stranger, action, rng)
            _check_refusals(match, seen, rng)
            _check_undo(match, action)
        if count in (5, 41, 150):
            _check_save(match, folder)
        match.play(action)
    assert game.audit(match.state) == [] and match.legal_actions() == [] and match.to_move is None
    assert len(match.result.scores) == len(game.standings(match.state)) == match.players
    assert set(match.result.winners) <= set(range(match.players))
    _check_views(match, bot, stranger, None, rng)
    _check_save(match, folder)


def _check_views(match, bot, stranger, action, rng):
    """`stranger` is a bot with a game object of its own, and neither has ever been shown the real state."""
    game, state, mover = match.game, match.state, match.to_move
    for seat in dict.fromkeys((mover, None, rng.below(match.players))):
        view = match.view(seat)
        assert not _holds_generator(view), "a view holds a generator"
        sampled = game.sample(view, rng)
        assert game.view(sampled, seat) == view, "a sampled state disagrees with its view"
        assert game.audit(sampled) == [] and game.to_move(sampled) == mover
        other = game.clone(state)
        support_for(game.id).scramble(game, other, seat, rng)
        assert game.view(other, seat) == view, "a view leaks"
        assert game.standings(other) == game.standings(state), "the standings leak"
        if seat == mover and mover is not None:
            legal = match.legal_actions()
            assert game.legal_actions(sampled) == game.legal_actions(other) == legal, "the legal actions leak"
            assert _hint(bot, state, seat) == _hint(stranger, other, seat), "a hint leaks"
            after = game.clone(state)
            if not any(event.barrier for event in game.apply(after, action)):
                game.apply(other, action)
                assert game.view(other, seat) == game.view(after, seat), "an action that can be undone reveals"


def _hint(bot, state, seat):
    """Asked for as the table does, straight after the game object has handled the state."""
    return bot.advise(bot.game.view(state, seat), bot.game.legal_actions(state), Rng(1))


def _holds_generator(view):
    waiting, met = [view], {}
    while waiting:
        value = waiting.pop()
        if isinstance(value, Rng | random.Random):
            return True
        if id(value) not in met:
            met[id(value)] = value
            waiting.extend(part for part in _parts(value) if type(part) not in PLAIN)
    return False


def _parts(value):
    if isinstance(value, msgspec.Struct):
        return msgspec.structs.astuple(value)
    if isinstance(value, Mapping):
        return [*value, *value.values()]
    if isinstance(value, Collection):
        return value
    slots = [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
    return [*slots, *getattr(value, "__dict__", {}).values()]


def _check_refusals(match, seen, rng):
    before, legal = match.game.clone(match.state), match.legal_actions()
    tries = [rng.choice(seen), rng.choice(seen), Action(rng.choice(seen).verb, rng.choice(ODD_ARGUMENTS))]
    for action in (*tries, Action(legal[0].verb, rng.choice(ODD_ARGUMENTS)), Action("juggle")):
        if action in legal:
            continue
        try:
            match.play(action)
        except IllegalAction as error:
            assert error.refusal.rule and error.refusal.code, f"{action} is refused by no rule"
        else:
            raise AssertionError(f"{action} was played though it is not legal")
    assert match.state == before, "an illegal action changed the state"


def _check_undo(match, action):
    before, view = match.game.clone(match.state), match.view(None)
    other = match.branch(len(match.steps))
    assert other.state == before, "the actions do not lead to the state"
    held = other.view(None)
    other.play(action)
    assert held == view, "a view shares something mutable with the state"
    if other.can_undo:
        other.undo()
        assert other.state == before and other.legal_actions() == match.legal_actions()
    assert match.state == before, "a clone shares something mutable with its state"


def _check_save(match, folder):
    path = folder / "game.json"
    match.save(path)
    resumed = deepseam.load(path)
    assert resumed.origin is None and resumed.state == match.state and resumed.steps == match.steps
    assert resumed.legal_actions() == match.legal_actions() and resumed.can_undo == match.can_undo
    stored = msgspec.json.decode(msgspec.json.encode(match.state), type=match.game.state_type)
    assert match.game.legal_actions(stored) == match.legal_actions() and match.game.view(stored, 0) == match.view(0)


def main():
    parser = argparse.ArgumentParser(description="Play every mix of options at every player count.")
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--seeds", type=int, default=1)
    args = parser.parse_args()
    folder = tempfile.mkdtemp(prefix="deepseam-soak-")
    for game_id in args.games:
        cases = [case for case in full_matrix(game_id) for _ in range(args.seeds)]
        for seed, (players, options) in enumerate(cases):
            conform(game_id, players, options, seed, folder)
        print(f"{game_id}: {len(cases)} games conform")


if __name__ == "__main__":
    main()
