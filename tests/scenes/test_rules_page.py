"""The rules page gives the figures of the game in play, shows its pieces, and no code of a rule."""

import re

import pytest
from msgspec.structs import replace

from deepseam.boards import board_type
from deepseam.files.layouts import standard_layout
from deepseam.match import new_match
from deepseam.rules.registry import GAMES
from deepseam.scenes.typesetting import Panels, Prose
from tests.support.boards import taught
from tests.support.player import Player, open_app, sit_down
from tests.support.screens import SHAPES, faults, lettering, small_targets

CODE = re.compile(r"\b[A-Z]{2}-\d")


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


def manual_in(game_id, options=None, **edits):
    game = new_match(game_id, options=options, layout=replace(standard_layout(game_id), **edits)).game
    return board_type(game_id)(game).manual


@pytest.mark.parametrize("game_id", GAMES)
def test_every_diagram_has_a_passage_and_every_page_of_a_phone_is_sound_and_free_of_codes(game_id):
    app = open_app(language="de", **SHAPES["phone"])
    app.routes.rules(new_match(game_id).game)
    book = app.scene
    diagrams, catalogues = book.manual.illustrations()
    assert len(diagrams) >= 5 and set(diagrams) <= taught(book.manual) and catalogues[0].exhibits
    for leaf in range(len(book.leaves)):
        book.turn_to(leaf)
        assert faults(book) + small_targets(book) == []
        assert not [text.words for _actor, text in lettering(book) if CODE.search(text.words)]


def test_the_catalogue_follows_the_layout():
    first, *others = standard_layout("gemstones").cards
    manual = manual_in("gemstones", cards=(replace(first, title="Lantern", count=31), *others[:1]))
    actions, reactions = manual.illustrations().catalogues
    assert (actions.exhibits[0].title, actions.exhibits[0].copies) == ("Lantern", 31)
    assert len(actions.exhibits) == 2 and not reactions.exhibits


def test_the_contents_lead_to_a_chapter():
    app = open_app()
    app.routes.rules(new_match("gem-rush").game)
    Player(app).tap("chapter:8")
    assert {"All the skills", "Harmonization"} <= {text.words for _actor, text in lettering(app.scene)}


def test_a_rule_opens_at_its_passage_marked_with_its_diagram_gm_4():
    player = sit_down(new_match("gold-mine"))
    player.scene.sheets.toggle_rules("GM-4")
    looks = [piece.look for piece in player.table.animator.goal.values()]
    assert ["edges must match" in look.words for look in looks if isinstance(look, Prose) and look.marked] == [True]
    assert {each.allowed for look in looks if isinstance(look, Panels) for each in look.exhibits} == {True, False}
