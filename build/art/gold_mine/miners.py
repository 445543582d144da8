"""The miners that are painted on the lid."""

from __future__ import annotations

from art.kit import SEAT_COLOURS, blur, mix, relief
from art.marks import mark
from art.table.paint import BRASS, group, line, linear, oval, radial, shape
from art.table.props import mark_ink

BEARDS = {
    "red": "#5b3620",
    "green": "#c4622a",
    "blue": "#e6e0d4",
    "yellow": "#4a2e1c",
    "black": "#d9d4cc",
    "white": "#8a4a22",
    "purple": "#e0b458",
}
SKIN = "#f2b98c"
DEFS = (
    BRASS
    + relief("body", 5, 6.5, 0.4)
    + relief("limb", 3, 4, 0.35)
    + relief("fine", 1.4, 1.8, 0.3)
    + blur("shade", 2.5)
    + linear("steel", 0.3, 1, "#ffffff", "#c6cfd8", "#7b8795")
    + radial("beam", 0.5, 0.5, 0.5, "#fffbe0", "#ffe68a/.55", "#ffd75a/0")
    + '<filter id="outline"><feMorphology in="SourceAlpha" operator="dilate" radius="1.6"/>'
    '<feColorMatrix values="0 0 0 0 .01 0 0 0 0 .006 0 0 0 0 .003 0 0 0 .85 0"/>'
    '<feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>'
)


def _head(colour: str, beard: str) -> str:
    face = oval(66, 68, 6, 8, SKIN, "fine") + oval(124, 68, 6, 8, SKIN, "fine") + oval(95, 68, 28, 28, SKIN, "limb")
    face += shape("M67 70Q72 82 82 79H108Q118 82 123 70Q129 96 113 105Q106 115 95 116Q84 115 77 105Q61 96 67 70Z",
                  beard, "limb")  # fmt: skip
    face += line("M80 94Q81 101 86 106M95 99V110M110 94Q109 101 104 106", mix(beard, "#000000", 0.35), 1.5)
    face += shape("M86 86Q95 98 104 86Z", "#5a1c14")
    face += shape("M95 77Q82 73 74 86Q87 91 95 83Q103 91 116 86Q108 73 95 77Z", mix(beard, "#ffffff", 0.12), "fine")
    for x in (84, 106):
        face += oval(x, 65, 3.6, 4.6, "#24160e") + oval(x - 1.1, 63.4, 1.2, 1.4, "#fff")
    face += oval(95, 73, 7.5, 6.2, "#ee9f7c", "fine") + oval(96, 55, 29, 4, "#401800", "shade", 0.55)
    helmet = shape("M62 48C60 2 130 2 128 48Z", colour, "body")
    helmet += shape("M88 12Q95 8 102 12V44H88Z", mix(colour, "#ffffff", 0.15), "fine")
    helmet += shape("M52 51Q56 42 66 42H124Q134 42 138 51Q136 57 126 55Q95 49 64 55Q54 57 52 51Z", colour, "fine")
    lamp = oval(95, 33, 13, 13, "brass", "fine") + oval(95, 33, 9, 9, "#fff3b0") + oval(95, 33, 21, 21, "beam")
    return face + helmet + lamp


def figure(seat: str) -> str:
    """The miner without his base, in a 200 by 256 box with his soles at y = 230."""
    colour = SEAT_COLOURS[seat]
    if seat == "black":
        colour = mix(colour, "#ffffff", 0.05)
    shirt, seam = mix(colour, "#ffffff", 0.2), mix(colour, "#000000", 0.42)
    body = shape("M59 208H88V229Q66 235 46 230Q43 216 59 208ZM102 208H131Q147 216 144 230Q124 235 102 229Z",
                 "#5c3a22", "limb")  # fmt: skip
    body += shape("M58 98Q34 108 20 138Q18 152 46 170L56 155L42 141L62 126Z", shirt, "limb")
    body += shape("M126 96Q146 100 154 122L164 116L178 132Q160 154 146 150Q134 144 126 130Z", shirt, "limb")
    body += shape("M54 102Q95 80 136 102L139 160H51Z", shirt, "body")
    body += shape("M63 112H127L131 140Q143 150 141 172L133 210H101L95 192L89 210H57L49 172Q47 150 59 140Z",
                  colour, "body")  # fmt: skip
    body += shape("M55 203H91V214H55ZM99 203H135V214H99Z", shirt, "fine")
    body += line("M68 96L71 116M122 96L119 116", seam, 8) + line(
        "M62 190Q70 195 80 193M128 190Q120 195 110 193", seam, 2
    )
    body += oval(70, 118, 4, 4, "brass", "fine") + oval(120, 118, 4, 4, "brass", "fine")
    body += group(mark(seat, 96.5, 153, 60, "#000"), opacity=0.3) + mark(seat, 95, 151, 60, mark_ink(seat))
    body += oval(49, 164, 11, 11, SKIN, "limb") + oval(97, 106, 26, 11, "#000", "shade", 0.35)
    pick = shape("M-4-76H4L5.5 62Q0 68-5.5 62Z", "#b97c3e", "fine")
    pick += shape("M-34-50Q-22-76 0-76Q22-76 34-50Q18-61 0-60Q-18-61-34-50Z", "steel", "fine")
    pick += shape("M-7-80H7V-55H-7Z", "#8994a1", "fine")
    body += _head(colour, BEARDS[seat]) + group(pick, "translate(167 104) rotate(-5)")
    return body + oval(168, 121, 12, 13, SKIN, "limb") + line("M167 116H178M167 122H179M167 128H177", "#b5744c", 1.4)
