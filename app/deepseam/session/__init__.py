"""A match being played, apart from any screen: who controls each seat, submitting, saving, bots, hints and secrecy."""

from deepseam.session.controllers import Controller, Update
from deepseam.session.session import Session

__all__ = ["Controller", "Session", "Update"]
