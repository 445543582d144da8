"""Profiles at the table: sitting down, what counts, the trophy shelf and the challenge at home."""

from datetime import date

import pytest
from msgspec.structs import replace

import deepseam
from deepseam.boards.board import names_of
from deepseam.boards.honours import Deeds, honours_of
from deepseam.bots.autoplay import autoplay
from deepseam.match import Seat
from deepseam.rules.registry import GAMES
from deepseam.scenes.counting import played_from
from deepseam.scenes.menus import home_challenge
from deepseam.scenes.menus.evening import news_of
from deepseam.scenes.menus.exhibits import Card, exhibits_of
from deepseam.session import Session
from deepseam.storage.family import Family
from deepseam.storage.records import challengers, record_of
from deepseam.storage.shelf import LESSON, fresh_path
from deepseam.table.input.hit_test import box_of
from tests.support.family import finished
from tests.support.player import Player, open_app
from tests.support.screens import lettering

HARD = Seat(bot="hard")


@pytest.fixture
def player():
    app = open_app(hands="open")
    app.routes.lobby()
    yield Player(app, "taps")
    app.close()


@pytest.fixture
def ann(player):
    return player.app.routes.family.keep(Seat("Ann", "green", character="pip")).seat


def taps(player, names):
    for name in names.split():
        player.tap(name)


def words(player):
    player.app.scene.enter()
    return {text.words for _actor, text in lettering(player.app.scene)}


def stored():
    return Family(pytest.fail).book


def record(seat):
    return record_of(stored().games, seat.profile)


def end(player, match):
    player.app.routes.results(Session(match))
    return news_of(player.app, match)


def winning(seat, other=HARD, **options):
    """A finished game that this seat has won."""
    winner = finished([seat, other], **options).result.winners
    assert len(winner) == 1, "choose a seed with one winner"
    return finished([other, seat] if winner[0] else [seat, other], **options)


def test_a_profile_is_made_once_and_sits_down_with_one_tap_in_another_game(player):
    taps(player, "box:gold-mine new-profile key:z done character:rosa colour:blue done back")
    player.app.routes = player.app.make_routes()  # The next evening.
    player.app.routes.lobby()
    (zed,) = stored().profiles
    taps(player, f"box:gemstones profile:{zed.id} start")
    person, bot = player.app.scene.match.seats
    assert person == Seat("Z", "blue", character="rosa", profile=zed.id) and bot.colour == "red"


def test_a_guest_chooses_a_character_with_no_profile_and_can_then_be_kept_as_one(player):
    taps(player, "box:gold-mine figure:0 character:bram done")
    person, bot = player.app.scene.seats
    assert (person.figure, person.profile, stored().profiles) == ("bram", None, ()) and bot.figure != "bram"
    taps(player, "figure:0 keep key:z done")
    assert player.app.scene.seats[0] == stored().profiles[0].seat and stored().profiles[0].character == "bram"


def test_the_second_of_two_who_like_one_colour_is_told_which_they_get(player, ann):
    bo = player.app.routes.family.keep(Seat("Bo", "green"))
    taps(player, f"box:gold-mine profile:{ann.profile} name:1 profile:{bo.id}")
    assert [seat.colour for seat in player.app.scene.seats] == ["green", "blue"]
    assert player.app.scene.message == "Ann has this colour already, so Bo plays as Blue this time."


def test_two_profiles_cannot_share_a_name(player):
    taps(player, "trophy new-profile key:z done done new-profile key:z done done")
    assert "Z already" in player.app.scene.message and len(stored().profiles) == 1


def test_renaming_and_deleting_keep_saves_whole_and_set_up_follows(player, ann):
    taps(player, f"box:gemstones profile:{ann.profile} start menu leave")
    end(player, winning(ann))
    taps(player, f"lobby trophy profile:{ann.profile} edit name key:e done done back back box:gemstones")
    assert player.app.scene.seats[0].name == "Anne" and record(ann).wins.total() == 1
    taps(player, f"back trophy profile:{ann.profile} delete no")
    assert stored().profiles
    taps(player, "delete yes back box:gemstones")
    assert not stored().profiles and player.app.scene.seats[0] == Seat(colour="green")
    taps(player, "back continue")
    assert player.app.scene.match.seats[0] == ann


def test_a_game_counts_once_however_it_is_finished_again(player, ann):
    match, routes = winning(ann, forgiving_undo=True), player.app.routes
    end(player, match)
    first = stored().games
    match.save(path := fresh_path())
    routes.open(path)
    routes.play(branch := match.branch(3))
    end(player, autoplay(branch, ["random"] * 2))
    for _action in range(9):
        match.undo()
    end(player, autoplay(match, ["random"] * 2))
    assert stored().games == first and record(ann).bots == {("gemstones", "hard", True): 1}


def test_a_game_that_ended_unseen_counts_when_it_is_left_or_opened(player, ann):
    player.app.routes.play(winning(ann))
    player.app.routes.lobby()
    assert record(ann).plays.total() == 1
    finished([ann, HARD], seed=2).save(path := fresh_path())
    player.app.routes.open(path)
    assert record(ann).plays.total() == 2


def test_lessons_and_games_among_bots_do_not_count(player, ann):
    lesson = winning(ann)
    lesson.notes[LESSON] = "first"
    end(player, lesson)
    end(player, finished([HARD, HARD]))
    assert stored().games == ()


@pytest.mark.parametrize("help_given", ["stand-in", "head start"])
def test_a_win_with_help_is_a_win_but_no_best_and_no_record(player, ann, help_given):
    if help_given == "stand-in":
        end(player, winning(replace(ann, bot="hard", stand_in=True)))
    else:
        end(player, winning(ann, head_start_1=1, head_start_2=1))
    assert record(ann).wins.total() == 1 and not record(ann).bests and not record(ann).bots


def test_a_seat_that_a_bot_has_played_for_a_while_is_remembered_with_the_game(player, ann):
    match = finished([ann, "Bo"]).branch(4)
    player.app.routes.play(match)
    taps(player, "menu kind:1 choice:hard kind:1 choice:person kind:0 choice:hard leave continue")
    taps(player, "menu kind:0 choice:person resume")
    played = played_from(autoplay(player.app.scene.match, ["easy"] * 2), 0)
    assert [(part.profile, part.helped) for part in played.parts] == [(ann.profile, True), (None, False)]


def test_the_evening_tallies_guests_too_and_a_better_score_is_news(player, ann):
    games = [finished([ann, "Bo"], seed=seed) for seed in (1, 2)]
    low, high = sorted(games, key=lambda match: match.result.scores[0])
    assert end(player, low).tally == ()
    news = end(player, high)
    wins = {name: sum(seat in game.result.winners for game in games) for seat, name in enumerate(("Ann", "Bo"))}
    assert {seat.name: count for seat, count in news.tally} == wins
    assert f"New best: {high.result.scores[0]} points" in news.honours[0] and 1 not in news.honours
    player.app.routes.lobby()
    assert {"Ann", "Bo", "2 games"} <= words(player)
    taps(player, "tally new-evening yes back")
    assert "Bo" not in words(player) and record(ann).plays.total() == 2


def test_a_crisis_counts_for_its_target_and_not_against_the_bot_in_the_team(player, ann):
    match = finished([ann, HARD], "gem-rush", mode="crisis", target=20)
    end(player, match)
    target, won = match.game.target, bool(match.result.winners)
    assert record(ann).targets == {("gem-rush", target, won): 1} and not record(ann).bots
    lines = [line for each in exhibits_of(record(ann), "gem-rush") if isinstance(each, Card) for line in each.lines]
    assert (f"Target {target}", f"{won:d} of 1") in lines and ("Target 35", "–") in lines


@pytest.mark.parametrize("game", GAMES)
def test_no_achievement_is_won_by_doing_nothing(game):
    deeds, achievements = Deeds(deepseam.new_match(game, 2, 1), 0), honours_of(game).achievements
    assert len(achievements) >= 3 and not any(each.earned(deeds) for each in achievements)


def test_a_trophy_follows_the_events_and_is_news_only_once(player, ann):
    def clean_win(match):
        (winner,) = match.result.winners
        return not any(e.kind == "accident" and e.seat == winner for step in match.steps for e in step.events)

    games = [winning(ann, seed=seed) for seed in range(1, 9)]
    told = ["Trophy: Sure-footed" in sum(end(player, match).honours.values(), ()) for match in games]
    clean = list(map(clean_win, games))
    assert 1 < sum(clean) < len(games), "choose seeds with and without accidents"
    assert ["sure-footed" in sum((part.achievements for part in each.parts), ()) for each in stored().games] == clean
    assert sum(told) == 1 and told.index(True) == clean.index(True)


def test_saved_games_name_their_mode_players_and_winner(player, ann):
    winning(ann).save(fresh_path())
    deepseam.new_match("gem-rush", options={"mode": "crisis"}, seats="Cy").save(fresh_path())
    player.tap("saves")
    shown = words(player)
    assert {"Won by Ann", "Short game", "Crisis", "Cy", "In play"} <= shown
    assert any("Ann" in line and "(hard)" in line for line in shown)


def test_bots_have_distinct_names_that_tell_their_level():
    match = deepseam.new_match("gold-mine", seats="Ann,bot:easy,bot:easy,bot:hard")
    assert [seat.name for seat in match.seats] == ["Ann", "", "", ""]
    assert names_of(match.seats) == ["Ann", "Bram (easy)", "Mei (easy)", "Kofi (hard)"]
    match.seats[2] = replace(match.seats[2], character="bram")
    assert len(set(names_of(match.seats))) == 4


def test_the_challenge_at_home_has_no_aids_and_keeps_its_day_over_midnight(player, ann, monkeypatch):
    days = (date(2026, 3, number) for number in range(1, 9))
    day = next(day for day in days if home_challenge.challenge_on(day).deal.game == "gemstones")
    monkeypatch.setattr(home_challenge, "today", lambda: day)
    player.wait(0.1)
    taps(player, f"challenge play profile:{ann.profile} menu")
    assert "kind:1" not in player.table.hits.controls
    monkeypatch.setattr(home_challenge, "today", lambda: day.replace(day=day.day + 1))
    taps(player, "leave continue")
    match = player.app.scene.match
    assert not player.app.scene.aids and match.seats[0] == ann
    end(player, autoplay(match, ["easy"] * match.players))
    assert challengers(stored(), day.isoformat()) == [(ann, match.result.scores[0])] and not record(ann).plays
    player.tap("ranking")
    assert "Ann" in words(player)
    taps(player, "back rematch")
    assert player.app.scene.match.game.id != "gemstones" and ann in player.app.scene.match.seats


def test_tonight_shows_each_players_wins_with_their_games(player, ann):
    for match in (winning(ann), winning(ann, game="the-mines"), winning(Seat("Bo"), ann, seed=2)):
        end(player, match)
    taps(player, "tab:tonight")
    cards = [piece.look for name, piece in player.table.animator.goal.items() if name.startswith("wins:")]
    assert [(card.seat.name, card.wins, card.games, card.leads) for card in cards] == [
        ("Ann", 2, ("gemstones", "the-mines"), True),
        ("Bo", 1, ("gemstones",), False),
    ]


@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920)])
def test_the_winners_jump_keeps_off_the_words_above(size):
    app, match = open_app(size), winning(Seat("Ann"))
    app.routes.results(Session(match))
    actors, tops = app.scene.table.animator.actors, []
    figure = actors[f"figure:{match.result.winners[0]}"]
    for _frame in range(40):
        app.step(draw=False)
        tops.append(box_of(figure).top + figure.pose.y - figure.home.y)
    assert box_of(actors["why"]).bottom <= min(tops) < max(tops) - 20
    app.close()
