"""Dwarfs in any pose. A figure stands on the origin and is about 215 units tall."""

from __future__ import annotations

from dataclasses import dataclass

from art.brush import GOLD, INK, WHITE, at, box, dark, flat, light, line, oval, rod, solid, stamp
from art.gems import Point
from art.kit import SEAT_COLOURS

SKIN, LEATHER = "#f2b88c", "#6a4026"
BEARDS = {
    "red": "#f0ebe0",
    "green": "#d9772e",
    "blue": "#e3e0dc",
    "yellow": "#8a532c",
    "black": "#cfcfd6",
    "white": "#b8562a",
    "purple": "#ecc568",
}
BROWS = {"cross": (-3, 5), "sly": (-3, 3), "shock": (-3, -8), "sad": (2, -5), "whistle": (-2, -7)}


@dataclass(frozen=True)
class Pose:
    """Where the hands and feet are, and the face that goes with it."""

    mood: str = "glad"
    left: Point = (-54, -66)
    right: Point = (54, -66)
    feet: tuple[Point, Point] = ((-21, 0), (21, 0))
    look: float = 0


RUNNING = ((-50, -20), (36, 0))


def contrast(seat: str) -> str:
    """The paint that shows a mark best on this seat's colour."""
    return "#2a1c18" if seat in ("white", "yellow") else "#fffaf0"


def _eye(mood: str, look: float) -> str:
    if mood in ("asleep", "laugh"):
        return line("M7-3Q13 3 19-3" if mood == "asleep" else "M7-1Q13-9 19-1", INK, 2.4)
    if mood == "dazed":
        return line("M8-8L18 1M18-8L8 1", INK, 2.8)
    tall = 8 if mood == "shock" else 6
    eye = flat(oval(13, -4, 6, tall), WHITE) + line(oval(13, -4, 6, tall), dark(SKIN, 0.6), 1)
    eye += flat(oval(13 + look * 2.6, -3.5, 2.3 if mood == "shock" else 3.4), INK)
    eye += flat(oval(12 + look * 2.6, -5, 1), WHITE)
    return eye + (
        flat("M6-4Q6-11 13-11T20-5Z", dark(SKIN, 0.14)) + line("M7-4L19-5", INK, 1.4) if mood == "sly" else ""
    )


def face(mood: str, hair: str, look: float = 0, beard: bool = True) -> str:
    """A head centred on the origin, 62 units across."""
    body = solid(oval(-32, 0, 7, 10), SKIN) + solid(oval(32, 0, 7, 10), SKIN) + solid(oval(0, 0, 31, 30), SKIN)
    body += flat(oval(-20, 8, 7, 5) + oval(20, 8, 7, 5), "#ec6a5a", 0.5)
    if beard:
        locks = (
            "M-31 2Q-42 22-34 38L-37 44Q-28 46-24 56L-17 55Q-10 68 3 74Q8 66 17 56L24 58Q28 46 37 43L34 37Q42 20 31 2"
        )
        body += solid(locks + "Q26 16 0 14Q-26 16-31 2Z", hair, depth=6)
        body += line(
            "M-25 30q0 10 6 18M-12 40q1 12 8 20M4 44q2 8 0 18M15 38q1 8-3 14M27 28q0 8-4 16", dark(hair), 1.4, 0.6
        )
    drop = 0 if beard else -4
    if mood in ("shock", "dazed", "asleep", "whistle"):
        mouth = flat(oval(0, 29, 6, 8 if mood == "shock" else 4), "#4a1418")
    elif mood in ("cross", "sad"):
        mouth = line("M-7 30Q0 24 7 30", "#4a1418", 3)
    else:
        mouth = flat("M-12 21H12Q10 36 0 36T-12 21", "#4a1418") + flat(oval(0, 32.5, 5.5, 3), "#e8706c")
    body += at(0, drop, mouth, 1 if beard else 0.9)
    outer, inner = BROWS.get(mood, (0, -2))
    for flip in (False, True):
        half = _eye(mood, -look if flip else look) + solid("M0 11Q14 8 20 15Q25 19 30 15Q24 30 0 20Z", hair, 1.3, 2)
        half += solid(f"M5 {inner - 12}q0-7 7-{5 + (inner - outer) // 2}L25 {outer - 11}Z", hair, 1.2, 0)
        body += at(0, 0, stamp(half), flip=flip)
    return body + solid(oval(look * 2, 7, 9.5, 8), "#f09c7c", 1.4, 3) + flat(oval(look * 2 - 3, 4, 3, 2), WHITE, 0.6)


def dwarf_head(seat: str, mood: str = "glad", look: float = 0) -> str:
    colour = SEAT_COLOURS[seat]
    cap = solid("M-32-24Q-28-66 6-76Q38-82 52-50Q38-60 26-54Q32-40 32-24Z", colour, depth=6)
    cap += line("M26-54Q18-60 10-58M-18-40q10-6 22-4", dark(colour), 1.6, 0.7) + solid(oval(53, -46, 6), GOLD, depth=2)
    cap += solid("M-35-14Q-40-24-33-30Q0-44 33-30Q40-24 35-14Q0-31-35-14Z", light(colour, 0.18), depth=3)
    return face(mood, BEARDS[seat], look) + cap


def legs(pose: Pose, cloth: str) -> str:
    body = ""
    for side, (x, y) in zip((-1, 1), pose.feet, strict=True):
        boot = solid("M-12-22H11V-15Q28-16 27 0H-13Z", LEATHER) + line("M-12 0H26", dark(LEATHER, 0.7), 3.5)
        body += rod(f"M{side * 17}-48L{x} {y - 20}", cloth, 21) + at(
            x, y, stamp(boot), turn=side * y * 1.5, flip=side < 0
        )
    return body


def arms(pose: Pose, cloth: str, held: str = "") -> str:
    """Both arms, with whatever is `held` between the sleeves and the hands."""
    sleeves = hands = ""
    for side, (x, y) in ((-1, pose.left), (1, pose.right)):
        sleeves += rod(f"M{side * 36}-104Q{(side * 36 + x) / 2 + side * 12} {(y - 104) / 2 + 9} {x} {y}", cloth, 19)
        hands += solid(oval(x - side * 7, y - 7, 4.5, 6), SKIN, 1.4, 0) + solid(oval(x, y, 11, 10.5), SKIN, 1.5, 3)
        hands += line(f"M{x + side * 3} {y - 3}h{side * 6}M{x + side * 3} {y + 3}h{side * 6}", dark(SKIN), 1.1)
    return sleeves + held + hands


def dwarf(seat: str, pose: Pose, held: str = "") -> str:
    colour = SEAT_COLOURS[seat]
    body = legs(pose, "#59483c") + solid("M-30-120Q-54-92-47-38Q0-24 47-38Q54-92 30-120Z", colour, depth=8)
    body += solid("M-48-62Q0-52 48-62V-50Q0-40-48-50Z", LEATHER, depth=2)
    body += solid(box(-10, -60, 20, 18, 3), GOLD, depth=2) + flat(box(-5, -55, 10, 8), dark(LEATHER))
    head = at(0, -136, dwarf_head(seat, pose.mood, pose.look), turn=pose.look * 4)
    reaches_across = min(abs(pose.left[0]), abs(pose.right[0])) < 40
    return body + (head + arms(pose, colour, held) if reaches_across else arms(pose, colour, held) + head)
