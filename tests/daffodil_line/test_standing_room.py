"""Figures keep clear of each other and of the signs."""

from itertools import combinations

from pygame import FRect

import deepseam
from deepseam.table.model.pieces import board_box
from tests.support.boards import pieces
from tests.support.player import sit_down


def test_the_surveyors_stand_clear_of_their_stations_sign():
    lying = pieces(sit_down(deepseam.new_match("daffodil-line", 3, 1)))
    sign = FRect(board_box(lying["station:0"]))
    assert sign.collidelist([FRect(board_box(lying[f"surveyor:{seat}"])) for seat in range(3)]) == -1


def test_labourers_turned_to_the_ends_of_a_flat_screen_keep_off_each_other():
    match = deepseam.new_match("daffodil-line", 4, 1)
    for space in match.game.spaces_in[0]:
        match.state.players[1 + 2 * (space % 2)].posts += (space,)
    lying = pieces(sit_down(match, table_mode=True))
    boxes = [FRect(board_box(lying[f"labourer:{seat}:{index}"])) for seat in (1, 3) for index in range(2)]
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
