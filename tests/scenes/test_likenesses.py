"""Players are shown by their figures and faces, and a paused game by its box."""

import pygame
import pytest
from msgspec.structs import replace

import deepseam
from deepseam.match import Seat
from deepseam.scenes.menus.boxes import GameBox
from tests.support.player import sit_down
from tests.support.screens import faults, lettering


def test_the_cover_shows_the_figure_of_whoever_is_to_look_as_the_game_dresses_it():
    player = sit_down(deepseam.new_match("gemstones", 3, 1), size=(1280, 720), hands="cover")
    seat = player.scene.match.seats[2]
    player.tap("packet:2")
    figure = player.table.animator.goal["figure"].look
    assert (figure.cast, figure.character, figure.colour) == ("dwarf", seat.figure, seat.colour)


def test_the_pause_menu_shows_the_box_and_resume_is_its_largest_button():
    player = sit_down(deepseam.new_match("gem-rush", 3, 1), size=(1280, 720))
    player.tap("menu")
    looks = {name: piece.look for name, piece in player.table.animator.goal.items()}
    assert isinstance(looks["title"], GameBox) and looks["title"].game == "gem-rush"
    assert all(looks["resume"].height > looks[name].height for name in ("rules", "settings", "leave"))


@pytest.mark.parametrize(("name", "shown"), [("Ann", True), ("Grandmother Gertrude", False)])
def test_a_narrow_mat_has_a_face_unless_the_name_needs_the_room(name, shown):
    player = sit_down(deepseam.new_match("gemstones", seed=1, seats=[name, *"BCDEFG"]))
    mat = player.table.animator.goal["mat:0"].look
    painted = [pygame.image.tobytes(look.painted(1).surface, "RGBA") for look in (mat, replace(mat, face=None))]
    assert not mat.portrait and (painted[0] != painted[1]) == shown and faults(player.scene) == []


@pytest.mark.parametrize("players", [2, 7])
def test_dwarves_who_share_a_room_on_a_flat_screen_all_stand_the_same_way(players):
    player = sit_down(deepseam.new_match("gem-rush", players, 1), table_mode=True)
    spots = [player.table.animator.goal[f"dwarf:{seat}"].at for seat in range(players)]
    assert {spot.angle for spot in spots} == {0} and len({(spot.x, spot.y) for spot in spots}) == players


@pytest.mark.parametrize(
    ("game_id", "twin", "shown"),
    [("gold-mine", "mei", "Bram"), ("gold-mine", "bram", "Bram (Blue)"), ("daffodil-line", "mei", "Bram (normal)")],
)
def test_a_bots_mat_gives_up_its_level_before_its_name_or_its_colour(game_id, twin, shown):
    bots = [Seat(colour=colour, bot="normal", character=who) for colour, who in (("blue", "bram"), ("green", twin))]
    scene = sit_down(deepseam.new_match(game_id, seed=1, seats=[Seat("Ann"), *bots]), size=(1280, 800)).scene
    assert [text.words for actor, text in lettering(scene) if actor.piece.id == "mat:1"] == [shown]
