"""The Daffodil Line's prompts, refusals and hints."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

from deepseam.boards import Sight
from deepseam.boards.daffodil_line.labels import AREA_NAMES, WEATHER, amount, amounts
from deepseam.boards.wording import say
from deepseam.bots import Reason
from deepseam.language import N_, _, listed
from deepseam.rules.core import Refusal
from deepseam.rules.daffodil_line import DaffodilLine, View
from deepseam.rules.daffodil_line.actions import Build, Buy, Discard, Hire, PlayContract
from deepseam.rules.daffodil_line.setup import AREAS
from deepseam.rules.daffodil_line.state import (
    Converting,
    Hiring,
    Laying,
    Placing,
    Surveying,
    Taking,
    Task,
    UsingContracts,
)

_PASSES: dict[type, str] = {
    Taking: N_("Done"),
    Converting: N_("Done"),
    Laying: N_("Done"),
    UsingContracts: N_("Not now"),
    Hiring: N_("Do not hire"),
    Surveying: N_("Stay here"),
}


_PROMPTS = {
    "hire": N_("Tap the pub to hire an extra labourer for this round."),
    "place": N_("Put a labourer on a lit space."),
    "copy": N_("Tap a locomotive to borrow its ability for this round."),
    "contract": N_("Tap a lit contract to use its effect. It can still score."),
    "yard": N_("Take cubes from the yard: {left} more."),
    "finish": N_("Tap the front to dig it out or fill it."),
    "works": N_("Tap what to make. Conversions left: {left}."),
    "track": N_("Put steel on the lit stretch to lay track."),
    "build": N_("Tap a lit site to build it."),
    "office": N_("Take one of the lit contracts."),
    "surveyor": N_("Walk your surveyor on, or stay for what this station gives."),
    "weather": N_("Choose next round's weather."),
    "keep": N_("Tap the contract to keep."),
    "move": N_("Move one of your labourers to an empty space."),
    "draw": N_("Draw from the bag to refill the yard and end the round."),
    "upkeep": N_("Pay for your locomotive, or return it."),
}
_FIRST = _PROMPTS | {"yard": N_("First take your cubes, or tap Done."), "works": N_("First finish at the Works.")}
"""What to do instead, for each kind of decision."""
_REFUSALS = {
    "unknown-action": N_("This game has no such action."),
    "bad-arguments": N_("That is not one of the choices now."),
    "no-such-choice": N_("That is not one of the choices now."),
    "not-now": N_("Not now. {decision}"),
    "must-choose": N_("This cannot be passed. {decision}"),
    "fog": N_("In fog nobody can excavate or lay track."),
    "space-taken": N_("A labourer stands there already. Choose an empty space."),
    "no-locomotive": N_("You need a locomotive to hire the pub labourer."),
    "already-hired": N_("You have hired the pub labourer already."),
    "too-late-to-hire": N_("Hire at the start of a round, before you place any labourer."),
    "no-hiring-in-rain": N_("Your locomotive cannot hire in the rain."),
    "nothing-to-copy": N_("Only the ability of a rival's locomotive can be borrowed."),
    "yard-empty": N_("The yard has none of that left."),
    "coal-limit": N_("You may take no more coal with this action."),
    "cannot-make": N_("That cannot be made here."),
    "no-stone-in-bag": N_("New stone comes from the bag, and the bag has none."),
    "cannot-pay": N_("That costs {price}, and you have {have}."),
    "not-a-building-site": N_(
        "That is not a building site. Rubble is dug at Excavate, and track is laid at Lay Track."
    ),
    "site-taken": N_("That is claimed or closed already."),
    "station-not-reached": N_("{station} opens once every route card before it is clear or full."),
    "cannot-swap": N_("You cannot pay with those goods."),
    "shed-shut": N_("Locomotives go on sale after the Shed event."),
    "not-in-shed": N_("That locomotive is not in the shed."),
    "not-on-offer": N_("That contract is not on offer."),
    "not-your-contract": N_("That contract is not yours."),
    "contract-used": N_("Its effect has been used. It can still score."),
    "asleep": N_("That contract sleeps until the next round."),
    "wrong-time": N_("That contract is used at {when}. You will be asked if it could help."),
    "contracts-banned": N_("No more contracts may be used this round."),
    "already-doubled": N_("Your digging is doubled already."),
    "no-effect": N_("Using that contract now would change nothing."),
    "next-card-only": N_("Track is laid in order. Use the lit stretch."),
    "front-only": N_("All digging happens at the front."),
    "dig-first": N_("To work at the front, put a labourer on Excavate (B)."),
    "lay-first": N_("To lay this card, have steel and put a labourer on Lay Track (D)."),
    "build-first": N_("To build here, have the goods and put a labourer on Build (E)."),
}


_REASONS = {
    "extra-labourer": N_("A third labourer is worth the coal."),
    "end-round": N_("All the work is done. Refill the yard."),
    "borrow-ability": N_("This ability helps your labourers most this round."),
    "use-contract": N_("{contract} helps now, and can still score."),
    "save-contract": N_("Save the contract's effect for a better moment."),
    "work-rates": N_("This weather suits your plans best."),
    "better-space": N_("Your labourer can do more there."),
    "keep-locomotive": N_("Your locomotive is worth its upkeep."),
    "not-worth-upkeep": N_("Your locomotive is no longer worth the upkeep."),
    "keep-goods": N_("You do better to keep what you have."),
    "new-contract": N_("{contract} is a contract that you could meet."),
    "nothing-better": N_("Nothing else would gain you more."),
    "points": N_("This leads to points this round: {points}."),
    "daffodil": N_("This leads to a daffodil, and they score best in bunches."),
    "for-contract": N_("This brings you nearer to your contract {contract}."),
    "locomotive": N_("This leads to the locomotive {locomotive}."),
    "survey": N_("Your surveyor gets on to {station}."),
    "coal-for-hiring": N_("Coal lets a locomotive hire a third labourer."),
    "goods": N_("This brings you {goods} to use later."),
}


def prompt(game: DaffodilLine, sight: Sight[View]) -> str:
    decision, playable = sight.view.decision, sight.having(PlayContract)
    if sight.mover is None or decision is None:
        return ""
    if sight.draft:
        return _("Tap a price below Build (E) to pay it.")
    if len(playable) == 1:
        title = _(game.contracts[playable[0].contract].title)
        return _("Tap {contract} to use its effect. It can still score.").format(contract=title)
    if isinstance(decision, Placing) and sight.having(Hire):
        return _("Put a labourer on a lit space, or first tap the pub to hire another.")
    if sight.having(Discard):
        return _("Pay for your locomotive, give up a lit contract, or return it.")
    if sight.having(Buy):
        if sight.having(Build):
            return _("Tap a lit site or a lit locomotive.")
        return _("Tap a lit locomotive to see what it does.")
    return _(_PROMPTS[decision.kind]).format(left=decision.left)


def passing(decision: Task) -> str:
    """What the button that passes a decision says."""
    return _(_PASSES.get(type(decision), N_("Pass")))


def refusal(game: DaffodilLine, refused: Refusal) -> str:
    return say(_REFUSALS, refused.code, in_words(game, refused.values))


def reason(game: DaffodilLine, why: Reason) -> str:
    return say(_REASONS, why.code, in_words(game, why.values))


def in_words(game: DaffodilLine, values: Mapping[str, Any]) -> dict[str, Any]:
    """The values of an event, a refusal or a reason, with numbers and codes turned into names."""
    worded = {key: _named(game, key, value) for key, value in values.items()}
    if "good" in values:
        worded["goods"] = amount(values["good"], values.get("amount", 1))
        worded["price"] = amount(values["good"], values.get("need", 1))
    return worded


def _named(game: DaffodilLine, key: str, value: Any) -> object:
    match key:
        case "space":
            return _(AREA_NAMES[AREAS[game.spaces[value].area]])
        case "spot" if value is not None:
            return _(game.stations[game.spots[value].station].name)
        case "station":
            return _(game.stations[value].name)
        case "contract" if value:
            return _(game.contracts[value].title)
        case "contracts":
            return listed([_(game.contracts[card].title) for card in value]) or _("nothing")
        case "locomotive" if value:
            return _(game.locomotives[value].name)
        case "paid" | "cubes":
            return amounts(Counter(value))
        case "weather":
            return _(WEATHER[value])
        case "when":
            return _(AREA_NAMES[value])
        case "decision":
            return _(_FIRST[value])
    return value
