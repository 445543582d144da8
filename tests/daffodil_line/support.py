"""Hooks for the conformance test, and a table that tests can stage."""

import deepseam
from deepseam.rules.core import Action
from deepseam.rules.daffodil_line import CLOSED, GOODS, NOBODY, Outlook
from deepseam.rules.daffodil_line.play import Play
from deepseam.rules.daffodil_line.state import BeginRound, NextArea, Placing, ResolveEvent
from deepseam.rules.daffodil_line.turns import carry_on

MIXES = [
    (1, {"scenario": "snowdon"}),
    (2, {"scenario": "snowdon", "short": True}),
    (5, {"scenario": "snowdon"}),
]


def scramble(game, state, seat, rng):
    """Only the order of the deck and of the bag is hidden, and the top card's back shows."""
    state.deck_rng, state.bag_rng = rng.fork(), rng.fork()
    if state.deck:
        backs = {contract.number: contract.back for contract in game.layout.contracts}
        showing = backs[state.deck[-1]]
        while True:
            state.deck = rng.shuffled(state.deck)
            if backs[state.deck[-1]] == showing:
                return


class Table:
    """A game whose state a test arranges by hand. Seat 0 is the start player."""

    def __init__(self, players=2, seed=0, layout=None, **options):
        match = deepseam.new_match("daffodil-line", players, seed, options, layout=layout)
        self.game, self.state = match.game, match.state
        self.state.first = self.state.start_marker = 0
        self.state.pending = [Placing(0)]
        self.log = []

    def give(self, seat=0, contracts=(), locomotive=0, **goods):
        state, player = self.state, self.state.players[seat]
        for good, amount in goods.items():
            player.goods[GOODS.index(good)] = amount
        for card in contracts:
            state.deck = [other for other in state.deck if other != card]
            state.offer = [0 if other == card else other for other in state.offer]
            player.contracts.append(card)
            player.unused.append(card)
        if locomotive:
            state.shed.pop(locomotive, None)
            player.locomotive = locomotive
        return self

    def has(self, seat=0):
        return {good: n for good, n in zip(GOODS, self.state.players[seat].goods, strict=True) if n}

    def spot(self, station, kind, nth=0):
        names = [each.name for each in self.game.stations]
        return [i for i, s in enumerate(self.game.spots) if (names[s.station], s.kind) == (station, kind)][nth]

    def deal(self, spot, cost, left=None):
        """Put a route card with this much rubble on a spot."""
        self.state.costs = (*self.state.costs[:spot], cost, *self.state.costs[spot + 1 :])
        self.state.work[spot] = cost if left is None else left

    def clear_to(self, spot):
        """Finish all the digging and filling before a spot."""
        for earlier in range(spot):
            self.state.work[earlier] = 0
            if self.game.spots[earlier].kind == "dig" and self.state.owners[earlier] == NOBODY:
                self.state.owners[earlier] = CLOSED
        return self

    def resolve(self, *posts):
        """Put labourers on spaces, each post a seat and a space as in "0 yard 1", and start on the areas."""
        state = self.state
        for post in posts:
            seat, *words = Action.parse(f"post {post}").args
            space = self.game.space_named[tuple(words)]
            state.players[seat].posts.append(space)
            if words == ["surveyor"]:
                state.queue.append(seat)
            else:
                state.spaces[space] = seat
        return self.run(NextArea())

    def event(self, space):
        """Land a cube on an event space, from 1."""
        self.state.next_event, self.state.area = space - 1, 7
        return self.run(BeginRound(), ResolveEvent())

    def run(self, *stack):
        self.state.pending = list(stack)
        play = Play(self.game, self.state)
        carry_on(play)
        self.log += play.events
        return self

    def play(self, *texts):
        for text in texts:
            assert text in self.legal, f"{text} is not among {self.legal}"
            self.log += self.game.apply(self.state, Action.parse(text))
        return self

    def refusal(self, text):
        assert text not in self.legal
        return self.game.why_not(self.state, Action.parse(text)).code

    def events(self, kind):
        return [event for event in self.log if event.kind == kind]

    @property
    def legal(self):
        return [str(action) for action in self.game.legal_actions(self.state)]

    @property
    def asks(self):
        return (self.state.pending[-1].kind, self.state.pending[-1].seat) if self.state.pending else None

    @property
    def outlook(self):
        return Outlook(self.game, self.game.view(self.state, None))
