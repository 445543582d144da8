"""What the scripts that make deals share: games between bots, and writing a deal."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Sequence
from pathlib import Path

from deepseam.bots import Bot
from deepseam.match import Match
from deepseam.rules.core import Rng
from deepseam.storage.deals import OWN_FOLDERS, Deal

SEEDS = Path(__file__).parent.parent / "seeds"
MOST_ACTIONS = 1200


def play_on(match: Match, rng: Rng, slips: float, most: int = MOST_ACTIONS) -> Match:
    """As `normal` would, but for the share `slips` of decisions, which are a beginner's."""
    bot = Bot(match.game)
    while not match.over and len(match.steps) < most:
        level = "easy" if rng.below(100) < slips * 100 else "normal"
        match.play(bot.choose(level, match.view(match.to_move), match.legal_actions(), rng))
    return match


def texts(match: Match, start: int, stop: int) -> list[str]:
    return [str(step.action) for step in match.steps[start:stop]]


def write_deal(deal: Deal, remark: str) -> None:
    options = ", ".join(f"{key} = {json.dumps(value)}" for key, value in deal.options.items())
    lines = [
        *(f"# {line}" for line in textwrap.wrap(remark, 116)),
        f"format = {deal.format}",
        f'kind = "{deal.kind}"',
        f'game = "{deal.game}"',
        f"players = {deal.players}",
        f"seed = {deal.seed}",
        f"edition = {deal.edition}",
        *([f"options = {{ {options} }}"] if options else []),
        *(["tray = true"] if deal.tray else []),
        *_listed("opening", deal.opening),
        *_listed("script", deal.script),
    ]
    folder = SEEDS / OWN_FOLDERS[deal.kind]
    folder.mkdir(exist_ok=True)
    (folder / f"{deal.name}.toml").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def _listed(key: str, moves: Sequence[str]) -> list[str]:
    rows = ["   "]
    for move in moves:
        entry = f" {json.dumps(move)},"
        if len(rows[-1]) + len(entry) > 120:
            rows.append("   ")
        rows[-1] += entry
    return [f"{key} = [", *rows, "]"] if moves else []
