"""Each kind of move in a few words, for a hint's next best."""

from __future__ import annotations

from deepseam.boards.move_words import MovesWords, MoveWords
from deepseam.language import N_
from deepseam.rules.daffodil_line import actions

BY_ACTION: MovesWords = {
    actions.PlaceLabourer: MoveWords(N_("Place a labourer."), N_("Choose another space.")),
    actions.MoveLabourer: MoveWords(N_("Move a labourer."), N_("Choose another space.")),
    actions.Build: MoveWords(N_("Build on a site."), N_("Build on another site.")),
    actions.Buy: MoveWords(N_("Buy a locomotive."), N_("Buy another locomotive.")),
    actions.Hire: MoveWords(N_("Hire a third labourer.")),
    actions.Copy: MoveWords(N_("Borrow an ability."), N_("Borrow another ability.")),
    actions.PlayContract: MoveWords(N_("Play a contract."), N_("Play another contract.")),
    actions.Sleep: MoveWords(N_("Put a contract to sleep.")),
    actions.Take: MoveWords(N_("Take a cube."), N_("Take other goods.")),
    actions.Dig: MoveWords(N_("Finish the digging.")),
    actions.Convert: MoveWords(N_("Make goods."), N_("Make other goods.")),
    actions.Lay: MoveWords(N_("Lay the track.")),
    actions.Sign: MoveWords(N_("Take a contract."), N_("Take another contract.")),
    actions.Keep: MoveWords(N_("Take a contract."), N_("Take another contract.")),
    actions.Survey: MoveWords(N_("Move your surveyor on.")),
    actions.SetWeather: MoveWords(N_("Choose other weather.")),
    actions.Pay: MoveWords(N_("Pay the upkeep.")),
    actions.Discard: MoveWords(N_("Pay with a contract.")),
    actions.Return: MoveWords(N_("Return the locomotive.")),
    actions.Pass: MoveWords(N_("Leave it at that.")),
}
