"""The games of Snow White's Gemstones that are played through pointer events."""

GAMES = [
    (2, {"advanced": True}, 1),
    (7, {"advanced": True}, 2),
]
QUICK = (3, {"advanced": True, "short": True}, 1)
VERBS = {"mine", "leave", "spend", "play", "react", "decline", "take", "swap", "done", "keep", "trade"}
GESTURES = {
    "ordinary turn": (3, lambda verbs: bool(verbs & {"mine", "leave", "play"})),
    "turn with a card": (3, lambda verbs: "play" in verbs),
}
