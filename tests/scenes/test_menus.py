"""From the lobby to a winner and back, by fingers alone."""

from datetime import date, datetime, timedelta
from statistics import median
from types import SimpleNamespace

import pygame
import pytest

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.match import Seat
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.race import chart_of
from deepseam.scenes.menus.results import Results
from deepseam.scenes.menus.saved_games import when_of
from deepseam.scenes.play.game_log import log_lines
from deepseam.scenes.play.replay import ReplayScene
from deepseam.scenes.play.scene import PlayScene
from deepseam.storage import shelf
from deepseam.storage.settings import load_settings
from deepseam.table.art.inline import plain
from tests.match.support import rewrite
from tests.support.player import Player, open_app
from tests.support.screens import lettering


@pytest.fixture
def player():
    app = open_app((1280, 720))
    app.routes.lobby()
    yield Player(app, "taps")
    app.close()


def taps(player, *names):
    for name in names:
        player.tap(name)


def test_set_up_names_colours_bots_and_options_and_is_remembered(player):
    taps(player, "box:gold-mine", "name:0", "key:z", "key:o", "accents", "key:ë", "done")
    taps(
        player,
        "add",
        "figure:0",
        "colour:blue",
        "done",
        "kind:1",
        "choice:hard",
        "details",
        "option:mud_puddles",
        "start",
    )
    match = player.app.scene.match
    assert [(seat.name, seat.colour, seat.bot) for seat in match.seats] == [
        ("Zoë", "blue", None),
        ("", "red", "hard"),
        ("", "green", None),
    ]
    assert match.game.options["mud_puddles"]
    player.app.apply(load_settings()[0])
    taps(player, "menu", "leave", "box:gold-mine", "start")
    assert player.app.scene.match.seats == match.seats and player.app.scene.match.game.options == match.game.options


def test_a_name_can_be_typed_on_a_real_keyboard(player):
    taps(player, "box:gold-mine", "name:0")
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="Ann Bx"))
    player.key("space")
    player.key("backspace")
    player.key("return")
    assert player.app.scene.seats[0].name == "Ann B"


def test_an_option_that_no_longer_fits_the_players_is_dropped(player):
    taps(player, "box:gold-mine", "add", "add", "details", "option:alliances", "remove:3", "start")
    assert not player.app.scene.match.game.options["alliances"]


def test_every_action_is_saved_and_a_new_game_replaces_none(player):
    taps(player, "box:gold-mine", "kind:1", "choice:person", "start", "choice:lay-rest")
    first = player.app.scene
    first.session.autosaver.flush()
    assert deepseam.load(first.session.autosaver.path).state == first.match.state
    taps(player, "menu", "leave", "continue")
    assert player.app.scene.match.state == first.match.state
    taps(player, "menu", "leave", "box:gold-mine", "start", "menu", "leave")
    assert sorted(each.actions for each in shelf.shelved()) == [0, 1] and all(each.picture for each in shelf.shelved())


def test_the_shelf_renames_and_asks_before_it_deletes(player):
    taps(player, "box:gold-mine", "start", "menu", "leave", "saves", "rename:0", "key:x", "done")
    assert shelf.shelved()[0].title == "X"
    taps(player, "delete:0", "no")
    assert shelf.shelved()
    taps(player, "delete:0", "yes")
    assert not shelf.shelved()


def test_a_dropped_save_opens_and_a_foreign_file_is_named(player, tmp_path):
    def drop(path):
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        player.wait(0.1)

    (tmp_path / "list.json").write_text("[1, 2]")
    drop(tmp_path / "list.json")
    assert "list.json" in player.app.scene.message
    match = deepseam.new_match("gold-mine", 2, 1, {"short": True})
    match.save(tmp_path / "game.json")
    drop(tmp_path / "game.json")
    assert isinstance(player.app.scene, PlayScene) and player.app.scene.match.state == match.state
    autoplay(match, ["normal"] * 2).save(tmp_path / "over.json")
    drop(tmp_path / "over.json")
    assert isinstance(player.app.scene, ReplayScene)


def test_a_players_own_components_are_picked_and_a_bad_file_is_named(player):
    taps(player, "box:gold-mine", "copy-layout", "message")
    path = player.app.scene.draft.layout
    with open(path, "a") as file:
        file.write("\ncuont = 3\n")
    player.tap("start")
    assert "cuont" in player.app.scene.message
    taps(player, "message", "details", "layout", "choice:", "start")
    assert isinstance(player.app.scene, PlayScene)


def test_a_finished_game_shows_its_results_and_offers_a_rematch(player):
    match = autoplay(deepseam.new_match("gold-mine", 2, 1, {"short": True}), ["normal"] * 2)
    last = match.branch(len(match.steps) - 1)
    player.app.routes.play(last)
    Player(player.app, "taps").follow([match.steps[-1].action])
    player.wait(6)
    assert isinstance(player.app.scene, Results)
    assert chart_of(match).runners[match.result.winners[0]].figures[-1] == 1
    taps(player, "table", "results", "replay")
    replay = player.app.scene
    replay.seek(9)
    rows = [piece.look.row for name, piece in player.table.animator.goal.items() if name.startswith("row:")]
    assert plain(rows[-1].words) == log_lines(replay.session)[-1][1]
    taps(player, "leave", "rematch")
    again = player.app.scene.match
    assert not again.steps and again.seed != match.seed and again.game.options == match.game.options


def test_settings_take_effect_and_are_kept(player):
    taps(player, "settings", "text_size", "volume", "speed", "reduced_motion", "table_mode")
    kept = load_settings()[0]
    assert (kept.text_size, kept.volume, kept.speed, kept.reduced_motion, kept.table_mode) == (1.15, 1, 1.5, True, True)


def test_a_save_that_fails_is_reported_once_and_play_goes_on(player, home):
    home.mkdir(exist_ok=True)
    (home / "saves").write_text("in the way")
    player.app.routes.play(deepseam.new_match("gold-mine", 2, 1))
    seated = Player(player.app, "taps")
    seated.scene.session.autosaver.flush()
    seated.wait(0.2)
    assert "cannot be saved" in seated.scene.notice.words
    seated.tap("choice:lay-rest")
    seated.scene.session.autosaver.flush()
    seated.wait(0.2)
    assert seated.scene.match.steps and seated.scene.notice is None


def test_set_up_offers_hidden_hands_only_when_there_are_hands(player):
    taps(player, "box:gold-mine", "details")
    assert "hands" not in player.table.animator.goal
    taps(player, "option:five_tiles", "next", "hands", "choice:tap")
    assert load_settings()[0].hands == "tap"


def test_components_says_how_to_get_a_second_set(player):
    taps(player, "box:gold-mine", "details", "layout")
    assert "Copy components" in player.app.scene.message and not player.app.scene.draft.layout


def test_the_full_screen_key_paints_the_whole_window_anew_though_its_size_stays(player):
    class Window:
        """Like a real one, it loses its picture when it goes full screen."""

        size = player.app.size
        surface = pygame.Surface(size)

        def get_surface(self):
            return self.surface

        def set_fullscreen(self, desktop):
            self.surface.fill("black")

        def flip(self):
            pass

    player.app.window = Window()
    before = pygame.image.tobytes(player.picture(), "RGB")
    player.key("f11")
    assert load_settings()[0].fullscreen and pygame.image.tobytes(player.picture(), "RGB") == before


def test_two_copies_keep_each_others_settings(player):
    other = open_app((1280, 720))
    other.change(speed=2.0, switches={"theirs": False})
    player.app.change(switches={"ours": False})
    taps(player, "settings", "volume")
    kept = load_settings()[0]
    assert (kept.speed, kept.volume, kept.switches) == (2, 1, {"theirs": False, "ours": False})


def test_settings_that_cannot_be_stored_are_reported_once_and_stored_later(player, home, monkeypatch):
    home.mkdir(exist_ok=True)
    (home / "blocked").write_text("in the way")
    with monkeypatch.context() as patch:
        patch.setenv("DEEPSEAM_HOME", str(home / "blocked"))
        taps(player, "settings", "volume")
        assert "cannot be saved" in player.app.scene.message
        taps(player, "message", "speed")
        assert not player.app.scene.message and not player.app.messages
        taps(player, "back", "box:gold-mine", "copy-layout")
        assert "cannot be written: a file stands" in player.app.scene.message
    player.app.change(reduced_motion=True)
    kept = load_settings()[0]
    assert (kept.volume, kept.speed, kept.reduced_motion) == (1, 1.5, True)


def test_the_shelf_does_not_call_a_newer_save_damaged(player):
    path = shelf.fresh_path()
    deepseam.new_match("gold-mine", 2, 1).save(path)
    rewrite(path, format=99)
    before = path.read_bytes()
    taps(player, "saves")
    words = " ".join(text.words for _actor, text in lettering(player.app.scene))
    assert "From a newer Deepseam" in words and "Damaged" not in words
    taps(player, "open:0")
    assert "Update Deepseam" in player.app.scene.message and path.read_bytes() == before


def test_the_menus_work_by_keys_alone(player):
    keys = Player(player.app, "keys")
    taps(keys, "settings", "volume", "back", "box:gold-mine", "name:0", "key:z", "done", "add", "start")
    taps(keys, "menu", "leave", "saves", "rename:0", "key:q", "done", "open:0")
    match = player.app.scene.match
    assert (match.players, match.seats[0].name, shelf.shelved()[0].title, load_settings()[0].volume) == (3, "Z", "Q", 1)


@pytest.mark.parametrize("way", [("settings",), ("box:gold-mine",), ("box:gold-mine", "rules")])
def test_a_larger_text_size_makes_the_words_larger(player, way):
    def sizes(text_size):
        player.app.change(text_size=text_size)
        player.app.scene.enter()
        return {(actor.piece.id, text.words): text.size for actor, text in lettering(player.app.scene)}

    taps(player, *way)
    large, plain = sizes(1.3), sizes(1.0)
    growth = [large[text] / plain[text] for text in large.keys() & plain.keys()]
    assert min(growth) >= 1 and median(growth) > 1.2


def test_a_scale_goes_down_as_well_as_up_and_stops_at_its_ends(player):
    taps(player, "settings", "volume:less", "speed:less", "text_size", "text_size")
    kept = load_settings()[0]
    assert (kept.volume, kept.speed, kept.text_size) == (0.6, 0.5, 1.3)
    assert not {"speed:less", "text_size"} & player.table.hits.controls.keys()


def test_the_wheel_and_the_page_keys_turn_leaves(player):
    taps(player, "box:gold-mine", "rules")
    book = player.app.scene
    player.key("pageup")
    player.key("pagedown")
    player.wheel(player.where("paper:0"), -1)
    assert book.leaf == 2
    player.key("pageup")
    assert book.leaf == 1


def test_no_cloth_is_left_behind_when_the_next_leaf_has_none(player):
    class Leaves(Menu):
        def fill(self, page):
            if self.leaf == 0:
                page.lay_felt()

    app, middle = player.app, (300, 300)
    app.push(Leaves(app))
    app.draw()
    cloth = app.screen.get_at(middle)
    app.scene.turn_to(1)
    app.draw()
    assert app.screen.get_at(middle) == app.scene.backdrop().get_at(middle) != cloth


def test_a_long_name_leaves_room_for_the_other_players_of_a_saved_game(player):
    seats = [Seat("Grandmother Gertrude of the Hills"), Seat("Bo", "blue"), Seat(colour="green", bot="normal")]
    deepseam.new_match("gold-mine", seed=1, seats=seats).save(shelf.fresh_path())
    taps(player, "saves")
    words = {text.words: text.cut for _actor, text in lettering(player.app.scene)}
    (caption,) = (each for each in words if each.startswith("Grandmother"))
    assert caption.endswith("…, Bo, Mei") and not words[caption]
    assert len(player.table.animator.goal["save:0"].look.faces) == 3


def test_a_saved_game_of_today_or_yesterday_says_so():
    def when(days):
        moment = datetime.combine(date.today() - timedelta(days), datetime.min.time()).replace(hour=19, minute=5)
        return when_of(SimpleNamespace(modified=moment.timestamp()))

    assert [when(days) for days in range(3)] == [
        "Today, 19:05",
        "Yesterday, 19:05",
        f"{date.today() - timedelta(2)} 19:05",
    ]
