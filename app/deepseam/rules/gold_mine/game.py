"""Gold Mine's answers to the questions that every game is asked."""

from __future__ import annotations

from copy import copy

from deepseam.rules.core import TIME, Action, Result, Rng
from deepseam.rules.core.decks import deal, unseen
from deepseam.rules.core.stacked import Rules
from deepseam.rules.gold_mine import actions, challenges, choices, laying, refusals, turns
from deepseam.rules.gold_mine.audit import audit
from deepseam.rules.gold_mine.mine import BARE, ENTRANCE
from deepseam.rules.gold_mine.play import Play
from deepseam.rules.gold_mine.setup import Setup
from deepseam.rules.gold_mine.state import State, View

BY_ACTION: Rules = {
    actions.Draw: laying.draw,
    actions.Lay: laying.lay,
    actions.LayRest: laying.lay_rest,
    actions.Swap: laying.swap,
    actions.Roll: turns.roll,
    actions.TryPassage: turns.try_passage,
    actions.Emerge: turns.emerge,
    actions.Walk: turns.walk,
    actions.Stay: turns.stay,
    actions.Take: turns.take,
    actions.Give: turns.give,
    actions.Challenge: challenges.challenge,
    actions.PlaceNugget: challenges.place_nugget,
    actions.End: turns.end,
}


class GoldMine(Setup):
    play_type = Play
    choices = choices.BY_DECISION
    rules = BY_ACTION
    carry_on = staticmethod(turns.carry_on)
    rule_now = staticmethod(refusals.rule_now)
    refusal = refusals.why_not

    @property
    def hides_hands(self) -> bool:
        return self.has_hands

    def is_secret(self, action: Action, view: View) -> bool:
        return isinstance(action, actions.Lay | actions.Swap) and view.drawn is None

    def start(self, seed: int) -> State:
        players, first = self.players, Rng.of(seed, "first").below(self.players)
        state = State(
            laid=BARE,
            stack=[],
            hands=[()] * players,
            drawn=None,
            nuggets=(),
            miners=[ENTRANCE] * players,
            held=self.first_nuggets(),
            gold_tokens=[self.gold_tokens] * players,
            bat_tokens=[self.bat_tokens] * players,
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
        play = Play(self, state)
        laying.set_up(play)
        turns.carry_on(play)
        return state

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
            opening_left=self.opening_left(state) if state.opening else 0,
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

    def result_now(self, state: State) -> Result:
        """The miner or team with most gold; or, among those who have the quota, the nearest to the entrance."""
        scores, steps = self.standings(state), self.mine(state.laid).distances(ENTRANCE)

        def progress(team: tuple[int, ...]) -> tuple[int, int]:
            holding = sum(scores[seat] for seat in team)
            if holding < self.full_quota:
                return holding, 0
            return self.full_quota, -sum(steps.get(state.miners[seat], len(steps)) for seat in team)

        best = max(map(progress, self.teams))
        return Result(tuple(seat for seat, team in enumerate(self.teams) if progress(team) == best), scores, TIME)

    def audit(self, state: State) -> list[str]:
        return audit(self, state)
