"""The gesture, the PIN and what lies behind them."""

from deepseam.kiosk.keypads import LOCKED, TRIES
from deepseam.rules.registry import GAMES
from deepseam.storage.kiosk_settings import kiosk_path, load_kiosk_settings, store_kiosk_settings
from deepseam.storage.leaderboard import Entry, Leaderboard
from tests.kiosk.support import (
    PIN,
    as_staff,
    hold,
    knock,
    open_kiosk,
    pass_time,
    showing,
    start_game,
    taps,
    touch,
    type_in,
)

GAME = GAMES[0]


def test_the_first_start_asks_twice_for_a_pin():
    player = open_kiosk(games=[GAME], pin="")
    for pin in ("1111", "2222", "97531086"):
        type_in(player, pin)
        assert showing(player) == "NewPin"
    type_in(player, "97531086")
    assert showing(player) == "Demo" and load_kiosk_settings().accepts("97531086")
    assert "97531086" not in kiosk_path().read_text()


def test_leaving_takes_the_gesture_and_the_pin():
    player = open_kiosk(games=[GAME])
    hold(player, (20, 700), 1)
    hold(player, (20, 20), 4)
    assert showing(player) == "Boxes"
    knock(player)
    type_in(player, "1111")
    assert showing(player) == "PinPad"
    type_in(player, PIN)
    taps(player, "leave", "yes")
    assert not player.app.running and not player.app.reopen


def test_wrong_pins_lock_the_pad_for_a_while():
    player = open_kiosk(games=[GAME])
    player.key("f2")
    for pin in ["0000"] * TRIES + [PIN]:
        type_in(player, pin)
    assert showing(player) == "PinPad"
    player.app.step(LOCKED, draw=False)
    as_staff(player)
    assert showing(player) == "Staff"


def test_a_lost_pin_is_replaced_in_the_file_while_the_kiosk_runs():
    player = open_kiosk(games=[GAME])
    store_kiosk_settings(pin="1357")
    knock(player)
    type_in(player, PIN)
    assert showing(player) == "PinPad"
    type_in(player, "1357")
    assert showing(player) == "Staff"


def test_the_staff_screen_writes_the_file():
    player = open_kiosk(games=[GAME], title="", display=2)
    as_staff(player)
    taps(player, f"offer:{GAME}", "message", f"offer:{GAMES[1]}", f"offer:{GAME}", "challenge")
    taps(player, "tab:stand", "retitle", "key:x", "done", "tab:visitors", "idle_seconds")
    taps(player, "tab:screen", "language", "volume", "table_mode", "display", "back")
    host = load_kiosk_settings()
    assert host == player.app.host and (host.games, host.title, host.language) == ([GAMES[1]], "X", "de")
    assert (host.volume, host.idle_seconds, host.table_mode, host.challenge) == (1, 120, True, False)
    assert player.app.reopen and host.display == 1 and player.app.scene.feature.showcase.flat


def test_a_staff_screen_left_open_closes_and_the_last_game_can_be_resumed():
    player = open_kiosk(games=[GAME], idle_seconds=20)
    visit = start_game(player, GAME)
    as_staff(player)
    pass_time(player, 21)
    touch(player)
    assert player.app.scenes == [visit]
    player.app.routes.demo()
    as_staff(player)
    taps(player, "tab:screen", "last")
    assert showing(player) == "Visit" and player.app.scene.match.seed == visit.match.seed


def test_staff_edit_and_export_the_leaderboard():
    player = open_kiosk(games=[GAME])
    for score, initials in enumerate(("AAA", "BBB", "CCC")):
        player.app.leaderboard.add(Entry("2030-05-17", "x", "fewest-turns", initials, score))
    as_staff(player)
    taps(player, "scores", "down", "remove", "yes", "rename")
    type_in(player, "XYZ")
    player.tap("export")
    assert [entry.initials for entry in Leaderboard().entries] == ["AAA", "XYZ"]
    assert '"XYZ",2' in Leaderboard().path.with_suffix(".csv").read_text()


def test_the_touch_test_counts_marks_and_fingers():
    player = open_kiosk(games=[GAME], size=(1280, 1024))
    as_staff(player)
    player.tap("touch")
    test = player.app.scene
    for index in range(8):
        player.post("down", player.where(f"mark:{index}"), finger=index + 1)
    assert (len(test.hit), test.most) == (8, 8)
    assert sum(name.startswith("ring:") for name in player.table.animator.goal) == 8
