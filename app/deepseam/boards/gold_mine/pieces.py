"""Gold Mine's pieces for a view: the mine, the miners and the mats."""

from __future__ import annotations

from deepseam.boards import Sight, Spread
from deepseam.boards.figures import figure_look
from deepseam.boards.gold_mine import tray, words
from deepseam.boards.gold_mine.draft import Draft
from deepseam.boards.gold_mine.geometry import NUGGET, cell_spot, figure_scale, least_target, place_spot
from deepseam.boards.gold_mine.looks import TILE, Hollows, Tokens, nugget_look, tile_back, tile_face
from deepseam.boards.gold_mine.miners import BESIDE_MINERS, miner
from deepseam.boards.gold_mine.supply import BOWL
from deepseam.boards.gold_mine.things import GoldNugget, MineTile, TileStack, TokensOf
from deepseam.boards.parts import hand_spots, lay_hand, lay_mat, row
from deepseam.language import _
from deepseam.rules.gold_mine import GoldMine, View
from deepseam.rules.gold_mine.actions import Take
from deepseam.table.art.looks import Outline
from deepseam.table.model.pieces import Piece, Spot, mat
from deepseam.table.theme import GOLD

IN_HAND = 104
"""The side of a tile there."""


def lay_out(spread: Spread, game: GoldMine, sight: Sight[View]) -> None:
    _lay_mine(spread, game, sight)
    if not sight.view.opening:
        spread.add(*(miner(game, sight, seat) for seat in range(game.players)))
    tray.lay_tray(spread, game, sight)
    for seat in range(game.players):
        _lay_mat(spread, game, sight, seat)
    _lay_loose_tile(spread, game, sight)


def _lay_mine(spread: Spread, game: GoldMine, sight: Sight[View]) -> None:
    view = sight.view
    scale = figure_scale(view.laid)
    for laid in sorted(view.laid, key=lambda each: (each.y, each.x)):
        tile, look = MineTile(laid.tile), tile_face(game, laid.tile, laid.rotation)
        at = cell_spot(laid.x, laid.y, laid.rotation)
        spread.add(
            Piece(
                tile.id,
                look,
                at,
                thing=tile,
                about=words.about_tile(look),
                sound="stone",
                source=TileStack().id,
                interlocks=True,
            )
        )
    if words.has_enough(game, view):
        spread.add(Piece("way-out", Outline(TILE, TILE, GOLD, 6, 6), cell_spot(0, 0), layer=1, height=0, glow=GOLD))
    for nugget in view.nuggets:
        at = place_spot(game, view.laid, nugget.place)
        crowd = 0 if view.opening else view.miners.count(nugget.place)
        if crowd:
            at = at.moved(*BESIDE_MINERS[crowd])
        underfoot = view.decision is not None and view.miners[view.decision.seat] == nugget.place
        width = max(
            NUGGET * scale * (0.8 if crowd else 1),
            least_target(game, sight) * 1.25 if underfoot and sight.having(Take) else 0,
        )
        spread.add(nugget_piece(nugget.number, at, width, layer=4))


def nugget_piece(number: int, at: Spot, width: float, *, layer: float) -> Piece:
    nugget, about = GoldNugget(number), _("A gold nugget. Bring enough of them back to the entrance to win.")
    return Piece(
        nugget.id,
        nugget_look(number, width),
        at,
        thing=nugget,
        layer=layer,
        about=about,
        height=2,
        sound="nugget",
        source=BOWL,
    )


def _lay_mat(spread: Spread, game: GoldMine, sight: Sight[View], seat: int) -> None:
    view, frame = sight.view, mat(seat)
    width, height = sight.size(frame)
    portrait = figure_look("miner", sight.seats[seat], 70) if width >= 400 else ""
    partners = [sight.names[other] for other in game.teams[seat][1:]]
    about = words.about_mat(sight.names[seat], view.holdings[seat], view.quota, partners)
    has_tokens = game.options["challenges"]
    left = lay_mat(spread, sight, seat, clear=128 if has_tokens else 0, portrait=portrait, about=about)
    if has_tokens:
        _lay_tokens(spread, view, seat, width)
    right = width - (70 if game.has_hands else 10)
    wanted = max(-(-view.quota // len(game.teams[seat])), view.holdings[seat], 1)
    size = max(30, min(46, (right - left) / wanted))
    xs, y = row(wanted, left, right, size, 3), height - 35
    hollows = Hollows(width, 50, tuple(xs), min(size, xs[1] - xs[0] if wanted > 1 else size) / 2 - 2)
    spread.add(Piece(f"hollows:{seat}", hollows, Spot(frame, width / 2, y), height=0))
    for number, x in zip(view.held[seat], xs, strict=False):
        spread.add(nugget_piece(number, Spot(frame, x, y), size, layer=2))
    if game.has_hands:
        back, at = tile_back(IN_HAND), Spot(frame, width - 36, y)
        lay_hand(spread, sight, seat, view.hand_sizes[seat], back, at, _tiles_in_hand(game, sight, seat))


def _lay_tokens(spread: Spread, view: View, seat: int, right: float) -> None:
    for tokens, count, x in (
        (TokensOf("gold", seat), view.gold_tokens[seat], right - 100),
        (TokensOf("bat", seat), view.bat_tokens[seat], right - 36),
    ):
        look, about = Tokens(tokens.kind, count), words.about_token(tokens.kind)
        spread.add(Piece(tokens.id, look, Spot(mat(seat), x, 25), thing=tokens, layer=1, about=about, height=0))


def _tiles_in_hand(game: GoldMine, sight: Sight[View], seat: int) -> list[Piece]:
    """Without one that has been put on the table."""
    if seat not in sight.hands:
        return []
    held = sight.hands[seat].hand
    spots = hand_spots(sight, seat, len(held), IN_HAND + 16, IN_HAND)
    out = sight.draft.tile if sight.draft else None
    return [loose_tile(game, tile, 0, at, IN_HAND) for tile, at in zip(held, spots, strict=True) if tile != out]


def _lay_loose_tile(spread: Spread, game: GoldMine, sight: Sight[View]) -> None:
    """The tile that has been put on a space but not yet committed, or else the drawn one."""
    view = sight.view
    draft: Draft | None = sight.draft
    if draft and (lay := draft.lay):
        spread.add(loose_tile(game, lay.tile, lay.rotation, cell_spot(*lay.cell), TILE - 1))
        if game.tiles[lay.tile].kind == "gold":
            at = place_spot(game, game.keep(game.mine(view.laid).grown(lay.laid)).laid, (*lay.cell, 0))
            spread.add(nugget_piece(lay.tile, at, NUGGET * figure_scale(view.laid), layer=4))
    elif view.drawn is not None:
        spread.add(
            loose_tile(game, view.drawn, draft.rotation if draft else 0, tray.tray_spots(sight).drawn, tray.TILE_SIDE)
        )


def loose_tile(game: GoldMine, number: int, rotation: int, at: Spot, side: float) -> Piece:
    """A tile that can still be picked up and turned."""
    look = tile_face(game, number, rotation, side)
    return Piece(
        MineTile(number).id,
        look,
        Spot(at.frame, at.x, at.y, at.angle + 90 * rotation),
        thing=MineTile(number),
        layer=1,
        about=words.about_tile(look),
        height=5,
        sound="stone",
        source=TileStack().id,
        handle=f"turn:{number}",
        interlocks=True,
    )
