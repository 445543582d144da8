"""Find each game's best moments in games between bots, and write them to seeds/highlights for the kiosk's demo.

The moves round each such moment are timed by their cues. Of the runs that fill the demo's 15 seconds, the
one with the most to see is kept.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from dealing import play_on, texts, write_deal
from deepseam.kiosk.demo import demo
from deepseam.kiosk.demo.highlight import Highlight
from deepseam.match import Match, new_match
from deepseam.rules.core import EDITION, Rng
from deepseam.storage.deals import Deal
from deepseam.table.model import cues

SIZE = 1920, 1080
ROLLING = {cues.Throw: 1.5, cues.Spill: 1.1}
"""Seconds, for the cues that wait for their own physics."""
SPECTACLE = {
    **dict.fromkeys((cues.Fly, cues.Blast, cues.Spill, cues.Run), 6.0),
    **dict.fromkeys((cues.Grind, cues.Weather, cues.Light, cues.Cheer), 3.0),
    **dict.fromkeys((cues.Burst, cues.Emit, cues.Throw), 0.5),
}
WORTH_SEEING = {"laid", "built", "surveyed", "discovered", "emerged"}
"""Events that change the board."""
LAST_LOOK, UNSEEN = 1.0, 0.08
"""Seconds that are left at the end, and that even a move with no cues takes."""
AROUND, TRIED = 18, 10


class Recipe(NamedTuple):
    game: str
    name: str
    happens: Callable[[Any], bool]
    """Whether an event is the moment."""
    earliest: float = 0.3
    """The share of the game that has gone by, so that there is something on the table."""
    players: int = 4
    tray: bool = False


RECIPES = (
    Recipe(
        "gold-mine",
        "bats",
        lambda event: event.kind == "walked" and event.cause == "bats" and len(event.path) > 3,
        0.15,
        tray=True,
    ),
    Recipe("gold-mine", "duel", lambda event: event.kind == "duel-won" and event.challenge == "gold", tray=True),
    Recipe("gemstones", "accident", lambda event: event.kind == "accident" and len(event.gems) > 7, 0, 3),
    Recipe("gemstones", "evening", lambda event: event.kind == "evening", 0, 3),
    Recipe("gemstones", "request", lambda event: event.kind == "claimed", 0, 3),
    Recipe("the-mines", "blast", lambda event: event.kind == "dug" and "dynamite" in event.cards),
    Recipe("the-mines", "crystal", lambda event: event.kind == "crystal" and event.rival is None),
    Recipe("gem-rush", "door", lambda event: event.kind == "paid" and event.points > 3, 0.5),
    Recipe("gem-rush", "victory", lambda event: event.kind == "game-over"),
    Recipe("daffodil-line", "works", lambda event: event.kind == "built", 0.4),
    Recipe("daffodil-line", "weather", lambda event: event.kind == "weather" and event.weather == "rain", 0.4),
    Recipe("daffodil-line", "train", lambda event: event.kind == "game-over"),
)


@cache
def played(game: str, players: int, seed: int) -> Match:
    return play_on(new_match(game, players, seed), Rng.of(seed, "opening"), 0.05)


def moments(recipe: Recipe) -> Iterator[tuple[Match, int]]:
    """One from each game that has any."""
    for seed in range(1, 60):
        match = played(recipe.game, recipe.players, seed)
        found = [index for index, step in enumerate(match.steps) if any(map(recipe.happens, step.events))]
        if found := [index for index in found if index >= recipe.earliest * len(match.steps)]:
            yield match, found[(len(found) - 1) // 2]


def deal_of(recipe: Recipe, match: Match, start: int, stop: int) -> Deal:
    return Deal(
        kind="highlight",
        name=f"{recipe.game}-{recipe.name}",
        game=recipe.game,
        players=recipe.players,
        tray=recipe.tray,
        edition=EDITION,
        seed=match.seed,
        opening=texts(match, 0, start),
        script=texts(match, start, stop),
    )


def measured(deal: Deal) -> Iterator[tuple[float, float]]:
    """For each move, its seconds and how much there is to see."""
    highlight = Highlight(deal, SIZE, flat=False)
    while highlight.script:
        shot = highlight.shot
        shown = highlight.play()
        seconds = sum(cue.wait + ROLLING.get(type(cue), 0) for cue in shown) + UNSEEN
        seconds += (demo.BETWEEN_MOVES if shown else 0) + (demo.CAMERA_LEAD if highlight.shot != shot else 0)
        changes = any(event.kind in WORTH_SEEING for event in highlight.match.steps[-1].events)
        yield seconds, sum(SPECTACLE.get(type(cue), 0) for cue in shown) + 2.5 * changes


def runs(recipe: Recipe, match: Match, moment: int) -> Iterator[tuple[float, Deal]]:
    """Each that holds the moment and fits, with its worth. An early moment is worth more: people are walking by."""
    first = max(0, moment - AROUND)
    moves = dict(enumerate(measured(deal_of(recipe, match, first, moment + AROUND)), first))
    for start in range(first, moment + 1):
        left, stop = demo.SECONDS - demo.OPENING - LAST_LOOK, start
        while stop in moves and moves[stop][0] <= left:
            left -= moves[stop][0]
            stop += 1
        while stop > start and moves[stop - 1][0] <= UNSEEN:
            stop -= 1
        if stop > moment:
            lead = sum(moves[index][0] for index in range(start, moment))
            worth = sum(moves[index][1] for index in range(start, stop)) - 3 * left - 0.5 * abs(lead - 3)
            yield worth, deal_of(recipe, match, start, stop)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only the highlights whose names begin so")
    names = tuple(parser.parse_args().names or [""])
    for recipe in RECIPES:
        if f"{recipe.game}-{recipe.name}".startswith(names):
            found = (run for match, moment in islice(moments(recipe), TRIED) for run in runs(recipe, match, moment))
            worth, deal = max(found, key=lambda run: run[0])
            write_deal(deal, "Made by build/make_highlights.py.")
            print(f"{deal.name}: {len(deal.script)} moves, worth {worth:.1f}", flush=True)


if __name__ == "__main__":
    main()
