"""The benchmark runs and reports every figure. How large the figures are is no business of a test."""

import json
from functools import cache

from deepseam import bench
from deepseam.bench import frames, phones, rules
from deepseam.cli import main
from deepseam.rules.registry import GAMES


def test_bench_gives_each_figure_by_size_and_game(monkeypatch, capsys, home):
    monkeypatch.setattr(bench, "SIZES", ((960, 540),))
    monkeypatch.setattr(frames, "FRAMES", 5)
    monkeypatch.setattr(frames, "STRETCHES", (0.5,))
    monkeypatch.setattr(frames, "STRETCH_FRAMES", 10)
    monkeypatch.setattr(rules, "SECONDS", 0.01)
    whole_game = frames.worst_frame_ms
    monkeypatch.setattr(frames, "worst_frame_ms", lambda app, game: game == "the-mines" and whole_game(app, game))
    monkeypatch.setattr(phones, "TAPS", 2)
    with_phones = cache(phones.measure)
    monkeypatch.setattr(phones, "measure", lambda window, game: with_phones(window, "gem-rush"))
    assert main(["bench", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["blit_ms"]["960x540"] >= 0 and figures["worst_frame_ms"]["the-mines"] > 0
    assert list(figures["frame_p99_ms"]["960x540"]) == list(GAMES)
    assert [game for game, ms in figures["play_p99_ms"]["960x540"].items() if ms > 0] == list(GAMES)
    assert set(figures["gesture_p99_ms"]["960x540"]["gold-mine"]) == {"drag", "pan", "throw"}
    seven = figures["phones"]["gem-rush"]
    assert seven["phones"] == 7 and seven["tap_ms"] > 0 and 100_000 < seven["first_load_bytes"] < 2_000_000
    assert all(game in bench.report(figures) for game in GAMES) and not home.exists()
