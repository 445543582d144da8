"""Write every sound to sounds/NAME-TAKE.wav: python build/make_sounds.py."""

from __future__ import annotations

import wave
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np

from sound import events, pieces
from sound.synth import RATE, Rng, Wave, master

SOUNDS = Path(__file__).resolve().parents[1] / "sounds"
JINGLES = (events.win, events.fanfare)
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
    events.turn: 0.3,
    events.win: 0.7,
    events.fanfare: 0.65,
    events.crumble: 0.75,
    events.accident: 0.85,
    events.bats: 0.55,
    events.whistle: 0.45,
    events.fire: 0.6,
    events.splash: 0.6,
}
"""Each sound and its loudest sample, which sets the balance between them."""


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for make, peak in PEAKS.items():
        for take in range(1 if make in JINGLES else 3):
            name = f"{make.__name__.replace('_', '-')}-{take}"
            samples = master(make(np.random.default_rng(zlib.crc32(name.encode()))), peak)
            with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as out:
                out.setnchannels(1)
                out.setsampwidth(2)
                out.setframerate(RATE)
                out.writeframes(samples.astype("<i2").tobytes())
    print(f"{len(PEAKS)} sounds written")


if __name__ == "__main__":
    main()
