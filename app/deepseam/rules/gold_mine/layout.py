"""Gold Mine's components, as an owner types them in."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

from deepseam.rules.core import Layout, LayoutError

SIDES = "NESW"
MOST_TILES = 1500
Count = Annotated[int, Meta(ge=0, le=500)]
Quota = Annotated[int, Meta(ge=1, le=500)]


class TileEntry(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    kind: Literal["gold", "tunnel", "cavern"]
    tunnels: Annotated[str, Meta(max_length=200)] = ""
    count: Count
    passages: Count = 0
    mud: Count = 0

    def mouths(self) -> tuple[tuple[str, ...], ...]:
        """The mouths of each tunnel."""
        return tuple(tuple(tunnel.split()) for tunnel in self.tunnels.upper().split("|"))

    def fault(self) -> str:
        """What is wrong and how to put it right; empty if nothing is."""
        if max(self.passages, self.mud) > self.count:
            return f"passages and mud can each be at most the count, {self.count}. Lower them or raise the count"
        if self.kind == "cavern":
            return "a cavern is open on all sides. Remove its tunnels" if self.tunnels.strip() else ""
        tunnels = self.mouths()
        if not all(tunnels):
            return 'every tunnel needs a mouth. Write them like "N E | S W"'
        if self.kind == "gold" and len(tunnels) > 1:
            return "a gold chamber has one tunnel. Remove the |"
        return self._fault_of_mouths([mouth for tunnel in tunnels for mouth in tunnel])

    @staticmethod
    def _fault_of_mouths(mouths: list[str]) -> str:
        for mouth in mouths:
            if mouth[0] not in SIDES or mouth[1:] not in ("", "1", "2"):
                return f"{mouth!r} is no mouth. Use N, E, S or W, alone or followed by 1 or 2"
        for side in SIDES:
            if sorted(mouth for mouth in mouths if mouth[0] == side) not in ([], [side], [f"{side}1", f"{side}2"]):
                return f"an edge has one mouth or two. Name {side} once, or {side}1 and {side}2 once each"
        return ""


class GoldMineLayout(Layout, frozen=True, forbid_unknown_fields=True, kw_only=True):
    quotas: Annotated[tuple[Quota, ...], Meta(min_length=5, max_length=5)]
    opening: Count
    open_spaces: Annotated[int, Meta(ge=0, le=40)]
    hand: Annotated[int, Meta(ge=1, le=50)]
    gold_tokens: Annotated[int, Meta(ge=0, le=50)]
    bat_tokens: Annotated[int, Meta(ge=0, le=50)]
    tiles: Annotated[tuple[TileEntry, ...], Meta(min_length=1, max_length=300)]

    @property
    def nuggets(self) -> int:
        return sum(entry.count for entry in self.tiles if entry.kind == "gold")

    def check(self) -> None:
        for number, entry in enumerate(self.tiles, 1):
            if fault := entry.fault():
                raise LayoutError(f"tiles, entry {number} ({entry.kind} {entry.tunnels!r}): {fault}.")
        total = sum(entry.count for entry in self.tiles)
        if total > MOST_TILES:
            raise LayoutError(f"tiles: there are {total}. Lower the counts to {MOST_TILES} in all.")
        if self.opening > total:
            raise LayoutError(f"opening: {self.opening} is more than the {total} tiles. Lower it or add tiles.")
        if max(self.quotas) > self.nuggets:
            raise LayoutError(
                f"quotas: {max(self.quotas)} is more than the {self.nuggets} nuggets. Lower it or add gold tiles."
            )
