"""A challenge, fought on a panel over the mine."""

from __future__ import annotations

from deepseam.boards import Sight, Spread
from deepseam.boards.looks import badge
from deepseam.boards.parts import open_panel
from deepseam.language import _
from deepseam.rules.gold_mine import Duel, View
from deepseam.rules.gold_mine.state import Duelling
from deepseam.table.art.dice import Die
from deepseam.table.art.looks import Label, Plate, Sprite
from deepseam.table.model.pieces import PANEL, Piece, Spot
from deepseam.table.theme import GOLD, SEAT_COLOURS

WIDTH, HEIGHT = 860, 480
MIDDLE = WIDTH / 2
CAPTION = Spot(PANEL, MIDDLE, 394)


def duel_of(view: View) -> Duel | None:
    return view.duel if isinstance(view.decision, Duelling) else None


def _row(pair: int) -> Spot:
    return Spot(PANEL, MIDDLE, 122 + 92 * pair)


def _stand(side: int) -> Spot:
    return Spot(PANEL, 120 + (WIDTH - 240) * side, 175)


def lay_duel(spread: Spread, sight: Sight[View], duel: Duel) -> None:
    gold = duel.challenge == "gold"
    open_panel(spread, WIDTH, HEIGHT, _("Gold challenge") if gold else _("Bat challenge"))
    for side, seat in enumerate((duel.challenger, duel.defender)):
        at, miner = _stand(side), Sprite(f"gold_mine/miner-{sight.seats[seat].colour}", 130)
        name = Label(210, 40, sight.names[seat], 30, GOLD, "title", name=True)
        role = Label(210, 34, _("defends") if side else _("challenges"))
        spread.add(
            Piece(f"duel-stand:{side}", Plate(170, 190), at, height=0),
            Piece(f"duel-miner:{side}", miner, at, layer=1, height=5),
            Piece(f"duel-name:{side}", name, at.moved(0, 123), height=0),
            Piece(f"duel-role:{side}", role, at.moved(0, 159), height=0),
        )
    for pair in range(3):
        spread.add(Piece(f"duel-row:{pair}", Plate(390, 84, "well"), _row(pair), height=0))
        if pair <= len(duel.pairs):
            spread.add(*duel_dice(sight, duel, pair), verdict(sight, duel, pair))
    stake = _("The loser puts a nugget back in the mine.") if gold else _("The winner chases the loser's miner away.")
    rule = _("Best of three throws. A tie goes to the challenger.")
    spread.add(
        Piece("duel-caption", Label(WIDTH - 40, 48, stake, 28, GOLD), CAPTION, height=0),
        Piece("duel-rule", Label(WIDTH - 40, 40, rule), CAPTION.moved(0, 46), height=0),
    )


def duel_dice(sight: Sight[View], duel: Duel, pair: int) -> list[Piece]:
    """One pair in its row of the panel, in the duellists' colours; still to be thrown, they lie askew."""
    thrown = pair < len(duel.pairs)
    dice = []
    for side, seat in enumerate((duel.challenger, duel.defender)):
        at, outwards = _row(pair), 2 * side - 1
        look = Die(duel.pairs[pair][side] if thrown else 1, 58, SEAT_COLOURS[sight.seats[seat].colour])
        at = Spot(PANEL, at.x + 140 * outwards, at.y, 0 if thrown else 20 * outwards)
        dice.append(
            Piece(f"duel-die:{pair}:{side}", look, at, layer=3, about=_("Tap or flick a die to roll it."), height=4)
        )
    return dice


def verdict(sight: Sight[View], duel: Duel, pair: int) -> Piece:
    """Between a pair of dice: the badge of whoever won it, or a call to throw it."""
    if pair == len(duel.pairs):
        return Piece(f"duel-call:{pair}", Label(180, 60, _("Throw!"), 28, GOLD, "bold"), _row(pair), layer=2, height=0)
    attack, defence = duel.pairs[pair]
    colour = sight.seats[duel.challenger if attack >= defence else duel.defender].colour
    return Piece(f"duel-verdict:{pair}", badge(colour, 56), _row(pair), layer=2)


def victory(sight: Sight[View], duel: Duel) -> list[Piece]:
    """A cup for the winner and a line that names them, both clear of the dice that decided it."""
    side = int(duel.winner == duel.defender)
    words = _("{name} wins the duel!").format(name=sight.names[duel.defender if side else duel.challenger])
    return [
        Piece("duel-caption", Label(WIDTH - 40, 56, words, 40, GOLD, "title", name=True), CAPTION, height=0),
        Piece("duel-cup", Sprite("table/trophy", 84), _stand(side).moved(-62, 52), layer=4, height=6, sound="coin"),
    ]
