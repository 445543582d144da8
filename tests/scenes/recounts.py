"""The figures behind the awards, counted again from the actions and the states alone: never from an event."""

from typing import Any, NamedTuple

from deepseam.rules.daffodil_line.state import DAFFODIL
from deepseam.rules.the_mines.field import reach


class Moment(NamedTuple):
    game: Any
    seat: int
    action: Any
    before: Any
    after: Any

    def did(self, seat, *kinds):
        return self.seat == seat and type(self.action).__name__ in kinds

    @property
    def asked(self):
        return type(self.before.pending[-1]).__name__


def moments(match):
    states = [match.game.clone(state) for state in match.history()]
    return [
        Moment(match.game, step.seat, step.action, *states[index : index + 2]) for index, step in enumerate(match.steps)
    ]


def summed(worth):
    return lambda game, seat: sum(worth(moment, seat) for moment in game)


def best(worth):
    return lambda game, seat: max(worth(moment, seat) for moment in game)


def times(*kinds):
    return summed(lambda m, seat: m.did(seat, *kinds))


def at_end(figure):
    return lambda game, seat: figure(game[-1].after, seat)


def _duel(m, seat, *, won, kinds=("gold", "bat")):
    duel = m.after.duel
    if m.asked != "Duelling" or duel.winner is None or duel.challenge not in kinds:
        return 0
    return seat in (duel.challenger, duel.defender) and (duel.winner == seat) == won


def _steps(m, seat):
    if not m.did(seat, "Walk") or m.before.pending[-1].miner != seat:
        return 0
    mine = m.game.mine(m.before.laid)
    return len(mine.path(m.before.miners[seat], m.after.miners[seat], m.before.pending[-1].steps)) - 1


def _in_mud(m, seat):
    walked = m.did(m.seat, "Walk") and m.before.pending[-1].miner == seat
    stepped = m.did(seat, "Lay") and m.before.miners[seat] != m.after.miners[seat]
    return (walked or stepped) and m.after.miners[seat] in m.game.mine(m.after.laid).muddy


def _threw(face):
    return summed(lambda m, seat: m.did(seat, "Roll") and m.asked == "Moving" and m.after.dice == (face,))


def _mined(gem):
    return summed(lambda m, seat: m.did(seat, "Mine") and _next_gem(m) == gem)


def _next_gem(m):
    return m.game.play_type(m.game, m.game.clone(m.before)).draw_gem()


def _travelled(m, seat):
    return m.did(seat, "Travel", "Walk") and reach(m.before.paths, m.before.places[seat])[m.after.places[seat]]


def _fight(m, seat):
    """Whether a fight ends here that this seat wins."""
    fighters = m.before.turn.seat, m.before.turn.rival
    if not m.did(fighters[1], "Seal") or seat not in fighters:
        return False
    rival = sum(fighters) - seat
    return m.game.total(m.before.picks[seat]) > m.game.total(m.before.picks[rival])


def _beaten(m, seat):
    if m.did(m.seat, "Rob"):
        return m.action.rival == seat
    fighters = m.before.turn.seat, m.before.turn.rival
    return seat in fighters and None not in fighters and _fight(m, sum(fighters) - seat)


def _owned(game, seat, *, route):
    spots = [spot for spot, owner in enumerate(game[-1].after.owners) if owner == seat]
    return sum((spot in game[-1].game.route) == route for spot in spots)


RECOUNTS = {
    "gold-mine": {
        "Best duellist": summed(lambda m, seat: _duel(m, seat, won=True)),
        "Bravest": times("Challenge"),
        "Unluckiest": summed(lambda m, seat: _duel(m, seat, won=False)),
        "Longest tunnel": times("Lay"),
        "Best nose for gold": summed(
            lambda m, seat: m.did(seat, "Lay") and len(m.after.nuggets) > len(m.before.nuggets)
        ),
        "Sneakiest": times("Emerge"),
        "Bat magnet": summed(lambda m, seat: _duel(m, seat, won=False, kinds=("bat",))),
        "Most generous": summed(lambda m, seat: m.did(seat, "Give") and m.action.count),
        "Muddiest boots": summed(_in_mud),
        "Farthest walked": summed(_steps),
        "Luckiest die": _threw(6),
        "Laziest die": _threw(1),
        "Busiest hands": times("Take"),
        "Heaviest pockets": at_end(lambda state, seat: len(state.held[seat])),
    },
    "gemstones": {
        "Bravest": summed(lambda m, seat: m.did(seat, "Mine") and "obsidian" in m.before.dwarfs[seat].cart),
        "Unluckiest": _mined("obsidian"),
        "Diamond finder": _mined("diamond"),
        "Lightest fingers": summed(lambda m, seat: m.did(seat, "Take") and m.asked in ("Stealing", "Catching")),
        "Quickest wits": times("React"),
        "Most careful": summed(lambda m, seat: m.did(seat, "Leave") and not m.before.exits),
        "Most in demand": summed(lambda m, seat: m.did(m.seat, "PlayOnRival") and m.action.rival == seat),
        "Most tricks": times("PlayCard", "PlayOnRival", "Protect"),
        "Steadiest nerves": summed(
            lambda m, seat: m.did(seat, "Leave") and m.game.layout.exits[len(m.before.exits)].points
        ),
        "Best saver": times("Keep"),
        "Hardest worker": times("Mine"),
    },
    "the-mines": {
        "Best fighter": summed(_fight),
        "Crystal snatcher": summed(lambda m, seat: m.after.carrier == seat and m.before.carrier not in (None, seat)),
        "Bravest": times("Attack"),
        "Unluckiest": summed(_beaten),
        "Longest tunnel": times("Enter", "Dig"),
        "Sneakiest": times("Rob"),
        "Best customer": summed(lambda m, seat: m.did(seat, "Pay") and len(m.before.basket)),
        "Most tricks": times("Combo"),
        "Farthest walked": summed(_travelled),
        "Mightiest blow": best(lambda m, seat: m.did(seat, "Dig") and m.game.total(m.before.picks[seat])),
        "Greatest explorer": summed(lambda m, seat: m.seat == seat and sum(m.after.face_up) - sum(m.before.face_up)),
    },
    "gem-rush": {
        "Master builder": summed(lambda m, seat: m.seat == seat and len(m.after.mine.laid) - len(m.before.mine.laid)),
        "Grandest door": best(lambda m, seat: m.after.points[seat] - m.before.points[seat]),
        "Warp master": times("Warp", "WarpBuild"),
        "Keenest rider": times("Cart"),
        "Hardest worker": times("Use", "Work", "Farsight"),
        "Farthest walked": times("Step"),
        "Most overloaded": summed(lambda m, seat: m.did(seat, "Discard") and m.asked == "Trim"),
    },
    "daffodil-line": {
        "Finest smith": summed(lambda m, seat: m.did(seat, "Convert") and m.action.good == "steel"),
        "Most tricks": times("PlayContract"),
        "Best at the pub": times("Hire"),
        "Earliest riser": lambda game, seat: len({m.before.round for m in game if m.before.first == seat}),
        "Keenest collector": times("Take"),
        "Longest line": lambda game, seat: _owned(game, seat, route=True),
        "Master builder": lambda game, seat: _owned(game, seat, route=False),
        "Greenest fingers": at_end(lambda state, seat: state.players[seat].goods[DAFFODIL]),
    },
}
