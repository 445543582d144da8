"""The discards and the burnt cards, spread beside the deck a page at a time."""

from __future__ import annotations

from math import ceil

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import tray
from deepseam.boards.gem_rush.draft import Draft, draft_of
from deepseam.boards.gem_rush.looks import MiniCard
from deepseam.boards.gem_rush.things import DiscardPile, TheFurnace
from deepseam.language import _
from deepseam.rules.gem_rush import GemRush, View
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import TRAY, Piece, Spot
from deepseam.table.theme import CREAM, GOLD

SPREAD = "browsed"
HEAD, ACROSS, DOWN = 38, 47, 63
"""The height of the heading, and the room for one card."""


class Browsed(Boxed, frozen=True):
    title: str
    cards: tuple[tuple[str, ...], ...]
    columns: int
    has_more: bool

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#00000050", 10)
        canvas.text(self.title, (6, 2, self.width - 12 - 26 * self.has_more, HEAD - 4), 24, CREAM, "bold", "left")
        if self.has_more:
            canvas.sprite("table/icon-next", self.width - 18, HEAD / 2, 24, tint=GOLD)
        left = (self.width - self.columns * ACROSS) / 2
        for index, gems in enumerate(self.cards):
            line, column = divmod(index, self.columns)
            canvas.look(MiniCard(gems), left + (column + 0.5) * ACROSS, HEAD + (line + 0.5) * DOWN)


def _pages(game: GemRush, title: str, cards: tuple[int, ...], room: tuple[float, float]) -> list[Browsed]:
    """The latest card comes first."""
    columns, rows = max(1, int(room[0] // ACROSS)), max(1, int((room[1] - HEAD) // DOWN))
    faces, size = [game.cards[card] for card in reversed(cards)], columns * rows
    parts = [tuple(faces[start : start + size]) for start in range(0, len(faces), size)]
    height = HEAD + min(rows, ceil(len(faces) / columns)) * DOWN + 3
    return [Browsed(room[0], height, title.format(count=len(cards)), part, columns, has_more=False) for part in parts]


def allow_browsing(spread: Spread, game: GemRush, sight: Sight[View]) -> None:
    """A tap on the discards or the furnace opens them, unless it is a move of the game. One leads on to the other."""
    view, draft, room = sight.view, draft_of(sight), tray.tray_spots(sight).beside_deck
    if draft.busy or not tray.is_clear(view):
        return
    discards = _pages(game, _("Discards: {count}"), view.discards, room.size)
    pages = [*discards, *_pages(game, _("Burnt: {count}"), view.burnt, room.size)]
    if draft.browsing is None:
        _allow_tap(spread, DiscardPile().id, replace(draft, browsing=0), any_cards=bool(pages))
        _allow_tap(spread, TheFurnace().id, replace(draft, browsing=len(discards)), any_cards=bool(view.burnt))
        return
    page, closed = replace(pages[draft.browsing % len(pages)], has_more=len(pages) > 1), replace(draft, browsing=None)
    deck = tray.tray_spots(sight).deck
    box = room.move_to(size=page.size, center=(deck.x, deck.y)).clamp(room)
    about = _("The latest card comes first.")
    spread.add(Piece(SPREAD, page, Spot(TRAY, *box.center), about=about, height=0, glow="", source=DiscardPile().id))
    shown = {piece.id for piece in spread.pieces} | {*spread.choices}
    spread.moves = [move for move in spread.moves if {move.pick, move.to or move.pick} <= shown]
    _allow_tap(spread, DiscardPile().id, closed if closed != Draft() else None, any_cards=True)
    if page.has_more:
        spread.allow(Move(SPREAD, draft=replace(draft, browsing=draft.browsing + 1), repeats=True))
        spread.prompt = _("Tap the cards for more, or the discards to put them back.")
    else:
        spread.allow(Move(SPREAD, draft=closed if closed != Draft() else None))
        spread.prompt = _("Tap the cards to put them back.")


def _allow_tap(spread: Spread, name: str, draft: Draft | None, *, any_cards: bool) -> None:
    """Looking is no move of the game, so the pile is not lit for it."""
    if not any_cards or any(move.pick == name and move.to is None for move in spread.moves):
        return
    if not any(move.to == name for move in spread.moves):
        spread.pieces[:] = [replace(piece, glow="") if piece.id == name else piece for piece in spread.pieces]
    spread.allow(Move(name, draft=draft))
