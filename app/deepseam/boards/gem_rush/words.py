"""Gem Rush's names, effects in words, and prompts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from deepseam.boards import Sight
from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.gem_rush import REGULAR, Burn, Effect, GemRush, Payment, Symbol, Tile, Trim, View, Way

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
        if symbol.verb == "name":
            key = "name regular" if symbol.gems == REGULAR else "name"
        else:
            key = symbol.verb + " all" * (symbol.count == "all") + " gems" * bool(symbol.gems)
        sentences.append(_(_SYMBOLS[key]).format(count=str(symbol.count).upper(), gems=either(symbol.gems)))
    return " ".join(sentences)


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


def digging(gems: Sequence[str]) -> str:
    return _("Digging for {gems}").format(gems=either(gems))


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


def prompt(sight: Sight[View]) -> str:
    view, decision = sight.view, sight.view.decision
    if isinstance(decision, Trim):
        count = view.hand_sizes[view.mover] - decision.limit
        return ngettext(
            "Too many cards: pick {count} to discard.", "Too many cards: pick {count} to discard.", count
        ).format(count=count)
    if isinstance(decision, Burn):
        if not sight.having_verb("burn-deck"):
            return _("The deck is gone. Drag cards from the hands to the furnace: {count}.").format(count=decision.left)
        return _("Tap the furnace to burn {count} from the deck, or drag cards to it.").format(count=decision.left)
    if isinstance(decision, Effect) and view.asks in ("discard", "keep"):
        line = _("{effect} Pick from your hand.") if view.asks == "discard" else _("{effect} Tap a card to take it.")
        return line.format(effect=effect(decision.row[:1]))
    return _moving(sight) if view.asks == "move" else _(_PROMPTS.get(view.asks, ""))


def _moving(sight: Sight[View]) -> str:
    verbs = {action.verb for action in sight.actions}
    if "lift" in verbs:
        return _("Drag the Elevator or your dwarf, or draw from the deck.")
    if "cart" in verbs:
        return _("Ride to another cart for free, move on, or draw from the deck.")
    if "warp-build" in verbs:
        return _("Your Warpstone can build at any lit door. Or move, or take your action.")
    if "build" in verbs:
        return _("Build at a lit door, or move. Then use your room or draw.")
    if verbs & {"step", "phase"}:
        return (
            _("Move to a lit room, use your room, or draw.")
            if "use" in verbs
            else _("Move to a lit room, or draw from the deck.")
        )
    return _("Use your room, or draw from the deck.") if "use" in verbs else _("Draw from the deck.")
