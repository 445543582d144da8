"""Badges, the hinting hand, the cup, the chair and the app's icon."""

from __future__ import annotations

import math
from collections.abc import Iterator

from art.kit import SEAT_COLOURS, blur, document, grain, mix, relief
from art.marks import mark
from art.table.paint import BRASS, glint, group, line, linear, mottle, oval, radial, shape


def mark_ink(seat: str) -> str:
    """The colour in which a mark reads best on its seat's colour."""
    return "#33240f" if seat in ("white", "yellow") else "#fff8e4"


def beaded_rim() -> str:
    """A brass disc on a 128 square with a ring of beads; it needs BRASS."""
    beads = ""
    for index in range(36):
        x, y = 64 + 56 * math.cos(index * math.tau / 36), 64 + 56 * math.sin(index * math.tau / 36)
        beads += oval(x + 0.7, y + 0.8, 2.6, 2.6, "#5d3b10", opacity=0.7) + oval(x, y, 2.1, 2.1, "#ffeeb5")
    edge = oval(64, 64, 63, 63, "#4d300d") + oval(63.6, 63.4, 61.5, 61.5, "brass")
    return edge + beads + group(oval(64, 64, 51.5, 51.5, "brass"), "rotate(180 64 64)")


def badge(seat: str) -> str:
    colour = SEAT_COLOURS[seat]
    defs = (
        BRASS
        + radial("enamel", 0.4, 0.35, 0.7, mix(colour, "#ffffff", 0.16), colour, mix(colour, "#000000", 0.38))
        + linear("gloss", 0.5, 1, "#fff/.55", "#fff/0")
        + relief("raised", 1.2, 1.6, 0.3)
    )
    body = beaded_rim() + oval(64, 64, 49, 49, "#2a1a08") + oval(64.4, 64.5, 47.6, 47.6, "enamel")
    body += shape("M21 62A43 43 0 0 1 94 33Q46 32 21 62Z", "gloss")
    body += group(mark(seat, 65.5, 66, 78, "#000"), opacity=0.35)
    return document(128, 128, body + group(mark(seat, 64, 64, 78, mark_ink(seat)), effect="raised"), defs)


def hand() -> str:
    defs = relief("padded", 6, 7, 0.12) + relief("small", 2.5, 3, 0.4) + BRASS
    glove = (
        "M54 24C54 2 86 2 86 24V82C90 66 116 68 118 88C124 74 148 78 149 98C157 87 179 92 179 112V146"
        "C179 172 166 184 161 200H77C68 180 44 168 32 146L17 120C8 100 32 90 43 108L54 126Z"
    )
    cuff = "M72 194Q119 203 166 194L173 228Q119 243 65 228Z"
    body = line(glove + cuff, "#4a3520", 6) + shape(glove, "#fdf6e6", "padded")
    body += line("M86 82V110M118 88V114M149 98V119M54 126Q58 140 66 147", "#8c7656", 3.2)
    body += line("M99 138L103 176M121 138V177M143 140L138 176", "#bfab88", 3.2)
    body += line("M62 58Q70 55 78 58M63 65Q70 63 77 65", "#cdbc9c", 2)
    body += shape(cuff, "#efe1c2", "small") + line("M72 195Q119 204 166 195", "#6d583b", 3)
    return document(200, 240, body + oval(149, 215, 7, 7, "brass", "small"), defs)


def trophy() -> str:
    bands = ("#8a5a14", "#f3cf6a", "#fff6d0", "#eec04e", "#d59f2e", "#a86f16", "#6c420c", "#c9952f")
    defs = (
        linear("gold", 1, 0, *bands)
        + linear("inside", 1, 0, "#4d2d06", "#9a6815", "#f0cb66")
        + linear("under", 0, 1, "#000/0", "#000/0", "#3a1e00/.45")
        + linear("plinth", 1, 0, "#6b3f20", "#4a2813", "#2a150a")
        + BRASS
        + relief("cast", 3, 5, 0.9)
        + relief("chased", 1.2, 2, 0.7)
        + grain("wood", ".02 .4", 1)
    )
    handle = line("M84 66C50 22 8 46 16 94C23 138 74 140 100 172C106 186 88 194 82 182", "#e2ae3c", 13)
    body = group(handle + group(handle, "matrix(-1 0 0 1 320 0)"), effect="cast")
    body += shape("M146 190H174C166 226 168 250 206 268V282H114V268C152 250 154 226 146 190Z", "gold")
    body += oval(160, 222, 25, 10, "gold", "chased") + oval(160, 277, 56, 10, "gold", "chased")
    bowl = "M62 26C76 48 72 82 80 118C90 166 126 190 144 202H176C194 190 230 166 240 118C248 82 244 48 258 26Z"
    body += shape(bowl, "gold") + shape(bowl, "under") + oval(160, 25, 102, 21, "gold", "chased")
    body += oval(160, 25, 92, 14, "inside") + line("M74 60Q160 86 246 60", "#7c4e0e", 3, opacity=0.7)
    body += line("M74 63Q160 89 246 63", "#fff3c0", 2, opacity=0.7)
    leaves = "".join(
        group(oval(-6, 0, 4, 10, "#f7d873") + oval(4, 3, 3.5, 9, "#e4b441"), f"rotate({turn}) translate(-40 0)")
        for turn in range(-72, 50, 23)
    )
    wreath = leaves + group(leaves, "scale(-1 1)") + mark("yellow", 0, -2, 48, "#fff0b4")
    body += group(wreath, "translate(160 126)", "chased")
    body += shape("M96 282H224L232 292V338H88V292Z", "plinth", "wood") + line("M89 292H231", "#b07a48", 2)
    body += shape("M78 336H242L250 346V358H70V346Z", "plinth", "wood") + line("M72 346H248", "#b07a48", 2)
    body += shape("M116 301H204V328H116Z", "brass", "chased")
    body += oval(122, 314.5, 2, 2, "#5d3b10") + oval(198, 314.5, 2, 2, "#5d3b10")
    return document(320, 360, body + glint(104, 42, 24) + glint(226, 104, 11), defs)


def chair() -> str:
    defs = relief("turned", 3, 4, 0.35) + mottle("streak", ".03 .4", "#3a1c08", 1.4, -0.55)
    defs += relief("stuffed", 8, 9, 0.15)

    def part(path: str, colour: str = "#a9692f") -> str:
        return shape(path, colour, "turned") + shape(path, "#000", "streak")

    def spindle(path: str, width: float, colour: str = "#9a5c28") -> str:
        return group(line(path, colour, width) + '<rect width="220" height="260" fill="none"/>', effect="turned")

    body = spindle("M66 160L58 230M154 160L162 230M60 204H160", 11, "#5f3616")
    body += spindle("M84 44L90 140M110 40V140M136 44L130 140", 9) + spindle("M52 16L63 146M168 16L157 146", 15)
    body += group("".join(oval(x, 92, 7.5, 13, "#a9692f") for x in (87, 110, 133)), effect="turned")
    body += part("M50 24Q110-8 170 24L167 56Q110 36 53 56Z") + line("M78 31Q110 19 142 31", "#5a3010", 2.5)
    body += group(oval(51, 12, 10, 10, "#b87638") + oval(169, 12, 10, 10, "#b87638"), effect="turned")
    body += spindle("M42 222H178", 9) + spindle("M47 180L36 251M173 180L184 251", 15)
    body += group(oval(44, 202, 11, 10, "#a9692f") + oval(176, 202, 11, 10, "#a9692f"), effect="turned")
    body += part("M24 166H196V180Q110 196 24 180Z", "#7c4820") + part("M54 132H166L197 168Q110 184 23 168Z")
    body += shape("M64 131Q110 123 156 131Q176 146 178 161Q110 176 42 161Q44 146 64 131Z", "#a5322a", "stuffed")
    body += "".join(oval(x, 148, 3, 2, "#5c1410") for x in (84, 110, 136))
    return document(220, 260, body, defs)


def spark() -> str:
    defs = radial("halo", 0.5, 0.5, 0.5, "#fff6c8/.95", "#ffd970/.3", "#ffc840/0")
    return document(64, 64, oval(32, 32, 24, 24, "halo") + group(glint(32, 32, 17), "rotate(45 32 32)")
                    + glint(32, 32, 31, "#ffffff"), defs)  # fmt: skip


def app_icon() -> str:
    defs = (
        BRASS
        + radial("cave", 0.45, 0.5, 0.7, "#2f7a5c", "#1a4636", "#0b1f18")
        + linear("steel", 0.3, 1, "#ffffff", "#c3ccd6", "#6f7b8a")
        + radial("halo", 0.5, 0.5, 0.5, "#ffd27a/.7", "#ffb040/0")
        + relief("round", 6, 9, 0.5)
        + grain("rock", ".03", 3)
        + blur("soft", 8)
    )
    body = '<rect x="8" y="8" width="496" height="496" rx="108" fill="url(#brass)" filter="url(#round)"/>'
    body += '<rect x="30" y="30" width="452" height="452" rx="88" fill="url(#cave)" filter="url(#rock)"/>'
    haft, head = (
        "M-15-190H15L21 205Q0 222-21 205Z",
        "M-185-92Q-110-182 0-184Q110-182 185-92Q100-134 0-130Q-100-134-185-92Z",
    )
    pick = shape(haft, "#c4823c", "round") + shape(head, "steel", "round")
    pick += shape("M-27-196H27V-116H-27Z", "brass", "round")
    body += group(shape(haft + head, "#000", "soft", 0.6), "translate(246 256) rotate(36)")
    body += group(pick, "translate(238 244) rotate(36)") + oval(334, 350, 140, 130, "halo")
    gem = shape("M-62-78H74L130-6L6 142L-118-6Z", "#000", "soft", 0.6)
    facets = {
        "M-68-88L-124-18H-72Z": "#ff9c8e", "M-68-88L-72-18L-24-88Z": "#ffd2c6", "M-24-88L-72-18H0Z": "#ff6f62",
        "M-24-88H24L0-18Z": "#ffb0a2", "M24-88L0-18H72Z": "#ea3a3c", "M24-88H68L72-18Z": "#ff7468",
        "M68-88L124-18H72Z": "#b9162a", "M-124-18H-72L0 128Z": "#e23136", "M-72-18H0V128Z": "#ff5a50",
        "M0-18H72L0 128Z": "#bd1428", "M72-18H124L0 128Z": "#7d0a1e",
    }  # fmt: skip
    gem += "".join(shape(path, tone) + line(path, "#ffe6dc", 2, opacity=0.55) for path, tone in facets.items())
    return document(512, 512, body + group(gem + glint(-66, -84, 46), "translate(326 350) scale(.82)"), defs)


def drawings() -> Iterator[tuple[str, str]]:
    for seat in SEAT_COLOURS:
        yield f"badge-{seat}", badge(seat)
    for draw in (hand, trophy, chair, spark, app_icon):
        yield draw.__name__.replace("_", "-"), draw()
