"""Set-up, and what comes before and after the moving in a turn (GR-4 to GR-8, GR-11, GR-24)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deepseam.rules.core import Action, Event, Rng, act, clockwise, decks
from deepseam.rules.gem_rush import building, effects, moving
from deepseam.rules.gem_rush.mine import Laid, Mine
from deepseam.rules.gem_rush.play import Play
from deepseam.rules.gem_rush.state import Burn, Effect, Move, PickSkill, SecondWind, State, Trim

if TYPE_CHECKING:
    from deepseam.rules.gem_rush.game import GemRush

ENTRANCE = (0, 0)


def skills_needed(dealing: str, players: int) -> int:
    return {"none": 0, "normal": players, "choice": 2 * players, "magic-circle": max(players, 2)}.get(dealing, 1)


def set_up(game: GemRush, seed: int) -> State:
    players, card_rng = game.players, Rng.of(seed, "cards")
    deck = card_rng.shuffled(range(len(game.cards)))
    first = Rng.of(seed, "first").below(players)
    state = State(
        first=first,
        mover=first,
        pending=[],
        mine=Mine((Laid(0, ENTRANCE, 0),)),
        dwarves=[ENTRANCE] * players,
        points=[0] * players,
        hands=[tuple(sorted(decks.deal(deck, game.layout.turn.deal))) for _ in range(players)],
        deck=deck,
        rooms=Rng.of(seed, "rooms").shuffled(range(1, len(game.tiles))),
        skills=[()] * players,
        card_rng=card_rng,
        skill_rng=Rng.of(seed, "skills"),
    )
    _deal_skills(game, state)
    if not state.pending:
        _begin_turn(Play(game, state))
    return state


def _deal_skills(game: GemRush, state: State) -> None:
    dealing, seats, deck = game.options["skills"], range(game.players), state.skill_rng.shuffled(game.skills)
    if dealing == "normal":
        state.skills = [(deck[seat],) for seat in seats]
    elif dealing == "shared":
        state.skills = [(deck[0],) for _ in seats]
    elif dealing == "magic-circle":
        circle = deck[: skills_needed(dealing, game.players)]
        state.skills = [(circle[seat - 1], circle[seat]) for seat in seats]
    elif dealing == "chaos-magic":
        state.skill_deck = deck
    elif dealing == "choice":
        last_first = reversed(clockwise(state.first, game.players))
        state.pending += [PickSkill(seat, tuple(decks.deal(deck, 2))) for seat in last_first]


def skill_choices(game: GemRush, state: State, pick: PickSkill) -> list[Action]:
    return [act("skill", skill) for skill in pick.skills]


def decide_skill(play: Play, pick: PickSkill, action: Action) -> None:
    state = play.state
    state.skills[pick.seat] = action.args
    state.pending.pop()
    play.tell("skill-chosen", skill=action.args[0], offered=pick.skills)
    state.mover = (state.mover + 1) % play.game.players
    if not state.pending:
        _begin_turn(play)


def _begin_turn(play: Play) -> None:
    game, state = play.game, play.state
    play.tell("turn-began", turn=state.turns + 1, round=state.turns // game.players + 1)
    if game.options["skills"] == "chaos-magic":
        _new_skill(play)
    state.steps = game.amount(state, "sprint", game.layout.turn.steps)
    state.builds, state.used, state.held = 0, (), ()
    state.pending.append(Move())
    limit = game.amount(state, "hoarding", game.layout.turn.hand_limit)
    if len(state.hands[state.mover]) > limit:
        state.pending.append(Trim(limit))


def _new_skill(play: Play) -> None:
    """Chaos Magic: the last turn's skill is put away, and the mover turns up another."""
    state = play.state
    state.skill_discards += tuple(skill for skills in state.skills for skill in skills)
    if not state.skill_deck:
        state.skill_deck, state.skill_discards = state.skill_rng.shuffled(state.skill_discards), ()
    state.skills = [()] * play.game.players
    state.skills[state.mover] = (state.skill_deck.pop(),)
    play.tell("skill-dealt", True, skill=state.skills[state.mover][0])


def trim_choices(game: GemRush, state: State, _: Trim) -> list[Action]:
    return [game.discard_actions[card] for card in state.hands[state.mover]]


def decide_trim(play: Play, trim: Trim, action: Action) -> None:
    play.discard(action.args[0], "hand-limit")
    if len(play.state.hands[play.state.mover]) <= trim.limit:
        play.state.pending.pop()


def burn_choices(game: GemRush, state: State, burn: Burn) -> list[Action]:
    most = min(burn.left, len(state.deck) + len(state.discards))
    actions = [act("burn-deck", count) for count in range(most, 0, -1)]
    return actions + [game.burn_actions[card] for hand in state.hands for card in hand]


def decide_burn(play: Play, burn: Burn, action: Action) -> None:
    state, holder = play.state, None
    if action.verb == "burn-deck":
        cards = play.top_cards(action.args[0])
    else:
        cards = action.args
        holder = next(seat for seat, hand in enumerate(state.hands) if cards[0] in hand)
        play.give_up(cards[0], holder)
    state.burnt += cards
    left = min(burn.left - len(cards), len(play.game.cards) - len(state.burnt))
    state.pending[-1:] = [Burn(left)] if left else []
    play.tell("burnt", holder is None, cards=cards, holder=holder, left=left)


def carry_on(play: Play) -> list[Event]:
    """Do all that is forced, up to the next decision."""
    state = play.state
    if state.pending and isinstance(effect := state.pending[-1], Effect):
        effects.run(play, effect)
    wind = state.pending[-1] if state.pending else None
    if isinstance(wind, SecondWind) and moving.second_wind_choices(play.game, state, wind) == [effects.DONE]:
        state.pending.pop()
    if not state.pending and not state.ending:
        state.turns += 1
        if rule := _ending(play.game, state):
            play.end_game(rule)
        else:
            state.mover = (state.mover + 1) % play.game.players
            _begin_turn(play)
    return play.events


def _ending(game: GemRush, state: State) -> str:
    """The rule that ends the game between two turns, if any."""
    if game.crisis:
        return "GR-6" if len(state.burnt) == len(game.cards) else "GR-7" if building.worked_out(game, state) else ""
    rounds, into_round = divmod(state.turns, game.players)
    if into_round:
        return ""
    if game.target is not None and max(state.points) >= game.target:
        return "GR-5"
    return "GR-7" if building.worked_out(game, state) or rounds >= game.layout.rush.most_rounds else ""
