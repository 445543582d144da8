"""The games of Gold Mine that are played through pointer events."""

GAMES = [
    (2, {}, 1),
    (6, {"five_tiles": True}, 2),
    (6, {"mud_puddles": True}, 4),
    (4, {"alliances": True, "five_tiles": True}, 3),
]
QUICK = (4, {"short": True, "five_tiles": True}, 1)
VERBS = {
    *("draw", "lay", "lay-rest", "swap", "roll", "passage", "emerge"),
    *("walk", "stay", "take", "give", "challenge", "place", "end"),
}
