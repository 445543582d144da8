"""The Daffodil Line on the table: what is shown, the drafts, the refusals, the cues and the lesson."""

import inspect
import re
from math import dist

import msgspec
import pytest

import deepseam
from deepseam.boards import ending_of
from deepseam.boards.daffodil_line import BOARD as Board
from deepseam.boards.daffodil_line import attempts, labels
from deepseam.bots.autoplay import autoplay
from deepseam.folders import shipped
from deepseam.rules.core import Action, Refusal, Rng
from deepseam.rules.daffodil_line import obstacles, refusals
from deepseam.rules.daffodil_line.state import Copying
from deepseam.scenes.play.lesson import LessonScene
from deepseam.storage.deals import shipped_lesson
from deepseam.table.model.cues import Announce, Put, Weather
from tests.daffodil_line.support import Table, scramble
from tests.support.boards import pieces, play_lesson, played, taught
from tests.support.player import Player, open_app, sit_down
from tests.support.screens import faults


def seated(table, style="mouse", **settings):
    """A player at a staged table."""
    match = deepseam.new_match("daffodil-line", table.game.players, 0, table.game.options)
    match.state = table.state
    return sit_down(match, style, **settings)


def apart(one, other):
    return dist((one.at.x, one.at.y), (other.at.x, other.at.y))


def options(player):
    return [piece.about for name, piece in pieces(player).items() if name.startswith("option:")]


def test_goods_the_front_the_next_event_and_the_score_are_shown():
    table = Table().give(iron=4, daffodil=6)
    canal = table.spot("Four Oaks", "canal")
    table.clear_to(canal).state.next_event = 2
    shown = pieces(seated(table))
    assert shown["goods:0:iron"].look.count == 4
    assert min(table.game.route, key=lambda card: apart(shown["front-edge"], shown[f"spot:{card}"])) == canal
    assert shown["events"].about.startswith("Next event: Track\nIt will lay 1 route card.")
    assert [name for name in shown if name.startswith("warning:")] == [f"warning:{table.game.route[0]}"]
    assert shown["score:0"].look.points == 43 and ("Daffodils", 43) in shown["score:0"].closeup.lines


def test_a_space_says_what_it_would_do_now():
    table = Table()
    canal = table.spot("Four Oaks", "canal")
    table.clear_to(canal).deal(canal, 2)
    assert pieces(seated(table))["note:1"].look.words == "You need rubble to fill the canal"
    shown = pieces(seated(table.give(rubble=2, iron=6)))
    assert shown["note:1"].look.words == "Tip in 2 rubble\n+1 daffodil"
    assert shown["note:2"].look.words == "Make up to 2 steel or 1 stone"


def test_a_contract_shows_its_progress_and_can_sleep():
    player = seated(Table().give(contracts=[7], rubble=5))
    assert pieces(player)["contract:7"].look.terms.progress.needs == (("rubble", 5, 8),)
    player.tap("sleep:7")
    assert played(player) == ["sleep 7"]
    assert pieces(player)["contract:7"].look.terms.state == "Asleep this round"


def test_anybody_can_look_at_a_rivals_contracts():
    player = seated(Table().give(1, contracts=[20]), hands="cover")
    player.tap("packet:1")
    assert pieces(player)["contract:20"].at.frame == "hand:1"


def test_a_labourer_dropped_on_an_area_takes_its_first_empty_space():
    player = seated(Table())
    player.drag("labourer:0:0", "note:4")
    player.drag("labourer:1:0", "note:4")
    assert played(player) == ["place build 1", "place build 2"]


def test_a_locomotive_and_the_way_of_paying_are_drafts():
    table = Table().give(contracts=[25], iron=6, steel=2)
    table.state.shed_open = True
    player = seated(table.resolve("0 build 1").play("play 25"))
    player.tap("engine:12")
    player.tap("choice:back")
    assert not options(player)
    other = next(number for number, _coal in player.scene.sight.view.shed if number != 12)
    player.tap(f"engine:{other}")
    player.tap("engine:12")
    assert faults(player.scene) == []
    assert pieces(player)["ability"].look.card.ability == "Borrows a rival's ability each round"
    assert options(player) == ["Pay 2 steel", "Pay 1 steel and 3 iron", "Pay 6 iron"] and not played(player)
    player.tap("option:buy 12 1")
    assert played(player) == ["buy 12 1"] and pieces(player)["engine:12"].at.frame == "mat:0"


STAGED = {
    "dig": lambda: Table().give(contracts=[3]).resolve().play("play 3"),
    "move 0 build 2": lambda: Table(3).give(contracts=[28]).resolve("0 surveyor").play("play 28"),
    "weather fog": lambda: Table().give(contracts=[4]).resolve().play("play 4"),
    "keep 5": lambda: Table().give(contracts=[5]).resolve().play("play 5"),
    "discard 16": lambda: Table().give(contracts=[16], locomotive=4).event(6),
    "copy 1": lambda: Table().give(locomotive=12).give(1, locomotive=1).run(Copying(0)),
    "hire": lambda: Table().give(locomotive=4, coal=1),
}


@pytest.mark.parametrize("style", ["finger", "taps"])
@pytest.mark.parametrize("action", STAGED)
def test_rare_choices_take_one_gesture_and_fit_a_small_screen(action, style):
    assert faults(seated(STAGED[action](), size=(1280, 640)).scene) == []
    player = seated(STAGED[action](), style)
    assert player.follow([Action.parse(action)]) == 1 and played(player) == [action]


def foggy():
    table = Table()
    table.state.weather = ("fog", "sun", "sun")
    return table


@pytest.mark.parametrize(
    ("stage", "piece", "rule", "says"),
    [
        (foggy, "space:2", "DL-23", "In fog"),
        (lambda: Table().play("place yard 1"), "space:0", "DL-9", "stands there already"),
        (Table, "pub", "DL-10", "need a locomotive"),
        (Table, "spot:0", "DL-9", "put a labourer on Excavate"),
        (Table, "bag", "DL-8", "Put a labourer on a lit space"),
        (lambda: Table().give(stone=2).resolve("0 build 1"), "spot:2", "DL-19", "costs 3 stone, and you have 2"),
        (lambda: Table().give(stone=2).resolve("0 build 1"), "spot:9", "DL-19", "Skew Bridge opens once"),
        (lambda: Table().give(stone=2).resolve("0 build 1"), "engine:12", "DL-29", "after the Shed event"),
        (lambda: Table().give(iron=3).resolve("0 works 1"), "option:convert stone", "DL-17", "costs 2 rubble"),
        (lambda: Table().give(contracts=[10]), "contract:10", "DL-31", "used at Build"),
    ],
)
def test_a_wrong_tap_is_explained(stage, piece, rule, says):
    player = seated(stage())
    player.tap_at(player.where(piece))
    assert player.scene.notice.rule == rule and says in player.scene.notice.words and not played(player)


def test_every_refusal_has_words_and_its_rule_a_passage():
    board = Board(Table().game)
    source = "".join(map(inspect.getsource, (refusals, obstacles, attempts)))
    codes = {
        "unknown-action",
        "bad-arguments",
        *re.findall(r'"([a-z]+(?:-[a-z]+)*)"', "".join(re.findall(r"Refusal\([^{\n]*", source))),
    }
    values = {"decision": "yard", "good": "daffodil", "need": 2, "have": 0, "station": 1, "when": "upkeep"}
    assert len(codes) > 25 and all(board.explain_refusal(Refusal("", code, values)).endswith(".") for code in codes)
    assert taught(board.manual) == {f"DL-{number}" for number in range(1, 43)}


def test_the_shipped_titles_are_offered_for_translation():
    layout = Table().game.layout
    stations = (*layout.daffodil.stations, *layout.snowdon.stations)
    titles = {each.name for each in (*stations, *layout.locomotives)} | {each.title for each in layout.contracts}
    assert titles == set(labels.TITLES)


def test_areas_are_seen_to_resolve_in_order():
    table = Table().play("place surveyor", "place excavate 1", "place works 1")
    player = seated(table)
    scene, before = player.scene, player.scene.sight
    player.follow([Action.parse("place build 1")])
    cues = scene.board.cues(scene.match.steps[-1].seen_by(None), before, scene.sight)
    moved = [cue.piece for cue in cues if isinstance(cue, Put) and not isinstance(cue.piece, str)]
    shown = pieces(player)
    assert [each.at for each in moved if each.id == "cursor"] == [shown[f"area:{area}"].at for area in (1, 2, 4, 6)]
    assert [each.at for each in moved if each.id.startswith("flying:")] == [shown["goods:1:rubble"].at] * 2


def test_the_order_of_the_deck_and_the_bag_reaches_no_piece_and_cubes_come_from_the_bag():
    table = Table().resolve()
    seen = seated(table).scene.spread.pieces
    scramble(table.game, table.state, 0, Rng(5))
    player = seated(table)
    scene, before = player.scene, player.scene.sight
    assert scene.spread.pieces == seen
    player.tap("bag")
    events = scene.match.steps[-1].seen_by(None)
    cues = scene.board.cues(events, before, scene.sight)
    cubes = next(event["cubes"] for event in events if event.kind == "refilled")
    assert sum(isinstance(cue, Put) and cue.source == "bag" for cue in cues) == len(cubes) - cubes.count("event")
    assert sum(isinstance(cue, Announce) for cue in cues) == cubes.count("event")
    weather = next(event["weather"] for event in events if event.kind == "weather")
    assert [cue.kind for cue in cues if isinstance(cue, Weather)] == [weather]
    in_deck = {f"contract:{card}" for card in table.state.deck}
    assert not in_deck & {cue.piece for cue in cues if isinstance(cue, Put) and isinstance(cue.piece, str)}


def test_the_score_sheet_adds_up_to_the_result():
    match = autoplay(deepseam.new_match("daffodil-line", 2, 4, {"short": True}), ["normal"] * 2)
    sheet = [(line.words, line.figures) for line in ending_of(match).score_lines()]
    assert len(sheet) == 6 and tuple(map(sum, zip(*(row for _, row in sheet), strict=True))) == match.result.scores


def test_a_custom_layout_is_drawn_from_its_data(tmp_path):
    text = (shipped("layouts") / "daffodil_line" / "standard.toml").read_text()
    text = text.replace('"Newent"', '"../Kempley {x}"').replace("number = 12\nname", "number = 40\nname")
    text = text.replace("always_in_shed = [12]", "always_in_shed = [40]").replace('"copy"', '"none"')
    halt = '[[daffodil.stations]]\nname = "Halt"\nsurveyor = 22\nsites = [{ kind = "dig", cost = 9, points = 9 }]\n'
    (tmp_path / "mine.toml").write_text(text.replace("[snowdon]\n", halt * 4 + "[snowdon]\n"))
    player = sit_down(deepseam.new_match("daffodil-line", 2, 1, {}, layout=tmp_path / "mine.toml"))
    player.play_out(limit=12)
    player.table.camera.fit()
    station = pieces(player)["station:4"].closeup
    assert (station.name, station.picture) == ("../Kempley {x}", "daffodil_line/station-generic")
    assert faults(player.scene) == []


def test_the_lesson_is_played_exactly_with_a_note_at_each_step():
    scene = play_lesson("daffodil-line", both_seats=True).scene
    match, notes = scene.match, scene.board.manual.lessons[0].notes
    own = {index for index, step in enumerate(match.steps) if step.seat == 0}
    within_handfuls = {index for index in own if index - 1 in own and match.steps[index - 1].action.verb == "take"}
    assert set(notes) == own - within_handfuls | {len(match.steps)}
    met = {(event.kind, event.seat) for step in match.steps for event in step.seen_by(None)}
    assert {(kind, 0) for kind in ("built", "converted", "dug", "filled", "laid", "daffodil", "signed")} <= met


def test_a_bot_at_the_works_is_offered_no_tokens():
    player = seated(Table().give(iron=3).resolve("0 works 1"))
    assert options(player) == ["Turn 3 iron into 1 steel", "Turn 2 rubble into 1 stone", "Turn 1 stone into 2 rubble"]
    player.scene.session.change_seat(0, msgspec.structs.replace(player.scene.match.seats[0], bot="easy"))
    assert not options(player)


def test_a_finger_finishes_the_lesson_without_the_board_zooming():
    app = open_app()
    app.push(LessonScene(app, shipped_lesson("daffodil-line")))
    player = Player(app, "taps")
    for _ in range(2000):
        if player.scene.rest and player.scene.persons_turn:
            assert player.follow(player.scene.rest) == 1
        elif player.scene.rest:
            app.step(0.2, draw=False)
    assert not player.scene.rest and not player.table.camera.taken_over
