"""What follows from the layout, the players and the options. The rules see the game as this."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from deepseam.rules.core import (
    EDITION,
    Option,
    Options,
    SetupError,
)
from deepseam.rules.core.stacked import StackedGame
from deepseam.rules.gem_rush.layout import GemRushLayout, Skill
from deepseam.rules.gem_rush.mine import Chart, Mine, Tile
from deepseam.rules.gem_rush.payment import Solver
from deepseam.rules.gem_rush.state import (
    State,
    View,
)
from deepseam.rules.gem_rush.symbols import WARPSTONE, read_row


class Setup(StackedGame[GemRushLayout, State, View]):
    id = "gem-rush"
    player_counts = range(1, 8)
    own_options = (
        Option("mode", "rush", ("rush", "crisis")),
        Option("skills", "none", ("none", "normal", "choice", "shared", "chaos-magic", "magic-circle")),
        Option("target", "auto", ("auto", "none", 15, 20, 35, 45, 55, 65, 75), (1, 999)),
        Option("shoving", True),
    )
    presets = MappingProxyType({"gentle": {"shoving": False}})
    layout_type = GemRushLayout
    state_type = State

    def __init__(
        self, layout: GemRushLayout, players: int, options: Mapping[str, object], edition: int = EDITION
    ) -> None:
        super().__init__(layout, players, options, edition)
        if edition == 1 and self.options["mode"] == "rush" and self.options["short"]:
            self.options["skills"] = "none"  # GR-27
        self.cards: list[tuple[str, ...]] = _cards_of(layout)
        """The gems that each card shows, by its id."""
        self.tiles = _tiles_of(layout)
        if not self.options["shoving"]:
            self.tiles[1:] = [tile for tile in self.tiles[1:] if not _shoves(tile)]
        self.skills: dict[str, Skill] = {skill.id: skill for skill in layout.skills}
        self.colours: tuple[str, ...] = layout.dwarves[:players]
        self.crisis: bool = self.options["mode"] == "crisis"
        self.burn = layout.crisis.short_burn if self.options["short"] else layout.crisis.burn
        self.target = self._target()
        self._check_enough()
        self.warpstones = frozenset(card for card, gems in enumerate(self.cards) if WARPSTONE in gems)
        self.barter = read_row(self.skills["barter"].effect) if "barter" in self.skills else ()
        self.solver = Solver(self.cards, self.skills["harmonization"].amount if "harmonization" in self.skills else 0)

    @classmethod
    def options_for(cls, players: int) -> tuple[Option, ...]:
        mode, *others = super().options_for(players)
        return (Option("mode", "crisis", ("crisis",)) if players == 1 else mode, *others)

    @classmethod
    def resolve_options(cls, players: int, options: Mapping[str, object]) -> Options:
        if players == 1 and options.get("mode") == "rush":
            raise SetupError("Mode rush is a race for 2 to 7 players. One player plays mode crisis.")
        values = super().resolve_options(players, options)
        if values["mode"] == "rush" and values["target"] == "none":
            raise SetupError("Mode rush needs a target. Target none is for a high score in mode crisis.")
        return values

    def _target(self) -> int | None:
        """GR-5, GR-6, GR-24, GR-27."""
        asked, short, rush, crisis = self.options["target"], self.options["short"], self.layout.rush, self.layout.crisis
        if asked == "none":
            return None
        if not self.crisis:
            usual = rush.crowd_target if self.players >= rush.crowd else rush.target
            return int(asked) if asked != "auto" else rush.short_target if short else usual
        extra = {"none": 0, "magic-circle": crisis.circle_extra}.get(self.options["skills"], crisis.skills_extra)
        target = crisis.target + extra if asked == "auto" else int(asked)
        return (target * crisis.short_percent + 99) // 100 if short else target

    def head_start_of(self, size: int) -> int:
        """GR-29: points. In Rush a tenth of the target a size; in Crisis all of them together stay under half of it."""
        if self.target is None:
            return size
        if self.crisis:
            return min(size, (self.target - 1) // (2 * self.players))
        return min(max(size, size * self.target // 10), self.target - 1)

    def _check_enough(self) -> None:
        for name, needed, there in (
            ("dwarves", self.players, len(self.layout.dwarves)),
            ("gem cards", self.players * self.layout.turn.deal, len(self.cards)),
            ("skills", skills_needed(self.options["skills"], self.players), len(self.skills)),
        ):
            if there < needed:
                raise SetupError(f"This game needs {needed} {name}, and the layout has {there}.")

    def chart(self, mine: Mine) -> Chart:
        """The mine by cell, with its doors followed through the tunnels."""
        return mine.__dict__.get("chart") or Chart(self.tiles, mine)

    def amount(self, table: State | View, skill: str, otherwise: int) -> int:
        """A number that a skill replaces, for the mover."""
        return self.skills[skill].amount if skill in table.skills[table.mover] else otherwise

    def standings(self, state: State) -> tuple[int, ...]:
        return (sum(state.points),) * self.players if self.crisis else tuple(state.points)


def skills_needed(dealing: str, players: int) -> int:
    return {"none": 0, "normal": players, "choice": 2 * players, "magic-circle": max(players, 2)}.get(dealing, 1)


def _shoves(tile: Tile) -> bool:
    """GR-28: whether a room can move another player's dwarf."""
    return any(symbol.verb in ("swap", "lift") for symbol in tile.effect)


def _cards_of(layout: GemRushLayout) -> list[tuple[str, ...]]:
    return [card.gems for card in layout.cards for _ in range(card.count)]


def _tiles_of(layout: GemRushLayout) -> list[Tile]:
    return [Tile.of(room) for room in (layout.entrance, *layout.rooms) for _ in range(room.count)]
