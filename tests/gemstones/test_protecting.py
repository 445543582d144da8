"""Obsidian on Gem, What Gem?, in both editions."""

import json
from pathlib import Path

import deepseam
from tests.gemstones.support import cart, legal, play, refusal, stage
from tests.support.boards import played
from tests.support.player import sit_down


def test_gs13_protected_obsidian_counts_towards_no_accident_and_goes_to_the_bag():
    match = stage(["ruby obsidian"], ["gem-what-gem"])
    play(match, "play gem-what-gem obsidian", "leave", "mine", draws="obsidian")
    assert match.view(0).dwarfs[0].in_mine
    play(match, "leave")
    assert cart(match, 0) == "ruby obsidian" and match.view(0).discards == ("gem-what-gem",)
    play(match, "trade")
    assert match.view(0).bag["obsidian"] == 18


def test_gs13_the_card_is_dropped_on_obsidian_and_the_evening_clears_it():
    player = sit_down(stage(["ruby obsidian"], ["gem-what-gem"]))
    script = ["play gem-what-gem obsidian", "leave", "leave", "trade"]
    for text in script:
        player.follow([deepseam.Action.parse(text)])
    assert played(player) == script


def test_gs13_a_first_edition_save_keeps_its_history_and_its_rule():
    path = Path(__file__).with_name("edition-1.json")
    match = deepseam.load(path)
    assert [str(step.action) for step in match.steps] == json.loads(path.read_text())["actions"]
    assert "play gem-what-gem obsidian" not in legal(match)
    assert refusal(match, "play gem-what-gem obsidian") == ("GS-13", "obsidian-not-allowed")
