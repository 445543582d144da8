"""Phones as the big screen has them: the codes, a seat that is cut off, and Continue."""

import subprocess
import sys

import pytest

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.cli import main
from deepseam.match import Seat
from deepseam.phones import messages
from deepseam.scenes.phones.codes import PATIENCE, CodesScene
from deepseam.scenes.play.prompts import Prompt
from deepseam.scenes.play.scene import PlayScene
from deepseam.storage import shelf
from deepseam.table.layout.screen import LEFT
from deepseam.table.layout.seating import PROMPT
from tests.support.player import Player, open_app
from tests.support.pretend_phones import ADDRESSES, pretend_phones
from tests.support.screens import MENU_SHAPES, faults, faults_on_every_leaf


@pytest.fixture
def links(monkeypatch):
    return pretend_phones(monkeypatch)


def look_of(app, name):
    return app.scene.table.animator.goal[name].look


def with_mover_on_a_phone(links, **settings):
    app = open_app(**{"hands": "cover"} | settings)
    app.routes.play(autoplay(deepseam.new_match("the-mines", seed=3, seats="Ann,Bo,Cy"), ["normal"] * 3, 30))
    scene = app.scene
    app.routes.phones()
    code = links[-1].join(app.phones.party, scene.match.to_move)
    app.step(draw=False)
    app.pop()
    player = Player(app)
    player.wait(1)
    return player, code


def test_nothing_of_phones_is_imported_until_they_are_asked_for():
    program = (
        "import sys, deepseam; from deepseam.cli import launch; from tests.support.player import open_app\n"
        "app = open_app(); app.routes.set_up('the-mines'); app.routes.play(deepseam.new_match('the-mines', 2, 1))\n"
        "app.routes.pause(app.scene.session); app.step(); app.close()\n"
        "print([name for name in sys.modules if {'phones', 'aiohttp', 'segno', 'ifaddr'} & set(name.split('.'))])"
    )
    found = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert found.stdout.strip() == "[]"


def test_a_phone_that_joins_at_set_up_keeps_its_person_and_has_their_seat_from_the_first_frame(links):
    app = open_app(hands="open")
    app.routes.lobby()
    app.routes.set_up("gemstones")
    player = Player(app)
    player.tap("add")
    player.tap("phones")
    party = app.phones.party
    code = links[-1].join(party, 2)
    player.wait(2)
    player.tap("done")
    player.tap("remove:0")
    player.tap("start")
    assert party.places[1].code == code
    assert app.scene.session.elsewhere == {1: True}
    assert 1 not in app.scene.sight.hands
    assert links[-1].last(messages.Told, code).update.seat == 1


@pytest.mark.parametrize("seats", ["Ann,Bo,bot:easy", [Seat(), Seat(), Seat()]])
def test_people_with_phones_stay_seated_for_the_next_game_however_the_last_began(links, seats):
    app = open_app()
    app.routes.play(deepseam.new_match("gold-mine", seats=seats))
    app.routes.phones()
    code = links[-1].join(app.phones.party, 1)
    app.step(draw=False)
    app.routes.lobby()
    app.routes.set_up("gemstones")
    Player(app).tap("start")
    assert app.phones.party.places[1].code == code
    assert app.scene.session.elsewhere == {1: True}


def test_the_codes_close_when_the_last_person_has_joined(links):
    app = open_app()
    app.routes.play(deepseam.new_match("gold-mine", seats="Ann,Bo,bot:easy"))
    app.routes.pause(app.scene.session)
    player = Player(app)
    player.tap("phones")
    for seat, showing in ((0, True), (1, False)):
        links[-1].join(app.phones.party, seat)
        player.wait(2)
        assert isinstance(app.scene, CodesScene) == showing


def test_f35_another_address_can_be_chosen_and_f36_a_hotspot_is_suggested_when_nobody_joins(links):
    app = open_app()
    app.routes.play(deepseam.new_match("gold-mine", 2))
    app.routes.phones()
    player = Player(app)
    assert ADDRESSES[0].ip in look_of(app, "code:0").url
    assert "hotspot" not in look_of(app, "advice").words
    app.step(PATIENCE, draw=False)
    assert "hotspot" in look_of(app, "advice").words
    player.tap("address")
    player.tap(f"choice:{ADDRESSES[1].ip}")
    assert look_of(app, "code:0").url.startswith(f"http://{ADDRESSES[1].ip}:")


def test_f34_the_table_says_who_is_cut_off_and_goes_on_without_the_phone(links):
    player, code = with_mover_on_a_phone(links)
    app, scene = player.app, player.scene
    mover = scene.match.to_move
    assert app.scene is scene, "a seat on a phone gets no cover"
    assert look_of(app, f"mat:{mover}").icon == "phone"
    links[-1].say(messages.Presence(code, False))
    player.wait(0.1)
    assert "cut off" in look_of(app, PROMPT).words
    assert look_of(app, f"mat:{mover}").icon == "phone-off"
    player.tap("play-here")
    player.follow(scene.match.legal_actions()[:1])
    assert scene.match.steps[30].seat == mover


def test_f34_every_side_of_a_flat_table_says_who_is_cut_off(links):
    player, code = with_mover_on_a_phone(links, table_mode=True)
    links[-1].say(messages.Presence(code, False))
    player.wait(0.1)
    looks = [piece.look for piece in player.scene.table.animator.goal.values()]
    prompts = [look.words for look in looks if isinstance(look, Prompt)]
    assert len(prompts) > 1
    assert all("cut off" in words for words in prompts)


def test_a_phones_hint_is_not_shown_at_the_table(links):
    player, code = with_mover_on_a_phone(links)
    links[-1].say(messages.HintAsked(code, player.scene.session.step))
    player.wait(0.2)
    assert links[-1].last(messages.Advised, code).advice
    assert player.scene.notice is None


def test_phones_rejoin_after_continue_and_the_save_holds_no_key(links):
    player, code = with_mover_on_a_phone(links)
    mover, path = player.scene.match.to_move, player.scene.session.autosaver.path
    player.app.close()
    assert links[-1].last(messages.GuestList).parted[code] == "put-away"
    assert code not in path.read_text()
    app = open_app(hands="open")
    app.routes.open(path)
    assert mover not in app.scene.sight.hands
    app.step(draw=False)
    guest = next(each for each in links[-1].last(messages.GuestList).guests if each.code == code)
    assert (guest.key, links[-1].port) == (f"the-key-of-{code}", links[0].port)
    assert links[-1].last(messages.Told, code).update.seat == mover
    app.close()
    shelf.delete(path)
    assert not shelf.passes_of(path).exists()


def test_a_damaged_file_of_passes_leaves_the_game_whole_at_the_big_screen(links):
    player, _code = with_mover_on_a_phone(links)
    path = player.scene.session.autosaver.path
    player.app.close()
    shelf.passes_of(path).write_text('{"deepseam": "passes", "port": "x"')
    app = open_app()
    app.routes.open(path)
    assert isinstance(app.scene, PlayScene)
    assert (app.phones, len(app.scene.match.steps)) == (None, 30)
    app.close()


@pytest.mark.parametrize("shape", MENU_SHAPES)
def test_the_codes_and_a_table_that_waits_for_a_phone_fit_in_german(links, shape):
    app = open_app(language="de", **MENU_SHAPES[shape])
    app.facing = LEFT
    app.routes.play(deepseam.new_match("gem-rush", 7, 1))
    mover = app.scene.match.to_move
    app.routes.phones()
    party, link = app.phones.party, links[-1]
    link.say(messages.Presence(link.join(party, mover), False))
    link.join(party, (mover + 1) % 7)
    link.join(party, (mover + 2) % 7)
    app.step(draw=False)
    party.reissue((mover + 2) % 7)
    app.step(draw=False)
    found = faults_on_every_leaf(app.scene)
    app.pop()
    assert found + faults(app.scene) == []
    app.close()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "8000"], "Add --phones"),
        (["--phones", "--port", "70000"], "not a port"),
        (["--phones", "--bind", "kitchen"], "not an IPv4 address"),
        (["--phones", "--seats", "bot:easy,bot:easy"], "every seat is a bot's"),
    ],
)
def test_bad_flags_for_phones_are_named(capsys, flags, cause):
    assert main(["play", "the-mines", *flags]) == 2
    assert cause in capsys.readouterr().err
