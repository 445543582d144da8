"""The profiles file is as safe as a save."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from filelock import FileLock
from msgspec.structs import replace

from deepseam.match import Seat
from deepseam.match.reseating import place_for_profile, with_profile, with_seat
from deepseam.storage import family as family_module
from deepseam.storage.family import Family
from deepseam.storage.profiles import BREAK, Book, Part, Played, read_book
from deepseam.storage.records import Contest, challengers, record_of, tally_of

FIXTURE = Path(__file__).parents[1] / "fixtures" / "profiles-1" / "profiles.json"


def opened():
    told = []
    return Family(told.append), told


def names(family):
    return [profile.name for profile in family.refresh().profiles]


def test_the_first_format_gives_every_record_back():
    book = read_book(FIXTURE)
    assert [profile.seat for profile in book.profiles] == [
        Seat("Zoë", "green", character="mei", profile="a1"),
        Seat("Bo", "blue", character="pip", profile="b2"),
    ]
    zoe, bo = record_of(book.games, "a1"), record_of(book.games, "b2")
    assert (zoe.plays.total(), zoe.wins.total(), bo.plays.total(), bo.wins.total()) == (2, 2, 2, 1)
    assert zoe.bests[Contest("gold-mine", "", True, "fewest-turns")] == 9
    assert zoe.bots == {("gold-mine", "hard", True): 1} and not bo.bots
    assert zoe.targets == {("gem-rush", 55, True): 1} and zoe.achievements == {("gem-rush", "fireproof")}
    assert [(seat.name, score) for seat, score in challengers(book, "2026-03-01")] == [("Bo", 41)]
    assert book.evening_from == 1772300000


def test_a_file_saved_by_another_editor_is_read_alike(tmp_path):
    path = tmp_path / "profiles.json"
    path.write_bytes(FIXTURE.read_text("utf-8").replace("\n", "\r\n").replace("green", "Green").encode("utf-16"))
    assert read_book(path) == read_book(FIXTURE)


def test_two_running_copies_lose_nothing():
    def add(letter):
        family, told = opened()
        for number in range(5):
            family.keep(Seat(f"{letter}{number}"))
        return told

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(add, "ab")) == [[], []]
    assert sorted(names(opened()[0])) == [f"{letter}{number}" for letter in "ab" for number in range(5)]


@pytest.mark.parametrize("damage", [b"", b"\0" * 99, b'{"deepseam": "profiles", "profiles": [{"id"', b"{}"])
def test_a_damaged_file_is_named_and_kept_and_its_last_good_copy_goes_on(home, damage):
    opened()[0].keep(Seat("Ann"))
    (home / "profiles.json").write_bytes(damage)
    family, told = opened()
    assert names(family) == ["Ann"] and (home / "profiles.json").read_bytes() == damage
    assert len(told) == 1 and str(home / "profiles.json") in told[0]
    family.keep(Seat("Bo"))
    (kept,) = home.glob("profiles-damaged-*")
    assert kept.read_bytes() == damage and str(kept) in told[-1]
    assert names(opened()[0]) == ["Ann", "Bo"]


def test_with_both_copies_damaged_both_are_kept(home):
    home.mkdir()
    for name in ("profiles.json", "profiles.previous"):
        (home / name).write_text(name)
    opened()[0].keep(Seat("Ann"))
    assert {path.read_text() for path in home.glob("profiles-damaged-*")} == {"profiles.json", "profiles.previous"}


def test_a_newer_file_is_named_and_never_touched(home):
    opened()[0].keep(Seat("Ann"))
    (home / "profiles.json").write_text(json.dumps({"deepseam": "profiles", "format": 2, "clans": []}))
    before = {path: path.read_bytes() for path in home.glob("profiles*")}
    family, told = opened()
    family.keep(Seat("Bo"))
    assert names(family) == ["Bo"] and {path: path.read_bytes() for path in home.glob("profiles*")} == before
    assert len(told) == 1 and "newer Deepseam" in told[0] and "profiles.json" in told[0]


def test_what_cannot_be_written_is_told_once_and_written_when_it_can_be(home):
    home.write_text("in the way")
    family, told = opened()
    family.keep(Seat("Ann"))
    family.keep(Seat("Bo"))
    assert names(family) == ["Ann", "Bo"]
    assert len(told) == 1 and str(home) in told[0] and "a file stands where its folder should be" in told[0]
    home.unlink()
    family.refresh()
    assert names(opened()[0]) == ["Ann", "Bo"]


def test_a_copy_that_hangs_while_writing_only_delays_the_change(home, monkeypatch):
    monkeypatch.setattr(family_module, "PATIENCE", 0)
    home.mkdir()
    family, told = opened()
    with FileLock(home / ".profiles.lock"):
        family.keep(Seat("Ann"))
    assert "another program" in told[0] and names(opened()[0]) == []
    family.refresh()
    assert names(opened()[0]) == ["Ann"]


def test_deleting_a_profile_leaves_no_name_behind_and_the_others_their_records(home):
    home.mkdir()
    shutil.copy(FIXTURE, home)
    family, _told = opened()
    before = record_of(family.book.games, "b2")
    family.delete("a1")
    assert record_of(family.book.games, "b2") == before
    assert not any("Zoë" in path.read_text("utf-8") for path in home.glob("profiles*"))


def test_an_evening_runs_over_midnight_and_ends_with_a_long_break():
    def game(number, ended, winner):
        parts = (Part("red", "ida", name, won=name == winner) for name in ("Ann", "Bo"))
        return Played(id=str(number), game="gemstones", ended=ended, parts=(*parts, Part("blue", "mei", bot="easy")))

    times = (1000, 1001 + BREAK, 1001 + 2 * BREAK, 2000 + 2 * BREAK)
    book = Book(profiles=(), games=tuple(map(game, range(4), times, ("Ann", "Bo", "Bo", "Ann"))))
    tally = tally_of(book, book.evening(times[-1] + 60))
    assert [(seat.name, wins) for seat, wins in tally] == [("Bo", 2), ("Ann", 1)]
    assert book.evening(times[-1] + BREAK + 1) == [] == replace(book, evening_from=times[-1]).evening(times[-1])


def test_a_profile_takes_its_colour_from_a_bot_but_not_from_another_profile():
    ann, bo = (Seat(name, "blue", character="ida", profile=name.lower()) for name in ("Ann", "Bo"))
    seats = with_profile([Seat(), Seat(colour="blue", bot="easy"), Seat(colour="green")], 0, ann)
    assert [seat.colour for seat in seats] == ["blue", "red", "green"] and seats[1].figure != "ida"
    assert place_for_profile(seats, 4) == 2
    seats = with_profile(seats, 2, bo)
    assert seats[0] == ann and seats[2] == replace(bo, colour="green")
    assert (place_for_profile(seats, 4), place_for_profile(seats, 3)) == (3, 1)
    assert [seat.name for seat in with_profile(seats, 0, bo)] == ["Bo", "", "Ann"]
    assert [seat.colour for seat in with_seat(seats, 2, bo)] == ["green", "red", "blue"]
