"""Gem Rush on the table: drafts, refusals, secrets, pictures and the lesson."""

import ast
import inspect
from itertools import combinations, pairwise

import pygame
import pytest

import deepseam
from deepseam.boards.gem_rush import attempts, words
from deepseam.boards.gem_rush.looks import gem_art
from deepseam.boards.gem_rush.manual import MANUAL
from deepseam.boards.gem_rush.room_art import glyphs
from deepseam.bots.autoplay import autoplay
from deepseam.match.seats import parse_seats
from deepseam.rules import gem_rush
from deepseam.rules.core import Refusal, Rng
from deepseam.rules.gem_rush import GEMS, refusals
from deepseam.rules.gem_rush.symbols import read_row
from deepseam.table.art.sprites import picture
from deepseam.table.model.pieces import BOARD, mat
from tests.gem_rush.staging import Table, at_door, door
from tests.gem_rush.support import scramble
from tests.support.boards import pieces, play_lesson, played, taught
from tests.support.player import sit_down
from tests.support.screens import bounds, faults, small_targets

NORTH_DOOR = "door:0,0,0"


def sit(table, style="mouse", **settings):
    match = deepseam.new_match("gem-rush", table.game.players, 1, dict(table.game.options))
    match.game, match.state = table.game, table.state
    return sit_down(match, style, **settings)


def card(table, face):
    return f"card:{table.card(face)}"


def drafted(player, table):
    names = [name for name, piece in pieces(player).items() if name.startswith("card:") and piece.at.frame == BOARD]
    return table.faces(int(name[5:]) for name in names)


def test_only_doors_that_the_hand_can_pay_for_glow():
    table = Table("OP ES")
    table.set_doors(0, [door("OE", 2), door("FF", 2), None, None])
    player = sit(table)
    assert [name for name in player.table.glows() if name.startswith("door:")] == [NORTH_DOOR]


def test_the_best_payment_is_proposed_with_what_is_wasted():
    table = at_door("OPE", 2, "OE PS TF")
    player = sit(table)
    player.drag("dwarf:0", NORTH_DOOR)
    shown = pieces(player)
    reckoning = shown["reckoning"].look.look
    paying = {gem: next(each.start for each in reckoning.threads if each.end == x) for x, gem, _ in reckoning.cost}
    assert paying["obsidian"] < paying["electrum"] < paying["permafrost"]
    marks = [shown[f"mark:{index}"] for index in range(4)]
    one, other = shown[card(table, "OE")].at.x, shown[card(table, "PS")].at.x
    assert marks[0].at.x > one > marks[1].at.x > marks[2].at.x > other > marks[3].at.x
    assert [mark.look.look.fate for mark in marks] == ["pays", "pays", "pays", "wasted"]
    assert shown["points"].look.look.count == 2 and shown["points"].about == "Scores 2 points. Wasted: Soulstone."
    assert drafted(player, table) == "OE PS" and not played(player)


def test_another_payment_is_chosen_by_tapping_cards_and_committed_at_once():
    table = at_door("OE", 2, "OE d ES TF")
    player = sit(table, "taps")
    player.tap(NORTH_DOOR)
    player.tap(card(table, "TF"))
    assert "choice:build" not in player.scene.spread.choices
    assert player.scene.spread.prompt.startswith("Every card must help")
    for face in ("TF", "OE", "d"):
        player.tap(card(table, face))
    assert player.scene.spread.prompt == "These cards do not pay the cost yet."
    player.tap(card(table, "ES"))
    assert not played(player)
    player.tap("choice:build")
    assert table.hand == "OE TF" and table.state.points[0] == 2


def test_every_legal_payment_can_be_drafted():
    def staged():
        return at_door("FP", 2, "Fe Pw FF", ("evocation", "transmutation"))

    table = staged()
    openings = table.action("build north"), table.action("warp-build 0 0 north")
    game, view = table.game, table.view
    runs = [game.payment_run(view, opening, each) for opening in openings for each in game.payments(view, opening)]
    assert len(runs) > 8
    for run in runs:
        player = sit(staged())
        player.follow(run)
        assert played(player) == [str(action) for action in run]


def test_cancelling_a_payment_changes_nothing():
    player = sit(at_door("O", 1, "OE"))
    before = pieces(player)
    player.tap(NORTH_DOOR)
    player.tap("choice:cancel")
    assert pieces(player) == before and not played(player)


def test_a_turn_that_builds_turns_the_room_and_uses_it_is_four_gestures():
    table = at_door("O", 1, "OE")
    room = table.tile("quarry", doors=[door(), door("F"), None, None])
    table.next_rooms(room)
    player = sit(table)
    player.drag("dwarf:0", NORTH_DOOR)
    player.tap("choice:build")
    first = pieces(player)[f"room:{room}"].at.angle
    player.tap("turn")
    turned = pieces(player)[f"room:{room}"].at.angle
    player.tap("choice:use")
    assert {first, turned} == {90, 180}
    assert played(player)[-2:] == [f"lay {room} {turned // 90}", "use"] and table.state.mover == 1


def test_the_elevator_is_carried_with_its_passengers():
    table = Table("OP").enter("mystic-elevator")
    table.state.dwarves[1] = (0, -1)
    player, elevator = sit(table), f"room:{table.state.mine.laid[1].tile}"
    player.lift(elevator)
    player.post("move", goal := player.where("place:1,0"))
    player.wait(0.6)
    actors = player.table.animator.actors
    assert all(
        goal.distance_to(actors[f"dwarf:{seat}"].pose.point) < actors[elevator].pose.width / 2 for seat in (0, 1)
    )
    player.post("up", goal)
    player.watch()
    player.check_settled()
    assert table.state.dwarves == [(1, 0), (1, 0)]


def test_one_way_doors_tunnels_and_cart_routes_are_marked():
    table = Table("OP").enter("mine-cart")
    table.lay("quarry", (0, 1), doors=[None, door(), None, None])
    table.lay("tunnel", (1, 0), joins=(2, 3, 0, 1))
    table.lay("mine-cart", (-1, 1))
    shown = pieces(sit(table))
    assert shown["one-way:door:0,0,2"].at.angle == 180
    assert shown["door:0,0,1"].at.x > 300
    assert any(name.startswith("rails:") for name in shown)


def test_a_room_that_no_layout_ships_has_its_symbols_and_words():
    row = read_row(["discard x soulstone", "name regular", "reveal x", "keep 2 named"])
    assert words.effect(row) == (
        "Choose a number X. Discard X with Soulstone. Name a regular gem. Turn up X. Keep up to 2 with the named gem."
    )
    assert glyphs(row[0]) == [("sprite", "gem_rush/symbol-discard"), ("text", "X"), ("sprite", gem_art("soulstone"))]


def test_every_room_and_skill_has_a_close_up_whose_words_fit():
    table = Table("OP")
    for index, tile in enumerate(table.state.rooms[:]):
        table.state.mine = type(table.state.mine)((*table.state.mine.laid, gem_rush.Laid(tile, (index + 1, 0), 0)))
    table.state.skills[1] = tuple(table.game.skills)
    shown = [piece for piece in sit(table).scene.spread.pieces if piece.id.startswith(("room:", "skill:"))]
    assert len(shown) == 100
    for piece in shown:
        assert not any(text.cut for text in piece.closeup.painted(1).lettering), piece.id
        assert piece.id.startswith("skill:") or piece.about.startswith(piece.closeup.tile.title)


def test_the_eleven_gems_differ_in_greyscale():
    pygame.display.init()
    small = [pygame.transform.smoothscale(picture(gem_art(gem)), (24, 24)) for gem in GEMS]
    greys = []
    for gem in small:
        ground = pygame.Surface(gem.size)
        ground.fill("#fbf4e0")
        ground.blit(gem)
        greys.append(pygame.image.tobytes(pygame.transform.grayscale(ground), "RGB")[::3])
    for (a, one), (b, other) in combinations(zip(GEMS, greys, strict=True), 2):
        assert sum(abs(x - y) > 40 for x, y in zip(one, other, strict=True)) > 0.15 * len(one), (a, b)
    tones = sorted(
        pygame.transform.average_color(pygame.transform.grayscale(gem), consider_alpha=True)[0] for gem in small
    )
    assert all(lighter > darker for darker, lighter in pairwise(tones))


def test_each_seats_own_gem_is_the_colour_of_its_dwarf():
    player = sit_down(deepseam.new_match("gem-rush", 7, 1))
    seats = player.scene.match.seats
    assert {who.colour: pieces(player)[f"own-gem:{seat}"].look.gem for seat, who in enumerate(seats)} == {
        "red": "fire-ruby",
        "blue": "permafrost",
        "green": "mossheart",
        "yellow": "electrum",
        "black": "obsidian",
        "white": "star-tear",
        "purple": "soulstone",
    }


def test_crisis_shows_every_hand_and_burns_from_the_deck_at_one_tap():
    match = deepseam.new_match("gem-rush", 7, 1, {"mode": "crisis"})
    player = sit_down(match, hands="cover")
    for seat, held in enumerate(match.state.hands):
        assert {pieces(player)[f"small:{each}"].at.frame for each in held} == {mat(seat)}
    player.tap("deck")
    other = match.state.hands[match.to_move - 1][0]
    player.drag(f"small:{other}", "furnace")
    player.tap("furnace")
    assert played(player) == ["draw", f"burn {other}", "burn-deck 2"]


def test_marked_discards_can_be_changed_until_they_are_committed():
    table = Table("OP ES TF OE PS d")
    table.state.pending.append(gem_rush.Trim(4))
    player = sit(table, "taps")
    for face in ("OP", "d", "d", "ES"):
        player.tap(card(table, face))
    assert not played(player)
    player.tap("discards")
    assert table.hand == "OE PS TF d"


@pytest.mark.parametrize(
    ("piece", "said"),
    [
        (NORTH_DOOR, "That door costs Fire Ruby and Mossheart. Your hand is 2 short."),
        ("door:1,0,1", "That door is out of reach"),
        ("room:{east}", "Your room has a wall on that side."),
        ("card:{card}", "To build, drop a card on a lit door"),
        ("skill:0:sprint", "That skill needs no tap"),
    ],
)
def test_a_wrong_tap_is_told_why(piece, said):
    table = at_door("FM", 2, "OP", ("sprint",))
    east = table.lay("quarry", (1, 0), doors=[None, door("O"), None, None])
    player = sit(table)
    player.table.come_to_rest()
    player.tap_at(bounds(player.table.animator.actors[piece.format(east=east, card=table.card("OP"))]).center)
    assert player.scene.notice.words.startswith(said) and not played(player)


def test_every_refusal_has_a_sentence_and_a_passage():
    game = Table().game
    source = inspect.getsource(refusals) + inspect.getsource(attempts)
    calls = [node for node in ast.walk(ast.parse(source)) if ast.unparse(getattr(node, "func", node)) == "Refusal"]
    named = [node for call in calls if isinstance(call, ast.Call) for node in ast.walk(call.args[1])]
    codes = {"unknown-action", "bad-arguments", *(node.value for node in named if isinstance(node, ast.Constant))}
    values = {
        "asks": "burn",
        "limit": 4,
        "cost": GEMS[:2],
        "lacking": 1,
        "count": 1,
        "gems": GEMS[:1],
        "skill": "barter",
    }
    unknown = words.refusal(game, Refusal("GR-1", "unheard-of"))
    assert len(codes) > 35
    for code in codes:
        assert words.refusal(game, Refusal("GR-1", code, values)) != unknown, code
    assert taught(MANUAL) == {f"GR-{number}" for number in range(1, 30)}
    assert {rule for rule, _actions in refusals._DECISIONS.values()} <= taught(MANUAL)


def test_hidden_cards_reach_no_piece_move_or_cue():
    whole = autoplay(deepseam.new_match("gem-rush", 2, 5, {"skills": "chaos-magic", "target": 12}), ["normal"] * 2)
    for count in range(0, len(whole.steps), 4):
        seen = []
        for shuffled in (False, True):
            match = whole.branch(count)
            match.seats[:] = parse_seats("Ann,Ben")
            if shuffled:
                scramble(match.game, match.state, None, Rng(count))
            scene = sit_down(match, hands="tap").scene
            seen.append((scene.spread.pieces, scene.spread.moves, scene.spread.prompt, scene.spread.choices))
        assert seen[0] == seen[1], count


def test_a_rivals_draw_shows_only_card_backs():
    match = deepseam.new_match("gem-rush", 2, 798, seats=parse_seats("Ann,Ben"))
    scene = sit_down(match, hands="tap").scene
    before = scene.sight
    match.play("draw")
    cues = scene.board.cues(match.steps[-1].seen_by(0), before, scene.look())
    assert "card-back" in repr(cues) and "card:" not in repr(cues) and "gems=" not in repr(cues)


@pytest.mark.parametrize("table_mode", [False, True])
def test_a_long_payment_and_a_full_crisis_table_fit(table_mode):
    table = at_door("OOPFT", 4, "Oe Po ES FM d", ("transmutation", "evocation"), players=7, mode="crisis")
    table.give("OP OE OS OT OF OM PE PS", 1)
    player = sit(table, size=(1280, 720), table_mode=table_mode)
    player.tap(NORTH_DOOR)
    assert faults(player.scene) + small_targets(player.scene) == []


def test_the_camera_follows_the_dwarf_in_a_large_mine_and_can_show_it_all():
    table = Table("OP")
    far = [table.lay(name, (0, y)) for y, name in enumerate(["quarry"] * 5 + ["vein"] * 4, 1)][-1]
    player = sit(table)

    def seen():
        player.table.come_to_rest()
        return [
            bool(player.table.camera.window.collidepoint(player.where(name))) for name in ("dwarf:0", f"room:{far}")
        ]

    assert seen() == [True, False]
    player.tap("fit")
    assert seen() == [True, True]
    player.tap("fit")
    assert seen() == [True, False]


def test_the_lesson_is_played_exactly_and_has_a_note_at_each_step():
    assert played(play_lesson("gem-rush"))


@pytest.mark.parametrize(("mode", "mentioned"), [("rush", False), ("crisis", True)])
def test_the_turn_summary_mentions_the_furnace_only_in_crisis(mode, mentioned):
    player = sit_down(deepseam.new_match("gem-rush", 2, 1, {"mode": mode}))
    player.tap("prompt")
    card = player.table.animator.goal["summary"].look
    assert any("furnace" in words for _sprite, words in card.steps) == mentioned


def test_seven_mats_with_two_skills_give_the_name_room_unless_a_skill_needs_the_gem():
    match = deepseam.new_match("gem-rush", 7, 4, {"mode": "crisis", "skills": "magic-circle"})
    shown = pieces(sit_down(match))
    for seat, skills in enumerate(match.view(None).skills):
        needed = bool({"evocation", "permeation"} & set(skills))
        assert (f"own-gem:{seat}" in shown) == needed
        assert shown[mat(seat)].look.clear == 90 + 42 * needed
