"""Each of the host's settings can be made by touch alone."""

import pygame
import pytest

from deepseam.kiosk.staff import Staff
from deepseam.kiosk.staff.games import Unlit
from deepseam.rules.registry import GAMES
from deepseam.storage.kiosk_settings import load_kiosk_settings
from tests.kiosk.support import open_kiosk, pass_time, showing, taps, type_in
from tests.support.screens import faults_on_every_leaf, lettering


def staff(**host):
    player = open_kiosk(**{"games": list(GAMES[:2])} | host)
    player.app.push(Staff(player.app))
    return player


def words_on(player):
    return " ".join(text.words for _actor, text in lettering(player.app.scene))


def test_what_is_on_offer():
    player = staff()
    pieces = player.table.animator.goal
    assert [isinstance(pieces[f"box:{game}"].look, Unlit) for game in GAMES] == [False, False, True, True, True]
    assert [pieces[f"offer:{game}"].look.on for game in GAMES] == [True, True, False, False, False]
    taps(player, "length:full", "length:short", "length:taster")
    assert "At least one length" in player.app.scene.message
    taps(player, "message", "time_limit_minutes", "time_limit_minutes", "challenge_game", f"choice:{GAMES[3]}")
    host = load_kiosk_settings()
    assert (host.lengths, host.time_limit_minutes, host.challenge_game) == (["taster"], 5, GAMES[3])
    assert player.app.challenge().deal.game == GAMES[3]


def test_hands_phones_and_words():
    player = staff(blocked_words=["old"])
    taps(player, "tab:visitors", "hands", "choice:tap", "phones", "phones_address", "choice:127.0.0.1", "phones_port")
    type_in(player, "80x")
    assert showing(player) == "TextEntry" and "not a port" in player.app.scene.message
    taps(player, "message", "backspace")
    type_in(player, "80")
    taps(player, "blocked_words", "add")
    type_in(player, "new")
    taps(player, "choice:old", "done")
    host = load_kiosk_settings()
    assert (host.hands, host.phones, host.phones_address, host.phones_port) == ("tap", True, "127.0.0.1", 8080)
    assert host.blocked_words == ["new"]


@pytest.fixture
def pictures(home):
    for name in ("logo.png", "hall/one.png", "saves/game.png"):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(pygame.Surface((40, 30)), home / name)
    (home / "notes.png").write_text("no picture")


def test_the_stands_own_look(pictures):
    player = staff(slides=["gone.png"])
    pass_time(player, 0.5)
    assert "no file gone.png" in player.app.scene.message
    taps(player, "message", "tab:stand", "slides")
    pass_time(player, 2)
    assert "notes.png is not a PNG or JPEG" in words_on(player) and "saves/" not in words_on(player)
    assert "choice:notes.png" not in player.table.hits.controls and faults_on_every_leaf(player.app.scene) == []
    taps(player, "choice:gone.png", "choice:hall/one.png", "done", "choose-logo")
    pass_time(player, 2)
    taps(player, "choice:logo.png", "done", "accent", "choice:own")
    type_in(player, "#f80")
    player.tap("closing_link")
    type_in(player, "a.org/b")
    player.tap("closing_message")
    type_in(player, "ta!")
    host = load_kiosk_settings()
    assert (host.slides, host.logo, host.accent) == (["hall/one.png"], "logo.png", "#ff8800")
    assert (host.closing_link, host.closing_message) == ("https://a.org/b", "Ta!")
    assert {"logo", "slide:0", "closing:code"} <= player.table.animator.goal.keys()
    assert faults_on_every_leaf(player.app.scene) == []
