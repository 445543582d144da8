"""What is told of Gem Rush's events."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.bearings import bearing
from deepseam.boards.gem_rush.looks import art, gem_art
from deepseam.boards.gem_rush.words import gem_name, worded
from deepseam.boards.reports import Report, Reporter, Reporters, telling
from deepseam.boards.wording import RESHUFFLED, count_cards, drew_cards
from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.core import SeatEvent
from deepseam.rules.gem_rush import GemRush, events
from deepseam.table.art.inline import icon, inert

_MOVED = {
    "step": (N_("{name} walked to the room {where}."), ""),
    "phase": (N_("{name} stepped through a wall, to the room {where}."), N_("passed a wall")),
    "join": (N_("{name} joined the dwarf {where}."), N_("joined a dwarf")),
    "warp": (N_("{name} warped to the room {where}."), N_("warped")),
    "cart": (N_("{name} rode to the mine cart {where}."), N_("rode a cart")),
}
_ENDINGS = {
    "GR-5": N_("The target is reached, and all have had the same number of turns."),
    "GR-6": N_("The team's work is over."),
    "GR-7": N_("No more rooms can be built."),
}
WithCard = events.Discarded | events.Recollected
MOST_IN_NEWS = 2
"""More cards than this are counted, and not shown."""


def _gem(gem: str) -> str:
    return icon(gem_art(gem), gem_name(gem))


def _cards(game: GemRush, cards: Sequence[int]) -> str:
    return listed(["+".join(map(_gem, game.cards[card])) for card in cards]) or _("nothing")


def _few(game: GemRush, cards: Sequence[int]) -> str:
    return _cards(game, cards) if len(cards) <= MOST_IN_NEWS else count_cards(len(cards))


def _naming(line: str, news: str = "") -> Reporter:
    """A report that names the event's skill or room, and where it happened."""

    def fill_in(game: GemRush, event: SeatEvent, names: Sequence[str]) -> Report:
        values = {key: inert(str(value)) for key, value in worded(game, event.data).items()}
        where = bearing(event.cell) if isinstance(event, events.RoomLaid | events.RoomUsed) else ""
        values |= {"name": names[event.seat], "where": where}
        return Report(seat=event.seat, line=_(line).format_map(values), news=news and _(news).format_map(values))

    return fill_in


def _with_cards(line: str, news: str = "") -> Reporter:
    def fill_in(game: GemRush, event: WithCard | events.Revealed | events.Kept, names: Sequence[str]) -> Report:
        cards = (event.card,) if isinstance(event, WithCard) else event.cards
        return Report(
            seat=event.seat,
            line=_(line).format(name=names[event.seat], cards=_cards(game, cards)),
            news=_(news).format(cards=_few(game, cards)) if news and cards else "",
        )

    return fill_in


def _moved(game: GemRush, event: events.Moved, names: Sequence[str]) -> Report | None:
    values = {"name": names[event.seat], "where": bearing(event.end)}
    if event.by is not None:
        values["user"] = names[event.by]
        return Report(
            seat=event.by,
            line=_("{user} swapped places with {name}, who is now in the room {where}.").format_map(values),
            news=_("swapped places with {name}").format_map(values),
            to=(event.seat,),
            to_you=_("swapped places with you"),
        )
    if event.how == "swap":
        return Report(seat=event.seat, line=_("The mirror put {name} in the room {where}.").format_map(values))
    if event.how not in _MOVED:
        return None
    line, news = _MOVED[event.how]
    return Report(seat=event.seat, line=_(line).format_map(values), news=news and _(news))


def _lifted(game: GemRush, event: events.Lifted, names: Sequence[str]) -> Report:
    line = _("{name} moved the Elevator, with all in it, to a space {where}.")
    return Report(
        seat=event.seat,
        line=line.format(name=names[event.seat], where=bearing(event.end)),
        news=_("moved the Elevator"),
        to=tuple(seat for seat in event.seats if seat != event.seat),
        to_you=_("took you along in the Elevator"),
    )


def _paid(game: GemRush, event: events.DoorPaid, names: Sequence[str]) -> Report:
    line = _("{name} paid {cards}, scoring {points} for a total of {total}.")
    line = line.format(name=names[event.seat], cards=_cards(game, event.cards), points=event.points, total=event.total)
    gem = icon(art("point-gem"), ngettext("point", "points", event.points))
    news = _("scored {count} {points}").format(count=event.points, points=gem) if event.points else ""
    if game.target and event.total - event.points < game.target <= event.total:
        return Report(seat=event.seat, line=line, news=_("reached the target"), moment=True)
    return Report(seat=event.seat, line=line, news=news)


def _drew(game: GemRush, event: events.Drew, names: Sequence[str]) -> Report:
    news = ngettext("drew {count} card", "drew {count} cards", event.count).format(count=event.count)
    return Report(seat=event.seat, line=drew_cards(names[event.seat], event.count), news=news)


def _dug(game: GemRush, event: events.Dug, names: Sequence[str]) -> Report:
    line = ngettext(
        "{name} dug through {count} card and found {found}.",
        "{name} dug through {count} cards and found {found}.",
        len(event.cards),
    )
    line = line.format(name=names[event.seat], count=len(event.cards), found=_cards(game, event.found))
    return Report(seat=event.seat, line=line)


def _named(game: GemRush, event: events.Named, names: Sequence[str]) -> Report:
    return Report(seat=event.seat, line=_("{name} named {gem}.").format(name=names[event.seat], gem=_gem(event.gem)))


def _burnt(game: GemRush, event: events.Burnt, names: Sequence[str]) -> Report:
    values = {"name": names[event.seat], "cards": _cards(game, event.cards)}
    news = _("burnt {cards}").format(cards=_few(game, event.cards))
    if event.holder is None:
        return Report(seat=event.seat, line=_("{name} burnt {cards} from the deck.").format_map(values), news=news)
    return Report(
        seat=event.seat,
        line=_("{name} burnt {cards} from the hand of {holder}.").format(holder=names[event.holder], **values),
        news=news,
        to=() if event.holder == event.seat else (event.holder,),
        to_you=_("burnt your {cards}").format_map(values),
    )


def _game_over(game: GemRush, event: events.GameOver, names: Sequence[str]) -> Report:
    return Report(seat=None, line=_(_ENDINGS[event.ending]))


BY_EVENT: Reporters = {
    events.SkillChosen: _naming(N_("{name} chose {skill}."), N_("chose {skill}")),
    events.SkillDealt: _naming(N_("{name} has {skill} for this turn.")),
    events.SkillUsed: _naming(N_("{name} used {skill}."), N_("used {skill}")),
    events.Lifted: _lifted,
    events.RoomLaid: _naming(N_("{name} built a room {where}: {room}."), N_("built: {room}")),
    events.RoomUsed: _naming(N_("{name} used the room {where}: {room}.")),
    events.Chose: telling(N_("{name} chose {number} for X.")),
    events.Named: _named,
    events.Revealed: _with_cards(N_("{name} turned up {cards}.")),
    events.Kept: _with_cards(N_("{name} kept {cards}."), N_("kept {cards}")),
    events.Discarded: _with_cards(N_("{name} discarded {cards}.")),
    events.Recollected: _with_cards(N_("{name} took {cards} from the discards."), N_("took back {cards}")),
    events.Reshuffled: telling(RESHUFFLED),
    events.Burnt: _burnt,
    events.Moved: _moved,
    events.DoorPaid: _paid,
    events.Drew: _drew,
    events.Dug: _dug,
    events.GameOver: _game_over,
}
