"""Gem Rush: spend gem cards to build rooms, and use rooms to get gem cards.

A CARD is an index into `game.cards` (its gems) and a TILE one into `game.tiles`. A cell is (x, y), with the entrance
at (0, 0) and y growing southwards. A SIDE is north, east, south or west in an action, and 0 to 3 elsewhere.
`game.chart(view.mine)` says where each door leads. `game.payments`, `game.appraise` and `game.payment_run` draft
a payment from a view, and turn it into actions.

Actions, by `view.asks`:

    skill        skill SKILL
    trim         discard CARD
    move         step SIDE | build SIDE | warp-build X Y SIDE | warp CARD X Y | cart X Y | lift X Y
                 work (a movement room, for a step) | phase SIDE | join SEAT | recollect CARD | barter
                 as the turn's action: draw | use | farsight SIDE
                 stop (a Crisis that is won)
    pay          spend CARD | pay [SKILL ...] (the gem-making skills used, as in `Payment.skills`)
    lay          lay TILE TURN (clockwise quarter turns)
    choose       choose X
    name         name GEM
    discard      discard CARD
    keep         keep CARD | done
    swap         swap SEAT
    second-wind  step SIDE | phase SIDE | join SEAT | done
    burn         burn-deck COUNT | burn CARD

`give-up` drops a payment or discard that the hand cannot finish. Play never leads there; a state sampled from
another seat's view can.

Events (* is a barrier, + is one in Rush, where it shows a hidden card):

    turn-began    turn, round
    skill-chosen  skill, offered
    skill-dealt*  skill
    skill-used    skill
    moved         how (step, phase, join, warp, cart, swap, build, warp-build), start, end, path, steps (left);
                  a warp-build's path begins in the room whose door was paid for, any other at start
    lifted        tile, start, end, seats
    build-began   cell, side, end, cost, points, warp
    spent+        card
    paid          cell, side, cards (now discarded), payment (a Payment), points, total (the team's, in Crisis)
    rooms-drawn*  tiles, cell, back
    laid          tile, cell, turn, returned (tiles put under the deck)
    room-used     tile, cell, how (use, work, farsight)
    chose         number
    named         gem
    drew*         count, why (action, effect, salvage), cards (private in Rush)
    revealed*     cards
    dug*          cards (in the order turned), found, gems
    kept          cards
    cleared       cards (turned up, and now discarded)
    discarded+    card, why (hand-limit, effect, warp, recollection)
    recollected   card (taken from the discards)
    reshuffled*   count; it comes before the event of the cards that needed it
    burnt         cards, holder (a seat, or None for the deck*), left
    game-over     ending (GR-5, GR-6, GR-7); it has no seat

Refusals, with their values:

    unknown-action (asks), not-now (asks), bad-arguments (verb), discard-first (limit), action-taken, not-in-hand,
    no-steps-left, wall, must-build, already-built, no-rooms-left, cannot-pay (cost, lacking), card-serves-nothing,
    does-not-pay, room-not-drawn, door-must-face-back, needs-warpstone, not-a-room, already-there, wrong-room,
    been-there, not-a-cart, not-beside-a-tile, needs-cards (count, gems), wrong-gem (gems), x-out-of-range,
    gem-not-allowed, not-turned-up, no-dwarf-elsewhere, skill-not-offered, no-such-skill (skill), skill-used (skill),
    no-room-behind-wall, not-an-action-room, no-discards, too-many-to-burn, target-not-reached, race-goes-on
"""

from deepseam.rules.gem_rush.game import GemRush
from deepseam.rules.gem_rush.layout import Door, GemRushLayout
from deepseam.rules.gem_rush.mine import SIDES, Chart, Laid, Tile, Way
from deepseam.rules.gem_rush.payment import Paid, Payment
from deepseam.rules.gem_rush.purse import Source
from deepseam.rules.gem_rush.state import Burn, Effect, Lay, Move, Pay, PickSkill, SecondWind, State, Trim, View
from deepseam.rules.gem_rush.symbols import GEMS, REGULAR, Symbol

GAME = GemRush

__all__ = [
    "GAME", "GEMS", "REGULAR", "SIDES", "Burn", "Chart", "Door", "Effect", "GemRush", "GemRushLayout", "Laid", "Lay",
    "Move", "Paid", "Pay", "Payment", "PickSkill", "SecondWind", "Source", "State", "Symbol", "Tile", "Trim", "View",
    "Way",
]  # fmt: skip
