"""The games of The Daffodil Line that are played through pointer events."""

import deepseam
from deepseam.rules.daffodil_line.state import Copying
from tests.daffodil_line.support import Table

GAMES = [
    (1, {"short": True}, 1),
    (5, {}, 6),
    (2, {"short": True}, 1),
    (1, {"scenario": "snowdon", "short": True}, 1),
    (2, {"scenario": "snowdon", "short": True}, 1),
    (5, {"scenario": "snowdon", "short": True}, 1),
]
QUICK = (2, {"short": True}, 2)
VERBS = {
    *("hire", "place", "copy", "play", "sleep", "take", "dig", "convert", "lay", "build", "buy"),
    *("sign", "survey", "weather", "keep", "move", "draw", "pay", "discard", "return", "pass"),
}
GESTURES = {
    "turn": (2, lambda verbs: bool(verbs)),
    "turn at the yard": (3, lambda verbs: "take" in verbs),
}


def staged():
    """The rare decisions that those games may never reach: to dig, to move a labourer and to copy."""
    for table in (
        Table().give(contracts=[3]).resolve().play("play 3"),
        Table(3).give(contracts=[28]).resolve("0 surveyor").play("play 28"),
        Table().give(locomotive=12).give(1, locomotive=1).run(Copying(0)),
    ):
        match = deepseam.new_match("daffodil-line", table.game.players, 0, table.game.options)
        match.state = table.state
        yield match
