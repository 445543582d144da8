"""The prompts, labels, refusals and hints of The Mines."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards import Sight, Spread
from deepseam.boards.the_mines.looks import CardFace
from deepseam.boards.the_mines.things import LitWallTo
from deepseam.boards.wording import NO_SUCH_MOVE, NOT_NOW, say, sentences, with_names
from deepseam.bots import Reason
from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.core import Refusal
from deepseam.rules.the_mines import Chamber, TheMines, View
from deepseam.rules.the_mines.actions import (
    Attack,
    Buy,
    Mine,
    Pick,
    Rob,
    Travel,
    Walk,
)
from deepseam.rules.the_mines.state import Acting, Buying, Discarding, Entering, Fighting

SHIPPED_TITLES = (
    *(N_("Trowel"), N_("Shovel"), N_("Pickaxe"), N_("Dynamite"), N_("Flashlight"), N_("Boots"), N_("Mine cart")),
    *(N_("Coffee"), N_("Adrenaline"), N_("Action Crystal"), N_("Movement Crystal"), N_("Combo Crystal")),
)
"""The cards of the standard layout, listed so that they are translated."""
_CARDS = {
    "action": N_("Action {strength}: digs a wall up to that strength, or adds as much to a fight."),
    "movement": N_("Movement {strength}: crosses up to that many paths."),
    "combo": N_("Combo {strength}: lets you play that many more action or movement cards."),
}
_CHAMBERS = {
    "plain": N_("A chamber. Its yield of cards is {yields}."),
    "shop": N_("A shop. It opens when it is discovered or mined. Its yield of cards is {yields}."),
    "crystal": N_("The chamber where the Crystal lay. Its yield of cards is {yields}."),
    "entrance": N_("An entrance and exit. Bring the Crystal here to win. Its yield of cards is {yields}."),
}
_FIRST = {
    "enter": N_("First step into the mine: tap a lit chamber."),
    "turn": N_("That is not part of a turn. Play a card, mine or pass."),
    "fight": N_("First the fight: choose your action cards and tap Ready."),
    "shop": N_("First pay, or leave the shop."),
    "discard": N_("First put cards on the discards until your hand is within the limit."),
}
_WRONG_KIND = {
    "action": N_("Only action cards, the ones with circles, can dig or fight."),
    "movement": N_("Only movement cards, the ones with triangles, can cross paths."),
    "combo": N_("Only the cards with squares are combos."),
}
_REFUSALS = {
    "no-robbing": N_("In this game only the Crystal's carrier can be attacked."),
    "game-over": N_("The game is over."),
    "unknown-action": NO_SUCH_MOVE,
    "bad-arguments": NO_SUCH_MOVE,
    "no-such-card": N_("This game has no such card."),
    "no-such-place": N_("This mine has no such chamber."),
    "no-such-rival": N_("There is no such rival."),
    "not-in-hand": N_("You do not hold that card."),
    "all-picked": N_("You have set that card aside already."),
    "not-adjacent": N_("You can only break a wall of the chamber that you stand in."),
    "face-down-first": N_("Your first move must be into a face-down chamber, if there is one."),
    "no-plays-left": N_("You may play no more cards this turn. Only a combo allows more than one."),
    "second-combo": N_("A combo must be the first card of your turn, and cannot allow another."),
    "crystal-used": N_("The Crystal can be played only once a turn."),
    "dig-begun": N_("You have set cards aside to dig. Tap a lit wall."),
    "nothing-to-dig": N_("No wall is left to dig here. Move on first."),
    "too-weak": N_("The wall has strength {strength}, and that makes only {total}."),
    "no-tools": N_("The wall has strength {strength}, and you have no action card to play. Mine to draw more."),
    "has-path": N_("That wall is dug already. Cross its path with a movement card."),
    "nothing-picked": N_("Put an action card on the wall to dig."),
    "already-there": N_("You are in that chamber already."),
    "no-path": N_("No path leads there. Dig with an action card first."),
    "too-far": N_("That chamber is {distance} paths away, and you can cross only {steps}."),
    "no-steps": N_("To cross paths, put a movement card on the chamber that you want to reach."),
    "card-played": N_("You can mine only in a turn in which you play no card."),
    "fought": N_("You cannot mine in a turn in which you have attacked."),
    "no-drawing": N_("To draw cards, dig into a face-down chamber or lie down and mine."),
    "one-attack": N_("You may attack or rob only once a turn."),
    "not-together": N_("You must be in a rival's chamber to attack them."),
    "move-first": N_("Attack before you play a card, or just after moving in."),
    "rival-safe": N_("That miner was knocked out lately, and is safe for now."),
    "rival-lying": N_("That miner is lying down. Rob them: there is no fight."),
    "rival-standing": N_("That miner is standing, so you must fight."),
    "not-on-offer": N_("The shop does not have that card."),
    "cannot-afford": N_("That would cost {price} in icons, and your whole hand has only {total}."),
    "basket-empty": N_("First put one of the shop's cards in the basket."),
    "underpaid": N_("The price is {price} in icons, and you have put down only {total}."),
    "crystal-kept": N_("The Crystal is never spent or discarded. Only a rival can take it."),
}
_REASONS = {
    "explore": N_("A face-down chamber gives you cards and leads deeper."),
    "dig-for-cards": N_("A face-down chamber gives you cards."),
    "seek-crystal": N_("The Crystal may be in this chamber."),
    "go-deeper": N_("This takes you nearer the glinting chambers, where the Crystal lies."),
    "escape": N_("This brings the Crystal to an exit, and wins."),
    "head-out": N_("This takes the Crystal nearer an exit."),
    "chase": N_("This takes you nearer the carrier's way out."),
    "take-crystal": N_("{rival} has the Crystal, and you can get at them."),
    "rob": N_("{rival} is lying down and cannot fight back."),
    "gather": N_("Lie down and mine: cards to come are worth more than any that you could play."),
    "lie-in-wait": N_("Mine here: the carrier must pass within your reach."),
    "stay-alert": N_("Stay on your feet: lying down could cost you the Crystal."),
    "save-cards": N_("No card is worth spending now."),
    "fight-for-crystal": N_("The Crystal is at stake, so hold little back."),
    "fight-back": N_("These cards will probably win the fight."),
    "bargain": N_("These cards are more use to you than the ones that you would pay."),
    "no-bargain": N_("Nothing here is worth its price."),
    "spare-card": N_("This is the least useful card in your hand."),
    "no-gain": N_("Nothing gains much now, so this will do."),
}


def prompt(game: TheMines, sight: Sight[View], spread: Spread) -> str:
    view, decision = sight.view, sight.view.decision
    if decision is None:
        return ""
    match decision:
        case Entering():
            return _("Tap a lit chamber to step into the mine. This first move is free.")
        case Fighting() if sight.having(Pick):
            return _("Choose action cards in secret, then tap Ready. The higher total wins.")
        case Fighting():
            return _("You have no action card to add. Tap Ready.")
        case Buying():
            return _how_to_buy(sight, spread)
        case Discarding():
            over = view.hand_sizes[decision.seat] - game.layout.hand_limit
            words = ngettext(
                "Your hand is too full. Put {count} card on the discards.",
                "Your hand is too full. Put {count} cards on the discards.",
                over,
            )
            return words.format(count=over)
    return _how_to_act(sight, spread)


def _how_to_buy(sight: Sight[View], spread: Spread) -> str:
    if "choice:pay" in spread.choices:
        return _("That covers the price. Tap Pay, or change the cards.")
    if "choice:count-out" in spread.choices:
        return _("Put cards from your hand in the dish, an icon for each icon.")
    if sight.having(Buy):
        return _("Tap the cards that you want, or leave.")
    return _("You can afford nothing here.")


def _how_to_act(sight: Sight[View], spread: Spread) -> str:
    digs = any(isinstance(piece.thing, LitWallTo) for piece in spread.pieces)
    moves = sight.having(Travel)
    if "choice:dig" in spread.choices:
        return _("Tap the wall again to dig with the cards laid out, or tap others.")
    if sight.draft:
        return _("Tap a lit wall to dig, or tap cards to change the sum.")
    if sight.having(Rob):
        return _("Tap the miner lying here to rob them, or carry on.")
    if sight.having(Attack):
        return _("Tap a rival in your chamber to attack, or carry on.")
    if digs and moves:
        return _("Put an action card on a lit wall, or pick up a movement card.")
    if digs:
        return _("Put an action card on a lit wall, or tap the wall.")
    if moves:
        return _("Pick up a movement card to see where it takes you.")
    if sight.having(Walk):
        return _("Tap a lit chamber to use your spare steps, or end your turn.")
    if sight.having(Mine):
        return _("No card of yours can dig or move here. Lie down and mine for more.")
    return _("You have nothing more to play. End your turn.")


def turn_so_far(view: View, *, drafting: bool) -> str:
    turn, acting = view.turn, isinstance(view.decision, Acting)
    if isinstance(view.decision, Entering):
        return _("The first move needs no card.")
    if acting and (view.picks or drafting):
        return _("These cards are for digging.")
    if acting and turn.may_mine and turn.plays and (chamber := view.chambers[view.places[turn.seat]]):
        words = ngettext(
            "Play a card, or mine here to draw {count} card.",
            "Play a card, or mine here to draw {count} cards.",
            chamber.yields,
        )
        return words.format(count=chamber.yields)
    cards = ngettext("{count} more card", "{count} more cards", turn.plays).format(count=turn.plays)
    steps = ngettext("{count} spare step", "{count} spare steps", turn.steps).format(count=turn.steps)
    left = [words for words, count in ((cards, turn.plays), (steps, turn.steps)) if count and view.decision]
    return listed(left) or _("No more cards this turn.")


def status(view: View, seat: int, steps: int) -> str:
    if view.knocked_out(seat):
        return _("Knocked out")
    if view.mining[seat]:
        return _("Mining")
    if view.safe(seat):
        return _("Safe for now")
    return _("Exit in {steps}").format(steps=steps) if steps else _("At an exit")


def about_hiding(chambers: int) -> str:
    words = ngettext(
        "The Crystal lies in the {count} glinting chamber.",
        "The Crystal lies in one of {count} glinting chambers.",
        chambers,
    )
    return words.format(count=chambers)


def bill(price: int, paid: int) -> tuple[str, str]:
    return _("Price in icons: {price}").format(price=price), _("Icons put down: {paid}").format(paid=paid)


def about_card(face: CardFace) -> str:
    crystal = (
        _("The Crystal returns to your hand. Use it once a turn; carry it to an exit to win.") if face.crystal else ""
    )
    return sentences(_(_CARDS[face.card.kind]).format(strength=face.card.strength), crystal)


def about_rock(glints: bool) -> str:
    return (
        _("A face-down chamber. The Crystal may be here.")
        if glints
        else _("A face-down chamber. Dig in to draw its yield.")
    )


def about_chamber(chamber: Chamber) -> str:
    return " ".join(
        (
            _(_CHAMBERS[chamber.kind]).format(yields=chamber.yields),
            _("The studs on a wall are the strength needed to dig out through it."),
        )
    )


def about_miner(sight: Sight[View], seat: int) -> str:
    view = sight.view
    if view.knocked_out(seat) and not view.safe(seat):
        words = _("{name} is knocked out and misses a turn.")
    elif view.knocked_out(seat):
        words = _("{name} is knocked out, misses a turn and cannot be attacked.")
    elif view.safe(seat):
        words = _("{name} was knocked out lately, and cannot be attacked or robbed yet.")
    elif view.mining[seat]:
        words = _("{name} is lying down to mine, and can be robbed without a fight.")
    else:
        words = _("{name}'s miner. The mat shows how many paths away the nearest exit is.")
    return words.format(name=sight.names[seat])


def about_crystal(name: str, steps: int) -> str:
    words = ngettext(
        "{name} carries the Crystal, {steps} step from an exit.",
        "{name} carries the Crystal, {steps} steps from an exit.",
        steps,
    )
    return words.format(name=name, steps=steps)


def refusal(refused: Refusal) -> str:
    if refused.code == "not-now":
        return _(_FIRST[refused.values["decision"]])
    if refused.code == "wrong-kind":
        return _(_WRONG_KIND[refused.values["kind"]])
    return say(_REFUSALS, refused.code, refused.values, NOT_NOW)


def reason(why: Reason, names: Sequence[str]) -> str:
    return say(_REASONS, why.code, with_names(why.values, names, "rival"))
