"""A game of the first edition goes on under the rules that it was played by."""

import json

import deepseam
from deepseam.match import load
from deepseam.storage.deals import load_deal
from tests.gem_rush.test_layout import edited

OPTIONS = {"short": True, "skills": "normal"}
PLAYED = """
build south, spend 10, spend 13, pay, lay 42 1, use, keep 56, keep 8, step south, build west, spend 2, spend 16,
spend 70, pay, lay 73 3, step east, use, keep 69, keep 7, step north, use, step north, build east, spend 7,
spend 35, pay, lay 70 2, use, name electrum, discard 8, discard 37, use, warp-build 0 0 west, spend 40, spend 65,
pay, lay 75 3, work, choose 1, discard 69, work, choose 1, discard 62, step east, use, discard 41, discard 39,
warp-build -1 0 west, spend 3, spend 50, spend 67, pay, lay 49 3, step east, work, choose 1, discard 56, step east, use,
build north, spend 45, pay, lay 18 2, build west, spend 15, pay, lay 56 0, step east, use, step north, use,
discard 22, step south, step east, build north, spend 48, spend 58, pay, lay 11 0, draw
"""
"""Seed 0 for two, as the first release played it. It ends 10 to 4, and passes through a Prospector's Hut."""
HISTORY = [text.strip() for text in PLAYED.split(",")]


def test_gr27_an_old_deal_of_a_short_rush_has_no_skills(tmp_path):
    path = tmp_path / "old.toml"
    head = (
        'kind = "challenge"\ngame = "gem-rush"\nplayers = 2\nseed = 0\noptions = { short = true, skills = "normal" }\n'
    )
    path.write_text(f"{head}opening = {json.dumps(HISTORY)}\n")
    match = load_deal(path).start()
    assert match.result.scores == (10, 4) and match.state.skills == [(), ()]


def test_gr23_an_old_save_keeps_its_history_and_its_hut(tmp_path):
    layout = edited(
        tmp_path, ('"name", "dig 1 named", "keep all", "draw', '"name regular", "dig 1 named", "keep all", "draw')
    )
    match = deepseam.new_match("gem-rush", 2, 0, OPTIONS, layout=layout, edition=1)
    for text in HISTORY[: HISTORY.index("name electrum")]:
        match.play(text)
    match.save(tmp_path / "old.json")
    loaded = load(tmp_path / "old.json")
    assert len(loaded.steps) == len(match.steps) and len(loaded.legal_actions()) == 7
