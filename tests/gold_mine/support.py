"""Staging positions in Gold Mine, and what the conformance test needs to know about it."""

import deepseam
from deepseam.match import Match
from deepseam.rules.core import EDITION, Action, Rng
from deepseam.rules.gold_mine import Laid, Nugget
from deepseam.rules.gold_mine.state import Moving

MIXES = [
    (4, {"alliances": True, "five_tiles": True, "mud_puddles": True, "short": True}),
    (2, {"open_mine": False, "five_tiles": True, "short": True}),
]


def scramble(game, state, seat, rng):
    """Re-deal the stack and the other seats' hands, and reseed the generators."""
    others = [other for other in range(game.players) if other != seat]
    hidden = rng.shuffled(state.stack + [tile for other in others for tile in state.hands[other]])
    for other in others:
        state.hands[other] = tuple(sorted(hidden.pop() for _ in state.hands[other]))
    state.stack = hidden
    state.dice_rng, state.tile_rng = rng.fork(), rng.fork()


class Table:
    """A staged game: seat 0 is about to move in a mine of just the given tiles.

    A tile is written as its tunnels, with "gold", "passage" or "mud" in front as needed, or as "cavern".
    """

    def __init__(self, *tiles, players=2, layout=None, edition=EDITION, **options):
        self.game = deepseam.new_match("gold-mine", players, 0, options, layout=layout, edition=edition).game
        state = self.game.start(0)
        state.laid, state.nuggets, state.hands = state.laid[:1], (), [()] * players
        state.stack = list(range(1, len(self.game.tiles)))
        state.opening, state.first, state.active, state.pending = False, 0, 0, [Moving(0, 0)]
        self.state = state
        for tile in tiles:
            self.put(*tile)

    def pick(self, words):
        """Take such a tile out of the stack."""
        tags = {word for word in words.split() if word.islower()}
        tunnels = " ".join(word for word in words.split() if not word.islower())
        kind = next(iter(tags & {"gold", "cavern"}), "tunnel")
        for number in self.state.stack:
            tile = self.game.tiles[number]
            looks = kind == "cavern" or " | ".join(map(" ".join, tile.tunnels())) == tunnels
            if looks and (tile.kind, tile.passage, tile.mud) == (kind, "passage" in tags, "mud" in tags):
                self.state.stack.remove(number)
                return number
        raise LookupError(words)

    def put(self, words, x, y, rotation=0):
        tile = self.pick(words)
        self.state.laid += (Laid(tile, x, y, rotation),)
        if "gold" in words:
            self.state.nuggets += (Nugget(tile, (x, y, 0)),)

    def draw(self, words):
        tile = self.pick(words)
        self.state.stack.append(tile)
        self.play("draw")
        return tile

    def hold(self, seat, count):
        """Hand a seat nuggets from nowhere."""
        self.state.held[seat] = tuple(range(100 * seat + 100, 100 * seat + 100 + count))

    def load_dice(self, *faces):
        """Find a generator whose next rolls are these."""
        for seed in range(10**6):
            rng = Rng(seed)
            if all(rng.roll() == face for face in faces):
                self.state.dice_rng = Rng(seed)
                return

    def roll(self, *faces, verb="roll"):
        self.load_dice(*faces)
        return self.play(verb)

    def duel(self, challenge, won):
        self.play(f"challenge {challenge}")
        self.roll(*((6, 1) if won else (1, 6)))
        return self.roll(*((6, 1) if won else (1, 6)))

    def stand(self):
        """Use up the move without going anywhere."""
        self.play("roll")
        return self.play("stay")

    def play(self, text):
        match = Match(self.game, 0, [], self.state)
        events = match.play(text)
        self.state = match.state
        return events

    def legal(self, verb=""):
        return [str(action) for action in self.game.legal_actions(self.state) if verb in ("", action.verb)]

    def refusal(self, text):
        assert text not in self.legal()
        return self.game.why_not(self.state, Action.parse(text))

    def why(self, text):
        refusal = self.refusal(text)
        return f"{refusal.rule} {refusal.code}"

    @property
    def view(self):
        return self.game.view(self.state, self.game.to_move(self.state))

    @property
    def mine(self):
        return self.game.mine(self.state.laid)
