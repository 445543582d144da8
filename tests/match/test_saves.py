"""What a save holds, and what happens when it cannot be trusted."""

import json
import sys
from pathlib import Path

import pytest

import deepseam
from deepseam.files.layouts import copy_standard_layout
from deepseam.files.reading import FileError, NewerFile
from deepseam.match import Seat
from deepseam.match.saves import SAVE, read_save
from deepseam.rules.core import EDITION
from deepseam.rules.registry import GAMES, game_type
from deepseam.storage.deals import load_deal
from deepseam.storage.settings import read_settings
from tests.match.support import GAME, play_on, played, rewrite
from tests.support.make_fixtures import FIRST_SETTINGS, SETTINGS

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.fixture
def path(tmp_path):
    played(30).save(tmp_path / "game.json")
    return tmp_path / "game.json"


@pytest.mark.parametrize(
    "fixture", sorted(FIXTURES.parent.glob("format-*/*.json")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)
def test_every_file_of_every_format_opens_whole(fixture, tmp_path):
    if fixture.stem == "settings":
        assert read_settings(fixture) == (FIRST_SETTINGS if fixture.parent == FIXTURES else SETTINGS)
        return
    stored, match = json.loads(fixture.read_bytes()), deepseam.load(fixture)
    assert match.origin is None, "the history is lost"
    assert [str(step.action) for step in match.steps] == stored["actions"] != []
    assert [seat.name for seat in match.seats] == [seat["name"] for seat in stored["seats"]]
    assert [seat.stand_in for seat in match.seats] == [seat.get("stand_in", False) for seat in stored["seats"]]
    for field in ("character", "profile"):
        assert [getattr(seat, field) for seat in match.seats] == [seat.get(field) for seat in stored["seats"]]
    assert match.game.edition == stored.get("edition", 1)
    match.save(tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes())["state"] == stored["state"]
    assert len(play_on(match, 20).steps) > len(stored["actions"]) and match.game.audit(match.state) == []


@pytest.mark.parametrize("number", range(1, SAVE.newest + 1))
def test_there_is_a_fixture_for_every_game_and_for_settings(number):
    assert {path.stem for path in FIXTURES.parent.glob(f"format-{number}/*.json")} >= {*GAMES, "settings"}


@pytest.mark.parametrize(
    "fixture", sorted(FIXTURES.parent.glob("format-2/deals/**/*.toml")), ids=lambda path: path.stem
)
def test_every_deal_of_format_2_plays_through(fixture):
    deal = load_deal(fixture)
    match = deal.start()
    for text in deal.script:
        match.play(text)
    assert [str(step.action) for step in match.steps] == [*deal.opening, *deal.script]


def test_an_older_format_is_migrated_step_by_step(path, monkeypatch):
    monkeypatch.setattr(SAVE, "newest", 4)
    steps = {
        2: lambda old: old | {"notes": {"title": "two"}},
        3: lambda old: old | {"notes": {"title": old["notes"]["title"] + ", three"}},
    }
    monkeypatch.setattr(SAVE, "migrations", steps)
    assert deepseam.load(path).notes == {"title": "two, three"} and read_save(path).format == 4


def test_a_newer_save_is_named_as_such_and_left_untouched(path):
    rewrite(path, format=99, novelty=[])
    before = path.read_bytes()
    with pytest.raises(NewerFile, match=r"game\.json: .*newer Deepseam \(format 99"):
        deepseam.load(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\0" * 500, "only zeros"),
        (b'{"deepseam":"save","format":1,"ga', "ends too soon"),
        (b'{"name": "left-pad"}', "not a Deepseam save"),
        (b"[1, 2]", "not a Deepseam file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (b'{"deepseam": "settings"}', "of the kind 'settings'"),
        (b'{"deepseam": "save", "game": "\\ud800"}', "damaged"),
    ],
)
def test_a_damaged_or_foreign_file_is_named_as_such(path, content, cause):
    path.write_bytes(content)
    with pytest.raises(FileError, match=cause):
        deepseam.load(path)


@pytest.mark.parametrize("change", [lambda moves: moves[:-3], lambda moves: ["juggle", *moves]])
def test_when_the_actions_no_longer_lead_to_the_state_the_history_starts_there(path, change):
    original = deepseam.load(path)
    rewrite(path, actions=change([str(step.action) for step in original.steps]))
    match = deepseam.load(path)
    assert match.state == original.state == match.origin and match.steps == [] and not match.can_undo
    play_on(match, 10).save(path)
    again = deepseam.load(path)
    assert again.state == match.state and again.steps == match.steps and again.origin == original.state


def test_a_state_that_play_cannot_reach_is_refused(path):
    state = json.loads(path.read_bytes())["state"]
    longest = max((key for key in state if isinstance(state[key], list)), key=lambda key: len(state[key]))
    rewrite(path, state=state | {longest: state[longest][1:]})
    with pytest.raises(FileError, match="not one that play can reach"):
        deepseam.load(path)


def test_a_save_opens_after_its_layout_file_is_gone(path):
    layout = copy_standard_layout(GAME)
    match = played(20, layout=layout)
    match.save(path)
    layout.unlink()
    assert deepseam.load(path).steps == match.steps


@pytest.mark.parametrize(
    "name", ["Zoë", "张伟", "مريم", "👩‍🔬", '"{0}" %s \\n <b>', "Zoe\u0308", "a\0b\n\udc80", "x" * 99]
)
def test_any_name_survives_a_save(name, path):
    match = played(3, seats=[Seat(name), Seat(colour="blue")])
    match.save(path)
    assert deepseam.load(path).seats == match.seats
    assert match.seats[0].name == {"Zoe\u0308": "Zoë", "a\0b\n\udc80": "a b \ufffd"}.get(name, name[:40])


def _calls(work):
    """How many functions the work calls."""
    count = 0

    def tally(frame, event, arg):
        nonlocal count
        count += event in ("call", "c_call")

    sys.setprofile(tally)
    try:
        work()
    finally:
        sys.setprofile(None)
    return count


def test_a_save_ten_times_as_long_costs_at_most_ten_times_as_much(path, monkeypatch):
    """Saving and reading are counted in calls and bytes; the replay in actions applied."""
    rules, applied, costs = game_type(GAME), [], []
    apply = rules.apply
    for count in (40, 400):
        match = played(count, players=4)
        assert len(match.steps) == count
        saving, reading = _calls(lambda: match.save(path)), _calls(lambda: read_save(path))  # noqa: B023
        with monkeypatch.context() as patch:
            patch.setattr(rules, "apply", lambda *args: applied.append(1) or apply(*args))
            deepseam.load(path)
        costs.append((saving, reading, path.stat().st_size, len(applied)))
        applied.clear()
    assert all(0 < long <= 10 * short for short, long in zip(*costs, strict=True))


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("deals/*.toml")), ids=lambda path: path.stem)
def test_every_deal_of_format_1_plays_under_the_rules_that_it_was_made_for(fixture):
    assert load_deal(fixture).start().game.edition == 1


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("layouts/*.toml")), ids=lambda path: path.stem)
def test_every_layout_of_format_1_can_be_played(fixture):
    assert len(played(20, fixture.stem.replace("_", "-"), layout=fixture).steps) == 20


def test_an_old_save_keeps_its_edition_when_it_is_saved_again(tmp_path):
    deepseam.load(FIXTURES / f"{GAME}.json").save(tmp_path / "again.json")
    assert deepseam.load(tmp_path / "again.json").game.edition == 1
    assert deepseam.new_match(GAME).game.edition == EDITION
