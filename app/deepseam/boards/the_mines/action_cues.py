"""How the events of The Mines are seen and heard."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.parts import packet
from deepseam.boards.the_mines import panels, scenery
from deepseam.boards.the_mines.drafts import Draft, Shopping
from deepseam.boards.the_mines.geometry import between, place_spot
from deepseam.boards.the_mines.hands import top_ids
from deepseam.boards.the_mines.looks import card_back
from deepseam.boards.the_mines.scenery import card_piece, miner_piece
from deepseam.language import _
from deepseam.rules.core import Event
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.art.looks import Label, Sprite
from deepseam.table.model.cues import Announce, Burst, Cue, Play, Put, Shake, Take
from deepseam.table.model.pieces import NOTICE, PANEL, Piece, Spot
from deepseam.table.theme import GOLD, NIGHT

AT_ONCE = 0.01
COUNT = 0.55
"""Seconds for each beat of the count of three."""


class Director:
    """The cues from one sight to the next. `was` is the spread of the first."""

    def __init__(self, game: TheMines, before: Sight[View], after: Sight[View], was: Spread) -> None:
        self.game, self.before, self.after, self.was = game, before, after, was

    def cues(self, events: Sequence[Event]) -> list[Cue]:
        return [cue for event in events for cue in self._cues(event, event.seat or 0)]

    def _cues(self, event: Event, seat: int) -> Iterator[Cue]:
        game, after = self.game, self.after
        match event.kind:
            case "dug":
                yield from self._dig(event, seat)
            case "combo":
                yield from self._play(seat, event["card"])
            case "moved":
                yield from self._move(event, seat)
            case "drew":
                yield from self._draw(event, seat)
            case "shuffled":
                yield from (Play("shuffle"), Shake("discards"), Shake("deck", wait=0.4))
            case "lay-down" | "stood" | "knocked-out" | "missed":
                pose = {"lay-down": "lying", "knocked-out": "out"}.get(event.kind, "")
                if event.kind == "missed":
                    yield Announce(_("{name} misses a turn.").format(name=after.names[seat]), wait=0.9)
                miner = miner_piece(game, after, seat, event["place"], pose)
                yield from (Put(miner), Play("cloth" if pose else "wood", 0.7, wait=0.3))
                if pose == "out":
                    yield Burst(miner.id, count=8, reach=70, wait=0.3)
            case "attacked":
                yield from (Play("whistle", 0.7), Shake(f"miner:{event['rival']}", wait=0.45))
            case "robbed":
                words = _("{name} robs {rival}!").format(name=after.names[seat], rival=after.names[event["rival"]])
                yield from (Play("hit"), Shake(f"miner:{event['rival']}"), Announce(words, wait=0.9))
            case "sealed":
                yield from self._seal(seat)
            case "fought":
                yield from self._reveal(event, seat)
            case "stole":
                yield from self._carry(card_back(70), packet(event["rival"]), seat)
            case "crystal" if event["rival"] is None:
                yield from self._find(event, seat)
            case "crystal":
                words = _("{name} takes the Crystal!").format(name=after.names[seat])
                yield from (Put("crystal"), Put("halo"), Play("glass"), Burst(f"miner:{seat}", count=16, reach=140))
                yield from (Announce(words, "the_mines/crystal", wait=1.4), Play())
            case "shop-opened":
                yield Play("coin", wait=0.2)
            case "bought":
                yield from self._pay(event, seat)
            case "shop-closed":
                yield from (Take(piece.id) for piece in self.was.pieces if piece.at.frame == PANEL)
                yield Play("card", 0.6, wait=0.2)
            case "discarded":
                (name,) = yield from self._show(seat, [event["card"]], [scenery.DISCARDS], 112)
                yield from (Play(wait=0.35), Put("discards"), Take(name, "discards", AT_ONCE))
            case "passed":
                yield from (Play("tick"), Shake(f"miner:{seat}", wait=0.3))
            case "won":
                yield from (Play("fanfare"), Burst(f"miner:{seat}", "the_mines/crystal", 14, 260, 44, wait=0.6))

    def _own(self, seat: int, cards: Sequence[str]) -> list[str]:
        """The pieces of a hand on show that these cards are."""
        return top_ids(seat, self.before.hands[seat].hand, cards) if seat in self.before.hands else []

    def _pay(self, event: Event, seat: int) -> Iterator[Cue]:
        """The payment is laid on the counter, if it is not there yet, and changes places with the wares."""
        view, paid = self.before.view, event["paid"]
        names = self._own(seat, paid)
        if not names:
            spots = [panels.aside_spot(view, seat, index, len(paid))[0] for index in range(len(paid))]
            names = yield from self._show(seat, paid, spots, panels.ON_COUNTER)
            yield Play(wait=0.8)
        yield from (Take(name, "discards") for name in names)
        basket = Shopping(self.game, view, self.before.draft or Draft()).basket
        yield from (Take(f"ware:{ware}", packet(seat)) for ware in basket)
        yield Play("coin", wait=0.4)

    def _show(
        self, seat: int, cards: Sequence[str], spots: Sequence[Spot], width: float
    ) -> Generator[Cue, None, list[str]]:
        """Cards leave a hand, seen or hidden, for these spots. Gives the ids of their pieces."""
        own = self._own(seat, cards)
        names = own or [f"shown:{index}" for index in range(len(cards))]
        for name, card, at in zip(names, cards, spots, strict=True):
            yield Put(card_piece(self.game, name, card, at, width, 9), None if own else packet(seat), seconds=0.25)
        return names

    def _bin(self, seat: int, card: str) -> str:
        return packet(seat) if card in self.game.crystals else "discards"

    def _play(self, seat: int, card: str) -> Iterator[Cue]:
        turn = self.before.view.turn
        at, width = scenery.played_spot(len(turn.played), len(turn.played) + max(1, turn.plays))
        (name,) = yield from self._show(seat, [card], [at], width)
        yield Play(wait=0.3)
        played = card_piece(self.game, f"played:{self.before.view.turns}:{len(turn.played)}", card, at, width)
        yield from (Put(replace(played, height=0, sink=self._bin(seat, card))), Take(name, at, AT_ONCE))

    def _move(self, event: Event, seat: int) -> Iterator[Cue]:
        if event["card"]:
            yield from self._play(seat, event["card"])
        yield from self._walk(seat, event["path"])

    def _walk(self, seat: int, path: Sequence[int]) -> Iterator[Cue]:
        steps = [miner_piece(self.game, self.after, seat, place, "") for place in path[1:]]
        via, seconds = tuple(step.at for step in steps[:-1]), 0.16 + 0.16 * len(steps)
        if self.before.view.carrier == seat:
            yield from (Put("crystal", via=via, seconds=seconds), Put("halo", via=via, seconds=seconds))
        yield Put(replace(steps[-1], sound="step"), via=via, seconds=seconds, wait=seconds)

    def _dig(self, event: Event, seat: int) -> Iterator[Cue]:
        """The cards strike the wall, it crumbles, the chamber turns over, a path snaps in and the miner crosses."""
        here, there, cards = event["from"], event["to"], event["cards"]
        wall = between(self.game, here, there)
        yield from (Take(piece.id) for piece in self.was.pieces if piece.id.startswith(("wall:", "sum:")))
        spots = [wall.moved(70 * (index - (len(cards) - 1) / 2), 0) for index in range(len(cards))]
        names = yield from self._show(seat, cards, spots, 190)
        yield from (Play(wait=0.4 * bool(cards)), Play("crumble"), Shake(f"chamber:{there}", 0.2))
        yield from (Burst(wall, f"the_mines/rubble-{kind}", 3 + kind, 40 + 12 * kind, 26) for kind in (1, 3, 5))
        yield from (Take(name, self._bin(seat, card)) for name, card in zip(names, cards, strict=True))
        yield from (Play(wait=0.22), Put(f"chamber:{there}", wait=0.3))
        if len(self.after.view.discards) > len(self.before.view.discards):
            yield Put("discards")
        yield Put(scenery.path_id(here, there), wall.moved(0, -120), seconds=0.16, wait=0.18)
        yield from self._walk(seat, (here, there))

    def _carry(self, look: Sprite, source: str | Spot, seat: int, name: str = "carried") -> Iterator[Cue]:
        """A face-down card flies to a seat's packet."""
        yield Put(Piece(name, look, scenery.packet_spot(self.after, seat), layer=9, sound="card"), source, wait=0.36)
        yield Take(name, packet(seat), AT_ONCE)

    def _draw(self, event: Event, seat: int) -> Iterator[Cue]:
        """A yield goes from the deck to the chamber that gives it, and from there to the hand."""
        count, at = event["count"], place_spot(self.game, event["place"])
        if event["cause"] == "crystal":
            at = scenery.packet_spot(self.after, seat)
        width = 60 if event["cause"] == "crystal" else 130
        names = [f"drawn:{seat}:{index}" for index in range(count)]
        for index, name in enumerate(names):
            spot = at.moved(width * 0.4 * (index - (count - 1) / 2), 0)
            yield Put(Piece(name, card_back(width), spot, layer=9, sound="card"), "deck", seconds=0.26, wait=0.07)
        yield Play(wait=0.22)
        held = self.after.hands[seat].hand if seat in self.after.hands else ()
        seen = [card for card in event.data.get("cards", ()) if card in held]
        yield from (Take(name, packet(seat), AT_ONCE if seen else 0.3) for name in names)
        yield from (Put(name, at) for name in top_ids(seat, held, seen))
        yield Play(wait=0.15)

    def _seal(self, seat: int) -> Iterator[Cue]:
        """Every card of the hand goes at once, chosen or not, so that nothing shows how many were sealed."""
        side = int(seat != self.before.view.turn.seat)
        held = self.before.hands[seat].hand if seat in self.before.hands else ()
        yield from (Take(name, packet(seat), AT_ONCE) for name in self._own(seat, held))
        yield from (Take(f"total:{side}"), Take("first-card"), Take("fight-rule"))
        yield Put(panels.sealed_piece(side, seat), wait=0.45)

    def _reveal(self, event: Event, seat: int) -> Iterator[Cue]:
        """One, two, three, and both sides turn over."""
        fighters, winner, arena = (seat, event["rival"]), event["winner"], Spread(self.was.extent)
        panels.lay_arena(arena, self.before, fighters)
        yield from (Put(piece) for piece in arena.pieces)
        for beat in ("1", "2", "3"):
            yield Put(
                Piece(
                    "count", Label(200, 190, beat, 150, GOLD, "bold", outline=NIGHT), panels.VERDICT, layer=5, height=0
                )
            )
            yield from (Shake("sealed:0", 0.2), Shake("sealed:1", 0.2), Play("tick", wait=COUNT))
        shown: list[tuple[str, str]] = []
        for side, cards in enumerate((event["cards"], event["rival_cards"])):
            yield from (Take(name, panels.ring_spot(side), AT_ONCE) for name in self._own(fighters[side], cards))
            yield Take(f"sealed:{side}")
            for index, card in enumerate(cards):
                at, name = panels.fight_spot(side, index, len(cards)), f"fought:{side}:{index}"
                yield Put(
                    Piece(name, card_back(panels.FIGHT_CARD), panels.ring_spot(side), layer=3, height=0, face_up=False)
                )
                yield Put(panels.fanned(card_piece(self.game, name, card, at, panels.FIGHT_CARD, 3), len(cards)))
                shown.append((name, self._bin(fighters[side], card)))
            yield Put(
                panels.total_piece(side, event["rival_total" if side else "total"], wins=winner == fighters[side])
            )
        yield from (Take("count"), Play("flip", wait=0.8))
        words = _("A tie.") if winner is None else _("{name} wins the fight!").format(name=self.after.names[winner])
        if winner is not None:
            side = int(winner == seat)
            yield Put(panels.fighter_piece(self.before, side, fighters[side], "out"))
            yield Burst(f"fighter:{side}")
        verdict = Label(380, 170, words, 42, GOLD, "title", outline=NIGHT)
        yield from (
            Play("hit"),
            Put(Piece("verdict", verdict, panels.VERDICT.moved(0, 30), layer=5, height=0), wait=1.4),
        )
        yield from (Take(name, to) for name, to in shown)
        yield from (Take(name) for name in ("verdict", "total:0", "total:1", *(piece.id for piece in arena.pieces)))
        yield Play(wait=0.3)

    def _find(self, event: Event, seat: int) -> Iterator[Cue]:
        """The Crystal rises out of its chamber, fills the cave with light, and turns into its card."""
        chamber, above = place_spot(self.game, event["place"]), Spot(NOTICE, 0, -200)
        rays = Piece("find-rays", Sprite("the_mines/rays", 900), above, layer=-3, height=0)
        gem = Piece("find", Sprite("the_mines/crystal", 270), above, layer=-1, height=12, sound="glass")
        card = card_piece(self.game, "find-card", event["card"], Spot(NOTICE, 0, 200), 180, -1)
        yield from (Play("glass"), Shake(f"chamber:{event['place']}"), Burst(chamber, count=16, reach=150, wait=0.5))
        yield from (Play("fanfare"), Put(rays, chamber, seconds=0.7), Put(gem, chamber, seconds=0.7, wait=0.7))
        yield from (Burst(above, count=24, reach=480, size=54), Burst(above, "the_mines/crystal", 10, 380, 44))
        yield Put(card, above, seconds=0.5)
        yield Announce(_("{name} has found the Crystal!").format(name=self.after.names[seat]), wait=2.2)
        yield from (
            Take(rays.id, chamber, 0.5),
            Take(gem.id, "crystal", 0.5),
            Take(card.id, "shrine-card", 0.5, wait=0.45),
        )
        yield from (Put("halo"), Put("crystal"))
