"""The host's pictures, colour and closing message."""

from unittest.mock import Mock

import pygame
import pytest
from PIL import Image

from deepseam.kiosk.branding import ink_on
from deepseam.kiosk.pictures import load_picture, small_picture
from tests.kiosk.support import open_kiosk, pass_time, play_to_the_end, showing, start_game, touch


@pytest.fixture
def folder(home):
    home.mkdir(parents=True, exist_ok=True)
    return home


@pytest.mark.parametrize(
    ("name", "mode"),
    [*(("a.png", mode) for mode in ("RGB", "RGBA", "P", "L", "LA", "1", "I;16")), ("a.jpg", "RGB"), ("a.jpg", "L")],
)
def test_any_png_or_jpeg_is_loaded_and_made_small(name, mode, folder):
    Image.new(mode, (400, 100)).save(folder / name, progressive=True)
    assert load_picture(name, 200).size == (200, 50)


def test_a_photograph_taken_on_its_side_is_put_upright(folder):
    photograph, exif = Image.new("RGB", (80, 40)), Image.Exif()
    photograph.paste("white", (0, 0, 40, 40))
    exif[0x112] = 6
    photograph.save(folder / "a.jpg", exif=exif)
    picture = load_picture("a.jpg", 200)
    assert picture.size == (40, 80) and picture.get_at((20, 10)).r > 200


def test_what_is_over_a_limit_or_no_picture_is_named_without_being_decoded(folder, monkeypatch):
    Image.new("1", (5000, 4000)).save(folder / "vast.png")
    Image.new("L", (9000, 8)).save(folder / "long.jpg")
    Image.new("L", (8, 8)).save(folder.parent / "outside.png")
    (folder / "heavy.png").write_bytes((folder / "vast.png").read_bytes().ljust(10**7 + 1))
    (folder / "words.png").write_text("hello")
    (folder / "stub.jpg").write_bytes(b"\xff\xd8\xff")
    (folder / "folder.png").mkdir()
    monkeypatch.setattr(pygame.image, "load", decode := Mock())
    causes = {
        "vast.png": "5000 × 4000 pixels",
        "long.jpg": "9000 × 8 pixels",
        "heavy.png": "larger than 10 MB",
        "words.png": "not a PNG or JPEG",
        "stub.jpg": "damaged",
        "folder.png": "no file",
        "gone.png": "no file",
        "../outside.png": "outside your folder",
    }
    troubles = {name: small_picture(name) for name in causes}
    assert all(name in troubles[name] and cause in troubles[name] for name, cause in causes.items())
    assert not decode.called


def test_a_picture_that_is_cut_short_is_skipped_until_it_is_mended(folder):
    Image.effect_noise((64, 64), 50).save(folder / "a.png")
    whole = (folder / "a.png").read_bytes()
    (folder / "a.png").write_bytes(whole[:200])
    assert "a.png is damaged" in small_picture("a.png")
    (folder / "a.png").write_bytes(whole)
    assert small_picture("a.png").size == (64, 64)


@pytest.mark.parametrize(("accent", "ink"), [("#ffee00", "#000000"), ("#00a000", "#000000"), ("#1f3fb2", "#ffffff")])
def test_the_ink_stands_out_from_the_accent(accent, ink):
    assert ink_on(accent) == ink


def test_the_logo_greets_a_visitor_and_the_closing_message_sees_them_off(folder):
    Image.new("RGB", (90, 40)).save(folder / "logo.png")
    link = "https://example.org/nights"
    player = open_kiosk(games=["gem-rush"], logo="logo.png", closing_message="Come again", closing_link=link)
    assert any(name.startswith("logo") for name in player.table.animator.goal)
    touch(player)
    assert "logo" in player.table.animator.goal
    player.app.routes.demo()
    visit = start_game(player, "gem-rush")
    play_to_the_end(visit.match)
    visit.enter()
    pass_time(player, 2)
    pieces = player.table.animator.goal
    assert showing(player) == "VisitResults"
    assert (pieces["closing:words"].look.words, pieces["closing:code"].look.text) == ("Come again", link)
