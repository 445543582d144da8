"""What set-up says of Gem Rush."""

from __future__ import annotations

from deepseam.boards.setup_words import HeadStartWords, OptionWords, PresetWords, SetupWords, ValueWords
from deepseam.language import N_, ngettext


def _amount(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


SETUP_WORDS = SetupWords(
    options={
        "short": OptionWords(N_("Short game"), N_("Race to {short_goal}, or face a hungrier furnace for less.")),
        "mode": OptionWords(
            N_("Mode"),
            N_("Rush is a race. In Crisis all play together against the furnace."),
            {
                "rush": ValueWords(
                    N_("Rush"), N_("Everyone for themselves: the most points win."), "gem_rush/point-gem"
                ),
                "crisis": ValueWords(
                    N_("Crisis"), N_("One team, against a furnace that burns the cards."), "gem_rush/furnace-blazing"
                ),
            },
        ),
        "skills": OptionWords(
            N_("Skills"),
            N_("How the dwarves' special powers are dealt."),
            {
                "none": ValueWords(N_("None"), N_("No special powers. Best for a first game.")),
                "normal": ValueWords(N_("Normal"), N_("Everyone is dealt one skill.")),
                "choice": ValueWords(N_("Choice"), N_("Everyone is dealt two skills and keeps one.")),
                "shared": ValueWords(N_("Shared"), N_("One skill, which everyone has.")),
                "chaos-magic": ValueWords(N_("Chaos Magic"), N_("A new skill at the start of every turn.")),
                "magic-circle": ValueWords(
                    N_("Magic Circle"), N_("A skill lies between each two neighbours, and both use it.")
                ),
            },
        ),
        "target": OptionWords(
            N_("Target"),
            N_("The points that win. Crisis runs from 35 for beginners to 75 for masters."),
            {
                "auto": ValueWords(N_("Usual"), N_("What suits this mode and this many players.")),
                "none": ValueWords(N_("High score"), N_("Crisis only: play until the last card burns.")),
                "15": ValueWords("", N_("A quick Rush.")),
                "20": ValueWords("", N_("A full Rush.")),
                "35": ValueWords("", N_("A Crisis for beginners.")),
                "45": ValueWords("", N_("A Crisis after a win or two.")),
                "55": ValueWords("", N_("A Crisis for practised teams.")),
                "65": ValueWords("", N_("A Crisis for experts.")),
                "75": ValueWords("", N_("A Crisis for masters.")),
            },
        ),
        "shoving": OptionWords(N_("Mirrors and Elevator"), N_("Rooms that can move another player's dwarf.")),
    },
    standard=PresetWords(N_("Every room is in the mine."), "gem_rush/room-warped-mirror"),
    gentle=PresetWords(N_("No Mirrors or Elevator, so nobody moves your dwarf."), "gem_rush/room-shrine"),
    head_start=HeadStartWords(
        N_("Points before the first turn. In Crisis they count for the team."), "gem_rush/point-gem", _amount
    ),
    components=N_("The mix of cards, the doors, and most rooms and skills are ours, not the box's."),
)
