"""What a newcomer to Snow White's Gemstones sees and is told."""

from itertools import combinations, permutations
from math import dist

import pytest
from pygame import Vector2

from deepseam.boards.gemstones import words
from deepseam.boards.gemstones.things import gem_ids
from deepseam.scenes.play.game_log import log_lines
from tests.gemstones.support import cart, play, stage
from tests.support.boards import pieces
from tests.support.player import sit_down
from tests.support.screens import bounds, faults


def robbing():
    match = stage(["", "ruby ruby emerald"], ["finders-keepers"])
    play(match, "play finders-keepers 1")
    return sit_down(match)


@pytest.mark.parametrize(("first", "second"), list(permutations(("ruby:0", "ruby:1", "emerald:0"), 2)))
def test_no_gem_moves_in_a_robbed_cart_until_the_last_is_chosen(first, second):
    player = sit_down(stage(["", "ruby emerald ruby"], ["finders-keepers"]))
    places = {name: pieces(player)[f"gem:1:{name}"].at for name in ("ruby:0", "ruby:1", "emerald:0")}
    player.drag("card:0:finders-keepers:0", "cart:1")
    player.watch()
    assert {name: pieces(player)[f"gem:1:{name}"].at for name in places} == places
    player.tap(f"gem:1:{first}")
    player.watch()
    assert [name for name, at in places.items() if pieces(player)[f"gem:1:{name}"].at != at] == [first]
    (spared,) = set(places) - {first, second}
    left_lying = player.table.animator.actors[f"gem:1:{spared}"]
    player.tap(f"gem:1:{second}")
    player.watch()
    player.check_settled()
    assert cart(player.scene.match, 0) == f"{first[:-2]} {second[:-2]}"
    assert player.table.animator.actors[f"gem:1:{spared[:-2]}:0"] is left_lying


def test_a_chosen_gem_can_be_put_back_and_one_alone_can_be_taken():
    player = robbing()
    for name in ("gem:1:ruby:0", "gem:1:ruby:0", "gem:1:emerald:0", "choice:done"):
        player.tap(name)
        player.watch()
    assert cart(player.scene.match, 0) == "emerald" and player.scene.match.to_move == 1


@pytest.mark.parametrize("touched", [0, 1])
def test_of_two_like_cards_the_one_dragged_does_not_spring_back(touched):
    player = sit_down(stage(hands=["here-we-go here-we-go"]))
    left_lying = player.table.animator.actors[f"card:0:here-we-go:{1 - touched}"]
    player.drag(f"card:0:here-we-go:{touched}", "bag")
    player.watch()
    player.check_settled()
    assert player.table.animator.actors["card:0:here-we-go:0"] is left_lying


def test_the_gems_left_lying_by_a_swap_are_the_ones_not_touched():
    match = stage(["topaz topaz", "ruby ruby"], ["fair-swap"])
    play(match, "play fair-swap 1")
    player = sit_down(match)
    actors = player.table.animator.actors
    untouched = actors["gem:0:topaz:1"], actors["gem:1:ruby:1"]
    player.drag("gem:0:topaz:0", "gem:1:ruby:0")
    player.watch()
    player.check_settled()
    assert (actors["gem:0:topaz:0"], actors["gem:1:ruby:0"]) == untouched


@pytest.mark.parametrize(("players", "count"), [(2, 20), (4, 8), (4, 20), (7, 10), (7, 20)])
def test_no_gem_hides_another_however_full_the_cart(players, count):
    gems = (["topaz", "amethyst", "emerald"] * 7)[:count]
    player = sit_down(stage([" ".join(gems)], players=players))
    poses = [player.table.animator.actors[name].pose for name in gem_ids(0, gems)]
    assert min(dist(one.point, other.point) / one.width for one, other in combinations(poses, 2)) > 0.55


@pytest.mark.parametrize(("players", "flat", "worth"), [(2, False, "Worth 14"), (4, True, "Worth 14"), (7, True, "14")])
def test_a_carts_worth_is_on_a_ticket_and_bears_no_pie(players, flat, worth, monkeypatch):
    player = sit_down(stage(["ruby diamond"], players=players), size=(1280, 720), table_mode=flat)
    tag, drawn = player.table.animator.goal["tag:0"].look, []
    assert tag.worth == worth and faults(player.scene) == []
    monkeypatch.setattr("deepseam.table.art.canvas.Canvas.sprite", lambda _canvas, name, *_: drawn.append(name))
    tag.painted(1)
    assert drawn == []


@pytest.mark.parametrize(("held", "told"), [("caught-you", "Play a reaction"), ("tidy-up", "No card of yours")])
def test_a_target_whose_hand_is_on_show_is_told_whether_it_can_react(held, told):
    match = stage(["", "ruby"], ["finders-keepers", held], advanced=True)
    play(match, "play finders-keepers 1")
    assert told in sit_down(match).scene.spread.prompt


def test_a_runaway_cart_with_nothing_to_hit_says_so():
    player = sit_down(stage(hands=["runaway-cart"]))
    player.tap_at(Vector2(bounds(player.table.animator.actors["card:0:runaway-cart:0"]).center))
    assert player.scene.notice.words == words.REFUSALS["nothing-to-drop"]


def test_the_log_speaks_in_sentences_and_sells_no_obsidian():
    match = stage(["topaz obsidian"])
    play(match, "leave", "leave", "trade")
    lines = [line for _seat, line in log_lines(sit_down(match).scene.session)]
    assert {"Red left the mine by stone 1.", "Red drew 1 card.", "Red sold topaz for 1 pie point."} <= set(lines)


@pytest.mark.parametrize("gems", ["ruby topaz emerald", "topaz ruby obsidian topaz ruby"])
def test_two_quick_taps_in_a_robbed_cart_take_the_gems_that_lay_there(gems):
    names = [name for name in gem_ids(1, gems.split()) if "obsidian" not in name]
    for pair in permutations(names, 2):
        match = stage(["amethyst", gems], ["finders-keepers"])
        play(match, "play finders-keepers 1")
        player = sit_down(match, "taps", (1280, 720))
        for spot in [player.find(name) for name in pair]:
            player.tap_at(spot)
            player.wait(0.2)
        assert cart(match, 0).split() == ["amethyst", *(name.split(":")[2] for name in pair)], pair
