"""The games of Gem Rush that are played through pointer events."""

from deepseam.match import Match
from deepseam.match.seats import unnamed_seats
from tests.gem_rush.staging import at_door

GAMES = [
    (1, {"mode": "crisis", "short": True, "skills": "chaos-magic"}, 1),
    (7, {"mode": "rush", "skills": "choice", "target": 5}, 2),
    (2, {"mode": "rush", "skills": "chaos-magic"}, 3),
    (2, {"mode": "rush", "skills": "chaos-magic"}, 6),
    (7, {"mode": "crisis", "short": True, "skills": "magic-circle", "target": 15}, 4),
]
QUICK = (2, {"mode": "rush", "short": True}, 1)
GESTURES = {"building turn": (4, lambda verbs: "pay" in verbs)}
VERBS = {
    *("skill", "discard", "step", "build", "warp-build", "warp", "cart", "lift", "work", "phase", "join"),
    *("recollect", "barter", "draw", "use", "farsight", "stop", "spend", "pay", "lay", "choose", "name"),
    *("keep", "done", "swap", "burn", "burn-deck"),
}


def staged():
    phasing = at_door("FF", 1, "OP", ("phasing",))
    phasing.lay("quarry", (1, 0))
    return [Match(phasing.game, 0, unnamed_seats(2), phasing.state)]
