"""The lessons, and what each says by the number of moves of its script that have been played."""

from deepseam.boards.manual import Lesson
from deepseam.language import N_

NOTES = {
    0: N_("Gather 5 nuggets and bring them back to the entrance. To walk, roll the die: tap it, or flick it."),
    1: N_("Walk up to that many steps along the tunnels. Stop on the gold to take it: one nugget a turn."),
    3: N_("That is one of five. End your turn."),
    4: N_("Your rival is after the same gold."),
    8: N_("Instead of rolling you can dig: draw a tile from the stack."),
    9: N_("A gold chamber! Lay it so that the tunnels meet. After digging you may take one step: walk in."),
    12: N_("Tokens start duels, and bats reach anyone. Put a bat token on your rival."),
    13: N_("Throw your die. The higher one wins, best of three."),
    15: N_("You won! Roll to see how far the bats chase your rival."),
    16: N_("Send them somewhere useless."),
    17: N_("Your rival heads for a blue puddle. That marks a secret passage."),
    20: N_("You stand on a passage too. Try it: doubles or a 7 take you to any other."),
    21: N_("A way through! Come out beside your rival."),
    22: N_("A rival in your own place can be challenged for gold. Put a gold token on them."),
    23: N_("Throw your die. You are the challenger, so a tie goes to you."),
    25: N_("The loser's nugget goes back in an empty chamber. Put it on your way home."),
    26: N_("That is all there is to it. Get three more nuggets, and run for the entrance!"),
}

LESSONS = (
    Lesson(
        deal="lesson-gold-mine",
        title=N_("First steps"),
        about=N_("Walk, dig, take gold and fight a duel."),
        picture="gold_mine/shaft-head",
        notes=NOTES,
    ),
    Lesson(
        deal="lesson-gold-mine-opening",
        title=N_("The opening"),
        about=N_("Build the mine together before anyone goes in."),
        picture="gold_mine/tile-back",
        notes={
            0: N_(
                "A full game starts with only the entrance. You take turns laying the first 20 tiles. Draw one from the stack."
            ),
            1: N_("Beside the entrance, a tunnel must face it and lead on. Lay the tile where the hand shows."),
            2: N_("Your rival lays a gold chamber. It gets its nugget at once."),
            4: N_("No miner moves yet. Draw your next tile."),
            5: N_("Edges must match wherever tiles touch: wall to wall, one tunnel to one, two to two. Lay it."),
            6: N_("A cavern fits beside anything."),
            8: N_("Lay tiles so that gold will be a short walk away. Draw once more."),
            9: N_("Two tunnels on one tile never meet. Lay it."),
            10: N_("Your rival adds more gold."),
            12: N_("You need not lay all 20 by hand. Tap Lay the rest."),
            13: N_("The mine is ready, and the miners stand on the entrance."),
        },
    ),
)
