"""How the events are seen and heard: area by area, cube by cube."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from deepseam.boards.daffodil_line import areas, cards, depot, route, words
from deepseam.boards.daffodil_line.geometry import BAG, on
from deepseam.boards.daffodil_line.looks import art, good_art
from deepseam.boards.daffodil_line.setting import Setting, goods_id, labourer_id, sound_of
from deepseam.boards.parts import packet
from deepseam.language import _
from deepseam.rules.core import Event
from deepseam.rules.daffodil_line import CLOSED, CUBES, NOBODY
from deepseam.table.art.looks import Sprite
from deepseam.table.model.cues import Announce, Burst, Cue, Play, Put, Shake, Take
from deepseam.table.model.pieces import NOTICE, PANEL, Piece, Spot

FLIGHT, APART, MOST_FLYING = 0.38, 0.09, 8


class Script:
    """The cues between two laid-out tables."""

    def __init__(self, before: Setting, after: Setting) -> None:
        self.before, self.after = before, after
        self.lying = {piece.id: piece for each in (before, after) for piece in each.spread.pieces}
        self.staying = {piece.id for piece in after.spread.pieces}
        self.cues: list[Cue] = []

    def tell(self, events: Sequence[Event]) -> list[Cue]:
        for piece in self.before.spread.pieces:
            if piece.id not in self.staying and (piece.at.frame == PANEL or piece.id.startswith(("sleep:", "lit:"))):
                self.cues.append(Take(piece.id))
        for event in events:
            for part in (self._labour, self._line, self._trade, self._contracts, self._round_end):
                part(event, event.seat or 0)
        return self.cues

    def _fly(self, goods: Mapping[str, int], start: str | Spot, end: str | Spot) -> None:
        """Goods go one after another from one place to another."""
        at = self.lying[end].at if isinstance(end, str) else end
        flying = [good for good, count in goods.items() for _index in range(min(count, MOST_FLYING))]
        names = [f"flying:{len(self.cues)}:{index}" for index in range(len(flying))]
        for name, good in zip(names, flying, strict=True):
            piece = Piece(
                name,
                Sprite(art("rubble-1"), 80) if good == "rubble" else Sprite(good_art(good), 38),
                at,
                layer=20,
                sound=sound_of(good),
            )
            self.cues.append(Put(piece, start, seconds=FLIGHT, wait=APART))
        if names:
            self.cues += [Play(wait=FLIGHT - APART), *map(Take, names)]

    def _gain(self, seat: int, good: str, count: int, start: str | Spot) -> None:
        self._fly({good: count}, start, goods_id(seat, good))
        self.cues.append(Put(goods_id(seat, good)))

    def _pay(self, seat: int, paid: Mapping[str, int], end: str | Spot) -> None:
        for good, count in paid.items():
            self.cues.append(Put(goods_id(seat, good)))
            self._fly({good: count}, goods_id(seat, good), end)

    def _labour(self, event: Event, seat: int) -> None:
        match event.kind:
            case "placed" | "moved":
                self.cues.append(Put(labourer_id(seat, event["labourer"]), wait=0.32))
            case "hired":
                self._pay(seat, {"coal": event["coal"]}, "bag")
                self.cues.append(Put(labourer_id(seat, self.after.railway.layout.labourers), wait=0.3))
            case "resolving":
                posts = enumerate(self.after.view.players[seat].posts)
                hops = [Shake(labourer_id(seat, labourer)) for labourer, post in posts if post == event["space"]]
                self.cues += [
                    Put(areas.cursor(self.after.railway, event["area"]), seconds=0.2),
                    *hops,
                    Play("tick", 0.5, wait=0.35),
                ]
            case "extra-action":
                self.cues += [
                    Put(areas.cursor(self.after.railway, event["area"]), seconds=0.2),
                    Play("tick", 0.5, wait=0.2),
                ]
            case "surveyed":
                self.cues.append(Put(f"surveyor:{seat}", seconds=0.4, wait=0.45))
            case "start-marker":
                self.cues.append(Put("start-marker", seconds=0.4, wait=0.4))
            case "copied":
                self.cues += [Shake(f"engine:{event['locomotive']}"), Play("whistle", 0.5, wait=0.4)]
            case "passed" | "slept":
                self.cues.append(Play("cloth", 0.4))

    def _line(self, event: Event, seat: int) -> None:
        if "spot" not in event.data or event["spot"] is None:
            return
        spot, by_player = event["spot"], event.seat is not None
        name, owner = f"spot:{spot}", self.after.view.owners[spot]
        match event.kind:
            case "dug" | "filled":
                if event.kind == "filled" and by_player:
                    self._pay(seat, {"rubble": event["amount"]}, name)
                self.cues += [
                    *map(Put, route.front_pieces(self.after, spot)),
                    Put(route.spot_piece(self.after, spot, event["left"], NOBODY)),
                    Burst(name, art("rubble-1"), 6, 56, 34),
                    Play("splash" if event.kind == "filled" else "crumble", 0.7, wait=0.1 if by_player else 0.4),
                ]
                if event.kind == "dug" and by_player:
                    self._gain(seat, "rubble", event["amount"], name)
            case "units-lost":
                self.cues.append(Shake(name))
            case "laid":
                if by_player:
                    self._pay(seat, {"steel": 1}, name)
                self.cues += [Put(route.spot_piece(self.after, spot, 0, owner), wait=0.35), Play("hit", 0.5)]
            case "built":
                self._pay(seat, event["paid"], name)
            case "claimed":
                self.cues += [Put(f"marker:{spot}", wait=0.32), Put(name), Burst(name, count=8, reach=60)]
            case "closed":
                self.cues += [Put(route.spot_piece(self.after, spot, 0, CLOSED)), Shake(name), Play("wood", wait=0.18)]
            case "daffodil":
                self.cues += [Burst(name, art("daffodil"), 8, 80), Play("glass", 0.6)]
                self._gain(seat, "daffodil", 1, name)

    def _trade(self, event: Event, seat: int) -> None:
        match event.kind:
            case "took":
                good = event["good"]
                top = f"cube:{good}:{self.before.view.yard[CUBES.index(good)] - 1}"
                self.cues.append(Put(f"bin:{good}"))
                if top in self.lying:
                    self.cues += [Take(top, goods_id(seat, good), wait=0.3), Put(goods_id(seat, good))]
                else:
                    self._gain(seat, good, 1, f"bin:{good}")
            case "converted":
                card = f"option:convert {event['good']}"
                works = card if card in self.staying else "area:2"
                self._pay(seat, event["paid"], works)
                self.cues += [Play("fire" if event["good"] == "steel" else "crumble", 0.7), Burst(works, count=8)]
                self._gain(seat, event["good"], event["amount"], works)
            case "bought":
                self._pay(seat, event["paid"], "shed")
                self.cues.append(Put(f"engine:{event['locomotive']}", seconds=0.4, wait=0.4))
                self._gain(seat, "coal", event["coal"], "shed")
            case "returned":
                self.cues.append(Put(f"engine:{event['locomotive']}", seconds=0.4, wait=0.4))
            case "upkeep-paid" if not event["contract"]:
                self._pay(seat, {"steel": 1}, "shed")
            case "drew-cubes":
                self.cues += [Shake("bag"), Play("cloth", wait=0.3)]
                for good, count in Counter(event["cubes"]).items():
                    if good != "event":
                        self._gain(seat, good, count, "bag")

    def _contracts(self, event: Event, seat: int) -> None:
        match event.kind:
            case "signed":
                name = f"contract:{event['contract']}"
                self.cues.append(Put(name, wait=0.35) if name in self.staying else Take(name, packet(seat), wait=0.35))
            case "played":
                number = event["contract"]
                terms = cards.terms_of(self.after.railway.contracts[number], self.after.outlook.progress(seat, number))
                shown = Piece("played", cards.ContractCard(terms), Spot(NOTICE, 0, 0), height=12, sound="card")
                wait = 0.6 if self.after.sight.seats[seat].bot is None else 1.6
                self.cues += [Put(shown, packet(seat), wait=wait), Take(shown.id, packet(seat), wait=0.2)]
            case "discarded":
                self.cues += [
                    *(Take(f"contract:{card}", "deck") for card in event["contracts"]),
                    Play("card", wait=0.2),
                ]
            case "offer":
                self.cues += [Put(f"contract:{card}", wait=0.14) for card in event["offer"] if card]
            case "reshuffled":
                self.cues += [Shake("deck"), Play("shuffle", wait=0.4)]
            case "drew-contracts" | "kept":
                self.cues.append(Play("flip"))
            case "forecast-set":
                self.cues += [Put(f"weather:{self.after.view.round + 1}"), Play("flip", wait=0.3)]

    def _round_end(self, event: Event, seat: int) -> None:
        match event.kind:
            case "weather":
                moving = [name for name in self.lying if name.startswith(("weather:", "rate:"))]
                self.cues += [Put(name) if name in self.staying else Take(name) for name in moving]
                kind = event["weather"]
                self.cues.append(Announce(_(words.WEATHER[kind]), art(f"weather-{kind}"), wait=1.2))
            case "refilled":
                self._tumble(event["cubes"])
            case "event":
                self.cues += [Take(f"event-cube:{space}") for space in event["returned"]]
                title = _("Event: {event}").format(event=_(words.EVENT_NAMES[event["event"]]))
                self.cues += [
                    Put(depot.event_cube(self.after, event["space"]), wait=0.4),
                    Play("whistle", 0.6),
                    Announce(title, art(f"event-{event['event']}"), wait=1.1),
                    Play(),
                ]
            case "last-round":
                says = _("One more round!") if event["cause"] == "event" else _("This is the last round!")
                self.cues += [Play("whistle"), Announce(says, art("start-marker"), wait=1.4)]

    def _tumble(self, cubes: Sequence[str]) -> None:
        """Each cube hops out of the bag and into its bin."""
        self.cues += [Shake("bag"), Play("cloth", wait=0.3)]
        held = dict(zip(CUBES, self.before.view.yard, strict=False))
        for index, good in enumerate(cube for cube in cubes if cube in held):
            name, hop = f"cube:{good}:{held[good]}", on(BAG, 86 + 37 * (index % 4), -20 - 11 * (index % 3))
            held[good] += 1
            if name in self.staying:
                self.cues.append(Put(name, "bag", (Spot(hop.frame, hop.x, hop.y, 70 + 50 * index),), 0.45, wait=0.11))
            else:
                self._fly({good: 1}, "bag", depot.cube_spot(good, held[good]))
            self.cues.append(Put(depot.bin_piece(good, held[good])))
        self.cues.append(Play(wait=0.4))
