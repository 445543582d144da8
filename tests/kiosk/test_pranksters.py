"""What children and pranksters cannot do."""

import random

import pytest

from deepseam.kiosk.app import settings_of
from deepseam.kiosk.routes import ENDING
from deepseam.kiosk.rude import is_rude
from deepseam.kiosk.visit import LEAVING
from tests.kiosk.support import (
    finish,
    finish_challenge,
    hold,
    open_kiosk,
    open_menu,
    pass_time,
    showing,
    taps,
    touch,
    two_people,
    type_in,
)
from tests.support.screens import SHAPES

GAME = "gold-mine"
RUDE = [
    *("fuck", "FuCkEr", "f u c k", "f.u.c.k you", "fuuuck", "fück", "sh1t", "5H1T", "$hit", "a55", "A S S", "Big Dick"),
    *("BigDick", "dick1990", "xXb1tchXx", "tits!", "Adolf H1tler", "n a z i", "\uff26uck", "\u0430ss"),
    *("Arschloch", "ARSCH LOCH", "Scheisse", "scheiße", "Moese", "F0tze", "du Hurensohn", "W1ch5er", "Sieg Heil"),
]
INNOCENT = [
    *("Cassie", "Dickens", "Hancock", "Scunthorpe", "Essex", "Nazir", "Yamashita", "Shital", "Analise", "Titus"),
    *("Assad", "Marschall", "Saul", "Sauer", "Fickert", "Montenegro", "Nigel", "Anish It", "Ana Lee", "Sam As", "Jo"),
    *("", "Bo 2", "Max 1990", "Zoë", "Jürgen", "李明", "O'Cass", "Dik", "Thure", "Team 5", "Penistone", "Vanessa S."),
]


def test_rude_names_are_known_in_disguise_and_innocent_ones_pass():
    assert [name for name in RUDE if not is_rude(name)] == []
    assert [name for name in INNOCENT if is_rude(name)] == []


def test_the_hosts_words_are_refused_as_the_kiosks_own_are():
    blocked = ["Rival Corp", "Ann", "(.*", "69"]
    assert all(is_rude(name, blocked) for name in ("r1valcorp4ever", "A N N", "Bo 69", "a(.*"))
    assert not any(is_rude(name, blocked) for name in ("Hannah", "Rival", "Bo 1969"))


@pytest.mark.parametrize("way", [("name:0",), ("figure:0", "name")])
def test_a_rude_name_is_wiped_and_another_is_asked_for(way):
    player = open_kiosk(games=[GAME], blocked_words=["zz"])
    touch(player)
    taps(player, f"box:{GAME}", *way)
    for name in "ass", "zz":
        type_in(player, name)
        assert (showing(player), player.app.scene.line.text) == ("NameEntry", "")
    type_in(player, "cass")
    taps(player, *["done"] * (len(way) - 1))
    assert player.app.scene.seats[0].name == "Cass"


def test_rude_initials_never_reach_the_leaderboard():
    player = open_kiosk(games=[GAME], blocked_words=["abc"])
    touch(player)
    taps(player, "challenge", "play")
    finish_challenge(player)
    player.tap("enter")
    for initials in "SEX", "FIK", "KYS", "ÄSS", "SS-", "ABC", "ASH":
        assert showing(player) == "Initials"
        type_in(player, initials)
    assert [entry.initials for entry in player.app.leaderboard.entries] == ["ASH"]


@pytest.mark.parametrize("flat", [False, True])
def test_unseating_takes_a_hold_that_the_person_can_cancel(flat):
    player = open_kiosk(games=[GAME], table_mode=flat)
    visit = two_people(player, GAME)
    seat = next(index for index in (1, 2) if not visit.match.seats[index].bot)
    open_menu(player)
    chair = player.find(f"chair:{seat}")
    hold(player, chair, 1)
    player.post("down", chair)
    pass_time(player, 1)
    player.post("down", (640, 300), finger=2)
    player.post("up", (640, 300), finger=2)
    pass_time(player, 3)
    player.post("up", chair)
    assert (showing(player), visit.leaving) == ("TableMenu", None)
    hold(player, chair, 3)
    assert player.app.scene is visit
    assert player.table.animator.actors["leaving"].home.angle == visit.seating.sides[seat]
    player.tap("leaving:stay")
    pass_time(player, LEAVING + 1)
    assert visit.session.people == 2
    open_menu(player)
    hold(player, chair, 3 + LEAVING)
    assert visit.match.seats[seat].bot and visit.session.people == 1


def fiddle(player):
    open_menu(player)
    taps(player, "name:0", "key:z", "done", "settings", "volume:less", "speed", "reduced_motion")
    taps(player, "text_size", "language", "back", "resume")
    assert player.app.settings.volume < player.app.host.volume and player.app.names


def test_what_a_visitor_changed_goes_when_the_game_is_played_out():
    player = open_kiosk(games=[GAME])
    app, fresh = player.app, player.app.settings
    two_people(player, GAME)
    fiddle(player)
    finish(player)
    now = app.settings
    assert (now.volume, now.speed, now.reduced_motion, now.language) == (fresh.volume, 1, False, "de")
    player.tap("lobby")
    assert (app.settings, app.names) == (fresh, {})


@pytest.mark.parametrize("shape", ["upright", "flat", "portrait"])
def test_240_random_taps_unseat_nobody_and_leave_nothing_behind(shape):
    """Every other tap is aimed at a button, as a child's would be, and the offer to a bot is open at the start."""
    player, rng = open_kiosk(**SHAPES[shape], games=[GAME], idle_seconds=20), random.Random(240)
    app, visit = player.app, two_people(player, GAME)
    people, seen = [index for index, seat in enumerate(visit.match.seats) if not seat.bot], set()
    pass_time(player, 11)
    for count in range(240):
        buttons = sorted(name for name in player.table.hits.controls if name in player.table.animator.actors)
        anywhere = rng.uniform(0, app.size[0]), rng.uniform(0, app.size[1])
        player.tap_at(player.where(rng.choice(buttons)) if buttons and count % 2 else anywhere)
        seen.add(showing(player))
        assert app.visit is visit and not any(visit.match.seats[seat].bot for seat in people)
    assert "TableMenu" in seen and visit.leaving is None
    while app.scene is not visit:
        app.pop()
    app.change(volume=0.1)
    app.routes.pause(visit.session)
    hold(player, player.find("end"), 3 + ENDING)
    assert (showing(player), app.settings, app.names) == ("Boxes", settings_of(app.host), {})
