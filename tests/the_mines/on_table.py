"""The games of The Mines that are played through pointer events."""

GAMES = [(2, {}, 1), (6, {}, 2)]
QUICK = (3, {"short": True}, 1)
VERBS = {
    *("enter", "pick", "dig", "combo", "move", "walk", "mine", "end"),
    *("attack", "rob", "seal", "buy", "pay", "leave", "discard"),
}
GESTURES = {"ordinary turn": (3, lambda verbs: not verbs & {"enter", "attack", "seal", "buy", "leave"})}
"""For each kind of turn, the most gestures that the median one may take, and how it is known by its verbs."""
