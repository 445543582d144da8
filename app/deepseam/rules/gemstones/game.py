"""The game's answers to the questions that every game is asked."""

from __future__ import annotations

from collections.abc import Mapping

from deepseam.rules.core import EDITION, Action, Event, Option, Refusal, Result, Rng, SetupError, act, clockwise
from deepseam.rules.core.decks import deal, unseen
from deepseam.rules.core.events import loose
from deepseam.rules.core.options import COMMON_OPTIONS
from deepseam.rules.core.stacked import StackedGame
from deepseam.rules.gemstones import cards, day
from deepseam.rules.gemstones.audit import audit
from deepseam.rules.gemstones.gems import kinds, pile, swaps
from deepseam.rules.gemstones.layout import GEMS, OBSIDIAN, VALUABLES, Gem, GemstonesLayout
from deepseam.rules.gemstones.refusals import why_not
from deepseam.rules.gemstones.state import Dwarf, DwarfView, Pending, State, View
from deepseam.rules.gemstones.trade import Market

MINE, LEAVE, SPEND, DECLINE, DONE, TRADE = map(act, ("mine", "leave", "spend", "decline", "done", "trade"))
TAKE = {gem: act("take", gem) for gem in VALUABLES}
KEEP = {gem: act("keep", gem) for gem in VALUABLES}


class Gemstones(StackedGame[GemstonesLayout, State, View]):
    id = "gemstones"
    player_counts = range(2, 8)
    layout_type = GemstonesLayout
    state_type = State

    def __init__(
        self, layout: GemstonesLayout, players: int, options: Mapping[str, object], edition: int = EDITION
    ) -> None:
        super().__init__(layout, players, options, edition)
        if len(layout.exits) < players:
            raise SetupError(f"{players} players need {players} exit spaces, and the layout has {len(layout.exits)}.")
        self.last_day = layout.short_days if self.options["short"] else layout.days
        self.market = Market({gem: entry.value for gem, entry in layout.gems.items()}, layout.bonuses)
        self.full_bag: dict[Gem, int] = {gem: layout.gems[gem].count for gem in VALUABLES}
        self.full_bag[OBSIDIAN] = layout.obsidian
        self.cards = {card.id: card for card in layout.cards}
        in_play = [card for card in layout.cards if card.count and (self.options["advanced"] or not card.is_reaction)]
        self.full_deck = [card.id for card in in_play for _ in range(card.count)]
        self.answerable = {answered for card in in_play for answered in card.answers}
        """The cards that some reaction in the deck answers."""
        self.protectable = GEMS if edition > 1 else VALUABLES
        """GS-13: the gems that Gem, What Gem? takes."""
        self.after = [clockwise(seat + 1, players) for seat in range(players)]
        """For each seat, all seats in turn order from the next."""
        self._card_actions = {
            (card.id, aim): Action(
                "react" if card.is_reaction else "play", (card.id,) if aim is None else (card.id, aim)
            )
            for card in in_play
            for aim in (None, *range(players), *GEMS)
        }

    @classmethod
    def options_for(cls, players: int) -> tuple[Option, ...]:
        first = Option("first", "random", ("random", *range(1, players + 1)))
        return (Option("advanced", False), first, *COMMON_OPTIONS)

    def card_points(self, card: str) -> int:
        """GS-12: what a card still in hand is worth at the end."""
        return self.layout.leftovers.reaction if self.cards[card].is_reaction else self.layout.leftovers.action

    @property
    def hides_hands(self) -> bool:
        return True

    def is_secret(self, action: Action, view: View) -> bool:
        return action.verb in ("play", "react")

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
        day.morning(self, state, first, self.layout.hand, [])
        return state

    def legal_actions(self, state: State) -> list[Action]:
        if not state.pending:
            return []
        asked = state.pending[-1]
        dwarf = state.dwarfs[asked.seat]
        match asked.kind:
            case "turn":
                return self._turn_actions(state, asked.seat)
            case "react":
                return [DECLINE, *self._reactions(state, asked)]
            case "rescue":
                return [SPEND, DECLINE]
            case "chest":
                has_room = len(dwarf.chest) < self.layout.chest
                return [TRADE, *(KEEP[gem] for gem in kinds(dwarf.cart) if has_room)]
            case "strike" | "swap":
                actions = [Action("swap", pair) for pair in swaps(dwarf.cart, pile(state, asked.other))]
            case _:
                actions = [TAKE[gem] for gem in kinds(pile(state, cards.source_of(asked)))]
        return actions if asked.kind in ("catch", "swap") else [*actions, DONE]

    def _turn_actions(self, state: State, seat: int) -> list[Action]:
        """GS-5: mine, leave or play a card; GS-9: or first spend the token."""
        dwarf = state.dwarfs[seat]
        actions = [MINE, LEAVE] if any(state.bag.values()) else [LEAVE]
        if dwarf.experience and OBSIDIAN in dwarf.cart:
            actions.append(SPEND)
        for card in dict.fromkeys(dwarf.hand):
            for aim in cards.aims(self, state, seat, self.cards[card]):
                actions.append(self._card_actions[card, aim])
        return actions

    def _reactions(self, state: State, asked: Pending) -> list[Action]:
        return [
            self._card_actions[card, aim]
            for card in dict.fromkeys(state.dwarfs[asked.seat].hand)
            for aim in cards.reaction_aims(state, asked, self.cards[card])
        ]

    def apply(self, state: State, action: Action) -> list[Event]:
        events: list[Event] = []
        asked, args = state.pending.pop(), action.args
        seat = asked.seat
        match action.verb:
            case "mine":
                day.mine(state, seat, events)
            case "play":
                cards.play(self, state, seat, self.cards[args[0]], args[1] if args[1:] else None, events)
            case "take":
                cards.take(state, asked, args[0], events)
            case "leave":
                day.leave(self, state, seat, events)
            case "keep":
                day.keep(state, seat, args[0], events)
                state.pending.append(asked)
            case "trade":
                day.trade(self, state, seat, events)
            case "done":
                cards.finish(state, asked, events)
            case "swap":
                cards.swap(state, asked, args[0], args[1], events)
            case "spend":
                day.spend(state, seat, events)
                if asked.kind == "turn":
                    state.pending.append(asked)
            case "react":
                cards.react(self, state, asked, self.cards[args[0]], args[1] if args[1:] else None, events)
            case "decline":
                events.append(loose("declined", seat, {"decision": asked.kind}))
                if asked.kind == "react" and asked.card and asked.other is not None:
                    cards.land(state, asked.other, self.cards[asked.card], seat, events)
                else:
                    day.accident(state, seat, events)
        if not state.pending:
            day.move_on(self, state, events)
        return events

    def why_not(self, state: State, action: Action) -> Refusal:
        return why_not(self, state, action)

    def view(self, state: State, seat: int | None) -> View:
        return View(
            seat=seat,
            to_move=self.to_move(state),
            hand=() if seat is None else tuple(state.dwarfs[seat].hand),
            dwarfs=tuple(map(_seen, state.dwarfs)),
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
        return tuple(dwarf.points for dwarf in state.dwarfs)

    def audit(self, state: State) -> list[str]:
        return audit(self, state)


def _seen(d: Dwarf) -> DwarfView:
    cart, chest = tuple(d.cart), tuple(d.chest)
    return DwarfView(len(d.hand), cart, chest, d.protected, d.experience, d.in_mine, d.days, d.leftovers, d.points)


def _copy(d: Dwarf | DwarfView, hand: list[str]) -> Dwarf:
    return Dwarf(hand, list(d.cart), list(d.chest), d.protected, d.experience, d.in_mine, d.days, d.leftovers)
