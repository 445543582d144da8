"""What set-up says of The Mines."""

from __future__ import annotations

from deepseam.boards.setup_words import HeadStartWords, OptionWords, PresetWords, SetupWords
from deepseam.language import N_, ngettext


def _amount(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


SETUP_WORDS = SetupWords(
    options={
        "short": OptionWords(N_("Short game"), N_("A smaller mine: {short_chambers} chambers for each player.")),
        "hand_limit": OptionWords(N_("Hand limit"), N_("End each turn with at most {hand_limit} cards.")),
        "immunity": OptionWords(N_("Immunity"), N_("A beaten miner is safe from attack for a while.")),
        "robbing": OptionWords(N_("Robbing"), N_("Any miner can be attacked for a card, not only for the Crystal.")),
    },
    standard=PresetWords(
        N_("Fights and robberies, with a hand limit and a rest for the beaten."), "the_mines/art-dynamite"
    ),
    printed=N_("No hand limit, and no safety for a beaten miner."),
    gentle=PresetWords(N_("No robbing. Only the Crystal is fought over."), "the_mines/crystal"),
    head_start=HeadStartWords(N_("Cards in hand before the first move."), "the_mines/card-back", _amount),
    components=N_("The chambers, the deck and the three Crystal cards are our own design."),
)
