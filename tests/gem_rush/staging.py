"""Staged positions, in which every piece is still accounted for."""

import pytest

import deepseam
from deepseam.rules.core import Action, IllegalAction
from deepseam.rules.gem_rush import Door, Laid, Move
from deepseam.rules.gem_rush.mine import Mine

GEM = {
    "O": "obsidian", "P": "permafrost", "E": "electrum", "S": "soulstone", "T": "star-tear", "F": "fire-ruby",
    "M": "mossheart", "d": "diamond-dust", "e": "echoglass", "o": "orichalcum", "w": "warpstone",
}  # fmt: skip
"""A letter for each gem: capitals for the regular ones."""
LETTER = {gem: letter for letter, gem in GEM.items()}


def gems(letters):
    return tuple(GEM[letter] for letter in letters)


def door(letters="", points=0):
    return Door(gems(letters), points)


class Table:
    """Seat 0, whose own gem is Fire Ruby, is about to move, and all hands are empty but for the cards given."""

    def __init__(self, hand="", skills=(), players=2, layout=None, **options):
        self.game = deepseam.new_match("gem-rush", players, 1, options, layout=layout).game
        self.state = state = self.game.start(1)
        state.first = state.mover = 0
        state.deck += [card for held in state.hands for card in held]
        state.hands = [()] * players
        state.pending, state.steps = [Move()], 3
        state.skills[0] = tuple(skills)
        self.give(hand)
        self.events = []

    def pull(self, faces):
        """Take cards out of the deck, by their faces: "OP Ee d"."""
        cards = []
        for face in faces.split():
            cards.append(next(card for card in self.state.deck if sorted(self.game.cards[card]) == sorted(gems(face))))
            self.state.deck.remove(cards[-1])
        return cards

    def give(self, faces, seat=0):
        self.state.hands[seat] = tuple(sorted([*self.state.hands[seat], *self.pull(faces)]))

    def stack(self, faces):
        """Put these on the deck, the first on top."""
        cards = self.pull(faces)
        self.state.deck += reversed(cards)

    def face(self, card):
        return "".join(LETTER[gem] for gem in self.game.cards[card])

    def faces(self, cards):
        return " ".join(sorted(map(self.face, cards)))

    def card(self, face):
        """The card with this face in a hand, or else turned up."""
        turned = getattr(self.state.pending[-1], "turned", ())
        return next(card for cards in (*self.state.hands, turned) for card in cards if self.face(card) == face)

    def tile(self, picture, gem=None, doors=None, joins=None):
        """Take a room out of the room deck, perhaps giving it other doors."""
        tiles = self.game.tiles
        tile = next(
            tile
            for tile in sorted(self.state.rooms)
            if tiles[tile].picture == picture
            and gem in (None, *tiles[tile].gems[:1])
            and joins in (None, tiles[tile].joins)
        )
        self.state.rooms.remove(tile)
        if doors:
            self.set_doors(tile, doors)
        return tile

    def set_doors(self, tile, doors):
        old = self.game.tiles[tile]
        self.game.tiles[tile] = type(old)(old.title, old.picture, old.type, old.gems, old.effect, tuple(doors), ())
        self.state.mine = Mine(self.state.mine.laid)

    def lay(self, picture, cell, turn=0, **which):
        tile = self.tile(picture, **which)
        self.state.mine = Mine((*self.state.mine.laid, Laid(tile, cell, turn)))
        return tile

    def enter(self, picture, gem=None):
        """Stand in such a room, north of the entrance."""
        self.lay(picture, (0, -1), gem=gem)
        self.state.dwarves[0] = (0, -1)
        return self

    def next_rooms(self, *tiles):
        self.state.rooms += reversed(tiles)

    def play(self, *texts):
        """Play actions, in which [OP] stands for the card with that face."""
        for text in texts:
            action = self.action(text)
            if action not in self.game.legal_actions(self.state):
                raise IllegalAction(text, self.game.why_not(self.state, action))
            self.events += self.game.apply(self.state, action)
            assert self.game.audit(self.state) == []
        return self

    def action(self, text):
        return Action.parse(" ".join(str(self.card(word[1:-1])) if word[0] == "[" else word for word in text.split()))

    def refusal(self, text):
        with pytest.raises(IllegalAction) as caught:
            self.play(text)
        return caught.value.refusal.rule, caught.value.refusal.code

    def lay_any(self):
        return self.play(self.legal("lay")[0])

    def build(self, opening):
        """Build with the proposed payment, and lay a quarry with four free doors."""
        self.next_rooms(self.tile("quarry", doors=[door()] * 4))
        opening = self.action(opening)
        run = self.game.payment_run(self.view, opening, self.game.payments(self.view, opening)[0])
        return self.play(*map(str, run)).lay_any()

    def legal(self, verb=None):
        return [str(action) for action in self.game.legal_actions(self.state) if verb in (None, action.verb)]

    def last(self, kind):
        return next(event for event in reversed(self.events) if event.kind == kind)

    @property
    def view(self):
        return self.game.view(self.state, 0)

    @property
    def hand(self):
        return self.faces(self.state.hands[0])

    @property
    def here(self):
        return self.state.dwarves[0]


def at_door(cost, points, hand, skills=(), **options):
    """A table whose entrance has this door to the north, and walls elsewhere but for a free door to the south."""
    table = Table(hand, skills, **options)
    table.set_doors(0, [door(cost, points), None, door(), None])
    return table
