"""Set-up, and what comes before and after the moving in a turn (GR-4 to GR-8, GR-24)."""

from __future__ import annotations

from deepseam.rules.core import (
    Rng,
    clockwise,
    decks,
)
from deepseam.rules.gem_rush import building, choices, effects
from deepseam.rules.gem_rush.actions import (
    ChooseSkill,
    Discard,
    Done,
    GiveUp,
)
from deepseam.rules.gem_rush.events import (
    SkillChosen,
    SkillDealt,
    TurnBegan,
)
from deepseam.rules.gem_rush.mine import Laid, Mine
from deepseam.rules.gem_rush.play import Play
from deepseam.rules.gem_rush.setup import Setup, skills_needed
from deepseam.rules.gem_rush.state import (
    Effect,
    Move,
    Pay,
    PickSkill,
    SecondWind,
    State,
    Trim,
    cards_on_table,
)

ENTRANCE = (0, 0)


def carry_on(play: Play) -> None:
    """Do all that is forced, up to the next decision."""
    state = play.state
    if state.pending and isinstance(effect := state.pending[-1], Effect):
        effects.run(play, effect)
    wind = state.pending[-1] if state.pending else None
    if isinstance(wind, SecondWind) and choices.second_wind(play.game, state, wind) == [Done()]:
        play.decided()
    if not state.pending and not state.ending:
        state.turns += 1
        if rule := _ending(play.game, state):
            play.end_game(rule)
        else:
            state.mover = (state.mover + 1) % play.game.players
            _begin_turn(play)


def _ending(game: Setup, state: State) -> str:
    """The rule that ends the game between two turns, if any."""
    if game.crisis:
        return "GR-6" if len(state.burnt) == len(game.cards) else "GR-7" if building.worked_out(game, state) else ""
    rounds, into_round = divmod(state.turns, game.players)
    if into_round:
        return ""
    if game.target is not None and max(state.points) >= game.target:
        return "GR-5"
    return "GR-7" if building.worked_out(game, state) or rounds >= game.layout.rush.most_rounds else ""


def set_up(game: Setup, seed: int) -> State:
    players, card_rng = game.players, Rng.of(seed, "cards")
    deck = card_rng.shuffled(range(len(game.cards)))
    first = Rng.of(seed, "first").below(players)
    state = State(
        first=first,
        mover=first,
        pending=[],
        mine=Mine((Laid(0, ENTRANCE, 0),)),
        dwarves=[ENTRANCE] * players,
        points=list(game.head_starts),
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


def _deal_skills(game: Setup, state: State) -> None:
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


def choose_skill(play: Play, decision: PickSkill, action: ChooseSkill) -> None:
    state = play.state
    state.skills[decision.seat] = (action.skill,)
    play.decided()
    play.tell(SkillChosen(seat=state.mover, skill=action.skill, offered=decision.skills))
    state.mover = (state.mover + 1) % play.game.players
    if not state.pending:
        _begin_turn(play)


def _begin_turn(play: Play) -> None:
    game, state = play.game, play.state
    play.tell(TurnBegan(seat=state.mover, turn=state.turns + 1, round=state.turns // game.players + 1))
    if game.options["skills"] == "chaos-magic":
        _new_skill(play)
    state.steps = game.amount(state, "sprint", game.layout.turn.steps)
    state.builds, state.used, state.held = 0, (), ()
    play.ask(Move())
    limit = game.amount(state, "hoarding", game.layout.turn.hand_limit)
    if len(state.hands[state.mover]) > limit:
        play.ask(Trim(limit))


def _new_skill(play: Play) -> None:
    """Chaos Magic: the last turn's skill is put away, and the mover turns up another."""
    state = play.state
    state.skill_discards += tuple(skill for skills in state.skills for skill in skills)
    if not state.skill_deck:
        state.skill_deck, state.skill_discards = state.skill_rng.shuffled(state.skill_discards), ()
    state.skills = [()] * play.game.players
    state.skills[state.mover] = (state.skill_deck.pop(),)
    play.tell(SkillDealt(seat=state.mover, skill=state.skills[state.mover][0], barrier=True))


def discard(play: Play, decision: Trim | Effect, action: Discard) -> None:
    if isinstance(decision, Effect):
        effects.discard(play, decision, action)
        return
    play.discard(action.card, "hand-limit")
    if len(play.state.hands[play.state.mover]) <= decision.limit:
        play.decided()


def done(play: Play, decision: SecondWind | Effect, action: Done) -> None:
    if isinstance(decision, Effect):
        effects.keep_no_more(play, decision, action)
    else:
        play.decided()


def give_up(play: Play, decision: Pay | Effect, action: GiveUp) -> None:
    play.state.discards += cards_on_table([decision])
    play.decided()
