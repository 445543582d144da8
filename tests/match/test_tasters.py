"""The tasters that come with Deepseam."""

import pytest

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.files.reading import FileError
from deepseam.match.seats import unnamed_seats
from deepseam.rules.registry import GAMES, game_type
from deepseam.storage import deals
from deepseam.storage.tasters import NOTE, start_taster

MODES = [*((game, {}) for game in GAMES), ("gem-rush", {"mode": "crisis"})]


@pytest.mark.parametrize(("game", "options"), MODES)
def test_every_group_has_a_taster_in_which_its_first_seat_moves_first(game, options):
    for players in game_type(game).player_counts:
        seats = unnamed_seats(players)[::-1]
        match = start_taster(game, seats, options)
        assert (match.to_move, match.seats, match.steps, match.can_undo) == (0, seats, [], False)
        assert match.game.turn(match.state) >= players and not match.game.audit(match.state)
        assert options.items() <= match.game.options.items()


@pytest.mark.parametrize(("game", "options"), MODES)
def test_a_taster_is_saved_whole_and_ends_by_the_rules(game, options, tmp_path):
    match = autoplay(start_taster(game, unnamed_seats(3), options), ["normal"] * 3, 250)
    match.save(tmp_path / "taster.json")
    opened = deepseam.load(tmp_path / "taster.json")
    assert match.result.ending and {step.seat for step in match.steps} == {0, 1, 2}
    assert (opened.state, opened.history_lost, opened.notes[NOTE]) == (match.state, False, match.notes[NOTE])


def test_a_missing_taster_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(deals, "shipped", lambda folder: tmp_path)
    with pytest.raises(FileError, match="gold-mine-2 is missing"):
        start_taster("gold-mine", unnamed_seats(2))
