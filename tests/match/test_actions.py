"""An action that a program builds or parses is the same as the game's own."""

import copy
import pickle

import pytest

import deepseam
from deepseam import Action
from deepseam.rules.registry import GAMES
from tests.match.support import played


@pytest.mark.parametrize("game_id", GAMES)
def test_built_parsed_copied_and_pickled_actions_equal_the_legal_ones_both_ways(game_id):
    steps = played(300, game_id).steps
    actions = list({str(step.action): step.action for step in steps}.values())
    for legal, different in zip(actions, actions[1:] + actions[:1], strict=True):
        built = Action(legal.verb, legal.args)
        copies = [copier(each) for each in (legal, built) for copier in (copy.copy, copy.deepcopy)]
        pickled = pickle.loads(pickle.dumps([legal, built]))
        for same in (legal, built, Action.parse(str(legal)), *copies, *pickled):
            assert isinstance(same, deepseam.Action)
            assert same == legal and legal == same and hash(same) == hash(legal)
            assert (same != legal, legal != same) == (False, False)
            assert same != different and different != same
            assert (str(same), same.verb, same.args) == (str(legal), legal.verb, legal.args)
            assert same in {legal} and legal in {same}
        assert legal != str(legal) and legal != (legal.verb, legal.args)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_built_action_plays_as_the_legal_one_does(game_id):
    match, again = played(60, game_id), deepseam.new_match(game_id, seed=1)
    for step in match.steps:
        assert again.play(Action(step.action.verb, step.action.args)) == step.events
    assert again.state == match.state


@pytest.mark.parametrize("game_id", GAMES)
def test_an_action_matches_a_pattern_of_its_verb_and_arguments(game_id):
    legal = deepseam.new_match(game_id, seed=1).legal_actions()[0]
    match legal:
        case Action(verb, args):
            assert (verb, args) == (legal.verb, legal.args)
        case _:
            pytest.fail("it is no Action")
