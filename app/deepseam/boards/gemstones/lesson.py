"""The lessons, and what each says by the number of moves of its script that have been played."""

from deepseam.boards.manual import Lesson
from deepseam.language import N_

NOTES = {
    0: N_("You are a dwarf in a gem mine. Pull a gem out of the bag, or just tap the bag."),
    1: N_("A ruby, worth 6! The price list shows them all. A turn is one thing, so now your rival mines."),
    2: N_("The ticket on your cart says what it would sell for. With no obsidian in it, a draw is safe. Mine again."),
    4: N_("You may play a card instead of mining. Drag Here We Go onto the bag: it draws three gems with no risk."),
    5: N_(
        "Two fine gems and a black obsidian. Tap a gem to take it, or take both with the button. The obsidian goes back."
    ),
    8: N_("Some cards are aimed at a rival. Drag Finders Keepers onto the other cart."),
    9: N_("Help yourself to both sapphires. Three of a kind will earn a bonus tonight."),
    12: N_("Your cart is rich, but there is room for more. Try the bag again."),
    13: N_("Obsidian! One is only a warning, but a second tips the whole cart out. Watch your rival risk it."),
    14: N_(
        "An accident: your rival loses everything. Do not risk yours. Move your dwarf to the exit. You have the gems on the request too, for 5 more."
    ),
    15: N_(
        "Evening. Three sapphires make your ruby count double. Drag the emerald to the chest to keep it for tomorrow, then sell the rest."
    ),
    17: N_("That is a day. The most pie points after the last day win. Play on: how far will you push your luck?"),
}

LESSONS = (
    Lesson(
        deal="lesson-gemstones",
        title=N_("First steps"),
        about=N_("One day in the mine, from the first gem to the sale."),
        picture="gemstones/sun",
        notes=NOTES,
    ),
    Lesson(
        deal="lesson-gemstones-experience",
        title=N_("The experience token"),
        about=N_("What an accident earns you, and how it saves your next cart."),
        picture="gemstones/experience",
        notes={
            0: N_("There is an obsidian in your cart. Push your luck all the same: mine again."),
            1: N_(
                "An accident! You lose the cart, but gain an experience token. It lies on your mat until you need it."
            ),
            4: N_("A new day. With the token you can afford to be bold. Mine."),
            6: N_("A fine gem. Mine again."),
            8: N_("One obsidian. Without the token it would be time to leave. Mine once more."),
            9: N_("A second obsidian! Spend your token: one goes back in the bag, and the cart stays upright."),
            10: N_("Saved. The token is gone and one obsidian is left, so leave the mine now."),
            11: N_("You hold one token at most. If you never need it, it scores points at the end."),
        },
    ),
)
