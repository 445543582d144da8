"""Each game's quiet loop. Whatever rings on past the end is folded round to the start, so there is no seam."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from sound.events import whistle
from sound.pieces import pebble
from sound.synth import RATE, Rng, Wave, burst, clock, decay, echo, glide, layer, noise, ring, sweep, swell

SECONDS = 9
LOOP_RATE = RATE // 2


def looped(wave: Wave, loudness: float) -> NDArray[np.int16]:
    """One round of the loop at half the usual rate, scaled to this root mean square."""
    count = SECONDS * RATE
    folded = np.pad(wave, (0, -len(wave) % count)).reshape(-1, count).sum(axis=0)
    spectrum = np.fft.rfft(folded)[: SECONDS * LOOP_RATE // 2 + 1]
    spectrum[: 30 * SECONDS] = 0
    loop = np.fft.irfft(spectrum)
    return np.asarray(np.round(np.tanh(loop / loop.std() * loudness) * 32767), dtype=np.int16)


def _air(rng: Rng, low: float, high: float, gusts: float) -> Wave:
    """Moving air. Both the noise and its rise and fall come round exactly."""
    turn = 2 * np.pi * clock(SECONDS) / SECONDS
    rise = 0.65 * np.sin(turn + rng.uniform(0, 7)) + 0.35 * np.sin(3 * turn + rng.uniform(0, 7))
    return np.asarray(noise(rng, SECONDS, low, high) * (1 + gusts * rise))


def _drips(rng: Rng, count: int, room: float) -> Wave:
    drops = []
    for index in range(count):
        pitch = rng.uniform(750, 1600)
        drop = sweep(pitch, pitch * 1.9, 0.07) * decay(0.07, 0.014, 0.001)
        drops.append(((index + rng.uniform(0, 0.8)) * SECONDS / count, rng.uniform(0.3, 1), drop))
    return echo(rng, layer(drops), room, 0.9)


def _creak(rng: Rng, seconds: float) -> Wave:
    """Timber that sticks and slips, faster and faster."""
    slips = np.cumsum(np.geomspace(0.04, 0.016, round(seconds / 0.026)))
    beam = ring(rng, [(240, 0.012, 1), (520, 0.008, 0.7), (870, 0.005, 0.3)], 0.15)
    return echo(rng, layer((at, float(np.sin(np.pi * at / slips[-1])), beam) for at in slips), 0.1, 0.6)


def _song(rng: Rng, notes: int, pace: float, low: float, high: float) -> Wave:
    chirps = []
    for index in range(notes):
        pitch, seconds = rng.uniform(low, high), pace * rng.uniform(0.55, 0.9)
        chirp = sweep(pitch, pitch * rng.choice((0.75, 0.9, 1.2, 1.35)), seconds) * swell(seconds, 0.35)
        chirps.append((index * pace, rng.uniform(0.5, 1) * float(np.sin(np.pi * (index + 1) / (notes + 1))), chirp))
    return echo(rng, layer(chirps), 0.05, 0.3)


def mine(rng: Rng) -> Wave:
    """Drips and timber."""
    creaks = [(2.1, 0.2, _creak(rng, 0.7)), (6.6, 0.12, _creak(rng, 0.45))]
    return layer([(0, 0.035, _air(rng, 50, 220, 0.3)), (0, 0.7, _drips(rng, 7, 0.14)), *creaks])


def glade(rng: Rng) -> Wave:
    """Birds and a breeze in the leaves."""
    birds = [
        (0.6, 0.3, _song(rng, 7, 0.13, 1900, 2900)),
        (3.7, 0.14, _song(rng, 11, 0.06, 3600, 4300)),
        (6.2, 0.22, _song(rng, 5, 0.17, 2200, 3200)),
    ]
    return layer([(0, 0.03, _air(rng, 150, 700, 0.6)), (0, 0.008, _air(rng, 1800, 5500, 0.8)), *birds])


def caves(rng: Rng) -> Wave:
    """A deep wind that sings in the openings."""
    moans = [(0, 0.035, _air(rng, pitch, pitch * 1.06, 0.9)) for pitch in (196, 294, 415)]
    return layer([(0, 0.1, _air(rng, 40, 170, 0.5)), *moans, (0, 0.3, _drips(rng, 2, 0.3))])


def halls(rng: Rng) -> Wave:
    """The hum of a forge, and hammers far off."""
    hum = glide(np.full(SECONDS * RATE, 55.0), (1, 0.7, 0.35, 0.15))
    blows = [
        (start + beat * 0.52, 1 - 0.35 * (beat % 2), ring(rng, [(pitch, 0.07, 1), (pitch * 2.4, 0.04, 0.4)], 0.01))
        for start, pitch, count in ((0.8, 880, 4), (5.3, 1040, 3))
        for beat in range(count)
    ]
    crackles = [(at, rng.uniform(0.02, 0.07), burst(rng, 1200, 5000, 0.002)) for at in rng.uniform(0, SECONDS, 40)]
    chip = echo(rng, pebble(rng, 0.7), 0.2, 1.2)
    far = echo(rng, layer(blows), 0.25, 1.3)
    return layer([(0, 0.035, hum), (0, 0.05, _air(rng, 60, 380, 0.25)), (0, 0.2, far), (4, 0.1, chip), *crackles])


def meadow(rng: Rng) -> Wave:
    """Skylarks, and a whistle from down the line."""
    larks = [(0.2, 0.13, _song(rng, 52, 0.06, 2900, 4900)), (5.6, 0.08, _song(rng, 40, 0.055, 3200, 5200))]
    far = echo(rng, whistle(rng), 0.22, 1.4)
    return layer([(0, 0.025, _air(rng, 140, 900, 0.5)), *larks, (3.9, 0.012, far)])
