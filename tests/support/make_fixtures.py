"""Write a save of each game, settings and the shipped deals into tests/fixtures/format-N/.

Run with: python -m tests.support.make_fixtures
"""

import shutil
from pathlib import Path

import msgspec
from msgspec.structs import replace

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.folders import shipped
from deepseam.match.saves import SAVE
from deepseam.match.seats import parse_seats
from deepseam.rules.registry import GAMES
from deepseam.storage.settings import Placement, Settings, Setup

SEATS = parse_seats("Zoë,张伟,bot:normal")
FIRST_SETTINGS = Settings(
    language="de",
    text_size=1.2,
    reduced_motion=True,
    speed=2.0,
    volume=0.5,
    fullscreen=True,
    table_mode=True,
    hands="tap",
    switches={"example": True},
    setups={GAMES[0]: Setup(SEATS, {"short": True}, "layouts/Zoë.toml")},
)
"""Those of format 1. No value is a default, so one that fails to load shows."""
SETTINGS = replace(
    FIRST_SETTINGS, window=Placement(x=-40, y=60, width=1500, height=900, maximised=True), known_games=["gemstones"]
)


def main():
    folder = Path(__file__).parents[1] / "fixtures" / f"format-{SAVE.newest}"
    for game in GAMES:
        whole = autoplay(deepseam.new_match(game, seed=1, seats=SEATS), ["normal"] * len(SEATS))
        match = whole.branch(len(whole.steps) * 2 // 3)
        match.seats[1] = replace(match.seats[1], bot="easy", stand_in=True)
        match.notes["title"] = "Größte Runde"
        match.save(folder / f"{game}.json")
    (folder / "settings.json").write_bytes(msgspec.json.format(msgspec.json.encode(SETTINGS)) + b"\n")
    shutil.copytree(shipped("seeds"), folder / "deals", ignore=shutil.ignore_patterns("*.md"), dirs_exist_ok=True)
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
