"""Looking back on a game of Snow White's Gemstones."""

from __future__ import annotations

from deepseam.boards.awards import Feat
from deepseam.boards.ending import Ending, Figures, Line, line_of
from deepseam.boards.gemstones import words
from deepseam.boards.wording import sentences
from deepseam.language import N_, _, ngettext
from deepseam.rules.gemstones import Gemstones, View, events
from deepseam.rules.gemstones.layout import OBSIDIAN


class GameEnding(Ending[Gemstones, View]):
    cast = "dwarf"
    race_measure = N_("Pie points")

    def amount(self, count: int) -> str:
        return words.pie_points(count)

    def why(self) -> str:
        return sentences(self.margin(), self.edge())

    def score_lines(self) -> list[Line]:
        if self.match.stopped:
            return [*self.head_start(), *map(self._day, range(self.view.day - 1)), self._unscored()]
        return [*self.head_start(), *map(self._day, range(self.view.day)), self._leftovers()]

    def _day(self, day: int) -> Line:
        scores = [dwarf.days[day] for dwarf in self.view.dwarfs]
        parts = [
            Line(_("Gems sold"), tuple(score.trade for score in scores)),
            Line(_("Bravery bonus"), tuple(score.bravery for score in scores)),
            Line(_("Snow White's request"), tuple(score.request for score in scores)),
        ]
        return line_of(_("Day {day}").format(day=day + 1), parts, self.game.players)

    def _leftovers(self) -> Line:
        dwarfs, worth = self.view.dwarfs, self.game.layout.leftovers.experience
        token = self.each(lambda seat: worth * dwarfs[seat].experience)
        cards = self.each(lambda seat: dwarfs[seat].leftovers - token[seat])
        parts = [Line(_("Cards in hand"), cards), Line(_("Experience token"), token)]
        return line_of(_("Cards and token left"), parts, self.game.players)

    def _unscored(self) -> Line:
        titles = _("Gems in the chest"), _("Cards in hand"), _("Experience token")
        figures = zip(*(self.game.unscored(self.match.state, seat) for seat in self.seats), strict=True)
        return line_of(_("Left when time ran out"), list(map(Line, titles, figures)), self.game.players)

    def _risks(self) -> Figures:
        """How often each dwarf mined with an obsidian already in the cart."""
        risks = [0] * self.game.players
        for step, before in zip(self.match.steps, self.match.history(), strict=False):
            if any(isinstance(event, events.Mined) for event in step.events):
                risks[step.seat] += OBSIDIAN in before.dwarfs[step.seat].cart
        return tuple(risks)

    def feats(self) -> list[Feat]:
        cards = self.events(events.Played)
        aimed_at = self.each(lambda seat: sum(card.target == seat != card.seat for card in cards))
        obsidians = self.count(events.Mined, lambda mined: mined.gem == OBSIDIAN)
        diamonds = self.count(events.Mined, lambda mined: mined.gem == "diamond")
        taken = self.count(events.Took, lambda took: len(took.gems) * (took.source not in (None, took.seat)))
        first_out = self.count(events.Left, lambda left: left.space == 0)
        return [
            Feat(
                _("Bravest"),
                "gemstones/gem-obsidian",
                self._risks(),
                lambda n: ngettext(
                    "Mined once with an obsidian in the cart.",
                    "Mined {count} times with an obsidian in the cart.",
                    n,
                ),
            ),
            Feat(
                _("Unluckiest"),
                "gemstones/gem-obsidian",
                obsidians,
                lambda n: ngettext("Mined {count} obsidian.", "Mined {count} obsidians.", n),
            ),
            Feat(
                _("Lightest fingers"),
                "gemstones/gem-ruby",
                taken,
                lambda n: ngettext("Took {count} gem from other carts.", "Took {count} gems from other carts.", n),
            ),
            Feat(
                _("Diamond finder"),
                "gemstones/gem-diamond",
                diamonds,
                lambda n: ngettext("Mined {count} diamond.", "Mined {count} diamonds.", n),
            ),
            Feat(
                _("Quickest wits"),
                "gemstones/card-back",
                self.count(events.Reacted),
                lambda n: ngettext("Answered {count} card.", "Answered {count} cards.", n),
            ),
            Feat(
                _("Most careful"),
                "gemstones/exit-stone",
                first_out,
                lambda n: ngettext("Went home first on {count} day.", "Went home first on {count} days.", n),
            ),
            Feat(
                _("Most in demand"),
                "gemstones/gem-amethyst",
                aimed_at,
                lambda n: ngettext("Was the target of {count} card.", "Was the target of {count} cards.", n),
            ),
            Feat(
                _("Most tricks"),
                "gemstones/card-back",
                self.count(events.Played),
                lambda n: ngettext("Played {count} action card.", "Played {count} action cards.", n),
            ),
            Feat(
                _("Best saver"),
                "gemstones/chest",
                self.count(events.Kept),
                lambda n: ngettext("Put {count} gem in the chest.", "Put {count} gems in the chest.", n),
            ),
            Feat(
                _("Hardest worker"),
                "gemstones/gem-emerald",
                self.count(events.Mined),
                lambda n: ngettext("Mined once.", "Mined {count} times.", n),
            ),
        ]

    def lasting_feats(self) -> list[Feat]:
        days = [dwarf.days for dwarf in self.view.dwarfs]
        requests = self.each(lambda seat: sum(day.request > 0 for day in days[seat]))
        accidents = self.each(lambda seat: sum(day.accident for day in days[seat]))
        sale = self.each(lambda seat: max(day.trade for day in days[seat]))
        bravery = self.each(lambda seat: sum(day.bravery for day in days[seat]))
        return [
            Feat(
                _("Most obliging"),
                "gemstones/cottage",
                requests,
                lambda n: ngettext("Met {count} request.", "Met {count} requests.", n),
            ),
            Feat(
                _("Most bruises"),
                "gemstones/experience",
                accidents,
                lambda n: ngettext("Had {count} accident.", "Had {count} accidents.", n),
            ),
            Feat(
                _("Biggest sale"),
                "gemstones/pie-10",
                sale,
                lambda n: ngettext("Sold one haul for {count} point.", "Sold one haul for {count} points.", n),
            ),
            Feat(
                _("Steadiest nerves"),
                "gemstones/sun",
                bravery,
                lambda n: ngettext("Earned {count} point for bravery.", "Earned {count} points for bravery.", n),
            ),
        ]
