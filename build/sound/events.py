"""Chimes, jingles and what happens underground."""

from __future__ import annotations

import numpy as np

from sound.pieces import pebble
from sound.synth import Rng, Wave, burst, clock, decay, echo, glide, layer, noise, ring, sweep, swell


def _hertz(note: int) -> float:
    """The pitch of a MIDI note."""
    return float(440 * 2 ** ((note - 69) / 12))


def _bell(rng: Rng, note: int, fall: float) -> Wave:
    pitch = _hertz(note)
    return ring(rng, [(pitch, fall, 1), (pitch * 2, fall / 2, 0.25), (pitch * 4.01, fall / 6, 0.12)], 0)


def _horn(note: int, seconds: float) -> Wave:
    """A brass note, which grows brighter as it grows louder."""
    t = clock(seconds)
    breath = np.interp(t, (0, 0.03, 0.09, seconds - 0.06, seconds), (0, 1, 0.85, 0.7, 0))
    pitch = _hertz(note) * (1 - 0.025 * np.exp(-t / 0.02) + 0.005 * np.minimum(1, t * 2) * np.sin(2 * np.pi * 5.5 * t))
    return layer((0, 1 / order**1.2, glide(pitch * order) * breath ** (1 + order * 0.35)) for order in range(1, 10))


def turn(rng: Rng) -> Wave:
    return layer([(0, 0.7, _bell(rng, 72, 0.1)), (rng.uniform(0.08, 0.1), 1, _bell(rng, 79, 0.13))])


def win(rng: Rng) -> Wave:
    run = [(n * 0.11, 0.8, _bell(rng, note, 0.22)) for n, note in enumerate((67, 72, 76, 79, 76, 79))]
    chord = [(0.72 + n * 0.025, 0.7, _bell(rng, note, 0.42)) for n, note in enumerate((60, 72, 76, 79, 84))]
    horns = [(0.72, 0.22, _horn(note, 0.9)) for note in (48, 55, 64)]
    return echo(rng, layer(run + chord + horns), 0.2, 0.3)


def fanfare(rng: Rng) -> Wave:
    call = [(0, 67, 0.16), (0.16, 67, 0.16), (0.32, 72, 0.16), (0.48, 76, 0.28), (0.78, 72, 0.16), (0.95, 79, 0.75)]
    parts = [(start, 1.0, _horn(note, seconds)) for start, note, seconds in call]
    parts += [(0.95, 0.5, _horn(note, 0.75)) for note in (60, 64, 72)]
    return echo(rng, layer(parts), 0.16, 0.35)


def crumble(rng: Rng) -> Wave:
    falls = [
        (at, rng.uniform(0.2, 0.7) * (1 - at), pebble(rng, rng.uniform(0.3, 1.2)))
        for at in rng.beta(1.2, 2.4, 40) * 0.75
    ]
    rumble = noise(rng, 0.8, 50, 320) * decay(0.8, 0.22, 0.02)
    return layer([*falls, (0, 0.5, rumble), (0, 0.07, noise(rng, 0.8, 900, 4500) * swell(0.8, 0.2))])


def accident(rng: Rng) -> Wave:
    """A prop cracks and the roof comes down."""
    boom = sweep(130, 45, 0.7, (1, 0.4, 0.2)) * decay(0.7, 0.16, 0.004)
    cracks = [(at, 0.6, burst(rng, 500, 3800, 0.009)) for at in (0, rng.uniform(0.03, 0.06), 0.1)]
    return layer([*cracks, (0.1, 1.4, boom), (0.12, 1, crumble(rng))])


def bats(rng: Rng) -> Wave:
    parts = []
    for at in np.linspace(0, 0.7, 17):
        flap = noise(rng, 0.055, 220, 1500) * swell(0.055, 0.3)
        parts.append((at + rng.uniform(0, 0.02), 0.45 * (0.3 + float(np.sin(at / 0.7 * np.pi))), flap))
    for at in rng.uniform(0.05, 0.65, 7):
        pitch = rng.uniform(3800, 5600)
        parts.append((at, 0.45, sweep(pitch, pitch * 0.68, 0.045, (1, 0.2)) * swell(0.045, 0.25)))
    return echo(rng, layer(parts), 0.04, 0.3)


def whistle(rng: Rng) -> Wave:
    """Two pulls on a steam locomotive's three-note whistle."""
    root = rng.uniform(500, 545)

    def pull(seconds: float) -> Wave:
        t = clock(seconds)
        pitch = root * (1 - 0.07 * np.exp(-t / 0.035))
        pipes = [(0.0, 1.0, glide(pitch * ratio, (1, 0.2, 0.16))) for ratio in (1, 1.19, 1.5)]
        steam = np.interp(t, (0, 0.04, seconds - 0.09, seconds), (0, 1, 0.9, 0))
        return np.asarray(layer([*pipes, (0, 0.3, noise(rng, seconds, 1000, 5000))]) * steam)

    return echo(rng, layer([(0, 0.85, pull(0.19)), (0.24, 1, pull(0.48))]), 0.05, 0.25)


def fire(rng: Rng) -> Wave:
    roar = noise(rng, 0.85, 70, 750) * swell(0.85, 0.2) * (1 + 0.25 * noise(rng, 0.85, 5, 22))
    crackles = [(at, rng.uniform(0.2, 0.9), burst(rng, 1400, 7000, 0.002)) for at in rng.uniform(0.05, 0.75, 22)]
    return layer([(0, 0.5, roar), *crackles])


def splash(rng: Rng) -> Wave:
    parts = [(0.0, 0.45, noise(rng, 0.5, 500, 5000) * decay(0.5, 0.08, 0.01))]
    parts.append((0, 0.9, sweep(170, 480, 0.14) * decay(0.14, 0.04, 0.003)))
    for at in rng.uniform(0.04, 0.42, 16):
        pitch = rng.uniform(550, 1900)
        parts.append((at, 0.55 - at, sweep(pitch, pitch * 1.7, 0.06) * decay(0.06, 0.014, 0.001)))
    return layer(parts)


def blast(rng: Rng) -> Wave:
    """Dynamite: the crack, the boom, and stones coming down."""
    boom = sweep(110, 34, 1.0, (1, 0.5, 0.25)) * decay(1.0, 0.22, 0.003)
    air = noise(rng, 1.0, 60, 900) * decay(1.0, 0.16, 0.002)
    parts = [(0, 0.9, burst(rng, 300, 6000, 0.02)), (0, 1.5, boom), (0, 0.9, air), (0.3, 0.7, crumble(rng))]
    return np.asarray(np.tanh(echo(rng, layer(parts), 0.1, 0.3) * 0.7))


def grind(rng: Rng) -> Wave:
    """A stone door dragged over a stone sill, until it meets its stop."""
    judder = 0.65 + 0.35 * np.sin(2 * np.pi * rng.uniform(10, 13) * clock(1.1))
    drag = (noise(rng, 1.1, 60, 420) + 0.3 * noise(rng, 1.1, 600, 2400)) * judder * swell(1.1, 0.4) ** 0.4
    grit = [(at, rng.uniform(0.1, 0.35), pebble(rng, rng.uniform(0.3, 0.7))) for at in rng.uniform(0.05, 1, 26)]
    stop = ring(rng, [(85, 0.05, 1), (160, 0.035, 0.8), (310, 0.02, 0.5)])
    return layer([(0, 0.4, drag), *grit, (1.05, 1.1, stop)])


def rain(rng: Rng) -> Wave:
    drops = [(at, rng.uniform(0.2, 1), burst(rng, 1500, 7000, 0.0015)) for at in rng.uniform(0, 1.9, 260)]
    shower = layer([(0, 0.22, noise(rng, 2, 700, 7000)), *drops])
    return shower * swell(2, 0.35) ** 0.6


def wind(rng: Rng) -> Wave:
    bands = [(180, 420, 0.3), (380, 620, 0.5), (600, 950, 0.6)]
    return layer((0, 300 / high, noise(rng, 1.8, low, high) * swell(1.8, peak)) for low, high, peak in bands)


def chuff(rng: Rng) -> Wave:
    """One beat of a locomotive's exhaust."""
    steam = noise(rng, 0.2, 250, rng.uniform(1800, 2600)) * decay(0.2, 0.05, 0.008)
    return layer([(0, 1, steam), (0, 0.9, sweep(110, 70, 0.1) * decay(0.1, 0.03, 0.004))])


def owl(rng: Rng) -> Wave:
    pitch = rng.uniform(390, 430)

    def hoot(seconds: float, waver: float) -> Wave:
        t = clock(seconds)
        bend = 1 + 0.06 * np.sin(np.pi * t / seconds) - 0.05 * t / seconds + waver * np.sin(2 * np.pi * 13 * t)
        return glide(pitch * bend, (1, 0.08)) * swell(seconds, 0.3)

    return echo(
        rng, layer([(0, 1, hoot(0.32, 0)), (0.55, 0.6, hoot(0.12, 0)), (0.72, 1, hoot(0.55, 0.015))]), 0.07, 0.3
    )


def look_back(rng: Rng) -> Wave:
    """Three rising bells, unlike the two of a turn."""
    bells = [(n * 0.13, 0.8 + n * 0.1, _bell(rng, note, 0.16 + n * 0.06)) for n, note in enumerate((76, 81, 88))]
    return echo(rng, layer(bells), 0.08, 0.2)
