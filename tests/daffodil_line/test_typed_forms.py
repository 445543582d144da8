"""What programs see of the typed actions, tasks and events."""

import json

import msgspec
import pytest

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.rules.core import Action, IllegalAction
from tests.daffodil_line.support import Table


def test_every_event_and_action_of_a_game_survives_as_text():
    match = autoplay(deepseam.new_match("daffodil-line", 4, 2), ["normal"] * 4)
    events = [event for step in match.steps for event in step.events]
    assert len({event.kind for event in events}) > 25
    for event in events:
        assert json.loads(json.dumps(event.data)).keys() == event.data.keys()
        assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event
    assert all(match.game.typed(Action.parse(str(step.action))) == step.action for step in match.steps)


def test_events_keep_the_keys_that_no_field_could_be_called():
    assert Table().event(1).events("event")[0]["event"] == "dig"
    assert Table().resolve("0 surveyor").events("surveyed")[0].data == {"from": 0, "station": 1}


def test_a_save_calls_the_pending_tasks_its_stack_and_cannot_hold_an_unknown_one():
    table = Table()
    saved = msgspec.to_builtins(table.state)
    assert saved["stack"] == [{"kind": "place", "seat": 0, "left": 0, "coal": 0, "card": 0, "space": -1}]
    assert table.game.view(table.state, 0).pending.kind == "place"
    saved["stack"][0]["kind"] = "juggle"
    with pytest.raises(msgspec.ValidationError, match="juggle"):
        msgspec.convert(saved, type(table.state))


def test_only_a_purchase_has_a_price():
    outlook = Table().outlook
    assert outlook.price(0, Action.parse("buy 1")) == {"steel": outlook.game.locomotives[1].steel}
    with pytest.raises(IllegalAction, match="no price"):
        outlook.price(0, Action.parse("pass"))
