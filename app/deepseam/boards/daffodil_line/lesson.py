"""The lessons, and what each says by the number of moves of its script that have been played."""

from deepseam.boards.manual import Lesson
from deepseam.language import N_

NOTES = {
    0: N_("You score by helping to build this railway. Each round you send out two labourers. Drag the first to the Stock Yard, to fetch goods."),
    2: N_("Areas work in order, A to G, once all are placed. So stone fetched at A can be used at E. Put your second labourer on Build."),
    4: N_("The Stock Yard gives you three cubes. You can tap them one by one. Now take three stone at once: tap the tag on their bin."),
    10: N_("A site shows its cost, and its points in a gold seal. Build this one: 3 stone for 3 points and a daffodil. Four daffodils score 34."),
    14: N_("The bag refilled the yard, and an event cube dug part of the line for nobody. Events hurry the game on. Now for track: go to the Stock Yard."),
    16: N_("Track needs steel, and steel is made from iron. Put a labourer on the Works."),
    17: N_("Steel takes three iron: tap their tag. Your rival stands on the yard's last space, and so places first next round."),
    23: N_("Turn your 3 iron into 1 steel."),
    27: N_("Sun has raised the excavation rate to 4. Digging happens at the red flag, the front, and a dig site's last cube claims it. Go to Excavate."),
    29: N_("You have steel, and the first stretch of the line is clear. Put a labourer on Lay Track."),
    30: N_("You claimed the dig site and kept its rubble. Now put your steel on the lit stretch. The game ends when the rails reach the last station."),
    34: N_("Your rival bought a locomotive, which can hire a third labourer. The front is now a canal. Tip in your rubble at Excavate: the last cube picks a daffodil."),
    36: N_("Contracts bring many points at the end. Put a labourer on the Site Office."),
    40: N_("Take Sharp Picks. It scores 15 if you end with 2 track markers, and you have one. It can also double your digging once."),
    41: N_("That is the game. At G your surveyor walks on for points too. Watch the weather and the next event, and hold anything to read it. Play on!"),
}  # fmt: skip

LESSONS = (
    Lesson(
        deal="lesson-daffodil-line",
        title=N_("First steps"),
        about=N_("Fetch goods, build, dig and lay track."),
        picture="daffodil_line/action-lay-track",
        notes=NOTES,
    ),
    Lesson(
        deal="lesson-daffodil-line-contracts",
        title=N_("Contract powers"),
        about=N_("Sign a contract, and use its power when it counts."),
        picture="daffodil_line/action-site-office",
        notes={
            0: N_(
                "Your labourer is at the Site Office. A contract has points for the end, and a power to use once. Take A Bigger Cart."
            ),
            1: N_("Its letter, A, says when the power works: at the Stock Yard. Draw from the bag to end the round."),
            2: N_("The power needs a labourer there. Put one on the Stock Yard."),
            4: N_("Send the other with your surveyor."),
            6: N_("Just before A works, you are asked. Use the contract now: you can still score its points."),
            7: N_("You may take five cubes instead of three. Start with two stone."),
            9: N_("Now three iron, enough for a steel."),
            12: N_("The power is spent. End the game with 8 rubble, and the contract still scores 11."),
        },
    ),
    Lesson(
        deal="lesson-daffodil-line-engines",
        title=N_("Engines and hiring"),
        about=N_("Buy a locomotive, and hire a third labourer with its coal."),
        picture="daffodil_line/engine-shed",
        notes={
            0: N_(
                "An event has opened the shed, and you have steel. Locomotives are bought with a Build action: put a labourer on Build."
            ),
            2: N_("Send the other to dig."),
            4: N_(
                "Buy Snowdon for 1 steel. It comes with 1 coal, and scores 9 at the end. Other engines have an ability instead."
            ),
            6: N_("Draw from the bag to end the round."),
            7: N_("Before you place anyone, your engine can hire. Pay 1 coal for the labourer at the pub."),
            8: N_("You have three labourers this round. Send the first to the Stock Yard, where there is more coal."),
            10: N_("Put the second on Build."),
            12: N_("Your rival has none left, and you have one more. Put it on Build too."),
            13: N_(
                "The hired labourer goes back after the round. Keep a steel in hand: at Upkeep you pay it, or lose the engine."
            ),
        },
    ),
)
