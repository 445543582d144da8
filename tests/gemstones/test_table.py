"""How Snow White's Gemstones arranges itself for each shape of screen."""

from itertools import combinations, permutations

import pytest
from pygame import Vector2

from deepseam.boards.gemstones import evening
from deepseam.scenes.play import measure
from tests.gemstones.support import cart, play, stage
from tests.support.boards import pieces
from tests.support.player import sit_down
from tests.support.screens import SHAPES, bounds, faults, small_targets

MAIN_SHAPES = ["upright", "flat", "portrait"]


def box(player, name):
    return bounds(player.table.animator.actors[name])


def gap(one, other):
    across = max(0, one.left - other.right, other.left - one.right)
    return Vector2(across, max(0, one.top - other.bottom, other.top - one.bottom)).length()


def nearest_cart(player, name):
    return min(range(player.scene.match.players), key=lambda seat: gap(box(player, name), box(player, f"cart:{seat}")))


def overlapping(player, *names):
    """Which of these, the carts and the glade lie on each other, by more than the clear rims of their pictures."""
    names = [*names, "bag", "glade", *(f"cart:{seat}" for seat in range(player.scene.match.players))]
    boxes = {name: box(player, name).inflate(-12, -12) for name in names}
    return [(one, other) for one, other in combinations(boxes, 2) if boxes[one].colliderect(boxes[other])]


def turn_of(seat, players, carts=(), hands=()):
    match = stage(carts, hands, players=players, first=seat + 1)
    assert match.to_move == seat
    return match


@pytest.mark.parametrize("shape", [*MAIN_SHAPES, "laptop", "4:3", "flat-portrait"])
@pytest.mark.parametrize("players", range(2, 8))
def test_the_whole_table_is_in_view_unscaled_with_gems_large_enough_to_choose(shape, players):
    match = stage(["", "ruby topaz"], ["finders-keepers"], players=players)
    play(match, "play finders-keepers 1")
    player = sit_down(match, **SHAPES[shape])
    player.table.come_to_rest()
    camera, (_x, _y, width, height) = player.table.camera, player.scene.spread.extent
    assert camera.fits and small_targets(player.scene) == [] and overlapping(player, "discard:1") == []
    assert width * height * camera.scale**2 > 0.95 * camera.window.width * camera.window.height


@pytest.mark.parametrize("players", range(2, 8))
def test_round_a_flat_screen_only_the_bag_moves_as_the_turn_passes(players):
    still = set()
    for seat in range(players):
        player = sit_down(turn_of(seat, players), **SHAPES["flat"])
        side, lying = player.scene.seating.sides[seat], pieces(player)
        assert lying[f"cart:{seat}"].at.angle == lying["bag"].at.angle == side
        assert nearest_cart(player, f"mat:{seat}") == seat and overlapping(player) == []
        assert gap(box(player, "bag"), box(player, f"cart:{seat}")) < 120
        fixed = [name for name in lying if name.startswith(("cart:", "exit:", "request:", "glade", "sun", "deck"))]
        still.add(tuple((tuple(box(player, name)), lying[name].at.angle) for name in fixed))
    assert len(still) == 1


@pytest.mark.parametrize(("shape", "players"), [*(("upright", count) for count in range(2, 8)), ("portrait", 4)])
def test_upright_each_cart_stands_above_its_owners_mat(shape, players):
    player = sit_down(stage(players=players), **SHAPES[shape])
    for seat in range(players):
        wagon, mat = box(player, f"cart:{seat}"), box(player, f"mat:{seat}")
        assert wagon.left < mat.right and mat.left < wagon.right


@pytest.mark.parametrize("shape", MAIN_SHAPES)
@pytest.mark.parametrize("players", [2, 4, 7])
def test_seven_drawn_gems_and_their_card_cover_nothing_whoever_draws(shape, players):
    for seat in range(players):
        match = turn_of(seat, players, [""] * seat + ["topaz"], [""] * seat + ["lucky-strike"])
        play(match, "play lucky-strike")
        player = sit_down(match, **SHAPES[shape])
        assert overlapping(player, "dish", "discard:1") == [] and player.table.camera.fits
        assert gap(box(player, "dish"), box(player, f"cart:{seat}")) < 280


@pytest.mark.parametrize("shape", MAIN_SHAPES)
@pytest.mark.parametrize("players", [2, 4, 7])
def test_the_chest_and_the_bill_come_to_the_sellers_cart(shape, players):
    for seat in range(players):
        match = turn_of(seat, players, [""] * seat + ["topaz amethyst emerald sapphire ruby diamond"])
        play(match, *["leave"] * players)
        player = sit_down(match, **SHAPES[shape])
        assert overlapping(player, f"chest:{seat}", evening.BILL) == [] and faults(player.scene) == []
        assert gap(box(player, f"chest:{seat}"), box(player, f"cart:{seat}")) < 230


@pytest.mark.parametrize("shape", ["upright", "flat"])
def test_a_card_and_its_reactions_lie_by_the_cart_that_they_are_aimed_at(shape):
    match = stage(["obsidian"], ["hot-rock", "pass-it-on", "pass-it-on"], players=4, advanced=True)
    play(match, "play hot-rock 1", "react pass-it-on 2")
    player = sit_down(match, **SHAPES[shape])
    lying = pieces(player)
    assert [lying[f"discard:{count}"].closeup.title for count in (1, 2)] == ["Hot Rock", "Pass It On"]
    assert nearest_cart(player, "dish") == nearest_cart(player, "discard:2") == 2 and faults(player.scene) == []
    player.tap("choice:decline")
    player.watch()
    assert "discard:1" not in pieces(player) and box(player, "glade").contains(box(player, "discard:2"))


@pytest.mark.parametrize(("first", "second"), list(permutations(("topaz:0", "ruby:0", "topaz:1"), 2)))
def test_no_gem_moves_in_the_dish_while_others_are_chosen(first, second):
    match = stage(hands=["here-we-go"])
    play(match, "play here-we-go", draws="topaz ruby topaz")
    player = sit_down(match)
    (spared,) = (f"gem:dish:{name}" for name in ("topaz:0", "ruby:0", "topaz:1") if name not in (first, second))
    place = box(player, spared)
    for name in (first, second):
        player.tap(f"gem:dish:{name}")
        player.watch()
        assert box(player, spared) == place
    player.tap("choice:done")
    assert cart(match, 0) == f"{first[:-2]} {second[:-2]}"


def test_each_kind_of_card_has_its_own_colour_and_says_what_it_does_at_rest():
    kinds = list(stage(advanced=True).game.cards)
    player = sit_down(stage(hands=[" ".join(kinds)], advanced=True))
    assert len({pieces(player)[f"card:0:{kind}:0"].look.colour for kind in kinds}) == len(kinds)
    player = sit_down(stage(hands=["gimme-a-hand hot-rock lucky-strike"]))
    player.table.come_to_rest()
    words = [text for actor, text in measure.lettering(player.table) if actor.piece.id.startswith("card:")]
    assert len(words) == 6 and all(text.rect.bottom <= box(player, "mat:0").top for text in words)


@pytest.mark.parametrize("shape", ["flat", "phone"])
def test_a_crowded_hand_piles_like_cards_and_each_pile_can_be_pressed(shape):
    hand = "here-we-go " * 4 + "gimme-a-hand " * 3 + "gem-what-gem hot-rock hot-rock tidy-up lucky-strike"
    player = sit_down(turn_of(1, 4, ["", "topaz obsidian"], ["", hand]), **SHAPES[shape])
    held = {piece.thing.card: piece.look.copies for name, piece in pieces(player).items() if name.startswith("card:1")}
    assert held == {card: hand.split().count(card) for card in hand.split()}
    assert small_targets(player.scene) == []


def test_on_a_phone_the_view_closes_in_on_a_carts_gems_only_once_a_card_asks_for_one():
    player = sit_down(stage(["topaz ruby"], ["gem-what-gem"], players=4), **SHAPES["phone"])
    for answer in ("choice:back", "gem:0:ruby:0"):
        assert player.table.camera.fits
        player.drag("card:0:gem-what-gem:0", "cart:0")
        player.watch()
        assert not player.table.camera.fits and small_targets(player.scene) == []
        player.tap(answer)
        player.watch()
    assert [each.gem for each in player.scene.match.view(None).dwarfs[0].protected] == ["ruby"]
