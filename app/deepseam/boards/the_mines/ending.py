"""Looking back on a game of The Mines."""

from __future__ import annotations

from deepseam.boards.awards import Feat
from deepseam.boards.ending import Ending, Figures, Line, line_of
from deepseam.boards.wording import sentences
from deepseam.language import N_, _, ngettext
from deepseam.rules.the_mines import TheMines, View, events


class GameEnding(Ending[TheMines, View]):
    cast = "caver"
    race_measure = N_("Progress: chambers found, and the Crystal's way out")
    has_scores = False

    def why(self) -> str:
        winner, finder = self.result.winners[0], self.view.finder
        name = self.names[winner]
        thefts = [gain.rival for gain in self.events(events.CrystalGained) if gain.rival is not None]
        if not thefts:
            if finder is None or finder == winner:
                return _("{name} found the Crystal and carried it out of the mine.").format(name=name)
            return _("{finder} found the Crystal, but {name} carried it out of the mine.").format(
                name=name, finder=self.names[finder]
            )
        escape = _("{name} took the Crystal from {rival} and got out of the mine with it.")
        changes = _("It changed hands {count} times.").format(count=len(thefts))
        return sentences(
            escape.format(name=name, rival=self.names[thefts[-1]]),
            changes if self.remembered and len(thefts) > 1 else "",
        )

    def why_ahead(self) -> str:
        if self.view.carrier is None:
            return _("Nobody had the Crystal, so the most chambers found decided it.")
        return _("{name} was carrying the Crystal.").format(name=self.names[self.view.carrier])

    def standing(self, seat: int) -> str:
        if seat == self.view.carrier:
            return _("Has the Crystal")
        count = self.view.discoveries[seat]
        return ngettext("{count} chamber found", "{count} chambers found", count).format(count=count)

    def other_lines(self) -> list[Line]:
        chambers = Line(_("Chambers found"), self.view.discoveries)
        if not self.remembered:
            return [chambers]
        won, lost, drawn = self._fights()
        crystal = [
            Line(_("Found it"), self.count(events.CrystalGained, lambda gain: gain.rival is None)),
            Line(_("Took it from a rival"), self._thefts()),
        ]
        fights = [Line(_("Fights won"), won), Line(_("Fights lost"), lost), Line(_("Fights drawn"), drawn)]
        cards = [
            *self.head_start(),
            Line(_("For discoveries"), self._drawn("discovery")),
            Line(_("By mining"), self._drawn("mining")),
            Line(_("When a rival got the Crystal"), self._drawn("crystal")),
            Line(_("Bought in shops"), self._bought()),
            Line(_("Stolen from rivals"), self.count(events.Stole)),
        ]
        players = self.game.players
        return [
            line_of(_("Times with the Crystal"), crystal, players),
            chambers,
            line_of(_("Fights"), fights, players),
            line_of(_("Cards gained"), cards, players),
        ]

    def _drawn(self, cause: events.DrawCause) -> Figures:
        return self.count(events.Drew, lambda drew: drew.count * (drew.cause == cause))

    def _bought(self) -> Figures:
        return self.count(events.Bought, lambda bought: len(bought.cards))

    def _thefts(self) -> Figures:
        return self.count(events.CrystalGained, lambda gain: gain.rival is not None)

    def _fights(self) -> tuple[Figures, Figures, Figures]:
        """Those won, lost and drawn."""
        fights = self.events(events.Fought)
        winners = [[fight.winner for fight in fights if seat in (fight.seat, fight.rival)] for seat in self.seats]
        won = self.each(lambda seat: winners[seat].count(seat))
        drawn = self.each(lambda seat: winners[seat].count(None))
        return won, self.each(lambda seat: len(winners[seat]) - won[seat] - drawn[seat]), drawn

    def feats(self) -> list[Feat]:
        travelled = self.count(events.Moved, lambda moved: len(moved.path) - 1)
        blow = self.most(events.Dug, lambda dug: dug.total)
        return [
            Feat(
                _("Best fighter"),
                "the_mines/icon-action",
                self._fights()[0],
                lambda n: ngettext("Won {count} fight.", "Won {count} fights.", n),
            ),
            Feat(
                _("Crystal snatcher"),
                "the_mines/crystal",
                self._thefts(),
                lambda n: ngettext(
                    "Took the Crystal from a rival once.", "Took the Crystal from a rival {count} times.", n
                ),
            ),
            Feat(
                _("Bravest"),
                "the_mines/icon-action",
                self.count(events.Attacked),
                lambda n: ngettext("Started {count} fight.", "Started {count} fights.", n),
            ),
            Feat(
                _("Unluckiest"),
                "the_mines/rubble-3",
                self.count(events.KnockedOut),
                lambda n: ngettext("Was knocked out once.", "Was knocked out {count} times.", n),
            ),
            Feat(
                _("Longest tunnel"),
                "the_mines/rubble-2",
                self.count(events.Dug),
                lambda n: ngettext("Dug through {count} wall.", "Dug through {count} walls.", n),
            ),
            Feat(
                _("Sneakiest"),
                "the_mines/card-back",
                self.count(events.Robbed),
                lambda n: ngettext("Robbed a busy miner once.", "Robbed a busy miner {count} times.", n),
            ),
            Feat(
                _("Best customer"),
                "the_mines/shop",
                self._bought(),
                lambda n: ngettext("Bought {count} card.", "Bought {count} cards.", n),
            ),
            Feat(
                _("Hardest worker"),
                "the_mines/yield",
                self._drawn("mining"),
                lambda n: ngettext("Mined {count} card.", "Mined {count} cards.", n),
            ),
            Feat(
                _("Farthest walked"),
                "the_mines/icon-movement",
                travelled,
                lambda n: ngettext("Went {count} step along open paths.", "Went {count} steps along open paths.", n),
            ),
            Feat(
                _("Mightiest blow"),
                "the_mines/dynamite",
                blow,
                lambda n: ngettext(
                    "Hit one wall with {count} point of strength.", "Hit one wall with {count} points of strength.", n
                ),
            ),
            Feat(
                _("Most tricks"),
                "the_mines/icon-combo",
                self.count(events.ComboPlayed),
                lambda n: ngettext("Played {count} combo card.", "Played {count} combo cards.", n),
            ),
        ]

    def lasting_feats(self) -> list[Feat]:
        finds = self.each(lambda seat: int(seat == self.view.finder))
        return [
            Feat(_("Sharpest eyes"), "the_mines/crystal", finds, lambda _finds: _("Found the Crystal.")),
            Feat(
                _("Greatest explorer"),
                "the_mines/entrance",
                self.view.discoveries,
                lambda n: ngettext("Found {count} chamber.", "Found {count} chambers.", n),
            ),
            Feat(
                _("Fullest pack"),
                "the_mines/card-back",
                self.view.hand_sizes,
                lambda n: ngettext("Held {count} card at the end.", "Held {count} cards at the end.", n),
            ),
        ]
