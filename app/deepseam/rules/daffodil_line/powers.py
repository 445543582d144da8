"""Work rates, and what locomotives and played contracts add to them."""

from __future__ import annotations

from collections.abc import Iterable

from deepseam.rules.daffodil_line.setup import Setup
from deepseam.rules.daffodil_line.state import Player, PlayerView, State

UNLIMITED = 9999


def ability(game: Setup, player: Player, kind: str) -> int:
    """DL-30: how much of an ability the player's locomotive has, or has copied."""
    if not player.locomotive:
        return 0
    locomotive = game.locomotives[player.copied or player.locomotive]
    return locomotive.amount if locomotive.ability == kind else 0


def effect(game: Setup, cards: Iterable[int], kind: str) -> int:
    """DL-31: the effects of one kind on these contracts, added up."""
    total = 0
    for number in cards:
        contract = game.contracts[number]
        if contract.effect == kind:
            total += contract.amount
    return total


def copies(game: Setup, player: Player) -> bool:
    """Whether the player owns the Utility Loco."""
    return player.locomotive != 0 and game.locomotives[player.locomotive].ability == "copy"


def excavation_rate(game: Setup, state: State) -> int:
    return game.layout.excavation_rate.scale[state.excavation_step]


def track_rate(game: Setup, state: State) -> int:
    return game.layout.track_rate.scale[state.track_step]


def dig_units(game: Setup, state: State, player: Player) -> int:
    """DL-13: the rate and the locomotive's bonus, then doubled."""
    units = excavation_rate(game, state) + ability(game, player, "dig-units")
    return units * 2 if effect(game, player.played, "double-units") else units


def track_allowance(game: Setup, state: State, player: Player) -> int:
    bonus = ability(game, player, "track-rate") + effect(game, player.played, "track-rate")
    return track_rate(game, state) + bonus


def yard_allowance(game: Setup, player: Player) -> int:
    bonus = ability(game, player, "yard-cubes") + effect(game, player.played, "yard-cubes")
    return game.layout.actions.yard_cubes + bonus


def coal_allowance(game: Setup, player: Player) -> int:
    return UNLIMITED if effect(game, player.played, "no-coal-limit") else game.layout.actions.coal_limit


def steel_price(game: Setup, player: Player) -> int:
    return max(0, game.layout.actions.steel_price - ability(game, player, "steel-discount"))


def crew_size(game: Setup, player: Player | PlayerView) -> int:
    """DL-10: the player's own labourers, and the pub's if it is hired."""
    return game.layout.labourers + 1 if player.hired else game.layout.labourers
