"""Layouts and deals as people type and save them."""

import json
import os
import re
import tomllib
from typing import Annotated, Literal, NamedTuple

import pytest
from msgspec import Meta, Struct

from deepseam import DeepseamError
from deepseam.files import reading
from deepseam.files.layouts import copy_standard_layout, load_layout, standard_layout, standard_path, user_layouts
from deepseam.files.shaping import Misfit, shape
from deepseam.folders import shipped
from deepseam.rules.registry import GAMES
from deepseam.storage import deals
from tests.match.support import GAME, played

SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "windows": lambda text: text.replace("\n", " \r\n").encode("cp1252", "replace"),
    "upper keys": lambda text: re.sub(r"\b[a-z_]+(?= = )", lambda key: key[0].upper(), text).encode(),
    "spaced words": lambda text: re.sub(r'= "([^"\n]+)"', r'=\t" \1 "', text).encode(),
    "game in words": lambda text: re.sub(
        r'(?<=game = )".*"', lambda id: id[0].title().replace("-", " "), text
    ).encode(),
}


@pytest.mark.parametrize("game", GAMES)
def test_a_layout_gives_the_same_game_however_it_was_saved(game, tmp_path):
    text = "# Größe\n" + standard_path(game).read_text("utf-8")
    for name, save in SAVED_AS.items():
        (tmp_path / "mine.toml").write_bytes(save(text))
        assert load_layout(tmp_path / "mine.toml", game) == standard_layout(game), name


class Spot(NamedTuple):
    x: int
    y: int


class Dig(Struct, tag="dig", tag_field="do"):
    depth: int = 1


class Rest(Struct, tag="rest", tag_field="do"):
    pass


class Room(Struct):
    kind: Literal["gold-vein", "cavern"]
    id: Annotated[str, Meta(pattern=r"^[a-z-]+\Z")] = "a"
    title: str = ""
    most_miners: Annotated[int, Meta(ge=1, le=9)] = 1
    spot: Spot | None = None
    effects: tuple[Dig | Rest, ...] = ()
    gems: dict[Literal["ruby", "topaz"], int] = {}


def test_keys_and_words_are_read_in_any_case_and_titles_keep_theirs():
    typed = {
        "KIND": " Gold Vein",
        "id": "Deep Hall",
        "Title": " Zoe\u0308's Hall ",
        "most miners": "3",
        "spot": ["1", 2.0],
        "effects": [{"Do": "DIG", "Depth": 2}, {"do": "rest"}],
        "gems": {"Ruby": 1},
    }
    assert shape(typed, Room) == Room(
        "gold-vein", "deep-hall", "Zoë's Hall", 3, Spot(1, 2), (Dig(2), Rest()), {"ruby": 1}
    )


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"kind": "cavrn"}, "kind: 'cavrn' is not known here. Did you mean 'cavern'?"),
        ({"most_minres": 2}, "there is no key 'most_minres'. Did you mean 'most_miners'?"),
        ({"most_miners": 10}, "most_miners: 10 is too large. Write 9 or less."),
        ({"most_miners": True}, "most_miners: write a whole number, not true."),
        ({"most_miners": 1.5}, "most_miners: write a whole number, not 1.5."),
        ({"Kind": "cavern"}, "'kind' is given twice. Remove one."),
        ({"spot": [1]}, "spot: it has 1 entries. Give exactly 2."),
        ({"effects": [{"do": "rest"}, {"do": "dug"}]}, "effects, entry 2, do: 'dug' is not known here. Did you mean"),
        ({"gems": {"ruby": 1, "RUBY": 2}}, "gems: 'ruby' is given twice."),
    ],
)
def test_a_misfit_names_the_entry_and_the_fix(typed, message):
    with pytest.raises(Misfit, match=re.escape(message)):
        shape({"kind": "cavern"} | typed, Room)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f'game = "{GAME}"', "is missing. Add it"),
        (f'game = "{GAMES[1]}"', f"components of {GAMES[1]}, not of {GAME}"),
        (f'game = "{GAME}"\nformat = 2', "newer Deepseam"),
        (f'game = "{GAME}"\nformat = 0', "no format 0"),
        (f"\ngame = “{GAME}”", "line 2.*curly quotes"),
        ("a = " + "[" * 5000, "nested more than 32"),
        ("a = " + "[" * 40 + "]" * 40, "nested more than 32"),
        ("a" + ".a" * 100_000 + " = 1", "nested more than 32"),
        ('{"a":' * 100_000, "nested more than 32"),
        ("a = " + "9" * 30, "20 digits"),
        ("a = " + "9" * 9000, "digits"),
        ("#" * (reading.LARGEST_TOML + 1), "larger than 1 MB"),
        ('{"a": [' + "0," * reading.MOST_VALUES + "0]}", "more than 500,000 values"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_layout_names_the_file_and_the_cause(text, cause, tmp_path):
    (tmp_path / "mine.toml").write_text(text, "utf-8")
    with pytest.raises(DeepseamError, match=rf"mine\.toml: .*{cause}"):
        load_layout(tmp_path / "mine.toml", GAME)


def test_what_is_no_ordinary_small_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(reading.LARGEST_JSON + 1)
    causes = {"huge": "larger than 16 MB", ".": "a folder"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        causes["pipe"] = "not an ordinary file"
    for name, cause in causes.items():
        with pytest.raises(DeepseamError, match=cause):
            load_layout(tmp_path / name)


def test_each_copy_of_the_standard_layout_is_a_new_file():
    assert user_layouts(GAME) == []
    first = copy_standard_layout(GAME)
    first.write_text("# my work")
    second = copy_standard_layout(GAME)
    assert user_layouts(GAME) == [first, second] and user_layouts(GAMES[1]) == []
    assert first.read_text() == "# my work" and load_layout(second) == standard_layout(GAME)


def lesson_text(game=GAME):
    moves = [str(step.action) for step in played(8, game, seed=4).steps]
    return (
        f'kind = "lesson"\ngame = "{game}"\nseats = ["Ann", "bot:easy"]\nseed = 4\n'
        f"opening = {json.dumps(moves[:5])}\nscript = {json.dumps(moves[5:])}\n"
    )


def test_a_deal_starts_after_its_opening(tmp_path, monkeypatch):
    (tmp_path / "first.toml").write_text(lesson_text().upper())
    deal = deals.load_deal(tmp_path / "first.toml")
    match = deal.start()
    assert match.state == played(5, seed=4).state and [seat.bot for seat in match.seats] == [None, "easy"]
    assert deal.name == "first" and deal.script == tomllib.loads(lesson_text())["script"]
    monkeypatch.setattr(deals, "shipped", lambda folder: tmp_path)
    assert deals.shipped_deals("lesson") == deals.shipped_deals("lesson", GAME) == [deal]
    assert deals.shipped_deals("challenge") == deals.shipped_deals("lesson", GAMES[1]) == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("script = [", 'script = ["juggle", ', "script, entry 1: 'juggle' cannot be played.*Legal moves"),
        ("seats =", "# seats =", "nobody is playing"),
        ("script =", "# script =", "a lesson needs moves"),
        ("seed = 4", "seed = 4\nplayers = 3", "2 seats were given for 3"),
        ("seed = 4", "seed = 4\noptions = {shrot = true}", "no option 'shrot'"),
    ],
)
def test_a_bad_deal_names_its_cause(old, new, cause, tmp_path):
    (tmp_path / "deal.toml").write_text(lesson_text().replace(old, new))
    with pytest.raises(DeepseamError, match=rf"deal\.toml: .*{cause}"):
        deals.load_deal(tmp_path / "deal.toml")


@pytest.mark.parametrize("path", sorted(shipped("seeds").rglob("*.toml")), ids=lambda path: path.stem)
def test_every_shipped_deal_is_sound(path):
    assert not deals.load_deal(path).start().over
