"""Gold Mine's lines in the log."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.wording import Lines, saying
from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.gold_mine import GoldMine, events


def _laid(game: GoldMine, event: events.TileLaid, names: Sequence[str]) -> str:
    if event.auto:
        return ""
    line = _("{name} laid a tile.") if event.nugget is None else _("{name} laid a gold chamber.")
    return line.format(name=names[event.seat])


def _rolled(game: GoldMine, event: events.Rolled, names: Sequence[str]) -> str:
    return _("{name} rolled {dice}.").format(name=names[event.seat], dice=listed([str(die) for die in event.dice]))


def _walked(game: GoldMine, event: events.Walked, names: Sequence[str]) -> str:
    steps = len(event.path) - 1
    if event.cause == "bats":
        line = ngettext("Bats chased {miner} {steps} step.", "Bats chased {miner} {steps} steps.", steps)
    else:
        line = ngettext("{name} walked {steps} step.", "{name} walked {steps} steps.", steps)
    return line.format(name=names[event.seat], miner=names[event.miner], steps=steps)


def _challenged(game: GoldMine, event: events.Challenged, names: Sequence[str]) -> str:
    line = _("{name} challenged {rival} for gold.") if event.challenge == "gold" else _("{name} set bats on {rival}.")
    return line.format(name=names[event.seat], rival=names[event.rival])


BY_EVENT: Lines = {
    events.Buried: saying(N_("{name} drew a tile that fits nowhere. It went under the stack.")),
    events.TileLaid: _laid,
    events.Restarted: saying(N_("No tile fitted, so the opening started again.")),
    events.Opened: saying(N_("The mine is open. All miners stand at the entrance.")),
    events.Swapped: saying(N_("{name} put a tile under the stack and drew another.")),
    events.Rolled: _rolled,
    events.Walked: _walked,
    events.Emerged: saying(N_("{name} came out of another secret passage.")),
    events.Took: saying(N_("{name} took a nugget and now has {holding}.")),
    events.Gave: saying(N_("{name} handed {to} nuggets: {count}."), "to"),
    events.Challenged: _challenged,
    events.DuelRolled: saying(
        N_("{name} {dice[0]}, {rival} {dice[1]}: the throw went to {winner}."), "rival", "winner"
    ),
    events.DuelWon: saying(N_("{name} won the duel against {loser}."), "loser"),
    events.NuggetPlaced: saying(N_("{name} put one of {loser}'s nuggets back in a chamber."), "loser"),
    events.Won: saying(N_("{name} stands at the entrance with enough gold.")),
}
