"""What is kept of a game of Snow White's Gemstones."""

from __future__ import annotations

from deepseam.boards.honours import Achievement, Deeds, Honours
from deepseam.language import N_
from deepseam.rules.gemstones import events


def _sure_footed(deeds: Deeds) -> bool:
    return deeds.won and not deeds.own(events.Accident)


def _big_sale(deeds: Deeds) -> bool:
    return any(trade.points >= 45 for trade in deeds.own(events.Traded))


def _favourite(deeds: Deeds) -> bool:
    return len(deeds.own(events.Claimed)) >= 3


HONOURS = Honours(
    achievements=(
        Achievement(
            "sure-footed",
            N_("Sure-footed"),
            N_("Win without once tipping your cart."),
            "gemstones/exit-stone",
            _sure_footed,
        ),
        Achievement(
            "big-sale", N_("Market day"), N_("Sell one cartload for 45 points or more."), "gemstones/pie-5", _big_sale
        ),
        Achievement(
            "favourite", N_("The favourite"), N_("Fulfil three requests in one game."), "gemstones/gem-ruby", _favourite
        ),
    ),
    modes={"advanced": N_("Advanced")},
    mode_of=lambda options: "advanced" if options.get("advanced") else "",
)
