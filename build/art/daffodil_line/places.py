"""The stations, the pub, the shed and the lid of the box."""

from __future__ import annotations

from collections.abc import Iterator

from art.daffodil_line.locomotives import SOOT, train
from art.daffodil_line.scenery import (
    BRICK,
    GRANITE,
    GRASS,
    SANDSTONE,
    SLATE,
    barrel,
    cloud,
    daffodil,
    drift,
    fence,
    hill,
    house,
    mountain,
    narrowboat,
    pine,
    platform,
    railway,
    sheep,
    signal,
    sky,
    steam,
    tower,
    tree,
    viaduct,
    water,
    window,
)
from art.pen import (
    BRASS,
    CREAM,
    INK,
    STEEL,
    WOOD,
    arch,
    at,
    ball,
    block,
    fade,
    faint,
    finish,
    flat,
    glow,
    laid,
    line,
    picture,
    rect,
    rod,
    shape,
    stone,
)

BLOSSOM, TILE, MOOR = "#f2b9c6", "#a8553a", "#8da45c"


def vale(seed: int) -> str:
    copse = "".join(tree((seed * 53 + i * 47) % 360, 124 + i % 3 * 3, 0.4, "#6ba05a") for i in range(12))
    return (
        sky(seed)
        + hill(92, 13, "#93b7b0", seed)
        + hill(110, 9, "#a5c873", seed + 2)
        + copse
        + hill(134, 5, GRASS, seed + 4)
    )


def highland(seed: int, peak: float = 250) -> str:
    ranges = mountain(380 - peak, 130, 0.8, "#a6b6c8") + mountain(peak, 135, 1.15, snow=True)
    return sky(seed) + ranges + hill(132, 8, MOOR, seed)


def scree(x: float, y: float, count: int, size: float = 9, colour: str = GRANITE) -> str:
    return "".join(
        stone(
            x + (i * 37 % 11 - 5) * size * (0.2 + i / count / 3), y + i * size / 7, size * (0.7 + i % 3 / 5), colour, i
        )
        for i in range(count)
    )


def crag(x: float, size: float) -> str:
    face = shape("M0 180V20L26 14L44 34L70 38L84 74L104 86L112 130L140 180Z", "#8f8c88")
    face += flat("M44 34L70 38L84 74L104 86L112 130L140 180H84L76 120L54 90Z", "#232c50", 0.25)
    return at(x, 180 * (1 - abs(size)), finish("rock", face) + line("M0 20L26 14L42 32M84 74L102 85", MOOR, 4), size)


def halt(x: int, w: int, wall: str = BRICK, roof: str = SLATE, h: int = 36) -> str:
    return fence(x - 36, 160, w + 100) + house(x, 160, w, h, wall, roof) + platform(x - 40, 167, w + 108) + railway(177)


def daffodil_line() -> dict[str, str]:
    stilts = "".join(rod(f"M{x} 160v-24m-7-3l7 9l7-9", "#4a3526", 3) for x in range(124, 226, 20))
    skew = '<g transform="translate(22 0) skewX(-9)">' + viaduct(60, 176, 2, 120, 86) + "</g>"
    box = (
        house(140, 160, 62, 52)
        + block(142, 112, 58, 22, CREAM)
        + "".join(window(145 + i * 13.5, 115, 11, 15) for i in range(4))
        + rod("M112 160l27-26M112 149l27-26", CREAM, 2)
    )
    nave = (
        laid(rect(70, 112, 210, 44), SANDSTONE, "brick")
        + laid("M66 113l10-18H274l10 18Z", SLATE, "brick")
        + "".join(shape(arch(x, 146, 10, 27), "#4a5f88") for x in range(84, 275, 20))
    )
    oaks = "".join(tree(x, y, s) for x, y, s in ((140, 142, 1.5), (226, 140, 1.4), (56, 150, 2), (308, 150, 1.9)))
    return {
        "ledbury": vale(1)
        + tower(272, 150, 26, 66, 66)
        + house(22, 158, 60, 48)
        + stilts
        + house(116, 134, 116, 46, CREAM, TILE, True)
        + tree(326, 160, 1.4)
        + railway(175)
        + drift(0, 360, 192, 22),
        "skew-bridge": vale(2)
        + flat("M120 200L160 128h14L220 200Z", "#dcc89a")
        + skew
        + shape("M-5 90H76L58 150L84 205H-5Z", GRASS)
        + shape("M365 90H300L296 150L280 205H365Z", GRASS)
        + train(170, 87, 0.2, "1")
        + steam(233, 48, 0.8)
        + tree(20, 128, 1.3)
        + drift(0, 70, 176, 12)
        + drift(290, 360, 170, 13),
        "dymock": vale(3)
        + house(176, 146, 90, 30, SANDSTONE, TILE)
        + tower(164, 146, 34, 62, 34)
        + tree(60, 150, 1.7, BLOSSOM)
        + tree(322, 148, 1.3)
        + railway(157)
        + drift(0, 360, 180, 85, 0.95),
        "four-oaks": vale(4)
        + oaks
        + sheep(184, 150)
        + water(160, 28)
        + narrowboat(180, 176)
        + hill(192, 2, GRASS)
        + drift(0, 360, 196, 18),
        "newent": vale(5)
        + tower(62, 146, 24, 56, 70)
        + house(250, 148, 62, 46, CREAM, TILE, True)
        + halt(112, 108)
        + tree(24, 164, 1.1, BLOSSOM)
        + signal(338, 170)
        + drift(0, 360, 197, 16),
        "barbers-bridge": vale(6)
        + water(146, 54)
        + viaduct(30, 166, 3, 100, 60, SANDSTONE)
        + tree(22, 178, 2)
        + tree(342, 178, 1.8, "#86b04a")
        + narrowboat(190, 186)
        + fence(70, 103, 220, "#6b4a2e")
        + sheep(150, 102, 1.2)
        + sheep(182, 102),
        "over-junction": vale(7)
        + water(128, 12)
        + box
        + signal(60, 164, 1.4)
        + signal(274, 164, 1.5)
        + signal(312, 164, 1.1)
        + at(0, 36, railway(166, 400), 1, -7)
        + railway(170)
        + drift(200, 360, 192, 14),
        "gloucester": vale(8)
        + tower(176, 120, 38, 92)
        + nave
        + tower(74, 156, 16, 56)
        + house(2, 164, 42, 58)
        + house(290, 164, 52, 62)
        + railway(168)
        + water(179, 21),
    }


def snowdon() -> dict[str, str]:
    fall = flat("M160 52h36q6 50 20 116h-76q16-60 20-116Z", fade("#9fd4ea", "#ffffff")) + line(
        "M168 56q-2 50-12 100M180 54v104M190 58q4 50 12 98", "#6fb4d8", 2, 0.7, "18 7"
    )
    tank = (
        rod("M270 168v-44M298 168v-44l-28 44M270 124l28 44", WOOD, 3)
        + laid(rect(262, 96, 44, 30, 3), "#a3402f", "plank")
        + rod("M262 120h-14v16", SOOT, 3)
    )
    cairn = (
        laid("M164 62l5-24h22l5 24Z", GRANITE, "brick")
        + rod("M180 38V10", CREAM, 1.5)
        + shape("M181 10q12-3 26 5q-14 8-26 6Z", "#d13a2a")
    )
    clouds = "".join(cloud(x, 150 + x % 23, 1.7) for x in range(0, 400, 55))
    summit = finish("rock", shape("M20 205L84 140L112 128L150 62H206L246 112L290 138L350 205Z", "#a3a4a6")) + flat(
        "M150 62H206L226 88L200 80L186 98L168 80L134 92Z", "#ffffff", 0.9
    )
    return {
        "llanberis": highland(1)
        + water(128, 18)
        + pine(24, 162, 1.4)
        + pine(334, 162, 1.5)
        + halt(100, 140, "#cfc8b4")
        + drift(0, 360, 197, 9),
        "two-viaducts": highland(2, 110)
        + water(178, 22)
        + viaduct(-4, 182, 4, 42, 70, GRANITE)
        + viaduct(214, 182, 4, 40, 70, GRANITE)
        + shape("M140 200L162 110H216L240 200Z", MOOR)
        + pine(190, 180, 1.2)
        + train(90, 109, 0.18, "1")
        + steam(147, 74, 0.7),
        "waterfall": highland(3)
        + finish("rock", flat(rect(90, 54, 180, 120), "#6d6e74"))
        + crag(60, 0.9)
        + crag(300, -0.9)
        + crag(-2, 1)
        + crag(362, -1)
        + water(164, 36)
        + fall
        + cloud(178, 166, 1.3)
        + pine(20, 186, 2.2)
        + tree(336, 186, 1.9)
        + scree(90, 178, 7)
        + scree(270, 180, 6),
        "hebron": highland(4, 280)
        + laid("M80 160V106L120 74L160 106V160Z", "#cfc8b4", "brick")
        + rod("M75 109L120 72L165 109", SLATE, 5)
        + shape(arch(120, 160, 18, 30), "#7a3028")
        + shape(arch(96, 146, 11, 32) + arch(144, 146, 11, 32), "#4f7088", 1.5)
        + ball(120, 102, 7, "#4f7088", 0, 1.5)
        + tree(36, 160, 1.4)
        + sheep(220, 156, 1.3)
        + sheep(270, 150)
        + sheep(306, 160, -1.2)
        + railway(177),
        "halfway": highland(5, 170) + tank + halt(80, 70, GRANITE) + sheep(330, 158),
        "passing-loop": highland(6, 90)
        + railway(150)
        + train(220, 150, 0.2, "3")
        + railway(182)
        + train(110, 184, 0.27, "1")
        + steam(195, 130)
        + signal(330, 174),
        "rocky-valley-halt": highland(7, 190)
        + crag(-4, 1)
        + crag(364, -0.85)
        + house(158, 160, 44, 28, GRANITE)
        + platform(130, 167, 110)
        + railway(177)
        + scree(50, 184, 10)
        + scree(316, 186, 9),
        "clogwyn": highland(8, 90)
        + crag(366, -1.1)
        + crag(300, -0.7)
        + cloud(300, 64, 1.2)
        + halt(70, 76, GRANITE)
        + scree(310, 186, 9),
        "yr-wyddfa": sky(9)
        + mountain(50, 170, 0.7, "#a6b6c8")
        + mountain(320, 170, 0.8, "#a6b6c8")
        + clouds
        + summit
        + cairn
        + house(96, 170, 74, 28, GRANITE)
        + railway(182),
    }


def yards() -> dict[str, str]:
    ground = finish("hewn", flat(rect(0, 140, 360, 60), "#c2ab82"))
    sign = (
        rod("M270 92h36", INK, 2)
        + block(280, 95, 26, 30, "#2f6148", 2)
        + block(286, 104, 11, 15, BRASS, 2)
        + line("M297 107h4v8h-4", BRASS, 2)
        + ball(291, 103, 7, "#ffffff", 3)
    )
    lit = "".join(
        glow(x + 4, 153, 18, "#ffd56a", 0.6) + window(x, 147, 9, 12, "#ffcf5e") for x in (91, 115, 139, 212, 236)
    )
    shed = (
        laid("M60 172V84L180 36L300 84V172Z", BRICK, "brick")
        + rod("M52 87L180 34L308 87", SLATE, 8)
        + ball(180, 66, 12, CREAM, 0, 2)
        + line("M180 58v8h6", INK, 1.5)
    )
    shed += "".join(
        shape(arch(x, 172, 76, 82), SOOT)
        + line(arch(x, 172, 78, 84), SANDSTONE, 4, 1, "5 1")
        + rod(f"M{x - 12} 172l-14 30M{x + 12} 172l14 30", STEEL, 2)
        for x in (122, 238)
    )
    shed += (
        block(117, 104, 10, 22, "#55545e")
        + block(98, 156, 48, 10, "#b8352b")
        + ball(122, 140, 20, "#2f7a48")
        + ball(122, 140, 15, "#55545e", 0, 1)
        + ball(122, 140, 3, BRASS)
        + glow(238, 140, 30, "#ffb040", 0.35)
    )
    return {
        "pub": vale(5)
        + ground
        + tree(36, 160, 1.8, BLOSSOM)
        + house(82, 166, 172, 66, CREAM, "#c9a257", True)
        + lit
        + sign
        + barrel(294, 178)
        + barrel(320, 182)
        + rod("M96 178h54m-48 0v9m42-9v9", WOOD, 4)
        + drift(0, 70, 186, 9),
        "engine-shed": vale(2) + ground + tree(26, 150, 1.4) + shed + barrel(326, 178) + signal(338, 150),
    }


def lid() -> str:
    air = (
        flat(rect(0, 0, 360, 270), fade("#5fa8e0", "#dcefea", "#fff3cf"))
        + glow(20, 20, 150, "#fff8d0", 0.7)
        + faint(0.8, cloud(320, 84, 0.9) + cloud(30, 92, 0.7))
    )
    land = (
        hill(126, 12, "#93b7b0", 3)
        + hill(146, 9, "#a5c873", 1)
        + tower(322, 156, 13, 30, 30)
        + "".join(tree(i * 29 % 360, 160 + i % 3 * 4, 0.45) for i in range(14))
        + hill(176, 6, GRASS, 4)
    )
    bridge = (
        water(208, 50)
        + viaduct(-14, 228, 7, 56, 52)
        + train(150, 173, 0.33, "2", 2)
        + steam(254, 109, 1.15)
        + narrowboat(190, 240)
    )
    bank = (
        hill(252, 5, "#5f9c42", 2)
        + tree(8, 250, 1.9, BLOSSOM)
        + drift(0, 360, 256, 70, 0.8)
        + daffodil(334, 288, 3)
        + daffodil(298, 292, 2.3)
        + daffodil(40, 294, 2.3)
    )
    return air + land + bridge + bank + line(rect(5, 5, 350, 260, 3), CREAM, 1.2, 0.9)


def drawings() -> Iterator[tuple[str, str]]:
    wayside = vale(9) + tree(40, 160, 1.6) + halt(130, 90) + signal(320, 170) + drift(0, 360, 197, 15)
    stations = daffodil_line() | snowdon() | {"generic": wayside}
    for name, body in ({f"station-{name}": body for name, body in stations.items()} | yards()).items():
        yield name, picture(360, 200, finish("paper", body), 1.2)
    yield "box", picture(360, 270, finish("paper", lid()), 2)
