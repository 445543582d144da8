"""The frame loop's pace, on a clock of the test's own."""

from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from deepseam.scenes import frame_rate
from tests.support.player import open_app


def starts_of_frames(monkeypatch, hertz, costs, oversleep=0.0):
    app, now, starts, costs = open_app((960, 540)), [100.0], [], list(costs)
    app.scenes.append(SimpleNamespace(busy=True))

    def sleep(seconds):
        now[0] += seconds + oversleep

    def step(_seconds):
        starts.append(now[0])
        now[0] += costs.pop(0)

    clock = SimpleNamespace(perf_counter=lambda: now[0], sleep=sleep)
    monkeypatch.setattr("deepseam.scenes.app.time", clock)
    monkeypatch.setattr(frame_rate, "time", clock)
    monkeypatch.setattr(app, "step", step)
    app.pacer.frame = frame_rate.frame_seconds(hertz)
    app.run_while(lambda: bool(costs))
    return starts


@pytest.mark.parametrize(("hertz", "rate"), [(0, 60), (30, 30), (60, 60), (75, 75), (120, 120), (240, 120)])
def test_frames_come_at_the_displays_rate_though_each_sleep_is_too_long(monkeypatch, hertz, rate):
    starts = starts_of_frames(monkeypatch, hertz, [0.002, 0.005] * 20, oversleep=0.001)
    assert [b - a for a, b in pairwise(starts[1:])] == pytest.approx([1 / rate] * 38)


def test_a_slow_frame_is_not_followed_by_a_rush(monkeypatch):
    starts = starts_of_frames(monkeypatch, 60, [0.002, 0.1, 0.002, 0.002, 0.002])
    assert [b - a for a, b in pairwise(starts)] == pytest.approx([1 / 60, 0.1, 1 / 60, 1 / 60])


def test_the_rate_follows_the_window_to_another_display(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [60, 100])
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)] * 2)
    monkeypatch.setattr(frame_rate, "display_rects", lambda: [Rect(0, 0, 1920, 1080), Rect(1920, 0, 1920, 1080)])
    pacer = frame_rate.Pacer()
    for left, rate in ((100, 60), (1700, 100), (1000, 60)):
        pacer.follow(SimpleNamespace(position=(left, 100), size=(960, 540)))
        assert pacer.frame == 1 / rate
