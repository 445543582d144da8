"""Gold Mine: grow a maze of tiles, gather nuggets and race back to the entrance.

A *cell* is (x, y), with the entrance at (0, 0) and y growing southwards. A *place* is (x, y, tunnel index). A rotation
is 0-3 quarter turns clockwise. A tile is known by its number, 0 being the entrance; a nugget by the number of the
chamber tile that it came with.

For drawing: `game.tiles[number]` is a `Tile` (`kind`, `passage`, `mud`, `tunnels(rotation)`), and
`game.mine(view.laid)` is a `Mine` (`at[cell]`, `spaces`, `crossing(place, next_place)`, `path(start, goal, steps)`).

Actions, by the kind of `view.decision`:
    opening  draw | lay-rest
    lay      lay TILE X Y ROTATION | lay-rest (in the opening)
    move     roll | passage | draw, or with hands: lay TILE X Y ROTATION | swap TILE
    walk     walk X Y TUNNEL | stay            (moves `decision.miner` up to `decision.steps`)
    emerge   emerge X Y TUNNEL
    act      take | challenge gold SEAT | challenge bat SEAT | give COUNT | end
    duel     roll                              (the challenger throws both dice of one pair)
    place    place X Y                         (the chamber for the nugget of `decision.miner`, the loser)
    escape   roll | stay                       (after winning a gold challenge as the challenger)
    bats     roll | stay                       (to chase `decision.miner`, the loser)

Events, with the seat in brackets; * marks an undo barrier:
    buried* (drawer)       tile: it fits nowhere and goes under the stack
    drew* (drawer)         tile
    laid (layer)           tile, x, y, rotation, nugget (its number or None), auto (* if auto, or from a hand)
    restarted*             the opening starts again
    opened                 the opening is over and the miners stand on the entrance
    dealt* (holder)        count; private: tiles
    swapped* (holder)      private: tile, which goes under the stack
    turn (whose)           a turn begins
    rolled* (roller)       dice, purpose ("move", "passage", "escape", "bats"), steps (0 if found), found
    walked (decider)       miner, path (places, both ends included), cause (as `Decision.cause`), mud (stopped in it)
    stayed (decider)       miner, cause
    emerged (miner)        origin, place
    took (taker)           nugget, place, holding
    gave (giver)           to, nuggets, count
    challenged (challenger)  challenge ("gold", "bat"), rival, tokens (left of that kind)
    duel-rolled* (challenger)  dice (challenger's, defender's), rival, pair (from 1), winner (of the pair)
    duel-won (winner)      challenge, loser, score (winner's pairs, loser's)
    placed (winner)        nugget, loser, place, holding (the loser's)
    ended (whose turn)     auto
    won (first winner)     winners, quota, ending

Refusal codes, with their values:
    not-now (verb, decision), unknown-action (verb), bad-arguments (verb), no-tile-fits, not-your-tile, space-taken,
    not-beside, edge-mismatch (side, edge, other), wall-to-entrance (side), entrance-loop (side),
    entrance-dead-end (side), not-joined,
    too-few-open (left, needed), lay-from-hand, no-hands, a-tile-fits, stack-empty, no-passage-here, no-other-passage,
    not-a-passage, no-such-place, already-there, no-way, too-far (distance, steps), mud-stops, no-nugget-here,
    one-nugget-a-turn, one-challenge-a-turn, no-such-rival, partner, no-token (challenge), not-same-place,
    rival-has-no-nugget, not-an-empty-chamber, no-partner, partner-elsewhere, too-few-nuggets (holding)
    A side is "N", "E", "S" or "W" as the tile lies; `edge` and `other` are "wall", "single" or "double".
"""

from deepseam.rules.gold_mine.game import GoldMine
from deepseam.rules.gold_mine.layout import GoldMineLayout
from deepseam.rules.gold_mine.mine import ENTRANCE, Laid, Mine, Place
from deepseam.rules.gold_mine.state import Decision, Duel, Nugget, State, View
from deepseam.rules.gold_mine.tiles import Tile

GAME = GoldMine

__all__ = [
    "ENTRANCE",
    "GAME",
    "Decision",
    "Duel",
    "GoldMine",
    "GoldMineLayout",
    "Laid",
    "Mine",
    "Nugget",
    "Place",
    "State",
    "Tile",
    "View",
]
