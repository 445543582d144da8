"""The real page, table and server together, when a phone or the table goes away."""

from contextlib import closing

from tests.support.browser import KEEP_SOCKETS
from tests.support.handsets import PORTRAIT, in_a_fight, way_to
from tests.support.player import open_app
from tests.support.thumbs import Thumb, until

PIECES = "() => [...document.querySelectorAll('.piece')].map((piece) => piece.dataset.id).sort()"


def curtain(page):
    return page.get_attribute("#curtain", "data-state") if page.is_visible("#curtain") else None


def serial(page):
    return int(page.get_attribute("#table", "data-serial") or 0)


def test_f33_a_half_made_choice_outlasts_a_reload_and_a_dropped_socket_and_the_seat_outlasts_continue(phones):
    match, page = in_a_fight(), phones.new(PORTRAIT, reduced_motion="reduce")
    seat, played = match.to_move, len(match.steps)
    pick = next(action for action in match.legal_actions() if action.verb == "pick")
    page.add_init_script(KEEP_SOCKETS)
    with closing(open_app((640, 360), reduced_motion=True)) as app:
        desk = app.routes.phone_desk("127.0.0.1", 0)
        app.routes.play(match)
        session, thumb = app.scene.session, Thumb(page)
        page.goto(desk.party.url(seat))
        until(lambda: page.is_visible("#table"), desk.follow)
        (layout, choose), (sealing, seal) = way_to(session, seat, PORTRAIT, [pick])
        thumb.make(layout, choose)
        until(lambda: serial(page) > thumb.spent, desk.follow)
        drafted = serial(page), page.evaluate(PIECES)

        page.reload()
        until(lambda: page.is_visible("#table"), desk.follow)
        assert (serial(page), page.evaluate(PIECES)) == drafted
        page.evaluate("sockets.at(-1).close()")
        until(lambda: page.evaluate("sockets.length > 1") and curtain(page) is None, desk.follow)
        assert (serial(page), page.evaluate(PIECES)) == drafted and len(match.steps) == played
        thumb.make(sealing, seal)
        until(lambda: len(match.steps) > played, desk.follow)
        assert match.steps[played].action == pick
        path = session.autosaver.path

    until(lambda: curtain(page) == "put-away", lambda: None)
    assert page.evaluate(PIECES) == []
    with closing(open_app((640, 360), reduced_motion=True)) as app:
        app.routes.open(path)
        until(lambda: curtain(page) is None, app.phones.follow)
        assert page.evaluate(PIECES) and app.phones.party.places[seat].standing == "joined"
