"""Gem Rush's names, effects in words, prompts, refusals and hints."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from deepseam.boards import Sight
from deepseam.boards.gem_rush import reach
from deepseam.boards.wording import say
from deepseam.bots import Reason
from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.core import Refusal
from deepseam.rules.gem_rush import REGULAR, Burn, Effect, GemRush, Payment, Symbol, Tile, Trim, View, Way
from deepseam.rules.gem_rush.actions import (
    BurnDeck,
    Cart,
    Lift,
    Phase,
    Step,
    Use,
    WarpBuild,
)

GEM_NAMES = {
    "obsidian": N_("Obsidian"),
    "permafrost": N_("Permafrost"),
    "electrum": N_("Electrum"),
    "soulstone": N_("Soulstone"),
    "star-tear": N_("Star Tear"),
    "fire-ruby": N_("Fire Ruby"),
    "mossheart": N_("Mossheart"),
    "diamond-dust": N_("Diamond Dust"),
    "echoglass": N_("Echoglass"),
    "orichalcum": N_("Orichalcum"),
    "warpstone": N_("Warpstone"),
    "named": N_("the named gem"),
}
TITLES = (
    N_("Entrance"), N_("Tunnel"), N_("Mine Cart"), N_("Warped Mirror"), N_("Mystic Elevator"), N_("Vein"), N_("Forge"),
    N_("Shrine"), N_("Twin Seam"), N_("Special Lode"), N_("Quarry"), N_("Deep Quarry"), N_("Survey Office"),
    N_("Sluice"), N_("Prospector's Hut"), N_("Great Hall"), N_("Smelter"), N_("Exchange"), N_("Dowsing Pool"),
    N_("Harmonization"), N_("Transmutation"), N_("Evocation"), N_("Permeation"), N_("Gilding"), N_("Sprint"),
    N_("Hoarding"), N_("Foresight"), N_("Phasing"), N_("Salvage"), N_("Diligence"), N_("Farsight"), N_("Prospecting"),
    N_("Mastery"), N_("Momentum"), N_("Thrift"), N_("Recollection"), N_("Kinship"), N_("Barter"), N_("Second Wind"),
)  # fmt: skip
"""The titles in the shipped layout, listed so that they are translated."""
_SPECIAL = {
    "diamond-dust": N_("Diamond Dust pays as any regular gem."),
    "echoglass": N_("Echoglass copies a regular gem spent with it."),
    "orichalcum": N_("Orichalcum scores 1 more point if the card's other gem serves."),
    "warpstone": N_("Spend a Warpstone to build at any open door, or drag its card to a room to go there."),
}
_ROOM_TYPES = {
    "action": N_("{title}: use it as your action. {effect}"),
    "movement": N_("{title}: use it for one step, or as your action. {effect}"),
    "free": N_("{title}: free to use while you move. {effect}"),
    "tunnel": N_("{title}: nobody stops here. One step takes you right through."),
}
_SYMBOLS = {
    "draw": N_("Draw {count}."),
    "reveal": N_("Turn up {count}."),
    "dig gems": N_("Turn up cards until you find {count} with {gems}."),
    "keep": N_("Keep up to {count}."),
    "keep gems": N_("Keep up to {count} with {gems}."),
    "keep all": N_("Keep them."),
    "keep all gems": N_("Keep all with {gems}."),
    "discard": N_("Discard {count}."),
    "discard gems": N_("Discard {count} with {gems}."),
    "name": N_("Name a gem."),
    "name regular": N_("Name a regular gem."),
    "swap": N_("Swap places with another dwarf."),
    "cart": N_("Ride to any other mine cart."),
    "lift": N_("Move this room, with all in it, to an empty space beside a tile."),
}
_SKILLS = {
    "harmonization": N_("Once a turn, spend a card as {amount} Echoglass in place of its gems."),
    "transmutation": N_("Once a turn, spend 2 printed gems of one kind as 1 Diamond Dust."),
    "evocation": N_("Once a turn, a card that you spend also gives your own gem."),
    "permeation": N_("Once a turn, on a card with your own gem, spend the other as Diamond Dust."),
    "gilding": N_("Once a turn, an Orichalcum that you spend also serves as Diamond Dust."),
    "sprint": N_("You have {amount} steps each turn."),
    "hoarding": N_("You discard down to {amount} cards."),
    "foresight": N_("When you build, draw {amount} rooms and lay one of them."),
    "phasing": N_("Once a turn, step through a wall into a room."),
    "salvage": N_("Once a turn, draw {amount} after building."),
    "diligence": N_("Your draw action gives {amount}."),
    "farsight": N_("As your action, use an action room one step away."),
    "prospecting": N_("You reveal, and dig for, {amount} more."),
    "mastery": N_("Score {amount} more for a door that costs {least} or more."),
    "momentum": N_("Score {amount} more for the turn's second build."),
    "thrift": N_("Once a turn, score {amount} more for paying {least} or more gems with none wasted."),
    "recollection": N_("Once a turn, swap a card in hand for the top discard."),
    "kinship": N_("Once a turn, spend a step to join another dwarf."),
    "barter": N_("Once a turn: {effect}"),
    "second-wind": N_("After your action, take one step that builds nothing."),
}
_PROMPTS = {
    "skill": N_("Tap the skill that you want to keep."),
    "pay": N_("Pay for the door."),
    "lay": N_("Lay the room."),
    "choose": N_("Choose X, the number of cards."),
    "name": N_("Tap the gem that you want to look for."),
    "swap": N_("Tap the dwarf to swap places with."),
    "second-wind": N_("Second Wind: take one more step, or stay."),
}
_AIMING = {
    "kinship": N_("Tap the dwarf to join."),
    "farsight": N_("Tap the lit room to use."),
    "recollection": N_("Tap the card to give for the top discard."),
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
    "door-first": N_("To build, drop a card on a lit door, or tap the door to see the best payment."),
    "not-your-door": N_("That door is out of reach: building takes a step too. A Warpstone would get you there."),
    "no-stopping": N_("Nobody stops in a tunnel. Go to where it comes out."),
    "too-far": N_("Your steps do not reach there. Go to a lit room."),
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


def gem_name(gem: str) -> str:
    return _(GEM_NAMES[gem])


def either(gems: Sequence[str]) -> str:
    names = [gem_name(gem) for gem in gems]
    if len(names) < 2:
        return "".join(names)
    return _("{some} or {last}").format(some=", ".join(names[:-1]), last=names[-1])


def all_of(gems: Sequence[str]) -> str:
    names = Counter(map(gem_name, gems))
    return listed([name if count == 1 else f"{count} {name}" for name, count in names.items()])


def skill_title(game: GemRush, skill: str) -> str:
    return _(game.skills[skill].title) if skill in game.skills else skill


def effect(row: Sequence[Symbol]) -> str:
    """A row of symbols, as a sentence for each."""
    sentences = [_("Choose a number X.")] if any(symbol.count == "x" for symbol in row) else []
    for symbol in row:
        line = _(_SYMBOLS[_symbol_key(symbol)])
        sentences.append(line.format(count=str(symbol.count).upper(), gems=either(symbol.gems)))
    return " ".join(sentences)


def _symbol_key(symbol: Symbol) -> str:
    if symbol.verb == "name":
        return "name regular" if symbol.gems == REGULAR else "name"
    key = f"{symbol.verb} all" if symbol.count == "all" else symbol.verb
    return f"{key} gems" if symbol.gems else key


def skill_effect(game: GemRush, name: str) -> str:
    skill = game.skills[name]
    return _(_SKILLS[name]).format(amount=skill.amount, least=skill.least, effect=effect(game.barter))


def about_room(tile: Tile) -> str:
    return _(_ROOM_TYPES[tile.type]).format(title=_(tile.title), effect=effect(tile.effect))


def about_door(way: Way) -> str:
    line = (
        _("Building here costs {cost}, and scores {points}.")
        if way.door.cost
        else _("Building here is free, and scores {points}.")
    )
    line = line.format(cost=all_of(way.door.cost), points=way.door.points)
    return " ".join((line, _("The door is at the other end of the tunnel."))) if len(way.path) > 2 else line


def about_card(gems: Sequence[str]) -> str:
    return " ".join([_("{gems}.").format(gems=all_of(gems)), *(_(_SPECIAL[gem]) for gem in gems if gem in _SPECIAL)])


def about_score(name: str, points: int) -> str:
    return ngettext("{name} has scored {count} point.", "{name} has scored {count} points.", points).format(
        name=name, count=points
    )


def own_points() -> str:
    return _("Scored for the team")


def aiming(skill: str) -> str:
    return _(_AIMING[skill])


def verdict(game: GemRush, payment: Payment | None, *, surplus: bool) -> str:
    """What a drafted payment comes to, or what is wrong with it."""
    if payment is None:
        return (
            _("Every card must help to pay. Tap one to take it back.")
            if surplus
            else _("These cards do not pay the cost yet.")
        )
    lines = [ngettext("Scores {count} point.", "Scores {count} points.", payment.points).format(count=payment.points)]
    for name, points in payment.bonuses:
        source = gem_name(name) if name in GEM_NAMES else skill_title(game, name)
        lines.append(_("{source} adds {points}.").format(source=source, points=points))
    if payment.skills:
        lines.append(_("Uses {skills}.").format(skills=listed([skill_title(game, skill) for skill in payment.skills])))
    if copied := [each.gem for each in payment.paid if each.model]:
        lines.append(_("Echoglass copies {gems}.").format(gems=all_of(list(dict.fromkeys(copied)))))
    wasted = all_of([source.gem for source in payment.wasted])
    return " ".join([*lines, _("Wasted: {gems}.").format(gems=wasted) if wasted else _("Nothing is wasted.")])


def prompt(game: GemRush, sight: Sight[View]) -> str:
    view, decision = sight.view, sight.view.decision
    if isinstance(decision, Trim):
        count = view.hand_sizes[view.mover] - decision.limit
        return ngettext(
            "Too many cards: pick {count} to discard.", "Too many cards: pick {count} to discard.", count
        ).format(count=count)
    if isinstance(decision, Burn):
        if not sight.having(BurnDeck):
            return _("The deck is gone. Drag cards from the hands to the furnace: {count}.").format(count=decision.left)
        return _("Tap the furnace to burn {count} from the deck, or drag cards to it.").format(count=decision.left)
    if isinstance(decision, Effect) and view.asks in ("discard", "keep"):
        line = _("{effect} Pick from your hand.") if view.asks == "discard" else _("{effect} Tap a card to take it.")
        return line.format(effect=effect(decision.row[:1]))
    return _moving(game, sight) if view.asks == "move" else _(_PROMPTS.get(view.asks, ""))


def _moving(game: GemRush, sight: Sight[View]) -> str:
    kinds = {type(action) for action in sight.actions}
    if Lift in kinds:
        return _("Drag the Elevator or your dwarf, or draw from the deck.")
    if Cart in kinds:
        return _("Ride to another cart for free, move on, or draw from the deck.")
    if WarpBuild in kinds:
        return _("Your Warpstone can build at any lit door. Or move, or take your action.")
    if reach.doors(game, sight):
        return _("Drop a card on a lit door, or move. Then use your room or draw.")
    if kinds & {Step, Phase}:
        return (
            _("Move to a lit room, use your room, or draw.")
            if Use in kinds
            else _("Move to a lit room, or draw from the deck.")
        )
    return _("Use your room, or draw from the deck.") if Use in kinds else _("Draw from the deck.")


def worded(game: GemRush, values: dict[str, object]) -> dict[str, object]:
    """The rules' values, with tiles, skills and gems by their names."""
    named = dict(values)
    for key, value in values.items():
        if key == "tile" and isinstance(value, int):
            named["room"] = _(game.tiles[value].title)
        elif key in ("skill", "gem") and isinstance(value, str):
            named[key] = gem_name(value) if key == "gem" else skill_title(game, value)
        elif key in ("gems", "cost") and isinstance(value, tuple | list):
            named[key] = either(value) if key == "gems" else all_of(value)
    return named


def refusal(game: GemRush, refused: Refusal) -> str:
    if refused.code == "not-now":
        return _(_FIRST[refused.values["asks"]])
    code = "needs-cards gems" if refused.code == "needs-cards" and refused.values["gems"] else refused.code
    return say(_REFUSALS, code, worded(game, refused.values), N_("The rules do not allow that now."))


def reason(game: GemRush, why: Reason) -> str:
    code = f"{why.code} 0" if why.code in ("build", "head-for-door") and not why.values["points"] else why.code
    return say(_REASONS, code, worded(game, why.values), N_("This looks best when the turn is played out."))
