"""Time frames over a layout with ten times the tiles, nearly all laid: python -m tests.gold_mine.big_mine"""

import msgspec
import pygame

from deepseam.bench import SIZES, frames
from deepseam.bots.worker import Thinker
from deepseam.files.layouts import standard_layout
from deepseam.match import new_match
from deepseam.scenes.home import HomeApp
from deepseam.storage.settings import Settings


def big_mine():
    layout = standard_layout("gold-mine")
    tiles = tuple(msgspec.structs.replace(entry, count=10 * entry.count) for entry in layout.tiles)
    match = new_match("gold-mine", 6, 1, layout=msgspec.structs.replace(layout, tiles=tiles, opening=950))
    match.play("lay-rest")
    throwing = match.branch(1)
    match.play("draw")
    return match, throwing


def main():
    pygame.display.init()
    positions = big_mine()
    for size in SIZES:
        app = HomeApp(Settings(), pygame.Window("Deepseam", size), thinker=Thinker(inline=True))
        times = {kind: frames.p99(each) for kind, each in frames.gesture_frames(app, *positions).items()}
        print(f"{len(positions[0].view(None).laid)} tiles at {size}: blit {frames.blit_ms(app)} ms; p99 {times}")
        app.window.destroy()


if __name__ == "__main__":
    main()
