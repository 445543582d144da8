"""The lessons, and what each says by the number of moves of its script that have been played."""

from deepseam.boards.manual import Lesson
from deepseam.language import N_

NOTES = {
    0: N_(
        "Somewhere below lies the Crystal. The first to carry it to an exit wins. Your first move is free: tap a lit chamber, where the glove points."
    ),
    1: N_("Each chamber that you turn over gives you the cards pictured on its floor. Now your rival steps in."),
    2: N_(
        "Cards with circles dig. Each stud on your own side of a wall needs one circle. Put your shovel on the wall below you, to the right."
    ),
    4: N_("The wall fell, a path was laid and you drew more cards. Digging ends your turn."),
    6: N_(
        "Want more cards? Play none: drag your miner down onto its floor, or tap the button. Next turn you draw the cards pictured there."
    ),
    7: N_("Mining has a risk: a rival who moves in along a path can rob you without a fight. One who digs in cannot."),
    9: N_(
        "You stood up with your yield. A lit wall shows your circles against its strength. Put the trowel on the wall above you, to the right."
    ),
    11: N_(
        "A shop! Pay icon for icon, with cards of any kind. Put the first boots in the basket and your coffee in the dish, and tap Pay."
    ),
    14: N_("The boots are yours. Your rival digs into a glinting chamber."),
    16: N_(
        "Your rival has the Crystal, and you drew two cards for it. Give chase! Tap the coffee: a combo allows one more card for each square."
    ),
    17: N_(
        "Cards with triangles cross one path for each triangle, whoever dug it. Put the boots on your rival's chamber."
    ),
    18: N_(
        "You have moved in on the carrier. Tap their miner to attack. A miner who is lying down is robbed with no fight."
    ),
    19: N_(
        "Both sides choose action cards in secret, and all are spent. Tap your pickaxe and your shovel, then Ready."
    ),
    22: N_("The higher total wins. The loser is knocked out, misses a turn and gives up the Crystal."),
    24: N_(
        "Your higher total won the Crystal, and the loser misses a turn. Your combo allows one more card: follow the blue arrows to an exit!"
    ),
}

LESSONS = (
    Lesson(
        deal="lesson-the-mines",
        title=N_("First steps"),
        about=N_("Dig, shop, and fight for the Crystal."),
        picture="the_mines/art-pickaxe",
        notes=NOTES,
    ),
)
