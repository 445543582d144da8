import random
import secrets

import pytest

from deepseam.kiosk import demo
from deepseam.language import set_language
from deepseam.table.theme import Comfort, comfort


@pytest.fixture(autouse=True)
def plain_table(monkeypatch):
    """Deals are seeded, demos start at once with their pictures loaded, and no visitor's choices outlast a test."""
    monkeypatch.setattr(demo, "HEAD_START", 2)
    monkeypatch.setattr("deepseam.scenes.app.release_memory", lambda: None)
    monkeypatch.setattr(secrets, "randbelow", random.Random(0).randrange)
    yield
    set_language("en")
    vars(comfort).update(vars(Comfort()))
