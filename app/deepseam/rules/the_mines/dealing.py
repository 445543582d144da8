"""Dealing what is hidden: at set-up, and afresh for a state sampled from a view."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.rules.core import Rng, decks
from deepseam.rules.the_mines.field import Chamber
from deepseam.rules.the_mines.setup import Setup
from deepseam.rules.the_mines.state import Entering, State, Turn, View


def lay_field(game: Setup, known: Sequence[Chamber | None], rng: Rng) -> list[tuple[int, int]]:
    """TM-5: chambers for the face-down places, turned at random, with the Crystal's in the far half."""
    tiles = {place: (chamber.tile, chamber.turned) for place, chamber in enumerate(known) if chamber}
    stack = []
    for kind, needed in game.needed.items():
        seen = [chamber.tile for chamber in known if chamber and chamber.kind == kind]
        box = game.box[kind].copy()
        for tile in seen:
            box.remove(tile)
        drawn = [(rng.take(box), rng.below(6)) for _ in range(needed - len(seen))]
        if kind == "crystal" and drawn:
            tiles[rng.choice([place for place in game.field.far_half if place not in tiles])] = drawn.pop()
        stack += drawn
    return [tiles.get(place) or rng.take(stack) for place in game.field.places]


def set_up(game: Setup, seed: int) -> State:
    """TM-5, TM-6, TM-19: the field face down, and each miner on an entrance with no cards but a head start."""
    players, field = game.players, game.field
    known = [game.entrance if place in field.entrances else None for place in field.places]
    shuffler, first = Rng.of(seed, "deck"), Rng.of(seed, "first").below(players)
    deck = shuffler.shuffled(game.deck)
    hands = [sorted(decks.deal(deck, cards)) for cards in game.head_starts]
    return State(
        tiles=lay_field(game, known, Rng.of(seed, "chambers")),
        face_up=[chamber is not None for chamber in known],
        paths=[() for _ in known],
        places=list(field.entrances),
        hands=hands,
        picks=[()] * players,
        mining=[False] * players,
        recovery=[0] * players,
        discoveries=[0] * players,
        deck=deck,
        discards=[],
        pending=[Entering(first)],
        turn=Turn(first),
        shuffler=shuffler,
        luck=Rng.of(seed, "luck"),
    )


def sample(game: Setup, view: View, rng: Rng) -> State:
    deck = decks.unseen(game.deck, (*view.hand, *view.discards, *view.offer), rng)
    hands, picks = [], []
    for seat, size in enumerate(view.hand_sizes):
        if seat == view.seat:
            hand, picked = list(view.hand), view.picks
        else:
            crystal = [view.crystal] if view.crystal and seat == view.carrier else []
            hand, picked = sorted(crystal + decks.deal(deck, size - len(crystal))), ()
            if view.fighters == (seat, view.to_move):
                picked = _sealed_pick(game, hand, view.carrier in view.fighters, rng)
        hands.append(hand)
        picks.append(picked)
    return State(
        tiles=lay_field(game, view.chambers, rng),
        face_up=[chamber is not None for chamber in view.chambers],
        paths=list(view.paths),
        places=list(view.places),
        hands=hands,
        picks=picks,
        mining=list(view.mining),
        recovery=list(view.recovery),
        discoveries=list(view.discoveries),
        deck=deck,
        discards=list(view.discards),
        pending=list(view.pending),
        turn=view.turn.copy(),
        shuffler=rng.fork(),
        luck=rng.fork(),
        offer=view.offer,
        basket=view.basket,
        crystal=view.crystal,
        carrier=view.carrier,
        finder=view.finder,
        winner=view.winner,
        turns=view.turns,
    )


def _sealed_pick(game: Setup, hand: list[str], for_crystal: bool, rng: Rng) -> tuple[str, ...]:
    """A guess at an attacker's cards: few are held back when the Crystal is at stake."""
    return tuple(card for card in hand if game.kind[card] == "action" and rng.below(10 if for_crystal else 2))
