"""The lessons, and what each says by the number of moves of its script that have been played."""

from deepseam.boards.manual import Lesson
from deepseam.language import N_

NOTES = {
    0: N_(
        "A door shows its cost in gems, and its points. Drop the lit card on the lit door: the other card that it takes goes with it."
    ),
    4: N_("You scored 1 and built a room. A turn ends with one action: use this room, to turn up 4 cards and keep 2."),
    6: N_("The cards lie beside the deck. Keep the Diamond Dust: it pays as any regular gem."),
    7: N_("Now keep the card with the dark ring, a Warpstone."),
    8: N_("Your rival builds too. The first to 10 points starts the last round."),
    14: N_(
        "You have 3 steps a turn, and building takes one. Drop the card on the lit door, and your dwarf walks there. The card's spare gem is wasted."
    ),
    18: N_("You choose where a new room's doors lead: turn this one. Then use it, to look for green gems."),
    20: N_("Hold any room, door or card to read about it."),
    21: N_("You hold 5 cards, and a turn starts with at most 4. Drag the lit card to the discards."),
    22: N_("The lit door wants a yellow gem, and you have none. Build there: your Diamond Dust stands in."),
    26: N_("Use this room to dig for Echoglass, the pink hourglass. It copies a gem that is spent with it."),
    28: N_("Anyone may walk through any room, and use it."),
    32: N_("Your Warpstone builds at any open door: pay at the lit one. Orichalcum, the copper bar, adds a point."),
    37: N_("You lack the purple gem that this Forge wants. Your action can always be to draw 1 card: tap the deck."),
    39: N_("You have 6 points, and need 10. Play on, and win the race!"),
}

LESSONS = (
    Lesson(
        deal="lesson-gem-rush",
        title=N_("First steps"),
        about=N_("Pay for doors, build rooms and use them."),
        picture="gem_rush/room-forge",
        notes=NOTES,
    ),
    Lesson(
        deal="lesson-gem-rush-crisis",
        title=N_("Crisis"),
        about=N_("Play as a team, or alone, against the furnace."),
        picture="gem_rush/flame",
        notes={
            0: N_(
                "In a Crisis all hands are open and all points count together. You need 35 before the cards run out. Build at the lit door."
            ),
            4: N_("End your turn with an action, as always. Tap the deck to draw."),
            5: N_("Now the furnace wants 3 cards, as it does after every turn. Tap it to burn them from the deck."),
            6: N_("Burnt cards never come back, so every turn must count. Build again."),
            11: N_("Use this room to draw more cards."),
            12: N_(
                "You may burn from any hand instead. That spares the deck, where better cards may lie. Drag the lit card to the furnace."
            ),
            13: N_("Two more are owed. Burn them from the deck."),
            14: N_(
                "Spent cards are shuffled back in, and burnt ones are not. Reach the target before the last card burns."
            ),
        },
    ),
    Lesson(
        deal="lesson-gem-rush-skills",
        title=N_("Skills"),
        about=N_("Choose a power of your own, and pay for a door with it."),
        picture="gem_rush/skill-transmutation",
        notes={
            0: N_("A skill bends one rule for you all game. You are dealt two, and keep one. Choose Transmutation."),
            1: N_("Your skill lies on your mat. Your rival chooses too."),
            2: N_(
                "The lit door wants a green gem, and you have none. Transmutation turns two gems of one kind into Diamond Dust. Build there."
            ),
            6: N_("The skill joined the payment by itself. It works once a turn. Lay your new room."),
            7: N_("Some skills, such as Barter, are used by tapping them. The rules list them all."),
        },
    ),
)
