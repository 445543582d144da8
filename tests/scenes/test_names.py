"""Every seat is told apart from the others by what it is called."""

import pytest

from deepseam.boards.board import names_of
from deepseam.match.seats import COLOURS, Seat


@pytest.mark.parametrize(
    ("typed", "called"),
    [
        (["Ann", "Bo", ""], ["Ann", "Bo", "Green"]),
        (["Ann", "ann", "Bo"], ["Ann (Red)", "ann (Blue)", "Bo"]),
        (["Ann  Lee", "Ann Lee"], ["Ann Lee (Red)", "Ann Lee (Blue)"]),
        (["Blue", ""], ["Blue (Red)", "Blue"]),
        (["Blue", "Bo"], ["Blue (Red)", "Bo"]),
        (["Red", "Green"], ["Red", "Green"]),
        (["Ann", "Ann", "Ann (Red)"], ["Ann (Red)", "Ann (Blue)", "Ann (Red) (Green)"]),
    ],
)
def test_a_name_that_could_mean_another_seat_gets_its_colour(typed, called):
    assert names_of([Seat(name, colour) for name, colour in zip(typed, COLOURS, strict=False)]) == called
