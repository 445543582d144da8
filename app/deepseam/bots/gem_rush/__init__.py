"""Opponents for Gem Rush.

Reasons, with their values:

    build (points, cards, cell)          this door gives the most for the cards; cell is where the room will lie
    head-for-door (points, cards, cell)  the move leads to such a door
    use-room (tile, cards)               the room gives about this many cards
    head-for-room (tile, cards)          the move leads to such a room
    draw-cards (cards)                   nothing in reach gives more than a draw
    nearer-doors                         the move ends nearer to doors that lead to empty space
    spare-step (tile)                    a step is worth more spent on this movement room
    better-card                          the skill trades cards for a more useful one
    best-payment (points, cards, cell)   the payment that scores most for the cards given up
    open-doors (doors)                   turned so, the room has this many doors to empty space
    least-needed                         the card, or the number of cards, that is missed least
    most-needed                          the card that helps most
    needed-gem (gem)                     the gem that helps most
    spare-hands                          burning from the deck leaves the hands whole
    stronger-skill (skill)               the more useful of the skills
    nothing-better                       no other choice gains anything
"""

from deepseam.bots.gem_rush.brain import GemRushBrain

BRAIN = GemRushBrain
