"""What all the games' rules share."""

from deepseam.rules.core.actions import Action, Event, Refusal, act
from deepseam.rules.core.chance import Rng
from deepseam.rules.core.errors import DeepseamError, IllegalAction, LayoutError, SetupError
from deepseam.rules.core.game import EDITION, Game, Layout, Result, clockwise
from deepseam.rules.core.options import Option, Options, OptionValue

__all__ = [
    "EDITION",
    "Action",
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
    "SetupError",
    "act",
    "clockwise",
]
