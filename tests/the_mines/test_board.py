"""The Mines on the table: drafts, refusals, secrets and the lesson."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

import deepseam
from deepseam.boards.the_mines import BOARD, words
from deepseam.boards.the_mines.looks import card_face
from deepseam.bots import Reason
from deepseam.bots import the_mines as bots
from deepseam.match import Match, Seat
from deepseam.rules import the_mines as rules
from deepseam.rules.core import Action, Refusal, Rng
from deepseam.scenes.play.game_log import log_lines
from deepseam.table.input.hit_test import extent_of
from deepseam.table.model.cues import Announce, Play
from deepseam.table.theme import TARGET
from tests.support.boards import pieces, play_lesson, taught
from tests.support.player import sit_down
from tests.support.screens import faults
from tests.the_mines.support import Stage, play

TOOLS = "trowel shovel shovel pickaxe"
TOGETHER = {"at": (3, 3), "ways": ((0, 2, 3), (1, 5, 4, 3))}


def plan(texts):
    return [Action.parse(text.strip()) for text in texts.split(",")]


def played(player):
    return ", ".join(str(step.action) for step in player.scene.match.steps)


def at_a_wall(hand, strength, **settings):
    return sit_down(Stage(hand, "", at=(3, 6), ways=((0, 2, 3), (1, 5, 6))).wall(3, 8, strength).start(), **settings)


def in_a_shop(hand, offer="boots shovel dynamite coffee trowel"):
    match = Stage(f"dynamite {hand}", "").lay(7, "shop").top(f"trowel {offer}").start()
    play(match, "pick dynamite, dig 7")
    return sit_down(match)


def test_all_90_chambers_can_be_read_and_touched_without_zooming():
    player = sit_down(deepseam.new_match("the-mines", 6, 1))
    table = player.table
    table.come_to_rest()
    for place in player.scene.match.game.field.places:
        actor = table.animator.actors[f"chamber:{place}"]
        assert min(extent_of(actor)) >= 1.7 * TARGET and table.camera.window.collidepoint(actor.home.point)
        assert actor in table.hits.lying_at(player.where(actor.piece.id))
    assert place == 6 + 90 - 1


def test_only_walls_that_the_hand_can_break_are_lit_with_the_sum_against_the_strength():
    assert "wall:8" not in pieces(at_a_wall("shovel shovel", 3))
    assert pieces(at_a_wall("shovel dynamite", 3))["sum:8"].look.words == "4/3"


def test_a_tap_on_a_wall_proposes_the_cheapest_card_and_a_second_digs():
    player = at_a_wall("dynamite pickaxe shovel", 3)
    player.tap("wall:8")
    assert player.scene.draft.cards == ("pickaxe",) and not played(player) and not faults(player.scene)
    player.tap("card:0:dynamite:0")
    player.tap("wall:8")
    assert played(player) == "pick dynamite, dig 8"


def test_a_proposal_uses_a_combo_only_if_it_must_and_the_crystal_for_nothing():
    player = at_a_wall("coffee shovel shovel", 4)
    player.tap("wall:8")
    player.tap("choice:dig")
    assert played(player) == "combo coffee, pick shovel, pick shovel, dig 8"
    player = at_a_wall("coffee trowel shovel action-crystal", 2)
    player.tap("wall:8")
    assert (player.scene.draft.combo, player.scene.draft.cards) == (None, ("action-crystal",))


def test_under_a_combo_cards_dragged_onto_a_wall_add_up():
    player = at_a_wall("adrenaline trowel pickaxe", 4)
    player.tap("card:0:adrenaline:0")
    assert [name for name in pieces(player) if name.startswith("play:")] == ["play:1", "play:2", "play:3"]
    player.drag("card:0:trowel:0", "wall:8")
    assert pieces(player)["sum:8"].look.words == "1/4" and played(player) == "combo adrenaline"
    player.drag("card:0:pickaxe:0", "wall:8")
    assert played(player) == "combo adrenaline, pick trowel, pick pickaxe, dig 8"


def test_a_movement_card_lights_what_it_reaches_and_the_miner_takes_the_cheapest():
    player = sit_down(Stage("flashlight boots mine-cart", "", at=(2, 6), ways=((0, 2, 3, 4, 9), (1, 5, 6))).start())
    player.tap("card:0:boots:0")
    assert {name for name in player.table.glows() if name.startswith("place:")} == {"place:0", "place:3", "place:4"}
    player.tap("card:0:boots:0")
    player.drag("miner:0", "place:4")
    assert played(player) == "move boots 4"


def test_miners_are_seen_to_lie_down_and_to_be_knocked_out():
    player = sit_down(Stage("", "", **TOGETHER).start())
    player.tap("choice:mine")
    assert pieces(player)["miner:0"].look.is_lying and "stars:miner:0" not in pieces(player)
    player.tap("miner:0")
    assert (
        played(player) == "mine, rob 0"
        and pieces(player)["miner:0"].look.is_lying
        and "stars:miner:0" in pieces(player)
    )


def test_a_purchase_is_changed_freely_and_committed_once():
    player = in_a_shop("flashlight flashlight pickaxe")
    player.drag("ware:2", "basket")
    player.tap("ware:2")
    player.tap("ware:1")
    player.drag("card:0:flashlight:1", "till")
    assert "choice:pay" not in player.scene.spread.choices
    player.tap("choice:count-out")
    assert player.scene.match.game.total(player.scene.draft.cards) == 2 and len(player.scene.match.steps) == 2
    player.tap("choice:pay")
    assert "shovel" in player.scene.match.state.hands[0] and "pickaxe" in player.scene.match.state.hands[0]


@pytest.mark.parametrize("style", ["mouse", "taps"])
def test_the_gestures_lead_to_exactly_the_run_that_is_asked_for(style):
    """From any draft that was left lying about."""
    rng = Rng(4)
    for run in (
        "pick pickaxe, pick shovel, dig 8",
        "pick trowel, pick shovel, pick shovel, dig 8",
        "pick pickaxe, dig 8",
    ):
        player = at_a_wall(f"adrenaline {TOOLS}", 3, style=style)
        player.follow(plan("combo adrenaline"))
        for _ in range(3):
            player.make(rng.choice([move for move in player.scene.spread.moves if not (move.play or move.to)]))
        player.follow(plan(run))
        assert Counter(step.action for step in player.scene.match.steps[1:]) == Counter(plan(run))


@pytest.mark.parametrize(
    ("hand", "name", "said"),
    [
        ("shovel", "chamber:8", "strength 3, and that makes only 2"),
        ("boots", "chamber:8", "no action card"),
        ("shovel", "chamber:20", "the chamber that you stand in"),
        ("shovel", "chamber:2", "movement card"),
        ("trowel", "card:0:trowel:0", "makes only 1"),
        ("shovel", "miner:1", "in a rival's chamber"),
        ("shovel", "deck", "lie down and mine"),
    ],
)
def test_a_wrong_tap_is_explained(hand, name, said):
    player = at_a_wall(hand, 3)
    player.tap_at(player.where(name))
    assert said in player.scene.notice.words and not played(player)
    assert any(player.scene.notice.rule in p.rules.split() for c in BOARD.manual.chapters for p in c.passages)


def test_a_weak_card_dropped_on_a_wall_and_a_dear_ware_are_explained():
    player = at_a_wall("shovel pickaxe", 3)
    player.lift("card:0:shovel:0")
    player.post("move", player.where("chamber:22"))
    player.post("up", player.where("chamber:22"))
    assert "the chamber that you stand in" in player.scene.notice.words and not played(player)
    player = in_a_shop("")
    player.tap_at(player.where("ware:2"))
    assert "cost 4" in player.scene.notice.words


def strings_in(package, *files):
    """The lower-case words and hyphenated codes that these files of a package spell out."""
    trees = [ast.parse(Path(package.__file__).with_name(name).read_text()) for name in files]
    texts = {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    return {text for text in texts if isinstance(text, str) and re.fullmatch("[a-z-]+", text)}


def test_every_refusal_and_reason_has_words_and_every_rule_a_passage():
    board = BOARD(deepseam.new_match("the-mines", 2, 1).game)
    values = {"decision": "shop", "kind": "action", "total": 1, "strength": 2, "distance": 3, "steps": 1, "price": 4}
    no_codes = {*values, "card", "cards", "place", "rival", "action", "movement", "combo"}
    codes = strings_in(rules, "refusals.py") - no_codes | {"unknown-action", "bad-arguments"}
    fallback = board.explain_refusal(Refusal("TM-7", "never-heard-of"))
    assert len(codes) > 30 and all(board.explain_refusal(Refusal("TM-7", code, values)) != fallback for code in codes)
    reasons = strings_in(bots, "rate.py", "planner.py") - no_codes
    assert len(reasons) > 15 and all(board.explain_reason(Reason(code, {"rival": 1}), "AB") for code in reasons)
    assert taught(BOARD.manual) == {f"TM-{number}" for number in range(1, 20)}
    assert {card.title for card in board.game.cards.values()} == set(words.SHIPPED_TITLES)


def sealing(picks, hands):
    """All that is heard from the attack to the seal, and all that is shown and logged once it is sealed."""
    match = Stage(TOOLS, "dynamite boots", **TOGETHER).start()
    play(match, "attack 1")
    player = sit_down(match, hands=hands)
    scene, shown = player.scene, []
    player.wait(0.1)
    player.show_hand()
    player.watch()
    player.app.sounds.recent.clear()
    for index, name in enumerate(picks):
        player.drag(name, "ring:0") if index else player.tap(name)
        player.watch()
    cues = scene.board.cues
    scene.board.cues = lambda *given: shown.extend(cues(*given)) or shown.copy()
    player.tap("choice:seal")
    player.watch()
    assert len(match.state.picks[0]) == len(picks)
    heard, table = list(player.app.sounds.recent), scene.lay_out().pieces
    scene.privacy.toggle(0)
    return heard, shown, table, log_lines(scene.session), scene.lay_out().pieces, pieces(player)


@pytest.mark.parametrize("hands", ["open", "tap", "cover"])
def test_the_first_pick_and_its_size_stay_secret(hands):
    nothing = sealing([], hands)
    assert sealing(["card:0:pickaxe:0", "card:0:shovel:1", "card:0:trowel:0"], hands) == nothing
    assert sum(name.startswith("card:0:") for name in nothing[-1]) == 4 and "sealed:0" in nothing[-1]


def test_a_bot_takes_as_long_to_seal_many_cards_as_none():
    def frames_until_sealed(texts):
        match = Stage(TOOLS, "dynamite", **TOGETHER).start()
        match.seats[0] = Seat(colour="red", bot="normal")
        player, script = sit_down(match), plan(texts)
        player.scene.scripted = lambda: script[len(match.steps)]
        for frame in range(600):
            player.app.step(1 / 60, draw=False)
            if match.to_move == 1:
                return frame
        raise AssertionError("the bot never seals")

    many = frames_until_sealed("attack 1, pick trowel, pick shovel, pick shovel, pick pickaxe, seal")
    assert many == frames_until_sealed("attack 1, seal")


def test_both_picks_turn_over_only_after_the_count_of_three():
    match = Stage(TOOLS, "dynamite", **TOGETHER).start()
    play(match, "attack 1, pick pickaxe, pick shovel, seal, pick dynamite")
    scene = sit_down(match).scene
    before, events = scene.sight, [event.seen_by(None) for event in match.play("seal")]
    cues = scene.board.cues(events, before, scene.look())
    ticks = [index for index, cue in enumerate(cues) if isinstance(cue, Play) and cue.sound == "tick"]
    turned = [index for index, cue in enumerate(cues) if "id='fought:" in repr(cue) or "id='total:" in repr(cue)]
    assert len(ticks) == 3 and turned and min(turned) > ticks[-1]


def test_the_table_tells_nothing_of_hidden_cards_or_chambers():
    def table(hand, kind):
        scene = sit_down(Stage(hand, hand).lay(20, kind).start(), hands="tap").scene
        return scene.spread.pieces, scene.spread.moves, scene.spread.prompt

    assert table("trowel boots", "plain") == table("dynamite coffee", "shop")


def test_the_crystal_is_announced_and_all_see_who_carries_it_and_how_far():
    match = Stage("dynamite", "").lay(7, "crystal").start()
    scene = sit_down(match, hands="cover").scene
    before, events = scene.sight, play(match, "pick dynamite, dig 7")
    scene.refresh()
    cues = scene.board.cues([seen for event in events if (seen := event.seen_by(None))], before, scene.sight)
    assert [cue.words for cue in cues if isinstance(cue, Announce)] == ["Red has found the Crystal!"]
    shown = {piece.id: piece for piece in scene.spread.pieces}
    assert (shown["shrine-miner"].look.colour, shown["shrine-note"].look.words) == ("red", "2")
    assert shown["shrine-note"].about == "Red carries the Crystal, 2 steps from an exit."
    assert {"crystal", "trail:7:2", "trail:2:0"} <= shown.keys()


def test_cards_and_chambers_of_a_custom_layout_are_drawn_from_their_data():
    standard = deepseam.new_match("the-mines", 2, 1).game.layout
    drill = rules.Card("steam-drill", "Steam drill", "action", 12, 4)
    hard = tuple(replace(tile, walls=(9, 9, 9, 9, 9, 1), yields=5) for tile in standard.chambers)
    game = rules.GAME(replace(standard, cards=(*standard.cards, drill), chambers=hard), 2, {})
    player = sit_down(Match(game, 1, deepseam.new_match("the-mines", 2, 1).seats, game.start(1)))
    entry = player.scene.match.legal_actions()[0]
    player.follow([entry])
    assert {each.words for each in pieces(player)[f"chamber:{entry.args[0]}"].look.painted(1).lettering} == {"9", "5"}
    assert {each.words for each in card_face(game, drill.id, 96).painted(1).lettering} == {"12", "Steam drill"}


def test_the_lesson_is_played_exactly_by_its_gestures_with_a_note_at_each():
    assert play_lesson("the-mines", 4).scene.match.state.carrier == 0
