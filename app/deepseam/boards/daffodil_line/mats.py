"""What each seat owns: goods, locomotive and score on its mat, and contracts in its strip."""

from __future__ import annotations

from deepseam.boards.daffodil_line import cards, labels
from deepseam.boards.daffodil_line.areas import CAMP
from deepseam.boards.daffodil_line.looks import Figure, Heap, Score, ScoreCard, Tally, art
from deepseam.boards.daffodil_line.setting import Setting, sound_of
from deepseam.boards.daffodil_line.things import ContractPaper, Engine, GoodsOf
from deepseam.boards.looks import badge
from deepseam.boards.parts import lay_mat, lay_strip, packet, row
from deepseam.boards.things import PacketOf
from deepseam.language import _
from deepseam.rules.daffodil_line import GOODS, DaffodilLine
from deepseam.table.art.looks import Label, Sprite
from deepseam.table.model.pieces import Piece, Spot, hand, mat
from deepseam.table.theme import CREAM

MAT, STRIP = (690, 130), 108
_NARROWEST, _READABLE, _WIDEST, _GAP = 176, 290, 370, 6


def has_daffodils(game: DaffodilLine) -> bool:
    """Whether anything on this line gives one."""
    on_spots = any(spot.daffodil or spot.kind in ("canal", "daffodil") for spot in game.spots)
    return on_spots or any(station.surveyor_daffodil for station in game.stations)


def lay_mats(setting: Setting) -> None:
    for seat in range(setting.game.players):
        lay_mat(setting.spread, setting.sight, seat, clear=_lay_name_row(setting, seat))
        _lay_goods(setting, seat)
        if seat in setting.sight.hands:
            _lay_contracts(setting, seat)


def _lay_name_row(setting: Setting, seat: int) -> float:
    """From the right: score, contracts, locomotive and start marker. Returns the room that they take."""
    spread, player, sheet = setting.spread, setting.view.players[seat], setting.outlook.sheets[seat]
    frame, width = mat(seat), setting.sight.size(mat(seat))[0]
    lines = (
        *((_(title), sheet.subtotal(kind)) for kind, title in labels.SCORE_LINES.items()),
        (_("Total"), sheet.total),
    )
    about = _("{name}'s score if the game ended now.").format(name=setting.names[seat])
    spread.add(
        Piece(
            f"score:{seat}",
            Score(62, 38, sheet.total),
            Spot(frame, width - 37, 23),
            layer=1,
            about=about,
            closeup=ScoreCard(lines),
            height=1,
        )
    )
    about = _("{name}'s contracts. Tap to see them.").format(name=setting.names[seat])
    look = Tally(54, 44, art("contract"), len(player.contracts))
    at = Spot(frame, width - 97, 24)
    spread.add(Piece(packet(seat), look, at, thing=PacketOf(seat), layer=1, about=about, height=0, glow=""))
    taken = 122
    if player.locomotive:
        locomotive = setting.game.locomotives[player.locomotive]
        about = labels.about_engine(setting.game, player)
        engine, at = Figure(66, 44, cards.engine_art(locomotive)), Spot(frame, width - taken - 37, 22)
        owned = Engine(player.locomotive)
        spread.add(
            Piece(
                owned.id,
                engine,
                at,
                thing=owned,
                layer=2,
                about=about,
                closeup=cards.engine_card(locomotive),
                height=2,
                sound="whistle",
            )
        )
        taken += 68
    if seat == setting.view.start_marker:
        at, about = Spot(frame, width - taken - 23, 23), _("The start marker. Its holder places first next round.")
        spread.add(Piece("start-marker", Sprite(art("start-marker"), 38), at, layer=3, about=about, sound="coin"))
        taken += 40
    return taken


def _lay_goods(setting: Setting, seat: int) -> None:
    game, frame, width = setting.game, mat(seat), setting.sight.size(mat(seat))[0]
    goods = GOODS if has_daffodils(game) else GOODS[:-1]
    markers = 80 if game.column.markers_end else 0
    pitch = max(43, min(84, (width - CAMP - 18 - markers) // len(goods)))
    for index, (good, count) in enumerate(zip(goods, setting.view.players[seat].goods, strict=False)):
        look, at = (
            Heap(max(44, pitch - 4), 80, good, count, _(labels.GOOD_NAMES[good])),
            Spot(frame, 12 + (index + 0.5) * pitch, 86),
        )
        about = labels.about_goods(game, good)
        heap = GoodsOf(seat, good)
        setting.spread.add(Piece(heap.id, look, at, thing=heap, layer=1, about=about, height=0, sound=sound_of(good)))
    if markers:
        left = max(0, game.layout.markers - setting.view.owners.count(seat))
        about = _("Markers left. The round in which someone places their last is the last round.")
        tally = Tally(68, 44, art(f"marker-{setting.colours[seat]}"), left)
        setting.spread.add(
            Piece(f"markers:{seat}", tally, Spot(frame, width - CAMP - 44, 86), layer=1, about=about, height=0)
        )


def _lay_contracts(setting: Setting, seat: int) -> None:
    spread, player, frame = setting.spread, setting.view.players[seat], hand(seat)
    width, height = setting.sight.size(frame)
    lay_strip(spread, setting.sight, seat)
    _lay_holdings(setting, seat)
    left = 130
    if not player.contracts:
        says = _("No contracts yet. Take one at the Site Office (F): it scores at the end if you meet its needs.")
        label = Label(width - left - 20, height - 12, says, colour="#c9d6bf", minor=width < 900)
        spread.add(Piece(f"no-contracts:{seat}", label, Spot(frame, (width + left) / 2, height / 2), height=0))
        return
    spent = [card not in player.unused for card in player.contracts]
    for card, (x, each) in zip(player.contracts, _shelve(spent, left, width - 6), strict=True):
        contract, progress = setting.game.contracts[card], setting.outlook.progress(seat, card)
        outbid = progress.met and progress.points > 0 and not progress.counted
        state = labels.contract_state(player, card)
        if outbid and card not in player.unused and card not in player.played:
            state = _("Other contracts use these")
        terms = cards.terms_of(contract, progress, state, outbid=outbid)
        about = labels.about_contract(contract, terms.progress)
        look, at, home = cards.HeldContract(each, 100, terms), Spot(frame, x, height / 2), packet(seat)
        paper = ContractPaper(card)
        spread.add(
            Piece(
                paper.id,
                look,
                at,
                thing=paper,
                layer=1,
                about=about,
                closeup=cards.ContractCard(terms),
                height=3,
                sound="card",
                source=home,
                sink=home,
            )
        )


def _shelve(spent: list[bool], left: float, right: float) -> list[tuple[float, float]]:
    """The centre and width of each contract. Short of room, those whose effect is spent give way first."""
    room, live = right - left - _GAP * (len(spent) - 1), spent.count(False)
    even = min(_WIDEST, room // len(spent))
    if even < _NARROWEST:
        return [(x, _NARROWEST) for x in row(len(spent), left, right, _NARROWEST, _GAP)]
    wide = max(even, min(_READABLE, (room - _NARROWEST * spent.count(True)) // max(1, live)))
    narrow = min(even, (room - wide * live) // max(1, spent.count(True)))
    widths = [narrow if each else wide for each in spent]
    start = left + (room - sum(widths)) / 2
    return [(start + sum(widths[:index]) + _GAP * index + each / 2, each) for index, each in enumerate(widths)]


def _lay_holdings(setting: Setting, seat: int) -> None:
    """Whose strip it is, and the markers that contracts count."""
    frame, sheet = hand(seat), setting.outlook.sheets[seat]
    token = badge(setting.colours[seat], 40)
    setting.spread.add(
        Piece(f"holder:{seat}", token, Spot(frame, 28, STRIP / 2), layer=0, about=setting.names[seat], height=0)
    )
    counts = (
        ("track", sheet.track, _("Track: markers on route cards. Contracts count them.")),
        ("building", sheet.buildings, _("Buildings: markers on station sites. Contracts count them.")),
    )
    for y, (kind, count, about) in zip((31, 77), counts, strict=True):
        look = Tally(70, 44, art(f"event-{'track' if kind == 'track' else 'station'}"), count, CREAM)
        setting.spread.add(Piece(f"{kind}-count:{seat}", look, Spot(frame, 89, y), layer=0, about=about, height=0))
