"""Gem Rush's lines in the log."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.gem_rush.words import gem_name, worded
from deepseam.boards.wording import RESHUFFLED, Line, Lines, drew_cards, say, saying
from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.core import SeatEvent
from deepseam.rules.gem_rush import GemRush, events

_MOVED = {
    "step": N_("{name} took a step."),
    "phase": N_("{name} stepped through a wall."),
    "join": N_("{name} joined another dwarf."),
    "warp": N_("{name} warped to another room."),
    "cart": N_("{name} rode to another mine cart."),
    "swap": N_("{name} changed places through the mirror."),
}
_ENDINGS = {
    "GR-5": N_("The target is reached, and all have had the same number of turns."),
    "GR-6": N_("The team's work is over."),
    "GR-7": N_("No more rooms can be built."),
}


def _cards(game: GemRush, cards: Sequence[int]) -> str:
    return listed(["+".join(map(gem_name, game.cards[card])) for card in cards]) or _("nothing")


def _naming(line: str) -> Line:
    """A line that names the event's skill, gem or room."""

    def fill_in(game: GemRush, event: SeatEvent, names: Sequence[str]) -> str:
        return _(line).format(name=names[event.seat], **worded(game, event.data))

    return fill_in


def _with_card(line: str) -> Line:
    def fill_in(game: GemRush, event: events.Discarded | events.Recollected, names: Sequence[str]) -> str:
        return _(line).format(name=names[event.seat], cards=_cards(game, [event.card]))

    return fill_in


def _with_cards(line: str) -> Line:
    def fill_in(game: GemRush, event: events.Revealed | events.Kept | events.Burnt, names: Sequence[str]) -> str:
        return _(line).format(name=names[event.seat], cards=_cards(game, event.cards))

    return fill_in


def _moved(game: GemRush, event: events.Moved, names: Sequence[str]) -> str:
    return say(_MOVED, event.how, {"name": names[event.seat]}, "")


def _paid(game: GemRush, event: events.DoorPaid, names: Sequence[str]) -> str:
    line = _("{name} paid {cards}, scoring {points} for a total of {total}.")
    return line.format(name=names[event.seat], cards=_cards(game, event.cards), points=event.points, total=event.total)


def _drew(game: GemRush, event: events.Drew, names: Sequence[str]) -> str:
    return drew_cards(names[event.seat], event.count)


def _dug(game: GemRush, event: events.Dug, names: Sequence[str]) -> str:
    line = ngettext(
        "{name} dug through {count} card and found {found}.",
        "{name} dug through {count} cards and found {found}.",
        len(event.cards),
    )
    return line.format(name=names[event.seat], count=len(event.cards), found=_cards(game, event.found))


def _game_over(game: GemRush, event: events.GameOver, names: Sequence[str]) -> str:
    return _(_ENDINGS[event.ending])


BY_EVENT: Lines = {
    events.SkillChosen: _naming(N_("{name} chose {skill}.")),
    events.SkillDealt: _naming(N_("{name} has {skill} for this turn.")),
    events.SkillUsed: _naming(N_("{name} used {skill}.")),
    events.Lifted: saying(N_("{name} moved the room, with all in it.")),
    events.RoomLaid: _naming(N_("{name} built a room: {room}.")),
    events.RoomUsed: _naming(N_("{name} used a room: {room}.")),
    events.Chose: saying(N_("{name} chose {number} for X.")),
    events.Named: _naming(N_("{name} named {gem}.")),
    events.Revealed: _with_cards(N_("{name} turned up {cards}.")),
    events.Kept: _with_cards(N_("{name} kept {cards}.")),
    events.Discarded: _with_card(N_("{name} discarded {cards}.")),
    events.Recollected: _with_card(N_("{name} took {cards} from the discards.")),
    events.Reshuffled: saying(RESHUFFLED),
    events.Burnt: _with_cards(N_("{name} burnt {cards}.")),
    events.Moved: _moved,
    events.DoorPaid: _paid,
    events.Drew: _drew,
    events.Dug: _dug,
    events.GameOver: _game_over,
}
