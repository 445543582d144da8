"""The few operations that every sound is built from."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
Wave = NDArray[np.float64]
Rng = np.random.Generator
Mode = tuple[float, float, float]
"""A frequency in hertz, the seconds in which it falls to a third, and its strength."""


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def decay(seconds: float, fall: float, attack: float = 0.0006) -> Wave:
    """The loudness of something struck, which reaches silence at its end."""
    t = clock(seconds)
    return np.asarray((1 - np.exp(-t / attack)) * np.exp(-t / fall) * (1 - (t / seconds) ** 4))


def swell(seconds: float, peak: float = 0.5) -> Wave:
    """A smooth rise and fall that is loudest at this share of its length."""
    return np.asarray(np.sin(np.interp(clock(seconds) / seconds, (0, peak, 1), (0, np.pi / 2, np.pi))) ** 2)


def noise(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    """Noise between two frequencies, with a standard deviation of 1."""
    count = round(seconds * RATE)
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1e-6
    band = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    wave = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * band, count)
    return np.asarray(wave / wave.std())


def burst(rng: Rng, low: float, high: float, fall: float) -> Wave:
    return noise(rng, fall * 7, low, high) * decay(fall * 7, fall)


def ring(rng: Rng, modes: list[Mode], spread: float = 0.06) -> Wave:
    """A struck body; `spread` is how far its pitch and balance vary from take to take."""
    seconds = 6 * max(fall for _, fall, _ in modes)
    phase = 2 * np.pi * clock(seconds) * (1 + rng.uniform(-spread, spread))
    return layer(
        (0, strength * rng.uniform(0.75, 1.1), np.sin(hertz * phase) * decay(seconds, fall))
        for hertz, fall, strength in modes
    )


def glide(hertz: Wave, harmonics: Iterable[float] = (1,)) -> Wave:
    """A tone that follows a changing pitch."""
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return layer((0, strength, np.sin(phase * order)) for order, strength in enumerate(harmonics, 1))


def sweep(start: float, end: float, seconds: float, harmonics: Iterable[float] = (1,)) -> Wave:
    return glide(np.geomspace(start, end, round(seconds * RATE), dtype=np.float64), harmonics)


def layer(parts: Iterable[tuple[float, float, Wave]]) -> Wave:
    """Mix waves, each given with its start in seconds and its gain."""
    placed = [(round(start * RATE), gain * wave) for start, gain, wave in parts]
    mixed = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        mixed[start : start + len(wave)] += wave
    return mixed


def echo(rng: Rng, wave: Wave, fall: float, share: float) -> Wave:
    """The wave in a room whose echoes die away in `fall` seconds."""
    room = burst(rng, 200, 3500, fall)
    count = len(wave) + len(room)
    wet = np.fft.irfft(np.fft.rfft(wave, count) * np.fft.rfft(room, count), count)
    return layer([(0, 1, wave), (0.012, share * float(np.linalg.norm(wave) / np.linalg.norm(wet)), wet)])


def master(wave: Wave, peak: float) -> NDArray[np.int16]:
    """Drop rumble and the inaudible tail, fade both ends to zero, and scale to this peak."""
    count = len(wave) + RATE // 10
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    wave = np.fft.irfft(np.fft.rfft(wave, count) * hertz**2 / (hertz**2 + 35**2), count)[: len(wave)]
    wave = wave[: np.flatnonzero(np.abs(wave) > 0.012 * np.abs(wave).max())[-1] + 1]
    rise, fall = 16, len(wave) // 6
    wave[:rise] *= np.linspace(0, 1, rise)
    wave[-fall:] *= np.linspace(1, 0, fall)
    return np.asarray(np.round(wave / np.abs(wave).max() * peak * 32767), dtype=np.int16)
