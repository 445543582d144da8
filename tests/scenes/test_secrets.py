"""What a seat cannot see reaches nothing that it is shown, in every game with hidden hands."""

from functools import cache

import pygame
import pytest
from msgspec.structs import replace

import deepseam
from deepseam.bots import Bot
from deepseam.bots.autoplay import autoplay
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES
from deepseam.scenes.play.cover import CoverScene
from deepseam.scenes.play.game_log import log_lines
from tests.scenes.test_whole_games import on_table
from tests.support.conformance import support_for
from tests.support.player import play_for_mover, sit_down

SIZE = 1280, 720


def hiding_deal(game_id):
    """The first of the game's deals at the table in which hands are secret, if there is one."""
    for players, options, seed in (on_table(game_id).QUICK, *on_table(game_id).GAMES):
        match = deepseam.new_match(game_id, players, seed, options)
        if players > 1 and match.game.hides_hands:
            return match
    return None


HIDING = [game_id for game_id in GAMES if hiding_deal(game_id)]


@cache
def played(game_id):
    match = hiding_deal(game_id)
    return autoplay(match, ["normal"] * match.players)


def moments(game_id, most):
    """How many actions come before the first of each kind, for `most` kinds spread over the game."""
    verbs = [step.action.verb for step in played(game_id).steps]
    counts = sorted(map(verbs.index, set(verbs)))
    return counts[:: -(-len(counts) // most)]


def twins(game_id, count, seat, *, alone=False):
    """One position twice, differing in all that the seat cannot see. If it is `alone`, the others are bots."""
    match, twin = played(game_id).branch(count), played(game_id).branch(count)
    support_for(game_id).scramble(twin.game, twin.state, seat, Rng(count))
    assert twin.state != match.state
    for each in (match, twin):
        each.seats = [
            replace(who, bot="normal" if alone and other != seat else None) for other, who in enumerate(each.seats)
        ]
    return match, twin


def pixels(player):
    return pygame.image.tobytes(player.picture(), "RGB")


def test_the_games_with_secrets_are_found():
    assert {"gemstones", "gold-mine"} <= set(HIDING)


@pytest.mark.parametrize("game_id", HIDING)
def test_the_cover_does_not_depend_on_the_secrets(game_id):
    """Not on the hand behind it, which is scrambled as another seat's secret."""
    for count in moments(game_id, 2):
        covers = set()
        for match in twins(game_id, count, seat=1):
            player = sit_down(match, size=SIZE, hands="cover")
            table = pixels(player)
            player.tap("packet:0")
            assert isinstance(player.app.scene, CoverScene) and pixels(player) != table
            covers.add(hash(pixels(player)))
        assert len(covers) == 1


@pytest.mark.parametrize("game_id", HIDING)
def test_the_table_with_hands_put_away_shows_nobodys_secrets(game_id):
    for count in moments(game_id, 3):
        onlooker = (played(game_id).steps[count].seat + 1) % played(game_id).players
        one, other = (pixels(sit_down(match, size=SIZE, hands="tap")) for match in twins(game_id, count, onlooker))
        assert hash(one) == hash(other), count


@pytest.mark.parametrize("game_id", HIDING)
def test_secrets_change_no_picture_log_hint_or_bot_move_of_the_deciding_seat(game_id):
    for count in moments(game_id, 5):
        seat, seen = played(game_id).steps[count].seat, []
        for match in twins(game_id, count, seat, alone=True):
            player = sit_down(match, size=SIZE)
            player.scene.hint()
            bot, view, legal = Bot(match.game, budget=60), match.view(seat), match.legal_actions()
            moves = [bot.choose(level, view, legal, Rng(1)) for level in ("easy", "normal", "hard")]
            scene = player.scene
            seen.append((scene.notice.words, log_lines(scene.session), moves, scene.spread, hash(pixels(player))))
        assert seen[0] == seen[1], count


@pytest.mark.parametrize("game_id", HIDING)
def test_a_rivals_move_shows_only_what_is_public(game_id, monkeypatch):
    """Where one action looks the same to a seat in both positions, so do its pieces, cues, sounds and log."""
    steps, compared = played(game_id).steps, 0
    private = [count for count, step in enumerate(steps) if any(event.private for event in step.events)]
    for count in {*moments(game_id, 8), *private[:6]}:
        step = steps[count]
        seat, known, shown = (step.seat + 1) % played(game_id).players, [], []
        for match in twins(game_id, count, seat, alone=True):
            if step.action in match.legal_actions():
                scene = sit_down(match, size=SIZE).scene
                show = []
                monkeypatch.setattr(scene.table, "show", lambda arrangement, cues, show=show: show.extend(cues))
                play_for_mover(scene, [step.action])
                known.append((match.view(seat), match.steps[-1].seen_by(seat)))
                shown.append((show, scene.spread, log_lines(scene.session)))
        if len(known) == 2 and known[0] == known[1]:
            compared += 1
            assert shown[0] == shown[1], count
    assert compared
