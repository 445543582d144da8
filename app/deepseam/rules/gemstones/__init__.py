"""Snow White's Gemstones: dwarfs push their luck at a bag of gems.

SEAT counts from 0, GEM is a kind of gem and CARD is a card's id in the layout. The tray is where gems lie in the open
between the bag and a cart. A cart keeps its gems in order of arrival and always gives up the newest of a kind, so
"the second ruby of seat 1" stays the same piece.

Actions, by the kind of the pending decision:

    turn    mine | leave | spend | play CARD (dig, strike, spill, tidy) | play CARD GEM (protect)
            | play CARD SEAT (help, steal, throw, swap)
    react   decline | react CARD | react CARD SEAT (pass, when there is a rival to pass to)
    dig     take GEM | done             from the tray
    help    take GEM | done             from the tray; `other` keeps the rest
    steal   take GEM | done             from the cart of `other`
    catch   take GEM                    from the cart of `other`
    strike  swap GEM GEM | done         your gem, then the tray's
    swap    swap GEM GEM                your gem, then that of `other`
    rescue  spend | decline             a second obsidian has arrived
    chest   keep GEM | trade            the evening; the cart holds the haul

Events, with their data (* is a barrier):

    day *        day, request (an index into the layout's); the seat starts
    dealt *      count, reshuffled; to the seat alone: cards
    mined *      gem                       bag to cart
    played *     card, target (a seat or None)
    reacted *    card, against (a seat), answers (a card), target (a seat or None)
    declined     decision ("react" or "rescue")
    drew *       gems                      bag to tray
    threw        target                    the seat's obsidian, cart to tray
    took         gems, source              to the seat's cart, from that seat's cart or (None) the tray
    returned     gems, source              to the bag, from that seat's cart or (None) the tray
    protected    gem, card                 cart to card
    swapped      gave, got, other          with that seat's cart or (None) the tray
    spilled *    gem                       the seat's cart to bag
    spent        averted                   the token goes back, and an obsidian from cart to bag
    accident     gems, space, experience   cart to bag; space from 0; whether a token was gained
    left         space, points
    claimed      request, points
    evening      day
    gathered     chest, protected, cards   those gems join the cart; the cards are discarded
    kept         gem                       cart to chest
    traded       gems (obsidian too), points, base, bonus, of_a_kind, doubled, extra     cart to bag; see Trade
    leftovers *  cards, experience, points the hand is shown and discarded

Refusal codes, with their values:

    unknown-action, decide-first (decision), bag-empty, no-experience, no-obsidian, unknown-card, card-not-held (card),
    reaction-only (card), not-a-reaction (card), wrong-reaction (card, answers), nothing-to-react-to, needs-no-target
    (card), needs-rival (card), no-rivals, rival-left (seat), not-back-to-sender, needs-gem, obsidian-not-allowed,
    gem-not-there (gem), cart-empty, rival-cart-empty (seat), nothing-to-swap, same-kind, no-effect (card),
    must-choose, chest-full (size), not-evening
"""

from deepseam.rules.gemstones.game import Gemstones
from deepseam.rules.gemstones.layout import GEMS, OBSIDIAN, VALUABLES, Card, Gem, GemstonesLayout, Request
from deepseam.rules.gemstones.state import DayScore, DwarfView, Exit, Pending, Protected, State, View
from deepseam.rules.gemstones.trade import Market, Trade, trade_breakdown, trade_value

GAME = Gemstones

__all__ = [
    "GAME",
    "GEMS",
    "OBSIDIAN",
    "VALUABLES",
    "Card",
    "DayScore",
    "DwarfView",
    "Exit",
    "Gem",
    "Gemstones",
    "GemstonesLayout",
    "Market",
    "Pending",
    "Protected",
    "Request",
    "State",
    "Trade",
    "View",
    "trade_breakdown",
    "trade_value",
]
