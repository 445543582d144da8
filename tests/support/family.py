"""A household with profiles, and games for it to have played."""

import time
from functools import cache

from msgspec.structs import replace

import deepseam
from deepseam.boards.honours import honours_of
from deepseam.bots.autoplay import autoplay
from deepseam.match.seats import CHARACTERS, COLOURS, LEVELS, LONGEST_NAME, Seat
from deepseam.rules.registry import GAMES
from deepseam.scenes.menus.home_challenge import attempt
from deepseam.session import Session
from deepseam.storage.family import profiles_path
from deepseam.storage.profiles import MOST_PROFILES, Book, Part, Played, Profile, encode
from deepseam.table.layout.screen import LEFT

LONGEST_NAMES = [f"{number} {'W' * LONGEST_NAME}"[:LONGEST_NAME] for number in range(MOST_PROFILES)]


def part_of(profile, **fields):
    return Part(profile.colour, profile.character, profile.name, profile.id, **fields)


def settle(names=LONGEST_NAMES, rounds=3):
    """Write a profiles file in which everyone has played every game tonight, in each of its modes."""
    profiles = [Profile(f"p{n}", name, CHARACTERS[n % 7], COLOURS[n % 6]) for n, name in enumerate(names)]
    games = []
    for game in GAMES:
        honours = honours_of(game)
        keys, modes = tuple(each.key for each in honours.achievements[:2]), list(honours.modes) or [""]
        for number in range(rounds * len(profiles)):
            turn = number // len(profiles)
            mode, won = modes[turn % len(modes)], bool(number % 3) or not turn
            own = part_of(profiles[number % len(profiles)], won=won, score=110 + number, achievements=keys)
            games.append(
                Played(
                    id=f"g{len(games)}",
                    game=game,
                    ended=int(time.time()) - 60,
                    mode=mode,
                    short=turn > 1,
                    measure=honours.measure(mode),
                    together=mode in honours.teams,
                    target=20 if mode in honours.teams else None,
                    parts=(own, Part("purple", "rosa", bot=LEVELS[-1 - turn % 4], won=not won)),
                )
            )
    profiles_path().parent.mkdir(parents=True, exist_ok=True)
    profiles_path().write_bytes(encode(Book(profiles=tuple(profiles), games=tuple(games))))
    return profiles


@cache
def _whole(game, players, seed, options):
    return autoplay(deepseam.new_match(game, players, seed, {"short": True, **dict(options)}), ["easy"] * players)


def finished(seats, game="gemstones", seed=1, **options):
    """A short game played to its end, with these in its seats."""
    whole = _whole(game, len(seats), seed, tuple(options.items()))
    match = whole.branch(len(whole.steps))
    seats = [Seat(seat) if isinstance(seat, str) else seat for seat in seats]
    match.seats = [replace(seat, colour=colour) for seat, colour in zip(seats, COLOURS, strict=False)]
    return match


def family_screens(app, profiles):
    """Open each screen that shows profiles, and yield its name."""
    routes, first = app.routes, profiles[0].id

    def tap(name):
        app.scene.table.hits.controls[name].tap()
        return name

    routes.lobby()
    yield "lobby"
    app.facing = LEFT
    routes.trophies()
    yield "trophies"
    app.scene.turn_to(0)
    yield tap(f"profile:{first}")
    for game in GAMES:
        yield tap(f"game:{game}")
    yield tap("edit")
    app.pop()
    yield tap("delete")
    routes.daily_challenge()
    yield "challenge"
    yield tap("play")
    routes.pause(Session(attempt(profiles[0].seat), app.thinker))
    yield "paused challenge"
    routes.set_up(GAMES[0])
    yield "bench"
    yield tap("figure:0")
    app.pop()
    yield tap("kind:1")
