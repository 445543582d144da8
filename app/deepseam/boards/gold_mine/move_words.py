"""Each kind of move in a few words, for a hint's next best."""

from __future__ import annotations

from deepseam.boards.move_words import MovesWords, MoveWords
from deepseam.language import N_
from deepseam.rules.gold_mine import actions

BY_ACTION: MovesWords = {
    actions.Draw: MoveWords(N_("Draw a tile.")),
    actions.Lay: MoveWords(N_("Lay a tile."), N_("Lay another way.")),
    actions.LayRest: MoveWords(N_("Have the rest laid.")),
    actions.Swap: MoveWords(N_("Swap a tile."), N_("Swap another tile.")),
    actions.Roll: MoveWords(N_("Throw the die.")),
    actions.TryPassage: MoveWords(N_("Try the secret passage.")),
    actions.Walk: MoveWords(N_("Walk on."), N_("Walk to another place.")),
    actions.Emerge: MoveWords(N_("Come out of another passage.")),
    actions.Stay: MoveWords(N_("Stay where you are.")),
    actions.Take: MoveWords(N_("Take the nugget.")),
    actions.Give: MoveWords(N_("Give your partner nuggets."), N_("Give more or fewer nuggets.")),
    actions.Challenge: MoveWords(N_("Make a challenge."), N_("Make another challenge.")),
    actions.PlaceNugget: MoveWords(N_("Choose another chamber.")),
    actions.End: MoveWords(N_("End your turn now.")),
}
