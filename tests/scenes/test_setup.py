"""Presets, details and head starts on the set-up screen, by fingers alone."""

import pytest

from deepseam.rules.registry import GAMES
from deepseam.storage.settings import load_settings
from tests.support.player import Player, open_app
from tests.support.screens import faults_on_every_leaf


@pytest.fixture
def player():
    app = open_app((1920, 1080))
    app.routes.lobby()
    yield Player(app, "taps")
    app.close()


def taps(player, names):
    for name in names.split():
        player.tap(name)


def card(player, preset):
    return player.table.animator.goal[f"preset:{preset}"].look


def test_a_changed_detail_shows_on_its_preset_and_a_tap_resets_it(player):
    taps(player, "box:gold-mine")
    assert card(player, "standard").chosen
    taps(player, "preset:gentle details option:short details")
    assert card(player, "gentle").chosen and "Customised: Short game" in card(player, "gentle").about
    taps(player, "preset:gentle start")
    options = player.app.scene.match.game.options
    assert not options["short"] and not options["challenges"]


def test_another_preset_undoes_the_last_and_keeps_other_details(player):
    taps(player, "box:gold-mine details option:mud_puddles option:short details preset:gentle preset:printed start")
    options = player.app.scene.match.game.options
    assert options["challenges"] and options["mud_puddles"] and not options["open_mine"] and not options["short"]


def test_reactions_bring_the_attack_cards_back_and_gentle_takes_both_away(player):
    taps(player, "box:gemstones preset:gentle details option:advanced details")
    assert player.app.scene.draft.customised == ["attacks", "advanced"]
    taps(player, "preset:standard preset:gentle")
    assert player.app.scene.draft.customised == []


def test_a_head_start_follows_its_seat_and_is_remembered_with_the_preset(player):
    taps(player, "box:the-mines add head-start choice:2 choice:3 head-start choice:0 choice:1 preset:gentle")
    taps(player, "remove:0 start")
    assert player.app.scene.match.view(None).hand_sizes == (0, 7)
    player.app.apply(load_settings()[0])
    player.app.routes.lobby()
    taps(player, "box:the-mines")
    assert card(player, "gentle").chosen and not card(player, "gentle").changed
    assert player.app.scene.draft.game().head_starts == (0, 7)


def test_a_value_is_picked_from_a_list_which_can_be_cancelled(player):
    taps(player, "box:gem-rush details option:skills choice:magic-circle option:target")
    assert "choice:none" not in player.table.hits.controls
    taps(player, "cancel start")
    options = player.app.scene.match.game.options
    assert (options["skills"], options["target"]) == ("magic-circle", "auto")


@pytest.mark.parametrize("size", [(1920, 1080), (390, 844)])
@pytest.mark.parametrize("game_id", GAMES)
def test_every_list_fits_in_german(game_id, size):
    app = open_app(size, language="de")
    app.routes.set_up(game_id)
    setup = app.scene

    def tap(name):
        app.scene.table.hits.controls[name].tap()
        app.scene.enter()
        return faults_on_every_leaf(app.scene)

    found = tap("head-start") + tap("choice:0") + tap("choice:3")
    for setting in setup.ways.settings():
        if not isinstance(setting.value, bool):
            setting.change()
            if app.scene is not setup:
                found += faults_on_every_leaf(app.scene)
                app.pop()
    assert found == []
    app.close()


@pytest.mark.parametrize("away", ["back", "learn choice:lesson-gold-mine menu leave"])
def test_what_was_set_up_is_still_there_after_going_away(player, away):
    taps(player, "box:gold-mine add preset:gentle head-start choice:2 choice:1")
    before = player.app.scene.draft.to_remember()
    taps(player, f"{away} box:gold-mine")
    assert player.app.scene.draft.to_remember() == before and len(before.seats) == 3


def test_only_looking_at_a_set_up_stores_nothing(player):
    taps(player, "box:gold-mine back")
    assert load_settings()[0].setups == {}


def test_the_company_stays_seated_for_the_next_game_and_a_head_start_goes_to_nobody_else(player):
    taps(player, "box:gemstones head-start choice:0 choice:1 back")
    taps(player, "box:gold-mine name:0 key:z done add start menu leave box:gemstones")
    draft = player.app.scene.draft
    assert [(seat.name, seat.bot) for seat in draft.seats] == [("Z", None), ("", "normal"), ("", None)]
    assert not any(draft.game().head_starts)
    taps(player, "head-start choice:0 choice:1 back box:gold-mine remove:2 back box:gemstones")
    assert [bool(amount) for amount in player.app.scene.draft.game().head_starts] == [True, False]


def test_a_company_that_is_too_large_for_the_next_game_stays_away(player):
    taps(player, "box:gemstones name:0 key:z done add add add add back box:daffodil-line")
    assert [seat.name for seat in player.app.scene.seats] == ["", ""]
