"""Handing each player an award that the game's events bear out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from deepseam.language import _

Rank = Literal["alone", "shared", "mention"]
_WORTH: dict[Rank, float] = {"alone": 100, "shared": 60, "mention": 30}


class Feat(NamedTuple):
    """Something that can be counted for every seat."""

    title: str
    """Of the award for the highest figure."""
    picture: str
    figures: Sequence[int]
    deed: Callable[[int], str]
    """For a figure, what was done, with `{count}` in its place."""


class Award(NamedTuple):
    title: str
    picture: str
    deed: str
    rank: Rank = "mention"
    feat: Feat | None = None


def rank_in(feat: Feat, seat: int) -> Rank:
    """A figure that is beaten, or that beats nobody's, earns no title."""
    best = max(feat.figures)
    if feat.figures[seat] < best or min(feat.figures) == best:
        return "mention"
    return "alone" if feat.figures.count(best) == 1 else "shared"


def _worth(feat: Feat, seat: int, place: int) -> float:
    """A clear lead counts for more than a narrow one or a single deed, and so does a feat early in the list."""
    own = feat.figures[seat]
    rival = max((figure for other, figure in enumerate(feat.figures) if other != seat), default=0)
    return _WORTH[rank_in(feat, seat)] + 6 * (own - rival) / (own + max(0, rival)) + 3 * min(own, 4) - place


def _award(feat: Feat | None, seat: int) -> Award:
    if feat is None:
        return Award(_("Good company"), "table/chair", _("Saw the game through to its end."))
    rank, figure = rank_in(feat, seat), feat.figures[seat]
    titles = {"alone": feat.title, "shared": _("{title} (shared)").format(title=feat.title)}
    return Award(
        titles.get(rank, _("Worth a mention")), feat.picture, feat.deed(figure).format(count=figure), rank, feat
    )


def hand_out(feats: Sequence[Feat], players: int) -> list[Award]:
    """An award for each seat, no two for the same feat, with as many titles among them as can be."""
    ways: dict[frozenset[int], tuple[float, dict[int, Feat]]] = {frozenset(): (0, {})}
    for place, feat in enumerate(feats):
        worths = {seat: _worth(feat, seat, place) for seat in range(players) if feat.figures[seat] > 0}
        for served, (total, given) in list(ways.items()):
            for seat in sorted(worths.keys() - served):
                more, worth = served | {seat}, total + worths[seat]
                if more not in ways or ways[more][0] < worth:
                    ways[more] = worth, given | {seat: feat}
    best = max(ways.values(), key=lambda way: way[0])[1]
    return [_award(best.get(seat), seat) for seat in range(players)]
