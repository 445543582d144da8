"""Every game follows one plan, that of docs/adding-a-game.md, and no files import each other in a circle."""

import ast
import graphlib
import importlib
import json
import sys
from pathlib import Path

import msgspec
import pytest

import deepseam
from deepseam.boards import Board, board_type
from deepseam.bots.brain import Brain
from deepseam.rules.core import Action, BasePlay, Decision, Event, Rng, TypedAction
from deepseam.rules.core.stacked import StackedGame
from deepseam.rules.registry import GAMES, folder_of, game_type
from tests.scenes.test_whole_games import on_table

PACKAGE = Path(deepseam.__file__).parent
PLAN = {
    "rules": {
        "__init__": "GAME",
        "layout": "",
        "state": "State View Pending",
        "actions": "",
        "events": "",
        "setup": "Setup",
        "play": "Play",
        "turns": "carry_on",
        "choices": "BY_DECISION",
        "refusals": "rule_now why_not BY_ACTION",
        "audit": "audit",
        "game": "BY_ACTION",
    },
    "bots": {"__init__": "BRAIN", "brain": "", "rate": "Rater"},
    "boards": {
        "__init__": "BOARD ENDING",
        "board": "",
        "geometry": "",
        "things": "",
        "pieces": "lay_out",
        "looks": "",
        "moves": "allow",
        "attempts": "tapped dropped",
        "cues": "BY_EVENT",
        "words": "prompt refusal reason",
        "log": "BY_EVENT",
        "manual": "MANUAL manual_of",
        "setup_words": "SETUP_WORDS",
        "lesson": "LESSONS",
        "illustrations": "illustrations_of",
        "ending": "GameEnding",
    },
}
"""For each layer, a game's files and the names that each defines."""
MOST_ACTIONS = 400
TAKING_APART = {"split", "rsplit", "partition", "rpartition", "startswith", "endswith", "removeprefix", "removesuffix"}


def module(layer, game_id, name):
    return importlib.import_module(f"deepseam.{layer}.{folder_of(game_id)}.{name}")


def defined_in(path):
    names = set()
    for node in ast.parse(path.read_bytes()).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign):
            names.update(map(ast.unparse, node.targets))
        elif isinstance(node, ast.AnnAssign):
            names.add(ast.unparse(node.target))
    return names


@pytest.mark.parametrize("game_id", GAMES)
def test_the_same_files_define_the_same_names(game_id):
    missing = []
    for layer, files in PLAN.items():
        for file, names in files.items():
            path = PACKAGE / layer / folder_of(game_id) / f"{file}.py"
            if path.is_file():
                missing += [f"{layer}/{file}.py: {name}" for name in set(names.split()) - defined_in(path)]
            else:
                missing.append(f"{layer}/{file}.py")
    assert missing == []


@pytest.mark.parametrize("game_id", GAMES)
def test_the_same_names_play_the_same_roles(game_id):
    game, setup = game_type(game_id), module("rules", game_id, "setup").Setup
    assert issubclass(game, setup) and issubclass(setup, StackedGame)
    assert game.play_type is module("rules", game_id, "play").Play and issubclass(game.play_type, BasePlay)
    assert game.state_type is module("rules", game_id, "state").State
    assert game.rules is module("rules", game_id, "game").BY_ACTION
    assert game.choices is module("rules", game_id, "choices").BY_DECISION
    assert all(issubclass(kind, Decision) for kind in game.choices)
    assert all(issubclass(kind, TypedAction) for kind in (*game.rules, *module("rules", game_id, "refusals").BY_ACTION))
    for file in ("cues", "log"):
        assert all(issubclass(kind, Event) for kind in module("boards", game_id, file).BY_EVENT)
    assert issubclass(importlib.import_module(f"deepseam.bots.{folder_of(game_id)}").BRAIN, Brain)
    answers = [name for name in vars(board_type(game_id)) if name in Board.__abstractmethods__]
    assert answers == [name for name in vars(Board) if name in Board.__abstractmethods__]


@pytest.mark.parametrize("game_id", GAMES)
def test_actions_and_events_are_typed_and_survive_their_text(game_id):
    events, rng = module("rules", game_id, "events"), Rng(1)
    for players, options, seed in on_table(game_id).GAMES:
        match, tried = deepseam.new_match(game_id, players, seed, options), set()
        while not match.over and len(match.steps) < MOST_ACTIONS:
            legal = match.legal_actions()
            for action in set(legal) - tried:
                typed = match.game.typed(Action.parse(str(action)))
                assert isinstance(action, TypedAction) and type(typed) is type(action) and typed == action
            tried.update(legal)
            match.play(rng.choice(legal))
        for step in match.steps:
            for event in (*step.events, *step.seen_by(None), *step.seen_by(step.seat)):
                assert getattr(events, type(event).__name__, None) is type(event)
                assert json.loads(json.dumps(event.data)).keys() == event.data.keys()
                assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event


def is_attribute(node, *names):
    return isinstance(node, ast.Attribute) and node.attr in names


def is_untyped(node):
    """Whether it reads an action, an event or a decision by position or by string, or takes an id apart."""
    match node:
        case ast.Subscript(value=ast.Name(id="event")):
            return True
        case ast.Subscript(value=ast.Attribute(attr="data"), slice=ast.Constant()):
            return True
        case ast.Subscript(value=value):
            return is_attribute(value, "args", "id", "pick")
        case ast.Call(func=ast.Name(id=name)):
            return name in ("act", "Action", "loose")
        case ast.Call(func=ast.Attribute(value=value, attr=method)):
            return method in TAKING_APART and is_attribute(value, "id", "pick", "to")
        case ast.Compare(left=ast.Attribute(value=ast.Name(id="event" | "decision"), attr="kind")):
            return True
        case ast.Compare(left=ast.Attribute(value=ast.Name(id="action"), attr="verb")):
            return True
    return False


def untyped_in(source):
    return [f"{node.lineno}: {ast.unparse(node)}" for node in ast.walk(ast.parse(source)) if is_untyped(node)]


@pytest.mark.parametrize(
    "line",
    ["lay.args[0]", "event['tile']", "piece.id.split(':')", "piece.id[5:]", "action.verb == 'lay'", "Action('end')"],
)
def test_an_untyped_read_is_noticed(line):
    assert untyped_in(line)


@pytest.mark.parametrize("game_id", GAMES)
def test_no_source_reads_by_position_or_string_or_parses_an_id(game_id):
    paths = [path for layer in PLAN for path in (PACKAGE / layer / folder_of(game_id)).rglob("*.py")]
    found = [f"{path.relative_to(PACKAGE)}:{fault}" for path in paths for fault in untyped_in(path.read_bytes())]
    assert paths and found == []


def test_no_files_import_each_other_in_a_circle():
    """Imports in functions count, and so do those that only a type checker sees."""
    if sys.platform == "win32":
        pytest.importorskip(
            "grimp", exc_type=ImportError, reason="grimp needs bcryptprimitives.dll, which Wine 8 lacks"
        )
    import grimp

    graph = grimp.build_graph("deepseam", exclude_type_checking_imports=False, cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(imports) == len([*PACKAGE.rglob("*.py")]), "a folder lacks its __init__.py"
    graphlib.TopologicalSorter(imports).prepare()  # Raises CycleError, which names the circle.
