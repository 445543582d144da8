"""The Daffodil Line's actions. Contracts and locomotives are known by their numbers."""

from __future__ import annotations

from deepseam.rules.core import TypedAction

SpaceName = tuple[str] | tuple[str, int]
"""An area's name, and the number of a space in it from 1. The surveyors' one space has no number."""


def _space_name(area: str, number: int | None) -> SpaceName:
    return (area,) if number is None else (area, number)


class PlaceLabourer(TypedAction, frozen=True, tag="place"):
    area: str
    number: int | None = None

    @property
    def space_name(self) -> SpaceName:
        return _space_name(self.area, self.number)


class MoveLabourer(TypedAction, frozen=True, tag="move"):
    """Move a placed labourer, by contract 28."""

    labourer: int
    """An index into the seat's `posts`."""
    area: str
    number: int | None = None

    @property
    def space_name(self) -> SpaceName:
        return _space_name(self.area, self.number)


class Build(TypedAction, frozen=True, tag="build"):
    spot: int
    swaps: int | None = None
    """How much of the steel is paid in iron, or of the stone in rubble, if any is."""


class Buy(TypedAction, frozen=True, tag="buy"):
    locomotive: int
    swaps: int | None = None
    """How much of the steel is paid in iron, if any is."""


Purchase = Build | Buy


class Hire(TypedAction, frozen=True, tag="hire"):
    """Hire the pub labourer for this round."""


class Copy(TypedAction, frozen=True, tag="copy"):
    """Borrow the ability of a rival's locomotive."""

    locomotive: int


class PlayContract(TypedAction, frozen=True, tag="play"):
    """Use a contract's effect."""

    contract: int


class Sleep(TypedAction, frozen=True, tag="sleep"):
    """Be asked no more about a contract this round."""

    contract: int


class Take(TypedAction, frozen=True, tag="take"):
    """Take one cube from the yard."""

    good: str


class Dig(TypedAction, frozen=True, tag="dig"):
    """Finish the whole front, by contract 3."""


class Convert(TypedAction, frozen=True, tag="convert"):
    """One conversion, named by what it makes."""

    good: str


class Lay(TypedAction, frozen=True, tag="lay"):
    """Lay the next route card."""


class Sign(TypedAction, frozen=True, tag="sign"):
    """Take a contract from the offer."""

    contract: int


class Survey(TypedAction, frozen=True, tag="survey"):
    """Walk the surveyor one station on."""


class SetWeather(TypedAction, frozen=True, tag="weather"):
    """Choose the next round's weather, by contract 4."""

    weather: str


class Keep(TypedAction, frozen=True, tag="keep"):
    """Keep contract 5, or one of those that it drew."""

    contract: int


class Draw(TypedAction, frozen=True, tag="draw"):
    """Refill the yard from the bag, which ends the round."""


class Pay(TypedAction, frozen=True, tag="pay"):
    """Pay a locomotive's upkeep in steel."""


class Discard(TypedAction, frozen=True, tag="discard"):
    """Pay a locomotive's upkeep with a contract."""

    contract: int


class Return(TypedAction, frozen=True, tag="return"):
    """Give a locomotive back instead of paying its upkeep."""


class Pass(TypedAction, frozen=True, tag="pass"):
    """Decline, or stop early."""
