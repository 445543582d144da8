"""The game's answers to the questions that every game is asked."""

from __future__ import annotations

from deepseam.rules.core import TIME, Action, Result, Rng
from deepseam.rules.core.decks import deal, unseen
from deepseam.rules.core.stacked import Rules
from deepseam.rules.gemstones import accidents, actions, cards, choices, days, refusals, taking, turns
from deepseam.rules.gemstones.audit import audit
from deepseam.rules.gemstones.play import Play
from deepseam.rules.gemstones.setup import Setup
from deepseam.rules.gemstones.state import Dwarf, DwarfView, State, View

BY_ACTION: Rules = {
    actions.Mine: turns.mine,
    actions.Leave: turns.leave,
    actions.Spend: accidents.spend,
    actions.PlayCard: cards.play_card,
    actions.PlayOnRival: cards.play_on_rival,
    actions.Protect: cards.protect,
    actions.React: cards.react,
    actions.Decline: turns.decline,
    actions.Take: taking.take,
    actions.Swap: taking.swap,
    actions.Done: taking.done,
    actions.Keep: days.keep,
    actions.Sell: days.sell,
}


class Gemstones(Setup):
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
        return isinstance(action, actions.CardAction)

    def start(self, seed: int) -> State:
        chosen, deck_rng = self.options["first"], Rng.of(seed, "deck")
        first = Rng.of(seed, "first").below(self.players) if chosen == "random" else chosen - 1
        state = State(
            dwarfs=[Dwarf([], [], []) for _ in range(self.players)],
            bag=self.full_bag.copy(),
            tray=[],
            deck=deck_rng.shuffled(self.full_deck),
            discards=[],
            request_deck=Rng.of(seed, "requests").shuffled(range(len(self.layout.requests))),
            requests=(),
            claimed_by=None,
            exits=(),
            evening=False,
            active=first,
            turns=0,
            pending=[],
            bag_rng=Rng.of(seed, "bag"),
            deck_rng=deck_rng,
            spill_rng=Rng.of(seed, "spill"),
        )
        days.morning(Play(self, state), first, self.layout.hand)
        return state

    def view(self, state: State, seat: int | None) -> View:
        return View(
            seat=seat,
            to_move=self.to_move(state),
            hand=() if seat is None else tuple(state.dwarfs[seat].hand),
            dwarfs=tuple([_seen(dwarf, self.points(state, owner)) for owner, dwarf in enumerate(state.dwarfs)]),
            day=len(state.requests),
            last_day=self.last_day,
            bag=state.bag.copy(),
            tray=tuple(state.tray),
            deck=len(state.deck),
            discards=tuple(state.discards),
            requests=state.requests,
            claimed_by=state.claimed_by,
            exits=state.exits,
            evening=state.evening,
            active=state.active,
            turns=state.turns,
            pending=tuple(state.pending),
        )

    def sample(self, view: View, rng: Rng) -> State:
        on_table = [each.card for dwarf in view.dwarfs for each in dwarf.protected]
        deck = unseen(self.full_deck, (*view.hand, *view.discards, *on_table), rng)
        hands = [list(view.hand) if seat == view.seat else deal(deck, d.cards) for seat, d in enumerate(view.dwarfs)]
        return State(
            dwarfs=[_copy(dwarf, hand) for dwarf, hand in zip(view.dwarfs, hands, strict=True)],
            bag=view.bag.copy(),
            tray=list(view.tray),
            deck=deck,
            discards=list(view.discards),
            request_deck=unseen(range(len(self.layout.requests)), view.requests, rng),
            requests=view.requests,
            claimed_by=view.claimed_by,
            exits=view.exits,
            evening=view.evening,
            active=view.active,
            turns=view.turns,
            pending=list(view.pending),
            bag_rng=rng.fork(),
            deck_rng=rng.fork(),
            spill_rng=rng.fork(),
        )

    def clone(self, state: State) -> State:
        return State(
            dwarfs=[_copy(dwarf, dwarf.hand.copy()) for dwarf in state.dwarfs],
            bag=state.bag.copy(),
            tray=state.tray.copy(),
            deck=state.deck.copy(),
            discards=state.discards.copy(),
            request_deck=state.request_deck.copy(),
            requests=state.requests,
            claimed_by=state.claimed_by,
            exits=state.exits,
            evening=state.evening,
            active=state.active,
            turns=state.turns,
            pending=state.pending.copy(),
            bag_rng=state.bag_rng.copy(),
            deck_rng=state.deck_rng.copy(),
            spill_rng=state.spill_rng.copy(),
        )

    def result(self, state: State) -> Result | None:
        if state.pending:
            return None
        return Result.highest(self.standings(state), "GS-16" if self.options["short"] else "GS-12")

    def standings(self, state: State) -> tuple[int, ...]:
        return tuple(self.points(state, seat) for seat in range(self.players))

    def rounds(self, state: State) -> int:
        """Dwarfs leave the mine when they choose, so chances are level only between days."""
        return len(state.requests) - 1

    def result_now(self, state: State) -> Result:
        """As on a last evening: the chests are sold, and the cards and tokens score (GS-12)."""
        unscored = (sum(self.unscored(state, seat)) for seat in range(self.players))
        return Result.highest([sum(pair) for pair in zip(self.standings(state), unscored, strict=True)], TIME)

    def unscored(self, state: State, seat: int) -> tuple[int, int, int]:
        """What a dwarf's chest, hand and token would fetch now."""
        dwarf = state.dwarfs[seat]
        token = self.layout.leftovers.experience * dwarf.experience
        return self.market.trade(dwarf.chest).points, sum(map(self.card_points, dwarf.hand)), token

    def audit(self, state: State) -> list[str]:
        return audit(self, state)


def _seen(dwarf: Dwarf, points: int) -> DwarfView:
    return DwarfView(
        cards=len(dwarf.hand),
        cart=tuple(dwarf.cart),
        chest=tuple(dwarf.chest),
        protected=dwarf.protected,
        experience=dwarf.experience,
        in_mine=dwarf.in_mine,
        days=dwarf.days,
        leftovers=dwarf.leftovers,
        points=points,
    )


def _copy(dwarf: Dwarf | DwarfView, hand: list[str]) -> Dwarf:
    return Dwarf(
        hand=hand,
        cart=list(dwarf.cart),
        chest=list(dwarf.chest),
        protected=dwarf.protected,
        experience=dwarf.experience,
        in_mine=dwarf.in_mine,
        days=dwarf.days,
        leftovers=dwarf.leftovers,
    )
