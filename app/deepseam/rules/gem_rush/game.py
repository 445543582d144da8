"""Gem Rush for one layout, player count and set of options."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from copy import copy
from typing import Any

from deepseam.rules.core import (
    EDITION,
    Action,
    Event,
    Game,
    Option,
    Options,
    Refusal,
    Result,
    Rng,
    SetupError,
    act,
    decks,
)
from deepseam.rules.gem_rush import audit, building, effects, moving, refusals, turns
from deepseam.rules.gem_rush.layout import GemRushLayout, Skill
from deepseam.rules.gem_rush.mine import Chart, Mine, Tile
from deepseam.rules.gem_rush.payment import Payment, Solver
from deepseam.rules.gem_rush.play import Play
from deepseam.rules.gem_rush.state import (
    Burn,
    Effect,
    Lay,
    Move,
    Pay,
    PickSkill,
    SecondWind,
    State,
    Trim,
    View,
    cards_on_table,
    tiles_drawn,
)
from deepseam.rules.gem_rush.symbols import WARPSTONE, read_row

_DECISIONS: dict[type, tuple[Callable[[GemRush, State, Any], list[Action]], Callable[[Play, Any, Action], None]]] = {
    PickSkill: (turns.skill_choices, turns.decide_skill),
    Trim: (turns.trim_choices, turns.decide_trim),
    Move: (moving.choices, moving.decide),
    Pay: (building.pay_choices, building.decide_payment),
    Lay: (building.lay_choices, building.decide_room),
    Effect: (effects.choices, effects.decide),
    SecondWind: (moving.second_wind_choices, moving.decide_second_wind),
    Burn: (turns.burn_choices, turns.decide_burn),
}
"""For each kind of decision: what may be chosen, and what choosing does."""
GIVE_UP = act("give-up")

_FROM_THE_HAND = ("build", "warp-build", "warp", "spend", "pay", "discard", "recollect", "farsight", "choose")


class GemRush(Game[GemRushLayout, State, View]):
    id = "gem-rush"
    player_counts = range(1, 8)
    own_options = (
        Option("mode", "rush", ("rush", "crisis")),
        Option("skills", "none", ("none", "normal", "choice", "shared", "chaos-magic", "magic-circle")),
        Option("target", "auto", ("auto", "none", 15, 20, 35, 45, 55, 65, 75), (1, 999)),
    )
    layout_type = GemRushLayout
    state_type = State

    def __init__(
        self, layout: GemRushLayout, players: int, options: Mapping[str, object], edition: int = EDITION
    ) -> None:
        super().__init__(layout, players, options, edition)
        if edition == 1 and self.options["mode"] == "rush" and self.options["short"]:
            self.options["skills"] = "none"  # GR-27
        self.cards: list[tuple[str, ...]] = [card.gems for card in layout.cards for _ in range(card.count)]
        """The gems that each card shows, by its id."""
        self.tiles = [Tile.of(room) for room in (layout.entrance, *layout.rooms) for _ in range(room.count)]
        self.skills: dict[str, Skill] = {skill.id: skill for skill in layout.skills}
        self.colours: tuple[str, ...] = layout.dwarves[:players]
        self.crisis: bool = self.options["mode"] == "crisis"
        self.burn = layout.crisis.short_burn if self.options["short"] else layout.crisis.burn
        self.target = self._target()
        self._check_enough()
        self.warpstones = frozenset(card for card, gems in enumerate(self.cards) if WARPSTONE in gems)
        self.barter = read_row(self.skills["barter"].effect) if "barter" in self.skills else ()
        self.solver = Solver(self.cards, self.skills["harmonization"].amount if "harmonization" in self.skills else 0)
        self.discard_actions = [act("discard", card) for card in range(len(self.cards))]
        self.burn_actions = [act("burn", card) for card in range(len(self.cards))]

    @classmethod
    def options_for(cls, players: int) -> tuple[Option, ...]:
        mode, *others = super().options_for(players)
        return (Option("mode", "crisis", ("crisis",)) if players == 1 else mode, *others)

    @classmethod
    def resolve_options(cls, players: int, options: Mapping[str, object]) -> Options:
        if players == 1 and options.get("mode") == "rush":
            raise SetupError("Mode rush is a race for 2 to 7 players. One player plays mode crisis.")
        settled = super().resolve_options(players, options)
        if settled["mode"] == "rush" and settled["target"] == "none":
            raise SetupError("Mode rush needs a target. Target none is for a high score in mode crisis.")
        return settled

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

    def _check_enough(self) -> None:
        for name, needed, there in (
            ("dwarves", self.players, len(self.layout.dwarves)),
            ("gem cards", self.players * self.layout.turn.deal, len(self.cards)),
            ("skills", turns.skills_needed(self.options["skills"], self.players), len(self.skills)),
        ):
            if there < needed:
                raise SetupError(f"This game needs {needed} {name}, and the layout has {there}.")

    def chart(self, mine: Mine) -> Chart:
        """The mine by cell, with its doors followed through the tunnels."""
        return mine.__dict__.get("chart") or Chart(self.tiles, mine)

    def amount(self, table: State | View, skill: str, otherwise: int) -> int:
        """A number that a skill replaces, for the mover."""
        return self.skills[skill].amount if skill in table.skills[table.mover] else otherwise

    def payments(self, view: View, opening: Action | None = None) -> tuple[Payment, ...]:
        """Every legal payment for a `build` or `warp-build`, or else for the one begun. The first is the proposal."""
        pay = view.decision if opening is None else building.opened_by(view, opening)
        return building.payments(self, view, pay) if isinstance(pay, Pay) else ()

    def appraise(
        self, view: View, opening: Action | None, cards: Collection[int], skills: Collection[str] | None = None
    ) -> Payment | None:
        """The best payment with exactly these cards, and these skills if given; None if they do not pay."""
        fitting = (each for each in self.payments(view, opening) if set(each.cards) == set(cards))
        return next((each for each in fitting if skills is None or set(each.skills) == set(skills)), None)

    def payment_run(self, view: View, opening: Action | None, payment: Payment) -> list[Action]:
        """The actions that commit a payment."""
        spends = [act("spend", card) for card in payment.cards if card in view.hand]
        return [*([opening] if opening else []), *spends, Action("pay", payment.skills)]

    @property
    def hides_hands(self) -> bool:
        return not self.crisis

    def is_secret(self, action: Action, view: View) -> bool:
        if not view.hand_sizes[view.mover]:
            return False
        if action.verb in ("use", "work", "barter", "name"):
            row = self.chart(view.mine).tile(view.dwarves[view.mover]).effect
            row = self.barter if action.verb == "barter" else getattr(view.decision, "row", row)
            return any(symbol.verb == "discard" and symbol.gems for symbol in row)
        return action.verb in _FROM_THE_HAND

    def needs_hand(self, view: View) -> bool:
        return view.hand_sizes[view.mover] > 0 and view.asks not in ("skill", "lay", "swap", "second-wind")

    def start(self, seed: int) -> State:
        return turns.set_up(self, seed)

    def to_move(self, state: State) -> int | None:
        return state.mover if state.pending else None

    def legal_actions(self, state: State) -> list[Action]:
        if not state.pending:
            return []
        decision = state.pending[-1]
        return _DECISIONS[type(decision)][0](self, state, decision) or [GIVE_UP]

    def apply(self, state: State, action: Action) -> list[Event]:
        play, decision = Play(self, state), state.pending[-1]
        if action.verb == "give-up":
            state.discards += cards_on_table([state.pending.pop()])
        else:
            _DECISIONS[type(decision)][1](play, decision, action)
        return turns.carry_on(play)

    def why_not(self, state: State, action: Action) -> Refusal:
        return refusals.why_not(self, state, action)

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

    def standings(self, state: State) -> tuple[int, ...]:
        return (sum(state.points),) * self.players if self.crisis else tuple(state.points)

    def turn(self, state: State) -> int:
        return state.turns

    def turns_played(self, state: State) -> int:
        """GR-6, GR-7: a Crisis that ends before its last card is burnt ends within a turn."""
        cut_short = self.crisis and len(state.burnt) < len(self.cards)
        return state.turns + 1 if cut_short else state.turns

    def audit(self, state: State) -> list[str]:
        return audit.audit(self, state)
