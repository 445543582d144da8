"""Write a save of each game, settings, the kiosk's files and the shipped deals into tests/fixtures/format-N/.

Run with: python -m tests.support.make_fixtures
"""

import shutil
from datetime import date
from pathlib import Path

import msgspec
import tomlkit
from msgspec.structs import replace

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.folders import shipped
from deepseam.match.saves import SAVE
from deepseam.match.seats import parse_seats
from deepseam.rules.registry import GAMES
from deepseam.storage.day_report import DayReport, GameCounts, Hour
from deepseam.storage.days_challenge import Choice
from deepseam.storage.kiosk_settings import KioskSettings, hashed
from deepseam.storage.leaderboard import LEADERBOARD, Entry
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
    FIRST_SETTINGS,
    ambience=0.3,
    window=Placement(x=-40, y=60, width=1500, height=900, maximised=True),
    known_games=["gemstones"],
)
KIOSK_SETTINGS = KioskSettings(
    title="Bergbau-Café",
    games=["gem-rush", "gold-mine"],
    lengths=["taster", "full"],
    time_limit_minutes=8,
    hands="tap",
    phones=True,
    phones_address="127.0.0.1",
    phones_port=8123,
    language="de",
    volume=0.5,
    idle_seconds=120,
    display=2,
    table_mode=True,
    challenge=False,
    challenge_game="the-mines",
    logo="logo.png",
    accent="#1f6fb2",
    slides=["bilder/Öffnungszeiten.jpg", "stand.png"],
    closing_message="Danke fürs Spielen!",
    closing_link="https://example.org/stand?halle=3",
    blocked_words=["acme", "käse"],
    saves_kept=12,
    pin=hashed("2468", "785e5af1fb4a2aba6a233a76eba4182c"),
)
ENTRIES = [
    Entry("2026-05-17", "challenge-gemstones", "points", "ZOË", 31),
    Entry("2026-05-18", "challenge-gold-mine", "fewest-turns", "A", 9, "09:05"),
]
DAYS_CHALLENGE = Choice(day=date(2026, 5, 18), game="gold-mine")
REPORT = DayReport(
    day=date(2026, 5, 18),
    games={
        "gold-mine": GameCounts(begun=9, finished=5, timed_out=2, abandoned=3, cut_off=1, lessons=4, seconds=2400),
        "gem-rush": GameCounts(begun=1, seconds=95),
    },
    hours=[
        {9: Hour(visits=5, players=11, seconds=2000), 11: Hour(visits=2, players=3, seconds=495)}.get(hour, Hour())
        for hour in range(24)
    ],
    faults={"error": 1, "crash": 2, "hang": 3},
)


def write_json(path, record):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.format(msgspec.json.encode(record)) + b"\n")


def write_kiosk_files(folder):
    (folder / "kiosk.toml").write_bytes(tomlkit.dumps(msgspec.to_builtins(KIOSK_SETTINGS)).encode())
    leaderboard = {"deepseam": LEADERBOARD.name, "format": LEADERBOARD.newest, "entries": ENTRIES}
    write_json(folder / "kiosk" / "leaderboard.json", leaderboard)
    write_json(folder / "kiosk" / "days-challenge.json", DAYS_CHALLENGE)
    write_json(folder / "kiosk" / "reports" / f"{REPORT.day}.json", REPORT)
    match = autoplay(deepseam.new_match(GAMES[0], seed=1, seats=SEATS), ["normal"] * len(SEATS), 60)
    match.call_time()
    autoplay(match, ["normal"] * len(SEATS)).save(folder / "kiosk" / "saves" / "ended-by-time.json")


def main():
    folder = Path(__file__).parents[1] / "fixtures" / f"format-{SAVE.newest}"
    for game in GAMES:
        whole = autoplay(deepseam.new_match(game, seed=1, seats=SEATS), ["normal"] * len(SEATS))
        match = whole.branch(len(whole.steps) * 2 // 3)
        match.seats[1] = replace(match.seats[1], bot="easy", stand_in=True)
        match.notes["title"] = "Größte Runde"
        match.save(folder / f"{game}.json")
    family = [replace(SEATS[0], character="kofi", profile="a1b2c3"), *SEATS[1:]]
    gentle = deepseam.new_match(GAMES[1], seed=1, seats=family, options={"preset": "gentle", "head_start_1": 2})
    autoplay(gentle, ["normal"] * len(family), 40).save(folder / "with-a-profile.json")
    write_json(folder / "settings.json", SETTINGS)
    write_kiosk_files(folder)
    shutil.copytree(shipped("seeds"), folder / "deals", ignore=shutil.ignore_patterns("*.md"), dirs_exist_ok=True)
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
