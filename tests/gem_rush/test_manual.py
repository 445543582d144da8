"""The help gives the numbers of the game in play."""

import pytest

import deepseam
from deepseam.boards import board_type
from deepseam.boards.gem_rush.setup_words import SETUP_WORDS
from tests.gem_rush.test_layout import edited

BOARD = board_type("gem-rush")


def text_of(manual):
    passages = [passage.words for chapter in manual.chapters for passage in chapter.passages]
    summary = [words for _sprite, words in manual.summary]
    return " ".join(map(manual.say, [*summary, *passages, SETUP_WORDS.options["short"].about]))


def in_play(players=2, layout=None, **options):
    return text_of(BOARD(deepseam.new_match("gem-rush", players, 0, options, layout=layout).game).manual)


@pytest.mark.parametrize(
    ("old", "new", "said", "gone"),
    [
        ("deal = 4", "deal = 1", "entrance with 1 card.", "with 4 cards"),
        ("hand_limit = 4", "hand_limit = 12", "down to 12 cards", "down to 4"),
        ("steps = 3", "steps = 6", "up to 6 steps", "3 steps"),
        ("draw = 1", "draw = 2", "draw 2 cards", "draw 1 card"),
        ("target = 20", "target = 31", "to 31 points", "20 points"),
        ("short_target = 10", "short_target = 7", "to 7 points", "to 10"),
        ("burn = 3", "burn = 2", "burn 2 cards", "burn 3"),
        ("short_burn = 5", "short_burn = 9", "burns 9 cards", "burns 5"),
        ("short_percent = 60", "short_percent = 50", "50 per cent", "60"),
    ],
)
def test_the_help_follows_the_layout(tmp_path, old, new, said, gone):
    text = in_play(layout=edited(tmp_path, (old, new)))
    assert said in text and gone not in text and gone in in_play()


def test_gr5_gr27_the_help_follows_the_options_and_the_players():
    assert "hands, to 20 points, or 15 with 5 or more players." in text_of(BOARD.manual)
    assert "hands, to 15 points." in in_play(5)
    assert "hands, to 10 points." in in_play(short=True)
    assert "to 10" not in in_play(short=True, target=33)
    assert "then burn 5 cards" in in_play(mode="crisis", short=True)
