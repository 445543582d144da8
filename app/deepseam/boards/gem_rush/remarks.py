"""What is said of a move: its line in the log, why it is refused, or why it is hinted."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.gem_rush.words import all_of, either, gem_name, skill_title
from deepseam.boards.wording import RESHUFFLED, actor, drew_cards, say
from deepseam.bots import Reason
from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.core import Event, Refusal
from deepseam.rules.gem_rush import GemRush

_MOVED = {
    "step": N_("{name} took a step."),
    "phase": N_("{name} stepped through a wall."),
    "join": N_("{name} joined another dwarf."),
    "warp": N_("{name} warped to another room."),
    "cart": N_("{name} rode to another mine cart."),
    "swap": N_("{name} changed places through the mirror."),
}
_LOG = {
    "skill-chosen": N_("{name} chose {skill}."),
    "skill-dealt": N_("{name} has {skill} for this turn."),
    "skill-used": N_("{name} used {skill}."),
    "lifted": N_("{name} moved the room, with all in it."),
    "laid": N_("{name} built a room: {room}."),
    "room-used": N_("{name} used a room: {room}."),
    "chose": N_("{name} chose {number} for X."),
    "named": N_("{name} named {gem}."),
    "revealed": N_("{name} turned up {cards}."),
    "kept": N_("{name} kept {cards}."),
    "discarded": N_("{name} discarded {cards}."),
    "recollected": N_("{name} took {cards} from the discards."),
    "reshuffled": RESHUFFLED,
    "burnt": N_("{name} burnt {cards}."),
}
_ENDINGS = {
    "GR-5": N_("The target is reached, and all have had the same number of turns."),
    "GR-6": N_("The team's work is over."),
    "GR-7": N_("No more rooms can be built."),
}
_FIRST = {
    "skill": N_("First choose a skill."),
    "trim": N_("First discard down to your hand limit."),
    "move": N_("Not now: move, then draw or use your room."),
    "pay": N_("First pay for the door."),
    "lay": N_("First lay the new room."),
    "choose": N_("First choose how many cards."),
    "name": N_("First name a gem."),
    "discard": N_("First discard from your hand."),
    "keep": N_("First choose the cards to keep."),
    "swap": N_("First choose a dwarf to swap places with."),
    "second-wind": N_("First take your extra step, or stay."),
    "burn": N_("First feed the furnace."),
}
_REFUSALS = {
    "unknown-action": N_("Gem Rush has no such move."),
    "bad-arguments": N_("That move is incomplete."),
    "discard-first": N_("First discard down to {limit} cards."),
    "action-taken": N_("You have taken your action, so your moving is over."),
    "not-in-hand": N_("That card is not in hand."),
    "no-steps-left": N_("You have no steps left. Draw, or use your room."),
    "wall": N_("Your room has a wall on that side. You leave only by its own doors."),
    "must-build": N_("There is no room there yet. It must be paid for and built."),
    "already-built": N_("A room has been built there already."),
    "no-rooms-left": N_("There are no rooms left to build."),
    "cannot-pay": N_("That door costs {cost}. Your hand is {lacking} short."),
    "card-serves-nothing": N_("Every card spent must help to pay, and that one would not."),
    "does-not-pay": N_("Those cards do not pay the cost."),
    "room-not-drawn": N_("That is not the room that you drew."),
    "door-must-face-back": N_("One of the new room's doors must face back."),
    "needs-warpstone": N_("That takes a card with a Warpstone."),
    "not-a-room": N_("A Warpstone takes you only to a room, never to a tunnel or empty space."),
    "already-there": N_("You are in that room already."),
    "wrong-room": N_(
        "Your room cannot be used like that. Ride a cart by moving your dwarf; move the Elevator by dragging it."
    ),
    "been-there": N_("Free moves may not take you back to where you have just been."),
    "not-a-cart": N_("A mine cart goes only to another mine cart."),
    "not-beside-a-tile": N_("The Elevator needs an empty space beside another tile."),
    "needs-cards": N_("For that you need cards to discard: {count}."),
    "needs-cards gems": N_("For that you need cards with {gems} to discard: {count}."),
    "wrong-gem": N_("The card must show {gems}."),
    "x-out-of-range": N_("X is at least 1, and at most the cards in your hand."),
    "gem-not-allowed": N_("That gem cannot be named here."),
    "not-turned-up": N_("That is not one of the cards that you may keep."),
    "no-dwarf-elsewhere": N_("That takes another dwarf in a different room."),
    "skill-not-offered": N_("That skill was not dealt to you."),
    "no-such-skill": N_("That takes the skill {skill}."),
    "skill-used": N_("You have used {skill} this turn already."),
    "no-room-behind-wall": N_("Phasing leads only through a wall into a room."),
    "not-an-action-room": N_("Farsight reaches only an action room one step away."),
    "no-discards": N_("There is no discard to take."),
    "too-many-to-burn": N_("The deck cannot give that many. Burn cards from the hands."),
    "target-not-reached": N_("The team can stop once it has reached its target."),
    "race-goes-on": N_("A race goes on until someone reaches the target."),
    "door-first": N_("To build, take your dwarf through a lit door. The cards to pay with are then proposed."),
    "not-your-door": N_("That door belongs to another room. Walk there first, or spend a Warpstone."),
    "no-stopping": N_("Nobody stops in a tunnel. Go to where it comes out."),
    "too-far": N_("Move one room at a time, through the doors of the room that you are in."),
    "no-target": N_("That skill has nothing to work on just now."),
    "works-by-itself": N_("That skill needs no tap: it is offered whenever it applies. Hold it to read it."),
}
_REASONS = {
    "build": N_("Build here: it scores {points}."),
    "best-payment": N_("This payment scores well and leaves the most useful hand."),
    "head-for-door": N_("This leads to a door that you can pay for, which scores {points}."),
    "build 0": N_("Build here: it scores nothing, but opens a new room."),
    "head-for-door 0": N_("This leads to a door where you can open a new room."),
    "head-for-room": N_("This leads to a room that is worth using: {room}."),
    "use-room": N_("This room does more for your hand than a plain draw."),
    "draw-cards": N_("Nothing in reach is better than drawing."),
    "spare-step": N_("You have a step to spare, and this room can improve your hand."),
    "better-card": N_("This trades for a card that you can use better."),
    "open-doors": N_("Laid this way, the room leaves the best doors open."),
    "least-needed": N_("This gives up what is least needed."),
    "most-needed": N_("This card helps most with the doors nearby."),
    "needed-gem": N_("{gem} helps most with the doors nearby."),
    "nearer-doors": N_("This leaves you better placed for the next doors."),
    "nothing-better": N_("Nothing else would gain more."),
    "stronger-skill": N_("{skill} is usually the stronger of the two."),
    "spare-hands": N_("Burning from the deck spares the cards in hand."),
}


def _cards(game: GemRush, cards: Sequence[int]) -> str:
    return listed(["+".join(map(gem_name, game.cards[card])) for card in cards]) or _("nothing")


def log_line(game: GemRush, event: Event, names: Sequence[str]) -> str:
    data, name = event.data, actor(event, names)
    cards = _cards(game, data.get("cards", [data["card"]] if "card" in data else []))
    match event.kind:
        case "game-over":
            return _(_ENDINGS[event["ending"]])
        case "moved":
            return say(_MOVED, event["how"], {"name": name}, "")
        case "paid":
            return _("{name} paid {cards}, scoring {points} for a total of {total}.").format_map(
                data | {"name": name, "cards": cards}
            )
        case "drew":
            return drew_cards(name, event["count"])
        case "dug":
            line = ngettext(
                "{name} dug through {count} card and found {found}.",
                "{name} dug through {count} cards and found {found}.",
                len(event["cards"]),
            )
            return line.format(name=name, count=len(event["cards"]), found=_cards(game, event["found"]))
    return say(_LOG, event.kind, _worded(game, data) | {"name": name, "cards": cards}, "")


def _worded(game: GemRush, values: dict[str, object]) -> dict[str, object]:
    """The rules' values, with tiles, skills and gems by their names."""
    worded = dict(values)
    for key, value in values.items():
        if key == "tile" and isinstance(value, int):
            worded["room"] = _(game.tiles[value].title)
        elif key in ("skill", "gem") and isinstance(value, str):
            worded[key] = gem_name(value) if key == "gem" else skill_title(game, value)
        elif key in ("gems", "cost") and isinstance(value, tuple | list):
            worded[key] = either(value) if key == "gems" else all_of(value)
    return worded


def refusal(game: GemRush, refused: Refusal) -> str:
    if refused.code == "not-now":
        return _(_FIRST[refused.values["asks"]])
    code = "needs-cards gems" if refused.code == "needs-cards" and refused.values["gems"] else refused.code
    return say(_REFUSALS, code, _worded(game, refused.values), N_("The rules do not allow that now."))


def reason(game: GemRush, why: Reason) -> str:
    code = f"{why.code} 0" if why.code in ("build", "head-for-door") and not why.values["points"] else why.code
    return say(_REASONS, code, _worded(game, why.values), N_("This looks best when the turn is played out."))
