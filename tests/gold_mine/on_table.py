"""The games of Gold Mine that are played through pointer events."""

from deepseam.match import Match
from deepseam.match.seats import unnamed_seats
from tests.gold_mine.support import Table

GAMES = [(2, {}, 1), (6, {"five_tiles": True, "mud_puddles": True}, 2), (6, {}, 4)]
QUICK = (4, {"short": True, "five_tiles": True}, 1)
VERBS = {
    *("draw", "lay", "lay-rest", "swap", "roll", "passage", "emerge"),
    *("walk", "stay", "take", "give", "challenge", "place", "end"),
}
GESTURES = {"ordinary turn": (3, lambda verbs: bool(verbs & {"walk", "stay", "emerge"}) and "challenge" not in verbs)}
"""For each kind of turn, the most gestures that the median one may take, and how it is known by its verbs."""


def as_match(table):
    return Match(table.game, 0, unnamed_seats(table.game.players), table.state)


def staged():
    stuck = Table(five_tiles=True)
    stuck.state.hands[0] = tuple(stuck.pick("gold N") for _ in range(5))
    partners = Table(players=4, alliances=True)
    partners.hold(0, 2)
    partners.stand()
    return [as_match(stuck), as_match(partners)]
