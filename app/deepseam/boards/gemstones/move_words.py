"""Each kind of move in a few words, for a hint's next best."""

from __future__ import annotations

from deepseam.boards.move_words import MovesWords, MoveWords
from deepseam.language import N_
from deepseam.rules.gemstones import actions

BY_ACTION: MovesWords = {
    actions.Mine: MoveWords(N_("Draw from the bag.")),
    actions.Leave: MoveWords(N_("Leave the mine now.")),
    actions.Spend: MoveWords(N_("Spend your token.")),
    actions.PlayCard: MoveWords(N_("Use a card."), N_("Use your cards another way.")),
    actions.PlayOnRival: MoveWords(N_("Use a card."), N_("Use your cards another way.")),
    actions.Protect: MoveWords(N_("Use a card."), N_("Use your cards another way.")),
    actions.React: MoveWords(N_("Use a card."), N_("Use your cards another way.")),
    actions.Decline: MoveWords(N_("Let it happen.")),
    actions.Take: MoveWords(N_("Take a gem."), N_("Take another gem.")),
    actions.Swap: MoveWords(N_("Swap a gem."), N_("Make another swap.")),
    actions.Done: MoveWords(N_("Leave it at that.")),
    actions.Keep: MoveWords(N_("Keep a gem for tomorrow."), N_("Keep another gem.")),
    actions.Sell: MoveWords(N_("Sell now.")),
}
