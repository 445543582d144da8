"""What The Mines tells and stages, and what it does by itself."""

import pytest
from msgspec.structs import replace

import deepseam
from deepseam.boards.the_mines import BOARD
from deepseam.bots.autoplay import autoplay
from deepseam.scenes.play.chronicle import Chronicle
from deepseam.table.art.inline import plain
from deepseam.table.input.hit_test import box_of
from deepseam.table.model.cues import Blast, Put
from tests.support.boards import pieces
from tests.support.player import sit_down
from tests.the_mines.support import Stage, play
from tests.the_mines.test_board import TOGETHER, TOOLS, played

SMALL = 1280, 720


def cues_of(match, texts, kind):
    """Those of the events of one kind."""
    scene = sit_down(match, size=SMALL).scene
    before, events = scene.sight, [event for event in play(match, texts) if event.kind == kind]
    return scene.board.cues(events, before, scene.look())


def told(match, texts):
    board = BOARD(match.game)
    return [report for event in play(match, texts) if (report := board.report(event, ["Ann", "Bo"]))]


@pytest.mark.parametrize(("card", "bangs"), [("dynamite", 1), ("pickaxe", 0)])
def test_only_dynamite_blasts_a_wall(card, bangs):
    cues = cues_of(Stage(card, "").wall(2, 7, 3).start(), f"pick {card}, dig 7", "dug")
    assert sum(isinstance(cue, Blast) for cue in cues) == bangs
    assert 1 < sum(cue.wait for cue in cues) < 3


def test_the_discovery_and_the_fight_are_each_over_in_three_seconds():
    found = cues_of(Stage("dynamite", "").lay(7, "crystal").start(), "pick dynamite, dig 7", "crystal")
    match = Stage(TOOLS, "dynamite", **TOGETHER).start()
    play(match, "attack 1, seal, pick dynamite")
    for cues in (found, cues_of(match, "seal", "fought")):
        assert 2 < sum(cue.wait for cue in cues) < 3


@pytest.mark.parametrize("card", ["dynamite", "pickaxe"])
def test_a_dig_and_the_discovery_that_it_makes_are_over_in_three_seconds_together(card):
    match = Stage(card, "").wall(2, 7, 3).lay(7, "crystal").start()
    scene = sit_down(match, size=SMALL).scene
    before, events = scene.sight, play(match, f"pick {card}, dig 7")
    cues = scene.board.cues(events, before, scene.look())
    assert sum(cue.wait for cue in cues[: cues.index(Put("crystal"))]) < 3


def test_a_lone_miner_leaves_the_yield_of_the_chamber_in_sight():
    player = sit_down(Stage("boots", "").start(), size=SMALL)
    miner, chamber = pieces(player)["miner:0"], pieces(player)["chamber:2"]
    top_of_the_yield = chamber.at.y + 14
    assert miner.at.y + miner.look.size[1] / 2 <= top_of_the_yield


def test_one_tap_skips_the_turns_that_a_knocked_out_person_sits_out():
    match = Stage("trowel", "dynamite", **TOGETHER).start()
    play(match, "attack 1, seal, pick dynamite, seal")
    match.seats[1] = replace(match.seats[1], bot="normal")
    assert match.view(None).knocked_out(0)
    player = sit_down(match, size=SMALL)
    player.tap("skip")
    for _frame in range(20_000):
        if match.to_move == 0:
            break
        player.app.step(0, draw=False)
    assert match.to_move == 0 and not player.scene.skipping


def test_a_chamber_turns_over_and_seats_with_a_click():
    player = sit_down(Stage("pickaxe", "").wall(2, 7, 3).start(), size=SMALL)
    player.drag("card:0:pickaxe:0", "wall:7")
    for _frame in range(60):
        player.app.step(1 / 30, draw=False)
    heard = list(player.app.sounds.recent)
    assert heard.index("flip") < heard.index("seat") and pieces(player)["chamber:7"].look.thickness


def test_everyone_is_called_back_for_the_crystal_although_its_finder_must_still_discard():
    player = sit_down(Stage("dynamite" + " trowel" * 10, "").lay(7, "crystal").start(), hands="tap", size=SMALL)
    player.show_hand()
    player.drag("card:0:dynamite:0", "wall:7")
    assert player.scene.match.to_move == 0 and player.scene.interlude.calls
    assert "crystal" not in pieces(player)


def test_tm11_the_count_of_three_waits_for_both_fighters():
    match = Stage(TOOLS, "dynamite", **TOGETHER).start()
    play(match, "attack 1, pick pickaxe, seal")
    player = sit_down(match, hands="cover", size=SMALL)
    player.wait(0.1)
    player.tap("show")
    player.tap("choice:seal")
    for seat in (1, 0):
        player.wait(3)
        assert player.scene.holding and "arena" in pieces(player)
        player.tap(f"ready:{seat}")
    player.wait(0.7)
    assert not player.scene.holding and "count" in player.table.animator.actors


def test_a_miner_without_cards_has_nothing_to_seal():
    player = sit_down(Stage("", "dynamite", **TOGETHER).start(), size=SMALL)
    player.tap("miner:1")
    assert played(player) == "attack 1, seal"


@pytest.mark.parametrize(
    ("hand", "texts"), [("combo-crystal", "combo combo-crystal, end"), ("coffee coffee", "combo coffee")]
)
def test_a_spent_turn_ends_by_itself_only_if_everyone_knows_the_hand(hand, texts):
    player = sit_down(Stage(hand, "").start(), size=SMALL)
    player.make(next(move for move in player.scene.spread.moves if move.play and move.play[0].verb == "combo"))
    assert played(player) == texts


def test_the_log_says_where_and_a_robbed_miner_is_told_but_not_of_the_card():
    (dug, *_rest) = told(Stage("pickaxe", "").wall(2, 7, 3).start(), "pick pickaxe, dig 7")
    assert plain(dug.line) == "Ann dug through a wall of strength 3 to chamber 1 of row 2, with Pickaxe."
    reports = told(Stage("dynamite", "", **TOGETHER).start(), "mine, rob 0")
    assert [plain(each.news_for(0)).strip() for each in reports if 0 in each.to] == [
        "robbed you",
        "took a card from you",
    ]


def test_all_the_news_of_a_game_is_short():
    match = autoplay(deepseam.new_match("the-mines", 3, 1, {"short": True}), ["normal"] * 3)
    reports = Chronicle(match, BOARD(match.game)).of_events([event for step in match.steps for event in step.events])
    slips = {plain(report.news_for(seat)) for report in reports for seat in range(3)}
    assert len(slips) > 10 and max(map(len, slips)) < 30


def test_the_ambience_does_not_tell_where_the_crystal_lies():
    def ambience(place):
        return sit_down(Stage("", "").lay(place, "crystal").start(), size=SMALL).scene.spread.ambience

    assert ambience(17).stirs and ambience(17) == ambience(18)


@pytest.mark.parametrize("players", [2, 4, 6])
def test_round_a_flat_screen_a_lingering_hand_leaves_its_prompt_clear(players):
    stage = Stage(f"dynamite {TOOLS} boots", players=players, at=range(players), ways=())
    player = sit_down(stage.start(), hands="tap", table_mode=True)
    player.show_hand()
    player.make(next(move for move in player.scene.spread.moves if move.play and move.play[-1].verb == "dig"))
    player.table.come_to_rest()
    actors = player.table.animator.actors
    cards = [box_of(actor) for name, actor in actors.items() if name.startswith("card:0:")]
    assert player.scene.privacy.lingering == 0 and len(cards) > 4
    assert box_of(actors["prompt"]).collidelist(cards) == -1


def test_a_stone_at_the_crystals_foot_can_be_pushed_and_nothing_is_played():
    player = sit_down(Stage("boots", "").start(), size=SMALL)
    player.table.come_to_rest()
    stone = player.table.animator.actors["stone:0"]
    start, was = player.where("stone:0"), stone.piece.at
    player.post("down", start)
    for step in range(1, 8):
        player.post("move", (start[0] + 5 * step, start[1]))
        player.wait(0.05)
    player.post("up", (start[0] + 35, start[1]))
    player.table.come_to_rest()
    assert stone.piece.at.x > was.x + 10 and not played(player)
