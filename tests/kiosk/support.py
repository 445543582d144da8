"""A kiosk with no window, and visitors for it."""

from datetime import date

import pygame
from msgspec.structs import replace

from deepseam.bots import Bot, bot_rng
from deepseam.kiosk.demo.demo import STIRRING
from deepseam.kiosk.kiosk import STAFF_HOLD, Kiosk
from deepseam.storage.kiosk_settings import hashed, load_kiosk_settings, store_kiosk_settings
from deepseam.storage.leaderboard import Challenge, Entry
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP
from tests.support.player import Player

PIN = "2468"
EDGES = {BOTTOM: (0.4, 0.95), LEFT: (0.05, 0.4), TOP: (0.6, 0.05), RIGHT: (0.95, 0.6)}
"""A point near each, in shares of the screen."""
DAY = date(2030, 5, 17)


def open_kiosk(size=(1280, 720), style="taps", beat=None, **host):
    """Someone standing before the demo."""
    pygame.display.init()
    pygame.event.clear()
    assert not store_kiosk_settings(**{"pin": hashed(PIN)} | host)
    app = Kiosk(load_kiosk_settings(), size=size, beat=beat)
    app.today = lambda: DAY
    app.routes.begin(first=True)
    return Player(app, style)


def showing(player):
    return type(player.app.scene).__name__


def taps(player, *names):
    """What is on another leaf is looked for from the first leaf on."""
    for name in names:
        if player.own(name) not in player.table.animator.goal and "page-number" in player.table.animator.goal:
            player.app.scene.turn_to(0)
            while name not in player.table.animator.goal and "next" in player.table.hits.controls:
                player.tap("next")
        player.tap(name)


def touch(player, at=None):
    """Anywhere, or at a point. The demo's pieces are left to stir until the boxes come."""
    player.tap_at(at or (player.app.size[0] / 2, player.app.size[1] / 2))
    if showing(player) == "Demo":
        player.app.step(STIRRING, draw=False)


def pass_time(player, seconds):
    for _ in range(round(seconds * 2)):
        player.table.come_to_rest()
        player.app.step(0.5, draw=False)


def hold(player, at, seconds):
    player.post("down", at)
    pass_time(player, seconds)
    player.post("up", at)


def type_in(player, text):
    taps(player, *(f"key:{key}" for key in text), "done")


def knock(player):
    hold(player, (20, player.app.size[1] - 20), STAFF_HOLD + 0.5)


def as_staff(player):
    knock(player)
    type_in(player, PIN)


def start_game(player, game, *chairs):
    touch(player)
    taps(player, f"box:{game}", *chairs, "play")
    return player.app.scene


def open_menu(player):
    """On an upright screen the chair first brings out the bots' chairs."""
    player.tap("chair")
    if player.app.scene is player.app.visit:
        player.tap("menu")


def two_people(player, game):
    """Start a short game, with a second person in a bot's chair."""
    touch(player)
    taps(player, f"box:{game}", "length:short")
    bot = next(index for index, seat in enumerate(player.app.scene.chairs) if seat and seat.bot)
    taps(player, f"chair:{bot}", "play")
    return player.app.scene


def until_a_person_decides(player):
    visit = player.app.visit
    for _ in range(2000):
        if visit.persons_turn:
            return
        visit.session.autosaver.flush()
        pass_time(player, 0.5)
    raise AssertionError("no person's turn comes")


def play_to_the_end(match):
    bot = Bot(match.game)
    while not match.over:
        rng = bot_rng(match.seed, len(match.steps))
        match.play(
            bot.choose(
                "easy" if match.seats[match.to_move].bot else "normal",
                match.view(match.to_move),
                match.legal_actions(),
                rng,
            )
        )


def finish(player):
    """Skip to the results of the game that is on the table."""
    visit = player.app.visit
    play_to_the_end(visit.match)
    visit.enter()
    pass_time(player, 1)


def finish_challenge(player):
    """Skip to the results of the challenge that is on the table, ranked by points so that any ending counts."""
    visit = player.app.visit
    deal = visit.challenge.deal
    visit.challenge = Challenge(visit.challenge.day, replace(deal, measure="points"))
    finish(player)


def tour(player, game):
    """Go to every screen of the kiosk by taps, and yield a name at each."""
    app = player.app
    yield "demo"
    touch(player)
    yield "boxes"
    player.tap("settings")
    yield "comforts"
    taps(player, "back", f"box:{game}")
    yield "chairs"
    bot = next(index for index, seat in enumerate(app.scene.chairs) if seat and seat.bot)
    taps(player, f"chair:{bot}", "play")
    until_a_person_decides(player)
    pass_time(player, app.host.idle_seconds / 2 + 1)
    yield "idle-seat"
    pass_time(player, app.host.idle_seconds / 2 + 4)
    yield "still-there"
    player.tap("stay")
    open_menu(player)
    player.post("down", player.find("end"))
    pass_time(player, 1)
    yield "table-menu"
    pass_time(player, 2)
    yield "ending"
    pass_time(player, 5)
    challenge = app.scene.challenge
    for index in range(12):
        app.leaderboard.add(Entry(challenge.day, challenge.deal.name, challenge.deal.measure, "WMW", 9 + index))
    player.tap("challenge")
    yield "challenge"
    player.tap("play")
    finish_challenge(player)
    yield "challenge-results"
    taps(player, "enter", "key:A", "key:W")
    yield "initials"
    type_in(player, "M")
    yield "ranked"
    knock(player)
    yield "pin"
    type_in(player, PIN)
    yield "staff"
    for tab in ("visitors", "stand", "report", "screen"):
        player.tap(f"tab:{tab}")
        yield f"staff-{tab}"
    taps(player, "pin")
    yield "new-pin"
    taps(player, "cancel", "scores")
    yield "score-editor"
    taps(player, "back", "touch")
    player.post("down", (app.size[0] * 0.3, app.size[1] * 0.85), finger=5)
    yield "touch-test"
    player.tap("back")
    taps(player, "tab:games", "challenge", "back", "back")
    yield "boxes-without-challenge"
