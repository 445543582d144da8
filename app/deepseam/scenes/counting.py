"""Turning a finished game into its line in the profiles file."""

from __future__ import annotations

import hashlib
from datetime import date

from deepseam.boards.honours import Deeds, honours_of
from deepseam.files.layouts import standard_layout
from deepseam.match import Match
from deepseam.storage.deals import shipped_deals
from deepseam.storage.leaderboard import turns_taken
from deepseam.storage.profiles import Measure, Part, Played
from deepseam.storage.shelf import ATTEMPT, BRANCHED, CHALLENGE, CHANGED_HANDS, LESSON


def id_of(match: Match) -> str:
    """The same for every copy of a game and every ending of it."""
    profiles = sorted(seat.profile for seat in match.seats if seat.profile)
    deal = match.game.id, match.seed, match.players, profiles, match.notes.get(ATTEMPT)
    return hashlib.blake2b(repr(deal).encode(), digest_size=8).hexdigest()


def counts(match: Match) -> bool:
    """Not a lesson, a game played on from a replay, or one among bots."""
    return match.over and not {LESSON, BRANCHED} & match.notes.keys() and any(not s.owner.bot for s in match.seats)


def note_change_of_hands(match: Match, seat: int) -> None:
    match.notes[CHANGED_HANDS] = " ".join(sorted({*match.notes.get(CHANGED_HANDS, "").split(), str(seat)}))


def played_from(match: Match, ended: float) -> Played:
    game, honours = match.game, honours_of(match.game.id)
    mode, day = honours.mode_of(game.options), challenge_day(match)
    measure = shipped_deals("challenge", game.id)[0].measure if day else honours.measure(mode)
    return Played(
        id=id_of(match),
        game=game.id,
        ended=max(0, int(ended)),
        mode=mode,
        short=bool(game.options["short"]),
        measure=measure,
        together=mode in honours.teams,
        target=honours.target_of(game),
        challenge=day,
        parts=tuple(_part(match, seat, measure, together=mode in honours.teams) for seat in range(match.players)),
    )


def challenge_day(match: Match) -> str:
    """The day whose challenge a game is; empty for any other game."""
    try:
        return date.fromisoformat(match.notes.get(CHALLENGE, "")).isoformat()
    except ValueError:
        return ""


def _part(match: Match, index: int, measure: Measure, *, together: bool) -> Part:
    seat, deeds, starts = match.seats[index].owner, Deeds(match, index), match.game.head_starts
    shared = match.seats[index].stand_in or str(index) in match.notes.get(CHANGED_HANDS, "").split()
    helped = shared or any(starts if together else starts[index : index + 1])
    comparable = not seat.bot and match.game.layout == standard_layout(match.game.id)
    earning = comparable and seat.profile and not shared and match.origin is None
    achievements = honours_of(match.game.id).achievements if earning else ()
    return Part(
        colour=seat.colour,
        character=seat.figure,
        name=seat.name,
        profile=None if seat.bot else seat.profile,
        bot=seat.bot,
        won=deeds.won,
        score=_score(match, index, measure) if comparable and not helped else None,
        helped=helped,
        achievements=tuple(each.key for each in achievements if each.earned(deeds)),
    )


def _score(match: Match, seat: int, measure: Measure) -> int | None:
    assert match.result is not None
    if measure == "points":
        return match.result.scores[seat]
    return turns_taken(match, seat) if seat in match.result.winners and match.origin is None else None
