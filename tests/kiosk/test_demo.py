"""What passers-by see."""

from deepseam.kiosk.demo import Demo
from tests.kiosk.support import open_kiosk


def test_the_demo_shows_the_whole_board_and_plain_names():
    app = open_kiosk(size=(1280, 720)).app
    scene = Demo(app, "daffodil-line")
    app.push(scene)
    assert scene.table.camera.fits
    assert list(scene.sight.names) == ["Ida", "Bram", "Mei", "Kofi"]
