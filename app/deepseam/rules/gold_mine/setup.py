"""What follows from the layout, the players and the options. The rules see the game as this."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import count, islice
from types import MappingProxyType

from deepseam.rules.core import EDITION, Option, Options, Result, SetupError, clockwise
from deepseam.rules.core.stacked import StackedGame
from deepseam.rules.gold_mine.layout import GoldMineLayout
from deepseam.rules.gold_mine.mine import BARE, ENTRANCE, Laid, Mine, MineRules
from deepseam.rules.gold_mine.state import State, View
from deepseam.rules.gold_mine.tiles import make_tiles

MINES_KEPT = 200


class Setup(StackedGame[GoldMineLayout, State, View]):
    id = "gold-mine"
    player_counts = range(2, 7)
    own_options = (
        Option("open_mine", True),
        Option("mud_puddles", False),
        Option("five_tiles", False),
        Option("alliances", False),
        Option("challenges", True),
    )
    presets = MappingProxyType({"printed": {"open_mine": False}, "gentle": {"challenges": False}})
    layout_type = GoldMineLayout
    state_type = State

    def __init__(
        self, layout: GoldMineLayout, players: int, options: Mapping[str, object], edition: int = EDITION
    ) -> None:
        super().__init__(layout, players, options, edition)
        self.tiles = make_tiles(layout, edition)
        self.has_hands: bool = self.options["five_tiles"]
        self.teams: list[tuple[int, ...]] = [
            (seat, (seat + players // 2) % players) if self.options["alliances"] else (seat,) for seat in range(players)
        ]
        """For each seat: itself, then its partner if it has one (GM-22)."""
        self.rivals = [[other for other in range(players) if other not in team] for team in self.teams]
        quota = layout.quotas[players - 2]
        self.full_quota = ((quota + 1) // 2 if self.options["short"] else quota) * len(self.teams[0])
        self.gold_tokens = layout.gold_tokens if self.options["challenges"] else 0
        self.bat_tokens = layout.bat_tokens if self.options["challenges"] else 0
        """GM-1, GM-24: the tokens that each seat starts with."""
        self.mine_rules = MineRules(
            self.tiles, self.options["open_mine"], layout.open_spaces, self.options["mud_puddles"]
        )
        self._mines: dict[int, Mine] = {}
        if not self.mine(BARE).can_grow:
            raise SetupError("No tile of this layout may lie beside the entrance. Add some, or lower open_spaces.")
        if self.options["short"] and min(layout.opening, layout.nuggets) < players:
            raise SetupError(f"The short form needs an opening with {players} gold chambers, and this layout has none.")
        if self.has_hands and layout.opening + layout.hand * players >= len(self.tiles):
            raise SetupError(f"This layout has too few tiles to deal {players} hands of {layout.hand}.")

    @classmethod
    def options_for(cls, players: int) -> tuple[Option, ...]:
        """Alliances can be chosen only by 4 or 6."""
        return tuple(
            option for option in super().options_for(players) if option.key != "alliances" or players in (4, 6)
        )

    @classmethod
    def options_known(cls, players: int) -> tuple[Option, ...]:
        return super().options_for(players)

    @classmethod
    def resolve_options(cls, players: int, options: Mapping[str, object]) -> Options:
        values = super().resolve_options(players, options)
        if values["alliances"] and players not in (4, 6):
            raise SetupError(f"Alliances are for 4 or 6 players, not {players}.")
        return values

    def head_start_of(self, size: int) -> int:
        """GM-25: nuggets, up to half of a miner's quota, rounded up, and never all of it."""
        quota = self.full_quota // len(self.teams[0])
        return min(size, (quota + 1) // 2, quota - 1)

    def first_nuggets(self) -> list[tuple[int, ...]]:
        """GM-25: each seat's head start. A mined nugget has its tile's number, and these have the next ones."""
        numbers = count(len(self.tiles))
        return [tuple(islice(numbers, nuggets)) for nuggets in self.head_starts]

    def can_lose_nugget(self, state: State, seat: int) -> bool:
        """GM-16, GM-25: a nugget is lost only if an empty chamber can take it."""
        return bool(state.held[seat]) and len(state.nuggets) < len(self.mine(state.laid).chambers)

    def mine(self, laid: tuple[Laid, ...]) -> Mine:
        """The maze made by a state's or a view's `laid`."""
        mine = self._mines.get(id(laid))
        return mine if mine and mine.laid is laid else self.keep(Mine.of(self.mine_rules, laid))

    def keep(self, mine: Mine) -> Mine:
        """Remember a mine for a while, to save working it out again."""
        if len(self._mines) >= MINES_KEPT:
            self._mines = {}
        self._mines[id(mine.laid)] = mine
        return mine

    def quota(self, state: State) -> int:
        """GM-18, GM-19: what a miner or a team must bring to the entrance now."""
        mine = self.mine(state.laid)
        if state.opening or any(nugget.place in mine.reachable for nugget in state.nuggets) or mine.can_grow:
            return self.full_quota
        return min(self.full_quota, max(sum(len(state.held[seat]) for seat in team) for team in self.teams))

    def winners(self, state: State) -> Result | None:
        """GM-18, GM-22: the first miner or team on the entrance with the quota, from the one whose turn it is."""
        quota = self.quota(state)
        for seat in clockwise(state.active, self.players):
            team = self.teams[seat]
            if (
                state.miners[seat] == ENTRANCE == state.miners[team[-1]]
                and (holding := sum([len(state.held[member]) for member in team])) >= quota
            ):
                ending = "GM-19" if holding < self.full_quota else "GM-22" if len(team) > 1 else "GM-18"
                return Result(tuple(sorted(team)), tuple(map(len, state.held)), ending)
        return None

    def opening_left(self, state: State) -> int:
        return self.layout.opening + 1 - len(state.laid)
