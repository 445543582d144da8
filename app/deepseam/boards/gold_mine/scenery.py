"""Gold Mine's pieces for a view: the mine, the tray, the mats and a duel."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards import Sight, Spread
from deepseam.boards.gold_mine import words
from deepseam.boards.gold_mine.duel import duel_of
from deepseam.boards.gold_mine.geometry import NUGGET, STANDING, cell_spot, fan, figure_scale, place_spot
from deepseam.boards.gold_mine.looks import TILE, Hollows, Miner, Tokens, nugget_look, tile_face
from deepseam.boards.parts import Stack, hand_spots, lay_hand, lay_mat, row
from deepseam.language import _, ngettext
from deepseam.rules.gold_mine import GoldMine, View
from deepseam.table.art.dice import Die
from deepseam.table.art.looks import Label, Outline, Sprite
from deepseam.table.model.pieces import TRAY, Piece, Spot, mat
from deepseam.table.theme import CREAM, GOLD

TRAY_SIZE = 196, 700
STACK, DRAWN = Spot(TRAY, 98, 104), Spot(TRAY, 98, 350)
DICE = Spot(TRAY, 98, 628, -12), Spot(TRAY, 104, 530, 14)
IN_TRAY, IN_HAND = 136, 104
"""The side of a tile there."""


def tile_id(number: int) -> str:
    return f"tile:{number}"


def lay_mine(spread: Spread, game: GoldMine, view: View, sight: Sight[View]) -> None:
    scale, homeward = figure_scale(view.laid), words.has_enough(game, view)
    for laid in sorted(view.laid, key=lambda each: (each.y, each.x)):
        look, at = tile_face(game, laid.tile, laid.rotation), cell_spot(laid.x, laid.y, laid.rotation)
        spread.add(Piece(tile_id(laid.tile), look, at, about=words.about_tile(look), sound="stone", source="stack"))
    if homeward:
        spread.add(Piece("way-out", Outline(TILE, TILE, GOLD, 6, 6), cell_spot(0, 0), 1, height=0, glow=GOLD))
    standing = [] if view.opening else view.miners
    for nugget in view.nuggets:
        at = place_spot(game, view.laid, nugget.place)
        at = at.moved(20 * scale, 14 * scale) if standing.count(nugget.place) == 1 else at
        spread.add(nugget_piece(nugget.number, at, NUGGET * scale, 4))
    gold = {nugget.place for nugget in view.nuggets}
    for seat, place in enumerate(standing):
        offsets, width = fan(standing.count(place), place in gold, scale)
        dx, dy = offsets[standing[:seat].count(place)]
        at = place_spot(game, view.laid, place).moved(dx, dy + STANDING * width)
        look_ = Miner(f"gold_mine/miner-{sight.seats[seat].colour}", width)
        about = _("{name}'s miner.").format(name=sight.names[seat])
        glow = CREAM if view.decision and (view.decision.kind, view.decision.seat) == ("move", seat) else None
        layer = 3 + at.y / 1e5
        spread.add(Piece(f"miner:{seat}", look_, at, layer, about, height=5, sound="wood", source=mat(seat), glow=glow))


def nugget_piece(number: int, at: Spot, width: float, layer: float) -> Piece:
    about = _("A gold nugget. Bring enough of them back to the entrance to win.")
    return Piece(f"nugget:{number}", nugget_look(number, width), at, layer, about, height=2, sound="coin")


def lay_tray(spread: Spread, game: GoldMine, view: View, names: Sequence[str]) -> None:
    stack = Stack(Sprite("gold_mine/tile-back", IN_TRAY), view.stack, 99, numbered=False)
    left = ngettext("{count} tile", "{count} tiles", view.stack).format(count=view.stack)
    spread.add(
        Piece("stack", stack, STACK, about=_("The stack of face-down tiles."), height=4 * bool(view.stack)),
        Piece("stack-count", Label(180, 34, left), STACK.moved(0, 104), height=0),
    )
    if view.drawn is None and not view.opening:
        note = Label(184, 150, words.goal(game, view, names), colour=GOLD, name=game.options["alliances"])
        spread.add(
            Piece("quota-nugget", nugget_look(0, 52), DRAWN.moved(0, -50), height=0),
            Piece("quota", note, DRAWN.moved(0, 50), height=0),
        )
    if not duel_of(view):
        passage = view.decision is not None and (view.decision.kind == "emerge" or view.decision.cause == "passage")
        spread.add(*tray_dice(view.dice if passage else view.dice[:1] or (5,)))


def tray_dice(faces: Sequence[int]) -> list[Piece]:
    """The second die comes out only for a secret passage, so that no idle face is taken for part of a roll."""
    about = _("Tap or flick a die to roll it.")
    return [Piece(f"die:{index}", Die(face, 76), DICE[index], 2, about, height=5) for index, face in enumerate(faces)]


def lay_mats(
    spread: Spread, game: GoldMine, sight: Sight[View], turned: tuple[int, int] | None, out: int | None
) -> None:
    """`turned` is a tile in hand and its rotation; `out` is one that has been put on the table."""
    view = sight.view
    for seat, who in enumerate(sight.seats):
        frame, (width, height) = mat(seat), sight.size(mat(seat))
        portrait = f"gold_mine/miner-{who.colour}" if width >= 400 else ""
        partners = [sight.names[other] for other in game.teams[seat][1:]]
        about = words.about_mat(sight.names[seat], view.holdings[seat], view.quota, partners)
        left = lay_mat(spread, sight, seat, clear=128, portrait=portrait, about=about)
        for kind, count, x in (
            ("gold", view.gold_tokens[seat], width - 100),
            ("bat", view.bat_tokens[seat], width - 36),
        ):
            spread.add(
                Piece(
                    f"tokens:{kind}:{seat}",
                    Tokens(kind, count),
                    Spot(frame, x, 26),
                    1,
                    words.about_token(kind),
                    height=0,
                )
            )
        right = width - (70 if game.has_hands else 10)
        wanted = max(-(-view.quota // len(game.teams[seat])), view.holdings[seat], 1)
        size = max(30, min(46, (right - left) / wanted))
        xs, y = row(wanted, left, right, size, 3), height - 40
        hollows = Hollows(width, 50, tuple(xs), min(size, xs[1] - xs[0] if wanted > 1 else size) / 2 - 2)
        spread.add(Piece(f"hollows:{seat}", hollows, Spot(frame, width / 2, y), height=0))
        spread.add(*(nugget_piece(n, Spot(frame, x, y), size, 2) for n, x in zip(view.held[seat], xs, strict=False)))
        if game.has_hands:
            tiles = sight.hands[seat].hand if seat in sight.hands else ()
            spots = hand_spots(sight, seat, len(tiles), IN_HAND + 40) if tiles else []
            cards = [
                loose_tile(game, tile, turned[1] if turned and turned[0] == tile else 0, at, IN_HAND)
                for tile, at in zip(tiles, spots, strict=True)
                if tile != out
            ]
            back = Sprite("gold_mine/tile-back", IN_HAND)
            lay_hand(spread, sight, seat, view.hand_sizes[seat], back, Spot(frame, width - 36, y), cards)


def loose_tile(game: GoldMine, number: int, rotation: int, at: Spot, side: float) -> Piece:
    """A tile that can still be picked up and turned."""
    look, at = tile_face(game, number, rotation, side), Spot(at.frame, at.x, at.y, 90 * rotation)
    about, handle = words.about_tile(look), f"turn:{number}"
    return Piece(tile_id(number), look, at, 1, about, height=5, sound="stone", source="stack", handle=handle)
