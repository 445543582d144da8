"""The Daffodil Line as a Game."""

from __future__ import annotations

from collections.abc import Mapping

from deepseam.rules.core import EDITION, Action, Event, Game, Option, Refusal, Result, Rng
from deepseam.rules.daffodil_line.audit import audit
from deepseam.rules.daffodil_line.flow import CHOICES, COMPULSORY, PASS, VERBS, run_on
from deepseam.rules.daffodil_line.layout import DaffodilLayout
from deepseam.rules.daffodil_line.opening import opening_state
from deepseam.rules.daffodil_line.railway import Railway
from deepseam.rules.daffodil_line.refusals import why_not
from deepseam.rules.daffodil_line.scoring import score_sheet
from deepseam.rules.daffodil_line.state import State, View, rebuilt, view_of


class DaffodilLine(Game[DaffodilLayout, State, View]):
    id = "daffodil-line"
    player_counts = range(1, 6)
    own_options = (Option("scenario", "daffodil", ("daffodil", "snowdon")),)
    layout_type = DaffodilLayout
    state_type = State

    def __init__(
        self, layout: DaffodilLayout, players: int, options: Mapping[str, object], edition: int = EDITION
    ) -> None:
        super().__init__(layout, players, options, edition)
        self.railway = Railway(layout, players, self.options["scenario"], self.options["short"])

    def start(self, seed: int) -> State:
        return opening_state(self.railway, seed)

    def to_move(self, state: State) -> int | None:
        return state.stack[-1].seat if state.stack else None

    def legal_actions(self, state: State) -> list[Action]:
        if not state.stack:
            return []
        task = state.stack[-1]
        choices = CHOICES[task.kind](self.railway, state, task)
        if task.kind not in COMPULSORY:
            choices.append(PASS)
        return choices

    def apply(self, state: State, action: Action) -> list[Event]:
        log: list[Event] = []
        VERBS[action.verb](self.railway, state, state.stack.pop(), action, log)
        run_on(self.railway, state, log)
        return log

    def why_not(self, state: State, action: Action) -> Refusal:
        return why_not(self.railway, state, action)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(self.railway, state, seat)

    def sample(self, view: View, rng: Rng) -> State:
        """The top card is any with the back that shows; the rest are shuffled under it."""
        deck: list[int] = []
        if view.in_deck:
            top = rng.choice([card for card in view.in_deck if self.railway.contracts[card].back == view.top_back])
            deck = [*rng.shuffled(card for card in view.in_deck if card != top), top]
        return rebuilt(view, deck, rng.fork(), rng.fork())

    def clone(self, state: State) -> State:
        return rebuilt(state, state.deck.copy(), state.deck_rng.copy(), state.bag_rng.copy())

    def result(self, state: State) -> Result | None:
        """DL-37."""
        return None if state.stack else Result.highest(self.standings(state), "DL-33")

    def standings(self, state: State) -> tuple[int, ...]:
        return tuple(score_sheet(self.railway, state, seat).total for seat in range(self.players))

    def turn(self, state: State) -> int:
        """Every seat has one turn in a round."""
        return (state.round - bool(state.stack)) * self.players

    def audit(self, state: State) -> list[str]:
        return audit(self.railway, state)
