"""Each kind of move in a few words, for a hint's next best."""

from __future__ import annotations

from deepseam.boards.move_words import MovesWords, MoveWords
from deepseam.language import N_
from deepseam.rules.the_mines import actions

BY_ACTION: MovesWords = {
    actions.Enter: MoveWords(N_("Go in by another chamber.")),
    actions.Combo: MoveWords(N_("Play a combo first."), N_("Play another combo.")),
    actions.Travel: MoveWords(N_("Walk on."), N_("Go another way, or by another card.")),
    actions.Walk: MoveWords(N_("Walk on."), N_("Go another way, or by another card.")),
    actions.Dig: MoveWords(N_("Dig through a wall."), N_("Dig elsewhere, or with other cards.")),
    actions.Attack: MoveWords(N_("Attack a rival."), N_("Attack someone else.")),
    actions.Rob: MoveWords(N_("Rob a rival."), N_("Rob someone else.")),
    actions.Mine: MoveWords(N_("Lie down and mine.")),
    actions.End: MoveWords(N_("End your turn now.")),
    actions.Seal: MoveWords(N_("Fight with other cards.")),
    actions.Buy: MoveWords(N_("Buy a card."), N_("Buy another card.")),
    actions.Pay: MoveWords(N_("Pay now."), N_("Pay with other cards.")),
    actions.Leave: MoveWords(N_("Buy nothing.")),
    actions.Discard: MoveWords(N_("Give up a card."), N_("Give up another card.")),
}
