"""The Mines, as the questions that every game answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from deepseam.rules.core import EDITION, Action, Event, Option, Refusal, Result, Rng
from deepseam.rules.core.stacked import StackedGame
from deepseam.rules.the_mines import cards, dealing, fights, refusals, shops, turns
from deepseam.rules.the_mines.audit import audit
from deepseam.rules.the_mines.choices import CHOICES
from deepseam.rules.the_mines.field import exit_distances
from deepseam.rules.the_mines.kit import Kit
from deepseam.rules.the_mines.layout import PLAYER_COUNTS, MinesLayout
from deepseam.rules.the_mines.state import State, View

_VERBS: dict[str, Callable[..., None]] = {
    "enter": turns.dig,
    "dig": turns.dig,
    "combo": turns.combo,
    "move": turns.move,
    "walk": turns.walk,
    "mine": turns.mine,
    "end": turns.end,
    "pick": cards.pick,
    "discard": cards.discard,
    "attack": fights.attack,
    "rob": fights.rob,
    "seal": fights.seal,
    "buy": shops.buy,
    "pay": shops.pay,
    "leave": shops.leave,
}
CRYSTAL_STANDING = 20


class TheMines(StackedGame[MinesLayout, State, View]):
    id = "the-mines"
    player_counts = PLAYER_COUNTS
    own_options = (Option("hand_limit", True), Option("immunity", True))
    layout_type = MinesLayout
    state_type = State

    def __init__(
        self, layout: MinesLayout, players: int, options: Mapping[str, object], edition: int = EDITION
    ) -> None:
        super().__init__(layout, players, options, edition)
        layout.check()
        self.kit = Kit(layout, players, self.options, edition)
        self.field = self.kit.field
        self.cards = self.kit.cards

    @property
    def hides_hands(self) -> bool:
        return True

    def is_secret(self, action: Action, view: View) -> bool:
        """Even mining and passing tell something: they are not legal once a card has been set aside to dig."""
        return action.verb != "leave" and self.needs_hand(view)

    def needs_hand(self, view: View) -> bool:
        decision = view.decision
        if decision is None or not view.hand_sizes[decision.seat]:
            return False
        return view.turn.plays > 0 if decision.kind == "turn" else decision.kind != "enter"

    def kept_from(self, view: View) -> Sequence[int]:
        return [seat for seat in view.fighters or () if view.decision and seat != view.decision.seat]

    def start(self, seed: int) -> State:
        return dealing.set_up(self.kit, seed)

    def legal_actions(self, state: State) -> list[Action]:
        if not state.pending:
            return []
        decision = state.pending[-1]
        return CHOICES[decision.kind](self.kit, state, decision.seat)

    def apply(self, state: State, action: Action) -> list[Event]:
        events: list[Event] = []
        _VERBS[action.verb](self.kit, state, state.pending[-1].seat, events, *action.args)
        turns.hand_on(self.kit, state, events)
        return events

    def why_not(self, state: State, action: Action) -> Refusal:
        return refusals.why_not(self.kit, state, action)

    def view(self, state: State, seat: int | None) -> View:
        kit = self.kit
        return View(
            seat=seat,
            to_move=self.to_move(state),
            pending=tuple(state.pending),
            turn=state.turn.copy(),
            chambers=tuple([state.chamber(kit, place) if up else None for place, up in enumerate(state.face_up)]),
            paths=tuple(state.paths),
            places=tuple(state.places),
            hand_sizes=tuple(map(len, state.hands)),
            mining=tuple(state.mining),
            recovery=tuple(state.recovery),
            discoveries=tuple(state.discoveries),
            hand=() if seat is None else tuple(state.hands[seat]),
            picks=() if seat is None else state.picks[seat],
            deck_size=len(state.deck),
            discards=tuple(state.discards),
            offer=state.offer,
            basket=state.basket,
            crystal=state.crystal,
            carrier=state.carrier,
            finder=state.finder,
            winner=state.winner,
            turns=state.turns,
            immunity=kit.immunity,
        )

    def walls(self, view: View, place: int | None = None) -> dict[int, int]:
        """The strength to dig to each neighbour not yet joined to a place: by default, where the turn's miner is."""
        place = view.places[view.turn.seat] if place is None else place
        chamber = view.chambers[place]
        return {} if chamber is None else self.kit.walls(place, chamber, view.paths)

    def sample(self, view: View, rng: Rng) -> State:
        return dealing.sample(self.kit, view, rng)

    def clone(self, state: State) -> State:
        return replace(
            state,
            tiles=state.tiles.copy(),
            face_up=state.face_up.copy(),
            paths=state.paths.copy(),
            places=state.places.copy(),
            hands=[hand.copy() for hand in state.hands],
            picks=state.picks.copy(),
            mining=state.mining.copy(),
            recovery=state.recovery.copy(),
            discoveries=state.discoveries.copy(),
            deck=state.deck.copy(),
            discards=state.discards.copy(),
            pending=state.pending.copy(),
            turn=state.turn.copy(),
            shuffler=state.shuffler.copy(),
            luck=state.luck.copy(),
        )

    def result(self, state: State) -> Result | None:
        """There are no points: the miner who gets out scores 1."""
        if state.winner is None:
            return None
        return Result.highest([int(seat == state.winner) for seat in range(self.players)], "TM-16")

    def standings(self, state: State) -> tuple[int, ...]:
        """One for each chamber discovered; for the Crystal 20, less one a step from the exit, but at least 5."""
        standings = state.discoveries.copy()
        if state.carrier is not None:
            steps = exit_distances(state.paths, self.players)[state.places[state.carrier]]
            standings[state.carrier] += max(CRYSTAL_STANDING - steps, CRYSTAL_STANDING // 4)
        return tuple(standings)

    def audit(self, state: State) -> list[str]:
        return audit(self.kit, state)
