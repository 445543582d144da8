"""Each kind of move in a few words, for a hint's next best."""

from __future__ import annotations

from deepseam.boards.move_words import MovesWords, MoveWords
from deepseam.language import N_
from deepseam.rules.gem_rush import actions

BY_ACTION: MovesWords = {
    actions.ChooseSkill: MoveWords(N_("Take the other skill.")),
    actions.Discard: MoveWords(N_("Give up a card."), N_("Give up another card.")),
    actions.Step: MoveWords(N_("Walk on."), N_("Go to another room.")),
    actions.Phase: MoveWords(N_("Walk on."), N_("Go to another room.")),
    actions.Join: MoveWords(N_("Walk on."), N_("Go to another room.")),
    actions.Warp: MoveWords(N_("Walk on."), N_("Go to another room.")),
    actions.Cart: MoveWords(N_("Walk on."), N_("Go to another room.")),
    actions.Lift: MoveWords(N_("Walk on."), N_("Go to another room.")),
    actions.Build: MoveWords(N_("Build a room."), N_("Build at another door.")),
    actions.WarpBuild: MoveWords(N_("Build a room."), N_("Build at another door.")),
    actions.Work: MoveWords(N_("Use a room."), N_("Use a room another way.")),
    actions.Use: MoveWords(N_("Use a room."), N_("Use a room another way.")),
    actions.Farsight: MoveWords(N_("Use a room."), N_("Use a room another way.")),
    actions.Recollect: MoveWords(N_("Use your skill.")),
    actions.Barter: MoveWords(N_("Use your skill.")),
    actions.Draw: MoveWords(N_("Draw from the deck.")),
    actions.Stop: MoveWords(N_("Leave it at that.")),
    actions.Done: MoveWords(N_("Leave it at that.")),
    actions.Spend: MoveWords(N_("Pay another way.")),
    actions.PayWith: MoveWords(N_("Pay another way.")),
    actions.LayRoom: MoveWords(N_("Lay the room another way.")),
    actions.Choose: MoveWords(N_("Choose another number.")),
    actions.Name: MoveWords(N_("Name another gem.")),
    actions.Keep: MoveWords(N_("Keep a card."), N_("Keep another card.")),
    actions.Swap: MoveWords(N_("Change places with someone."), N_("Change places with someone else.")),
    actions.BurnDeck: MoveWords(N_("Burn from the deck."), N_("Burn more or fewer at once.")),
    actions.BurnCard: MoveWords(N_("Burn a card from a hand."), N_("Burn another card.")),
    actions.GiveUp: MoveWords(N_("Give up the game.")),
}
