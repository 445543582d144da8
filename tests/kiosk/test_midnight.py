"""The challenge of the day, when the day ends."""

from datetime import timedelta

from deepseam.rules.registry import GAMES
from tests.kiosk.support import DAY, finish_challenge, open_kiosk, pass_time, taps, touch, type_in

TOMORROW = DAY + timedelta(days=1)


def strike_midnight(player):
    player.app.today = lambda: TOMORROW
    pass_time(player, 1)


def test_a_running_game_keeps_its_day_and_the_next_is_todays():
    player = open_kiosk(games=["gemstones"])
    touch(player)
    taps(player, "challenge", "play")
    strike_midnight(player)
    finish_challenge(player)
    player.tap("enter")
    type_in(player, "ABC")
    pass_time(player, 1)
    assert [entry.day for entry in player.app.leaderboard.entries] == [player.app.scene.challenge.day] == [str(DAY)]
    player.tap("play")
    assert player.app.scene.challenge.day == str(TOMORROW)


def test_a_screen_left_open_shows_the_new_challenge():
    for names in ((), ("challenge",)):
        player = open_kiosk(games=list(GAMES))
        touch(player)
        taps(player, *names)
        before = player.app.scene.challenge
        strike_midnight(player)
        assert player.app.scene.challenge == player.app.challenge()
        assert player.app.scene.challenge.deal != before.deal
