"""The games of The Mines that are played through pointer events."""

GAMES = [(2, {}, 1), (6, {}, 2)]
QUICK = (3, {"short": True}, 1)
VERBS = {
    *("enter", "pick", "dig", "combo", "move", "walk", "mine", "end"),
    *("attack", "rob", "seal", "buy", "pay", "leave", "discard"),
}
