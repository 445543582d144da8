import pytest

from deepseam.storage.settings import Settings, Setup, load_settings, save_settings, settings_path
from tests.support.make_fixtures import SETTINGS


def write(text):
    settings_path().parent.mkdir()
    settings_path().write_text(text, "utf-8")


def test_with_no_file_the_defaults_are_used_in_silence():
    assert load_settings() == (Settings(hands="cover"), "")


@pytest.mark.parametrize("settings", [SETTINGS, Settings(setups={"a-game": Setup(layout=" Zoe\u0308.toml")})])
def test_settings_come_back_as_saved(settings):
    assert save_settings(settings) == "" and load_settings() == (settings, "")


def test_settings_typed_by_hand_are_understood():
    write('\ufeff{" Language": "DE ", "Text Size": "1.25", "FULLSCREEN": "Yes"}')
    assert load_settings() == (Settings(language="de", text_size=1.25, fullscreen=True), "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 3, "novelty": 1}', "newer Deepseam"),
        ('{"volume": 0.', "ends too soon"),
        ('{"volume": 0.5,}', "Remove that comma"),
        ('{"volume": 7}', "volume: 7 is too large. Write 1.0 or less"),
        ('{"volume": NaN}', "volume: write a number, not nan"),
        ('{"volume": 0, "volume": 1}', "given twice"),
        ('{"volum": 1}', "Did you mean 'volume'?"),
    ],
)
def test_a_bad_or_newer_file_is_explained_and_never_overwritten(text, cause):
    write(text)
    settings, message = load_settings()
    assert settings == Settings() and cause in message and "settings.json" in message
    assert "not saved" in save_settings(SETTINGS)
    assert settings_path().read_text("utf-8") == text


def test_settings_that_could_not_be_read_back_are_not_written():
    assert "speed" in save_settings(Settings(speed=99.0)) and not settings_path().exists()
