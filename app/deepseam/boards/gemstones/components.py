"""One piece for each component. The table's and the cues' are both made here."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards import Sight
from deepseam.boards.gemstones import geometry, words
from deepseam.boards.gemstones.geometry import BAG, BAG_WIDTH, Berth
from deepseam.boards.gemstones.looks import (
    CARD_SIZE,
    CardBack,
    CardFace,
    Cart,
    Dish,
    FullCard,
    GemLook,
    Pies,
    RequestCard,
    Sun,
    Tag,
    WarningSign,
)
from deepseam.boards.gemstones.things import (
    Bag,
    CartOf,
    DayRequest,
    DwarfOf,
    ExperienceOf,
    KeptGem,
    ProtectedGem,
    Shelter,
    TagOf,
    WarningOf,
    loose_gems,
)
from deepseam.boards.parts import row
from deepseam.boards.things import Thing
from deepseam.language import _
from deepseam.rules.gemstones import OBSIDIAN, Gem, Gemstones, View
from deepseam.rules.gemstones.state import Digging, Helping
from deepseam.table.art.looks import Sprite
from deepseam.table.model.pieces import Piece, Spot, mat
from deepseam.table.theme import WARNING

BACK = CardBack(*CARD_SIZE)
CHEST_WIDTH = 68
_MOUTHS = {"full": 40, "sagging": 76, "low": 122}
_PICTURES = {
    "dig": "here-we-go",
    "help": "gimme-a-hand-here",
    "protect": "gem-what-gem",
    "steal": "finders-keepers",
    "throw": "hot-rock",
    "strike": "lucky-strike",
    "swap": "fair-swap",
    "spill": "runaway-cart",
    "tidy": "tidy-up",
    "cancel": "so-its-break-time",
    "catch": "caught-you",
    "pass": "pass-it-on",
}
"""A card's picture goes by its effect, so a layout's own cards have one too."""


class Components:
    def __init__(self, game: Gemstones, sight: Sight[View]) -> None:
        self.game, self.sight, self.names = game, sight, sight.names
        self.berths = geometry.berths(game.players)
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

    def gems(self, place: int | None, gems: Sequence[Gem], berth: Berth | None = None) -> list[Piece]:
        """Those in a seat's cart, or with None those in the dish."""
        if place is None:
            return self._in_dish(gems)
        berth, heap = berth or self.berths[place], CartOf(place).id
        source = None if self.sight.view.evening else Bag().id
        return [
            self.gem(each, each.gem, berth.gem(index, len(gems)), berth.gem_width, heap=heap, source=source)
            for index, each in enumerate(loose_gems(place, gems))
        ]

    def _in_dish(self, gems: Sequence[Gem]) -> list[Piece]:
        """While several may be taken, they lie by kind and those taken keep their room: none moves under a finger."""
        taken = self._taken()
        groups: Sequence[object] = range(len(gems)) if taken is None else gems
        drawn = Counter(groups if taken is None else sorted((*gems, *taken)))
        places, width = geometry.dish_places(list(drawn.values()))
        spots = dict(zip(drawn, map(iter, places), strict=True))
        grouped = zip(loose_gems(None, gems), groups, strict=True)
        return [
            self.gem(each, each.gem, next(spots[group]), width, heap="dish", source=Bag().id) for each, group in grouped
        ]

    def _taken(self) -> Sequence[Gem] | None:
        """In a choice of several gems, those chosen so far: the newest gems in the chooser's cart."""
        decision = self.sight.view.decision
        if not isinstance(decision, Digging | Helping):
            return None
        cart, most = self.sight.view.dwarfs[decision.seat].cart, self.game.cards[decision.card].take
        return cart[len(cart) - (most - decision.left) :] if most > 1 else None

    def bag_state(self, holding: int) -> str:
        share = holding / sum(self.game.full_bag.values())
        return "full" if share > 0.92 else "sagging" if share > 0.7 else "low"

    def bag(self, holding: int, rustle: str = "") -> Piece:
        state = self.bag_state(holding)
        look = Sprite(f"gemstones/bag-{state}{rustle}", BAG_WIDTH)
        about = _("The bag of gems. Tap it, or pull a gem out.")
        return Piece(
            Bag().id,
            look,
            BAG,
            thing=Bag(),
            layer=4,
            about=about,
            height=6,
            sound="cloth",
            mouth=(0, (_MOUTHS[state] - 150) * 0.97),
        )

    def dish(self) -> Piece:
        return Piece(
            "dish", Dish(316, 136), geometry.DISH, layer=8, about=_("Gems that a card has brought into the open.")
        )

    def cart(self, seat: int, gems: Sequence[Gem], *, in_mine: bool = True) -> Piece:
        berth, at_risk = self.berths[seat], in_mine and OBSIDIAN in gems
        look = Cart(berth.width, berth.height, self.sight.seats[seat].colour, at_risk)
        about = words.about_cart(self.names[seat], gems, at_risk=at_risk)
        return Piece(
            CartOf(seat).id, look, berth.cart, thing=CartOf(seat), layer=2, about=about, height=5, sound="wood"
        )

    def warning(self, seat: int) -> Piece:
        """The sign on the corner of a cart at risk."""
        berth = self.berths[seat]
        width = 22 + berth.width * 0.09
        at = berth.cart.moved(berth.width / 2 - width * 0.3, width * 0.4 - berth.height / 2)
        about = _("One more obsidian will tip this cart.")
        return Piece(WarningOf(seat).id, WarningSign(width, width * 0.85), at, layer=13, about=about)

    def tag(self, seat: int, gems: Sequence[Gem], *, lit: bool) -> Piece:
        berth, sale = self.berths[seat], self.game.market.trade(gems)
        roomy = berth.width > 300
        worth = _("Worth {points}").format(points=sale.points) if roomy else str(sale.points)
        width, colour = min(360, berth.width) if roomy else berth.width - 14, self.sight.seats[seat].colour
        look = Tag(width, 38, colour, self.names[seat], worth, lit, 164 if roomy else 76)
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
        look = Sprite(f"gemstones/dwarf-{self.sight.seats[seat].colour}", berth.dwarf_width)
        about = _("{name} is in the mine. To leave, move the dwarf to the next exit stone.")
        return Piece(
            DwarfOf(seat).id,
            look,
            berth.dwarf,
            thing=DwarfOf(seat),
            layer=6,
            about=about.format(name=self.names[seat]),
            height=5,
            sound="wood",
        )

    def token(self, seat: int, space: int, *, accident: bool) -> Piece:
        """The dwarf, once it is out of the mine."""
        look = Sprite(f"gemstones/token-{self.sight.seats[seat].colour}-{'dark' if accident else 'light'}", 88)
        about = _("{name} had an accident today.") if accident else _("{name} has left the mine for today.")
        at, glow = geometry.exit_spot(space, self.game.players).moved(2, 2), WARNING if accident else None
        about = about.format(name=self.names[seat])
        return Piece(
            DwarfOf(seat).id,
            look,
            at,
            thing=DwarfOf(seat),
            layer=6,
            about=about,
            sound="wood",
            face_up=False,
            glow=glow,
        )

    def card(self, name: str, card_id: str, at: Spot, *, zoom: float = 1, layer: float = 0) -> Piece:
        card = self.game.cards[card_id]
        title, picture = _(card.title), f"gemstones/art-{_PICTURES[card.effect]}"
        look = CardFace(CARD_SIZE[0] * zoom, CARD_SIZE[1] * zoom, title, picture, words.brief(card), card.is_reaction)
        closeup = FullCard(title, picture, words.card_rule(self.game, card), card.is_reaction)
        about = _("Unplayed at the end, it scores {points}.").format(points=self.game.card_points(card_id))
        return Piece(name, look, at, layer=layer, about=about, closeup=closeup, sound="card")

    def shelter(self, seat: int, index: int, card: str) -> Piece:
        """The card that a protected gem lies on."""
        piece = self.card(Shelter(seat, index).id, card, self.berths[seat].protected(index), zoom=0.33, layer=3)
        return replace(piece, look=replace(piece.look, title="", words=""))

    def protected(self, seat: int, index: int, gem: Gem) -> Piece:
        return self.gem(ProtectedGem(seat, index), gem, self.berths[seat].protected(index), 42)

    def request(self, day: int, index: int, claimed_by: int | None = None) -> Piece:
        request = self.game.layout.requests[index]
        gems = tuple(request.gems.items())
        look, large = (RequestCard(_("Request"), gems, request.points, width) for width in (132, 400))
        about = words.about_request(request, None if claimed_by is None else self.names[claimed_by])
        door = geometry.REQUEST.moved(-180, 20)
        return Piece(
            DayRequest(day).id,
            look,
            geometry.REQUEST,
            layer=2,
            about=about,
            closeup=large,
            sound="card",
            source=door,
            sink=door,
        )

    def sun(self, day: int) -> Piece:
        about = _("Day {day} of {days}.").format(day=day, days=self.game.last_day)
        return Piece("sun", Sun(day), geometry.day_spot(day, self.game.last_day), layer=3, about=about, sound="wood")

    def on_mat(self, seat: int, thing: str) -> Spot:
        width = self.sight.size(mat(seat))[0]
        place = row(4, 12, width - 6, 66, 30)[("packet", "chest", "experience", "pies").index(thing)]
        return Spot(mat(seat), place, 74)

    def kept(self, seat: int, index: int, gem: Gem) -> Piece:
        x = row(max(2, self.game.layout.chest), -29, 29, 28, 0)[index]
        return self.gem(KeptGem(seat, index), gem, self.on_mat(seat, "chest").moved(x, 4), 30)

    def experience(self, seat: int) -> Piece:
        about = _("An experience token. Spend it to put an obsidian from your cart back in the bag.")
        look, at = Sprite("gemstones/experience", 54), self.on_mat(seat, "experience")
        return Piece(ExperienceOf(seat).id, look, at, thing=ExperienceOf(seat), layer=5, about=about, sound="coin")

    def pies(self, seat: int, points: int) -> Piece:
        about = _("Pie points of {name}: {points}.").format(name=self.names[seat], points=points)
        return Piece(f"pies:{seat}", Pies(points), self.on_mat(seat, "pies"), layer=4, about=about, height=2)
