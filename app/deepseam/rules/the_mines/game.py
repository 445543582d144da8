"""The Mines, as the questions that every game answers."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.rules.core import TIME, Action, Result, Rng
from deepseam.rules.core.stacked import Rules
from deepseam.rules.the_mines import actions, choices, dealing, fights, hands, refusals, shops, turns
from deepseam.rules.the_mines.audit import audit
from deepseam.rules.the_mines.field import exit_distances
from deepseam.rules.the_mines.play import Play
from deepseam.rules.the_mines.setup import Setup
from deepseam.rules.the_mines.state import Acting, Entering, State, View

BY_ACTION: Rules = {
    actions.Enter: turns.dig,
    actions.Dig: turns.dig,
    actions.Combo: turns.combo,
    actions.Travel: turns.travel,
    actions.Walk: turns.walk,
    actions.Mine: turns.mine,
    actions.End: turns.end,
    actions.Pick: hands.pick,
    actions.Discard: hands.discard,
    actions.Attack: fights.attack,
    actions.Rob: fights.rob,
    actions.Seal: fights.seal,
    actions.Buy: shops.buy,
    actions.Pay: shops.pay,
    actions.Leave: shops.leave,
}
CRYSTAL_STANDING = 20


class TheMines(Setup):
    play_type = Play
    choices = choices.BY_DECISION
    rules = BY_ACTION
    carry_on = staticmethod(turns.carry_on)
    rule_now = staticmethod(refusals.rule_now)
    refusal = refusals.why_not

    @property
    def hides_hands(self) -> bool:
        return True

    def is_secret(self, action: Action, view: View) -> bool:
        """Even mining and passing tell something: they are not legal once a card has been set aside to dig."""
        return action != actions.Leave() and self.needs_hand(view)

    def needs_hand(self, view: View) -> bool:
        decision = view.decision
        if decision is None or not view.hand_sizes[decision.seat]:
            return False
        if isinstance(decision, Acting):
            return view.turn.plays > 0
        return not isinstance(decision, Entering)

    def kept_from(self, view: View) -> Sequence[int]:
        return [seat for seat in view.fighters or () if view.decision and seat != view.decision.seat]

    def start(self, seed: int) -> State:
        return dealing.set_up(self, seed)

    def view(self, state: State, seat: int | None) -> View:
        return View(
            seat=seat,
            to_move=self.to_move(state),
            pending=tuple(state.pending),
            turn=state.turn.copy(),
            chambers=tuple([self.chamber(state, place) if up else None for place, up in enumerate(state.face_up)]),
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
            immunity=self.immunity,
        )

    def sample(self, view: View, rng: Rng) -> State:
        return dealing.sample(self, view, rng)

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
        return Result.highest([1 if seat == state.winner else 0 for seat in range(self.players)], "TM-16")

    def standings(self, state: State) -> tuple[int, ...]:
        """One for each chamber discovered; for the Crystal 20, less one a step from the exit, but at least 5."""
        standings = state.discoveries.copy()
        if state.carrier is not None:
            steps = exit_distances(state.paths, self.players)[state.places[state.carrier]]
            standings[state.carrier] += max(CRYSTAL_STANDING - steps, CRYSTAL_STANDING // 4)
        return tuple(standings)

    def result_now(self, state: State) -> Result:
        """Whoever carries the Crystal; if nobody does, whoever has found most chambers."""
        most = max(state.discoveries)
        ahead = [seat for seat, found in enumerate(state.discoveries) if found == most]
        winners = ahead if state.carrier is None else [state.carrier]
        return Result.highest([int(seat in winners) for seat in range(self.players)], TIME)

    def audit(self, state: State) -> list[str]:
        return audit(self, state)
