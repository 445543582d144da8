"""Gem Rush's actions and events, as programs meet them."""

import json

import msgspec

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.rules.core import Action
from deepseam.rules.gem_rush import Payment
from tests.gem_rush.on_table import GAMES
from tests.gem_rush.staging import at_door


def test_every_action_parses_back_and_every_event_survives_json():
    for players, options, seed in GAMES:
        match = autoplay(deepseam.new_match("gem-rush", players, seed, options), ["easy"] * players)
        for step in match.steps:
            assert match.game.typed(Action.parse(str(step.action))) == step.action
            for event in step.events:
                assert json.loads(json.dumps(event.data)).keys() == event.data.keys()
                assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event


def test_a_program_reads_a_payment_from_its_event_by_attribute():
    paid = at_door("O", 1, "OE").build("build north").last("paid")
    assert isinstance(paid["payment"], Payment)
    assert paid.data["payment"] == paid["payment"]
    assert paid.data["payment"].paid[0].gem == "obsidian"


def test_a_save_names_the_kind_of_a_decision_under_decision():
    assert msgspec.to_builtins(at_door("O", 1, "OE").state.pending) == [{"decision": "move"}]
