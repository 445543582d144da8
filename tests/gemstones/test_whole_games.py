"""Whole games: scores recounted, secrets kept, and one stored playthrough.

After a deliberate change of rule, store the playthrough again with: python -m tests.gemstones.test_whole_games
"""

import json
from collections import Counter
from pathlib import Path

import msgspec
import pytest

import deepseam
from deepseam.rules.core import Rng
from tests.gemstones.support import random_steps, recount, scramble

PLAYTHROUGH = Path(__file__).with_name("playthrough.txt")
REACTIONS = ("break-time", "caught-you", "pass-it-on")


def playthrough():
    match, lines = deepseam.new_match("gemstones", 4, 3, {"advanced": True}, edition=1), []
    for step in random_steps(match, 3):
        lines.append(f"{step.seat}: {step.action}")
        for event in step.seen_by(None):
            lines.append(" ".join(["   ", event.kind, str(event.seat), *(f"{k}={v}" for k, v in event.data.items())]))
    return [*lines, f"scores {match.result.scores}"]


def test_the_stored_playthrough_is_played_line_for_line():
    assert playthrough() == PLAYTHROUGH.read_text("utf-8").splitlines()


def test_every_event_survives_json():
    match = deepseam.new_match("gemstones", 4, 3, {"advanced": True})
    for step in random_steps(match, 3):
        for event in (*step.events, *step.seen_by(None)):
            assert list(json.loads(json.dumps(event.data))) == list(event.data)
            assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event


@pytest.mark.parametrize("players", range(2, 8))
def test_gs12_scores_agree_with_a_recount_from_the_events(players):
    for seed in range(5):
        match, scores = deepseam.new_match("gemstones", players, seed, {"advanced": True}), [0] * players
        for step in random_steps(match, seed):
            for event in step.events:
                if event.kind == "left":
                    scores[event.seat] += max(0, event["space"] - 1)
                elif event.kind == "claimed":
                    scores[event.seat] += match.game.layout.requests[event["request"]].points
                elif event.kind == "traded":
                    scores[event.seat] += recount(Counter(event["gems"]))
                elif event.kind == "leftovers":
                    cards = sum(3 if card in REACTIONS else 1 for card in event["cards"])
                    scores[event.seat] += cards + 3 * event["experience"]
        assert list(match.result.scores) == scores
        assert [sum(day.total for day in d.days) + d.leftovers for d in match.view(None).dwarfs] == scores
        assert sum(match.view(None).bag.values()) == 68


def test_cards_dealt_are_seen_by_their_owner_alone():
    match = deepseam.new_match("gemstones", 3, 0)
    dealt = [event for step in random_steps(match, 0) for event in step.events if event.private]
    assert {event.kind for event in dealt} == {"dealt"}
    for event in dealt:
        assert event.barrier
        assert [seat for seat in (None, 0, 1, 2) if "cards" in event.seen_by(seat).data] == [event.seat]


def test_an_action_that_can_be_undone_shows_nobody_a_secret():
    match, rng, checked = deepseam.new_match("gemstones", 4, 5, {"advanced": True}), Rng(0), 0
    game = match.game
    for step in random_steps(match, 5):
        if not step.barrier:
            for seat in range(4):
                other = match.state_after(len(match.steps) - 1)
                scramble(game, other, seat, rng)
                assert game.apply(other, step.action) == step.events
                assert game.view(other, seat) == match.view(seat)
            checked += 1
    assert checked > 20


if __name__ == "__main__":
    PLAYTHROUGH.write_text("\n".join(playthrough()) + "\n", "utf-8")
