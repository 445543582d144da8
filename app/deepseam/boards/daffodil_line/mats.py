"""What each seat owns: goods, locomotive and score on its mat, and contracts in its hand."""

from __future__ import annotations

from deepseam.boards.daffodil_line import cards, labels
from deepseam.boards.daffodil_line.areas import CAMP
from deepseam.boards.daffodil_line.looks import Heap, Score, ScoreCard, Tally, Token, art
from deepseam.boards.daffodil_line.setting import Setting, sound_of
from deepseam.boards.daffodil_line.things import ContractPaper, Engine, GoodsOf
from deepseam.boards.parts import lay_mat, lay_strip, packet
from deepseam.boards.things import PacketOf
from deepseam.language import _
from deepseam.rules.daffodil_line import GOODS, DaffodilLine
from deepseam.rules.daffodil_line.actions import Discard, Keep, PlayContract, Sleep
from deepseam.table.art.looks import Sprite
from deepseam.table.art.models import Model
from deepseam.table.model.pieces import Piece, Spot, hand, mat
from deepseam.table.theme import SEAT_COLOURS, TARGET

HAND = 112
"""The height of a contract in a hand."""
_WIDEST, _GAP, _SPENT = 350, 4, 0.6


def has_daffodils(game: DaffodilLine) -> bool:
    """Whether anything on this line gives one."""
    on_spots = any(spot.daffodil or spot.kind in ("canal", "daffodil") for spot in game.spots)
    return on_spots or any(station.surveyor_daffodil for station in game.stations)


def lay_mats(setting: Setting) -> None:
    for seat in range(setting.game.players):
        lay_mat(setting.spread, setting.sight, seat, clear=_lay_name_row(setting, seat))
        _lay_goods(setting, seat)
        if seat in setting.sight.hands or seat in setting.sight.shape.spread_hands:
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
            Score(56, 34, sheet.total),
            Spot(frame, width - 33, 22),
            layer=1,
            about=about,
            closeup=ScoreCard(lines),
            height=1,
        )
    )
    about = _("{name}'s contracts. Tap to see them.").format(name=setting.names[seat])
    side = max(TARGET, setting.sight.shape.target if seat != setting.sight.focus else 0)
    look, at = (
        Tally(side, side, Token(38, 38, art("contract")), len(player.contracts)),
        Spot(frame, width - 80, side / 2),
    )
    spread.add(Piece(packet(seat), look, at, thing=PacketOf(seat), layer=1, about=about, height=0, glow=""))
    taken = 94
    if player.locomotive:
        locomotive = setting.game.locomotives[player.locomotive]
        about = labels.about_engine(setting.game, player)
        room = 88 if width > 340 else 58
        engine = cards.NamedEngine(room, 42, _(locomotive.name), cards.engine_art(locomotive))
        at = Spot(frame, width - taken - 3 - room / 2, 22)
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
        taken += room + 3
    if seat == setting.view.start_marker:
        at, about = Spot(frame, width - taken - 19, 22), _("The start marker. Its holder places first next round.")
        spread.add(Piece("start-marker", Sprite(art("start-marker"), 32), at, layer=3, about=about, sound="coin"))
        taken += 32
    return taken


def _lay_goods(setting: Setting, seat: int) -> None:
    game, frame, width = setting.game, mat(seat), setting.sight.size(mat(seat))[0]
    goods = GOODS if has_daffodils(game) else GOODS[:-1]
    markers = 44 if game.column.markers_end else 0
    pitch = max(27, min(56, (width - CAMP - 12 - markers) // len(goods)))
    for index, (good, count) in enumerate(zip(goods, setting.view.players[seat].goods, strict=False)):
        look, at = Heap(max(TARGET, pitch), 62, good, count, pitch), Spot(frame, 12 + (index + 0.5) * pitch, 74)
        about = labels.about_goods(game, good)
        heap = GoodsOf(seat, good)
        setting.spread.add(Piece(heap.id, look, at, thing=heap, layer=1, about=about, height=0, sound=sound_of(good)))
    if markers:
        left = max(0, game.layout.markers - setting.view.owners.count(seat))
        about = _("Markers left. The round in which someone places their last is the last round.")
        tally = Tally(44, 44, Model(art("marker"), 36, SEAT_COLOURS[setting.colours[seat]]), left)
        setting.spread.add(
            Piece(f"markers:{seat}", tally, Spot(frame, width - CAMP - 22, 72), layer=1, about=about, height=0)
        )


def _lay_contracts(setting: Setting, seat: int) -> None:
    """Side by side before their owner, with any that are drawn to choose from."""
    sight, player = setting.sight, setting.view.players[seat]
    lay_strip(setting.spread, sight, seat)
    actions = sight.actions if seat == sight.mover else ()
    asked = [action.contract for action in actions if isinstance(action, PlayContract | Discard | Keep)]
    sleepy = [action.contract for action in actions if isinstance(action, Sleep)]
    held = list(dict.fromkeys((*player.contracts, *asked)))
    room, target = sight.size(hand(seat))[0] - 8, sight.shape.target + 1
    least = [max(24, target * ((card in asked) + (card in sleepy))) + _GAP for card in held]
    shares = [3 if card in asked else 1 if card in player.unused else _SPENT for card in held]
    widths = _widths(room, least, shares)
    left = 4 + max(0, min(room - sum(widths), sight.shape.places[seat].hand_at * room - sum(widths) / 2))
    for card, width in zip(held, widths, strict=True):
        at = Spot(hand(seat), left + width / 2, HAND / 2 + 1)
        corner = target if card in sleepy else 0
        setting.spread.add(_contract(setting, seat, card, at, width - _GAP, corner, asked=card in asked))
        left += width


def _widths(room: float, least: list[float], shares: list[float]) -> list[float]:
    """Each as wide as its share of the room, within its limits."""
    for unit in range(int(_WIDEST / _SPENT), -1, -4):
        widths = [max(low, min(_WIDEST, int(unit * share))) for low, share in zip(least, shares, strict=True)]
        if sum(widths) <= room:
            return widths
    return [low * room / sum(least) for low in least]


def _contract(setting: Setting, seat: int, card: int, at: Spot, width: float, corner: float, *, asked: bool) -> Piece:
    player, contract = setting.view.players[seat], setting.game.contracts[card]
    progress, held = setting.outlook.progress(seat, card), card in player.contracts
    outbid = held and progress.met and progress.points > 0 and not progress.counted
    state = labels.contract_state(player, card) if held else ""
    if outbid and card not in player.unused and card not in player.played:
        state = _("Other contracts use these")
    terms, paper = cards.terms_of(contract, progress, state, outbid=outbid), ContractPaper(card)
    home = packet(seat) if held else "deck"
    return Piece(
        paper.id,
        cards.HeldContract(width, HAND - 2, terms, corner, asked),
        at,
        thing=paper,
        layer=1,
        about=labels.about_contract(contract, progress if held else None),
        closeup=cards.ContractCard(terms),
        sound="card",
        source=home,
        sink=home,
    )
