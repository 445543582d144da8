"""The Daffodil Line's answers to the questions that every game is asked."""

from __future__ import annotations

from deepseam.rules.core import Result, Rng
from deepseam.rules.core.stacked import Rules
from deepseam.rules.daffodil_line import (
    actions,
    areas,
    building,
    choices,
    contracts,
    goods,
    labourers,
    office,
    refill,
    refusals,
    route,
    turns,
    upkeep,
)
from deepseam.rules.daffodil_line.audit import audit
from deepseam.rules.daffodil_line.opening import opening_state
from deepseam.rules.daffodil_line.play import Play
from deepseam.rules.daffodil_line.scoring import score_sheet
from deepseam.rules.daffodil_line.setup import Setup
from deepseam.rules.daffodil_line.state import PlayerView, State, View, rebuilt

BY_ACTION: Rules = {
    actions.Hire: labourers.hire,
    actions.PlaceLabourer: labourers.place,
    actions.MoveLabourer: labourers.move,
    actions.Copy: labourers.copy,
    actions.PlayContract: contracts.play_contract,
    actions.Sleep: contracts.sleep,
    actions.SetWeather: contracts.set_weather,
    actions.Take: goods.take,
    actions.Convert: goods.convert,
    actions.Dig: route.finish_front,
    actions.Lay: route.lay,
    actions.Build: building.build,
    actions.Buy: building.buy,
    actions.Sign: office.sign,
    actions.Keep: office.keep,
    actions.Survey: areas.survey,
    actions.Draw: refill.refill,
    actions.Pay: upkeep.pay,
    actions.Discard: upkeep.pay_with_contract,
    actions.Return: upkeep.give_back,
    actions.Pass: turns.decline,
}


class DaffodilLine(Setup):
    play_type = Play
    choices = choices.BY_DECISION
    rules = BY_ACTION
    carry_on = staticmethod(turns.carry_on)
    rule_now = staticmethod(refusals.rule_now)
    refusal = refusals.why_not

    def start(self, seed: int) -> State:
        return opening_state(self, seed)

    def view(self, state: State, seat: int | None) -> View:
        players = tuple(
            [
                PlayerView(
                    goods=tuple(player.goods),
                    posts=tuple(player.posts),
                    contracts=tuple(player.contracts),
                    unused=tuple(player.unused),
                    played=tuple(player.played),
                    asleep=tuple(player.asleep),
                    surveyor=player.surveyor,
                    locomotive=player.locomotive,
                    copied=player.copied,
                    hired=player.hired,
                )
                for player in state.players
            ]
        )
        return View(
            players=players,
            costs=state.costs,
            points=state.points,
            work=tuple(state.work),
            owners=tuple(state.owners),
            spaces=tuple(state.spaces),
            queue=tuple(state.queue),
            yard=tuple(state.yard),
            bag=tuple(state.bag),
            offer=tuple(state.offer),
            discards=tuple(state.discards),
            drawn=tuple(state.drawn),
            shed=tuple(sorted(state.shed.items())),
            event_cubes=tuple(state.event_cubes),
            stack=tuple(state.pending),
            weather=state.weather,
            round=state.round,
            last_round=state.last_round,
            area=state.area,
            first=state.first,
            start_marker=state.start_marker,
            marker_fixed=state.marker_fixed,
            banned=state.banned,
            shed_open=state.shed_open,
            excavation_step=state.excavation_step,
            track_step=state.track_step,
            next_event=state.next_event,
            in_deck=tuple(sorted(state.deck)),
            top_back=self.contracts[state.deck[-1]].back if state.deck else None,
            seat=seat,
            to_move=self.to_move(state),
        )

    def sample(self, view: View, rng: Rng) -> State:
        """The top card is any with the back that shows; the rest are shuffled under it."""
        deck: list[int] = []
        if view.in_deck:
            top = rng.choice([card for card in view.in_deck if self.contracts[card].back == view.top_back])
            deck = [*rng.shuffled(card for card in view.in_deck if card != top), top]
        return rebuilt(view, deck, rng.fork(), rng.fork())

    def clone(self, state: State) -> State:
        return rebuilt(state, state.deck.copy(), state.deck_rng.copy(), state.bag_rng.copy())

    def result(self, state: State) -> Result | None:
        """DL-37."""
        return None if state.pending else Result.highest(self.standings(state), "DL-33")

    def standings(self, state: State) -> tuple[int, ...]:
        return tuple(score_sheet(self, state, seat).total for seat in range(self.players))

    def audit(self, state: State) -> list[str]:
        return audit(self, state)
