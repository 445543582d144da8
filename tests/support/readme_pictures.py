"""Make the README's pictures from real play: python -m tests.support.readme_pictures"""

import os
from pathlib import Path

import pygame
from PIL import Image

import deepseam
from deepseam.bots import Bot
from deepseam.bots.autoplay import autoplay
from deepseam.match.seats import parse_seats
from deepseam.rules.core import Rng
from deepseam.table.render import surface_cache
from tests.support.player import sit_down

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
SEATS = "Ann,Bo,Cy,Dee"
FILM, FILM_RATE = (880, 495), 15
SCENES = [
    # game, seed, actions played before, actions filmed
    ("gold-mine", 1, 66, 7),
    ("gemstones", 0, 36, 3),
    ("the-mines", 2, 57, 4),
    ("gem-rush", 3, 82, 5),
    ("daffodil-line", 3, 104, 3),
]


def seated(game_id, seed, played, size):
    match = deepseam.new_match(game_id, seed=seed, seats=parse_seats(SEATS))
    return sit_down(autoplay(match, ["normal"] * 4, played), size=size)


def as_image(surface):
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def film(player, actions):
    """Frames of the `normal` bot's moves, made with the mouse."""
    scene, frames = player.scene, []

    def frame():
        for _ in range(2):
            player.app.step(0.5 / FILM_RATE, draw=False)
        player.app.draw()
        frames.append(as_image(player.app.screen).resize(FILM, Image.LANCZOS))

    player.picture()
    end = len(scene.match.steps) + actions
    while len(scene.match.steps) < end:
        for _ in range(5):
            frame()
        plan = Bot(scene.match.game).advise(scene.sight.view, scene.match.legal_actions(), Rng(0)).plan
        move = scene.board.move_for(scene.sight, scene.spread, plan)
        if move.to:
            start, goal = player.where(move.pick), player.where(move.to)
            player.lift(move.pick)
            for step in range(1, 12):
                player.post("move", start.smoothstep(goal, min(1, step / 9)))
                frame()
            player.post("up", goal)
        else:
            player.tap(move.pick)
        while player.table.cue_player.busy or scene.interlude:
            frame()
    return frames + frames[-1:] * 8


def main():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    surface_cache.PAINTING_TIME = float("inf")  # No piece waits for a later frame, however slow the machine.
    PICTURES.mkdir(exist_ok=True)
    frames = []
    for game_id, seed, played, filmed in SCENES:
        still = seated(game_id, seed, played, (1920, 1080)).picture()
        as_image(still).save(PICTURES / f"{game_id}.jpg", quality=88)
        shots = film(seated(game_id, seed, played, (1280, 720)), filmed)
        palette = shots[len(shots) // 2].quantize(255, Image.Quantize.FASTOCTREE)
        frames += [shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots]
    frames[0].save(PICTURES / "play.gif", save_all=True, append_images=frames[1:], duration=1000 // FILM_RATE, loop=0)


if __name__ == "__main__":
    main()
