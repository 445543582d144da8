"""What the lesson says, by the number of moves played."""

from deepseam.language import N_

NOTES = {
    0: N_("A door shows its cost in gems, and its points. Drag your dwarf through the lit door, then tap Build."),
    4: N_("You scored 1 and built a room. A turn ends with one action: use this room, to turn up 4 cards and keep 2."),
    6: N_("The cards lie beside the deck. Keep the Diamond Dust: it pays as any regular gem."),
    7: N_("Now keep the card with the dark ring, a Warpstone."),
    8: N_("Your rival builds too. The first to 10 points starts the last round."),
    14: N_("You have 3 steps a turn. Step back to the entrance."),
    15: N_("Building takes a step too. Build at the lit door. A spare gem on a card is wasted, and struck out."),
    18: N_("You choose where a new room's doors lead: turn this one. Then use it, to look for green gems."),
    20: N_("Hold any room, door or card to read about it."),
    21: N_("You hold 5 cards, and a turn starts with at most 4. Drag the lit card to the discards."),
    22: N_("The lit door wants a yellow gem, and you have none. Build there: your Diamond Dust stands in."),
    26: N_("Use this room to dig for Echoglass, the pink hourglass. It copies a gem that is spent with it."),
    28: N_("Anyone may walk through any room, and use it."),
    32: N_("Your Warpstone builds at any open door: tap the lit one. Orichalcum, the copper bar, adds a point."),
    37: N_("You lack the purple gem that this Forge wants. Your action can always be to draw 1 card: tap the deck."),
    39: N_("You have 6 points, and need 10. Play on, and win the race!"),
}
