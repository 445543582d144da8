"""Gold Mine's prompts, descriptions, refusals and hints."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards import Sight
from deepseam.boards.gold_mine.looks import TileFace
from deepseam.boards.wording import NOT_NOW, say, sentences, with_names
from deepseam.bots import Reason
from deepseam.language import N_, _, ngettext
from deepseam.rules.core import Refusal
from deepseam.rules.gold_mine import GoldMine, View
from deepseam.rules.gold_mine.actions import Challenge, Draw, Give, Swap, Take, TryPassage
from deepseam.rules.gold_mine.state import (
    Acting,
    Chasing,
    Duelling,
    Emerging,
    Escaping,
    Laying,
    Moving,
    Opening,
    Placing,
    Walking,
)

_PROMPTS: dict[type, str] = {
    Opening: N_("Draw a tile from the stack. The opening needs {left} more."),
    Laying: N_("Lay the tile on a lit space."),
    Emerging: N_("Choose the passage where your miner comes out."),
    Duelling: N_("Throw your die. Best of three wins, and ties are yours."),
    Placing: N_("Put one of {miner}'s nuggets in a lit chamber."),
    Escaping: N_("Roll a die to make your getaway, or stay."),
    Chasing: N_("Roll a die to send the bats after {miner}."),
}
_TILES = {
    "entrance": N_("The entrance. Stand here with enough nuggets to win."),
    "gold": N_("A gold chamber. It gets a nugget when it is laid."),
    "tunnel": N_("A tunnel. Miners walk along the rails."),
    "cavern": N_("A cavern. It fits beside any tile and joins all that faces it."),
}
_EDGES = {"wall": N_("a wall"), "single": N_("one tunnel"), "double": N_("two tunnels")}
_FIRST = {
    "opening": N_("First the opening must be laid: draw a tile."),
    "lay": N_("First lay the tile that you drew."),
    "move": N_("First move: draw a tile or roll a die."),
    "walk": N_("First walk to a lit place, or stay."),
    "emerge": N_("First choose where your miner comes out."),
    "act": N_("You have moved already. Take a nugget, challenge, or end your turn."),
    "duel": N_("First the duel must be thrown."),
    "place": N_("First put the loser's nugget in an empty chamber."),
    "escape": N_("First roll for your getaway, or stay."),
    "bats": N_("First roll for the bats, or leave the loser be."),
}
_REFUSALS = {
    "no-tile-fits": N_("No tile left in the stack fits anywhere."),
    "stack-empty": N_("The stack is empty."),
    "not-your-tile": N_("That tile is not yours to lay."),
    "space-taken": N_("A tile lies there already."),
    "not-beside": N_("A tile must touch the mine along an edge."),
    "edge-mismatch": N_("The marked edge has {edge}, but the tile beside it has {other}."),
    "wall-to-entrance": N_("A tile may not turn a wall to the entrance."),
    "entrance-loop": N_("A tunnel may not just loop back into the entrance."),
    "entrance-dead-end": N_("A tunnel from the entrance must lead on to another side of its tile."),
    "not-joined": N_("The tile must join a tunnel that can be walked from the entrance."),
    "too-few-open": N_("That would close the mine: it must keep {needed} open spaces."),
    "lay-from-hand": N_("Tiles are laid from your hand. You draw a new one afterwards."),
    "no-hands": N_("This game is played without tiles in hand."),
    "a-tile-fits": N_("You may swap a tile only when none of yours fits."),
    "no-passage-here": N_("Your miner must start the turn on a secret passage."),
    "no-other-passage": N_("No other secret passage has been laid yet."),
    "not-a-passage": N_("The miner must come out at another secret passage."),
    "no-such-place": N_("There is no tunnel there."),
    "already-there": N_("The miner stands there already. Tap Stay to remain."),
    "no-way": N_("No tunnel leads there from where the miner stands."),
    "too-far": N_("That is {distance} steps away, and this move allows {steps}."),
    "one-step": N_("After laying a tile, a miner may take only one step along a tunnel."),
    "mud-stops": N_("There is mud on the way, and a miner stops in it."),
    "no-nugget-here": N_("You can take only a nugget where your miner stands."),
    "one-nugget-a-turn": N_("You may take only one nugget a turn."),
    "one-challenge-a-turn": N_("You may start only one challenge a turn."),
    "no-challenges": N_("This game is played without challenges."),
    "no-empty-chamber": N_("No gold chamber is empty, so that nugget cannot be taken."),
    "no-such-rival": N_("Put the token on a rival's mat or miner."),
    "partner": N_("Partners cannot challenge each other."),
    "no-token": N_("You have no token of that kind left."),
    "not-same-place": N_("A gold challenge needs a rival in the same place as your miner."),
    "rival-has-no-nugget": N_("That rival has no nugget to lose."),
    "not-an-empty-chamber": N_("The nugget must go in an empty gold chamber."),
    "no-partner": N_("Only partners can hand each other nuggets."),
    "partner-elsewhere": N_("Your partner must be in the same place."),
    "too-few-nuggets": N_("You do not have that many nuggets."),
}
_REASONS = {
    "opening": N_("Everyone builds the opening together, so any lit space will do."),
    "win": N_("You have enough gold to win, and the entrance is within reach."),
    "head-home": N_("There is nothing more to gain down here: make for the entrance."),
    "reach-nugget": N_("A nugget is within reach: go for it."),
    "toward-nugget": N_("A nugget is the quickest gain, and this is the way to it."),
    "room-to-dig": N_("No nugget is near, so make for a good place to lay tiles from."),
    "dig": N_("Draw a tile: it has a {percent}% chance of being gold that you can step into."),
    "free-step": N_("One step is enough, and a tile comes with it."),
    "gold-beside-you": N_("Laid here, the chamber is one step from your miner."),
    "gold-nearby": N_("Laid here, the chamber is one that you can reach soon."),
    "shortcut": N_("Laid here, the tile shortens your way."),
    "spare-tile": N_("No space where this tile fits helps you now, so this one will do."),
    "swap": N_("None of your tiles fits, so swap one."),
    "passage": N_("On average the secret passage is your quickest way."),
    "take-nugget": N_("Every nugget brings you nearer to winning."),
    "gold-challenge": N_("Challenge {rival} for gold: ties go to you, so the odds are good."),
    "stop-leader": N_("{rival} is about to win, and bats may delay them."),
    "meet-rival": N_("Catch up with {rival}, and you can challenge them for gold."),
    "end-turn": N_("Nothing else is worth a token now."),
    "duel": N_("The duel is decided by the dice: throw them."),
    "nugget-near-you": N_("Here the nugget is easiest for you to get."),
    "free-roll": N_("Rolling can do no harm: you need not use it."),
    "chase-away": N_("This leaves {rival} worst off."),
}


def prompt(game: GoldMine, sight: Sight[View]) -> str:
    decision = sight.view.decision
    if decision is None:
        return ""
    miner = sight.names[decision.miner]
    if sight.halfway:
        words = _("{name} threw a {face}. Throw your die: only a higher one wins.")
        return words.format(name=miner, face=sight.halfway.face)
    if isinstance(decision, Escaping) and _could_take(sight.view):
        return _("Stay to take the nugget, or roll a die to make your getaway.")
    if isinstance(decision, Moving):
        return _how_to_move(game, sight)
    if isinstance(decision, Acting):
        return _how_to_act(sight)
    if not isinstance(decision, Walking):
        return _(_PROMPTS[type(decision)]).format(left=sight.view.opening_left, miner=miner)
    if decision.miner != decision.seat:
        words = ngettext("Chase {miner} {steps} step.", "Chase {miner} up to {steps} steps.", decision.steps)
    else:
        words = ngettext("Move {steps} step, or stay.", "Move up to {steps} steps, or stay.", decision.steps)
    return words.format(miner=miner, steps=decision.steps)


def _could_take(view: View) -> bool:
    return not view.took and any(nugget.place == view.miners[view.active] for nugget in view.nuggets)


def _how_to_move(game: GoldMine, sight: Sight[View]) -> str:
    if sight.having(TryPassage) and not sight.having(Swap):
        if sight.having(Draw) or sight.view.hand_sizes[sight.view.active]:
            return _("Dig with a tile, roll a die to walk, or try the secret passage.")
        return _("Roll a die to walk, or try the secret passage.")
    if sight.having(Swap):
        return _("No tile of yours fits. Put one on the stack to swap it, or roll a die.")
    if game.has_hands and sight.view.hand_sizes[sight.view.active]:
        if sight.mover not in sight.hands:
            return _("Tap your hand to see your tiles, or roll a die to walk.")
        return _("Lay a tile from your hand and move one step, or roll a die to walk.")
    if sight.having(Draw):
        return _("Draw a tile and move one step, or roll a die to walk.")
    return _("No more tiles can be laid. Roll a die to walk.")


def _how_to_act(sight: Sight[View]) -> str:
    if sight.having(Take) and not sight.having(Challenge):
        return _("Take the nugget!")
    if sight.having(Take):
        return _("Take the nugget! You may also put a token on a rival to challenge them.")
    if sight.having(Give):
        return _("Drag a nugget to your partner's mat, or end your turn.")
    return _("End your turn, or put a token on a rival to challenge them.")


def has_enough(game: GoldMine, view: View) -> bool:
    """Whether the one whose turn it is has only to get back to the entrance."""
    holding = sum(view.holdings[seat] for seat in game.teams[view.active])
    return view.decision is not None and not view.opening and holding >= view.quota


def goal(game: GoldMine, view: View, names: Sequence[str]) -> str:
    """What the one whose turn it is must do to win."""
    if has_enough(game, view):
        return _("Enough gold! Run for the entrance")
    if view.worked_out:
        return _("Worked out! Bring {count} to the entrance").format(count=view.quota)
    if partners := game.teams[view.active][1:]:
        return _("With {name}, bring {count} to the entrance").format(name=names[partners[0]], count=view.quota)
    words = ngettext("Bring {count} nugget to the entrance", "Bring {count} nuggets to the entrance", view.quota)
    return words.format(count=view.quota)


def about_tile(face: TileFace) -> str:
    passage = _("Its secret passage may lead to any other.") if face.passage else ""
    mud = _("A miner who enters the mud stops there.") if face.mud else ""
    return sentences(_(_TILES[face.kind]), passage, mud)


def about_token(kind: str) -> str:
    if kind == "gold":
        return _("Gold challenge: duel a rival in your place. The loser puts a nugget back.")
    return _("Bat challenge: duel any rival. The winner chases the loser's miner away.")


def about_mat(name: str, holding: int, quota: int, partners: list[str]) -> str:
    about = _("{name} has {holding} of the {quota} nuggets needed.").format(name=name, holding=holding, quota=quota)
    return " ".join([about, *(_("Their partner is {name}.").format(name=partner) for partner in partners)])


def refusal(refused: Refusal) -> str:
    if refused.code == "not-now":
        return _(_FIRST[refused.values["decision"]])
    edges = {key: _(_EDGES[refused.values[key]]) for key in ("edge", "other") if key in refused.values}
    return say(_REFUSALS, refused.code, refused.values | edges, NOT_NOW)


def reason(why: Reason, names: Sequence[str]) -> str:
    return say(_REASONS, why.code, with_names(why.values, names, "rival"))
