"""What the lesson says, by the number of moves played."""

from deepseam.table.language import N_

LESSON = {
    0: N_(
        "Doors show a cost in gems, and points. Drag your dwarf through the lit south door. Two cards pay for it, with one gem wasted: tap Build."
    ),
    4: N_(
        "You scored 2 and built a Shrine. A turn ends with one action: use the room, which digs for 2 Fire Ruby cards."
    ),
    6: N_(
        "Now your rival builds. The first to 10 points starts the last round. Hold any room, door or card to read about it."
    ),
    13: N_("Build again. One of these cards has Orichalcum, the copper bar: it pays nothing, but scores 1 more point."),
    17: N_("This room's symbols say: dig for 3 cards with either gem, and keep 2. Use it."),
    19: N_("The dig found three cards. Keep the one with Orichalcum."),
    20: N_("Keep one more. Hold as many cards as you like for now, but each turn begins with a discard down to 4."),
    32: N_("You have 3 steps a turn, and leave a room only by its own doors. Step north, back to the Shrine."),
    33: N_("Step north again, to the entrance. Anyone may walk through, and use, any room."),
    34: N_(
        "Building takes a step too. Spend your last on the west door. You could tap other cards to pay another way."
    ),
    38: N_(
        "You choose where a new room's doors lead: turn this one. Then use it, to dig for a Warpstone, the dark ring."
    ),
    48: N_(
        "A Warpstone builds at any open door, for no step. Tap the far door. The pink Echoglass could copy a gem spent with it, but here it is spare."
    ),
    53: N_(
        "This Forge wants a Mossheart card. When a room is no use to you, your action can be to draw 1 card: tap the deck."
    ),
    55: N_(
        "You have 9 points, and need 10. One more tip: Diamond Dust pays as any regular gem. Play on, and win the race!"
    ),
}
