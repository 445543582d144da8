"""What is told of Gold Mine's events."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.bearings import bearing
from deepseam.boards.reports import Report, Reporters, telling
from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.gold_mine import GoldMine, events
from deepseam.table.art.inline import icon

NUGGET = "gold_mine/nugget-0"


def _nugget() -> str:
    return icon(NUGGET, _("a nugget"))


def _laid(game: GoldMine, event: events.TileLaid, names: Sequence[str]) -> Report | None:
    if event.auto:
        return None
    if event.nugget is not None:
        line, news = _("{name} laid a gold chamber {where}."), _("struck gold")
    elif game.tiles[event.tile].kind == "cavern":
        line, news = _("{name} laid a cavern {where}."), _("laid a cavern")
    else:
        line, news = _("{name} laid a tunnel {where}."), _("laid a tunnel")
    line = line.format(name=names[event.seat], where=bearing((event.x, event.y)))
    return Report(seat=event.seat, line=line, news=news)


def _rolled(game: GoldMine, event: events.Rolled, names: Sequence[str]) -> Report:
    line = _("{name} rolled {dice}.").format(name=names[event.seat], dice=listed([str(die) for die in event.dice]))
    return Report(seat=event.seat, line=line)


def _walked(game: GoldMine, event: events.Walked, names: Sequence[str]) -> Report:
    steps = len(event.path) - 1
    values = {"name": names[event.miner], "steps": steps, "where": bearing(event.path[-1])}
    if event.cause == "bats":
        line = ngettext(
            "Bats chased {name} {steps} step, to a place {where}.",
            "Bats chased {name} {steps} steps, to a place {where}.",
            steps,
        )
        return Report(
            seat=event.seat,
            line=line.format_map(values),
            news=_("chased {name} away").format_map(values),
            to=(event.miner,),
            to_you=ngettext("chased you {steps} step", "chased you {steps} steps", steps).format_map(values),
        )
    line = ngettext(
        "{name} walked {steps} step and stands {where}.", "{name} walked {steps} steps and stands {where}.", steps
    )
    news = ngettext("walked {steps} step", "walked {steps} steps", steps) if steps > 1 else ""
    return Report(seat=event.seat, line=line.format_map(values), news=news.format_map(values))


def _emerged(game: GoldMine, event: events.Emerged, names: Sequence[str]) -> Report:
    line = _("{name} came out of a secret passage {where}.").format(name=names[event.seat], where=bearing(event.place))
    return Report(seat=event.seat, line=line, news=_("took a secret passage"))


def _took(game: GoldMine, event: events.Took, names: Sequence[str]) -> Report:
    values = {"name": names[event.seat], "nugget": _nugget(), "where": bearing(event.place), "holding": event.holding}
    line = _("{name} took {nugget} {where} and now has {holding}.")
    return Report(seat=event.seat, line=line.format_map(values), news=_("took {nugget}").format_map(values))


def _challenged(game: GoldMine, event: events.Challenged, names: Sequence[str]) -> Report:
    if event.challenge == "gold":
        words = _("{name} challenged {rival} for gold."), _("challenged {rival}"), _("challenged you")
    else:
        words = _("{name} set bats on {rival}."), _("set bats on {rival}"), _("set bats on you")
    line, news, to_you = (each.format(name=names[event.seat], rival=names[event.rival]) for each in words)
    return Report(seat=event.seat, line=line, news=news, to=(event.rival,), to_you=to_you)


def _placed(game: GoldMine, event: events.NuggetPlaced, names: Sequence[str]) -> Report:
    values = {
        "name": names[event.seat],
        "loser": names[event.loser],
        "nugget": _nugget(),
        "where": bearing(event.place),
    }
    return Report(
        seat=event.seat,
        line=_("{name} took {nugget} from {loser} and put it in a chamber {where}.").format_map(values),
        news=_("cost {loser} {nugget}").format_map(values),
        to=(event.loser,),
        to_you=_("cost you {nugget}").format_map(values),
    )


BY_EVENT: Reporters = {
    events.Buried: telling(N_("{name} drew a tile that fits nowhere. It went under the stack.")),
    events.TileLaid: _laid,
    events.Restarted: telling(N_("No tile fitted, so the opening started again.")),
    events.Opened: telling(N_("The mine is open. All miners stand at the entrance."), N_("The mine is open")),
    events.Swapped: telling(N_("{name} put a tile under the stack and drew another."), N_("swapped a tile")),
    events.Rolled: _rolled,
    events.Walked: _walked,
    events.Emerged: _emerged,
    events.Took: _took,
    events.Gave: telling(
        N_("{name} handed {to} nuggets: {count}."), N_("gave {to} gold"), to="to", to_you=N_("gave you gold")
    ),
    events.Challenged: _challenged,
    events.DuelRolled: telling(
        N_("{name} {dice[0]}, {rival} {dice[1]}: the throw went to {winner}."), seats=("rival", "winner")
    ),
    events.DuelWon: telling(
        N_("{name} won the duel against {loser}."), N_("won the duel"), to="loser", to_you=N_("beat you in a duel")
    ),
    events.NuggetPlaced: _placed,
    events.Won: telling(N_("{name} stands at the entrance with enough gold.")),
}
