"""The kiosk's files, as each release wrote them."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import asdict, replace

from deepseam.cli import main
from deepseam.match import load
from deepseam.storage.day_report import read_report
from deepseam.storage.days_challenge import read_choice
from deepseam.storage.kiosk_settings import KioskSettings, kiosk_path, read_kiosk_settings, store_kiosk_settings
from deepseam.storage.leaderboard import Entry, read_entries
from tests.support import make_fixtures

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
SECOND = FIXTURES.with_name("format-2")


def test_the_kiosks_settings_of_format_1_open_whole():
    found = read_kiosk_settings(FIXTURES / "kiosk.toml")
    assert found.accepts("2468") and not found.accepts("1357")
    assert found == KioskSettings(
        title="Bergbau-Café",
        games=["gem-rush", "gold-mine"],
        lengths=["short", "full"],
        language="de",
        volume=0.5,
        idle_seconds=120,
        display=2,
        table_mode=True,
        challenge=False,
        saves_kept=12,
        pin=found.pin,
    )


def test_a_leaderboard_of_format_1_opens_whole():
    assert read_entries(FIXTURES / "kiosk" / "leaderboard.json") == [
        Entry("2026-05-17", "challenge-gemstones", "points", "ZOË", 31),
        Entry("2026-05-17", "challenge-gemstones", "points", "BO", 44),
        Entry("2026-05-18", "challenge-gold-mine", "fewest-turns", "A", 9),
    ]


def test_settings_of_format_1_change_their_number_only_with_a_new_key():
    kiosk_path().parent.mkdir(exist_ok=True)
    before = read_kiosk_settings(shutil.copy(FIXTURES / "kiosk.toml", kiosk_path()))
    assert not store_kiosk_settings(volume=0.2) and "format = 1" in kiosk_path().read_text("utf-8")
    assert not store_kiosk_settings(hands="tap") and "format = 2" in kiosk_path().read_text("utf-8")
    assert read_kiosk_settings(kiosk_path()) == replace(before, volume=0.2, hands="tap")


def test_the_kiosks_files_of_format_2_open_whole():
    found, defaults = read_kiosk_settings(SECOND / "kiosk.toml"), asdict(KioskSettings())
    assert found == make_fixtures.KIOSK_SETTINGS
    assert [key for key, value in asdict(found).items() if value == defaults[key]] == ["deepseam", "format"]
    assert read_entries(SECOND / "kiosk" / "leaderboard.json") == make_fixtures.ENTRIES
    assert read_choice(SECOND / "kiosk" / "days-challenge.json") == make_fixtures.DAYS_CHALLENGE
    assert read_report(SECOND / "kiosk" / "reports" / "2026-05-18.json") == make_fixtures.REPORT
    match = load(SECOND / "kiosk" / "saves" / "ended-by-time.json")
    assert match.result.ending == "time" and len(match.steps) > 60


@pytest.mark.parametrize(
    "path", [SECOND / "kiosk.toml", *sorted(SECOND.glob("kiosk/**/*.json"))], ids=lambda path: path.name
)
def test_check_knows_each_of_them(path, capsys):
    assert main(["check", str(path)]) == 0 and "sound" in capsys.readouterr().out
