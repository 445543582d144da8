"""Work rates, and what locomotives and played contracts add to them."""

from __future__ import annotations

from collections.abc import Iterable

from deepseam.rules.daffodil_line.railway import Railway
from deepseam.rules.daffodil_line.state import Player, State

UNLIMITED = 9999


def ability(railway: Railway, player: Player, kind: str) -> int:
    """DL-30: how much of an ability the player's locomotive has, or has copied."""
    if not player.locomotive:
        return 0
    locomotive = railway.locomotives[player.copied or player.locomotive]
    return locomotive.amount if locomotive.ability == kind else 0


def effect(railway: Railway, cards: Iterable[int], kind: str) -> int:
    """DL-31: the effects of one kind on these contracts, added up."""
    total = 0
    for number in cards:
        contract = railway.contracts[number]
        if contract.effect == kind:
            total += contract.amount
    return total


def copies(railway: Railway, player: Player) -> bool:
    """Whether the player owns the Utility Loco."""
    return player.locomotive != 0 and railway.locomotives[player.locomotive].ability == "copy"


def excavation_rate(railway: Railway, state: State) -> int:
    return railway.layout.excavation_rate.scale[state.excavation_step]


def track_rate(railway: Railway, state: State) -> int:
    return railway.layout.track_rate.scale[state.track_step]


def dig_units(railway: Railway, state: State, player: Player) -> int:
    """DL-13: the rate and the locomotive's bonus, then doubled."""
    units = excavation_rate(railway, state) + ability(railway, player, "dig-units")
    return units * 2 if effect(railway, player.played, "double-units") else units


def track_allowance(railway: Railway, state: State, player: Player) -> int:
    bonus = ability(railway, player, "track-rate") + effect(railway, player.played, "track-rate")
    return track_rate(railway, state) + bonus


def yard_allowance(railway: Railway, player: Player) -> int:
    bonus = ability(railway, player, "yard-cubes") + effect(railway, player.played, "yard-cubes")
    return railway.layout.actions.yard_cubes + bonus


def coal_allowance(railway: Railway, player: Player) -> int:
    return UNLIMITED if effect(railway, player.played, "no-coal-limit") else railway.layout.actions.coal_limit


def steel_price(railway: Railway, player: Player) -> int:
    return max(0, railway.layout.actions.steel_price - ability(railway, player, "steel-discount"))
