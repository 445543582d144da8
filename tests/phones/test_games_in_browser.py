"""Whole games in Chromium: two phones, a person at the big screen and a bot."""

import pytest

from deepseam.bots import Bot
from deepseam.phones.party import Party
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES
from tests.session.support import short_match
from tests.support.browser import Phones
from tests.support.handsets import LANDSCAPE, SMALLEST
from tests.support.player import Player, open_app
from tests.support.thumbs import Thumb, until

SEATS = "Ann,Bo,Cy,bot:easy"
SIZES = SMALLEST, LANDSCAPE
NO_PICTURES = "Object.defineProperty(HTMLImageElement.prototype, 'src', { set() {} });"
"""Painting and drawing them would take longer than the games. A piece lies, and is pressed, the same without."""
QUICK_SEEDS = {"the-mines": 7, "daffodil-line": 4}


@pytest.fixture(scope="module")
def party():
    opened = Party(bind="127.0.0.1", port=0)
    yield opened
    opened.close()


@pytest.fixture(scope="module")
def thumbs(browser, party):
    """Ann's and Bo's. They scan their codes once, and keep their seats from game to game."""
    phones = Phones(browser)
    party.seat(short_match(GAMES[0], SEATS).seats)
    pages = [phones.new(size, reduced_motion="reduce") for size in SIZES]
    for seat, page in enumerate(pages):
        page.add_init_script(NO_PICTURES)
        page.goto(party.url(seat))
    until(lambda: all(page.is_visible('#curtain[data-state="waiting"]') for page in pages), party.poll)
    yield [Thumb(page) for page in pages]
    phones.close()
    assert phones.faults == []


@pytest.fixture
def app():
    opened = open_app((1280, 720), hands="cover", reduced_motion=True)
    yield opened
    opened.phones = None
    opened.close()


@pytest.mark.parametrize("game_id", GAMES)
def test_a_whole_game_is_played_by_touch(game_id, app, party, thumbs, caplog):
    match = short_match(game_id, SEATS, QUICK_SEEDS.get(game_id, 2))
    desk = app.routes.phone_desk(party=party)
    app.routes.play(match)
    scene, person = app.scene, Player(app, "taps")
    bot, rng, session = Bot(match.game), Rng(1), scene.session
    while (seat := match.to_move) is not None:
        if scene.holding:
            person.look_back()
        if session.bot_to_move:
            assert session.submit(session.bots, [session.bots.action("easy")], session.step)
            continue
        plan = bot.advise(match.view(seat), match.legal_actions(), rng).plan
        if seat < 2:
            desk.follow()
            thumbs[seat].follow(session, seat, plan, desk.follow, drags=len(match.steps) % 8 == 0)
        else:
            person.follow(plan)
        assert not {0, 1} & scene.sight.hands.keys() or not match.game.hides_hands
    person.look_back()
    desk.follow()
    for thumb in thumbs:
        thumb.page.wait_for_selector("#sheet .scores")
        assert sorted(map(int, thumb.page.locator(".scores b").all_inner_texts())) == sorted(match.result.scores)
    assert {step.seat for step in match.steps} == {0, 1, 2, 3}
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
