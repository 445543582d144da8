"""What all the games' rules share."""

from deepseam.rules.core.actions import Action, TypedAction, act, having
from deepseam.rules.core.chance import Rng
from deepseam.rules.core.errors import DeepseamError, IllegalAction, LayoutError, Refusal, SetupError
from deepseam.rules.core.events import Event, SeatEvent
from deepseam.rules.core.game import EDITION, TIME, Game, Layout, Result, clockwise
from deepseam.rules.core.options import Option, Options, OptionValue
from deepseam.rules.core.play import BasePlay, Decision

__all__ = [
    "EDITION",
    "TIME",
    "Action",
    "BasePlay",
    "Decision",
    "DeepseamError",
    "Event",
    "Game",
    "IllegalAction",
    "Layout",
    "LayoutError",
    "Option",
    "OptionValue",
    "Options",
    "Refusal",
    "Result",
    "Rng",
    "SeatEvent",
    "SetupError",
    "TypedAction",
    "act",
    "clockwise",
    "having",
]
