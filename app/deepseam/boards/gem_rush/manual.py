"""Gem Rush's box and rules page."""

from functools import partial

from msgspec.structs import replace

from deepseam.boards.gem_rush import figures
from deepseam.boards.gem_rush.illustrations import illustrations_of
from deepseam.boards.gem_rush.lesson import LESSONS
from deepseam.boards.manual import Chapter, Manual, Passage
from deepseam.language import N_
from deepseam.rules.gem_rush import GemRush

_FURNACE = ("gem_rush/flame", N_("In Crisis, feed the furnace"))

MANUAL = Manual(
    title=N_("Gem Rush"),
    blurb=N_("Spend gems to carve new halls, in a race or together against the furnace."),
    minutes=(15, 45),
    difficulty=2,
    measure=N_("Points"),
    summary=(
        ("gem_rush/symbol-discard", N_("Discard down to {hand_limit}")),
        ("gem_rush/type-movement", N_("Take up to {steps}, building as you go")),
        ("gem_rush/type-action", N_("Use your room, or draw {draw}")),
        _FURNACE,
    ),
    chapters=(
        Chapter(
            N_("The aim"),
            "gem_rush/point-gem",
            (
                Passage(
                    "GR-1 GR-2 GR-4",
                    N_(
                        "Dwarves spend gem cards to build rooms, which scores points, and use rooms to get more cards. Everyone starts at the entrance with {deal}."
                    ),
                ),
                Passage(
                    "GR-5",
                    N_(
                        "Rush is a race with hidden hands, to {goal}. Once someone gets there the round is finished, and the most points win."
                    ),
                ),
                Passage(
                    "GR-6",
                    N_(
                        "Crisis is played as a team, or alone, with open hands. Reach the target together before the furnace has burnt the last card. You may then stop or play on."
                    ),
                ),
                Passage(
                    "GR-5 GR-7", N_("A tie is shared. The game also ends when no room can ever be built again."), True
                ),
            ),
        ),
        Chapter(
            N_("Your turn"),
            "gem_rush/type-movement",
            (
                Passage(
                    "GR-8", N_("First discard down to {hand_limit}. Then move up to {steps}, and end with one action.")
                ),
                Passage(
                    "GR-9",
                    N_(
                        "A step leaves by a door of the room that you are in. Drag your dwarf to any lit room, or tap it, to take all the steps there. The next room needs no door on that side, so some ways are one-way. An arrow marks them."
                    ),
                ),
                Passage(
                    "GR-10",
                    N_(
                        "Your action is to draw {draw}, by tapping the deck, or to use the room that you are in, by tapping its symbols. You cannot move or build after it."
                    ),
                ),
                Passage(
                    "GR-11",
                    N_(
                        "In Crisis you then burn {burn}, each from the deck or from anyone's hand. Tap the furnace to burn from the deck, or drag cards to it. Burnt cards never come back."
                    ),
                ),
                Passage(
                    "GR-12",
                    N_(
                        "When the deck runs out, the discards are shuffled into a new one. If cards are still lacking, you take what there is. Tap the discards to look through them, and through the burnt cards."
                    ),
                ),
            ),
        ),
        Chapter(
            N_("Building"),
            "gem_rush/room-back",
            (
                Passage(
                    "GR-3 GR-13",
                    N_(
                        "A door to empty space shows its cost in gems, and its points on a medallion. It is lit if you can reach it and pay. Step through it, discard cards that show all its gems, and score. Both gems of a card count; a spare one is wasted."
                    ),
                ),
                Passage(
                    "GR-13",
                    N_(
                        "Drop a card on a lit door to walk there and pay. Or tap the door to see the best payment first: tap cards to change it, then tap Build. Turn the new room as you like, with one of its doors facing back. You move in, and may go on and build again."
                    ),
                ),
                Passage(
                    "GR-13",
                    N_("Every card that you spend must serve: to pay, to be copied, or as the Warpstone."),
                    True,
                ),
                Passage(
                    "GR-21 GR-22",
                    N_(
                        "Nobody stops in a tunnel: one step follows it to its end. If that is empty space, you build there at the price of the door that you left by. If you draw a tunnel, lay it, pass through and build again for nothing."
                    ),
                ),
                Passage(
                    "GR-22", N_("If the rooms run out in the middle of a tunnel, you stay where the step began."), True
                ),
            ),
        ),
        Chapter(
            N_("Special gems"),
            "gem_rush/gem-diamond-dust",
            (
                Passage(
                    "GR-14",
                    N_(
                        "Diamond Dust pays as any of the seven regular gems. For a room's effect it is only Diamond Dust."
                    ),
                ),
                Passage("GR-15", N_("Echoglass, the pink hourglass, copies a regular gem that is spent with it.")),
                Passage(
                    "GR-16",
                    N_(
                        "Orichalcum, the copper bar, pays nothing. It scores 1 more point if the other gem on its card serves."
                    ),
                ),
                Passage(
                    "GR-17",
                    N_(
                        "Warpstone, the ring, pays nothing. Spend it in a payment to build at any open door in the mine, or drag its card to any room to go there. Neither takes a step."
                    ),
                ),
                Passage(
                    "GR-15 GR-17",
                    N_(
                        "Echoglass may copy a gem on any card of the payment, even a wasted one. A Warpstone never takes you to a tunnel, and the other gem on its card may pay."
                    ),
                    True,
                ),
            ),
        ),
        Chapter(
            N_("Rooms"),
            "gem_rush/room-forge",
            (
                Passage(
                    "GR-18",
                    N_(
                        "A room with an orange anvil is used as your action. One with a blue arrow is used for a step, or as your action. One with a grey headlamp is free while you move. Hold a room to read it."
                    ),
                ),
                Passage(
                    "GR-19",
                    N_(
                        "Symbols are done from left to right. The card with a plus draws. The eye turns up cards. The shovel turns up cards until enough show the gem. The hand keeps turned-up cards, and the rest are discarded."
                    ),
                ),
                Passage(
                    "GR-19",
                    N_(
                        "The crossed card is a discard from your hand: without it you cannot use the room. The speech bubble names a gem. X is a number that you choose, up to the cards in your hand."
                    ),
                ),
                Passage(
                    "GR-20 GR-23",
                    N_(
                        "A mine cart takes you to any other cart for no step. The Warped Mirror swaps you with another dwarf. Drag the Mystic Elevator to move it, with everyone in it."
                    ),
                ),
                Passage(
                    "GR-12 GR-18 GR-23",
                    N_(
                        "The Elevator goes, unturned, to an empty space beside a tile. Free moves may not return to where you have been since you last spent a card or a step. Turned-up cards stay aside until the effect ends."
                    ),
                    True,
                ),
                Passage(
                    "GR-2 GR-3 GR-23",
                    N_("The mix of cards, the doors' costs and most rooms' effects are our own."),
                    True,
                ),
            ),
        ),
        Chapter(
            N_("Skills"),
            "gem_rush/skill-harmonization",
            (
                Passage(
                    "GR-24 GR-26",
                    N_(
                        "A skill lies on your mat: hold it to read it. Tap Barter, Farsight, Kinship or Recollection to use it. Skills that make gems appear in the payment, where Another way changes which are used. The rest apply by themselves."
                    ),
                ),
                Passage(
                    "GR-25",
                    N_(
                        "A gem made by one skill cannot feed another. Your own gem, which Evocation and Permeation ask for, is at the top right of your mat."
                    ),
                ),
                Passage(
                    "GR-24",
                    N_(
                        "Normal deals one skill each, and Choice two to keep one. Shared gives everyone the same. Chaos Magic deals a new one each turn. In a Magic Circle you share one with each neighbour."
                    ),
                    True,
                ),
                Passage(
                    "GR-26",
                    N_("Most skills' effects are our own. Each works once a turn unless it changes a number for good."),
                    True,
                ),
            ),
        ),
        Chapter(
            N_("Short game"),
            "gem_rush/flame",
            (
                Passage(
                    "GR-27",
                    N_(
                        "A short Rush goes to {short_goal}. A short Crisis burns {short_burn} a turn, against {short_percent} per cent of the target."
                    ),
                    True,
                ),
                Passage("GR-28", N_("Gentle play: the rooms that can move another dwarf stay in the box."), True),
                Passage("GR-29", N_("A head start is points. In Crisis they count for the team."), True),
            ),
        ),
    ),
    lessons=LESSONS,
    values=figures.of_the_box(),
)

RUSH_MANUAL = replace(MANUAL, summary=tuple(row for row in MANUAL.summary if row != _FURNACE))


def manual_of(game: GemRush) -> Manual:
    return replace(
        MANUAL if game.crisis else RUSH_MANUAL,
        values=figures.of_game(game),
        illustrations=partial(illustrations_of, game),
    )
