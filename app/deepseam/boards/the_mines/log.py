"""What the news, the recaps and the log tell of the events of The Mines."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.reports import Report, Reporters, telling
from deepseam.boards.the_mines.cards import DYNAMITE
from deepseam.boards.wording import RESHUFFLED, count_cards, drew_cards, sentences
from deepseam.language import N_, _, listed
from deepseam.rules.the_mines import TheMines, events
from deepseam.table.art.inline import icon, inert


def _title(game: TheMines, card: str) -> str:
    """After the mark of its kind."""
    return icon(f"the_mines/icon-{game.cards[card].kind}", "") + inert(_(game.cards[card].title))


def _titles(game: TheMines, cards: Sequence[str]) -> str:
    return listed([_title(game, card) for card in cards]) or _("no cards")


def _row(game: TheMines, place: int) -> int:
    """0 for the entrances."""
    return game.field.cells[place][1] - game.field.cells[0][1]


def _place(game: TheMines, place: int) -> str:
    row = _row(game, place)
    number = 1 + sum(_row(game, other) == row for other in range(place))
    words = _("chamber {number} of row {row}") if row else _("entrance {number}")
    return words.format(number=number, row=row)


def _combo_played(game: TheMines, event: events.ComboPlayed, names: Sequence[str]) -> Report:
    card = _title(game, event.card)
    line = _("{name} played a combo: {card}.").format(name=names[event.seat], card=card)
    return Report(seat=event.seat, line=line, news=_("played {card}").format(card=card))


def _moved(game: TheMines, event: events.Moved, names: Sequence[str]) -> Report:
    values = {"name": names[event.seat], "origin": _place(game, event.origin), "place": _place(game, event.to)}
    if event.card:
        line = _("{name} went from {origin} to {place} with {card}.").format(card=_title(game, event.card), **values)
    else:
        line = _("{name} walked on from {origin} to {place}.").format(**values)
    row = _row(game, event.to)
    news = _("{mark} went to row {row}") if row else _("{mark} went to an exit")
    return Report(seat=event.seat, line=line, news=_marked(news, "icon-movement", row=row))


def _marked(news: str, sprite: str, **values: object) -> str:
    return news.format(mark=icon(f"the_mines/{sprite}", ""), **values)


def _dug(game: TheMines, event: events.Dug, names: Sequence[str]) -> Report:
    name, place, row = names[event.seat], _place(game, event.to), _row(game, event.to)
    if not event.cards:
        line = _("{name} stepped into the mine, to {place}.").format(name=name, place=place)
        return Report(seat=event.seat, line=line, news=_("stepped into the mine"))
    line = _("{name} dug through a wall of strength {strength} to {place}, with {cards}.").format(
        name=name, strength=event.strength, place=place, cards=_titles(game, event.cards)
    )
    if DYNAMITE in event.cards:
        news = _marked(_("{mark} blasted a wall"), "dynamite")
    else:
        news = _marked(_("{mark} dug in row {row}") if row else _("{mark} dug to an exit"), "icon-action", row=row)
    return Report(seat=event.seat, line=line, news=news)


def _discovered(game: TheMines, event: events.Discovered, names: Sequence[str]) -> Report | None:
    if event.chamber_kind != "shop":
        return None
    line = _("{name} discovered a shop.").format(name=names[event.seat])
    return Report(seat=event.seat, line=line, news=_marked(_("{mark} found a shop"), "icon-basket"))


def _drew(game: TheMines, event: events.Drew, names: Sequence[str]) -> Report:
    """Cards that come while a player is not looking are in their recap."""
    line, cards = drew_cards(names[event.seat], event.count), count_cards(event.count)
    if event.cause == "discovery":
        return Report(seat=event.seat, line=line)
    words = _("{mark} You mined {cards}") if event.cause == "mining" else _("{mark} You drew {cards}")
    return Report(seat=None, line=line, to=(event.seat,), to_you=_marked(words, "yield", cards=cards))


def _lay_down(game: TheMines, event: events.LayDown, names: Sequence[str]) -> Report:
    line = _("{name} lay down to mine in {place}.").format(name=names[event.seat], place=_place(game, event.place))
    return Report(seat=event.seat, line=line, news=_marked(_("{mark} lay down to mine"), "yield"))


def _missed(game: TheMines, event: events.Missed, names: Sequence[str]) -> Report:
    line = _("{name} missed a turn.").format(name=names[event.seat])
    return Report(seat=None, line=line, news=line, to=(event.seat,), to_you=_("You missed a turn."))


def _attacked(game: TheMines, event: events.Attacked, names: Sequence[str]) -> Report:
    rival, place = names[event.rival], _place(game, event.place)
    return Report(
        seat=event.seat,
        line=_("{name} attacked {rival} in {place}.").format(name=names[event.seat], rival=rival, place=place),
        to=(event.rival,),
        to_you=_("attacked you"),
    )


def _fought(game: TheMines, event: events.Fought, names: Sequence[str]) -> Report:
    shown = _("{name} showed {cards} ({total}), and {rival} showed {rival_cards} ({rival_total}).").format(
        name=names[event.seat],
        cards=_titles(game, event.cards),
        total=event.total,
        rival=names[event.rival],
        rival_cards=_titles(game, event.rival_cards),
        rival_total=event.rival_total,
    )
    doer, other = (event.rival, event.seat) if event.winner == event.rival else (event.seat, event.rival)
    low, high = sorted((event.total, event.rival_total))
    if event.winner is None:
        verdict, news, to_you = _("A tie."), _("tied with {rival}"), _("tied with you")
    else:
        verdict = _("{winner} won.").format(winner=names[doer])
        news, to_you = _("beat {rival} {high}:{low}"), _("beat you {high}:{low}")
    values = {"rival": names[other], "high": high, "low": low}
    return Report(
        seat=doer,
        line=sentences(shown, verdict),
        news=news.format_map(values),
        to=(other,),
        to_you=to_you.format_map(values),
        moment=True,
    )


def _robbed(game: TheMines, event: events.Robbed, names: Sequence[str]) -> Report:
    values = {"name": names[event.seat], "rival": names[event.rival], "place": _place(game, event.place)}
    return Report(
        seat=event.seat,
        line=_("{name} robbed {rival}, who was lying down in {place}.").format_map(values),
        news=_("robbed {rival}").format_map(values),
        to=(event.rival,),
        to_you=_("robbed you"),
    )


def _stole(game: TheMines, event: events.Stole, names: Sequence[str]) -> Report:
    """The card is not named, since a recap lies on the table for all to read."""
    rival = names[event.rival]
    return Report(
        seat=event.seat,
        line=_("{name} took a card from {rival}.").format(name=names[event.seat], rival=rival),
        news=_marked(_("{mark} took a card from {rival}"), "yield", rival=rival),
        to=(event.rival,),
        to_you=_marked(_("{mark} took a card from you"), "yield"),
    )


def _crystal_gained(game: TheMines, event: events.CrystalGained, names: Sequence[str]) -> Report:
    name = names[event.seat]
    if event.rival is None:
        line = _("{name} found the Crystal in {place}: {card}.").format(
            name=name, place=_place(game, event.place), card=_title(game, event.card)
        )
        news = _marked(_("{mark} found the Crystal"), "crystal")
        others = tuple(seat for seat in range(game.players) if seat != event.seat)
        return Report(seat=event.seat, line=line, news=news, to=others, moment=True)
    return Report(
        seat=event.seat,
        line=_("{name} took the Crystal from {rival}.").format(name=name, rival=names[event.rival]),
        news=_marked(_("{mark} took the Crystal"), "crystal"),
        to=(event.rival,),
        to_you=_marked(_("{mark} took your Crystal"), "crystal"),
        moment=True,
    )


def _shop_opened(game: TheMines, event: events.ShopOpened, names: Sequence[str]) -> Report:
    line = _("The shop offered {name}: {cards}.").format(name=names[event.seat], cards=_titles(game, event.cards))
    return Report(seat=event.seat, line=line)


def _bought(game: TheMines, event: events.Bought, names: Sequence[str]) -> Report:
    cards = _titles(game, event.cards)
    line = _("{name} bought {cards}, and paid with {paid}.").format(
        name=names[event.seat], cards=cards, paid=_titles(game, event.paid)
    )
    news = _("bought {cards}").format(cards=cards if len(event.cards) == 1 else count_cards(len(event.cards)))
    return Report(seat=event.seat, line=line, news=news)


def _discarded(game: TheMines, event: events.Discarded, names: Sequence[str]) -> Report:
    line = _("{name} discarded a card: {card}.").format(name=names[event.seat], card=_title(game, event.card))
    return Report(seat=event.seat, line=line)


def _won(game: TheMines, event: events.Won, names: Sequence[str]) -> Report:
    line = _("{name} carried the Crystal out at {place}.").format(
        name=names[event.seat], place=_place(game, event.place)
    )
    return Report(seat=event.seat, line=line, news=_marked(_("{mark} got out"), "crystal"), moment=True)


BY_EVENT: Reporters = {
    events.Missed: _missed,
    events.Passed: telling(N_("{name} passed."), N_("passed")),
    events.ComboPlayed: _combo_played,
    events.Moved: _moved,
    events.Dug: _dug,
    events.Discovered: _discovered,
    events.Shuffled: telling(RESHUFFLED),
    events.Drew: _drew,
    events.LayDown: _lay_down,
    events.Attacked: _attacked,
    events.Sealed: telling(N_("{name} is ready to fight.")),
    events.Fought: _fought,
    events.Robbed: _robbed,
    events.KnockedOut: telling(N_("{name} was knocked out.")),
    events.Stole: _stole,
    events.CrystalGained: _crystal_gained,
    events.ShopOpened: _shop_opened,
    events.Bought: _bought,
    events.ShopClosed: telling(N_("{name} left the shop.")),
    events.Discarded: _discarded,
    events.Won: _won,
}
