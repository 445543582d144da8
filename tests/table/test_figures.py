"""Numbers and names in the title face."""

import pytest

from deepseam.table.art import text


@pytest.mark.parametrize("digit", "0123456789")
def test_the_title_face_has_lining_figures(digit):
    typeface = text.font("title", 100)
    figure, capital = (typeface.render(each, True, "black").get_bounding_rect() for each in (digit, "H"))
    assert abs(figure.top - capital.top) <= 6 and abs(figure.bottom - capital.bottom) <= 3


def test_a_shortened_name_keeps_the_colour_that_tells_it_apart():
    (line,) = text.fit("Maximiliane Alexandra (Blue)", "title", 180, 30, 24, 24).lines
    assert line.startswith("Max") and line.endswith("… (Blue)") and text.font("title", 24).size(line)[0] <= 180
