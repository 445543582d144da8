"""What set-up says of Snow White's Gemstones."""

from __future__ import annotations

from deepseam.boards.setup_words import HeadStartWords, OptionWords, PresetWords, SetupWords, ValueWords
from deepseam.language import N_, ngettext


def _amount(count: int) -> str:
    return ngettext("{points} pie point", "{points} pie points", count).format(points=count)


SETUP_WORDS = SetupWords(
    options={
        "short": OptionWords(N_("Short game"), N_("{short_days} in the mine, not {full_days}.")),
        "advanced": OptionWords(N_("Reactions"), N_("Adds cards that answer a rival out of turn.")),
        "first": OptionWords(
            N_("First player"),
            N_("The longest beard, or else the shortest player."),
            {"random": ValueWords(N_("Random"), N_("Let chance decide."))},
        ),
        "attacks": OptionWords(N_("Attack cards"), N_("Cards that take a rival's gems or hand them obsidian.")),
    },
    standard=PresetWords(N_("All the action cards, thefts and hot rocks too."), "gemstones/art-hot-rock"),
    gentle=PresetWords(N_("No attack cards. Only the bag can tip your cart."), "gemstones/art-lucky-strike"),
    head_start=HeadStartWords(N_("Pie points before the first day begins."), "gemstones/pie-10", _amount),
    components=N_("The requests, the number of each card and some of the cards are ours, not the box's."),
)
