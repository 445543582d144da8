"""Gold Mine's answers to the questions that every game is asked."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy

from deepseam.rules.core import EDITION, Action, Event, Option, Options, Refusal, Result, Rng, SetupError, clockwise
from deepseam.rules.core.decks import deal, unseen
from deepseam.rules.core.stacked import StackedGame
from deepseam.rules.gold_mine import choices, laying, turns
from deepseam.rules.gold_mine.audit import audit
from deepseam.rules.gold_mine.layout import GoldMineLayout
from deepseam.rules.gold_mine.mine import ENTRANCE, Laid, Mine, MineRules
from deepseam.rules.gold_mine.refusals import why_not
from deepseam.rules.gold_mine.state import State, View
from deepseam.rules.gold_mine.tiles import make_tiles

MINES_KEPT = 200


class GoldMine(StackedGame[GoldMineLayout, State, View]):
    id = "gold-mine"
    player_counts = range(2, 7)
    own_options = (
        Option("open_mine", True),
        Option("mud_puddles", False),
        Option("five_tiles", False),
        Option("alliances", False),
    )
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
        quota = layout.quotas[players - 2]
        self.full_quota = ((quota + 1) // 2 if self.options["short"] else quota) * len(self.teams[0])
        self.mine_rules = MineRules(
            self.tiles, self.options["open_mine"], layout.open_spaces, self.options["mud_puddles"]
        )
        self._mines: dict[int, Mine] = {}
        if not self.mine(laying.BARE).can_grow:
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
    def resolve_options(cls, players: int, options: Mapping[str, object]) -> Options:
        super().resolve_options(players, {})
        values = super().resolve_options(4, options)
        if values["alliances"] and players not in (4, 6):
            raise SetupError(f"Alliances are for 4 or 6 players, not {players}.")
        return values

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
                return Result(tuple(sorted(team)), self.standings(state), ending)
        return None

    def start(self, seed: int) -> State:
        players, first = self.players, Rng.of(seed, "first").below(self.players)
        state = State(
            laid=laying.BARE,
            stack=[],
            hands=[()] * players,
            drawn=None,
            nuggets=(),
            miners=[ENTRANCE] * players,
            held=[()] * players,
            gold_tokens=[self.layout.gold_tokens] * players,
            bat_tokens=[self.layout.bat_tokens] * players,
            first=first,
            active=first,
            opening=True,
            restarts=0,
            turns=0,
            took=False,
            challenged=False,
            pending=[],
            dice=(),
            duel=None,
            result=None,
            dice_rng=Rng.of(seed, "dice"),
            tile_rng=Rng.of(seed, "tiles"),
        )
        laying.set_up(self, state)
        turns.settle(self, state, [])
        return state

    def legal_actions(self, state: State) -> list[Action]:
        if not state.pending:
            return []
        decision = state.pending[-1]
        return choices.BY_KIND[decision.kind](self, state, decision)

    def apply(self, state: State, action: Action) -> list[Event]:
        decision = state.pending.pop()
        if decision.kind == "move":
            state.duel = None
        events = turns.BY_VERB[action.verb](self, state, decision, *action.args)
        turns.settle(self, state, events)
        return events

    def why_not(self, state: State, action: Action) -> Refusal:
        return why_not(self, state, action)

    def view(self, state: State, seat: int | None) -> View:
        quota = self.quota(state)
        return View(
            seat=seat,
            to_move=self.to_move(state),
            decision=state.pending[-1] if state.pending else None,
            pending=tuple(state.pending),
            first=state.first,
            active=state.active,
            turns=state.turns,
            opening=state.opening,
            opening_left=laying.opening_left(self, state) if state.opening else 0,
            restarts=state.restarts,
            laid=state.laid,
            stack=len(state.stack),
            drawn=state.drawn,
            hand=() if seat is None else state.hands[seat],
            hand_sizes=tuple(map(len, state.hands)),
            nuggets=state.nuggets,
            miners=tuple(state.miners),
            held=tuple(state.held),
            holdings=self.standings(state),
            gold_tokens=tuple(state.gold_tokens),
            bat_tokens=tuple(state.bat_tokens),
            quota=quota,
            worked_out=quota < self.full_quota,
            took=state.took,
            challenged=state.challenged,
            dice=state.dice,
            duel=state.duel,
            result=state.result,
        )

    def sample(self, view: View, rng: Rng) -> State:
        seen = [*(laid.tile for laid in view.laid), *view.hand, *([] if view.drawn is None else [view.drawn])]
        stack = unseen(range(len(self.tiles)), seen, rng)
        hands = [
            view.hand if seat == view.seat else tuple(sorted(deal(stack, size)))
            for seat, size in enumerate(view.hand_sizes)
        ]
        return State(
            laid=view.laid,
            stack=stack,
            hands=hands,
            drawn=view.drawn,
            nuggets=view.nuggets,
            miners=list(view.miners),
            held=list(view.held),
            gold_tokens=list(view.gold_tokens),
            bat_tokens=list(view.bat_tokens),
            first=view.first,
            active=view.active,
            opening=view.opening,
            restarts=view.restarts,
            turns=view.turns,
            took=view.took,
            challenged=view.challenged,
            pending=list(view.pending),
            dice=view.dice,
            duel=view.duel,
            result=view.result,
            dice_rng=rng.fork(),
            tile_rng=rng.fork(),
        )

    def clone(self, state: State) -> State:
        other = copy(state)
        other.stack, other.hands, other.pending = state.stack.copy(), state.hands.copy(), state.pending.copy()
        other.miners, other.held = state.miners.copy(), state.held.copy()
        other.gold_tokens, other.bat_tokens = state.gold_tokens.copy(), state.bat_tokens.copy()
        other.dice_rng, other.tile_rng = state.dice_rng.copy(), state.tile_rng.copy()
        return other

    def turns_played(self, state: State) -> int:
        """The game is won within a turn."""
        return state.turns + 1

    def result(self, state: State) -> Result | None:
        return state.result

    def standings(self, state: State) -> tuple[int, ...]:
        return tuple(map(len, state.held))

    def audit(self, state: State) -> list[str]:
        return audit(self, state)
