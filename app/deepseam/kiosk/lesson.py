"""A lesson at the kiosk. Nobody loses their place over it."""

from __future__ import annotations

from functools import partial

from msgspec.structs import replace

from deepseam.boards.wording import sentences
from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.seating.party import Learners
from deepseam.kiosk.seating.places import places_facing
from deepseam.kiosk.seating.seat_notes import slip
from deepseam.kiosk.visit import Visit
from deepseam.language import _
from deepseam.match.seats import COLOURS
from deepseam.scenes.play.asides import Aside
from deepseam.scenes.play.lesson import LessonScene
from deepseam.scenes.play.lesson_card import LEAVE, NEXT, WayOn
from deepseam.storage.deals import Deal
from deepseam.table.layout.flat import Places


class LessonVisit(Visit, LessonScene):
    """It faces the learner, and leads to the game that the visitors sat down for."""

    def __init__(self, app: KioskApp, deal: Deal, learners: Learners) -> None:
        self.learners = learners
        super().__init__(app, deal)
        if learners.people:
            taken = [seat.colour for seat in learners.people]
            free = iter([*(colour for colour in COLOURS if colour not in taken), *taken[1:]])
            self.match.seats = [
                replace(seat, colour=next(free)) if seat.bot else learners.people[0] for seat in self.match.seats
            ]

    @property
    def seats_open(self) -> bool:
        return False

    @property
    def places(self) -> Places:
        return places_facing(self.app.size, self.match, self.learners.sides[0])

    def asides(self) -> list[Aside]:
        own, *others = self.learners.sides
        waiting = sorted(set(others) - {own}) if self.seating.flat else []
        return [*(slip(f"kept:{side}", side, _("Your place is kept.")) for side in waiting), *super().asides()]

    def _last_words(self) -> str:
        kept = _("Everyone keeps their place for the game.") if len(self.learners.people) > 1 else ""
        return sentences(super()._last_words(), kept)

    def _ways_on(self) -> list[WayOn]:
        ways = [WayOn(LEAVE, _("Start the game"), self._play_on)]
        if self._later:
            start = partial(self.app.routes.lesson, self.match.game.id, self._later[0].deal, self.learners)
            ways.append(WayOn(NEXT, _("Next lesson"), start))
        return ways

    def _play_on(self) -> None:
        self.app.facing = self.learners.sides[0]
        self.learners.then()
