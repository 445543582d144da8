"""The glyphs on buttons, drawn on a 96 square."""

from __future__ import annotations

from collections.abc import Iterator

from art.kit import document
from art.table.paint import circle, group, line

INK = "#2b1b0e"


def _pen(path: str, width: float = 9) -> str:
    return line(path, INK, width)


def _solid(path: str, rounding: float = 5) -> str:
    """A filled outline with softened corners; inner outlines are holes."""
    return (
        f'<path d="{path}" fill="{INK}" fill-rule="evenodd" stroke="{INK}" stroke-width="{rounding:g}"'
        ' stroke-linejoin="round"/>'
    )


def _mirrored(glyph: str) -> str:
    return group(glyph, "matrix(-1 0 0 1 96 0)")


_BACK = _pen("M60 18L30 48L60 78", 12)
_FIRST = _pen("M22 20V76", 10) + _solid("M76 20V76L36 48Z")
_PHONE = _pen("M36 9H60Q70 9 70 19V77Q70 87 60 87H36Q26 87 26 77V19Q26 9 36 9Z", 8) + _pen("M43 74H53", 7)
_TEETH = "".join(group(_solid("M42 9H54L57 24H39Z", 3), f"rotate({45 * n} 48 48)") for n in range(8))

GLYPHS = {
    "undo": _pen("M30 36H58A21 21 0 0 1 58 78H34", 10) + _solid("M10 36L34 16V56Z"),
    "hint": _pen("M37 64C37 54 25 50 25 34A23 23 0 0 1 71 34C71 50 59 54 59 64Z", 8)
    + _pen("M38 76H58M43 87H53", 7)
    + _pen("M38 34A10 10 0 0 1 48 24", 5),
    "log": _pen("M36 24H82M36 48H82M36 72H70") + _solid("".join(circle(17, y, 4) for y in (24, 48, 72))),
    "rules": _pen("M48 26Q32 14 10 20V74Q32 68 48 80Q64 68 86 74V20Q64 14 48 26V80", 7)
    + _pen("M22 36Q30 35 37 39M22 52Q30 51 37 55M74 36Q66 35 59 39M74 52Q66 51 59 55", 5),
    "menu": _pen("M16 24H80M16 48H80M16 72H80", 10),
    "fit": _pen("M14 34V14H34M62 14H82V34M82 62V82H62M34 82H14V62") + _solid("M38 38H58V58H38Z"),
    "turn": _pen("M76 62A31 31 0 1 1 68 26", 10) + _solid("M83 12V42H53Z"),
    "plus": _pen("M48 18V78M18 48H78", 12),
    "minus": _pen("M18 48H78", 12),
    "close": _pen("M23 23L73 73M73 23L23 73", 12),
    "check": _pen("M16 51L38 73L80 25", 12),
    "back": _BACK,
    "next": _mirrored(_BACK),
    "play": _solid("M28 17V79L80 48Z", 7),
    "pause": _solid("M25 19H38V77H25ZM58 19H71V77H58Z", 7),
    "first": _FIRST,
    "last": _mirrored(_FIRST),
    "bot": _solid(f"M30 30H66Q78 30 78 42V70Q78 82 66 82H30Q18 82 18 70V42Q18 30 30 30Z{circle(35, 50, 8)}"
                  f"{circle(61, 50, 8)}M34 66H62V74H34Z", 1)
    + _pen("M48 30V16M10 49V63M86 49V63", 7) + _solid(circle(48, 13, 5)),
    "person": _solid(circle(48, 28, 15) + "M17 83C17 45 79 45 79 83Z"),
    "eye": _pen("M8 48C28 14 68 14 88 48C68 82 28 82 8 48Z", 7) + _solid(circle(48, 48, 11)),
    "settings": _TEETH + _solid(circle(48, 48, 29) + circle(48, 48, 13), 1),
    "trash": _pen("M16 25H80M37 23V12H59V23M24 27L28 84H68L72 27", 8) + _pen("M41 41V69M55 41V69", 6),
    "pencil": _solid("M13 83L18 62L55 25L71 41L34 78ZM63 17L70 10L86 26L79 33Z", 4),
    "clock": _pen(circle(48, 48, 36) + "M48 27V50L63 59", 8),
    "chair": _pen("M30 10V56M66 10V56M30 18H66M30 35H66M24 64V87M72 64V87", 8) + _solid("M28 53H68L77 64H19Z"),
    "phone": _PHONE,
    "phone-off": _PHONE + _pen("M10 86L86 10", 9),
    "trophy": _solid("M29 13H67V36A19 21 0 0 1 29 36ZM31 85L35 76H61L65 85Z")
    + _pen("M28 22H12Q12 46 32 47M68 22H84Q84 46 64 47", 6) + _pen("M48 56V76"),
    "backspace": _pen("M33 21H87V75H33L8 48Z", 7) + _pen("M47 37L69 59M69 37L47 59", 7),
    "shift": _pen("M48 13L83 51H63V81H33V51H13Z", 8),
    "sleep": _solid("M38 16A35 35 0 1 0 78 62A33 33 0 0 1 38 16Z", 3) + _pen("M61 16H81L61 39H81", 6),
}  # fmt: skip


def drawings() -> Iterator[tuple[str, str]]:
    for name, glyph in GLYPHS.items():
        yield f"icon-{name}", document(96, 96, glyph)
