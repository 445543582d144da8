"""Gold Mine's box and rules page."""

from functools import partial

from msgspec.structs import replace

from deepseam.boards.gold_mine.illustrations import illustrations_of
from deepseam.boards.gold_mine.lesson import LESSONS
from deepseam.boards.manual import Chapter, Manual, Passage
from deepseam.language import N_
from deepseam.rules.gold_mine import GoldMine

_CHALLENGE = ("gold_mine/token-bat", N_("You may challenge a rival"))
MANUAL = Manual(
    title=N_("Gold Mine"),
    blurb=N_("Grow a maze of tunnels, gather nuggets and race back to daylight."),
    minutes=(10, 30),
    difficulty=1,
    measure=N_("Nuggets"),
    summary=(
        ("gold_mine/tile-back", N_("Lay a tile and step once, or roll and walk")),
        ("gold_mine/nugget-0", N_("Stop on gold to take it")),
        _CHALLENGE,
        ("gold_mine/shaft-head", N_("Bring your gold to the entrance")),
    ),
    chapters=(
        Chapter(
            N_("The aim"),
            "gold_mine/shaft-head",
            (
                Passage(
                    "GM-18",
                    N_("Be the first to stand on the entrance with enough nuggets: {quota} in this game."),
                ),
                Passage(
                    "GM-1 GM-3 GM-9",
                    N_(
                        "The mine is built from {tiles} tiles. Each of the {nuggets} gold chambers gets a nugget the moment it is laid."
                    ),
                ),
                Passage(
                    "GM-10",
                    N_(
                        "To begin, take turns laying tiles until {opening} lie round the entrance, or tap Lay the rest. Then every miner enters the mine."
                    ),
                ),
                Passage(
                    "GM-19",
                    N_(
                        "When no tile can be laid and no nugget can be reached, the mine is worked out: the largest holding is then enough to win."
                    ),
                    True,
                ),
            ),
        ),
        Chapter(
            N_("Your turn"),
            "gold_mine/turntable",
            (
                Passage(
                    "GM-11",
                    N_(
                        "First move, in one of three ways. Draw a tile, lay it and take one step. Or roll a die and walk up to that many steps. Or, from a secret passage, try to slip through."
                    ),
                ),
                Passage(
                    "GM-12",
                    N_(
                        "A step takes you to the next tile along the tunnel. Miners pass one another freely, but two tunnels on one tile never meet."
                    ),
                ),
                Passage(
                    "GM-13",
                    N_(
                        "A secret passage shows a crevice and a puddle. Roll both dice: with doubles or a 7 you come out at another passage. Otherwise walk up to the lower die."
                    ),
                ),
                Passage("GM-14", N_("A miner who stops on gold takes the nugget. Then you may start a challenge.")),
                Passage(
                    "",
                    N_(
                        "You may always stay put, and you choose your passage after the roll. Nugget and challenge come in either order, one of each a turn."
                    ),
                    True,
                ),
            ),
        ),
        Chapter(
            N_("Laying tiles"),
            "gold_mine/tile-back",
            (
                Passage(
                    "GM-2 GM-4",
                    N_(
                        "A tile goes beside the mine, turned as you like. Wherever it touches another, the edges must match: wall to wall, one tunnel to one, two to two."
                    ),
                ),
                Passage("GM-5", N_("A cavern fits beside anything, and every tunnel that faces it leads in.")),
                Passage(
                    "GM-6",
                    N_(
                        "Beside the entrance, a tile must turn a tunnel to it, and that tunnel must lead on: no dead end, and no loop."
                    ),
                ),
                Passage(
                    "GM-7",
                    N_(
                        "Open mine: a tile other than a cavern must join the tunnels that lead from the entrance, and {open_spaces} spaces must stay open to dig on."
                    ),
                    True,
                ),
                Passage("GM-8", N_("A tile that fits nowhere goes under the stack, and you draw again."), True),
            ),
        ),
        Chapter(
            N_("Challenges"),
            "gold_mine/token-gold",
            (
                Passage(
                    "GM-15",
                    N_(
                        "Spend a token on a rival to start a duel. Each of you throws a die, up to three times. The higher die takes the throw, a tie goes to the challenger, and whoever takes two wins."
                    ),
                ),
                Passage(
                    "GM-16",
                    N_(
                        "A gold challenge needs a rival in your own place. The winner puts one of the loser's nuggets in any empty chamber. A challenger who wins may then roll and walk away."
                    ),
                ),
                Passage(
                    "GM-17",
                    N_(
                        "A bat challenge reaches any rival. The winner may roll a die and chase the loser's miner up to that far."
                    ),
                ),
                Passage(
                    "",
                    N_(
                        "Only a rival with a nugget can be challenged for gold. After a getaway you may take a nugget, if you have taken none this turn."
                    ),
                    True,
                ),
            ),
        ),
        Chapter(
            N_("Ways to play"),
            "gold_mine/mud",
            (
                Passage(
                    "GM-20", N_("Mud Puddles: a miner who enters a muddy tile stops there, even with bats behind.")
                ),
                Passage(
                    "GM-21",
                    N_(
                        "5 Tile Strategy: hold {hand} hidden tiles, lay any one and draw another. If none fits, put one under the stack and draw instead."
                    ),
                    True,
                ),
                Passage(
                    "GM-22",
                    N_(
                        "Alliances: with four or six, those opposite are partners. They cannot duel, may hand over nuggets in the same place, and win when both stand on the entrance with twice the gold."
                    ),
                    True,
                ),
                Passage("GM-23", N_("Short game: the opening is laid for you, and half the nuggets are enough."), True),
                Passage(
                    "GM-24", N_("Gentle play: nobody has challenge tokens, so there are no duels and no bats."), True
                ),
                Passage(
                    "GM-25",
                    N_(
                        "A head start is nuggets in hand. A nugget can be lost only while an empty gold chamber can take it."
                    ),
                    True,
                ),
            ),
        ),
    ),
    lessons=LESSONS,
)


def manual_of(game: GoldMine) -> Manual:
    layout = game.layout
    values: dict[str, object] = {
        "quota": game.full_quota // len(game.teams[0]),
        "tiles": len(game.tiles),
        "nuggets": layout.nuggets,
        "opening": layout.opening,
        "open_spaces": layout.open_spaces,
        "hand": layout.hand,
    }
    summary = tuple(row for row in MANUAL.summary if row != _CHALLENGE or game.options["challenges"])
    return replace(MANUAL, summary=summary, values=values, illustrations=partial(illustrations_of, game))
