"""What a game says when it is looked back on: why it was won, how its scores are made up, and who did what."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from deepseam.boards.awards import Award, Feat, hand_out
from deepseam.boards.board import names_of
from deepseam.boards.figures import Cast
from deepseam.boards.wording import sentences
from deepseam.language import N_, _, listed, ngettext
from deepseam.match import Match
from deepseam.rules.core import Event, Game, Result

G = TypeVar("G", bound=Game[Any, Any, Any])
V = TypeVar("V")
E = TypeVar("E", bound=Event)
Figures = tuple[int, ...]
"""One for each seat."""


class Line(NamedTuple):
    """A line of the score sheet."""

    words: str
    figures: Figures
    parts: tuple[Line, ...] = ()
    """They add up to it."""


def line_of(words: str, parts: Sequence[Line], players: int) -> Line:
    """The sum of some parts. It opens to show those in which anybody has anything."""
    figures = tuple(sum(part.figures[seat] for part in parts) for seat in range(players))
    return Line(words, figures, tuple(scored(parts)))


def scored(lines: Iterable[Line]) -> list[Line]:
    return [line for line in lines if any(line.figures)]


class Ending(Generic[G, V]):
    """As it stands it fits any game that is won on points. A game's own overrides what it can say better."""

    cast: ClassVar[Cast] = "miner"
    """Which of the players' figures stand on the results."""
    race_measure: ClassVar[str] = N_("Points")
    """What the game's standings count."""
    has_scores: ClassVar[bool] = True
    """Whether the result's scores mean anything to a player. They are then on the scale of the standings."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.game: G = match.game  # type: ignore[assignment]
        self.view: V = match.view(None)
        self.names = names_of(match.seats)
        self.seats = range(match.players)
        self.remembered = match.origin is None
        """Whether the events go back to the start. If not, nothing may be counted from them."""

    @property
    def result(self) -> Result:
        result = self.match.result
        assert result is not None
        return result

    @property
    def together(self) -> bool:
        """Whether all play as one team, with one score."""
        return False

    def why(self) -> str:
        """Why the game ended as it did, in a sentence or two."""
        return self.margin()

    def verdict(self) -> str:
        """What the results say under their headline."""
        if self.match.stopped:
            return sentences(_("Time ran out, so the game ended as it stood."), self.why_ahead())
        return self.why()

    def why_ahead(self) -> str:
        """In place of `why`, for a game that the time limit ended."""
        return self.margin()

    def amount(self, count: int) -> str:
        """A score with its unit."""
        return ngettext("{count} point", "{count} points", count).format(count=count)

    def standing(self, seat: int) -> str:
        """How a seat finished, in two or three words."""
        return self.amount(self.result.scores[seat])

    def score_lines(self) -> list[Line]:
        """They add up to the scores, unless there are none."""
        return []

    def head_start(self, words: str = "") -> list[Line]:
        """Its line, if anybody had one."""
        return scored([Line(words or _("Head start"), self.game.head_starts)])

    def total(self) -> Line | None:
        return Line(_(self.race_measure), self.result.scores) if self.has_scores else None

    def other_lines(self) -> list[Line]:
        """For under the total: figures that are no part of it."""
        return []

    def feats(self) -> list[Feat]:
        """Counted from the events, the most telling first."""
        return []

    def lasting_feats(self) -> list[Feat]:
        """Counted from what lies on the table at the end."""
        return []

    def awards(self) -> list[Award]:
        feats = self.feats() if self.remembered else []
        return hand_out([*feats, *self.lasting_feats()], len(self.seats))

    def events(self, kind: type[E]) -> list[E]:
        return [event for step in self.match.steps for event in step.events if isinstance(event, kind)]

    def each(self, figure: Callable[[int], int]) -> Figures:
        return tuple(map(figure, self.seats))

    def count(self, kind: type[E], worth: Callable[[E], int] = lambda _event: 1) -> Figures:
        """For each seat, what its events of a kind are worth together."""
        events = self.events(kind)
        return self.each(lambda seat: sum(worth(event) for event in events if event.seat == seat))

    def most(self, kind: type[E], worth: Callable[[E], int]) -> Figures:
        """For each seat, what the best of its events of a kind is worth."""
        events = self.events(kind)
        return self.each(lambda seat: max((worth(event) for event in events if event.seat == seat), default=0))

    def named(self, seats: Iterable[int]) -> str:
        return listed([self.names[seat] for seat in seats])

    def runners_up(self) -> list[int]:
        """The best of those who did not win."""
        scores = self.result.scores
        others = [seat for seat in self.seats if seat not in self.result.winners]
        return [seat for seat in others if scores[seat] == max(scores[other] for other in others)]

    def margin(self) -> str:
        """By how much the highest score won, or that it is shared."""
        winners, scores = self.result.winners, self.result.scores
        best = scores[winners[0]]
        if len(winners) > 1:
            return _("They finished level on {score}, and a tie is shared.").format(score=self.amount(best))
        name, chasers = self.names[winners[0]], self.runners_up()
        if len(chasers) != 1:
            line = _("{name} finished on {score}, {lead} ahead of the next best.")
        else:
            line = _("{name} finished on {score}, {lead} ahead of {rival}.")
        lead = best - max((scores[seat] for seat in chasers), default=0)
        return line.format(name=name, score=self.amount(best), lead=lead, rival=self.named(chasers))

    def edge(self) -> str:
        """The score line in which a sole winner gained most on the runner-up."""
        winners, chasers = self.result.winners, self.runners_up()
        if len(winners) != 1 or len(chasers) != 1:
            return ""
        pairs = [(line.figures[winners[0]], line.figures[chasers[0]], line.words) for line in self.score_lines()]
        own, rival, words = max(pairs, key=lambda pair: pair[0] - pair[1])
        return _("“{line}” made the most difference, with {own} against {rival}.").format(
            line=words, own=own, rival=rival
        )
