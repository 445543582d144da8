"""Slips in a program's arguments and in files typed by hand."""

import json
import os
import re

import pytest

import deepseam
from deepseam import Action, DeepseamError
from deepseam.files.layouts import load_layout, standard_layout, standard_path
from deepseam.match import Seat
from deepseam.rules.registry import GAMES
from deepseam.storage import shelf
from deepseam.storage.deals import load_deal
from deepseam.storage.settings import read_settings
from tests.match.support import GAME, played, rewrite


@pytest.mark.parametrize(
    "seats",
    ["Ann,Bo", " Ann , Bo ", ["Ann", "Bo"], ("Ann", "Bo"), [Seat("Ann"), Seat("Bo")], ["Ann", Seat("Bo", "Blue")]],
)
def test_seats_may_be_text_names_or_seats(seats, tmp_path):
    deepseam.new_match(GAME, seats=seats).save(tmp_path / "game.json")
    assert deepseam.load(tmp_path / "game.json").seats == [Seat("Ann", "red"), Seat("Bo", "blue")]


def test_a_seat_keeps_a_colour_that_it_alone_asked_for():
    seats = deepseam.new_match(GAME, seats=["bot:easy", Seat("A"), Seat("B"), Seat("C", "blue")]).seats
    assert [seat.colour for seat in seats] == ["green", "red", "yellow", "blue"] and seats[0].bot == "easy"


def test_no_two_seats_of_a_file_share_a_colour(tmp_path):
    typed, wanted = [{"name": "Ann"}, {"name": "Bo"}], [Seat("Ann", "red"), Seat("Bo", "blue")]
    save, settings, deal = shelf.fresh_path(), tmp_path / "settings.json", tmp_path / "deal.toml"
    played(3).save(save)
    rewrite(save, seats=typed)
    settings.write_text(json.dumps({"setups": {GAME: {"seats": typed}}}))
    deal.write_text(f'kind = "challenge"\ngame = "{GAME}"\nseed = 1\nseats = "Ann,Bo"')
    assert deepseam.load(save).seats == shelf.shelved()[0].seats == wanted
    assert read_settings(settings).setups[GAME].seats == load_deal(deal).start().seats == wanted


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *(({"game": game}, "no game called") for game in (None, 3, b"gold-mine", [GAME])),
        *(({"seats": seats}, "text or a list") for seats in (2, True, b"Ann,Bo", {"Ann", "Bo"}, {"Ann": 1}, Seat())),
        *(({"seats": ["Ann", seat]}, "A seat is a name") for seat in (None, True, b"Bo", {"name": "Bo"})),
        ({"seats": []}, "players, not 0"),
        ({"seats": ""}, "empty"),
        ({"players": True}, "players, not True"),
        ({"players": 2.0, "seats": "A,B"}, r"players, not 2\.0"),
        ({"seed": True}, "whole number"),
        ({"options": {1: True}}, "by name"),
        *(({"options": {"short": value}}, "short") for value in (None, [], b"true", 2.5)),
        *(({"layout": layout}, "text or a Path") for layout in (3, b"mine.toml", {"game": GAME})),
        ({"layout": ""}, "empty"),
        ({"layout": "."}, "folder"),
        ({"layout": standard_layout(GAMES[1])}, f"components of {GAMES[1]}"),
    ],
)
def test_a_wrong_argument_to_new_match_is_named(arguments, cause):
    with pytest.raises(DeepseamError, match=cause):
        deepseam.new_match(**{"game": GAME} | arguments)


@pytest.mark.parametrize(
    ("fields", "cause"), [({"name": None}, "is text"), ({"colour": "pink"}, "'pink'"), ({"bot": True}, "bot: true")]
)
def test_a_seat_that_no_save_could_hold_is_refused(fields, cause):
    with pytest.raises(DeepseamError, match=cause):
        Seat(**fields)


@pytest.mark.parametrize("method", ["view", "state_after", "branch"])
@pytest.mark.parametrize("number", [1.0, True, "1", b"1", -1, 99, [0]])
def test_a_seat_or_a_position_is_a_whole_number_in_range(method, number):
    with pytest.raises(DeepseamError, match="whole numbers 0 to"):
        getattr(played(3), method)(number)


@pytest.mark.parametrize(
    ("path", "cause"),
    [("", "empty"), (None, "text or a Path"), (1, "text or a Path"), (b"a", "text"), ("a\0", "zero"), ("a/", "folder")],
)
def test_what_names_no_file_is_neither_saved_nor_loaded(path, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for attempt in (played(0).save, deepseam.load):
        with pytest.raises(DeepseamError, match=cause):
            attempt(path)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name == "nt", reason="it makes a named pipe")
def test_a_save_replaces_only_an_ordinary_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path, cause in ((tmp_path, "a folder"), (tmp_path / "pipe", "not an ordinary file")):
        with pytest.raises(OSError, match=cause):
            played(0).save(path)
    assert (tmp_path / "pipe").is_fifo()


def test_an_action_that_only_equals_a_legal_one_never_reaches_the_history():
    whole = played(40)
    count, legal = next((n, step.action) for n, step in enumerate(whole.steps) if int in map(type, step.action.args))
    match = whole.branch(count)
    lookalike = Action(legal.verb, tuple(float(each) if type(each) is int else each for each in legal.args))
    assert lookalike == legal and match.why_not(str(legal)) is None
    for action in (lookalike, None, b"end", Action(3), Action("end", None), Action("end", ([],))):
        for attempt in (match.play, match.why_not):
            with pytest.raises(deepseam.IllegalAction):
                attempt(action)
    assert len(match.steps) == count


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("number", ["1.0", '"1"', '"1.0"'])
def test_a_layouts_format_may_be_written_as_any_number_may(game, number, tmp_path):
    text = standard_path(game).read_text(encoding="utf-8")
    assert "format = 1\n" in text
    (tmp_path / "mine.toml").write_text(text.replace("format = 1\n", f"format = {number}\n"), encoding="utf-8")
    assert load_layout(tmp_path / "mine.toml") == standard_layout(game)


@pytest.mark.parametrize("line", ["a = [{ b = 4, }]", "a = [1,, 2]", "a = 4,", 'a = "b",  # c'])
def test_a_comma_too_many_is_named(line, tmp_path):
    (tmp_path / "mine.toml").write_text(f"{line}\n")
    with pytest.raises(DeepseamError, match=r"line 1.*Remove that comma"):
        load_layout(tmp_path / "mine.toml")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("```json\n{}\n```", "pasted with the ``` lines"),
        ("// mine\n{}", "Remove that comment"),
        ('{"volume": NaN}', "volume: write a number, not nan"),
    ],
)
def test_what_a_paste_brings_along_is_named(text, cause, tmp_path):
    (tmp_path / "settings.json").write_text(text)
    with pytest.raises(DeepseamError, match=cause):
        read_settings(tmp_path / "settings.json")


@pytest.mark.parametrize("game", ["gold-mine", "gemstones", "the-mines", "daffodil-line"])
@pytest.mark.parametrize("gap", ["_", " "])
def test_a_layouts_fixed_words_may_be_spelt_with_capitals_and_other_gaps(game, gap, tmp_path):
    text = standard_path(game).read_text(encoding="utf-8")
    respelt = re.sub(r'"[a-z][a-z0-9-]*"', lambda word: word[0].title().replace("-", gap), text)
    (tmp_path / "mine.toml").write_text(respelt, encoding="utf-8")
    assert respelt != text and load_layout(tmp_path / "mine.toml") == standard_layout(game)
