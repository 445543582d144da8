"""The tiles, laying them, and the opening."""

from collections import Counter

import pytest
from msgspec.structs import replace

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.files.layouts import standard_layout
from deepseam.rules.core import Rng, act
from deepseam.rules.gold_mine import ENTRANCE, Laid
from deepseam.rules.gold_mine.layout import TileEntry
from tests.gold_mine.support import Table
from tests.match.support import rewrite

STANDARD = standard_layout("gold-mine")
STEP = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def facing(mouth):
    return dict(zip("NESW", "SWNE", strict=True))[mouth[0]] + {"": "", "1": "2", "2": "1"}[mouth[1:]]


def recount_links(game, laid):
    """The joins between places, worked out afresh from the mouths' names."""
    tiles = {(each.x, each.y): (game.tiles[each.tile], each.rotation) for each in laid}
    links = {}
    for (x, y), (tile, rotation) in tiles.items():
        for index, tunnel in enumerate(tile.tunnels(rotation)):
            links.setdefault((x, y, index), set())
            for mouth in tunnel:
                cell = x + STEP[mouth[0]][0], y + STEP[mouth[0]][1]
                other, turns = tiles.get(cell, (None, 0))
                for number, theirs in enumerate(other.tunnels(turns) if other else ()):
                    if other.kind in ("cavern", "entrance") or facing(mouth) in theirs:
                        links[x, y, index].add((*cell, number))
                        links.setdefault((*cell, number), set()).add((x, y, index))
    return links


def recount_open(game, laid):
    links, tiles = recount_links(game, laid), {(each.x, each.y): each for each in laid}
    walkable = [ENTRANCE]
    for place in walkable:
        walkable += [other for other in links[place] if other not in walkable]
    return {
        (x + STEP[mouth[0]][0], y + STEP[mouth[0]][1])
        for x, y, index in walkable
        for mouth in game.tiles[tiles[x, y].tile].tunnels(tiles[x, y].rotation)[index]
    } - set(tiles)


def test_gm1_gm3_the_box():
    match = deepseam.new_match("gold-mine", 6, 0)
    tiles, view = match.game.tiles, match.view(None)
    assert Counter(tile.kind for tile in tiles) == {"entrance": 1, "gold": 28, "tunnel": 67, "cavern": 4}
    assert sum(tile.passage for tile in tiles) == 15
    assert Counter(tile.kind for tile in tiles if tile.mud) == {"tunnel": 12}
    assert view.gold_tokens == view.bat_tokens == (3,) * 6


def test_gm2_a_quarter_turn_keeps_each_tunnels_index():
    table = Table()
    tile = table.game.tiles[table.pick("S1 E | S2 W")]
    assert tile.tunnels(1) == (("W1", "S"), ("W2", "N"))
    assert table.game.tiles[0].tunnels() == (("N", "E", "S", "W"),)


def test_gm3_mouth_1_meets_the_neighbours_mouth_2():
    mine = Table(("N S1 S2", 0, 1), ("N1 S2 | N2 S1", 0, 2), ("S1 E | S2 W", 0, 3, 2)).mine
    assert mine.links[0, 2, 0] == ((0, 1, 0), (0, 3, 0))
    assert mine.crossing((0, 1, 0), (0, 2, 0)) == ("S2", "N1")
    assert mine.crossing((0, 2, 1), (0, 3, 1)) == ("S1", "N2")
    assert mine.crossing(ENTRANCE, (0, 1, 0)) == ("S", "N")


def test_gm4_edges_must_match_and_the_refusal_names_the_side():
    table = Table(("N S1 S2", 0, 1))
    tile = table.draw("N E1 E2")
    assert [text for text in table.legal("lay") if text.startswith(f"lay {tile} 0 2 ")] == [f"lay {tile} 0 2 3"]
    refusal = table.refusal(f"lay {tile} 0 2 0")
    assert (refusal.rule, refusal.code) == ("GM-4", "edge-mismatch")
    assert refusal.values == {"side": "N", "edge": "single", "other": "double"}
    assert table.refusal(f"lay {tile} 1 1 3").values == {"side": "W", "edge": "single", "other": "wall"}
    assert table.why(f"lay {tile} 0 1 0") == "GM-4 space-taken"
    assert table.why(f"lay {tile} 5 5 0") == "GM-4 not-beside"
    assert table.why(f"lay {tile} 0 2 7") == "GM-11 bad-arguments"
    assert table.why(f"lay {tile + 1} 0 2 3") == "GM-11 not-your-tile"


def test_gm5_a_cavern_lies_beside_anything_and_every_mouth_leads_into_it():
    table = Table(("N S1 S2", 0, 1), ("N1 S2 | N2 S1", 0, 2))
    tile = table.draw("cavern")
    assert len(table.legal("lay")) == 4 * len(table.mine.spaces)
    table.play(f"lay {tile} 0 3 0")
    table.put("cavern", 1, 3)
    table.put("cavern", 1, 0)
    table.put("cavern", -1, 1)
    links = table.mine.links
    assert set(links[0, 3, 0]) == {(0, 2, 0), (0, 2, 1), (1, 3, 0)}
    assert links[1, 0, 0] == (ENTRANCE,)
    assert links[-1, 1, 0] == ()


def test_gm6_no_wall_and_no_loop_at_the_entrance():
    table = Table(open_mine=False)
    tile = table.draw("S1 S2 | E W")
    assert table.why(f"lay {tile} 0 -1 0") == "GM-6 entrance-loop"
    assert table.why(f"lay {tile} 0 1 0") == "GM-6 wall-to-entrance"
    assert f"lay {tile} 1 0 0" in table.legal()
    table = Table()
    assert f"lay {table.draw('N S1 S2')} 0 -1 0" in table.legal()


@pytest.mark.parametrize(("words", "rotation"), [("gold N", 2), ("passage N", 2)])
def test_gm6_no_dead_end_at_the_entrance(words, rotation):
    table = Table(open_mine=False)
    table.put("N S", 0, 1)
    tile = table.draw(words)
    assert table.why(f"lay {tile} 0 -1 {rotation}") == "GM-6 entrance-dead-end"
    assert f"lay {tile} 0 2 0" in table.legal()


def test_gm6_a_game_of_the_first_edition_keeps_its_dead_end(tmp_path):
    old = autoplay(deepseam.new_match("gold-mine", 2, 12, edition=1), ["normal"] * 2, 44)
    texts = [str(step.action) for step in old.steps]
    old.save(tmp_path / "old.json")
    rewrite(tmp_path / "old.json", format=1, edition=None)
    assert deepseam.load(tmp_path / "old.json").steps == old.steps
    new = deepseam.new_match("gold-mine", 2, 12)
    for text in texts[: texts.index("lay 9 -1 0 1")]:
        new.play(text)
    assert new.why_not(deepseam.Action.parse("lay 9 -1 0 1")).rule == "GM-6"


def test_gm7_a_tile_must_join_a_walkable_tunnel_unless_the_option_is_off():
    strict, free = Table(("N S", 0, 1)), Table(("N S", 0, 1), open_mine=False)
    assert strict.why(f"lay {strict.draw('N E')} 1 1 1") == "GM-7 not-joined"
    assert f"lay {free.draw('N E')} 1 1 1" in free.legal()


def test_gm7_a_tile_must_leave_four_open_spaces():
    table = Table(("N E", 1, 0, 3), ("N E W", -1, 0, 1))
    tile = table.draw("N E")
    assert len(table.mine.open) == 5
    table.play(f"lay {tile} 0 1 3")
    table.play("stay")
    table.play("end")
    tile = table.draw("N E")
    refusal = table.refusal(f"lay {tile} 0 -1 1")
    assert (refusal.rule, refusal.code, refusal.values) == ("GM-7", "too-few-open", {"left": 3, "needed": 4})


def test_gm7_the_last_tiles_need_only_as_many_spaces_as_are_left():
    layout = replace(STANDARD, opening=0, quotas=(4,) * 5, tiles=(TileEntry(kind="gold", tunnels="N", count=4),))
    table = Table(layout=layout, edition=1)  # Where four dead ends can close the entrance.
    for _ in range(4):
        table.play("draw")
        for text in (table.legal("lay")[0], "stay", "end"):
            table.play(text)
    assert not table.mine.open
    assert table.why("draw") == "GM-8 stack-empty"


@pytest.mark.parametrize("open_mine", [True, False])
def test_gm4_to_gm7_agree_with_a_recount_as_a_whole_mine_grows(open_mine):
    game, rng = deepseam.new_match("gold-mine", options={"open_mine": open_mine}).game, Rng(5)
    mine = game.mine((Laid(0, 0, 0, 0),))
    for tile in rng.shuffled(range(1, 100)):
        fits = {Laid(tile, *cell, turns): None for cell, rotations in mine.fits(tile) for turns in rotations}
        every = [Laid(tile, *cell, turns) for cell in mine.spaces for turns in range(4)]
        assert set(fits) == {laid for laid in every if not mine.misfit(laid)}
        if fits:
            mine = mine.grown(rng.choice(list(fits)))
            assert set(mine.open) == recount_open(game, mine.laid)
            assert not open_mine or len(mine.open) >= min(4, 100 - len(mine.laid))
    assert len(mine.laid) > 80
    assert {place: set(links) for place, links in mine.links.items()} == recount_links(game, mine.laid)
    for place, links in mine.links.items():
        for other in links:
            out, into = mine.crossing(place, other)
            face = mine.faces[place[:2]]
            assert into == facing(out) and (face.open or out in face.tunnels[place[2]])


def test_gm8_a_tile_that_fits_nowhere_goes_under_the_stack():
    table = Table()
    good, dead_end = table.pick("N S"), table.pick("gold N")
    table.state.stack += [good, dead_end]
    assert [(event.kind, event["tile"]) for event in table.play("draw")] == [("buried", dead_end), ("drew", good)]
    assert table.state.stack[0] == dead_end


def test_gm8_laying_is_not_offered_when_no_tile_fits():
    table = Table(("gold N", 0, 1), ("gold N", 0, -1, 2), ("gold N", 1, 0, 3), ("gold N", -1, 0, 1))
    for cell in ((1, 1), (2, 2), (3, 3), (4, 4)):
        table.put("cavern", *cell)
    assert table.legal() == ["roll"]
    assert table.why("draw") == "GM-8 no-tile-fits"


def test_gm9_a_chamber_gets_its_nugget_at_once():
    table = Table()
    tile = table.draw("gold N S")
    assert table.play(f"lay {tile} 0 1 0")[0]["nugget"] == tile
    assert [nugget.place for nugget in table.view.nuggets] == [(0, 1, 0)]


def test_gm10_players_lay_twenty_tiles_in_turn_and_the_starter_moves_first():
    match, layers = deepseam.new_match("gold-mine", 3, 4), []
    first = match.to_move
    while match.view(None).opening:
        assert match.view(None).opening_left == 20 - len(layers)
        assert match.why_not(act("roll")).rule == "GM-10"
        layers.append(match.to_move)
        match.play("draw")
        match.play(match.legal_actions()[0])
    view = match.view(None)
    assert layers == [(first + count) % 3 for count in range(20)]
    assert (len(view.laid), view.stack, view.to_move, view.miners) == (21, 79, first, (ENTRANCE,) * 3)
    assert {deepseam.new_match("gold-mine", 3, seed).to_move for seed in range(20)} == {0, 1, 2}


def test_gm10_one_action_lays_the_rest_starting_with_a_drawn_tile():
    match = deepseam.new_match("gold-mine", 2, 1)
    drawn = match.play("draw")[-1]["tile"]
    laid = [event["tile"] for event in match.play("lay-rest") if event.kind == "laid"]
    assert len(laid) == 20 and laid[0] == drawn
    assert match.view(None).decision.kind == "move" and not match.can_undo


def test_gm10_a_sealed_opening_starts_again_but_not_for_ever():
    layout = replace(STANDARD, open_spaces=0, tiles=(TileEntry(kind="gold", tunnels="N", count=30),))
    match = deepseam.new_match("gold-mine", 2, 0, layout=layout, edition=1)  # Where dead ends seal it at once.
    for _ in range(4):
        match.play("draw")
        events = match.play(match.legal_actions()[0])
    view = match.view(None)
    assert events[-1].kind == "restarted"
    assert (len(view.laid), view.stack, view.nuggets, view.to_move) == (1, 30, (), view.first)
    match.play("lay-rest")
    assert match.view(None).restarts == 10 and len(match.view(None).laid) == 5


@pytest.mark.parametrize(("players", "quota"), [(2, 5), (3, 4), (4, 4), (5, 3), (6, 3)])
def test_gm23_the_short_form_starts_laid_with_gold_for_all_and_half_the_quota(players, quota):
    for seed in range(12):
        view = deepseam.new_match("gold-mine", players, seed, {"short": True}).view(None)
        assert (view.opening, len(view.laid), view.quota) == (False, 21, quota)
        assert len(view.nuggets) >= players
