"""What a first-time player meets: the lesson, the buttons, the camera, a dig and the hints."""

import deepseam
from deepseam.boards import board_type
from deepseam.boards.gem_rush import words
from deepseam.boards.gem_rush.room_art import glyphs
from deepseam.bots import Reason
from deepseam.folders import shipped
from deepseam.rules.gem_rush import Trim
from deepseam.storage.deals import load_deal
from deepseam.table.art.sprites import has_picture
from deepseam.table.model.cues import Put, Take
from deepseam.table.model.pieces import TRAY
from tests.gem_rush.on_table import GAMES
from tests.gem_rush.staging import Table, at_door, door
from tests.gem_rush.test_board import NORTH_DOOR, card, sit
from tests.support.boards import pieces, played
from tests.support.player import play_whole, sit_down
from tests.support.screens import faults


def test_the_lesson_has_the_player_meet_the_hand_limit_and_spend_diamond_dust():
    deal = load_deal(shipped("seeds") / "lesson-gem-rush.toml")
    match, asked, paid = deal.start(), set(), []
    for action in deal.script:
        own = match.to_move == 0
        asked |= {match.view(0).asks} if own else set()
        paid += [event["payment"] for event in match.play(action) if own and event.kind == "paid"]
    assert {"trim", "keep", "lay"} <= asked
    assert any(each.source.gem == "diamond-dust" for payment in paid for each in payment.paid)
    assert any(payment.warpstone for payment in paid) and any(payment.orichalcum for payment in paid)
    assert len({laid.cell[1] for laid in match.state.mine.laid}) <= 2


def test_each_button_keeps_its_place_and_lay_the_room_is_never_where_use_the_room_is():
    table = at_door("O", 1, "OE")
    table.next_rooms(table.tile("quarry", doors=[door(), door("F"), None, None]))
    player = sit(table)
    alone = player.where("choice:use")
    player.tap(NORTH_DOOR)
    confirming = player.where("choice:build")
    assert alone != confirming != player.where("choice:cancel") != alone
    player.tap("choice:build")
    player.watch()
    assert player.where("choice:use") == alone and player.where("choice:lay") == confirming
    player.tap("choice:lay")
    player.watch()
    assert player.where("choice:use") == alone


def test_a_followed_mine_is_not_cut_off_at_one_side_while_the_other_is_bare():
    table = Table("OP")
    names = ["quarry"] * 5 + ["vein"] * 7 + ["forge"] * 4
    cells = [*((x, 0) for x in range(1, 11)), *((0, y) for y in range(1, 7))]
    tiles = [table.lay(name, cell) for name, cell in zip(names, cells, strict=True)]
    player = sit(table)
    player.table.come_to_rest()
    window, actors = player.table.camera.window, player.table.animator.actors
    assert not player.table.camera.fits
    for tile in (0, *tiles[:10]):
        pose = actors[f"room:{tile}"].pose
        assert window.left <= pose.x - pose.width / 2 and pose.x + pose.width / 2 <= window.right


def test_a_mine_five_rooms_high_is_shown_whole():
    table = Table("OP")
    for y in range(1, 5):
        table.lay("quarry", (0, y))
    assert sit(table).table.camera.fits


def cues_of(player, action):
    scene = player.scene
    before = scene.sight
    scene.match.play(action)
    return scene.board.cues(scene.match.steps[-1].seen_by(0), before, scene.look())


def test_a_dig_shows_what_it_seeks_beside_the_deck_until_the_finds_fly():
    table = Table("OP").enter("shrine", "obsidian")
    table.stack("PE OS TF OM")
    cues = cues_of(sit(table), "use")
    laid = {cue.piece.id: cue.piece for cue in cues if isinstance(cue, Put) and not isinstance(cue.piece, str)}
    assert laid["seeking"].look.gems == ("obsidian",) and {piece.at.frame for piece in laid.values()} == {TRAY}
    places = {table.face(piece.thing.number): (piece.at.x, piece.at.y) for piece in laid.values() if piece.thing}
    assert places["PE"] == places["TF"] and len({*places.values()}) == 3
    kept = [cue for cue in cues if isinstance(cue, Put | Take) and str(cue.piece).startswith("card:")]
    assert cues.index(Take("seeking")) < cues.index(kept[0])


def test_a_watched_payments_card_lands_before_its_threads_are_drawn():
    table = at_door("O", 1, "OE").play("build north")
    player = sit(table)
    cues = cues_of(player, table.legal("spend")[0])
    assert any(isinstance(cue, Put) and str(cue.piece).startswith("card:") for cue in cues) and cues[-1].wait >= 0.3


def test_the_stack_and_the_race_come_back_when_the_last_turned_up_card_goes():
    player = sit(Table("OP").enter("survey-office"))
    player.tap("choice:use")
    for _ in range(2):
        assert not {"rooms", "race"} & set(pieces(player))
        player.follow(player.scene.match.legal_actions()[:1])
    assert {"rooms", "race"} <= set(pieces(player))


def test_the_prompt_moves_on_once_enough_discards_are_picked():
    table = Table("OP ES TF OE PS d")
    table.state.pending.append(Trim(4))
    player = sit(table, "taps")
    player.tap(card(table, "OP"))
    assert player.scene.spread.prompt == "Too many cards: pick 2 to discard."
    player.tap(card(table, "ES"))
    assert player.scene.spread.prompt.startswith("Tap Discard")


def test_a_hint_does_not_praise_a_score_of_nothing():
    game = Table().game
    for code in ("build", "head-for-door"):
        assert "new room" in words.reason(game, Reason(code, {"points": 0}))
        assert "scores 2" in words.reason(game, Reason(code, {"points": 2}))


def test_gems_of_one_kind_are_counted():
    player = sit(at_door("EF", 1, "OE OF"))
    player.tap(NORTH_DOOR)
    assert pieces(player)["points"].about == "Scores 1 point. Wasted: 2 Obsidian."


ASSAY_OFFICE = """
[entrance]
title = "../{Assay} Office"
picture = "sluice"
type = "action"
gems = ["warpstone", "echoglass"]
effect = ["name", "reveal 5", "keep all named", "discard 1", "dig 2 orichalcum echoglass", "keep 1"]
north = { cost = ["obsidian", "electrum", "mossheart", "soulstone", "star-tear", "fire-ruby"], points = 12 }
south = { cost = [], points = 0 }
"""


def test_a_room_never_seen_before_is_drawn_from_its_data(tmp_path):
    text = (shipped("layouts") / "gem_rush" / "standard.toml").read_text("utf-8")
    start = text.index("\n[entrance]")
    path = tmp_path / "own.toml"
    path.write_text(text[:start] + ASSAY_OFFICE + text[text.index("\n[[rooms]]", start) :], "utf-8")
    player = sit_down(deepseam.new_match("gem-rush", 2, 1, layout=path))
    room = pieces(player)["room:0"]
    assert room.about.startswith("../{Assay} Office") and "2 with Orichalcum or Echoglass" in room.about
    drawn = [what for symbol in room.closeup.tile.effect for kind, what in glyphs(symbol) if kind == "sprite"]
    assert len(drawn) == 9 and all(map(has_picture, drawn))
    assert pieces(player)[NORTH_DOOR].look.tag.door.points == 12 and faults(player.scene) == []


def test_an_empty_hand_needs_no_cover_even_to_build_at_a_free_door():
    table = at_door("", 0, "")
    table.next_rooms(table.tile("quarry"))
    player = sit(table, hands="cover")
    for name in (NORTH_DOOR, "choice:lay", "choice:use"):
        player.wait(0.1)
        assert player.app.scene is player.scene and not player.scene.sight.hands
        player.tap(name)
    assert [text.split()[0] for text in played(player)] == ["build", "pay", "lay", "use"]


def test_the_box_sums_up_a_rush_which_has_no_furnace():
    assert not any("furnace" in line for _sprite, line in board_type("gem-rush").manual.summary)


def test_two_play_a_whole_rush_by_finger():
    assert play_whole("gem-rush", *GAMES[2], "finger", hands="cover").over
