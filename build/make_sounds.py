"""Write every sound to sounds/NAME-TAKE.wav, and every loop to sounds/loop-NAME.wav: python build/make_sounds.py."""

from __future__ import annotations

import wave
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sound import events, pieces, places
from sound.synth import RATE, Rng, Wave, master

SOUNDS = Path(__file__).resolve().parents[1] / "sounds"
ONE_TAKE = (events.win, events.fanfare, events.blast, events.rain, events.wind, events.owl, events.look_back)
PEAKS: dict[Callable[[Rng], Wave], float] = {
    pieces.stone: 0.8,
    pieces.wood: 0.75,
    pieces.card: 0.55,
    pieces.flip: 0.55,
    pieces.shuffle: 0.55,
    pieces.cloth: 0.35,
    pieces.glass: 0.5,
    pieces.coin: 0.5,
    pieces.dice: 0.75,
    pieces.dice_rim: 0.75,
    pieces.step: 0.5,
    pieces.lift: 0.3,
    pieces.click: 0.45,
    pieces.refuse: 0.55,
    pieces.hit: 0.8,
    pieces.tick: 0.35,
    pieces.seat: 0.7,
    pieces.slide: 0.25,
    pieces.cube: 0.55,
    pieces.nugget: 0.6,
    pieces.rattle: 0.45,
    events.turn: 0.3,
    events.win: 0.7,
    events.fanfare: 0.65,
    events.crumble: 0.75,
    events.accident: 0.85,
    events.bats: 0.55,
    events.whistle: 0.45,
    events.fire: 0.6,
    events.splash: 0.6,
    events.blast: 0.9,
    events.grind: 0.65,
    events.rain: 0.4,
    events.wind: 0.4,
    events.chuff: 0.4,
    events.owl: 0.35,
    events.look_back: 0.6,
}
"""Each sound and its loudest sample, which sets the balance between them."""
LOOPS = {places.mine: 0.035, places.glade: 0.03, places.caves: 0.05, places.halls: 0.045, places.meadow: 0.025}
"""Each loop and its root mean square."""


def _chance(name: str) -> Rng:
    return np.random.default_rng(zlib.crc32(name.encode()))


def _write(name: str, samples: NDArray[np.int16], rate: int) -> None:
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as out:
        out.setnchannels(1)
        out.setsampwidth(2)
        out.setframerate(rate)
        out.writeframes(samples.astype("<i2").tobytes())


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for make, peak in PEAKS.items():
        for take in range(1 if make in ONE_TAKE else 3):
            name = f"{make.__name__.replace('_', '-')}-{take}"
            _write(name, master(make(_chance(name)), peak), RATE)
    for place, loudness in LOOPS.items():
        name = f"loop-{place.__name__}"
        _write(name, places.looped(place(_chance(name)), loudness), places.LOOP_RATE)
    print(f"{len(PEAKS)} sounds and {len(LOOPS)} loops written")


if __name__ == "__main__":
    main()
