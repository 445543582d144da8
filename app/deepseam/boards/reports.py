"""What is told of an event: the one source of the news on the table, the recaps and the log."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from deepseam.boards.wording import actor, with_names
from deepseam.language import _
from deepseam.rules.core import Event


class Report(Struct, frozen=True, kw_only=True):
    """Any of its words may hold icons, from `table.art.inline.icon`."""

    seat: int | None
    """Who did it. Their badge stands before the news."""
    line: str
    """A whole sentence for the log, which says who, what and where."""
    news: str = ""
    """A few words for the table, such as "took Bo's ruby"; none for what is not worth a glance."""
    to: tuple[int, ...] = ()
    """The seats that it was done to. They find it in their recap."""
    to_you: str = ""
    """The news as those seats read it, such as "took your ruby"."""
    moment: bool = False
    """Everyone should watch it, so a secret hand goes down first even if its owner's turn goes on."""
    mark: bool = False
    """It opens a day or a round, and its line is a heading in the log."""

    def befell(self, seat: int) -> bool:
        """Whether another did it to this seat, in whose recap it then belongs."""
        return seat in self.to and self.seat != seat

    def news_for(self, reader: int | None) -> str:
        return (self.to_you or self.news or self.line) if reader in self.to else self.news


Reporter = Callable[[Any, Any, Sequence[str]], Report | None]
Reporters = Mapping[type[Event], Reporter]
"""For each type of event that is told, `(game, event, names)` to its report."""


def telling(line: str, news: str = "", *, to: str = "", to_you: str = "", seats: Sequence[str] = ()) -> Reporter:
    """A report filled in from its event, in which `{name}` is the event's seat.

    `to` is the field with the seat that it was done to, and `seats` are other fields that name one.
    """

    def fill_in(game: Any, event: Event, names: Sequence[str]) -> Report:
        values = with_names(event.data, names, to, *seats) | {"name": actor(event, names)}
        return Report(
            seat=event.seat,
            line=_(line).format_map(values),
            news=news and _(news).format_map(values),
            to=(event[to],) if to else (),
            to_you=to_you and _(to_you).format_map(values),
        )

    return fill_in
