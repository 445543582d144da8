"""Seeded changes to every kind of file: each is refused with a message or can be used. DEEPSEAM_FUZZ=20 digs deeper."""

import json
import os
import tomllib
from collections import Counter
from contextlib import suppress

import msgspec
import pytest

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.files.layouts import load_layout, standard_path
from deepseam.match.saves import encode
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES, game_type
from deepseam.storage import shelf
from deepseam.storage.deals import load_deal
from deepseam.storage.settings import read_settings
from tests.match.support import GAME, play_on, played
from tests.match.test_reading import lesson_text
from tests.support.make_fixtures import SETTINGS

DEPTH = int(os.environ.get("DEEPSEAM_FUZZ", "1"))
ODD = (None, True, -1, 0, 1, 7, 99, 10**9, 2**63, 0.5, float("nan"), "", "x", "张\0", [], [0], [[]], {}, {"a": 1})


def _places(holder):
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])


def mutated(document, rng, part=None):
    """JSON text of the document with one value changed, most often to something that looks right."""
    document = json.loads(json.dumps(document))
    top = document if part is None else document[part]
    key = rng.choice(list(top))
    inner = list(_places(top[key])) if isinstance(top[key], dict | list) else []
    holder, key = rng.choice([(top, key), *inner])
    value, way = holder[key], rng.below(8)
    if way == 0:
        del holder[key]
    elif way == 1:
        holder[key] = rng.choice(ODD)
    elif type(value) is bool:
        holder[key] = not value
    elif type(value) is int:
        holder[key] = rng.choice((value + 1, value - 1, 0, -1, 50, 10**9))
    elif isinstance(value, list) and value:
        holder[key] = rng.choice((value[1:], value + value[-1:], value[::-1], []))
    else:
        alike = [other[at] for other, at in _places(top) if value is None or type(other[at]) is type(value)]
        holder[key] = json.loads(json.dumps(rng.choice(alike)))
    return json.dumps(document)


def garbled(data, rng):
    start = rng.below(len(data))
    noise = bytes(rng.choice(b'\0\xff\n"[]{}=,.-9e\\') for _ in range(rng.below(3)))
    return data[:start] + noise + data[start + rng.choice((0, 1, 9, len(data))) :]


def usable(read, path):
    """What was read, or None if it was refused with a message that names the file."""
    try:
        return read(path)
    except deepseam.DeepseamError as error:
        assert path.name in str(error)
        return None


def plays_on(match):
    autoplay(match, ["normal"] * match.players, limit=3)
    for seat in (None, *range(match.players)):
        play_on(match, 12).view(seat)
    assert match.over or match.legal_actions()
    assert encode(match.to_save())


@pytest.mark.parametrize("game", GAMES)
def test_a_changed_save_is_refused_or_plays_on(game, tmp_path):
    rng, path, opened = Rng.of(0, game), tmp_path / "game.json", Counter()
    for seed in range(3 * DEPTH):
        save = json.loads(encode(played(10 + rng.below(120), game, seed, players=3).to_save())) | {"actions": []}
        for part in (None, None, "layout", "layout", *["state"] * 14):
            path.write_text(mutated(save, rng, part))
            match = usable(deepseam.load, path)
            opened[match is not None] += 1
            if match:
                plays_on(match)
    assert opened[True] and opened[False]


@pytest.mark.parametrize("game", GAMES)
def test_a_changed_layout_is_refused_or_plays(game, tmp_path):
    rng, path, opened = Rng.of(0, game), tmp_path / "layout.toml", Counter()
    layout = tomllib.loads(standard_path(game).read_text("utf-8"))
    for seed in range(25 * DEPTH):
        path.write_text(mutated(layout, rng))
        match = None
        if changed := usable(load_layout, path):
            with suppress(deepseam.DeepseamError):
                match = deepseam.new_match(game, rng.choice(game_type(game).player_counts), seed, layout=changed)
        opened[match is not None] += 1
        if match:
            plays_on(match)
    assert opened[True] and opened[False]


def _shelved_save(path):
    assert [each.path for each in shelf.shelved()] == [path]
    return deepseam.load(path)


@pytest.mark.parametrize(
    ("name", "read", "make"),
    [
        ("game.json", _shelved_save, lambda: encode(played(5).to_save())),
        ("settings.json", read_settings, lambda: msgspec.json.encode(SETTINGS)),
        ("layout.toml", load_layout, lambda: standard_path(GAME).read_bytes()),
        ("deal.toml", load_deal, lambda: lesson_text().encode()),
    ],
    ids=["save", "settings", "layout", "deal"],
)
def test_no_reader_trips_over_a_garbled_file(name, read, make):
    rng, path, data, opened = Rng.of(0, name), shelf.saves_folder() / name, make(), Counter()
    path.parent.mkdir(parents=True)
    document = json.loads(data) if name.endswith(".json") else tomllib.loads(data.decode())
    for _ in range(60 * DEPTH):
        for content in (garbled(data, rng), mutated(document, rng).encode()):
            path.write_bytes(content)
            opened[usable(read, path) is not None] += 1
    assert opened[True] and opened[False]


@pytest.mark.parametrize("game", GAMES)
def test_an_odd_action_text_is_refused_and_changes_nothing(game):
    rng, match = Rng.of(0, game), deepseam.new_match(game, 3, 2)
    words = ["", "-1", "0", "7", "999999999", "9" * 30, "1.5", "٣", "²", "张", "\0", "\udc80", "x" * 300]
    verbs = []
    for seed in range(100 * DEPTH):
        if match.over:
            match = deepseam.new_match(game, 3, seed)
        legal, before = match.legal_actions(), match.game.clone(match.state)
        verb, *arguments = str(rng.choice(legal)).split()
        verbs.append(verb)
        words += arguments
        for head in ([verb, *arguments[: rng.below(3)]], [rng.choice(verbs)], [rng.choice(verbs)], []):
            text = " ".join(head + [rng.choice(words) for _ in range(rng.below(4))])
            if " ".join(text.split()) not in map(str, legal):
                with pytest.raises(deepseam.IllegalAction):
                    match.play(text)
        assert match.state == before
        play_on(match, 1, seed)
