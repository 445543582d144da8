"""Sessions with no window."""

import deepseam
from deepseam.bots import Bot, bot_rng
from deepseam.rules.registry import GAMES, game_type


class Listener:
    """A controller that keeps all that it is told."""

    def __init__(self):
        self.updates = []

    def receive(self, update):
        self.updates.append(update)


def secret_options(game_id):
    """Options of a short game in which hands are secret; None if the game has no such form."""
    switches = [option for option in game_type(game_id).options_for(3) if isinstance(option.default, bool)]
    forms = [{"short": True}, *({"short": True, option.key: not option.default} for option in switches)]
    return next((form for form in forms if deepseam.new_match(game_id, 3, 1, form).game.hides_hands), None)


HIDING = [game_id for game_id in GAMES if secret_options(game_id)]


def short_match(game_id, seats, seed=1, **options):
    """With secret hands, if the game can have them."""
    options = (secret_options(game_id) or {"short": True}) | options
    return deepseam.new_match(game_id, seed=seed, options=options, seats=seats)


def sensible(match):
    rng = bot_rng(match.seed, len(match.steps))
    return Bot(match.game).choose("easy", match.view(match.to_move), match.legal_actions(), rng)


def play_one(session):
    """One action, from whoever controls the seat that decides."""
    level = session.bot_to_move
    action = session.bots.action(level) if level else sensible(session.match)
    assert session.submit(session.controller_of(session.match.to_move), [action], session.step)


def play_until(session, reached):
    for _ in range(5000):
        if reached():
            return
        play_one(session)
    raise AssertionError("the game never gets there")
