"""The page under a finger: flicks, long presses, pinches, hints, and the way back to the big screen."""

import pytest

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.match import Seat
from deepseam.phones.party import Party
from deepseam.session import Session
from tests.session.support import sensible
from tests.support.browser import KEEP_SOCKETS
from tests.support.handsets import PORTRAIT, in_a_fight
from tests.support.thumbs import Thumb, until

NAME = "<img src=x>&amp;"


@pytest.fixture(scope="module")
def party():
    opened = Party(bind="127.0.0.1", port=0)
    yield opened
    opened.close()


def join(party, phones, match, **options):
    """The deciding seat's phone."""
    party.attach(Session(match))
    party.reissue(match.to_move)
    party.poll()
    thumb = Thumb(phones.open(party.url(match.to_move), PORTRAIT, **{"reduced_motion": "reduce"} | options))
    appears(party, thumb, "#rail.deciding")
    return thumb


def appears(party, thumb, selector):
    until(lambda: thumb.page.locator(selector).first.is_visible(), party.poll, f"{selector} never shows")


def first(thumb, selector):
    return thumb.page.locator(selector).first.get_attribute("data-id")


def width_of(thumb, selector):
    return thumb.page.locator(selector).first.bounding_box()["width"]


def test_a_flicked_card_goes_into_the_fight_unseen_and_undo_brings_it_back(party, phones):
    match = in_a_fight()
    thumb, played = join(party, phones, match, reduced_motion="no-preference"), len(match.steps)
    card = thumb.page.locator(".hand .usable").last.get_attribute("data-id")
    x, y = thumb.find(card)
    thumb.swipe((x, y), (x + 5, y - 70), seconds=0.12)
    appears(party, thumb, f'.tray [data-id="{card}"]:not(.away)')
    assert len(match.steps) == played
    thumb.press("#undo")
    appears(party, thumb, f'.hand [data-id="{card}"]:not(.away)')
    assert thumb.page.locator("#air .piece").count() == 0


def test_a_long_press_enlarges_a_card_and_says_what_it_is_and_plays_nothing(party, phones):
    thumb = join(party, phones, in_a_fight())
    until(lambda: thumb.page.locator(".piece:not(:has(.print))").count() == 0, party.poll, "a picture is missing")
    serial = thumb.page.get_attribute("#table", "data-serial")
    thumb.touch("Start", thumb.find(first(thumb, ".hand .usable")))
    appears(party, thumb, "#closeup-words")
    thumb.touch("End", after=1)
    assert thumb.page.inner_text("#closeup-words").endswith(".") and width_of(thumb, "#closeup img") > 250
    thumb.press("#closeup")
    thumb.page.wait_for_selector("#closeup", state="hidden")
    assert thumb.page.get_attribute("#table", "data-serial") == serial


def test_the_board_pinches_a_double_tap_counts_once_and_a_hint_points(party, phones):
    match = deepseam.new_match("gemstones", seed=1, seats="Ann,Bo")
    while not any(action.verb == "mine" for action in match.legal_actions()):
        match.play(sensible(match))
    thumb, played = join(party, phones, match), len(match.steps)
    thumb.press("#hint")
    appears(party, thumb, "#pointer")
    assert thumb.page.inner_text("#slip").endswith(".")
    bag = thumb.find("bag")
    thumb.tap_at(bag)
    until(lambda: len(match.steps) > played and not thumb.page.is_visible("#pointer"), party.poll)
    played, width = len(match.steps), width_of(thumb, '[data-id="bag"]')
    thumb.tap_at(bag, after=0.1)
    thumb.touch("Start", (170, 220), (220, 220), after=0.6)
    thumb.touch("Move", (145, 220), (245, 220), after=0.2)
    thumb.touch("End", after=0.2)
    assert width_of(thumb, '[data-id="bag"]') == pytest.approx(2 * width, rel=0.05)
    party.poll()
    assert len(match.steps) == played


def test_names_stay_text_and_a_phone_gives_its_seat_back_only_when_asked_twice(party, phones):
    match = deepseam.new_match("gold-mine", seed=1, seats=[NAME, NAME + "2"])
    thumb = join(party, phones, autoplay(match, ["normal"] * 2, 30))
    page, seat = thumb.page, match.to_move
    thumb.press("#menu")
    appears(party, thumb, "#leave")
    assert NAME in page.inner_text("#sheet-body") and page.locator('img[src="x"]').count() == 0
    box = page.locator("#leave").bounding_box()
    for _ in range(2):
        thumb.tap_at((box["x"] + 40, box["y"] + box["height"] / 2))
    page.wait_for_selector("#sheet", state="hidden")
    party.poll()
    assert not party.session.at_screen(seat)
    for button in ("#menu", "#leave", "#leave-now"):
        appears(party, thumb, button)
        thumb.press(button)
    appears(party, thumb, '#curtain[data-state="taken-back"]')
    assert party.session.at_screen(seat) and page.locator(".piece").count() == 0
    assert page.inner_text("#curtain-title") == "You are back at the big screen"


def test_a_phone_that_joined_at_set_up_needs_no_network_to_show_that_it_is_cut_off(party, phones):
    party.detach()
    party.seat([Seat("Di", colour="red")])
    party.poll()
    thumb = Thumb(phones.new(PORTRAIT))
    thumb.page.add_init_script(KEEP_SOCKETS)
    thumb.page.goto(party.url(0))
    appears(party, thumb, "#curtain-badge")
    party.seat([Seat("Dinah", colour="red")], edited=True)
    until(lambda: thumb.page.inner_text("#curtain-name") == "Dinah", party.poll)
    thumb.page.wait_for_function("() => document.getElementById('curtain-picture').naturalWidth > 0")
    thumb.page.context.set_offline(True)
    thumb.page.evaluate("sockets.at(-1).close()")
    appears(party, thumb, '#curtain[data-state="lost"] #curtain-picture')
    assert thumb.page.evaluate("document.getElementById('curtain-picture').naturalWidth") > 0
    assert not thumb.page.is_visible("#curtain-badge")
