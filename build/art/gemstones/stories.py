"""One picture for each card, 400 by 320."""

from __future__ import annotations

from collections.abc import Iterator

from art.brush import (
    CREAM,
    FLAME,
    GOLD,
    INK,
    IRON,
    STEEL,
    at,
    box,
    dark,
    fade,
    flat,
    glow,
    line,
    oval,
    picture,
    plank,
    rays,
    rock,
    rod,
    shadow,
    solid,
    vignette,
)
from art.caves import cave, cluster, timbers
from art.folk import RUNNING, Pose, dwarf
from art.gems import sparkle
from art.gemstones.bag import bag
from art.gemstones.props import VALUABLE, jewel, mug, shining, wagon
from art.props import lantern, mushroom, pickaxe, steam

SPLAYED = ((-34, 0), (34, 0))


def actor(x: float, seat: str, pose: Pose, held: str = "", size: float = 1.15, tilt: float = 0, y: float = 300) -> str:
    return shadow(x + 6, y, 70 * size) + at(x, y, dwarf(seat, pose, held), size, tilt)


def whoosh(path: str) -> str:
    return line(path, CREAM, 9, 0.16) + line(path, CREAM, 2.6, 0.85)


def here_we_go() -> str:
    body = cave(400, 320, "#6c4c44", FLAME, 1) + rays(296, 170, 240, "#fff0b0") + rock(330, 262, 92, "#84707c", 2)
    body += whoosh("M292 200L250 120M310 196L312 90M330 200L362 140")
    body += shining("emerald", 244, 104, 27, -20) + shining("ruby", 312, 62, 29) + shining("topaz", 362, 128, 26, 20)
    return (
        body
        + actor(120, "red", Pose("laugh", (30, -74), (62, -80), SPLAYED, 1), at(60, -80, pickaxe(), 1.05, 84), tilt=5)
        + sparkle(284, 226, 36)
    )


def gimme_a_hand_here() -> str:
    body = cave(400, 320, "#4c5864", "#ffe0a0", 2) + timbers(6, 394, 6, 262) + at(200, 24, lantern(), 0.9)
    body += actor(
        300,
        "yellow",
        Pose("sad", (-74, -98), (56, -140), look=-1),
        shining("sapphire", -80, -126, 23) + shining("obsidian", 58, -168, 21),
        1.08,
        4,
    )
    return body + actor(92, "blue", Pose("glad", (-44, -62), (82, -84), look=1), size=1.08, tilt=5)


def gem_what_gem() -> str:
    body = cave(400, 320, "#4c3c6c", "#c8a0e8", 3) + cluster(40, 280, 70, "#9a3fdc") + rays(292, 232, 150, "#ff9098")
    body += shining("ruby", 286, 226, 54) + actor(
        186, "green", Pose("whistle", (-50, -58), (58, -84), look=-1), size=1.5, tilt=-4, y=336
    )
    note = flat(oval(0, 0, 8, 6) + "M5 0V-30Q20-26 18-12Q14-22 8-21V0Z", CREAM)
    return body + at(92, 112, note, turn=-14) + at(52, 84, note, 1.2, 8) + at(96, 52, note, 0.8)


def finders_keepers() -> str:
    body = cave(400, 320, "#2c3860", "#7898d8", 4) + at(92, 290, wagon("yellow", ("topaz", "amethyst")), 0.95)
    loot = shining("emerald", -70, -146, 23) + shining("diamond", 74, -122, 25)
    body += line("M110 186Q130 130 170 134", CREAM, 3, 0.8, ".1 9")
    return body + actor(262, "purple", Pose("sly", (-66, -120), (70, -94), RUNNING, -1), loot, tilt=10)


def hot_rock() -> str:
    body = cave(400, 320, "#5c2424", "#ff7830", 5) + at(316, 300, wagon("green", ("emerald", "topaz", "sapphire")), 0.9)
    fire = "M30 22Q-10 56-60 30L-44 22-104 8-60-2-92-26-44-22-56-44Q20-52 38-8Z"
    body += at(
        290,
        108,
        glow(0, 0, 130, "#ff8020") + flat(fire, fade("#ffd040", "#f04818")) + at(0, 0, flat(fire, "#fff0a0"), 0.8),
        turn=16,
    )
    return (
        body
        + jewel("obsidian", 292, 108, 36)
        + actor(100, "blue", Pose("shock", (-60, -140), (72, -140), ((-24, 0), (46, -24)), 1), tilt=-5)
        + steam(172, 116)
    )


def lucky_strike() -> str:
    body = cave(400, 320, "#6c5428", "#ffe890", 6) + rays(200, 190, 300, "#fff8d0", 16, 0.9)
    spots = ((42, 196), (62, 116), (122, 58), (200, 36), (278, 58), (338, 116), (358, 196))
    body += "".join(
        shining(kind, x, y, 27, (x - 200) / 6) for kind, (x, y) in zip((*VALUABLE, "emerald"), spots, strict=True)
    )
    return body + actor(200, "green", Pose("laugh", (-76, -150), (76, -150), ((-42, -16), (42, -16))), size=1.02, y=306)


def fair_swap() -> str:
    body = cave(400, 320, "#38605c", "#d8f0b0", 7)
    body += actor(76, "red", Pose("glad", right=(76, -106), look=1), shining("topaz", 82, -134, 23), 1.05)
    body += actor(324, "white", Pose("glad", left=(-76, -76), look=-1), shining("sapphire", -82, -104, 25), 1.05)
    arrow = rod("M-38 0Q0-34 34-4", GOLD, 7) + solid("M46 8L20 4 38-18Z", GOLD, depth=2)
    return body + at(200, 106, arrow, turn=10) + at(200, 250, arrow, turn=190)


def runaway_cart() -> str:
    body = cave(400, 320, "#584438", "#f0b878", 8) + actor(
        54, "black", Pose("shock", (-56, -150), (74, -130), RUNNING, 1), size=0.7, tilt=12, y=226
    )
    rails = "".join(plank(x, 4, 26, 16, "#6c4628") for x in range(-300, 260, 44)) + rod("M-300 3H260", STEEL, 6)
    body += at(
        252,
        272,
        flat(box(-320, 12, 640, 140), "#2c2024")
        + rails
        + at(0, -8, wagon("red", VALUABLE[:4]), 1.2, 5)
        + whoosh("M-170-40h60M-160-70h44M-150-100h36"),
        turn=14,
    )
    return (
        body
        + shining("ruby", 236, 78, 22)
        + shining("emerald", 170, 60, 20, -30)
        + shining("topaz", 310, 66, 18, 30)
        + sparkle(186, 254, 24, FLAME)
    )


def tidy_up() -> str:
    body = cave(400, 320, "#586850", "#fff0c0", 9) + shadow(330, 296, 90) + at(248, 144, bag(), 0.52)
    broom = (
        rod("M0-70V50", "#b57c42", 7)
        + solid("M-9 44L-28 100Q0 110 28 100L9 44Z", "#e0b858")
        + line("M-16 100L-5 56M0 104V56M16 100L5 56", dark(GOLD), 1.4)
        + rod("M-10 54H10", "#b4303c", 4)
    )
    body += "".join(glow(x, y, 30, CREAM, 0.6) for x, y in ((236, 282), (216, 294), (256, 262))) + whoosh(
        "M240 256Q236 150 282 122"
    )
    body += actor(108, "white", Pose("laugh", (-52, -64), (70, -88), look=1), at(76, -76, broom, 0.8, -24))
    return (
        body + glow(310, 124, 60, CREAM) + jewel("obsidian", 310, 124, 29) + sparkle(40, 110, 14) + sparkle(220, 70, 12)
    )


def break_time() -> str:
    body = (
        cave(400, 320, "#6c4830", "#ffc070", 10)
        + timbers(6, 394, 6, 262)
        + at(330, 24, lantern())
        + rock(120, 250, 96, "#84707c", 4)
    )
    body += at(340, 252, pickaxe(), 0.9, 14) + mushroom(40, 306, 1.3)
    body += actor(
        206,
        "yellow",
        Pose("asleep", (-20, -62), (74, -86), ((14, 0), (62, -14))),
        at(92, -74, mug(), 1.15, 20, True),
        1.2,
        -20,
    )
    return body + steam(290, 122)


def caught_you() -> str:
    body = (
        cave(400, 320, "#242c50", "#5868a8", 11)
        + flat("M150 130L400 10V330Z", FLAME, 0.3)
        + glow(300, 180, 160, FLAME, 0.6)
    )
    body += (
        actor(304, "purple", Pose("shock", (-58, -156), (58, -156), SPLAYED, -1), size=1.05, tilt=7)
        + shining("emerald", 222, 256, 21, 30)
        + whoosh("M232 170l-6 50M218 186l-4 30")
    )
    return body + actor(90, "red", Pose("cross", (-46, -62), (72, -150), SPLAYED, 1), at(72, -150, lantern()), 1.15)


def pass_it_on() -> str:
    body = cave(400, 320, "#54304c", "#f09060", 12) + actor(
        352, "green", Pose("shock", (-56, -150), (56, -150), look=-1), size=0.62, y=268
    )
    pan = rod("M0 10V-44", IRON, 8) + solid(oval(0, -72, 34), IRON) + solid(oval(0, -72, 26), "#6c7080")
    body += whoosh("M0 30Q130 10 232 104Q270 60 312 66")
    body += actor(124, "blue", Pose("sly", (-56, -84), (66, -100), SPLAYED, 1), at(66, -100, pan, turn=26))
    return body + sparkle(234, 104, 34, "#fff0b0") + shining("obsidian", 330, 70, 30)


STORIES = {
    "here-we-go": here_we_go,
    "gimme-a-hand-here": gimme_a_hand_here,
    "gem-what-gem": gem_what_gem,
    "finders-keepers": finders_keepers,
    "hot-rock": hot_rock,
    "lucky-strike": lucky_strike,
    "fair-swap": fair_swap,
    "runaway-cart": runaway_cart,
    "tidy-up": tidy_up,
    "so-its-break-time": break_time,
    "caught-you": caught_you,
    "pass-it-on": pass_it_on,
}


def drawings() -> Iterator[tuple[str, str]]:
    for name, story in STORIES.items():
        yield f"art-{name}", picture(400, 320, flat(box(0, 0, 400, 320), INK) + story() + vignette(400, 320))
