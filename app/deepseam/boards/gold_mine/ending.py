"""Looking back on a game of Gold Mine."""

from __future__ import annotations

from deepseam.boards.awards import Feat
from deepseam.boards.ending import Ending, Line, line_of
from deepseam.boards.wording import sentences
from deepseam.language import N_, _, ngettext
from deepseam.rules.gold_mine import GoldMine, View, events


class GameEnding(Ending[GoldMine, View]):
    race_measure = N_("Nuggets")

    def amount(self, count: int) -> str:
        return ngettext("{count} nugget", "{count} nuggets", count).format(count=count)

    def why(self) -> str:
        winners = self.result.winners
        if len(winners) > 1:
            line = _("{names} met at the entrance with {nuggets} between them.")
        else:
            line = _("{names} was first back at the entrance with enough gold: {nuggets}.")
        home = line.format(names=self.named(winners), nuggets=self.amount(self._holding(winners[0])))
        if self.result.ending == "GM-19":
            return sentences(_("The mine was worked out, so the biggest haul was enough."), home)
        return sentences(home, self._chase())

    def why_ahead(self) -> str:
        holding, rivals = self._holding(self.result.winners[0]), self.game.rivals[self.result.winners[0]]
        if max(map(self._holding, rivals)) >= self.game.full_quota:
            return _("Of those with enough gold, the nearest to the entrance wins.")
        return _("The biggest haul was {nuggets}.").format(nuggets=self.amount(holding))

    def _holding(self, seat: int) -> int:
        return sum(self.result.scores[member] for member in self.game.teams[seat])

    def _chase(self) -> str:
        rivals = self.game.rivals[self.result.winners[0]]
        most = max(map(self._holding, rivals))
        if most >= self.game.full_quota:
            return _("Others had enough too, but did not get it out in time.")
        return _("The next best haul was {nuggets}.").format(nuggets=self.amount(most))

    def score_lines(self) -> list[Line]:
        if not self.remembered:
            return []
        players = self.game.players
        losses = [Line(_("To {name}").format(name=self.names[rival]), self._lost_to(rival)) for rival in self.seats]
        gifts = self.events(events.Gave)
        sharing = [
            Line(_("Received"), self.each(lambda seat: sum(gift.count for gift in gifts if gift.to == seat))),
            Line(_("Given"), self.count(events.Gave, lambda gift: -gift.count)),
        ]
        lines = [
            line_of(_("Picked up"), self._finds(), players),
            line_of(_("Lost in duels"), losses, players),
            line_of(_("Between partners"), sharing, players),
        ]
        return [
            *self.head_start(),
            *(line for line in lines if line.parts),
        ]

    def _lost_to(self, rival: int) -> tuple[int, ...]:
        losers = [placed.loser for placed in self.events(events.NuggetPlaced) if placed.seat == rival]
        return self.each(lambda seat: -losers.count(seat))

    def _finds(self) -> list[Line]:
        fresh, dropped = [0] * self.game.players, [0] * self.game.players
        lost: set[int] = set()
        for event in (event for step in self.match.steps for event in step.events):
            if isinstance(event, events.NuggetPlaced):
                lost.add(event.nugget)
            elif isinstance(event, events.Took):
                (dropped if event.nugget in lost else fresh)[event.seat] += 1
        return [Line(_("Fresh from the rock"), tuple(fresh)), Line(_("Dropped in a duel"), tuple(dropped))]

    def feats(self) -> list[Feat]:
        duels, walks = self.events(events.DuelWon), self.events(events.Walked)
        lost = self.each(lambda seat: sum(duel.loser == seat for duel in duels))
        chased = self.each(lambda seat: sum(duel.loser == seat and duel.challenge == "bat" for duel in duels))
        muddy = self.each(lambda seat: sum(walk.mud for walk in walks if walk.miner == seat))
        walked = self.count(events.Walked, lambda walk: (len(walk.path) - 1) * (walk.miner == walk.seat))
        laid = self.count(events.TileLaid, lambda tile: not tile.auto)
        struck = self.count(events.TileLaid, lambda tile: not tile.auto and tile.nugget is not None)
        sixes = self.count(events.Rolled, lambda roll: roll.purpose == "move" and roll.steps == 6)
        ones = self.count(events.Rolled, lambda roll: roll.purpose == "move" and roll.steps == 1)
        return [
            Feat(
                _("Best duellist"),
                "gold_mine/token-gold",
                self.count(events.DuelWon),
                lambda n: ngettext("Won {count} duel.", "Won {count} duels.", n),
            ),
            Feat(
                _("Bravest"),
                "gold_mine/token-gold",
                self.count(events.Challenged),
                lambda n: ngettext("Made {count} challenge.", "Made {count} challenges.", n),
            ),
            Feat(
                _("Unluckiest"),
                "gold_mine/boulder-0",
                lost,
                lambda n: ngettext("Lost {count} duel.", "Lost {count} duels.", n),
            ),
            Feat(
                _("Longest tunnel"),
                "gold_mine/tile-back",
                laid,
                lambda n: ngettext("Laid {count} tile.", "Laid {count} tiles.", n),
            ),
            Feat(
                _("Best nose for gold"),
                "gold_mine/nugget-1",
                struck,
                lambda n: ngettext("Uncovered {count} nugget.", "Uncovered {count} nuggets.", n),
            ),
            Feat(
                _("Sneakiest"),
                "gold_mine/passage",
                self.count(events.Emerged),
                lambda n: ngettext(
                    "Slipped through {count} secret passage.", "Slipped through {count} secret passages.", n
                ),
            ),
            Feat(
                _("Bat magnet"),
                "gold_mine/bat",
                chased,
                lambda n: ngettext("Lost {count} duel over bats.", "Lost {count} duels over bats.", n),
            ),
            Feat(
                _("Most generous"),
                "gold_mine/nugget-2",
                self.count(events.Gave, lambda gift: gift.count),
                lambda n: ngettext("Handed over {count} nugget.", "Handed over {count} nuggets.", n),
            ),
            Feat(
                _("Muddiest boots"),
                "gold_mine/mud",
                muddy,
                lambda n: ngettext("Stopped in the mud once.", "Stopped in the mud {count} times.", n),
            ),
            Feat(
                _("Farthest walked"),
                "gold_mine/turntable",
                walked,
                lambda n: ngettext("Walked {count} step.", "Walked {count} steps.", n),
            ),
            Feat(
                _("Luckiest die"),
                "table/spark",
                sixes,
                lambda n: ngettext("Threw {count} six to move.", "Threw {count} sixes to move.", n),
            ),
            Feat(
                _("Laziest die"),
                "gold_mine/boulder-2",
                ones,
                lambda n: ngettext("Threw a one to move once.", "Threw a one to move {count} times.", n),
            ),
            Feat(
                _("Busiest hands"),
                "gold_mine/nugget-0",
                self.count(events.Took),
                lambda n: ngettext("Picked up {count} nugget.", "Picked up {count} nuggets.", n),
            ),
        ]

    def lasting_feats(self) -> list[Feat]:
        tokens = self.each(lambda seat: self.view.gold_tokens[seat] + self.view.bat_tokens[seat])
        return [
            Feat(
                _("Most peaceful"),
                "gold_mine/token-bat",
                tokens,
                lambda n: ngettext("Left {count} challenge token unused.", "Left {count} challenge tokens unused.", n),
            ),
            Feat(
                _("Heaviest pockets"),
                "gold_mine/nugget-3",
                self.view.holdings,
                lambda n: ngettext("Held {count} nugget at the end.", "Held {count} nuggets at the end.", n),
            ),
        ]
