"""The table's side of the phones: who has which code, and what passes between their seats and the session."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from deepseam.boards import board_type
from deepseam.boards.board import names_of
from deepseam.language import _, language
from deepseam.match import Seat
from deepseam.phones import messages
from deepseam.phones.addresses import Address, addresses
from deepseam.phones.guests import Place, follow_people
from deepseam.phones.link import Link, seat_url
from deepseam.phones.remote_seat import RemoteSeat
from deepseam.rules.core import DeepseamError, IllegalAction
from deepseam.rules.registry import rules_of
from deepseam.session import Session, Update
from deepseam.session.session import Forced
from deepseam.storage.passes import Pass, Passes

STARTING = 30.0
"""Seconds that the server may take to listen."""
PARTED_KEPT = 64
MOST_DEATHS = 3
EVERY_ADDRESS = None, "0.0.0.0"


class Party:
    def __init__(
        self,
        *,
        bind: str | None = None,
        port: int | None = None,
        insist: bool = True,
        wake: Callable[[], object] | None = None,
    ) -> None:
        """Unless it is to `insist` on the port, another will do. `wake` is called, off this thread, at any news."""
        self.bind = bind
        self.port: int | None = None
        """None until the server listens."""
        self.trouble = ""
        """Why the server has stopped, if it has."""
        self.address = self.addresses()[0].ip
        """The one that the codes hold."""
        self.places: dict[int, Place] = {}
        self.session: Session | None = None
        self.switches: Mapping[str, bool] = {}
        self.aids = True
        self.requests = 0
        """How often a phone has joined or acted."""
        self._connect = partial(Link, bind, wake=wake)
        self._link = self._connect(port, insist=insist)
        self._port_asked = port
        self._deaths = 0
        self._seats: list[Seat] = []
        self._parted: dict[str, messages.Parting] = {}
        self._parting: messages.Parting = "ended"
        """What has become of the last game."""
        self._listed: messages.GuestList | None = None
        self._remotes: dict[int, RemoteSeat] = {}
        self._forced: Forced | None = None
        self._asked: messages.HintAsked | None = None

    def addresses(self) -> list[Address]:
        """Those at which it can be reached, the likeliest first."""
        return addresses() if self.bind in EVERY_ADDRESS else [Address(str(self.bind), "")]

    def url(self, seat: int) -> str:
        """It waits for the server, if that is still starting."""
        return seat_url(self.address, self.wait_for_server(), self.places[seat].code)

    @property
    def company(self) -> list[Seat]:
        """Who sat down last, if any of them has a phone."""
        return list(self._seats) if any(place.key for place in self.places.values()) else []

    def name_of(self, seat: int) -> str:
        return names_of(self._seats)[seat]

    def wait_for_server(self) -> int:
        deadline = time.monotonic() + STARTING
        while self.port is None and not self.trouble and time.monotonic() < deadline:
            self.poll()
            time.sleep(0.005)
        if self.port is None:
            raise DeepseamError(self.trouble or _("The phones' server did not start."))
        return self.port

    def seat(self, seats: Sequence[Seat], *, edited: bool = False) -> None:
        """These people sit at the table now, and the phones of any others are sent away."""
        if list(seats) == self._seats:
            return
        before = list(self.places.values())
        self.places = follow_people(self.places, seats, edited=edited and len(seats) == len(self._seats))
        self._seats = list(seats)
        codes = {place.code for place in self.places.values()}
        for place in before:
            if place.code not in codes:
                self._part(place, "taken-back" if edited else self._parting)
        self._hand_over()

    def attach(self, session: Session, *, passes: Sequence[Pass] = ()) -> None:
        """Put a game on the table. `passes` let phones back into the seats that have none now."""
        self.detach()
        self.seat(session.match.seats)
        for each in passes:
            self._let_back(each)
        game = session.match.game
        self.session, self._forced = session, board_type(game.id)(game).forced
        self._send_guests()
        self._link.send(messages.Began(rules_of(game)))
        self._hand_over()

    def _let_back(self, given: Pass) -> None:
        if any(place.code == given.code for place in self.places.values()):
            return
        for seat, place in self.places.items():
            if place.seat.colour == given.colour and not place.key:
                self.places[seat] = Place(place.seat, given.code, given.key)
                self._parted.pop(given.code, None)

    def detach(self, *, for_good: bool = False) -> None:
        """The game has left the table. The phones keep their places for the next."""
        if self.session is not None:
            self._parting = "ended" if for_good or self.session.match.over else "put-away"
            self.session, self._asked = None, None
            self._remotes.clear()
            self._link.send(messages.Began(None))

    def passes(self) -> Passes | None:
        """What would let the phones in again; None if none has joined."""
        phones = [Pass(place.seat.colour, place.code, place.key) for place in self.places.values() if place.key]
        return Passes(bind=self.bind, port=self.port, phones=phones) if phones and self.port else None

    def reissue(self, seat: int) -> None:
        """A new code. A seat that a phone had is kept for the next phone, so that its hand stays off the screen."""
        self._renew(seat, is_kept=self.places[seat].standing != "at-screen")

    def take_back(self, seat: int) -> None:
        """The seat is played at the big screen again."""
        self._renew(seat, is_kept=False)

    def _renew(self, seat: int, *, is_kept: bool) -> None:
        self._part(self.places[seat], "reissued" if is_kept else "taken-back")
        self.places[seat] = Place(self.places[seat].seat, is_kept=is_kept)
        self._hand_over()

    def _part(self, place: Place, parting: messages.Parting) -> None:
        self._parted[place.code] = parting
        self._parted = dict(list(self._parted.items())[-PARTED_KEPT:])

    def _hand_over(self) -> None:
        """Make the session agree with the places."""
        if (session := self.session) is None:
            return
        away = {seat: place for seat, place in self.places.items() if place.standing != "at-screen"}
        session.cut_off = {seat for seat, place in away.items() if place.standing != "joined"}
        for seat in sorted(self._remotes.keys() - away.keys()):
            del self._remotes[seat]
            session.hand_over(seat, None)
        for seat in sorted(away.keys() - self._remotes.keys()):
            self._remotes[seat] = RemoteSeat()
            session.hand_over(seat, self._remotes[seat])

    def poll(self, *, holding: bool = False, covered: bool = False) -> None:
        """Take in what the phones have done, and tell them what has happened.

        They are told nothing while the table is `holding` an outcome back, and cannot undo while it is `covered`.
        """
        if self.session and self.session.match.seats != self._seats:
            self.seat(self.session.match.seats, edited=True)
            for seat in self._remotes:
                self._tell_again(seat)
        for message in self._link.received():
            self._take(message, may_undo=not (holding or covered))
        self._send_guests()
        if self.session and not holding:
            self._tell_phones(self.session)

    def _take(self, message: messages.ToTable, *, may_undo: bool) -> None:
        if isinstance(message, messages.Listening):
            self.port = message.port
            return
        if isinstance(message, messages.Stopped):
            self._mourn(message.cause)
            return
        seat = next((seat for seat, place in self.places.items() if place.code == message.code), None)
        if seat is None:
            return
        if isinstance(message, messages.Presence):
            self.places[seat].is_there = message.is_there
            self._hand_over()
            return
        self.requests += 1
        if isinstance(message, messages.Joined):
            self.places[seat].key, self.places[seat].is_there = message.key, True
            self._hand_over()
            self._tell_again(seat)
        elif isinstance(message, messages.Left):
            self.take_back(seat)
        elif self.session and seat in self._remotes and not self._grant(self.session, seat, message, may_undo=may_undo):
            self._tell_again(seat)

    def _mourn(self, cause: str) -> None:
        """A server that had been listening is started again, and the phones come back by themselves."""
        self.trouble = cause
        for place in self.places.values():
            place.is_there = False
        self._hand_over()
        self._deaths += 1
        if self.port is not None and self._deaths <= MOST_DEATHS:
            self.restart()

    def restart(self) -> None:
        self._link.close()
        self._link = self._connect(self.port or self._port_asked, insist=False)
        self.trouble, self._listed = "", None
        self._send_guests()
        if self.session:
            self._link.send(messages.Began(rules_of(self.session.match.game)))
        for seat in self._remotes:
            self._tell_again(seat)

    def _grant(self, session: Session, seat: int, request: messages.Request, *, may_undo: bool) -> bool:
        """Do what a phone asks, if it may, and say whether that will bring it an answer."""
        remote = self._remotes[seat]
        match request:
            case messages.Submitted(step=step, actions=actions):
                before = session.step
                with suppress(IllegalAction):
                    session.submit(remote, actions, step, self._forced)
                return session.step != before
            case messages.UndoAsked(step=session.step) if self.aids and may_undo and session.can_undo(remote):
                session.undo(remote)
                return True
            case messages.HintAsked(step=session.step) if self.aids and self._decides(session, seat):
                if not session.bots.advising:
                    session.bots.ask_advice()
                self._asked = request
                return True
        return False

    def _decides(self, session: Session, seat: int) -> bool:
        return seat == session.match.to_move and session.bot_to_move is None

    def _tell_again(self, seat: int) -> None:
        if self.session and seat in self._remotes:
            self._remotes[seat].receive(self.session.update_for(seat))

    def _send_guests(self) -> None:
        names = names_of(self._seats)
        guests = [
            messages.Guest(code=place.code, key=place.key, seat=place.seat, name=names[seat])
            for seat, place in self.places.items()
        ]
        listed = messages.GuestList(guests=guests, language=language(), parted=dict(self._parted))
        if listed != self._listed:
            self._listed = listed
            self._link.send(listed)

    def _tell_phones(self, session: Session) -> None:
        for seat in sorted(self._remotes, key=lambda seat: seat != session.match.to_move):
            if self.places[seat].key and (update := self._remotes[seat].take_update()):
                self._link.send(self._told(session, seat, update))
        if (asked := self._asked) is None:
            return
        advice = session.bots.advice() if asked.step == session.step else None
        if asked.step != session.step or not session.bots.advising:
            self._asked = None
            self._link.send(messages.Advised(asked.code, asked.step, advice))

    def _told(self, session: Session, seat: int, update: Update) -> messages.Told:
        match = session.match
        return messages.Told(
            code=self.places[seat].code,
            update=update if self._decides(session, seat) else replace(update, actions=[]),
            seats=match.seats.copy(),
            mover=match.to_move,
            since=match.seen_since(seat),
            can_undo=self.aids and session.can_undo(self._remotes[seat]),
            aids=self.aids,
            result=match.result,
            switches=dict(self.switches),
        )

    def close(self) -> None:
        self.detach()
        if self.places:
            self.seat([])
            self._send_guests()
        self._link.close()
