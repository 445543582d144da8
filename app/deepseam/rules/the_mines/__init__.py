"""The Mines: dig for the Crystal, then fight to carry it out.

A PLACE is a number: the entrances come first (seat N starts on place N), then the chambers row by row.
`game.field.cells[place]` is its axial cell. A CARD is a card's id in the layout; `game.cards[id]` describes it.
`view.exit_distances()` and `view.way_out(place)` measure along paths, `view.reach(steps)` is where the miner whose
turn it is can get to, and `game.walls(view)` gives the strength of each wall that this miner may dig.

Actions, by the pending decision (`view.decision.kind`):

    enter    enter PLACE      the free first move
    turn     combo CARD       allows further cards
             move CARD PLACE  by a shortest path; steps left over from an earlier card add to the card's
             walk PLACE       on steps left over, with no card
             pick CARD ...    then `dig PLACE`: one action card, or under a combo several
             attack SEAT      a standing rival in the same place
             rob SEAT         one who is lying down to mine
             mine             mine passively
             end              pass, or end the turn early. A turn that is plainly spent ends by itself
    fight    pick CARD ...    then `seal`, with any number of picks or none; the attacker chooses first
    shop     buy CARD ...     and `pick CARD ...` to pay with, mixed in any order, then `pay`; or `leave`
    discard  discard CARD     until the hand is down to the limit

Picks may come in any order. They stay in the hand, known only to their owner (`view.picks`), until committed.

Events, with their data (* is a barrier; + is one if it shows a card other than the Crystal):

    turn +         place                                 the seat's turn begins; + for the last turn's combo and moves
    missed         place                                 it misses this turn, and gets up
    passed                                               it ends a turn in which it did nothing
    picked         card                                  secret
    combo          card, plays
    moved          from, to, path, card, steps           path has both ends; card is None for a walk; steps are left
    dug +          from, to, side, strength, cards, total    lays a path and moves; no cards on the first move
    discovered *   place, kind, yields, walls
    shuffled       count                                 the discards become the deck, during the next draw
    drew *         count, cause, place; private: cards   cause is discovery, mining or crystal
    lay-down       place
    stood          place
    attacked       rival, place
    sealed *                                             says nothing of the pick
    fought *       rival, cards, total, rival_cards, rival_total, winner    the seat attacked; a tie's winner is None
    robbed         rival, place
    knocked-out    place, by
    stole *        rival; private to both: card
    crystal        card, place, rival                    the seat gains it; found (*) if rival is None
    shop-opened *  place, cards
    chose          card                                  put in the basket
    bought *       cards, price, paid, total
    shop-closed    cards                                 the unsold cards
    discarded *    card
    won            place

Refusal codes, with their values:

    unknown-action, not-now (decision), no-such-card, no-such-place, no-such-rival, not-in-hand (card),
    all-picked (card), wrong-kind (card, kind: the kind needed), not-adjacent, face-down-first, no-plays-left,
    second-combo, crystal-used, dig-begun, nothing-to-dig, too-weak (total, strength), has-path, nothing-picked,
    already-there, no-path, too-far (distance, steps), no-steps, card-played, fought, one-attack, not-together,
    move-first, rival-safe, rival-lying, rival-standing, not-on-offer (card), cannot-afford (price, total),
    basket-empty, underpaid (price, total), crystal-kept
"""

from deepseam.rules.the_mines.game import TheMines
from deepseam.rules.the_mines.kit import Chamber
from deepseam.rules.the_mines.layout import Card, MinesLayout
from deepseam.rules.the_mines.state import Decision, State, Turn, View

GAME = TheMines

__all__ = ["GAME", "Card", "Chamber", "Decision", "MinesLayout", "State", "TheMines", "Turn", "View"]
