"""What the lesson says, by the number of its moves that have been played."""

from deepseam.language import N_

NOTES = {
    0: N_("You score by helping to build this railway. Each round you send out two labourers. Drag the first to the Stock Yard, to fetch goods."),
    2: N_("Areas work in order, A to G, once all are placed. So stone fetched at A can be used at E. Put your second labourer on Build."),
    4: N_("The Stock Yard gives you three cubes. Tap a stone in the yard."),
    5: N_("Your goods lie on your mat. Take another stone."),
    6: N_("One more stone."),
    10: N_("A site shows its cost, and its points in a gold seal. Build this one: 3 stone for 3 points and a daffodil. Four daffodils score 34."),
    14: N_("The bag refilled the yard, and an event cube dug part of the line for nobody. Events hurry the game on. Now for track: go to the Stock Yard."),
    16: N_("Track needs steel, and steel is made from iron. Put a labourer on the Works."),
    17: N_("Take an iron."),
    18: N_("Steel takes three. Take another."),
    19: N_("And the third. Your rival stands on the yard's last space, and so places first next round."),
    23: N_("Turn your 3 iron into 1 steel."),
    27: N_("Sun has raised the excavation rate to 4. Digging happens at the red flag, the front, and a dig site's last cube claims it. Go to Excavate."),
    29: N_("You have steel, and the first stretch of the line is clear. Put a labourer on Lay Track."),
    30: N_("You claimed the dig site and kept its rubble. Now put your steel on the lit stretch. The game ends when the rails reach the last station."),
    34: N_("Your rival bought a locomotive, which can hire a third labourer. The front is now a canal. Tip in your rubble at Excavate: the last cube picks a daffodil."),
    36: N_("Contracts bring many points at the end. Put a labourer on the Site Office."),
    40: N_("Take Sharp Picks. It scores 15 if you end with 2 track markers, and you have one. It can also double your digging once."),
    41: N_("That is the game. At G your surveyor walks on for points too. Watch the weather and the next event, and hold anything to read it. Play on!"),
}  # fmt: skip
