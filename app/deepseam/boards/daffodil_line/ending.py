"""Looking back on a game of The Daffodil Line."""

from __future__ import annotations

from functools import cached_property

from deepseam.boards.awards import Feat
from deepseam.boards.daffodil_line import labels, mats, words
from deepseam.boards.ending import Ending, Figures, Line, line_of
from deepseam.boards.wording import sentences
from deepseam.language import _, ngettext
from deepseam.rules.daffodil_line import DaffodilLine, ScoreSheet, View, events, score_sheet
from deepseam.rules.daffodil_line.state import DAFFODIL

_NAMED_AS = {"route": "spot", "site": "spot", "contract": "contract", "surveyor": "station", "locomotive": "locomotive"}


class GameEnding(Ending[DaffodilLine, View]):
    cast = "labourer"

    @cached_property
    def _sheets(self) -> list[ScoreSheet]:
        return [score_sheet(self.game, self.view, seat) for seat in self.seats]

    def why(self) -> str:
        return sentences(self.margin(), self.edge())

    def score_lines(self) -> list[Line]:
        kinds = [kind for kind in labels.SCORE_LINES if kind != "daffodils" or mats.has_daffodils(self.game)]
        return [line_of(_(labels.SCORE_LINES[kind]), self._parts(kind), self.game.players) for kind in kinds]

    def other_lines(self) -> list[Line]:
        return self.head_start(_("Head start, in steel bars"))

    def _parts(self, kind: str) -> list[Line]:
        """A line for each place, contract or engine that scored."""
        points: dict[str, list[int]] = {}
        entries = [
            (line.what, seat, line.points)
            for seat in self.seats
            for line in self._sheets[seat].lines
            if line.kind == kind
        ]
        for what, seat, worth in sorted(entries):
            points.setdefault(self._name(kind, what), [0] * self.game.players)[seat] += worth
        return [Line(name, tuple(figures)) for name, figures in points.items()]

    def _name(self, kind: str, what: int) -> str:
        if kind not in _NAMED_AS:
            return labels.amount("daffodil", what)
        name = str(words.in_words(self.game, {_NAMED_AS[kind]: what})[_NAMED_AS[kind]])
        return _("Towards {place}").format(place=name) if kind == "route" else name

    def _scoring(self, kind: str) -> Figures:
        return self.each(lambda seat: sum(line.kind == kind for line in self._sheets[seat].lines))

    def feats(self) -> list[Feat]:
        firsts = [self.match.state_after(0).first, *(began.seat for began in self.events(events.RoundBegan))]
        steel = self.count(events.Converted, lambda made: made.amount * (made.good == "steel"))
        return [
            Feat(
                _("Strongest back"),
                "daffodil_line/rubble-4",
                self.count(events.Dug, lambda dug: dug.amount),
                lambda n: ngettext("Dug out {count} rubble cube.", "Dug out {count} rubble cubes.", n),
            ),
            Feat(
                _("Finest smith"),
                "daffodil_line/steel",
                steel,
                lambda n: ngettext("Made {count} steel bar.", "Made {count} steel bars.", n),
            ),
            Feat(
                _("Best at the pub"),
                "daffodil_line/icon-coal",
                self.count(events.Hired),
                lambda n: ngettext("Hired the pub labourer once.", "Hired the pub labourer {count} times.", n),
            ),
            Feat(
                _("Earliest riser"),
                "daffodil_line/start-marker",
                self.each(firsts.count),
                lambda n: ngettext("Went first in {count} round.", "Went first in {count} rounds.", n),
            ),
            Feat(
                _("Most tricks"),
                "daffodil_line/contract-back-sun",
                self.count(events.Played),
                lambda n: ngettext("Used a contract's power once.", "Used a contract's power {count} times.", n),
            ),
            Feat(
                _("Keenest collector"),
                "daffodil_line/icon-iron",
                self.count(events.Took),
                lambda n: ngettext("Took {count} cube from the yard.", "Took {count} cubes from the yard.", n),
            ),
        ]

    def lasting_feats(self) -> list[Feat]:
        players = self.view.players
        return [
            Feat(
                _("Longest line"),
                "daffodil_line/icon-track",
                self._scoring("route"),
                lambda n: ngettext("Laid {count} length of track.", "Laid {count} lengths of track.", n),
            ),
            Feat(
                _("Master builder"),
                "daffodil_line/icon-building",
                self._scoring("site"),
                lambda n: ngettext("Finished {count} station site.", "Finished {count} station sites.", n),
            ),
            Feat(
                _("Most dependable"),
                "daffodil_line/contract-back-rain",
                self._scoring("contract"),
                lambda n: ngettext("Fulfilled {count} contract.", "Fulfilled {count} contracts.", n),
            ),
            Feat(
                _("Greenest fingers"),
                "daffodil_line/daffodil",
                [player.goods[DAFFODIL] for player in players],
                lambda n: ngettext("Held {count} daffodil at the end.", "Held {count} daffodils at the end.", n),
            ),
            Feat(
                _("Farthest walked"),
                "daffodil_line/icon-surveyor",
                [player.surveyor for player in players],
                lambda n: ngettext(
                    "Sent the surveyor {count} station along.", "Sent the surveyor {count} stations along.", n
                ),
            ),
        ]
