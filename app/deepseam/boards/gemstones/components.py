"""One piece for each component. The table's and the cues' are both made here."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards import Sight
from deepseam.boards.figures import figure_look, standing_at
from deepseam.boards.gemstones import words
from deepseam.boards.gemstones.beside_carts import BesideCarts
from deepseam.boards.gemstones.geometry import BED, BED_ABOVE, offset
from deepseam.boards.gemstones.looks import (
    CARD_SIZE,
    CardBack,
    CardFace,
    FullCard,
    GemLook,
    Pies,
    Sign,
    Tag,
    WarningSign,
)
from deepseam.boards.gemstones.plan import plan_for
from deepseam.boards.gemstones.props import Dish, bag_look, cart_look, lip_of
from deepseam.boards.gemstones.things import (
    Bag,
    CartOf,
    ChestOf,
    Discard,
    DwarfOf,
    ExperienceOf,
    KeptGem,
    ProtectedGem,
    Shelter,
    TagOf,
    WarningOf,
    loose_gems,
)
from deepseam.boards.parts import PORTRAIT, row
from deepseam.boards.things import Thing
from deepseam.language import _, ngettext
from deepseam.rules.gemstones import OBSIDIAN, Gem, Gemstones, View
from deepseam.table.art import text
from deepseam.table.art.looks import Sprite
from deepseam.table.art.models import Model
from deepseam.table.layout.frames import rotated
from deepseam.table.model.pieces import Container, Piece, Spot, mat
from deepseam.table.theme import TEXT

BACK = CardBack(*CARD_SIZE)
CHEST_WIDTH = 60
PORTRAIT_FROM = 380
"""The narrowest mat that has room for its dwarf."""
CARD_FACES = {
    "dig": ("here-we-go", "#2c7038"),
    "help": ("gimme-a-hand-here", "#24609c"),
    "protect": ("gem-what-gem", "#6c3c98"),
    "steal": ("finders-keepers", "#34343e"),
    "throw": ("hot-rock", "#a84c0c"),
    "strike": ("lucky-strike", "#806810"),
    "swap": ("fair-swap", "#0c7078"),
    "spill": ("runaway-cart", "#64401f"),
    "tidy": ("tidy-up", "#566484"),
    "cancel": ("so-its-break-time", "#b8302c"),
    "catch": ("caught-you", "#7c1420"),
    "pass": ("pass-it-on", "#b02858"),
}
"""A card's picture and colour go by its effect, so a layout's own cards have them too. Reactions are reds."""


class Components:
    def __init__(self, game: Gemstones, sight: Sight[View]) -> None:
        self.game, self.sight, self.names = game, sight, sight.names
        self.plan = plan_for(sight.shape)
        self.berths, self.glade = self.plan.berths, self.plan.glade
        self.beside = BesideCarts(game, self.plan, sight.view)
        self.deck_at, self.discards_at = (self.plan.on_glade(*self.glade.pile(index)) for index in (0, 1))
        self._abouts = {gem: words.about_gem(game, gem) for gem in game.full_bag}

    def gem(
        self, thing: Thing, gem: Gem, at: Spot, width: float, *, heap: str = "", source: str | None = None
    ) -> Piece:
        sound = "stone" if gem == OBSIDIAN else "glass"
        about = self._abouts[gem]
        return Piece(
            thing.id,
            GemLook(gem, width),
            at,
            thing=thing,
            layer=12,
            about=about,
            closeup=None,
            height=3,
            sound=sound,
            source=source,
            sink=Bag().id,
            heap=heap,
        )

    def gems(self, place: int | None, gems: Sequence[Gem]) -> list[Piece]:
        """Those in a seat's cart, or with None those in the dish."""
        if place is None:
            return self._in_dish(gems)
        berth, heap = self.berths[place], CartOf(place).id
        source = None if self.sight.view.evening else Bag().id
        return [
            self.gem(each, each.gem, berth.gem(index), berth.gem_width_among(len(gems)), heap=heap, source=source)
            for index, each in enumerate(loose_gems(place, gems))
        ]

    def _in_dish(self, gems: Sequence[Gem]) -> list[Piece]:
        drawn = self.beside.drawn
        places = drawn if len(drawn) > len(self.beside.view.tray) or sorted(gems) == drawn else gems
        _dish, spots, width = self.beside.dish(len(places))
        spot_of = dict(zip(loose_gems(None, places), spots, strict=True))
        return [
            self.gem(each, each.gem, spot_of[each], width, heap="dish", source=Bag().id)
            for each in loose_gems(None, gems)
        ]

    def bag(self, holding: int) -> Piece:
        at = self.beside.bag.at
        look = bag_look(self.beside.bag.size[0], holding / sum(self.game.full_bag.values()))
        about = _("The bag of gems. Tap it, or pull a gem out.")
        return Piece(
            Bag().id,
            look,
            at,
            thing=Bag(),
            layer=4,
            about=about,
            height=6,
            sound="cloth",
            mouth=rotated(0, lip_of(look), at.angle),
        )

    def odds(self) -> Piece:
        """The label on the bag."""
        view, room = self.sight.view, self.beside.bag
        holding, roomy = sum(view.bag.values()), room.size[0] > 230
        size = (230 if roomy else 118), 40
        if self.sight.switches.get("obsidian_chance", True):
            at_risk = view.to_move is not None and not view.evening and OBSIDIAN in view.dwarfs[view.to_move].cart
            chance = round(100 * view.obsidian_chance)
            line = _("{chance}% obsidian").format(chance=chance)
            if not roomy or text.width_of(line, TEXT, "bold") > size[0] - 48:
                line = f"{chance}%"
            about = _("The chance that the next gem is obsidian: {count} of the {total} in the bag are.")
            about = about.format(count=view.bag[OBSIDIAN], total=holding)
            sign = Sign(*size, line, "gemstones/gem-obsidian", at_risk)
        else:
            about = ngettext("{count} gem inside", "{count} gems inside", holding).format(count=holding)
            sign = Sign(*size, about if roomy else str(holding), "gemstones/bag")
        at = offset(room.at, 0, room.size[1] / 2 - 20)
        return Piece("odds", sign, at, layer=8, about=about, height=0, rides=Bag().id)

    def dish(self, count: int) -> Piece:
        room, about = self.beside.dish(count)[0], _("Gems that a card has brought into the open.")
        floor = Container(width=room.size[0] - 24, height=room.size[1] - 14)
        return Piece("dish", Dish(*room.size), room.at, layer=8, about=about, height=5, sound="wood", container=floor)

    def cart(self, seat: int, gems: Sequence[Gem], *, in_mine: bool = True) -> Piece:
        berth, at_risk = self.berths[seat], in_mine and OBSIDIAN in gems
        look = cart_look(berth.width, self.sight.seats[seat].colour, at_risk=at_risk)
        about = words.about_cart(self.names[seat], gems, at_risk=at_risk)
        floor = Container(width=berth.width * BED[0], height=berth.width * BED[1], middle=(0, -berth.width * BED_ABOVE))
        return Piece(
            CartOf(seat).id,
            look,
            berth.cart,
            thing=CartOf(seat),
            layer=2,
            about=about,
            height=5,
            sound="wood",
            container=floor,
        )

    def warning(self, seat: int) -> Piece:
        """The sign on the corner of a cart at risk."""
        berth = self.berths[seat]
        width = 22 + berth.width * 0.09
        side = -berth.behind or 1
        at = offset(berth.cart, side * (berth.width / 2 - width * 0.5), berth.height * 0.13 + width * 0.4)
        about = _("One more obsidian will tip this cart.")
        return Piece(WarningOf(seat).id, WarningSign(width, width * 0.85), at, layer=13, about=about)

    def tag(self, seat: int, gems: Sequence[Gem], *, lit: bool) -> Piece:
        berth, sale = self.berths[seat], self.game.market.trade(gems)
        roomy = berth.width > 300
        worth = _("Worth {points}").format(points=sale.points) if roomy else str(sale.points)
        look = Tag(190 if roomy else 78, 36, worth, lit)
        about = _("What this cart would sell for: {points}.").format(points=sale.points)
        return Piece(
            TagOf(seat).id,
            look,
            berth.tag,
            thing=TagOf(seat),
            layer=5,
            about=f"{about} {words.bonus_line(self.game, sale)}",
            height=0,
        )

    def dwarf(self, seat: int) -> Piece:
        berth = self.berths[seat]
        look = figure_look("dwarf", self.sight.seats[seat], berth.dwarf_width * (1 if berth.behind else 1.12))
        about = _("{name} is in the mine. To leave, move the dwarf to the next exit stone.")
        return Piece(
            DwarfOf(seat).id,
            look,
            standing_at(berth.dwarf_base, look, berth.cart.angle),
            thing=DwarfOf(seat),
            layer=1 if berth.behind else 6,
            about=about.format(name=self.names[seat]),
            height=5,
            sound="wood",
        )

    def card(self, name: str, card_id: str, at: Spot, *, zoom: float = 1, layer: float = 0) -> Piece:
        card = self.game.cards[card_id]
        art, colour = CARD_FACES[card.effect]
        title, picture = _(card.title), f"gemstones/art-{art}"
        size = CARD_SIZE[0] * zoom, CARD_SIZE[1] * zoom
        look = CardFace(*size, title, picture, words.brief(card), card.is_reaction, colour)
        closeup = FullCard(title, picture, words.card_rule(self.game, card), card.is_reaction)
        about = _("Unplayed at the end, it scores {points}.").format(points=self.game.card_points(card_id))
        return Piece(name, look, at, layer=layer, about=about, closeup=closeup, sound="card")

    def discard(self, count: int, card: str) -> Piece:
        """The top of a pile of so many."""
        return self.card(Discard(count).id, card, self.discards_at, zoom=self.glade.card_width / CARD_SIZE[0], layer=1)

    def played(self, cards: Sequence[str], last: int, seat: int) -> list[Piece]:
        """A card and its reactions beside a seat's cart. They end a pile of `last` discards."""
        spots, zoom = self.beside.cards(len(cards), seat)
        pieces = []
        for index, (card, at) in enumerate(zip(cards, spots, strict=True)):
            name = Discard(last - len(cards) + index + 1).id
            piece = self.card(name, card, at, zoom=zoom, layer=9 + index / 10)
            if index < len(cards) - 2:
                piece = replace(piece, look=replace(piece.look, title="", words=""))
            pieces.append(replace(piece, sink=self.discards_at))
        return pieces

    def shelter(self, seat: int, index: int, card: str) -> Piece:
        """The card that a protected gem lies on."""
        berth = self.berths[seat]
        zoom = berth.gem_width / CARD_SIZE[0]
        piece = self.card(Shelter(seat, index).id, card, berth.protected(index), zoom=zoom, layer=7)
        return replace(piece, look=replace(piece.look, title="", words=""))

    def protected(self, seat: int, index: int, gem: Gem) -> Piece:
        berth = self.berths[seat]
        return self.gem(ProtectedGem(seat, index), gem, berth.protected(index), berth.gem_width * 0.8)

    def has_portrait(self, seat: int) -> bool:
        return self.sight.size(mat(seat))[0] >= PORTRAIT_FROM

    def on_mat(self, seat: int, thing: str) -> Spot:
        width = self.sight.size(mat(seat))[0]
        place = row(4, 12 + PORTRAIT * self.has_portrait(seat), width - 6, 66, 30)[
            ("packet", "chest", "experience", "pies").index(thing)
        ]
        return Spot(mat(seat), place, 74)

    def _chest_place(self, seat: int) -> tuple[Model, Spot]:
        """On its owner's mat, or beside the cart while they sell."""
        if seat == self.beside.selling:
            return Model("gemstones/chest", self.beside.chest.size[0]), self.beside.chest.at
        return Model("gemstones/chest", CHEST_WIDTH), self.on_mat(seat, "chest").moved(0, -2)

    def chest(self, seat: int) -> Piece:
        about = _("The chest. Gems kept here overnight are safe, and can be sold on a later evening.")
        look, at = self._chest_place(seat)
        return Piece(ChestOf(seat).id, look, at, thing=ChestOf(seat), layer=1, about=about, sound="wood")

    def kept(self, seat: int, index: int, gem: Gem) -> Piece:
        """Side by side on the velvet."""
        chest, at = self._chest_place(seat)
        along = row(max(2, self.game.layout.chest), -0.9, 0.9, 0.9, 0)[index]
        return self.gem(KeptGem(seat, index), gem, offset(at, *chest.offset(along, 0, 0.66)), chest.width * 0.39)

    def experience(self, seat: int) -> Piece:
        about = _("An experience token. Spend it to put an obsidian from your cart back in the bag.")
        look, at = Sprite("gemstones/experience", 54), self.on_mat(seat, "experience")
        return Piece(ExperienceOf(seat).id, look, at, thing=ExperienceOf(seat), layer=5, about=about, sound="coin")

    def pies(self, seat: int, points: int) -> Piece:
        about = _("Pie points of {name}: {points}.").format(name=self.names[seat], points=points)
        return Piece(f"pies:{seat}", Pies(points), self.on_mat(seat, "pies"), layer=4, about=about, height=2)
