"""Find a taster for each game and player count, and write them to seeds/tasters.

Bots play whole short games. Each turn of the first seat that comes about three minutes before the end, with the chances
level, is played out many times over with slips. The one whose endings are the most even, the nearest to three minutes
and the richest in the game's own moments is kept.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from statistics import fmean, pstdev
from typing import NamedTuple

from dealing import play_on, texts, write_deal
from deepseam.bots.chances import Chances
from deepseam.match import Match, Step, new_match
from deepseam.rules.core import EDITION, Rng
from deepseam.rules.registry import game_type
from deepseam.storage.deals import Deal
from deepseam.storage.tasters import MINUTES, taster_name

TO_LOOK, TO_ACT = 4.0, 2.0
"""Seconds that a person is taken to need whenever the decision comes to them, and for each action."""
SLIPS = 0.3
"""How often a visitor is taken to play as a beginner."""
HEATS = (24, 6), (8, 16), (3, 40)
"""How many starts go into each round of the choice, and over how many endings they are compared there."""


class Recipe(NamedTuple):
    game: str
    moments: tuple[str, ...]
    """The events that should lie ahead."""
    showing: float
    """Seconds for which an action is shown, on average."""
    pacing: float
    """Seconds that a bot adds to that. Both were timed on the table, in tasters among bots."""
    mode: str = ""
    after: str = ""
    """An event that must come just before the start, where not every turn is a good place to come in."""
    suits: Callable[[Match], bool] = lambda _match: True
    """Whether a position makes a good first sight."""


def _is_low(match: Match) -> bool:
    """A mine of many rows is small on a wide screen."""
    return len({tile.y for tile in match.state.laid}) <= max(9, 6 + match.players)


def _can_step(match: Match) -> bool:
    """Nobody's first move should be to discard."""
    return any(action.verb == "step" for action in match.legal_actions())


RECIPES = (
    Recipe("gold-mine", ("laid", "took", "duel-won", "challenged"), 0.84, 0.64, suits=_is_low),
    Recipe("gemstones", ("mined", "played", "accident", "evening", "traded"), 1.76, 0.74),
    Recipe("the-mines", ("discovered", "fought", "combo", "crystal"), 0.79, 0.17),
    Recipe("gem-rush", ("laid", "room-used", "dug"), 0.61, 0.32, suits=_can_step),
    Recipe("gem-rush", ("laid", "room-used", "burnt"), 0.9, 0.52, mode="crisis", suits=_can_step),
    Recipe("daffodil-line", ("dug", "laid", "built", "claimed", "weather"), 0.7, 0.44, after="round"),
)


class Start(NamedTuple):
    whole: Match
    played: int
    """How many of its actions are the opening."""


class Trial(NamedTuple):
    """How a start played out."""

    minutes: list[float]
    wins: list[float]
    """By side, its share of the endings."""
    moments: float
    """The share of the game's moments that came, on average."""
    fewest_turns: float
    """Of the seat that had the fewest, on average."""

    @property
    def flaws(self) -> float:
        if len(self.wins) == 1:
            uneven = abs(self.wins[0] - 0.65) * 2
        else:
            fair = 1 / len(self.wins)
            uneven = sum(abs(share - fair) for share in self.wins) + 0.3 * (min(self.wins) == 0)
            uneven += max(0, fair - self.wins[0])  # Whoever comes alone has the first seat.
        off_time = (abs(fmean(self.minutes) - MINUTES) + pstdev(self.minutes)) / MINUTES
        return 1.5 * uneven + 2 * off_time + 1.5 * (1 - self.moments) + 0.5 * max(0, 2 - self.fewest_turns) ** 2


def minutes_of(steps: Sequence[Step], people: int, recipe: Recipe) -> float:
    """With people in the first so many seats, and bots in the rest."""
    seconds = recipe.showing * len(steps)
    for seat, run in groupby(steps, key=lambda step: step.seat):
        actions = len(list(run))
        seconds += TO_LOOK + TO_ACT * actions if seat < people else recipe.pacing * actions
    return seconds / 60


def half_of(players: int) -> int:
    return (players + 1) // 2


def starts_in(whole: Match, recipe: Recipe) -> Iterator[tuple[float, Start]]:
    """Each with a first guess at its flaws."""
    chances = Chances(whole.game)
    for stop in chances.by_turn(whole)[1:-1]:
        steps = whole.steps[stop.steps :]
        if not steps or steps[0].seat != 0 or stop.turns < max(2, whole.players):
            continue
        if recipe.after and all(event.kind != recipe.after for event in whole.steps[stop.steps - 1].events):
            continue
        if not recipe.suits(whole.branch(stop.steps)):
            continue
        off_time = abs(minutes_of(steps, half_of(whole.players), recipe) - MINUTES) / MINUTES
        uneven = max(stop.chances) - min(stop.chances) if chances.goal is None else abs(stop.chances[0] - 0.65)
        kinds = {event.kind for step in steps for event in step.events}
        missing = fmean(kind not in kinds for kind in recipe.moments)
        left_out = whole.players - len({step.seat for step in steps})
        yield 2 * uneven + 2 * off_time + missing + left_out, Start(whole, stop.steps)


@cache
def ending_of(start: Start, number: int) -> Match:
    whole = start.whole
    match = Match(whole.game, whole.seed, whole.seats, whole.state_after(start.played))
    return play_on(match, Rng.of(number, "ending"), SLIPS, 300)


def try_out(start: Start, recipe: Recipe, endings: range) -> Trial:
    chances, players = Chances(start.whole.game), start.whole.players
    minutes, shares, moments, turns = [], [], [], []
    for number in endings:
        match = ending_of(start, number)
        kinds = {event.kind for step in match.steps for event in step.events}
        goes = [seat for seat, _run in groupby(step.seat for step in match.steps)]
        minutes.append(minutes_of(match.steps, half_of(players), recipe))
        moments.append(fmean(kind in kinds for kind in recipe.moments))
        turns.append(min(map(goes.count, range(players))) if players > 1 else len(match.steps))
        shares.append(chances.shares(match.result) if match.result else [0.0] * len(chances.features.sides))
    return Trial(minutes, [fmean(side) for side in zip(*shares, strict=True)], fmean(moments), fmean(turns))


def make(recipe: Recipe, players: int, games: int) -> None:
    options: dict[str, bool | str] = {"short": True, **({"mode": recipe.mode} if recipe.mode else {})}
    guesses: list[tuple[float, Start]] = []
    for seed in range(1, games + 1):
        whole = play_on(new_match(recipe.game, players, seed, options), Rng.of(seed, "opening"), SLIPS / 2)
        guesses += sorted(starts_in(whole, recipe), key=lambda guess: guess[0])[:1] if whole.over else []
    starts = [start for _guess, start in sorted(guesses, key=lambda guess: guess[0])]
    for kept, endings in HEATS:
        starts = sorted(starts[:kept], key=lambda start: try_out(start, recipe, range(endings)).flaws)
    best = starts[0]
    trial = try_out(best, recipe, range(40, 80))  # Endings that had no part in the choice.
    deal = Deal(
        kind="taster",
        name=taster_name(recipe.game, players, recipe.mode),
        game=recipe.game,
        players=players,
        options={**options},
        edition=EDITION,
        seed=best.whole.seed,
        opening=texts(best.whole, 0, best.played),
    )
    wins = ", ".join(f"{share:.0%}" for share in trial.wins)
    figures = f"{fmean(trial.minutes):.1f} ± {pstdev(trial.minutes):.1f} min, won {wins}"
    write_deal(deal, f"Made by build/make_tasters.py. Over 40 endings: {figures}.")
    ending_of.cache_clear()
    print(f"{deal.name}: {figures}; moments {trial.moments:.0%}; fewest turns {trial.fewest_turns:.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only the tasters whose names begin so")
    parser.add_argument("--games", type=int, default=24, help="how many games to search for each seat")
    args = parser.parse_args()
    for recipe in RECIPES:
        for players in game_type(recipe.game).player_counts:
            if taster_name(recipe.game, players, recipe.mode).startswith(tuple(args.names or [""])):
                make(recipe, players, args.games * max(2, players))


if __name__ == "__main__":
    main()
