"""Staging positions of Snow White's Gemstones, and what the conformance test needs."""

import itertools

import deepseam
from deepseam.match import Match
from deepseam.rules.core import Rng

MIXES = [(players, {"advanced": True}) for players in (2, 3, 4, 7)] + [
    (5, {"advanced": True, "short": True, "first": 5, "forgiving_undo": True})
]


def scramble(game, state, seat, rng):
    """Deal again every card that the seat cannot see, and reseed the generators."""
    hidden = [state.deck, *(dwarf.hand for other, dwarf in enumerate(state.dwarfs) if other != seat)]
    cards = rng.shuffled(card for place in hidden for card in place)
    for place in hidden:
        place[:] = [cards.pop() for _ in place]
    state.request_deck = rng.shuffled(state.request_deck)
    state.bag_rng, state.deck_rng, state.spill_rng = rng.fork(), rng.fork(), rng.fork()


def stage(carts=(), hands=(), *, players=2, chests=(), tokens=(), request=9, layout=None, **options):
    """Day 1 with seat 0 to move. Carts, hands and chests are given as words, one string for each seat."""
    match = deepseam.new_match("gemstones", players, 1, {"first": 1, **options}, layout=layout)
    state = match.state
    for dwarf in state.dwarfs:
        state.deck += dwarf.hand
        dwarf.hand = []
    for dwarf, words in zip(state.dwarfs, hands, strict=False):
        for card in words.split():
            state.deck.remove(card)
            dwarf.hand.append(card)
    for place, contents in (("cart", carts), ("chest", chests)):
        for dwarf, words in zip(state.dwarfs, contents, strict=False):
            for gem in words.split():
                state.bag[gem] -= 1
                getattr(dwarf, place).append(gem)
    for seat in tokens:
        state.dwarfs[seat].experience = True
    state.requests = (request,)
    state.request_deck = [index for index in range(len(match.game.layout.requests)) if index != request]
    assert match.game.audit(state) == []
    return Match(match.game, 1, match.seats, state)


def play(match, *texts, draws=None):
    """Play actions and return their events. With `draws`, the bag is seeded so that those gems come out."""
    for seed in range(50_000 if draws else 0):
        trial = match.game.clone(match.state)
        trial.bag_rng = Rng(seed)
        if _drawn(match.game, trial, texts, draws.split()):
            match.state.bag_rng = Rng(seed)
            break
    else:
        assert not draws, f"no seed draws {draws}"
    events = [event for text in texts for event in match.play(text)]
    assert match.game.audit(match.state) == []
    return events


def _drawn(game, state, texts, wanted):
    gems = []
    for text in texts:
        for event in game.apply(state, deepseam.Action.parse(text)):
            if event.kind in ("mined", "drew"):
                gems += event.data.get("gems") or [event["gem"]]
        if gems != wanted[: len(gems)]:
            return False
    return gems == wanted


def legal(match):
    return [str(action) for action in match.legal_actions()]


def cart(match, seat):
    return " ".join(match.view(None).dwarfs[seat].cart)


def refusal(match, text):
    found = match.why_not(deepseam.Action.parse(text))
    return found.rule, found.code


def recount(gems):
    """A haul's price by brute force, sharing nothing with the rules' own code."""
    prices = {"topaz": 1, "amethyst": 2, "emerald": 3, "sapphire": 4, "ruby": 6, "diamond": 8}
    worth = {gem: price * gems.get(gem, 0) for gem, price in prices.items()}
    extras = [{5: 8, 6: 12}.get(sum(map(bool, worth.values())), 0)]
    for kind, first, second in itertools.permutations(prices, 3):
        if gems.get(kind, 0) >= 3:
            extras.append(worth[first] + (worth[second] if gems[kind] >= 4 else 0))
    return sum(worth.values()) + max(extras)


def random_steps(match, seed):
    """Play random actions to the end, leaving the mine less readily than chance would; yield each step."""
    rng = Rng.of(seed, "random play")
    while not match.over:
        actions = match.legal_actions()
        action = rng.choice(actions)
        match.play(rng.choice(actions) if action.verb == "leave" else action)
        yield match.steps[-1]
