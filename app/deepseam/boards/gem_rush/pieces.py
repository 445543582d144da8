"""Gem Rush's pieces for a view: the mine, the tray, the mats and the hands."""

from __future__ import annotations

from collections.abc import Collection

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import halls, paying, words
from deepseam.boards.gem_rush.cards import card_piece, skill_card
from deepseam.boards.gem_rush.draft import draft_of
from deepseam.boards.gem_rush.geometry import DECK, DISCARDS, FURNACE, IN_HAND, IN_TRAY, ROOMS
from deepseam.boards.gem_rush.looks import (
    Card,
    Furnace,
    Lane,
    OwnGem,
    Score,
    Steps,
    art,
    card_back,
    skill_art,
)
from deepseam.boards.gem_rush.things import (
    Deck,
    DiscardPile,
    RoomStack,
    SkillOf,
    SmallCard,
    TheFurnace,
)
from deepseam.boards.looks import CARD_SHAPE, Recess, badge
from deepseam.boards.parts import Stack, hand_spots, lay_hand, lay_mat, lay_strip, row
from deepseam.language import _, ngettext
from deepseam.rules.gem_rush import Burn, GemRush, View
from deepseam.table.art.canvas import Look
from deepseam.table.art.looks import Faint, Label, Sprite
from deepseam.table.model.pieces import TRAY, Piece, Spot, mat
from deepseam.table.theme import CREAM, GOLD, SEAT_COLOURS

SMALL_CARD = 50
OWN_GEM_SKILLS = frozenset(("evocation", "permeation"))
"""A cramped mat shows its seat's own gem only beside these, which use it; otherwise the name needs the room."""


def lay_out(spread: Spread, game: GemRush, sight: Sight[View]) -> None:
    halls.lay_mine(spread, game, sight)
    _lay_tray(spread, game, sight)
    payment = paying.open_draft(game, sight)
    for seat in range(game.players):
        _lay_mat(spread, game, sight, seat, out=payment.cards if payment else ())


def _caption(
    name: str, text: str, x: float, y: float, width: float, colour: str = CREAM, *, minor: bool = False
) -> Piece:
    label = Label(width, 32, text, 20 if minor else 24, colour, minor=minor)
    return Piece(f"caption:{name}", label, Spot(TRAY, x, y), height=0)


def _lay_tray(spread: Spread, game: GemRush, sight: Sight[View]) -> None:
    view = sight.view
    hollow = Recess(IN_TRAY + 4, IN_TRAY * CARD_SHAPE + 4)
    deck = Stack(card_back(IN_TRAY), view.deck_size, len(game.cards)) if view.deck_size else hollow
    rooms = Stack(Sprite(art("room-back"), 112), view.rooms_left, len(game.tiles))
    pile = _("The discards: {count}. They are reshuffled when the deck runs out.").format(count=len(view.discards))
    most = max(view.steps, game.amount(view, "sprint", game.layout.turn.steps))
    left = ngettext("{count} step left", "{count} steps left", view.steps).format(count=view.steps)
    spread.add(
        Piece(
            Deck().id,
            deck,
            DECK if view.deck_size else replace(DECK, y=DISCARDS.y),
            about=_("The deck of gem cards."),
            thing=Deck(),
            height=4 if view.deck_size else 0,
        ),
        Piece(DiscardPile().id, hollow, DISCARDS, thing=DiscardPile(), about=pile, height=0),
        _caption("deck", _("Deck"), DECK.x, 176, 100, minor=True),
        _caption("discards", _("Discards"), DISCARDS.x, 176, 100, minor=True),
        Piece(
            RoomStack().id,
            rooms,
            ROOMS,
            thing=RoomStack(),
            about=_("The rooms still to be built."),
            height=4 if view.rooms_left else 0,
        ),
        Piece("steps", Steps(view.steps, most), Spot(TRAY, 110, 376), about=left, height=0),
        _caption("steps", left, 110, 418, 208),
    )
    spread.add(*(card_piece(game, card, DISCARDS, IN_TRAY) for card in view.discards[-2:]))
    if game.crisis:
        _lay_crisis(spread, game, view)
    else:
        _lay_race(spread, game, sight)


def _lay_lane(spread: Spread, name: str, lane: Lane, y: float, marker: Look, about: str) -> None:
    at = Spot(TRAY, 10 + lane.along(lane.points), y)
    spread.add(
        Piece(f"lane:{name}", lane, Spot(TRAY, 110, y), about=about, height=0),
        Piece(f"marker:{name}", marker, at, layer=1, about=about, sound="glass"),
    )


def _lay_race(spread: Spread, game: GemRush, sight: Sight[View]) -> None:
    view, target = sight.view, sight.view.target or 1
    title = _("Last round!") if max(view.points) >= target else _("Race to {target}").format(target=target)
    spread.add(_caption("target", title, 110, 474, 208, GOLD))
    for seat, who in enumerate(sight.seats):
        lane, y = Lane(view.points[seat], target, SEAT_COLOURS[who.colour]), 514 + seat * min(50, 258 / game.players)
        about = words.about_score(sight.names[seat], view.points[seat])
        _lay_lane(spread, str(seat), lane, y, badge(who.colour, 36), about)


def _lay_crisis(spread: Spread, game: GemRush, view: View) -> None:
    points = sum(view.points)
    title = _("Team: {points}") if view.target is None else _("Team: {points} of {target}")
    title = title.format(points=points, target=view.target)
    lane = Lane(points, view.target or 50 * (1 + points // 50), "#e0a030")
    _lay_lane(spread, "team", lane, 514, Sprite(art("point-gem"), 42), title)
    turns = -(-(len(game.cards) - len(view.burnt)) // game.burn)
    about = _("The furnace burns {count} cards after each turn. The game ends with the last card.")
    owed = view.decision.left if isinstance(view.decision, Burn) else 0
    left = ngettext("{count} turn left", "{count} turns left", turns).format(count=turns)
    spread.add(
        _caption("target", title, 110, 474, 208, GOLD),
        Piece(
            TheFurnace().id, Furnace(owed), FURNACE, thing=TheFurnace(), about=about.format(count=game.burn), height=4
        ),
        _caption("turns", left, 110, 736, 208),
    )


def _lay_mat(spread: Spread, game: GemRush, sight: Sight[View], seat: int, *, out: Collection[int]) -> None:
    """`out` are the cards of the mover's hand that lie in a drafted payment."""
    view, frame = sight.view, mat(seat)
    width, skills = sight.size(frame)[0], view.skills[seat]
    portrait = art(f"dwarf-{sight.seats[seat].colour}") if width >= 400 else ""
    cramped = game.crisis and len(skills) > 1 and width < 300
    gem_width = 0 if cramped and OWN_GEM_SKILLS.isdisjoint(skills) else 42
    first = seat == view.first and not game.crisis
    clear = gem_width
    if game.crisis:
        clear += 45 * len(skills)
    elif first:
        clear += 36
    own = _("{name}'s own gem is {gem}.").format(name=sight.names[seat], gem=words.gem_name(view.colours[seat]))
    about = f"{words.about_score(sight.names[seat], view.points[seat])} {own}"
    left = lay_mat(spread, sight, seat, clear=clear, portrait=portrait, about=about)
    if gem_width:
        at = Spot(frame, width - 24, 24)
        spread.add(Piece(f"own-gem:{seat}", OwnGem(view.colours[seat]), at, layer=1, about=own, height=1))
    if first:
        about, at = _("The first player. The race is checked each time their turn comes."), Spot(frame, width - 62, 24)
        spread.add(Piece("first-player", Sprite(art("first-player"), 34), at, layer=1, about=about, height=1))
    if game.crisis:
        _lay_open_hand(spread, game, sight, seat, left, out)
        spots = [Spot(frame, width - gem_width - 25 - 45 * index, 25) for index in range(len(skills))]
    else:
        _lay_score_and_hand(spread, game, sight, seat, left, out)
        spots = [Spot(frame, x, 82) for x in row(len(skills), left + 84, width - 66, 54, 4)]
    _lay_skills(spread, game, sight, seat, spots)


def _lay_score_and_hand(
    spread: Spread, game: GemRush, sight: Sight[View], seat: int, left: float, out: Collection[int]
) -> None:
    view, frame = sight.view, mat(seat)
    spread.add(Piece(f"score:{seat}", Score(view.points[seat]), Spot(frame, left + 40, 82), height=0))
    held = sight.hands[seat].hands[seat] if seat in sight.hands else ()
    cards, at = _held(game, sight, seat, held or (), out), Spot(frame, sight.size(frame)[0] - 36, 82)
    lay_hand(spread, sight, seat, view.hand_sizes[seat], card_back(IN_HAND), at, cards)


def _lay_skills(spread: Spread, game: GemRush, sight: Sight[View], seat: int, spots: list[Spot]) -> None:
    view = sight.view
    width = 54 if sight.size(mat(seat))[0] >= 300 and not game.crisis else 45
    for skill, at in zip(view.skills[seat], spots, strict=True):
        emblem: Look = Sprite(skill_art(skill), width)
        if seat == view.mover and skill in view.used:
            emblem = Faint(emblem, 0.4)
        thing = SkillOf(seat, skill)
        spread.add(Piece(thing.id, emblem, at, thing=thing, layer=2, closeup=skill_card(game, skill), sound="coin"))


def _held(game: GemRush, sight: Sight[View], seat: int, held: tuple[int, ...], out: Collection[int]) -> list[Piece]:
    """A spread hand, in which the cards picked to be discarded are tipped and marked."""
    pieces, draft = [], draft_of(sight)
    spots = hand_spots(sight, seat, len(held), IN_HAND) if held else []
    for card, at in zip(held, spots, strict=True):
        if card in out:
            continue
        if card in draft.cards:
            cross = Piece(f"picked:{card}", Sprite(art("symbol-discard"), 50), at.moved(26, -46), layer=3, height=2)
            pieces += [card_piece(game, card, replace(at, angle=6), IN_HAND), cross]
        else:
            pieces.append(card_piece(game, card, at, IN_HAND))
    return pieces


def _lay_open_hand(
    spread: Spread, game: GemRush, sight: Sight[View], seat: int, left: float, out: Collection[int]
) -> None:
    """In Crisis every hand lies small on its mat, and that of whoever plays lies large on the felt too."""
    held = sight.view.hands[seat] or ()
    xs = row(len(held), left - 2, sight.size(mat(seat))[0] - 6, SMALL_CARD, 4)
    showing = round(min(1, (xs[1] - xs[0]) / SMALL_CARD), 2) if len(xs) > 1 else 1
    for card, x in zip(held, xs, strict=True):
        small = card_piece(game, card, Spot(mat(seat), x, 84), SMALL_CARD)
        look = Card(game.cards[card], SMALL_CARD, showing=1 if card == held[-1] else showing)
        spread.add(replace(small, id=SmallCard(card).id, thing=SmallCard(card), look=look, height=1, sound=""))
    if seat == sight.focus:
        lay_strip(spread, sight, seat)
        spread.add(*(replace(card, source=mat(seat), sink=mat(seat)) for card in _held(game, sight, seat, held, out)))
