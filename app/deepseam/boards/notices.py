"""What a player is told on a slip of card: a hint, or why a gesture did nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from deepseam.boards import Board, Sight, Spread
from deepseam.boards.move_words import next_best
from deepseam.boards.wording import sentences
from deepseam.bots import Advice
from deepseam.language import _
from deepseam.rules.core import Action, Refusal
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed
from deepseam.table.model.pieces import BOARD, Piece
from deepseam.table.theme import INK


class Notice(NamedTuple):
    words: str
    icon: str = "hint"
    rule: str = ""
    """The rule that the rules open at while it shows."""
    marks: Sequence[Piece] = ()


def refusal_notice(board: Board[Any, Any], sight: Sight[Any], meant: object, refusal: Refusal) -> Notice:
    marks = board.marks(sight, meant, refusal) if isinstance(meant, Action) else []
    return Notice(board.explain_refusal(refusal), "close", refusal.rule, marks)


class WhiteFrame(Boxed, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        line = min(self.size) / 16
        canvas.rect(canvas.whole, INK, 4 * line, 1.6 * line)
        canvas.rect(canvas.inset(0.3 * line), "#ffffff", 3.7 * line, line)


def hint_notice(board: Board[Any, Any], sight: Sight[Any], spread: Spread, advice: Advice) -> Notice:
    words = sentences(board.explain_reason(advice.reason, sight.names), next_best(board.game.id, advice))
    if piece := _telling_piece(board, sight, spread, advice):
        frame = Piece("next-best", WhiteFrame(*piece.look.size), piece.at, layer=900, height=0, glow="")
        return Notice(sentences(words, _("See the white frame.")), marks=[frame])
    return Notice(words)


def _telling_piece(board: Board[Any, Any], sight: Sight[Any], spread: Spread, advice: Advice) -> Piece | None:
    """What on the board sets the next best move apart from the best. Nothing in a hand is ever marked."""
    if advice.runner_up is None:
        return None
    best, second = (board.move_for(sight, spread, plan) for plan in (advice.plan, advice.runner_up.plan))
    if best is None or second is None:
        return None
    pieces = {piece.id: piece for piece in spread.pieces if piece.at.frame == BOARD}
    apart = (name for name in (second.to, second.pick) if name and name not in (best.to, best.pick))
    return pieces.get(next(apart, ""))
