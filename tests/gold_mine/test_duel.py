"""In a duel each person throws their own die."""

import pytest
from pygame import Vector2
from pygame.image import tobytes

from deepseam.match.seats import parse_seats
from deepseam.table.motion.motions import Roll
from tests.gold_mine.on_table import as_match
from tests.gold_mine.support import Table
from tests.support.player import sit_down
from tests.support.screens import faults, small_targets


def duel(first, second, seats="Ann,Bo", size=(960, 540), **settings):
    """The challenger has won one throw, and these faces come next."""
    table = Table(("N S", 0, -1))
    table.stand()
    table.play("challenge bat 1")
    table.roll(6, 1)
    table.load_dice(first, second)
    match = as_match(table)
    match.seats = list(parse_seats(seats))
    return sit_down(match, size=size, **settings)


def rolling(player):
    return [name for name, actor in player.table.animator.actors.items() if isinstance(actor.motion, Roll)]


def faces(player):
    return [player.table.animator.actors[f"duel-die:{side}"].piece.look.face for side in (0, 1)]


@pytest.mark.parametrize("style", ["mouse", "taps", "keys"])
def test_gm15_two_people_each_throw_their_own_die_for_one_action(style):
    player = duel(3, 5)
    player.style, scene = style, player.scene
    assert list(player.table.hits.by_pick) == ["duel-die:0"]
    player.tap("duel-die:0")
    assert rolling(player) == ["duel-die:0"]
    player.wait(4)
    assert faces(player) == [3, 1] and scene.spread.prompt.startswith("Ann threw a 3.")
    assert list(player.table.hits.by_pick) == ["duel-die:1"] and not scene.busy
    player.tap("duel-die:1")
    assert rolling(player) == ["duel-die:1"]
    player.watch()
    assert faces(player) == [3, 5] and [str(step.action) for step in scene.match.steps] == ["roll"]
    player.check_settled()


def test_the_first_die_tells_nothing_of_the_second_and_cannot_be_undone():
    seen = []
    for second in (2, 5):  # One ends the duel, and one does not.
        player = duel(3, second)
        player.tap("duel-die:0")
        player.watch()
        player.key("u")
        player.key("l")
        assert len(player.scene.match.steps) == 1 and "undo" not in player.table.hits.controls
        seen.append((tobytes(player.picture(), "RGB"), list(player.app.sounds.recent)))
    assert seen[0] == seen[1]


def test_a_defending_bots_die_is_thrown_for_it():
    player = duel(3, 5, "Ann,bot:easy")
    player.tap("duel-die:0")
    assert rolling(player) == ["duel-die:0", "duel-die:1"] and not player.scene.holding


def test_a_challenging_bot_waits_for_the_persons_die():
    player = duel(3, 5, "bot:easy,Bo")
    while not player.scene.match.steps:
        player.wait(0.1)
    player.wait(6)
    assert len(player.scene.match.steps) == 1 and faces(player) == [3, 1]
    start = player.where("duel-die:1")
    player.lift("duel-die:1")
    player.post("up", start + Vector2(200, 0))
    assert rolling(player) == ["duel-die:1"]


def test_on_a_flat_screen_the_dice_go_to_the_defender():
    player = duel(3, 5, size=(1920, 1080), table_mode=True)
    player.tap("duel-die:0")
    player.watch()
    assert player.scene.seating.focus == 1
    assert faults(player.scene) == small_targets(player.scene) == []
