"""What set-up says of Gold Mine."""

from __future__ import annotations

from deepseam.boards.setup_words import HeadStartWords, OptionWords, PresetWords, SetupWords
from deepseam.language import N_, ngettext


def _amount(count: int) -> str:
    return ngettext("{count} nugget", "{count} nuggets", count).format(count=count)


SETUP_WORDS = SetupWords(
    options={
        "short": OptionWords(N_("Short game"), N_("The opening is laid for you, and half the gold wins.")),
        "open_mine": OptionWords(N_("Open mine"), N_("Tiles must join the tunnels and leave room to dig.")),
        "mud_puddles": OptionWords(N_("Mud Puddles"), N_("A miner who enters mud stops there.")),
        "five_tiles": OptionWords(N_("5 Tile Strategy"), N_("Lay tiles from a hidden hand of {hand}.")),
        "alliances": OptionWords(N_("Alliances"), N_("Players opposite each other are partners.")),
        "challenges": OptionWords(N_("Challenges"), N_("Duel for a rival's gold, or send the bats.")),
    },
    standard=PresetWords(N_("Duels, bats, and a mine that stays open."), "gold_mine/token-bat"),
    printed=N_("Tiles go wherever they match, so gold can be walled in."),
    gentle=PresetWords(N_("No challenges. Your gold stays yours."), "gold_mine/nugget-1"),
    head_start=HeadStartWords(N_("Nuggets in hand before the first tile is laid."), "gold_mine/nugget-0", _amount),
    components=N_("The tunnels on the tiles are our own design, and differ from the box's."),
)
