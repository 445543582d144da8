"""Gem Rush's answers to the questions that every game is asked."""

from __future__ import annotations

from collections.abc import Collection
from copy import copy

from deepseam.rules.core import (
    TIME,
    Action,
    Result,
    Rng,
    TypedAction,
    decks,
)
from deepseam.rules.core.stacked import Rules
from deepseam.rules.gem_rush import actions, building, choices, effects, furnace, moving, refusals, turns
from deepseam.rules.gem_rush.audit import audit
from deepseam.rules.gem_rush.payment import Payment
from deepseam.rules.gem_rush.play import Play
from deepseam.rules.gem_rush.setup import Setup
from deepseam.rules.gem_rush.state import (
    Effect,
    Pay,
    State,
    View,
    cards_on_table,
    tiles_drawn,
)

BY_ACTION: Rules = {
    actions.ChooseSkill: turns.choose_skill,
    actions.Discard: turns.discard,
    actions.Done: turns.done,
    actions.GiveUp: turns.give_up,
    actions.Step: moving.step,
    actions.Phase: moving.phase,
    actions.Join: moving.join,
    actions.Warp: moving.warp,
    actions.Cart: moving.cart,
    actions.Lift: moving.lift,
    actions.Work: moving.work,
    actions.Recollect: moving.recollect,
    actions.Barter: moving.barter,
    actions.Draw: moving.draw,
    actions.Use: moving.use,
    actions.Farsight: moving.farsight,
    actions.Stop: moving.stop,
    actions.Build: building.build,
    actions.WarpBuild: building.build,
    actions.Spend: building.spend,
    actions.PayWith: building.pay_with,
    actions.LayRoom: building.lay_room,
    actions.Choose: effects.choose,
    actions.Name: effects.name,
    actions.Keep: effects.keep,
    actions.Swap: effects.swap,
    actions.BurnDeck: furnace.burn_deck,
    actions.BurnCard: furnace.burn_card,
}
_FROM_THE_HAND = (
    actions.Build,
    actions.WarpBuild,
    actions.Warp,
    actions.Spend,
    actions.PayWith,
    actions.Discard,
    actions.Recollect,
    actions.Farsight,
    actions.Choose,
)


class GemRush(Setup):
    play_type = Play
    choices = choices.BY_DECISION
    rules = BY_ACTION
    carry_on = staticmethod(turns.carry_on)
    rule_now = staticmethod(refusals.rule_now)
    refusal = refusals.why_not

    @property
    def hides_hands(self) -> bool:
        return not self.crisis

    def is_secret(self, action: Action, view: View) -> bool:
        if not view.hand_sizes[view.mover]:
            return False
        typed = action if isinstance(action, TypedAction) else self.typed(action)
        if isinstance(typed, actions.Barter):
            row = self.barter
        elif not isinstance(typed, actions.Use | actions.Work | actions.Name):
            return isinstance(typed, _FROM_THE_HAND)
        elif isinstance(view.decision, Effect):
            row = view.decision.row
        else:
            row = self.chart(view.mine).tile(view.dwarves[view.mover]).effect
        return any(symbol.verb == "discard" and symbol.gems for symbol in row)

    def needs_hand(self, view: View) -> bool:
        return view.hand_sizes[view.mover] > 0 and view.asks not in ("skill", "lay", "swap", "second-wind")

    def start(self, seed: int) -> State:
        return turns.set_up(self, seed)

    def to_move(self, state: State) -> int | None:
        return state.mover if state.pending else None

    def view(self, state: State, seat: int | None) -> View:
        return View(
            seat=seat,
            to_move=self.to_move(state),
            mode=self.options["mode"],
            target=self.target,
            colours=self.colours,
            first=state.first,
            mover=state.mover,
            turns=state.turns,
            pending=tuple(state.pending),
            steps=state.steps,
            builds=state.builds,
            used=state.used,
            held=state.held,
            mine=state.mine,
            dwarves=tuple(state.dwarves),
            points=tuple(state.points),
            hands=tuple([hand if self.crisis or owner == seat else None for owner, hand in enumerate(state.hands)]),
            hand_sizes=tuple(map(len, state.hands)),
            deck_size=len(state.deck),
            discards=tuple(state.discards),
            burnt=state.burnt,
            rooms_left=len(state.rooms),
            skills=tuple(state.skills),
            skill_discards=state.skill_discards,
            ending=state.ending,
        )

    def sample(self, view: View, rng: Rng) -> State:
        seen = {*view.discards, *view.burnt, *cards_on_table(view.pending)}.union(*filter(None, view.hands))
        deck = rng.shuffled(card for card in range(len(self.cards)) if card not in seen)
        hands = [
            tuple(sorted(decks.deal(deck, size))) if hand is None else hand
            for hand, size in zip(view.hands, view.hand_sizes, strict=True)
        ]
        drawn = {*(laid.tile for laid in view.mine.laid), *tiles_drawn(view.pending)}
        skill_deck = []
        if self.options["skills"] == "chaos-magic":
            skill_deck = decks.unseen(list(self.skills), view.skill_discards + view.skills[view.mover], rng)
        return State(
            first=view.first,
            mover=view.mover,
            turns=view.turns,
            pending=list(view.pending),
            steps=view.steps,
            builds=view.builds,
            used=view.used,
            held=view.held,
            mine=view.mine,
            dwarves=list(view.dwarves),
            points=list(view.points),
            hands=hands,
            deck=deck,
            discards=list(view.discards),
            burnt=view.burnt,
            rooms=rng.shuffled(tile for tile in range(len(self.tiles)) if tile not in drawn),
            skills=list(view.skills),
            skill_deck=skill_deck,
            skill_discards=view.skill_discards,
            card_rng=rng.fork(),
            skill_rng=rng.fork(),
            ending=view.ending,
        )

    def clone(self, state: State) -> State:
        other = copy(state)
        other.pending, other.dwarves, other.points = state.pending[:], state.dwarves[:], state.points[:]
        other.hands, other.deck, other.discards = state.hands[:], state.deck[:], state.discards[:]
        other.rooms, other.skills, other.skill_deck = state.rooms[:], state.skills[:], state.skill_deck[:]
        other.card_rng, other.skill_rng = state.card_rng.copy(), state.skill_rng.copy()
        return other

    def result(self, state: State) -> Result | None:
        if state.pending:
            return None
        scores = self.standings(state)
        if not self.crisis:
            return Result.highest(scores, state.ending)
        won = self.target is None or scores[0] >= self.target
        return Result(tuple(range(self.players)) if won else (), scores, state.ending)

    def turns_played(self, state: State) -> int:
        """GR-6, GR-7: a Crisis that ends before its last card is burnt ends within a turn."""
        cut_short = self.crisis and len(state.burnt) < len(self.cards)
        return state.turns + 1 if cut_short else state.turns

    def result_now(self, state: State) -> Result:
        if not self.crisis:
            return super().result_now(state)
        scores = self.standings(state)
        on_course = scores[0] >= self.target_by(len(state.burnt))
        return Result(tuple(range(self.players)) if on_course else (), scores, TIME)

    def target_by(self, burnt: int) -> int:
        """The share of a Crisis's target that is due once so many of the cards are burnt."""
        return -(-(self.target or 0) * burnt // len(self.cards))

    def audit(self, state: State) -> list[str]:
        return audit(self, state)

    def payments(self, view: View, opening: Action | None = None) -> tuple[Payment, ...]:
        """Every legal payment for a `build` or `warp-build`, or else for the one begun. The first is the proposal."""
        typed = opening if opening is None or isinstance(opening, TypedAction) else self.typed(opening)
        pay = building.opened_by(view, typed) if isinstance(typed, actions.Opening) else view.decision
        return building.payments(self, view, pay) if isinstance(pay, Pay) else ()

    def appraise(
        self, view: View, opening: Action | None, cards: Collection[int], skills: Collection[str] | None = None
    ) -> Payment | None:
        """The best payment with exactly these cards, and these skills if given; None if they do not pay."""
        fitting = (each for each in self.payments(view, opening) if set(each.cards) == set(cards))
        return next((each for each in fitting if skills is None or set(each.skills) == set(skills)), None)

    def payment_run(self, view: View, opening: Action | None, payment: Payment) -> list[Action]:
        """The actions that commit a payment."""
        spends = [actions.Spend(card) for card in payment.cards if card in view.hand]
        return [*([opening] if opening else []), *spends, actions.PayWith(*payment.skills)]
