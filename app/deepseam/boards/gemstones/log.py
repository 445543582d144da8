"""The lines of Snow White's Gemstones in the log."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.gemstones.words import haul, in_words, pie_points
from deepseam.boards.wording import Line, Lines, actor, count_cards, saying
from deepseam.language import N_, _
from deepseam.rules.core import Event
from deepseam.rules.gemstones import OBSIDIAN, Gemstones, events


def _fill_in(line: str, game: Gemstones, event: Event, names: Sequence[str]) -> str:
    return line.format(name=actor(event, names), **in_words(game, event.data, names))


def _naming(line: str) -> Line:
    """As `saying`, with the event's gems and cards in words too."""
    return lambda game, event, names: _fill_in(_(line), game, event, names)


def _dealt(game: Gemstones, event: events.Dealt, names: Sequence[str]) -> str:
    return _("{name} drew {count_cards}.").format(name=names[event.seat], count_cards=count_cards(event.count))


def _played(game: Gemstones, event: events.Played, names: Sequence[str]) -> str:
    line = _("{name} played {card}.") if event.target is None else _("{name} played {card} on {target}.")
    return _fill_in(line, game, event, names)


def _reacted(game: Gemstones, event: events.Reacted, names: Sequence[str]) -> str:
    if event.target is None:
        line = _("{name} answered {answers} with {card}.")
    else:
        line = _("{name} answered with {card}, and aimed it at {target}.")
    return _fill_in(line, game, event, names)


def _declined(game: Gemstones, event: events.Declined, names: Sequence[str]) -> str:
    line = _("{name} did not react.") if event.decision == "react" else _("{name} kept the experience token.")
    return line.format(name=names[event.seat])


def _took(game: Gemstones, event: events.Took, names: Sequence[str]) -> str:
    line = _("{name} got {gems}.") if event.source is None else _("{name} took {gems} from {source}.")
    return _fill_in(line, game, event, names)


def _left(game: Gemstones, event: events.Left, names: Sequence[str]) -> str:
    line = _("{name} left the mine, with {pie_points} for bravery.") if event.points else _("{name} left the mine.")
    return line.format(name=names[event.seat], pie_points=pie_points(event.points))


def _claimed(game: Gemstones, event: events.Claimed, names: Sequence[str]) -> str:
    line = _("{name} met the request, for {pie_points}.")
    return line.format(name=names[event.seat], pie_points=pie_points(event.points))


def _traded(game: Gemstones, event: events.Traded, names: Sequence[str]) -> str:
    if not event.points:
        return ""
    if event.extra:
        line = _("{name} sold {gems} for {pie_points}, which includes a bonus of {extra}.")
    else:
        line = _("{name} sold {gems} for {pie_points}.")
    sold = haul(gem for gem in event.gems if gem != OBSIDIAN)
    return line.format(name=names[event.seat], gems=sold, pie_points=pie_points(event.points), extra=event.extra)


def _leftovers(game: Gemstones, event: events.LeftoversScored, names: Sequence[str]) -> str:
    line = _("{name} got {pie_points} for the cards and token left.")
    return line.format(name=names[event.seat], pie_points=pie_points(event.points))


BY_EVENT: Lines = {
    events.DayBegan: saying(N_("Day {day} began, and {name} went in first.")),
    events.Dealt: _dealt,
    events.Mined: _naming(N_("{name} mined: {gem}.")),
    events.Played: _played,
    events.Reacted: _reacted,
    events.Declined: _declined,
    events.Drew: _naming(N_("{name} drew {gems}.")),
    events.Took: _took,
    events.Returned: _naming(N_("Back in the bag: {gems}.")),
    events.GemProtected: _naming(N_("{name} put a gem out of harm's way: {gem}.")),
    events.Swapped: _naming(N_("{name} swapped {gave} for {got}.")),
    events.Spilled: _naming(N_("{name} dropped a gem into the bag: {gem}.")),
    events.Spent: saying(N_("{name} spent the experience token and put back an obsidian.")),
    events.Accident: _naming(N_("{name} had an accident and lost {gems}.")),
    events.Left: _left,
    events.Claimed: _claimed,
    events.EveningFell: saying(N_("The evening of day {day}.")),
    events.Kept: _naming(N_("{name} kept a gem in the chest: {gem}.")),
    events.Traded: _traded,
    events.LeftoversScored: _leftovers,
}
