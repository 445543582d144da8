"""The host's settings, the leaderboard and the visitors' saves."""

import csv
from datetime import timedelta

import pytest
from msgspec.structs import replace

from deepseam.cli import main
from deepseam.files.reading import FileError
from deepseam.kiosk.saves import visitors_saver, visitors_saves
from deepseam.match import new_match
from deepseam.rules.core import Result
from deepseam.rules.registry import GAMES
from deepseam.storage.days_challenge import DaysChallenge
from deepseam.storage.kiosk_settings import (
    KioskSettings,
    kiosk_folder,
    kiosk_path,
    load_kiosk_settings,
    store_kiosk_settings,
)
from deepseam.storage.leaderboard import Entry, Leaderboard, challenge_of
from tests.kiosk.support import DAY, play_to_the_end


def write(text, encoding="utf-8"):
    kiosk_path().parent.mkdir(exist_ok=True)
    kiosk_path().write_text(text, encoding)


def test_the_first_run_writes_a_commented_file_that_checks(capsys):
    assert load_kiosk_settings() == load_kiosk_settings() == KioskSettings()
    assert kiosk_path().read_text().count("\n# ") == len(KioskSettings.__struct_fields__) - 2
    assert main(["check", str(kiosk_path())]) == 0 and "with no PIN" in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_change_keeps_the_hosts_comments_and_spelling(encoding):
    write('# Hall 3, Zoë\nIdle-Seconds = 45  # they queue\ngames = ["Gold Mine"]\n', encoding)
    assert not store_kiosk_settings(idle_seconds=60, title='宝石 "x"\\')
    assert kiosk_path().read_text("utf-8").startswith("# Hall 3, Zoë\nIdle-Seconds = 60  # they queue\n")
    assert load_kiosk_settings() == KioskSettings(idle_seconds=60, title='宝石 "x"\\', games=["gold-mine"])


@pytest.mark.parametrize("typed", ['"9753108"', "9753108"])
def test_a_pin_typed_into_the_file_works_and_is_hashed(typed):
    write(f"pin = {typed}")
    settings = load_kiosk_settings()
    assert settings.accepts("9753108") and not settings.accepts("9753") and not settings.accepts("")
    assert "9753108" not in kiosk_path().read_text() and load_kiosk_settings() == settings


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("games = []", "no game is on offer"),
        ('games = ["gold-mime"]', "gold-mine"),
        ("idle_seconds = 1", "idle_seconds"),
        ('pin = "12"', "4 to 8 digits"),
        ('titel = "x"', "title"),
        ("lengths = []", "no length is on offer"),
        ('lengths = ["tastr"]', "Did you mean 'taster'"),
        ("time_limit_minutes = 600", "time_limit_minutes: 600 is too large"),
        ('hands = "hidden"', "cover, open, tap"),
        ('phones_address = "my-laptop"', "phones_address: 'my-laptop' is not an address"),
        ("phones_port = 70000", "phones_port"),
        ('challenge_game = "chess"', "challenge_game: there is no game"),
        ('accent = "blue"', "accent: 'blue' is not a colour"),
        ('slides = "a.png"', "slides: write a list"),
        ('closing_link = "see our stand"', "closing_link: 'see our stand' is not a web address"),
        ("accent = #1f6fb2", "Put a colour in"),
        (r'logo = "pictures\logo.png"', "Write / for each"),
        ("blocked_words = [3]", "blocked_words, entry 1"),
        ("title = x", "not valid TOML"),
    ],
)
def test_a_bad_file_is_named_and_left_alone(text, cause):
    write(text)
    with pytest.raises(FileError, match=cause):
        load_kiosk_settings()
    assert cause in store_kiosk_settings(volume=0.2) and kiosk_path().read_text() == text
    assert main(["check", str(kiosk_path())]) == 1


def test_what_a_host_types_is_tidied_and_a_missing_picture_is_only_named(capsys):
    write('lengths = ["Full", "taster"]\naccent = "F80"\nclosing_link = "example.org/a"\nlogo = "gone.png"')
    host = load_kiosk_settings()
    assert (host.lengths, host.accent, host.closing_link) == (["taster", "full"], "#ff8800", "https://example.org/a")
    assert main(["check", str(kiosk_path())]) == 0 and "no file gone.png" in capsys.readouterr().out


def test_the_days_challenge_outlasts_a_change_of_games_and_a_restart():
    def game_on(day, **host):
        return DaysChallenge().on(day, KioskSettings(**host)).deal.game

    today = game_on(DAY)
    other = next(game for game in GAMES if game != today)
    assert game_on(DAY, games=[other]) == today
    assert game_on(DAY, challenge_game=other) == other and game_on(DAY) == today
    assert game_on(DAY + timedelta(1), games=[other]) == other
    assert DaysChallenge().on(DAY, KioskSettings(challenge=False, challenge_game=other)) is None


def test_each_game_has_its_day():
    week = [challenge_of(DAY + timedelta(days), GAMES) for days in range(len(GAMES))]
    assert {challenge.deal.game for challenge in week} == set(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_a_challenge_is_one_deal_for_one_unnamed_visitor(game):
    one, other = challenge_of(DAY, [game]).start(), challenge_of(DAY, [game]).start()
    assert (one.game.id, one.state, one.seats) == (game, other.state, other.seats)
    assert [seat.bot for seat in one.seats].count(None) == 1 and not any(seat.name for seat in one.seats)
    assert "hard" not in [seat.bot for seat in one.seats], "hard thinks by the clock, so it differs between visitors"


def test_the_measures(monkeypatch):
    challenge = challenge_of(DAY, GAMES[:1])
    points, turns = (replace(challenge, deal=replace(challenge.deal, measure=m)) for m in ("points", "fewest-turns"))
    match = challenge.start()
    seat = [seat.bot for seat in match.seats].index(None)
    assert points.entry(match) is None
    play_to_the_end(match)
    assert points.entry(match).score == match.result.scores[seat]
    monkeypatch.setattr(type(match), "result", Result((seat,), match.result.scores))
    assert abs(turns.entry(match).score - match.game.turn(match.state) / match.players) <= 1
    monkeypatch.setattr(type(match), "result", Result((), match.result.scores))
    assert turns.entry(match) is None and points.entry(match)


@pytest.mark.parametrize(("measure", "order"), [("points", "BCA"), ("fewest-turns", "ABC")])
def test_the_leaderboard_ranks_by_its_measure_and_survives_a_restart(measure, order):
    challenge, board = challenge_of(DAY, GAMES), Leaderboard()
    challenge = replace(challenge, deal=replace(challenge.deal, measure=measure))
    for day, initials, score in (
        (challenge.day, "A", 3),
        (challenge.day, "B", 7),
        (challenge.day, "C", 7),
        ("", "D", 5),
    ):
        board.add(Entry(day, challenge.deal.name, measure, initials, score))
    assert "".join(entry.initials for entry in Leaderboard().ranking(challenge)) == order
    assert main(["check", str(board.path)]) == 0


def test_the_export_keeps_text_as_text():
    board = Leaderboard()
    for score, initials in enumerate(("=A1", "+1", "-AB", "@A", "007", 'Ä,"')):
        board.add(Entry("2030-05-17", "=1+1", "points", initials, -score, "09:05"))
    with board.export().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["initials"] for row in rows] == ["'=A1", "'+1", "'-AB", "'@A", "'007", 'Ä,"']
    assert list(rows[1].values()) == ["2030-05-17", "'=1+1", "points", "2", "'+1", "-1", "09:05"]


def test_a_damaged_leaderboard_is_kept_and_an_unwritable_one_goes_on():
    kiosk_folder().mkdir(parents=True)
    Leaderboard().path.write_text('{"entries": [')
    board, entry = Leaderboard(), Entry("2030-05-17", "x", "points", "ABC", 1)
    assert "damaged" in board.trouble
    board.add(entry)
    assert [path.read_text() for path in kiosk_folder().glob("*unreadable*")] == ['{"entries": [']
    board.path = board.path / "under-a-file.json"
    board.add(entry)
    assert "cannot be saved" in board.trouble and len(board.entries) == 2


def test_saves_are_capped_and_the_households_are_left(home):
    match = new_match(GAMES[0])
    match.save(home / "saves" / "ours.json")
    for _ in range(5):
        saver = visitors_saver(3)
        saver.save(match)
        saver.close()
    assert len(visitors_saves()) == 3 and saver.path in visitors_saves()
    assert len(list((kiosk_folder() / "saves").rglob("*.lock"))) <= 3
    assert [path.name for path in (home / "saves").iterdir()] == ["ours.json"]
