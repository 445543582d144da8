"""Joining in mid-game at any edge, and seats that a stray tap has filled."""

import pytest

from deepseam.kiosk.seating.party import Party
from deepseam.kiosk.seating.places import SIDES
from deepseam.kiosk.visit import FIRST_PATIENCE, LEAVING_UNASKED
from deepseam.match import new_match
from deepseam.match.seats import COLOURS
from deepseam.rules.registry import GAMES
from deepseam.table.layout.flat import vacancy
from deepseam.table.layout.screen import BOTTOM
from tests.kiosk.support import open_kiosk, open_menu, pass_time, start_game, taps
from tests.support.screens import faults, small_targets

GAME = "gold-mine"


def free_places(player):
    names = (name for name in player.table.hits.controls if name.startswith(("join:", "vacant:")))
    return {player.table.animator.actors[name].home.angle % 360: name for name in names}


@pytest.mark.parametrize(("game", "size"), [*((game, (1280, 720)) for game in GAMES), (GAME, (720, 1280))])
def test_every_edge_has_a_place_and_the_mat_comes_to_whoever_taps_it(game, size):
    player = open_kiosk(size, games=[game], table_mode=True)
    visit = start_game(player, game)
    free, own = free_places(player), visit.seating.sides[0]
    assert set(free) >= set(SIDES) - {own}
    assert [fault for fault in faults(visit) + small_targets(visit) if "vacant" in fault] == []
    (empty,) = set(SIDES) - set(visit.seating.sides)
    player.tap(free[empty])
    people = [side for side, seat in zip(visit.seating.sides, visit.match.seats, strict=True) if not seat.bot]
    assert player.app.scene is visit and people == [own, empty]


def test_a_friend_joins_beside_the_visitor_and_the_rematch_goes_round_the_table():
    player = open_kiosk(games=[GAME], table_mode=True)
    visit = start_game(player, GAME)
    tapped = player.where(vacancy(BOTTOM)).x - player.where("mat:0").x
    player.tap(vacancy(BOTTOM))
    friend = next(index for index in (1, 2) if not visit.match.seats[index].bot)
    assert visit.seating.sides[friend] == BOTTOM
    assert tapped * (player.where(f"mat:{friend}").x - player.where("mat:0").x) > 0
    first, *others = (COLOURS.index(seat.colour) for seat in Party.of(visit.match).seats)
    assert others == sorted(others, key=lambda number: (number - first) % len(COLOURS))
    player.tap(next(iter(free_places(player).values())))
    assert visit.session.people == 3 and not free_places(player)


def second_to_move(player, seats):
    match = new_match(GAME, seed=2, options={"short": True}, seats=seats)
    while match.to_move != 1 or not match.steps:
        match.play(match.legal_actions()[0])
    player.app.routes.play(match)
    return player.app.visit


@pytest.mark.parametrize(("flat", "way"), [(True, ["join:1"]), (False, ["chair", "join:1"]), (False, None)])
def test_a_newcomer_who_never_moves_gives_the_bot_its_seat_back(flat, way):
    player = open_kiosk(games=[GAME], table_mode=flat)
    visit = second_to_move(player, "Ann,bot:easy")
    visit.pacing.update = lambda *_seconds, **_how: None
    if way is None:
        open_menu(player)
    taps(player, *way or ["chair:1", "resume"])
    pass_time(player, FIRST_PATIENCE + 1)
    assert visit.leaving == 1 and visit.session.people == 2
    pass_time(player, LEAVING_UNASKED)
    assert visit.match.seats[1].bot == "easy"


def test_a_newcomer_who_answers_keeps_the_seat():
    player = open_kiosk(games=[GAME], idle_seconds=100)
    visit = second_to_move(player, "Ann,bot:easy")
    visit.join(1)
    pass_time(player, FIRST_PATIENCE + 1)
    player.tap("leaving:stay")
    pass_time(player, 45)
    assert not visit.offering
    pass_time(player, 6 + LEAVING_UNASKED)
    assert visit.offering and visit.session.people == 2


def test_the_others_are_soon_asked_about_someone_who_sat_down_and_never_moved():
    player = open_kiosk(games=[GAME])
    match = new_match(GAME, seed=2, options={"short": True}, seats="Ann,Bo")
    first = match.to_move
    while match.to_move == first:
        match.play(match.legal_actions()[0])
    player.app.routes.play(match)
    pass_time(player, FIRST_PATIENCE + LEAVING_UNASKED + 1)
    assert "idle:bot" in player.table.hits.controls and player.app.visit.session.people == 2
