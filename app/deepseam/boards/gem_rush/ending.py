"""Looking back on a game of Gem Rush."""

from __future__ import annotations

from deepseam.boards.awards import Feat
from deepseam.boards.ending import Ending, Line, line_of
from deepseam.boards.gem_rush import words
from deepseam.boards.wording import sentences
from deepseam.language import _, ngettext
from deepseam.rules.gem_rush import GemRush, View, events


class GameEnding(Ending[GemRush, View]):
    cast = "guard"

    @property
    def together(self) -> bool:
        return self.game.crisis

    def why(self) -> str:
        if self.together:
            return sentences(self._end_of_crisis(), self._against_target())
        if self.result.ending == "GR-5":
            end = _("The target of {target} was reached, and the round played out.").format(target=self.game.target)
        elif self.view.turns // self.game.players >= self.game.layout.rush.most_rounds:
            end = _("The last round ended before anybody reached the target.")
        else:
            end = self._worked_out()
        return sentences(end, self.margin())

    def why_ahead(self) -> str:
        if not self.together:
            return self.margin()
        if self.game.target is None:
            return self._against_target()
        line = _("The mine had earned {score}, and needed {due} by then to be on course for {target}.")
        due = self.game.target_by(len(self.view.burnt))
        return line.format(score=self.amount(self.result.scores[0]), due=due, target=self.game.target)

    def _worked_out(self) -> str:
        return _("No more rooms could be built.")

    def _end_of_crisis(self) -> str:
        if self.result.ending == "GR-7":
            return self._worked_out()
        left = len(self.game.cards) - len(self.view.burnt)
        if not left:
            return _("The furnace burnt the last card.")
        return ngettext(
            "Work stopped with {count} card saved from the furnace.",
            "Work stopped with {count} cards saved from the furnace.",
            left,
        ).format(count=left)

    def _against_target(self) -> str:
        score, target = self.result.scores[0], self.game.target
        if target is None:
            line = _("The mine earned {score}: a mark to beat next time.")
        elif score >= target:
            line = _("The mine earned {score}, and the target was {target}.")
        else:
            line = _("The mine earned {score}, {short} short of the target of {target}.")
        return line.format(score=self.amount(score), target=target, short=(target or 0) - score)

    def standing(self, seat: int) -> str:
        return self.amount(self.view.points[seat])

    def score_lines(self) -> list[Line]:
        if not self.remembered:
            return []
        doors = [self._doors_worth(points) for points in sorted({door.points for door in self.events(events.DoorPaid)})]
        return [*self.head_start(), line_of(_("Points from doors"), doors, self.game.players)]

    def _doors_worth(self, points: int) -> Line:
        title = ngettext("Doors worth {count} point", "Doors worth {count} points", points).format(count=points)
        return Line(title, self.count(events.DoorPaid, lambda door: points * (door.points == points)))

    def total(self) -> Line:
        shared = self.together and self.game.players > 1
        return Line(words.own_points() if shared else _("Points"), self.view.points)

    def other_lines(self) -> list[Line]:
        lines = []
        if self.together and self.game.players > 1:
            lines.append(Line(_("The team's points"), self.result.scores))
        if self.game.target is not None:
            lines.append(Line(_("Target"), (self.game.target,) * self.game.players))
        return lines

    def feats(self) -> list[Feat]:
        door = self.most(events.DoorPaid, lambda paid: paid.points)
        spent = self.count(events.DoorPaid, lambda paid: len(paid.cards))
        steps = self.count(events.Moved, lambda moved: moved.how == "step")
        rides = self.count(events.Moved, lambda moved: moved.how == "cart")
        warps = self.count(events.Moved, lambda moved: moved.how in ("warp", "warp-build"))
        dug = self.count(events.Dug, lambda dig: len(dig.cards))
        dropped = self.count(events.Discarded, lambda card: card.why == "hand-limit")
        return [
            Feat(
                _("Master builder"),
                "gem_rush/pillar",
                self.count(events.RoomLaid),
                lambda n: ngettext("Built {count} room.", "Built {count} rooms.", n),
            ),
            Feat(
                _("Grandest door"),
                "gem_rush/point-gem",
                door,
                lambda n: ngettext("Scored {count} point with one door.", "Scored {count} points with one door.", n),
            ),
            Feat(
                _("Deepest digger"),
                "gem_rush/symbol-dig",
                dug,
                lambda n: ngettext("Dug through {count} card.", "Dug through {count} cards.", n),
            ),
            Feat(
                _("Warp master"),
                "gem_rush/gem-warpstone",
                warps,
                lambda n: ngettext("Travelled by Warpstone once.", "Travelled by Warpstone {count} times.", n),
            ),
            Feat(
                _("Keenest rider"),
                "gem_rush/symbol-cart",
                rides,
                lambda n: ngettext("Rode a mine cart once.", "Rode a mine cart {count} times.", n),
            ),
            Feat(
                _("Hardest worker"),
                "gem_rush/type-action",
                self.count(events.RoomUsed),
                lambda n: ngettext("Put a room to work once.", "Put a room to work {count} times.", n),
            ),
            Feat(
                _("Greatest skill"),
                "gem_rush/medallion",
                self.count(events.SkillUsed),
                lambda n: ngettext("Used a skill once.", "Used a skill {count} times.", n),
            ),
            Feat(
                _("Farthest walked"),
                "gem_rush/type-movement",
                steps,
                lambda n: ngettext("Walked {count} step.", "Walked {count} steps.", n),
            ),
            Feat(
                _("Big spender"),
                "gem_rush/gem-fire-ruby",
                spent,
                lambda n: ngettext("Paid {count} card for doors.", "Paid {count} cards for doors.", n),
            ),
            Feat(
                _("Most overloaded"),
                "gem_rush/symbol-discard",
                dropped,
                lambda n: ngettext(
                    "Dropped {count} card from a full hand.", "Dropped {count} cards from a full hand.", n
                ),
            ),
            Feat(
                _("Keenest collector"),
                "gem_rush/symbol-draw",
                self.count(events.Drew, lambda drew: drew.count),
                lambda n: ngettext("Drew {count} card.", "Drew {count} cards.", n),
            ),
        ]

    def lasting_feats(self) -> list[Feat]:
        away = [abs(x) + abs(y) for x, y in self.view.dwarves]
        return [
            Feat(
                _("Farthest from home"),
                "gem_rush/gem-star-tear",
                away,
                lambda n: ngettext(
                    "Ended {count} space from the entrance.", "Ended {count} spaces from the entrance.", n
                ),
            ),
            Feat(
                _("Fullest pack"),
                "gem_rush/card-back",
                self.view.hand_sizes,
                lambda n: ngettext("Held {count} card at the end.", "Held {count} cards at the end.", n),
            ),
        ]
