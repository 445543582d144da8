"""Things found in any mine, each drawn about the origin."""

from __future__ import annotations

from art.brush import (
    CREAM,
    FLAME,
    IRON,
    STEEL,
    WHITE,
    WOOD,
    around,
    at,
    box,
    flat,
    glow,
    halo,
    line,
    oval,
    rivet,
    rod,
    soft,
    solid,
    stamp,
)


def wheel(x: float, y: float, radius: float, colour: str = WOOD) -> str:
    spokes = "".join(f"M0 0L{px:.1f} {py:.1f}" for px, py in around(8, 0, 0, 24, 12))
    body = flat(oval(0, 0, 26), "#24140e") + rod(spokes, colour, 4) + rod(oval(0, 0, 24), colour, 6)
    return at(x, y, stamp(body + line(oval(0, 0, 28.5), IRON, 3) + rivet(0, 0, 7)), radius / 30)


def pickaxe() -> str:
    """Gripped at the origin, head up."""
    head = solid("M-58-56Q-34-88 0-88T58-56Q30-72 0-72T-58-56Z", STEEL, depth=3)
    return rod("M0 40V-92", "#b57c42", 8) + head + solid(box(-8, -91, 16, 23, 3), IRON, depth=2) + rivet(0, -80, 2.4)


def lantern(lit: bool = True) -> str:
    """Hanging from the origin, 62 tall."""
    body = line(oval(0, 7, 7), IRON, 2.5) + flat("M-12 22H12L15 52H-15Z", halo("#fffbe0", FLAME, "#e8862a"))
    body += flat("M0 29Q9 44 0 48Q-9 44 0 29", WHITE) + line("M-12 22L-15 52M12 22L15 52", "#4a2c14", 2.6)
    body += solid("M-17 23Q0 2 17 23Z", "#b07a30", depth=2) + solid(box(-18, 52, 36, 8, 2), "#b07a30", depth=2)
    return (glow(0, 38, 110, FLAME, 0.7) if lit else "") + body


def steam(x: float, y: float) -> str:
    return soft(line(f"M{x - 6} {y}q-9-12 0-22t0-24M{x + 7} {y}q-9-14 0-26t2-28", WHITE, 4, 0.6), 1.6)


def mushroom(x: float, y: float, size: float = 1, cap: str = "#d8402f") -> str:
    body = solid("M-4-12L-5 0Q0 3 5 0L4-12Z", CREAM, 1, 0) + solid("M-14-10Q-12-26 0-26T14-10Q0-6-14-10Z", cap, 1, 3)
    return at(x, y, stamp(body + flat(oval(-6, -16, 2.2) + oval(2, -21, 2) + oval(7, -14, 2), CREAM)), size)
