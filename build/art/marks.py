"""The seats' marks, which tell pieces apart without colour."""

from __future__ import annotations

from art.kit import SEAT_MARKS

# Each outline fills a box of 100 units centred on the origin.
OUTLINES = {
    "heart": "M0 46C-14 32-48 10-48-17C-48-46-12-53 0-25C12-53 48-46 48-17C48 10 14 32 0 46Z",
    "clover": "M-13-9A22 22 0 1 1 13-9A22 22 0 1 1 6 20Q7 38 17 49H-17Q-7 38-6 20A22 22 0 1 1-13-9Z",
    "drop": "M0-50C10-28 35-8 35 16A35 34 0 0 1-35 16C-35-8-10-28 0-50Z",
    "star": "M0-49L14-17L50-13L23 11L31 46L0 28L-31 46L-23 11L-50-13L-14-17Z",
    "moon": "M8-47A47 47 0 1 0 46 19A39 39 0 0 1 8-47Z",
    "ring": "M0-46A46 46 0 1 1 0 46A46 46 0 1 1 0-46ZM0-24A24 24 0 1 0 0 24A24 24 0 1 0 0-24Z",
    "bolt": "M-7-50H27L10-14H36L-19 50L-6 8H-33Z",
}


def mark(colour_name: str, x: float, y: float, size: float, fill: str) -> str:
    """The mark of the seat with this colour, `size` units across and centred on x, y."""
    outline = OUTLINES[SEAT_MARKS[colour_name]]
    return f'<path transform="translate({x:g} {y:g}) scale({size / 100:g})" d="{outline}" fill="{fill}"/>'
