"""What a phone is sent and what its gestures do, with no browser."""

import copy
import gzip
import json
from functools import cache

import pytest
from msgspec.structs import replace

import deepseam
from deepseam.bots import Bot
from deepseam.bots.autoplay import autoplay
from deepseam.language import set_language
from deepseam.phones.handset import furnishings
from deepseam.phones.messages import Advised, HintAsked, Left, Submitted
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES, game_type
from deepseam.session import Session
from tests.match.support import ROOT
from tests.session.support import HIDING, secret_options, sensible, short_match
from tests.support.handsets import LANDSCAPE, PORTRAIT, SMALLEST, Holder, in_a_fight, way_to

SIZES = PORTRAIT, LANDSCAPE, SMALLEST, (390, 844), (568, 320)
FORMS = [(game_id, {}) for game_id in GAMES] + [
    ("gold-mine", secret_options("gold-mine") or {}),
    ("gem-rush", {"mode": "crisis"}),
]
SEATS = "Ann,Bo,Cy"


def after(game_id, actions, seed=1):
    return autoplay(short_match(game_id, SEATS, seed), ["easy"] * 3, actions)


def offered(match, verb):
    """The match, played on until an action with this verb is legal."""
    while not any(action.verb == verb for action in match.legal_actions()):
        match.play(sensible(match))
    return match


def holding_mover(match, **options):
    return Holder(Session(match), match.to_move, **options)


def twin_of(match, state):
    twin = copy.copy(match)
    twin.state, twin.steps, twin._legal = state, match.steps.copy(), None
    return twin


@pytest.mark.parametrize(("game_id", "options"), FORMS)
def test_every_legal_action_is_reached_by_gestures_on_pieces_that_the_phone_shows(game_id, options):
    match = deepseam.new_match(game_id, seed=2, options={"short": True} | options, seats=SEATS)
    met = set()
    while not match.over:
        legal = match.legal_actions()
        if {action.verb for action in legal} - met or len(match.steps) % 41 == 0:
            size = SIZES[len(match.steps) % len(SIZES)]
            session = Session(twin_of(match, match.game.clone(match.state)))
            for action in legal:
                for layout, move in way_to(session, match.to_move, size, [action]):
                    assert {move.pick, move.to or move.pick} <= {*layout.pieces, *layout.spread.choices}
                assert action in move.play + move.toward
            met |= {action.verb for action in legal}
        match.play(sensible(match))
    assert len(met) >= 4


@pytest.mark.parametrize("game_id", GAMES)
def test_other_seats_secrets_change_no_byte(game_id):
    match, differed = short_match(game_id, SEATS), 0
    for moment in range(4):
        autoplay(match, ["easy"] * 3, 15)
        seat = match.to_move if moment % 2 and not match.over else moment % 3
        twins = [twin_of(match, match.game.sample(match.view(seat), Rng(seed))) for seed in (1, 2)]
        holders = [Holder(Session(each), seat) for each in (twin_of(match, match.state), *twins)]
        differed += any(twin.view((seat + 1) % 3) != match.view((seat + 1) % 3) for twin in twins)
        for holder in holders:
            for piece in [piece for piece in holder.table.pieces if piece.pane != "board"][::7]:
                holder.say("miss", under=[piece.id])
                holder.say("inspect", piece=piece.id)
        assert holders[0].sent == holders[1].sent == holders[2].sent
    assert holders[0].pictures() == holders[1].pictures()
    assert differed or game_id not in HIDING


def test_the_length_of_a_rivals_secret_choice_changes_no_byte():
    match = in_a_fight()
    rival, sent = match.to_move, []
    for length in (0, 1, 2):
        session = Session(twin_of(match, match.game.clone(match.state)))
        holders = [Holder(session, seat) for seat in range(3) if seat != rival]
        for verb in ["pick"] * length + ["seal"]:
            action = next(action for action in session.match.legal_actions() if action.verb == verb)
            assert session.submit(session.screen, [action], session.step)
        sent.append([holder.sent for holder in holders])
    assert sent[0] == sent[1] == sent[2]
    assert all(len(each) == 2 for each in sent[0])


def test_a_phone_cannot_ask_for_a_picture_that_only_another_was_shown():
    session = Session(after("the-mines", 12))
    own, other = Holder(session, 0), Holder(session, 1)
    theirs = other.pictures().keys() - own.pictures().keys()
    assert theirs and all(own.handset.picture(name) is None for name in theirs)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_stale_or_repeated_gesture_changes_nothing(game_id):
    match = short_match(game_id, SEATS)
    session = Session(match)
    holders = [Holder(session, seat) for seat in range(3)]
    for _ in range(12):
        holder = holders[match.to_move]
        for _layout, move in way_to(session, holder.seat, holder.size, [sensible(match)]):
            serial, step = holder.screen.serial, session.step
            holder.make(move)
            assert holder.screen.serial > serial and (session.step > step) == bool(move.play)
            before = session.step, [each.sent.copy() for each in holders]
            for each in holders:
                stale = serial if each is holder else each.screen.serial - 1
                assert each.say("make", serial=stale, pick=move.pick, to=move.to or "") is None
            assert (session.step, [each.sent for each in holders]) == before


@pytest.mark.parametrize(
    "message",
    [{}, {"do": "play"}, {"do": "make"}, {"do": "make", "serial": "1", "pick": 3}, {"do": "measure", "width": -1}],
)
def test_nonsense_is_refused(message):
    holder = holding_mover(after("gold-mine", 0))
    assert holder.handset.at_once(message) is None
    with pytest.raises(ValueError):
        holder.handset.heard(message)


def test_a_draft_stays_on_the_phone_outlasts_a_turn_of_the_phone_and_is_put_down_by_undo():
    match = in_a_fight()
    holder = holding_mover(match)
    session, pick = holder.session, next(action for action in match.legal_actions() if action.verb == "pick")
    step, fresh = session.step, holder.table.pieces
    _layout, move = next(way_to(session, holder.seat, holder.size, [pick]))
    assert holder.make(move) is None and session.step == step
    drafted = holder.table.pieces
    assert drafted != fresh and holder.table.can_undo
    for width, height in (LANDSCAPE, PORTRAIT):
        holder.say("measure", width=width, height=height)
    session.hand_over((holder.seat + 1) % 3, None)
    assert holder.table.pieces == drafted
    assert holder.say("undo") is None and holder.table.pieces == fresh


def test_a_hint_says_why_and_points_at_each_gesture_of_its_move():
    match = offered(after("gem-rush", 0), "build")
    holder = holding_mover(match)
    asked = holder.say("hint")
    assert asked == HintAsked("code", holder.session.step)
    advice = Bot(match.game).advise(match.view(holder.seat), match.legal_actions(), Rng(1))
    holder.handset.advised(Advised("code", asked.step, advice))
    holder.look()
    assert holder.table.slip.words.endswith(".")
    for _ in range(9):
        request = holder.say("make", pick=holder.table.pointed.pick, to=holder.table.pointed.to)
        if request:
            break
    assert isinstance(request, Submitted) and request.actions[0] == advice.plan[0]
    assert holder.table.pointed is None and holder.table.slip is None


def test_a_gesture_that_does_nothing_is_refused_in_the_rules_words():
    holder = holding_mover(deepseam.new_match("gold-mine", 2, 1))
    holder.follow([action for action in holder.session.match.legal_actions() if action.verb == "draw"])
    tile = next(gesture.pick for gesture in holder.table.gestures if gesture.to)
    holder.say("miss", under=[], held=tile, at=[5000, 5000])
    assert holder.table.slip.icon == "close" and "tile" in holder.table.slip.words
    assert holder.say("leave") == Left("code")


def test_the_phone_follows_the_language_and_tells_the_result():
    match = short_match("gold-mine", "<b>Ann,Bo")
    holder = Holder(Session(match), 1 - match.to_move)
    english = holder.table.prompt
    set_language("de")
    holder.look()
    assert holder.table.prompt.stretches != english.stretches and None not in holder.pictures().values()
    autoplay(match, ["normal"] * 2)
    holder.receive(replace(holder.session.update_for(holder.seat), step=9))
    assert sorted(score.points for score in holder.table.outcome.scores) == sorted(match.result.scores)
    assert not holder.table.gestures and not holder.table.deciding


def test_the_pages_words_are_all_translated():
    words = json.loads(furnishings()["words.json"])
    assert [key for key in words["en"] if words["en"][key] == words["de"][key]] == []


@pytest.mark.parametrize("game_id", GAMES)
def test_a_first_load_late_in_a_crowded_game_is_under_two_megabytes(game_id):
    players = game_type(game_id).player_counts[-1]
    whole = autoplay(deepseam.new_match(game_id, players, 1), ["easy"] * players, 900)
    match = twin_of(whole, whole.state_after(len(whole.steps) * 9 // 10))
    pictures = holding_mover(match, size=(430, 932), sharp=True).pictures()
    assert page_bytes() + sum(map(len, pictures.values())) < 1_900_000


@cache
def page_bytes():
    files = [*(ROOT / "app/deepseam/phones/page").iterdir(), ROOT / "sprites/fonts/Vollkorn-Bold.ttf"]
    return sum(len(gzip.compress(file.read_bytes())) for file in files) + sum(map(len, furnishings().values()))


def test_a_shop_in_the_tray_takes_the_boards_room():
    holder = holding_mover(offered(after("the-mines", 0), "buy"), size=PORTRAIT)
    tray = next(pane for pane in holder.table.panes if pane.name == "tray")
    picks = {gesture.pick for gesture in holder.table.gestures}
    wares = [piece for piece in holder.table.pieces if piece.pane == "tray" and piece.id in picks]
    assert wares and min(min(piece.size) for piece in wares) * tray.scale >= 44
