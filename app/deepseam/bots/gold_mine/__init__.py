"""Gold Mine's opponents. They reckon everything in turns still needed to win.

Reason codes, with their values:
    opening             the opening is laid a tile at a time
    win                 this reaches the entrance with the quota
    head-home           the quota is held, or nothing is left to dig: make for the entrance
    reach-nugget        this ends on a nugget that can be taken
    toward-nugget       a nugget is the quickest gain, and this is the way to it
    room-to-dig         no nugget is near, and this is a good place to lay tiles from
    dig (percent)       drawing is best; the chance of a gold chamber that can be stepped into at once
    free-step           one step is enough, and a tile comes with it
    gold-beside-you     the chamber goes where the miner can step in and take its nugget
    gold-nearby         the chamber goes where the miner can reach it soon
    shortcut            the tile shortens the miner's way
    spare-tile          the tile is of no use, so it goes where it does no harm
    swap                no tile in hand fits
    passage             the secret passage is the quickest way on average
    take-nugget
    gold-challenge (rival)   the odds favour the challenger
    stop-leader (rival)      bats may delay a rival who is about to win
    meet-rival (rival)       this ends beside a rival who can be challenged for gold
    end-turn            nothing else is worth doing, or worth a token
    duel                the duel must be rolled
    nugget-near-you     the loser's nugget goes where the winner can best get it
    free-roll           a roll that can do no harm
    chase-away (rival)  this leaves the rival worst off
"""

from deepseam.bots.gold_mine.brain import GoldMineBrain

BRAIN = GoldMineBrain

__all__ = ["BRAIN", "GoldMineBrain"]
