import pytest

from deepseam.scenes.kiosk import demo
from deepseam.table.language import set_language
from deepseam.table.theme import Comfort, comfort


@pytest.fixture(autouse=True)
def plain_table(monkeypatch):
    """Demos start at once, and no visitor's choices outlast a test."""
    monkeypatch.setattr(demo, "HEAD_START", 2)
    yield
    set_language("en")
    vars(comfort).update(vars(Comfort()))
