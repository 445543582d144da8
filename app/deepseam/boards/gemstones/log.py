"""What is told of the events of Snow White's Gemstones."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from deepseam.boards.gemstones.words import gem_name, haul, in_words, pie_points
from deepseam.boards.reports import Report, Reporter, Reporters, telling
from deepseam.boards.wording import actor, count_cards
from deepseam.language import N_, _
from deepseam.rules.core import Event
from deepseam.rules.gemstones import OBSIDIAN, Gemstones, events
from deepseam.table.art.inline import icon, inert


def _gem(gem: str) -> str:
    return icon(f"gemstones/gem-{gem}", gem_name(gem))


def _values(game: Gemstones, event: Event, names: Sequence[str]) -> dict[str, Any]:
    """The event's fields, with icons for its gems."""
    data = event.data
    values = in_words(game, data, names) | {"name": actor(event, names), "obsidian": _gem(OBSIDIAN)}
    values |= {key: _gem(data[key]) for key in ("gem", "gave", "got") if key in data}
    values |= {key: inert(values[key]) for key in ("card", "answers") if key in data}
    if "gems" in data:
        values["gems"] = haul(data["gems"], _gem)
    if "points" in data:
        values["pie_points"] = pie_points(data["points"])
        values["pies"] = f"+{data['points']} {icon('gemstones/pie-5', '')}"
    return values


def _naming(line: str, news: str = "", *, to: int | None = None, to_you: str = "") -> Reporter:
    """As `telling`, with the event's gems, cards and points filled in too. `to` is the seat that it was done to."""

    def fill_in(game: Gemstones, event: Event, names: Sequence[str]) -> Report:
        values = _values(game, event, names)
        told, short, yours = (words and _(words).format_map(values) for words in (line, news, to_you))
        return Report(seat=event.seat, line=told, news=short, to=() if to is None else (to,), to_you=yours)

    return fill_in


def _mishap(line: str, news: str, to_you: str, *, moment: bool = False) -> Reporter:
    """What befalls the event's seat. It is a headline, and so is in that seat's own recap."""

    def fill_in(game: Gemstones, event: Event, names: Sequence[str]) -> Report | None:
        report = _naming(line, news, to=event.seat, to_you=to_you)(game, event, names)
        return report and replace(report, seat=None, moment=moment)

    return fill_in


def _day_began(game: Gemstones, event: events.DayBegan, names: Sequence[str]) -> Report:
    return Report(seat=None, line=_("Day {day}").format(day=event.day), mark=True)


def _dealt(game: Gemstones, event: events.Dealt, names: Sequence[str]) -> Report:
    line = _("{name} drew {count_cards}.").format(name=names[event.seat], count_cards=count_cards(event.count))
    return Report(seat=event.seat, line=line)


def _declined(game: Gemstones, event: events.Declined, names: Sequence[str]) -> Report:
    line = _("{name} did not react.") if event.decision == "react" else _("{name} kept the experience token.")
    return Report(seat=event.seat, line=line.format(name=names[event.seat]))


def _played(game: Gemstones, event: events.Played, names: Sequence[str]) -> Report | None:
    line = N_("{name} played {card}.") if event.target is None else N_("{name} played {card} on {target}.")
    return _naming(line, N_("played {card}"), to=event.target, to_you=N_("played {card} on you"))(game, event, names)


def _reacted(game: Gemstones, event: events.Reacted, names: Sequence[str]) -> Report | None:
    if event.target is None:
        line = N_("{name} answered {answers} with {card}.")
        reporter = _naming(line, N_("stopped the card"), to=event.against, to_you=N_("stopped your card"))
    else:
        line, news = N_("{name} answered with {card}, and aimed it at {target}."), N_("passed {obsidian} to {target}")
        reporter = _naming(line, news, to=event.target, to_you=N_("passed {obsidian} to you"))
    return reporter(game, event, names)


def _took(game: Gemstones, event: events.Took, names: Sequence[str]) -> Report | None:
    """Nobody takes an obsidian by choice."""
    if event.source is not None:
        line = N_("{name} took {gems} from {source}.")
        reporter = _naming(line, N_("took {source}'s {gems}"), to=event.source, to_you=N_("took your {gems}"))
    elif OBSIDIAN in event.gems:
        reporter = _mishap(N_("{name} got {gems} from the dish."), N_("{name} got {gems}"), N_("You got {gems}"))
    else:
        reporter = _naming(N_("{name} got {gems} from the dish."), N_("got {gems}"))
    return reporter(game, event, names)


def _swapped(game: Gemstones, event: events.Swapped, names: Sequence[str]) -> Report | None:
    with_dish = event.other is None
    line = N_("{name} swapped {gave} for {got}.") if with_dish else N_("{name} swapped {gave} for {other}'s {got}.")
    reporter = _naming(line, N_("swapped {gave} for {got}"), to=event.other, to_you=N_("swapped {gave} for your {got}"))
    return reporter(game, event, names)


def _left(game: Gemstones, event: events.Left, names: Sequence[str]) -> Report:
    if event.points:
        line, news = _("{name} left by stone {number}, with {pie_points} for bravery."), _("left the mine: {pies}")
    else:
        line, news = _("{name} left the mine by stone {number}."), _("left the mine")
    values = _values(game, event, names) | {"number": event.space + 1}
    return Report(seat=event.seat, line=line.format_map(values), news=news.format_map(values))


def _traded(game: Gemstones, event: events.Traded, names: Sequence[str]) -> Report | None:
    if not event.points:
        return None
    if event.extra:
        line = _("{name} sold {gems} for {pie_points}, which includes a bonus of {extra}.")
    else:
        line = _("{name} sold {gems} for {pie_points}.")
    values = _values(game, event, names) | {"gems": haul((gem for gem in event.gems if gem != OBSIDIAN), _gem)}
    return Report(seat=event.seat, line=line.format_map(values), news=_("sold gems: {pies}").format_map(values))


BY_EVENT: Reporters = {
    events.DayBegan: _day_began,
    events.Dealt: _dealt,
    events.Mined: _naming(N_("{name} mined: {gem}."), N_("mined {gem}")),
    events.Played: _played,
    events.Reacted: _reacted,
    events.Declined: _declined,
    events.Drew: _naming(N_("{name} drew {gems}.")),
    events.Took: _took,
    events.Returned: _naming(N_("Back in the bag: {gems}.")),
    events.GemProtected: _naming(N_("{name} put a gem out of harm's way: {gem}."), N_("made {gem} safe")),
    events.Swapped: _swapped,
    events.Spilled: _mishap(
        N_("{name} dropped a gem into the bag: {gem}."), N_("{name} dropped {gem}"), N_("You dropped {gem}")
    ),
    events.Spent: _naming(N_("{name} spent the experience token and put back an obsidian."), N_("put back {obsidian}")),
    events.Accident: _mishap(
        N_("{name} had an accident and lost {gems}."), N_("{name}'s cart tipped"), N_("Your cart tipped"), moment=True
    ),
    events.Left: _left,
    events.Claimed: _naming(N_("{name} met the request, for {pie_points}."), N_("met the request: {pies}")),
    events.EveningFell: telling(N_("The evening of day {day}.")),
    events.Kept: _naming(N_("{name} kept a gem in the chest: {gem}.")),
    events.Traded: _traded,
    events.LeftoversScored: _naming(N_("{name} got {pie_points} for the cards and token left.")),
}
