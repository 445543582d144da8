"""A payment as a draft: the cards lie under the door's cost, with a thread from each gem to what it pays."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import words
from deepseam.boards.gem_rush.draft import Draft, draft_of
from deepseam.boards.gem_rush.geometry import card_id, door_id
from deepseam.boards.gem_rush.looks import GEM_OFFSET, art, gem_art, skill_art
from deepseam.boards.gem_rush.scenery import card_piece
from deepseam.boards.looks import CARD_SHAPE
from deepseam.boards.parts import open_panel, packet, row
from deepseam.language import _
from deepseam.rules.core import Action
from deepseam.rules.gem_rush import Door, GemRush, Pay, Payment, Source, View
from deepseam.rules.gem_rush.building import opened_by
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Label
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import PANEL, Piece, Spot, hand, mat
from deepseam.table.theme import BRASS, CREAM, GOLD, INK, WARNING

OPENINGS = "build", "warp-build"
CARD, COST_Y, CARDS_Y, HEIGHT = 120, 116, 286, 456
Offer = tuple[Action | None, Payment]
"""A payment, and the action that begins it."""


def begun(view: View, opening: Action | None) -> Pay:
    if opening:
        return opened_by(view, opening)
    assert isinstance(view.decision, Pay)
    return view.decision


def tag_of(view: View, opening: Action | None) -> str:
    pay = begun(view, opening)
    return door_id(pay.cell, pay.side)


def offers(game: GemRush, sight: Sight[View], opening: Action | None) -> list[Offer]:
    """Every way to pay at a door, the proposal first: for a step, and then by Warpstone."""
    view = sight.view
    if opening is None:
        return [(None, payment) for payment in game.payments(view)]
    tag = tag_of(view, opening)
    same = [each for verb in OPENINGS for each in sight.having_verb(verb) if tag_of(view, each) == tag]
    return [(each, payment) for each in same for payment in game.payments(view, each)]


def drafted(draft: Draft, offer: Offer) -> Draft:
    return Draft(draft.lay, True, offer[0], offer[1].cards, offer[1].skills)


def opened(draft: Draft, opening: Action) -> Draft:
    """A door's payment, left to be worked out if that door is chosen: there may be dozens of doors."""
    return Draft(draft.lay, True, opening, proposing=True)


def only_for_nothing(game: GemRush, sight: Sight[View], opening: Action) -> Offer | None:
    """The payment of no cards, if the door is free and there is no other."""
    pay = begun(sight.view, opening)
    if pay.warp or game.chart(sight.view.mine).way(pay.cell, pay.side).door.cost:
        return None
    first, *others = offers(game, sight, opening)
    return None if others else first


def _may_pay(sight: Sight[View]) -> bool:
    """Whether the payer is a person whose hand is in sight. Anyone else's payment is only watched."""
    view = sight.view
    return sight.seats[view.mover].bot is None and view.hands[view.mover] is not None


def open_draft(game: GemRush, sight: Sight[View]) -> Draft | None:
    """The payment on the table, if there is one. One that the rules have begun starts from the proposal."""
    draft, pay = draft_of(sight), sight.view.decision
    if draft.proposing:
        return drafted(draft, (draft.opening, game.payments(sight.view, draft.opening)[0]))
    if draft.paying:
        return draft
    if not isinstance(pay, Pay):
        return None
    found = offers(game, sight, None) if _may_pay(sight) else []
    return drafted(draft, found[0]) if found else Draft(paying=True, cards=pay.spent)


def _readings(every: Sequence[Offer], draft: Draft) -> list[Offer]:
    """The ways in which the drafted cards pay, starting from the chosen one."""
    ways = [offer for offer in every if offer[1].cards == tuple(sorted(draft.cards))]
    chosen = next((n for n, (first, way) in enumerate(ways) if (first, way.skills) == (draft.opening, draft.skills)), 0)
    return ways[chosen:] + ways[:chosen]


class Thread(Struct, frozen=True):
    start: float
    end: float
    skill: str


class Reckoning(Boxed, frozen=True):
    """The cost, the threads up to it from the cards, and a word under each gem that pays nothing itself."""

    cost: tuple[tuple[float, str, bool], ...]
    threads: tuple[Thread, ...]
    notes: tuple[tuple[float, str, str], ...]
    points: int

    def paint(self, canvas: Canvas) -> None:
        top, bottom = COST_Y + 34, CARDS_Y - CARD / 2 + 4
        for thread in self.threads:
            eased = [(n / 12, (n / 12) ** 2 * (3 - n / 6)) for n in range(13)]
            points = [(thread.start + (thread.end - thread.start) * e, bottom + (top - bottom) * t) for t, e in eased]
            canvas.line(points, "#1d150f", 9)
            canvas.line(points, GOLD, 4.5)
        for thread in self.threads:
            if thread.skill:
                canvas.sprite(skill_art(thread.skill), (thread.start + thread.end) / 2, (top + bottom) / 2, 42)
        for x, gem, paid in self.cost:
            canvas.circle(x, COST_Y, 40, GOLD if paid else BRASS)
            canvas.circle(x, COST_Y, 36, "#fbf4e0" if paid else "#9c8f78")
            canvas.sprite(gem_art(gem), x, COST_Y, 56)
        x = self.width - 66
        canvas.sprite(art("medallion"), x, COST_Y, 92)
        canvas.text(str(self.points), (x - 32, COST_Y - 32, 64, 64), 44, INK, "bold")
        for x, note, colour in self.notes:
            canvas.text(note, (x - 34, CARDS_Y + CARD / 2 + 3, 68, 26), 18, colour, "bold", minor=True)


class Strike(Boxed, frozen=True):
    """Crosses out a wasted gem."""

    def paint(self, canvas: Canvas) -> None:
        middle, near, far = self.width / 2, self.width * 0.18, self.width * 0.82
        canvas.circle(middle, middle, middle, "#8f1d1024")
        canvas.circle(middle, middle, middle, "#8f1d10", 5)
        canvas.line(((near, far), (far, near)), "#8f1d10", 5)


def _places(game: GemRush, payment: Payment, centres: dict[int, float]) -> list[tuple[Source, list[float]]]:
    """For each gem that pays, then each that is wasted, where it is printed; the card's middle if a skill adds it."""
    free = {
        card: [(gem, x + (2 * n + 1 - len(face)) * CARD * GEM_OFFSET) for n, gem in enumerate(face)]
        for card, x in centres.items()
        for face in [game.cards[card]]
    }
    places = []
    for source in (*(each.source for each in payment.paid), *payment.wasted):
        printed, xs = source.printed or ("" if source.skill else source.gem), []
        twice = source.skill == "transmutation" and len(source.cards) == 1
        for card in source.cards * (1 + twice):
            found = next((each for each in free[card] if each[0] == printed), None)
            if found:
                free[card].remove(found)
            xs.append(found[1] if found else centres[card])
        places.append((source, xs))
    return places + [(Source(gem, (card,)), [x]) for card, left in free.items() for gem, x in left]


def _lay_reckoning(
    spread: Spread, game: GemRush, door: Door, payment: Payment | None, centres: dict[int, float], width: float
) -> None:
    xs = row(len(door.cost), 110, width - 110, 80, 22)
    threads: list[Thread] = []
    notes: list[tuple[float, str, str]] = []
    cost: list[tuple[float, str, bool]] = [(x, gem, False) for x, gem in zip(xs, door.cost, strict=True)]
    if payment:
        places, count = _places(game, payment, centres), len(payment.paid)
        paying = sorted(zip(places, payment.paid, strict=False), key=lambda each: each[0][1])
        cost = [(x, paid.gem, True) for x, (_place, paid) in zip(xs, paying, strict=True)]
        for end, ((source, starts), _paid) in zip(xs, paying, strict=True):
            threads += [Thread(start, end, source.skill * (start == starts[0])) for start in starts]
        for index, (source, starts) in enumerate(places[count:]):
            if source.skill:
                continue
            if index < len(payment.wasted):
                notes.append((starts[0], _("wasted"), WARNING))
                spread.add(Piece(f"wasted:{index}", Strike(68, 68), Spot(PANEL, starts[0], CARDS_Y), layer=4, height=0))
            elif source.gem == "orichalcum" and source.cards[0] in payment.orichalcum:
                notes.append((starts[0], "+1", GOLD))
            elif source == payment.warpstone:
                notes.append((starts[0], _("warps"), CREAM))
    look = Reckoning(width, HEIGHT, tuple(cost), tuple(threads), tuple(notes), (payment or door).points)
    spread.add(Piece("reckoning", look, Spot(PANEL, width / 2, HEIGHT / 2), height=0))


def lay_payment(spread: Spread, game: GemRush, sight: Sight[View], draft: Draft) -> None:
    """The panel of a payment, and the moves that change it, commit it or put it away."""
    view, pay = sight.view, begun(sight.view, draft.opening)
    door, every = game.chart(view.mine).way(pay.cell, pay.side).door, offers(game, sight, draft.opening)
    ways = _readings(every, draft)
    payment = ways[0][1] if ways else None
    width = max(760, 60 + len(draft.cards) * (CARD * CARD_SHAPE + 14), 240 + 102 * len(door.cost))
    warp = begun(view, ways[0][0]).warp if ways else pay.warp
    open_panel(spread, width, HEIGHT, _("Build by Warpstone") if warp else _("Pay for the door"))
    centres = dict(zip(draft.cards, row(len(draft.cards), 0, width, CARD * CARD_SHAPE, 14), strict=True))
    _lay_reckoning(spread, game, door, payment, centres, width)
    home = mat(view.mover) if game.crisis else packet(view.mover)
    for card, x in centres.items():
        spread.add(replace(card_piece(game, card, Spot(PANEL, x, CARDS_Y, -90), CARD, 2), source=home, sink=home))
    if not (ways or _may_pay(sight)):
        return
    surplus = any({*offer[1].cards} < {*draft.cards} for offer in every)
    verdict = Label(width - 40, 72, words.verdict(game, payment, surplus=surplus), colour=CREAM if ways else WARNING)
    spread.add(Piece("verdict", verdict, Spot(PANEL, width / 2, HEIGHT - 44), height=0))
    if not (every and _may_pay(sight)):
        return
    spread.prompt = (
        _("Tap Build, or tap cards to pay another way.") if ways else _("Tap cards until they pay the cost.")
    )
    for card in view.hand:
        changed = replace(draft, cards=draft.toggled(card), skills=())
        place = hand(view.mover) if card in draft.cards else "panel"
        spread.allow(Move(card_id(card), draft=changed), Move(card_id(card), place, draft=changed))
    if draft.opening:
        spread.offer("cancel", _("Cancel"), draft=draft.cleared, toward=sight.actions, role="cancel")
    if len(ways) > 1:
        spread.offer("reading", _("Another way"), draft=drafted(draft, ways[1]), role="other")
    if ways:  # Last, so that it keeps one place however many buttons there are.
        spread.offer("build", _("Build"), *game.payment_run(view, *ways[0]), role="confirm")
    else:
        spread.offer("proposal", _("Best payment"), draft=drafted(draft, every[0]), role="other")


def move_for(game: GemRush, sight: Sight[View], moves: Sequence[Move], plan: Sequence[Action]) -> Move | None:
    """The next gesture towards a payment that agrees with the start of a plan."""
    view, opening = sight.view, plan[0] if plan[0].verb in OPENINGS else None
    draft, tag = open_draft(game, sight), tag_of(sight.view, opening)
    taps = {move.pick: move for move in moves if move.to is None}
    if draft is None:
        return next((move for move in moves if move.to == tag), None)
    if tag_of(view, draft.opening) != tag:
        return taps.get("choice:cancel")
    end = next((index + 1 for index, action in enumerate(plan) if action.verb == "pay"), len(plan))
    every, wanted = offers(game, sight, opening), {*plan[:end]}
    fitting = [offer for offer in every if wanted <= {*game.payment_run(view, *offer)}]
    if end < len(plan) or plan[-1].verb == "pay":
        fitting = [offer for offer in fitting if wanted == {*game.payment_run(view, *offer)}]
    ways = _readings(every, draft)
    if any(way in fitting for way in ways):
        return taps.get("choice:build" if ways[0] in fitting else "choice:reading")
    return taps.get(card_id(min({*fitting[0][1].cards} ^ {*draft.cards}))) if fitting else None
