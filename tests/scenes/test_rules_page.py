"""The rules page gives the figures of the game in play."""

import pytest
from msgspec.structs import replace

from deepseam.boards import board_type
from deepseam.files.layouts import standard_layout
from deepseam.match import new_match


@pytest.mark.parametrize(
    ("game_id", "options", "edits", "said", "unsaid"),
    [
        ("gemstones", {"short": True}, {}, "bag for 2 days", "5 days"),
        ("gemstones", {}, {"days": 1}, "bag for 1 day.", "5 days"),
        ("gemstones", {}, {"chest": 4}, "up to 4 of your", "up to 2 of your"),
        ("gemstones", {}, {"cards": ()}, "Drag a card", "Finders Keepers"),
        ("the-mines", {}, {"hand_limit": 12}, "down to 12 cards", "10 cards"),
        ("the-mines", {"hand_limit": False}, {}, "any number of cards", "discard down"),
        ("the-mines", {"immunity": False}, {}, "attacked again", "is safe until"),
        ("the-mines", {"short": True}, {}, "has 16 chambers", "30 chambers"),
        ("daffodil-line", {}, {"labourers": 3}, "with 3 labourers", "third"),
        ("daffodil-line", {"scenario": "snowdon"}, {}, "Llanberis is open", "break 1 stone"),
    ],
)
def test_the_rules_follow_the_layout_and_options(game_id, options, edits, said, unsaid):
    game = new_match(game_id, options=options, layout=replace(standard_layout(game_id), **edits)).game
    manual = board_type(game_id)(game).manual
    page = " ".join(manual.say(passage.words) for chapter in manual.chapters for passage in chapter.passages)
    assert said in page and unsaid not in page and "{" not in page
