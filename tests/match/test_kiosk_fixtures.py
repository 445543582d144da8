"""The kiosk's files, as the first release wrote them."""

from pathlib import Path

from deepseam.storage.kiosk_settings import KioskSettings, read_kiosk_settings
from deepseam.storage.leaderboard import Entry, read_entries

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"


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
