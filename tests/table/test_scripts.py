"""A name in any script is shown, with the system's fonts or without them."""

import shutil

import pygame
import pytest

from deepseam.folders import shipped
from deepseam.table.art import system_fonts, text, typeface

FONTS = shipped("sprites") / "fonts"
NAMES = ["李明", "さくら", "민준", "ليلى", "נועה", "प्रिया", "สมชาย"]


def forget():
    for cached in (system_fonts._installed, system_fonts.file_for, typeface.runs):
        cached.cache_clear()


@pytest.fixture
def system(tmp_path, monkeypatch):
    """An empty folder in place of the system's fonts."""
    pygame.font.init()
    monkeypatch.setattr(system_fonts, "folders", lambda: [tmp_path])
    forget()
    yield tmp_path
    forget()


@pytest.mark.parametrize("name", NAMES)
def test_each_letter_is_drawn_or_leaves_a_mark(name):
    shown, face = text.printable(name, "title")
    assert shown == "".join(letter if system_fonts.file_for(letter) else "\ufffd" for letter in name)
    assert text.font(face, 30).render(shown, True, "white").get_bounding_rect().width > 20


def test_with_no_font_or_a_damaged_one_a_mark_stands_in(system):
    (system / "NotoSansCJK-Regular.ttc").write_bytes(b"no font")
    assert text.printable("Li 李", "text") == ("Li \ufffd", "text")


def test_a_letter_that_one_font_lacks_is_set_in_the_systems(system):
    own = FONTS / "Vollkorn-Bold.ttf"
    other = system / "DejaVuSans.ttf"
    shutil.copy(FONTS / "NotoSans-Regular.ttf", other)
    letters = map(chr, range(0x180, 0x530))
    letter = next(each for each in letters if not typeface.has_letter(own, each) and typeface.has_letter(other, each))
    assert [(run.words, run.file) for run in typeface.runs(f"A{letter}", own)] == [("A", None), (letter, other)]
    font = typeface.Typeface(own, 40)
    drawn = font.render(f"A{letter}", True, "white")
    assert drawn.width == font.size("A")[0] + pygame.font.Font(other, 40).size(letter)[0]
    assert drawn.get_bounding_rect().right > font.size("A")[0]


def test_words_that_are_read_from_the_right_change_places(monkeypatch, system):
    monkeypatch.setattr(system_fonts, "file_for", lambda _letter: system)
    seen = typeface.runs("Go, בן 12 דוד!", FONTS / "NotoSans-Regular.ttf")
    assert [run.words for run in seen] == ["Go, ", "דוד", " ", "12", " ", "בן", "!"]
    assert [run.words for run in seen if run.backwards and run.file] == ["דוד", "בן"]
    monkeypatch.undo()


def test_our_own_letters_never_search_the_system(system):
    words, face = text.printable("Zoë Ярослав Σοφία…", "title")
    text.font(face, 31).render(words, True, "white")
    assert system_fonts._installed.cache_info().misses == 0
