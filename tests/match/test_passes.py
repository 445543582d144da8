"""The file that lets a saved game's phones back in."""

from pathlib import Path

from deepseam.storage.passes import Pass, Passes, read_passes, store_passes

FIXTURE = Path(__file__).parents[1] / "fixtures" / "passes-1" / "game.phones"


def test_passes_of_format_1_open_whole_and_are_written_back_alike(tmp_path):
    phone = Pass("blue", "abcdefghjknpqrstuvxy", "0123456789abcdef0123456789abcdef")
    passes = read_passes(FIXTURE)
    assert passes == Passes(bind="192.168.1.20", port=8437, phones=[phone])
    store_passes(tmp_path / "game.phones", passes)
    assert read_passes(tmp_path / "game.phones") == passes
