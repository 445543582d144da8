"""Phones with no browser and no server: each a handset, joined straight to a session."""

import msgspec

from deepseam.boards import board_type
from deepseam.boards.board import names_of
from deepseam.phones.handset import Handset
from deepseam.phones.handset.layout import Layout
from deepseam.phones.messages import Guest, Submitted, Told, UndoAsked
from deepseam.rules.registry import rules_of
from tests.session.support import sensible, short_match

PORTRAIT, LANDSCAPE, SMALLEST = (390, 664), (750, 342), (320, 568)


def in_a_fight():
    """A game of The Mines in which a fighter is about to choose cards in secret."""
    match = short_match("the-mines", "Ann,Bo,Cy")
    while not any(action.verb == "seal" for action in match.legal_actions()):
        attacks = [action for action in match.legal_actions() if action.verb == "attack"]
        match.play(attacks[0] if attacks else sensible(match))
    return match


def told_of(session, seat, update=None):
    match = session.match
    return Told(
        code="code",
        update=update or session.update_for(seat),
        seats=match.seats.copy(),
        mover=match.to_move,
        since=match.seen_since(seat),
        can_undo=session.can_undo(session.controller_of(seat)),
        result=match.result,
    )


def layout_of(session, seat, size, draft=None):
    """What that seat's phone has laid out."""
    game = session.match.game
    return Layout(board_type(game.id)(game), told_of(session, seat), seat, size, draft)


def way_to(session, seat, size, plan):
    """The moves that lead from a fresh decision to one that plays a plan's first action, each with its layout."""
    draft = None
    for _ in range(40):
        layout = layout_of(session, seat, size, draft)
        wanted = layout.board.move_for(layout.sight, layout.spread, plan)
        assert wanted, f"no gesture leads to '{plan[0]}' with the draft {draft}"
        move = layout.moves[wanted.pick, wanted.to or ""]
        yield layout, move
        if move.play:
            return
        draft = move.draft
    raise AssertionError(f"the gestures never arrive at '{plan[0]}'")


class Holder:
    """It controls a seat, and keeps the bytes of each new screen as the server would send them."""

    def __init__(self, session, seat, size=PORTRAIT, *, sharp=False):
        match = session.match
        self.session, self.seat, self.size = session, seat, size
        self.sent = []
        self.handset = Handset(Guest(code="code", seat=match.seats[seat], name=names_of(match.seats)[seat]))
        self.handset.began(rules_of(match.game))
        self.handset.heard({"do": "measure", "width": size[0], "height": size[1], "sharp": sharp})
        session.hand_over(seat, self)

    @property
    def table(self):
        return self.screen.table

    def receive(self, update):
        self.handset.told(told_of(self.session, self.seat, update))
        self.look()

    def look(self):
        self.screen = self.handset.screen()
        encoded = msgspec.json.encode(self.screen)
        if [encoded] != self.sent[-1:]:
            self.sent.append(encoded)

    def say(self, do, **fields):
        """Send what the page would, and give back what the handset asks of the table."""
        message = {"do": do, "serial": self.screen.serial} | fields
        request = self.handset.at_once(message) or self.handset.heard(message)
        if isinstance(request, Submitted):
            self.session.submit(self, request.actions, request.step)
        elif isinstance(request, UndoAsked):
            self.session.undo(self)
        self.look()
        return request

    def make(self, move):
        return self.say("make", pick=move.pick, to=move.to or "")

    def follow(self, plan):
        for _layout, move in way_to(self.session, self.seat, self.size, plan):
            self.make(move)

    def pictures(self):
        """The bytes of every picture that the screen names."""
        names = set(_picture_names(msgspec.to_builtins(self.screen)))
        return {name: self.handset.picture(name) for name in sorted(names)}


def _picture_names(value):
    if isinstance(value, dict):
        yield from (value[key] for key in ("picture", "halo", "badge", "cloth") if value.get(key))
        value = list(value.values())
    if isinstance(value, list | tuple):
        for each in value:
            yield from _picture_names(each)
