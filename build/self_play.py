"""Games between bots, kept as actions, for `fit_chances.py` to learn from and to be checked on."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import msgspec

from deepseam.bots import Bot, bot_rng
from deepseam.bots.chances import Chances
from deepseam.match import Match, new_match
from deepseam.rules.core import Options, Rng, SetupError
from deepseam.rules.core.presets import HEAD_START_SIZES, PRESETS, head_start_key
from deepseam.rules.registry import game_type

SLIPS = 0.08
"""The share of decisions that are a beginner's, so that the weights also know positions that `normal` avoids."""
MOST_ACTIONS = 4000
RAREST = 20
"""So many seeds are tried for each game that is to be played for a goal."""


class Record(msgspec.Struct, frozen=True):
    game: str
    players: int
    seed: int
    options: Options
    actions: list[str]

    def start(self) -> Match:
        return new_match(self.game, self.players, self.seed, self.options)


def varied_match(game_id: str, seed: int) -> Match:
    """A match of any size, length and preset, now and then with other options or a head start. Small tables lead."""
    rules, rng = game_type(game_id), Rng.of(seed, "set-up")
    while True:
        players = rng.choice([*rules.player_counts, 2, 2, 3, 4])
        options: Options = {"preset": rng.choice([*PRESETS, "standard"]), "short": not rng.below(3)}
        for option in rules.options_for(players):
            if option.key not in options and not rng.below(3):
                options[option.key] = rng.choice(option.choices)
        if not rng.below(6):
            options[head_start_key(rng.below(players))] = rng.choice(HEAD_START_SIZES)
        try:
            return new_match(game_id, players, seed, options)
        except SetupError:
            continue


def play(game_id: str, seed: int) -> Record | None:
    """None if the game did not end."""
    match = varied_match(game_id, seed)
    bot = Bot(match.game)
    while (seat := match.to_move) is not None and len(match.steps) < MOST_ACTIONS:
        rng = bot_rng(seed, len(match.steps))
        level = "easy" if rng.fraction() < SLIPS else "normal"
        match.play(bot.choose(level, match.view(seat), match.legal_actions(), rng))
    actions = [str(step.action) for step in match.steps]
    return Record(game_id, match.players, seed, match.game.options, actions) if match.over else None


def records(folder: Path, game_id: str) -> Iterator[Record]:
    path = folder / f"{game_id}.jsonl"
    for line in path.read_bytes().splitlines() if path.exists() else ():
        yield msgspec.json.decode(line, type=Record)


def record(folder: Path, game_id: str, games: int, *, for_a_goal: bool = False) -> None:
    """Play so many more games, on the seeds after those already kept in the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    first = 1 + max((each.seed for each in records(folder, game_id)), default=1_000_000)
    seeds = range(first, first + games * (RAREST if for_a_goal else 1))
    wanted = (seed for seed in seeds if not for_a_goal or Chances(varied_match(game_id, seed).game).goal is not None)
    for seed in islice(wanted, games):
        if (played := play(game_id, seed)) is not None:
            with (folder / f"{game_id}.jsonl").open("ab") as file:
                file.write(msgspec.json.encode(played) + b"\n")
