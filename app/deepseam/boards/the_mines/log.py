"""The lines of The Mines in the log."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.wording import RESHUFFLED, Lines, drew_cards, saying, sentences
from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.the_mines import TheMines, events


def _title(game: TheMines, card: str) -> str:
    return _(game.cards[card].title)


def _titles(game: TheMines, cards: Sequence[str]) -> str:
    return listed([_title(game, card) for card in cards]) or _("no cards")


def _combo_played(game: TheMines, event: events.ComboPlayed, names: Sequence[str]) -> str:
    return _("{name} played a combo: {card}.").format(name=names[event.seat], card=_title(game, event.card))


def _moved(game: TheMines, event: events.Moved, names: Sequence[str]) -> str:
    count = len(event.path) - 1
    line = ngettext("{name} crossed {count} path.", "{name} crossed {count} paths.", count)
    return line.format(name=names[event.seat], count=count)


def _dug(game: TheMines, event: events.Dug, names: Sequence[str]) -> str:
    if not event.cards:
        return _("{name} stepped into the mine.").format(name=names[event.seat])
    line = _("{name} dug a wall of strength {strength} with {cards}.")
    return line.format(name=names[event.seat], strength=event.strength, cards=_titles(game, event.cards))


def _discovered(game: TheMines, event: events.Discovered, names: Sequence[str]) -> str:
    return _("{name} discovered a shop.").format(name=names[event.seat]) if event.chamber_kind == "shop" else ""


def _drew(game: TheMines, event: events.Drew, names: Sequence[str]) -> str:
    return drew_cards(names[event.seat], event.count)


def _fought(game: TheMines, event: events.Fought, names: Sequence[str]) -> str:
    shown = _("{name} showed {cards} ({total}), and {rival} showed {rival_cards} ({rival_total}).").format(
        name=names[event.seat],
        cards=_titles(game, event.cards),
        total=event.total,
        rival=names[event.rival],
        rival_cards=_titles(game, event.rival_cards),
        rival_total=event.rival_total,
    )
    verdict = _("A tie.") if event.winner is None else _("{winner} won.").format(winner=names[event.winner])
    return sentences(shown, verdict)


def _crystal_gained(game: TheMines, event: events.CrystalGained, names: Sequence[str]) -> str:
    if event.rival is None:
        return _("{name} found the Crystal: {card}.").format(name=names[event.seat], card=_title(game, event.card))
    return _("{name} took the Crystal from {rival}.").format(name=names[event.seat], rival=names[event.rival])


def _shop_opened(game: TheMines, event: events.ShopOpened, names: Sequence[str]) -> str:
    return _("The shop offered {name}: {cards}.").format(name=names[event.seat], cards=_titles(game, event.cards))


def _bought(game: TheMines, event: events.Bought, names: Sequence[str]) -> str:
    line = _("{name} bought {cards}, and paid with {paid}.")
    return line.format(name=names[event.seat], cards=_titles(game, event.cards), paid=_titles(game, event.paid))


def _discarded(game: TheMines, event: events.Discarded, names: Sequence[str]) -> str:
    return _("{name} discarded a card: {card}.").format(name=names[event.seat], card=_title(game, event.card))


BY_EVENT: Lines = {
    events.Missed: saying(N_("{name} missed a turn.")),
    events.Passed: saying(N_("{name} passed.")),
    events.ComboPlayed: _combo_played,
    events.Moved: _moved,
    events.Dug: _dug,
    events.Discovered: _discovered,
    events.Shuffled: saying(RESHUFFLED),
    events.Drew: _drew,
    events.LayDown: saying(N_("{name} lay down to mine.")),
    events.Attacked: saying(N_("{name} attacked {rival}."), "rival"),
    events.Sealed: saying(N_("{name} is ready to fight.")),
    events.Fought: _fought,
    events.Robbed: saying(N_("{name} robbed {rival}, who was lying down."), "rival"),
    events.KnockedOut: saying(N_("{name} was knocked out.")),
    events.Stole: saying(N_("{name} took a card from {rival}."), "rival"),
    events.CrystalGained: _crystal_gained,
    events.ShopOpened: _shop_opened,
    events.Bought: _bought,
    events.ShopClosed: saying(N_("{name} left the shop.")),
    events.Discarded: _discarded,
    events.Won: saying(N_("{name} carried the Crystal out.")),
}
