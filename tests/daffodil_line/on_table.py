"""The games of The Daffodil Line that are played through pointer events."""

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
