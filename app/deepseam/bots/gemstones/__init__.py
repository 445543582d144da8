"""Opponents and hints for Snow White's Gemstones.

Reason codes, with their values (`chance` is a percentage, `points` are rounded):

    safe-draw                      no obsidian in the cart, so a draw cannot be an accident
    token-covers                   the experience token would avert an accident
    worth-the-risk (chance, points)  the likely gain outweighs the points at stake
    too-risky (chance, points)     it does not
    claim-request (points)         leaving wins the request
    nothing-to-gain                the bag has no more to offer
    more-gems (card, points)       the card should add about this much to the haul
    rob-rival (card, seat, points) it gains this much from that rival
    lend-a-hand (card, seat, chance)  a gem for you, and this chance of obsidian for that rival
    cause-accident (card, seat)    the obsidian would be that rival's second
    shed-obsidian (card)           the cart is rid of its obsidian
    protect-gem (gem)              the gem is out of harm's way
    hurt-rivals (card)             every rival loses a gem
    best-gem (gem, points)         the gem does most for you; `points` is what it adds to the haul
    best-swap (gave, got)          the exchange does most for you
    nothing-better                 no gem on offer would help
    block-card (card)              the reaction saves more than it is worth in hand
    save-reaction                  it does not
    no-reaction                    no card in hand answers
    avert-accident (points)        the token saves the points at stake
    keep-token                     too little is at stake to spend it
    clear-cart                     the token takes the obsidian out now
    keep-gem (gem)                 it should fetch more on a later day
    sell-now (points)              the haul sells for this
"""

from deepseam.bots.gemstones.brain import GemstonesBrain

BRAIN = GemstonesBrain

__all__ = ["BRAIN"]
