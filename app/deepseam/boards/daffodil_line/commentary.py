"""The log's lines, the refusals and the hints."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from deepseam.boards.daffodil_line.words import ABOUT_EVENTS, AREA_NAMES, PROMPTS, WEATHER, amount, amounts
from deepseam.boards.wording import RESHUFFLED, actor, say
from deepseam.bots import Reason
from deepseam.language import N_, _, listed
from deepseam.rules.core import Event, Refusal
from deepseam.rules.daffodil_line import AREAS, Railway

_LOG = {
    "round": N_("Round {round} began, with {name} first."),
    "hired": N_("{name} hired the pub labourer for {coal} coal."),
    "placed": N_("{name} put a labourer on {space}."),
    "moved": N_("{name} moved a labourer to {space}."),
    "copied": N_("{name} borrowed the ability of {locomotive}."),
    "extra-action": N_("{name} had an extra action."),
    "took": N_("{name} took {goods}."),
    "start-marker": N_("{name} took the start marker."),
    "converted": N_("{name} turned {paid} into {goods}."),
    "surveyed": N_("{name}'s surveyor walked to {station}."),
    "dug": N_("{name} dug out {amount} rubble near {spot}."),
    "filled": N_("{name} tipped {amount} rubble into the canal before {spot}."),
    "units-lost": N_("{name} could excavate no further."),
    "daffodil": N_("{name} picked a daffodil."),
    "laid": N_("{name} laid track towards {spot}."),
    "built": N_("{name} built at {spot} for {paid}."),
    "claimed": N_("{name} placed a marker. Points: {points}."),
    "bought": N_("{name} bought {locomotive} for {paid}."),
    "returned": N_("{name} returned {locomotive} to the shed."),
    "upkeep-paid": N_("{name} paid the upkeep of {locomotive}."),
    "signed": N_("{name} took the contract {contract}."),
    "played": N_("{name} used the contract {contract}."),
    "slept": N_("{name} put {contract} to sleep for the round."),
    "kept": N_("{name} kept the contract {contract}."),
    "discarded": N_("Discarded: {contracts}."),
    "drew-contracts": N_("{name} drew {contracts}."),
    "drew-cubes": N_("{name} drew from the bag and kept {cubes}."),
    "forecast-set": N_("{name} chose the next weather. {weather}."),
    "reshuffled": RESHUFFLED,
    "weather": N_("{weather}. The excavation rate is {excavation} and the track rate {track}."),
    "refilled": N_("The yard got {cubes}."),
    "event": N_("Event! {event}"),
    "last-round": N_("Round {round} is the last."),
    "game-over": N_("The line is finished."),
}
_REFUSALS = {
    "unknown-action": N_("This game has no such action."),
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
    "next-card-only": N_("Track is laid in order. Use the lit card."),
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


def _worded(railway: Railway, values: Mapping[str, Any]) -> dict[str, Any]:
    """The values of an event, a refusal or a reason, with numbers and codes turned into names."""
    worded = dict(values)
    for key, value in values.items():
        match key:
            case "space":
                worded[key] = _(AREA_NAMES[AREAS[railway.spaces[value].area]])
            case "spot" | "station" if value is not None:
                worded[key] = _(railway.stations[railway.spots[value].station if key == "spot" else value].name)
            case "contract" if value:
                worded[key] = _(railway.contracts[value].title)
            case "contracts":
                worded[key] = listed([_(railway.contracts[card].title) for card in value]) or _("nothing")
            case "locomotive" if value:
                worded[key] = _(railway.locomotives[value].name)
            case "good":
                worded["goods"] = amount(value, values.get("amount", 1))
                worded["price"] = amount(value, values.get("need", 1))
            case "paid" | "cubes":
                worded[key] = amounts(Counter(value))
            case "weather":
                worded[key] = _(WEATHER[value])
            case "when":
                worded[key] = _(AREA_NAMES[value])
            case "decision":
                worded[key] = (
                    _("First take your cubes, or tap Done.")
                    if value == "yard"
                    else _("First finish at the Works.")
                    if value == "works"
                    else _(PROMPTS[value])
                )
    return worded


def log_line(railway: Railway, event: Event, names: Sequence[str]) -> str:
    line = _LOG.get(event.kind, "")
    if event.kind == "event":
        return _(line).format(event=_(ABOUT_EVENTS[event["event"]]))
    if not line or (event.seat is None and "{name}" in line):
        return ""
    return _(line).format(name=actor(event, names), **_worded(railway, event.data))


def refusal(railway: Railway, why: Refusal) -> str:
    return say(_REFUSALS, why.code, _worded(railway, why.values))


def reason(railway: Railway, why: Reason) -> str:
    return say(_REASONS, why.code, _worded(railway, why.values))
