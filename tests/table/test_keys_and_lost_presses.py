"""Keyboard layouts, held keys, and the press that SDL drops after a window was hidden."""

import pygame
import pytest

import deepseam
from deepseam.table.input.keys import key_of
from tests.support.player import sit_down


@pytest.fixture
def player():
    match = deepseam.new_match("gold-mine", 3, 5, {"short": True})
    match.play("draw")
    return sit_down(match)


def keydown(key, place, typed=None):
    scancode = getattr(pygame, f"KSCAN_{place}")
    return pygame.Event(pygame.KEYDOWN, key=ord(key), scancode=scancode, unicode=typed or key, mod=0)


@pytest.mark.parametrize(
    ("event", "name"),
    [
        *((keydown(key, place), place.lower()) for key, place in zip("гярдкшм", "UZHLRIV", strict=True)),
        (keydown("θ", "U"), "u"),
        (keydown("z", "W"), "z"),
        (keydown("w", "Z"), "w"),
        (keydown("6", "6", "-"), "-"),
        (keydown("0", "0", "à"), "0"),
        (keydown("ı", "I"), ""),
    ],
)
def test_latin_letters_go_by_name_and_other_scripts_by_place(player, event, name):
    assert key_of(event).name == name


def test_a_cyrillic_key_turns_the_tile_once_however_long_it_is_held(player):
    pygame.event.post(keydown("к", "R"))
    player.wait(2)
    assert player.scene.draft.rotation == 1 and pygame.key.get_repeat() == (0, 0)


@pytest.fixture
def button(player, monkeypatch):
    """The real left button, as the desktop knows it, while a tile is being dragged."""
    real = [True, False, False]
    monkeypatch.setattr(pygame.mouse, "get_pressed", lambda desktop: real)
    player.lift(f"tile:{player.scene.match.view(None).drawn}")
    return real


def happen(player, *kinds):
    for kind in kinds:
        pygame.event.post(pygame.Event(kind))
    player.wait(0.5)


def minimise_and_return(player, button, still_held=False):
    happen(player, pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST)
    button[0] = still_held
    happen(player, pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED)


def test_a_click_after_minimising_in_mid_drag_counts_without_its_press(player, button):
    minimise_and_return(player, button)
    player.post("up", player.where("menu"))
    assert player.app.scene is not player.scene


def test_so_does_a_drag(player, button):
    minimise_and_return(player, button)
    tile = f"tile:{player.scene.match.view(None).drawn}"
    space = player.where(next(iter(player.table.hits.targets(tile))))
    button[0] = True
    for kind, at in (("move", player.where(tile)), ("move", space), ("up", space)):
        player.post(kind, at)
    assert player.scene.draft.cell


@pytest.mark.parametrize("minimised", [False, True])
def test_the_release_of_a_cancelled_drag_is_no_click(player, button, minimised):
    if minimised:
        minimise_and_return(player, button, still_held=True)
    else:
        happen(player, pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)
    button[0] = False
    player.post("move", player.where("menu"))
    player.post("up", player.where("menu"))
    assert player.app.scene is player.scene and player.scene.draft is None
