"""No bot looks stupid or stuck."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

import deepseam
from deepseam.bots import Bot, bot_rng
from deepseam.bots.gold_mine.survey import Survey, Surveys
from deepseam.files.layouts import standard_layout
from deepseam.rules.core import Rng
from deepseam.rules.core.grids import shortest_path

MINES = standard_layout("the-mines")


def decisions(match, levels, limit=2000):
    """Play on, showing each action before it is played. A level may be a function of the match."""
    bot = Bot(match.game)
    while not match.over and len(match.steps) < limit:
        level, rng = levels[match.to_move], bot_rng(match.seed, len(match.steps))
        if callable(level):
            action = level(match)
        else:
            action = bot.choose(level, match.view(match.to_move), match.legal_actions(), rng)
        yield action
        match.play(action)


def early_tokens(seed):
    """For each gold token that four `normal` bots spend, whether it goes in the first quarter of the turns."""
    match = deepseam.new_match("gold-mine", 4, seed)
    spent = [match.state.turns for action in decisions(match, ["normal"] * 4) if "challenge gold" in str(action)]
    return [turn < match.state.turns / 4 for turn in spent]


def test_normal_keeps_most_gold_tokens_for_later_and_does_use_them():
    early = [each for seed in range(10, 14) for each in early_tokens(seed)]
    assert len(early) >= 12 and sum(early) <= len(early) / 3


def test_a_survey_built_on_earlier_ones_measures_as_a_new_one_does():
    match, surveys = deepseam.new_match("gold-mine", 2, 5, {"mud_puddles": True}), Surveys()
    for _ in decisions(match, ["random"] * 2, 160):
        mine = match.game.mine(match.state.laid)
        grown, new = surveys.of(mine), Survey(mine)
        assert grown.gold_share == new.gold_share
        for goal in ((0, 0, 0), *mine.chambers[:2]):
            assert all(grown.turns(place, goal) == new.turns(place, goal) for place in mine.links)
    assert len(mine.passages) > 2


def test_a_mine_of_ten_times_the_tiles_is_walked_through_less_than_once_an_action(monkeypatch):
    def counting(survey, steps, queue):
        spread(survey, steps, queue)
        measured.append(len(queue))

    layout, measured, spread = standard_layout("gold-mine"), [], Survey._spread
    tiles = tuple(replace(entry, count=10 * entry.count) for entry in layout.tiles)
    match = deepseam.new_match("gold-mine", 4, 1, layout=replace(layout, tiles=tiles, opening=500))
    match.play("lay-rest")
    monkeypatch.setattr(Survey, "_spread", counting)
    played = list(decisions(match, ["normal"] * 4, 80))
    assert 0 < sum(measured) < len(played) * len(match.game.mine(match.state.laid).links)


def preferring(*verbs):
    def choose(match):
        actions = match.legal_actions()
        return next((action for verb in verbs for action in actions if action.verb == verb), actions[0])

    return choose


def camping(match):
    """Plays well until it is some way in or holds the Crystal. Then it stays, and sets on whoever comes by."""
    view = match.view(match.to_move)
    if view.fighters:
        return preferring("pick")(match)
    if view.picks or (view.turns < 8 * match.players and view.carrier != view.seat):
        return Bot(match.game).choose("normal", view, match.legal_actions(), Rng(0))
    return preferring("rob", "attack", "mine", "end", "leave")(match)


def with_walls(change, **more):
    chambers = tuple(replace(tile, walls=tuple(map(change, tile.walls))) for tile in MINES.chambers)
    return replace(MINES, chambers=chambers, **more)


def with_cards(**changes):
    return tuple(replace(card, **changes.get(card.kind, {})) for card in MINES.cards)


RIVALS = {"passive": preferring("end", "seal", "leave"), "camping": camping, "random": "random"}
LAYOUTS = {
    "standard": MINES,
    "small hands": replace(MINES, hand_limit=2),
    "large hands": replace(MINES, hand_limit=40),
    "hard walls": with_walls(lambda wall: 4),
    "walls for combos": with_walls(lambda wall: wall + 4, hand_limit=5),
    "rich": replace(MINES, chambers=tuple(replace(tile, yields=9) for tile in MINES.chambers)),
    "few boots": replace(MINES, cards=with_cards(movement={"count": 1})),
    "many icons": with_walls(
        lambda wall: 10 * wall,
        cards=tuple(replace(card, strength=card.strength * 10) for card in MINES.cards),
    ),
}


def against(rival, level, seed, layout="standard", **options):
    match = deepseam.new_match("the-mines", 2, seed, options, layout=LAYOUTS[layout])
    list(decisions(match, [level, RIVALS[rival]], 4000))
    return match


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_level_soon_beats_a_miner_who_always_passes(level):
    match = against("passive", level, 94)
    assert match.over and match.state.turns < 120


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_level_stalls(layout):
    for turn, level in enumerate(["easy", "normal", "hard"], list(LAYOUTS).index(layout)):
        rival = list(RIVALS)[turn % 3]
        assert against(rival, level, turn, layout, short=True).over, (level, rival)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("hoarder", [("seal", "leave"), ("mine", "seal", "leave"), ("pick", "seal", "leave")])
def test_no_level_stalls_against_a_rival_who_hoards_the_only_cards_that_dig(level, hoarder):
    """The rival stands or lies on the dynamite, or fights with it, and is a few steps away."""

    def hoarding(match):
        view, actions = match.view(1), match.legal_actions()
        spare = [action for action in actions if action.verb == "discard" and action.card != "dynamite"]
        return (
            spare[0]
            if spare
            else preferring(*(verb for verb in hoarder if verb != "pick" or view.fighters), "end")(match)
        )

    cards = tuple(
        replace(card, count=1) if card.id == "dynamite" else card for card in MINES.cards if card.kind != "combo"
    )
    layout = with_walls(lambda wall: 4, cards=cards)
    layout.check()
    match = deepseam.new_match("the-mines", 2, 1, {"short": True}, layout=layout)
    list(decisions(match, ["normal"] * 2, 2))
    state, field = match.state, match.game.field
    way = shortest_path(*state.places, field.sides.__getitem__)
    for one, other in [*pairwise(way), *pairwise(way[::-1])]:
        state.paths[one], state.face_up[one] = tuple(sorted({*state.paths[one], other})), True
    next(cards for cards in (state.deck, *state.hands) if "dynamite" in cards).remove("dynamite")
    state.hands[1] = sorted([*state.hands[1], "dynamite"])
    found = state.discoveries[0]
    for _ in decisions(match, [level, hoarding], 1500):
        if match.state.discoveries[0] > found:
            break
    assert match.state.discoveries[0] > found


@pytest.mark.parametrize("rival", ["hard", preferring("stay", "end", "roll")])
def test_hard_digs_for_itself_when_nobody_else_does(rival):
    match = deepseam.new_match("gold-mine", 2, 1, {"short": True})
    list(decisions(match, ["hard", rival]))
    assert match.over and match.state.turns < 150


@pytest.mark.parametrize(
    ("game", "seeds", "scores"),
    [
        ("gold-mine", 2, lambda view: view.holdings),
        ("gemstones", 6, lambda view: [dwarf.points for dwarf in view.dwarfs]),
        ("the-mines", 16, lambda view: [99 if seat == view.carrier else n for seat, n in enumerate(view.discoveries)]),
    ],
)
def test_easy_attacks_but_never_whoever_is_last(game, seeds, scores):
    attacks = 0
    for seed in range(seeds):
        match = deepseam.new_match(game, 4, seed, {"short": True})
        for action in decisions(match, ["easy"] * 4):
            if (rival := getattr(action, "rival", None)) is not None:
                standing = scores(match.view(None))
                assert not min(standing) == standing[rival] < standing[match.to_move], (seed, action)
                attacks += 1
    assert attacks >= 8
