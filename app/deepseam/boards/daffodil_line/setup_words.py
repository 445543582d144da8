"""What set-up says of The Daffodil Line."""

from __future__ import annotations

from deepseam.boards.setup_words import HeadStartWords, OptionWords, PresetWords, SetupWords, ValueWords
from deepseam.language import N_, ngettext


def _amount(count: int) -> str:
    return ngettext("{count} steel bar", "{count} steel bars", count).format(count=count)


SETUP_WORDS = SetupWords(
    options={
        "short": OptionWords(N_("Short game"), N_("A line of only {short_stations} stations.")),
        "scenario": OptionWords(
            N_("Line"),
            N_("Mount Snowdon has no canals or daffodils."),
            {
                "daffodil": ValueWords(
                    N_("Daffodil Line"),
                    N_("Fill the canals and gather daffodils on the way to Gloucester."),
                    "daffodil_line/daffodil",
                ),
                "snowdon": ValueWords(
                    N_("Mount Snowdon"), N_("Dig and lay track up to the summit."), "daffodil_line/nature-peak"
                ),
            },
        ),
        "bans": OptionWords(N_("Blocking contract"), N_("The contract that stops everyone else's for a round.")),
    },
    standard=PresetWords(N_("Every contract is in the deck."), "daffodil_line/station-ledbury"),
    gentle=PresetWords(N_("Nobody can block your contracts. There are no other attacks."), "daffodil_line/daffodil"),
    head_start=HeadStartWords(N_("Steel bars before the first round."), "daffodil_line/steel", _amount),
    components=N_(
        "The Daffodil Line's stations and canals, and some events and engines, have our figures, not the box's."
    ),
)
