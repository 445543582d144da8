"""Snow White's Gemstones on the table."""

import ast
import inspect
import re
from itertools import combinations, permutations

import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

import deepseam
from deepseam.boards import ending_of
from deepseam.boards.gemstones import evening, words
from deepseam.boards.gemstones.looks import GemLook
from deepseam.bots.autoplay import autoplay
from deepseam.rules.core import Action, Rng
from deepseam.rules.gemstones import GEMS, refusals
from deepseam.scenes.play.cover import CoverScene
from deepseam.scenes.play.game_log import log_lines
from deepseam.table.art.cloth import Peeping
from deepseam.table.art.looks import Sprite
from deepseam.table.motion.bags import Swaying
from deepseam.table.motion.motions import Tumbling
from deepseam.table.theme import SEAT_COLOURS
from tests.gemstones.support import cart, play, stage
from tests.support.boards import play_lesson, played
from tests.support.player import sit_down
from tests.support.screens import bounds, faults


def next_gem(match, gem):
    """Seed the bag so that this gem comes out next."""
    for seed in range(1000):
        trial = match.game.clone(match.state)
        trial.bag_rng = Rng(seed)
        if match.game.apply(trial, Action.parse("mine"))[0]["gem"] == gem:
            match.state.bag_rng = Rng(seed)
            return match
    raise AssertionError(f"no seed draws {gem}")


def piece(player, name):
    return player.table.animator.goal[name]


def frames(player):
    """The actors at each frame, until the table is at rest."""
    while player.table.cue_player.busy:
        yield player.table.animator.actors
        player.table.update(1 / 30)


def drop(player, name, target):
    player.lift(name)
    player.post("move", player.where(target))
    player.post("up", player.where(target))


def test_a_tapped_bag_rustles_and_its_gem_rises_from_behind_the_lip_then_knocks_the_others():
    player = sit_down(next_gem(stage(["topaz emerald"]), "ruby"))
    player.tap("bag")
    swayed, hidden, knocked = False, [], set()
    for actors in frames(player):
        swayed |= isinstance(actors["bag"].motion, Swaying)
        knocked |= {name for name, actor in actors.items() if isinstance(actor.motion, Tumbling)}
        if gem := actors.get("gem:0:ruby:0"):
            hidden.append(bool(gem.motion) and isinstance(gem.motion.look(gem.piece.look), Peeping))
    assert hidden[0] and not hidden[-1]
    assert swayed and knocked == {"gem:0:topaz:0", "gem:0:emerald:0", "gem:0:ruby:0"}


def test_a_gem_is_pulled_out_of_the_mouth_and_falls_into_the_cart():
    player = sit_down(next_gem(stage(), "ruby"))
    start = player.find("bag")
    player.post("down", start)
    player.post("move", start - Vector2(0, 40))
    assert played(player) == [] and player.table.animator.actors["bag"].motion
    player.post("move", start - Vector2(0, 90))
    (carry,) = player.table.gestures.carried
    assert carry.actor.piece.id == "gem:0:ruby:0"
    assert carry.pose.y < player.table.animator.where("bag", 1)().y
    player.post("up", start - Vector2(300, 90))
    player.watch()
    player.check_settled()
    assert played(player) == ["mine"] and player.scene.notice is None


def test_the_bag_sags_as_it_empties():
    carts = [[], ["topaz " * 9], ["topaz " * 12, "amethyst " * 12]]
    assert len({piece(sit_down(stage(each)), "bag").look for each in carts}) == 3


def test_one_obsidian_puts_the_cart_at_risk_and_a_second_tips_it_into_the_bag():
    player = sit_down(next_gem(stage(["ruby obsidian", "ruby"]), "obsidian"))
    assert piece(player, "cart:0").look.at_risk and not piece(player, "cart:1").look.at_risk
    start = player.find("bag")
    player.post("down", start)
    player.post("move", start - Vector2(0, 90))
    assert not player.table.gestures.carried
    tips, ruby = [], None
    for actors in frames(player):
        tips.append(actors["cart:0"].pose.angle)
        ruby = actors["gem:0:ruby:0"].pose if "gem:0:ruby:0" in actors else ruby
    assert max(tips) > 25 and abs(ruby.x - start.x) < 30
    assert piece(player, "exit:0").look.dark and piece(player, "experience:0")


def test_the_chance_of_obsidian_can_be_switched_off():
    assert piece(sit_down(stage()), "odds").look.words == "26% obsidian"
    sign = piece(sit_down(stage(), switches={"obsidian_chance": False}), "odds")
    assert sign.look.words == sign.about == "68 gems inside"


@pytest.mark.parametrize(
    ("card", "target", "action"),
    [
        ("here-we-go", "bag", "play here-we-go"),
        ("gimme-a-hand", "cart:2", "play gimme-a-hand 2"),
        ("gem-what-gem", "gem:0:ruby:0", "play gem-what-gem ruby"),
        ("finders-keepers", "cart:1", "play finders-keepers 1"),
        ("hot-rock", "mat:2", "play hot-rock 2"),
        ("lucky-strike", "bag", "play lucky-strike"),
        ("fair-swap", "cart:1", "play fair-swap 1"),
        ("runaway-cart", "cart:1", "play runaway-cart"),
        ("tidy-up", "cart:0", "play tidy-up"),
    ],
)
def test_a_card_is_dragged_onto_its_target(card, target, action):
    player = sit_down(stage(["topaz ruby obsidian", "emerald"], [card], players=3))
    assert piece(player, f"card:0:{card}:0").closeup
    player.drag(f"card:0:{card}:0", target)
    player.watch()
    player.check_settled()
    assert played(player) == [action]


@pytest.mark.parametrize("gems", ["topaz ruby emerald", "topaz emerald topaz", "topaz topaz topaz"])
def test_quick_taps_where_the_dishs_gems_first_lay_take_them_all_in_any_order(gems):
    for order in permutations(range(3)):
        match = stage(["amethyst"], ["here-we-go"])
        play(match, "play here-we-go", draws=gems)
        player = sit_down(match, "taps")
        player.table.come_to_rest()
        spots = [player.where(name) for name in player.table.animator.goal if name.startswith("gem:dish")]
        for index in order:
            player.tap_at(spots[index])
            player.wait(0.2)
        assert sorted(match.state.dwarfs[0].cart) == sorted(["amethyst", *gems.split()]), order


def test_mining_leaving_and_not_reacting_need_no_cover():
    match = stage(["", "ruby"], ["finders-keepers", "caught-you"], advanced=True)
    play(match, "play finders-keepers 1")
    player = sit_down(match, hands="cover")
    for name in ("choice:decline", "gem:1:ruby:0", "bag", "exit:0"):
        player.wait(0.1)
        assert player.app.scene is player.scene and not player.scene.sight.hands
        player.tap(name)
    assert played(player)[1:] == ["decline", "take ruby", "mine", "leave"]


def test_a_chain_of_reactions_is_played_out_of_turn_behind_the_cover():
    match = stage(["obsidian"], ["hot-rock", "pass-it-on", "pass-it-on"], players=3, advanced=True)
    play(match, "play hot-rock 1")
    player = sit_down(match, hands="cover")
    for seat, target in ((1, 2), (2, 0)):
        player.tap(f"packet:{seat}")
        assert isinstance(player.app.scene, CoverScene)
        player.tap("show")
        player.drag(f"card:{seat}:pass-it-on:0", f"cart:{target}")
        assert not player.scene.sight.hands
        player.look_back()
    assert cart(match, 0) == "obsidian" and len(match.steps) == 3


def test_being_asked_looks_the_same_with_or_without_a_reaction():
    spreads = []
    for held in ("caught-you", "tidy-up"):
        match = stage(["", "ruby"], ["finders-keepers", held], advanced=True)
        play(match, "play finders-keepers 1")
        spreads.append(sit_down(match, hands="tap").scene.spread)
    assert spreads[0] == spreads[1]


def test_the_token_is_dragged_to_the_cart_to_stop_an_accident():
    player = sit_down(next_gem(stage(["ruby obsidian"], tokens=[0]), "obsidian"))
    player.tap("bag")
    player.drag("experience:0", "cart:0")
    assert cart(player.scene.match, 0) == "ruby obsidian"


def at_the_cottage(haul):
    match = stage([haul])
    play(match, "leave", "leave")
    return sit_down(match)


def test_the_trade_follows_the_gems_moved_to_and_from_the_chest():
    player = at_the_cottage("topaz topaz topaz sapphire sapphire")
    bill = piece(player, evening.BILL).look
    assert (bill.total, bill.extra, bill.bonus) == ("Total: 19", 8, "3 of a kind in topaz: double for sapphire.")
    player.drag("gem:0:topaz:0", "chest:0")
    bill = piece(player, evening.BILL).look
    assert (bill.total, bill.bonus) == ("Total: 10", "No bonus.")
    player.tap("gem:0:sapphire:1")
    player.drag("gem:0:topaz:0", "cart:0")
    assert player.scene.spread.choices["choice:trade"].words == "Sell for 11" and len(played(player)) == 2
    player.tap("choice:trade")
    dwarf = player.scene.match.view(None).dwarfs[0]
    assert dwarf.chest == ("sapphire",) and dwarf.days[0].trade == 11


def test_the_chest_refuses_obsidian_and_a_third_gem():
    player = at_the_cottage("topaz ruby emerald obsidian")
    for name in ("topaz", "ruby", "emerald"):
        player.tap_at(player.where(f"gem:0:{name}:0"))
    assert "holds only 2" in player.scene.notice.words and len(player.scene.draft) == 2
    player.tap_at(player.where("gem:0:obsidian:0"))
    assert "worthless" in player.scene.notice.words


@pytest.mark.parametrize(
    ("name", "target", "code"),
    [
        ("card:0:finders-keepers:0", "cart:2", "rival-cart-empty"),
        ("card:0:finders-keepers:0", "bag", "needs-rival"),
        ("card:0:gem-what-gem:0", "gem:1:ruby:0", "needs-gem"),
        ("card:0:here-we-go:0", "cart:1", "lit-place"),
        ("dwarf:0", "exit:2", "next-exit"),
        ("card:0:tidy-up:0", None, "no-obsidian"),
        ("card:0:caught-you:0", None, "reaction-only"),
        ("gem:1:ruby:0", None, "needs-card"),
        ("hollow:0", None, "no-experience"),
        ("chest:0", None, "not-evening"),
        ("deck", None, "no-drawing"),
    ],
)
def test_a_wrong_tap_or_drop_is_told_why(name, target, code):
    hand = "finders-keepers gem-what-gem here-we-go tidy-up caught-you"
    player = sit_down(stage(["topaz", "ruby"], [hand], players=3, advanced=True))
    if target:
        drop(player, name, target)
    else:
        player.tap_at(Vector2(bounds(player.table.animator.actors[name]).center))
    assert re.fullmatch(re.escape(words.REFUSALS[code]).replace(r"\{card\}", ".+"), player.scene.notice.words)
    assert played(player) == []


def test_every_refusal_of_the_rules_has_a_sentence():
    nodes = ast.walk(ast.parse(inspect.getsource(refusals)))
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "Refusal"]
    codes = {node.value for call in calls for node in ast.walk(call.args[1]) if isinstance(node, ast.Constant)}
    assert {*codes, "unknown-action", "bad-arguments"} - {*words.REFUSALS, None} == {"decide-first"}


def test_the_score_sheet_gives_each_day_and_adds_up():
    match = autoplay(deepseam.new_match("gemstones", 3, 1), ["normal"] * 3)
    sheet = [(line.words, line.figures) for line in ending_of(match).score_lines()]
    assert [title for title, _ in sheet[:5]] == [f"Day {day}" for day in range(1, 6)]
    assert tuple(map(sum, zip(*(line for _, line in sheet), strict=True))) == match.game.standings(match.state)


def test_seven_full_carts_fit_1280_by_720_and_every_gem_of_a_crowded_one_can_be_taken():
    crowded = "topaz amethyst emerald sapphire " * 4 + "ruby diamond"
    match = stage(["", crowded, *["topaz amethyst emerald obsidian"] * 5], ["finders-keepers"], players=7)
    play(match, "play finders-keepers 1")
    player = sit_down(match, size=(1280, 720))
    assert faults(player.scene) == []
    assert len({tuple(player.find(move.pick)) for move in player.scene.spread.moves if move.to}) == 18


def test_a_card_of_another_layout_is_drawn_from_its_data():
    layout = stage().game.layout
    card = replace(layout.cards[0], id="big-dig", title="Big {Dig}", draw=9, take=4)
    player = sit_down(stage(hands=["big-dig"], layout=replace(layout, cards=(card, *layout.cards[1:]))))
    assert piece(player, "card:0:big-dig:0").closeup.words.startswith("Draw 9 gems. Keep up to 4")
    player.drag("card:0:big-dig:0", "bag")
    assert player.picture() and log_lines(player.scene.session)[0] == (0, "Red played Big {Dig}.")


def in_grey(look, rim=0):
    """A look at the size that it has in a 1280x720 window, as grey levels on a middling ground, less a rim."""
    image = look.painted(2 / 3).surface
    ground = pygame.Surface(image.size)
    ground.fill("#808080")
    ground.blit(image, (0, 0))
    return pygame.image.tobytes(
        pygame.transform.grayscale(ground.subsurface(ground.get_rect().inflate(-2 * rim, -2 * rim))), "RGB"
    )[::3]


def share_unlike(one, other):
    return sum(abs(a - b) > 40 for a, b in zip(one, other, strict=True)) / len(one)


def test_each_gem_differs_in_greyscale_and_in_outline():
    for pair in combinations(GEMS, 2):
        looks = [GemLook(gem, 46) for gem in pair]
        assert share_unlike(*map(in_grey, looks)) > 0.1, pair
        one, other = (pygame.mask.from_surface(look.painted(1).surface) for look in looks)
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.92, pair


def test_each_seats_badge_differs_in_greyscale():
    """At their size on a mat, and within the brass rim that they all share."""
    for pair in combinations(SEAT_COLOURS, 2):
        assert share_unlike(*(in_grey(Sprite(f"table/badge-{colour}", 34), rim=5) for colour in pair)) > 0.17, pair


def test_the_lesson_is_played_gesture_by_gesture_with_a_note_at_each_step():
    match = play_lesson("gemstones", 2, both_seats=True).scene.match
    kinds = {event.kind for step in match.steps for event in step.events}
    assert {"mined", "played", "accident", "left", "claimed", "kept", "traded"} <= kinds
