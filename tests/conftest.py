import os

import pytest

from deepseam.language import set_language

pytest_plugins = ["tests.support.browser"]

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a user folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DEEPSEAM_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    set_language("en")
