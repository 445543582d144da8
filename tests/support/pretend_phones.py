"""Phones with no server: a test reads what the table sends them, and answers for them."""

from deepseam.phones import messages
from deepseam.phones.addresses import Address

ADDRESSES = [Address("192.168.178.124", "wlan0"), Address("10.8.0.2", "tun0")]


class PretendLink:
    def __init__(self, bind, port, *, insist, wake=None):
        self.bind, self.port = bind, port or 8437
        self.sent, self.arrived = [], [messages.Listening(self.port)]
        self.is_closed = False

    def send(self, message):
        self.sent.append(message)

    def received(self):
        arrived, self.arrived = self.arrived, []
        return arrived

    def close(self):
        self.is_closed = True

    def say(self, *said):
        self.arrived += said

    def join(self, party, seat):
        code = party.places[seat].code
        self.say(messages.Joined(code, f"the-key-of-{code}"), messages.Presence(code, True))
        return code

    def last(self, kind, code=None):
        found = [each for each in self.sent if isinstance(each, kind) and code in (None, getattr(each, "code", None))]
        return found[-1] if found else None


def pretend_phones(monkeypatch):
    """Returns the list that each new link joins."""
    links = []

    def connect(*arguments, **named):
        links.append(PretendLink(*arguments, **named))
        return links[-1]

    monkeypatch.setattr("deepseam.phones.party.Link", connect)
    monkeypatch.setattr("deepseam.phones.party.addresses", lambda: ADDRESSES)
    return links
