"""What the conformance test needs, and a way to stage positions."""

from itertools import pairwise

import deepseam
from deepseam.match.match import Match
from deepseam.rules.the_mines import Turn
from deepseam.rules.the_mines.state import Acting

MIXES = [(6, {"short": True, "forgiving_undo": True}), (3, {"short": True, "hand_limit": False, "immunity": False})]


def scramble(game, state, seat, rng):
    """Re-deal the deck, the other hands and their picks, and the face-down chambers."""
    others = [other for other in range(game.players) if other != seat]
    pool = state.deck + [card for other in others for card in state.hands[other] if card != state.crystal]
    pool = rng.shuffled(pool)
    for other in others:
        hand = sorted(card if card == state.crystal else pool.pop() for card in state.hands[other])
        state.hands[other] = hand
        fighting = state.pending and state.pending[-1].kind == "fight" and other == state.turn.seat
        state.picks[other] = tuple(c for c in hand if fighting and game.cards[c].kind == "action" and rng.below(2))
    state.deck = pool
    far = game.field.far_half
    for half in (far, range(game.players, far[0])):
        hidden = [place for place in half if not state.face_up[place]]
        for place, (tile, _) in zip(hidden, rng.shuffled(state.tiles[place] for place in hidden), strict=True):
            state.tiles[place] = (tile, rng.below(6))
    state.shuffler, state.luck = rng.fork(), rng.fork()


class Stage:
    """A position with seat 0 to move. With 2 players the places lie like this, and 17-31 are the far half:

      0       1
    2   3   4   5   6
      7   8   9  10  11
    12  13  14  15  16
    """

    def __init__(self, *hands, at=(2, 6), ways=((0, 2), (1, 5, 6)), players=2, **options):
        match = deepseam.new_match("the-mines", players, 1, options)
        self.game, self.state = game, state = match.game, match.state
        for place in range(players, game.field.far_half[0]):
            if game.chamber(state, place).kind == "shop":
                self.lay(place, "plain")
        for way in ways:
            for here, there in pairwise(way):
                state.paths[here] = tuple(sorted({*state.paths[here], there}))
                state.paths[there] = tuple(sorted({*state.paths[there], here}))
                state.face_up[there] = True
        for seat, hand in enumerate(hands):
            state.hands[seat] = sorted(hand.split())
            for card in state.hands[seat]:
                if card.endswith("crystal"):
                    state.crystal, state.carrier, state.finder = card, seat, seat
                else:
                    state.deck.remove(card)
        state.places, state.turns = list(at), players
        state.turn, state.pending = Turn(0), [Acting(0)]

    def lay(self, place, kind, yields=None):
        """Put a chamber of a kind (and yield) on a place: one still in the box, if there is one."""
        laid = {tile for tile, _ in self.state.tiles}
        tiles = sorted(enumerate(self.game.layout.chambers), key=lambda entry: entry[0] in laid)
        self.state.tiles[place] = (next(i for i, t in tiles if t.kind == kind and yields in (None, t.yields)), 0)
        return self

    def wall(self, place, towards, strength):
        """Put a plain chamber on a place, with a wall of this strength and none weaker than 2."""
        side = self.game.field.sides[place][towards]
        faces = (face for turnings in self.game.faces for face in turnings)
        face = next(f for f in faces if f.kind == "plain" and f.walls[side] == strength and min(f.walls) == 2)
        self.state.tiles[place] = (face.tile, face.turned)
        return self

    def top(self, cards):
        """Stack the deck: the first named is drawn first."""
        for card in cards.split():
            self.state.deck.remove(card)
        self.state.deck += reversed(cards.split())
        return self

    def start(self):
        return Match(self.game, 1, deepseam.new_match("the-mines", self.game.players, 1).seats, self.state)


def play(match, texts):
    """Play actions separated by commas, and return all their events."""
    return [event for text in texts.split(",") for event in match.play(text)]
