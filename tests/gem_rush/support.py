"""What the conformance test needs of Gem Rush."""

from deepseam.rules.core import Rng

DEALINGS = ("none", "normal", "choice", "shared", "chaos-magic", "magic-circle")
MIXES = [
    *((2 + index, {"mode": "rush", "skills": skills, "target": 8}) for index, skills in enumerate(DEALINGS)),
    *((6 - index, {"mode": "crisis", "skills": skills}) for index, skills in enumerate(DEALINGS)),
    (7, {"mode": "crisis", "skills": "choice", "short": True}),
]


def scramble(game, state, seat, rng):
    """Deal again everything that the seat cannot see."""
    hidden = [] if game.options["mode"] == "crisis" else [other for other in range(game.players) if other != seat]
    pool = rng.shuffled(state.deck + [card for other in hidden for card in state.hands[other]])
    for other in hidden:
        state.hands[other] = tuple(sorted(pool.pop() for _ in state.hands[other]))
    state.deck = pool
    state.rooms = rng.shuffled(state.rooms)
    state.skill_deck = rng.shuffled(state.skill_deck)
    state.card_rng, state.skill_rng = Rng(rng.below(2**60)), Rng(rng.below(2**60))
