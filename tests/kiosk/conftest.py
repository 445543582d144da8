import random
import secrets

import pytest

from deepseam.kiosk.demo import demo
from deepseam.language import set_language
from deepseam.table.theme import Comfort, comfort


@pytest.fixture(autouse=True)
def plain_table(monkeypatch):
    """Deals are seeded, pictures stay loaded, and no visitor's choices outlast a test."""
    monkeypatch.setattr(demo, "release_memory", lambda: None)
    monkeypatch.setattr("deepseam.scenes.app.release_memory", lambda: None)
    monkeypatch.setattr(secrets, "randbelow", random.Random(0).randrange)
    yield
    set_language("en")
    vars(comfort).update(vars(Comfort()))
