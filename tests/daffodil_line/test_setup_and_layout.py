"""The components, the opening table, and layouts or saved states that are damaged."""

import tomllib
from collections import Counter

import msgspec
import pytest

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.files.layouts import standard_layout, standard_path
from deepseam.rules.core import LayoutError, Rng, SetupError
from deepseam.rules.daffodil_line import NOBODY
from deepseam.rules.daffodil_line.layout import DaffodilLayout
from deepseam.rules.daffodil_line.state import Converting, NextArea, Placing
from tests.daffodil_line.support import Table


def edited(change):
    data = tomllib.loads(standard_path("daffodil-line").read_text("utf-8"))
    change(data)
    layout = msgspec.convert(data, DaffodilLayout)
    layout.check()
    return layout


@pytest.mark.parametrize("scenario", ["daffodil", "snowdon"])
@pytest.mark.parametrize(
    ("players", "spaces", "iron", "stone", "events", "refill", "contracts", "cards"),
    [
        (1, [2, 2, 1, 1, 2, 1], 16, 10, 4, 6, 28, 12),
        (2, [2, 2, 1, 1, 2, 1], 20, 11, 5, 6, 28, 12),
        (3, [3, 2, 1, 2, 2, 2], 20, 11, 5, 9, 30, 13),
        (4, [4, 3, 2, 3, 2, 2], 27, 16, 5, 12, 30, 13),
        (5, [4, 3, 3, 3, 3, 2], 33, 20, 5, 12, 30, 14),
    ],
)
def test_dl_2_player_counts(scenario, players, spaces, iron, stone, events, refill, contracts, cards):
    table = Table(players, scenario=scenario)
    state, game = table.state, table.game
    assert [len(area) for area in game.spaces_in[:6]] == spaces
    assert state.bag == [iron, stone, 6 if players == 1 else 13 - sum(state.shed.values()), events]
    assert (len(state.deck) + 3, len(game.route)) == (contracts, cards)
    assert len(table.resolve().play("draw").events("refilled")[0]["cubes"]) == refill


def test_dl_3_the_yard_the_players_and_a_random_start():
    state = Table(3).state
    assert state.yard == [7, 4, 1]
    assert all(p.goods == [0] * 6 and p.surveyor == 0 and not p.contracts for p in state.players)
    assert {deepseam.new_match("daffodil-line", 3, seed).to_move for seed in range(20)} == {0, 1, 2}


def test_dl_4_route_cards():
    table = Table(5, scenario="snowdon")
    dealt = sorted((table.state.work[spot], table.state.points[spot]) for spot in table.game.route)
    assert dealt == [(n, n) for n in (2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5)]
    table = Table()
    canals = [i for i, spot in enumerate(table.game.spots) if spot.kind == "canal"]
    dealt = sorted((table.state.work[spot], table.state.points[spot]) for spot in canals)
    assert dealt == [(2, 2), (2, 3), (3, 3), (3, 3), (3, 4), (4, 4), (4, 5)]
    assert table.state.costs != Table(seed=1).state.costs


def test_dl_5_forecast_and_shed():
    for seed in range(8):
        table = Table(seed=seed)
        state, cards = table.state, table.game.contracts
        assert state.weather == ("none", cards[state.offer[2]].back, cards[state.deck[-1]].back)
        assert len(state.shed) == 6 and state.shed[12] == 1
        assert set(Table(seed=seed, scenario="snowdon").state.shed) < set(range(1, 8))


def test_dl_6_stations_of_mount_snowdon_by_player_count():
    scores = {n: [station.surveyor for station in Table(n, scenario="snowdon").game.stations] for n in (2, 3, 5)}
    assert scores == {2: [0, 1, 4, 7, 11, 15, 21], 3: [0, 1, 2, 4, 7, 11, 15, 21], 5: [0, 1, 2, 4, 7, 9, 11, 15, 21]}


def test_dl_7_the_daffodil_line():
    game = Table().game
    assert [game.spots[spot].kind for spot in game.route] == ["track"] * 4 + ["canal"] * 7 + ["track"]
    assert [(s.station, s.cost, s.points) for s in game.spots if s.kind == "daffodil"] == [
        (7, 1, 6),
        (7, 2, 14),
        (7, 3, 24),
    ]


def test_dl_38_solo_has_no_utility_loco():
    assert all(len(shed := Table(1, seed).state.shed) == 6 and 12 not in shed for seed in range(8))


def test_dl_40_short_form():
    game = Table(3, short=True).game
    stations = [(station.name, station.surveyor) for station in game.stations]
    assert stations == [("Ledbury", 0), ("Dymock", 2), ("Four Oaks", 4), ("Gloucester", 7)]
    assert len(game.route) == 6 and not {28, 29} & set(game.contracts)
    assert len(Table(3, short=True, scenario="snowdon").game.route) == 6


def test_dl_1_only_the_top_back_of_the_deck_shows_and_samples_agree():
    table = Table()
    view = table.game.view(table.state, 0)
    assert list(view.in_deck) == sorted(table.state.deck)
    tops = {table.game.sample(view, Rng(seed)).deck[-1] for seed in range(200)}
    assert tops == {card for card in view.in_deck if table.game.contracts[card].back == view.top_back}


def test_dl_32_backs():
    assert Counter(card.back for card in standard_layout("daffodil-line").contracts) == {
        "sun": 12,
        "rain": 12,
        "fog": 6,
    }


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda d: d["track_rate"].update(start=9), "track_rate"),
        (lambda d: d["contracts"][1].update(number=1), "number 1 is there 2 times"),
        (lambda d: d["contracts"][0].update(when="yard"), 'needs when = "track"'),
        (lambda d: d["contracts"][3].update(when="upkeep"), "Contract 4"),
        (lambda d: d.update(events_repeat_from=10), "events_repeat_from"),
        (lambda d: d.update(events=[{"kind": "dig", "returns": True}] * 4), "never end"),
        (lambda d: d.update(events=[{"kind": "track"}] * 4), "run out"),
        (lambda d: d["player_counts"][0].update(event_cubes=3), "at least 4"),
        (lambda d: d["snowdon"].update(locomotives=[99]), "no locomotive 99"),
        (lambda d: d.update(coal=3), "coal"),
        (lambda d: d["canal_cards"].pop(), "7 canal cards"),
        (lambda d: d.update(game="gold-mine"), "daffodil-line"),
    ],
)
def test_a_bad_layout_is_refused_with_its_cause(change, message):
    with pytest.raises(LayoutError, match=message):
        edited(change)


def test_a_short_game_needs_route_cards():
    layout = edited(lambda d: [station.pop("short_surveyor", None) for station in d["daffodil"]["stations"]])
    with pytest.raises(SetupError, match="short_surveyor"):
        Table(layout=layout, short=True)


@pytest.mark.parametrize(
    "change",
    [
        lambda d: d.update(contracts=[], locomotives_in_shed=1, labourers=1),
        lambda d: d.update(contracts=d["contracts"][4:5] + [d["contracts"][4] | {"number": n} for n in range(40, 46)]),
        lambda d: d.update(labourers=6, contracts_on_offer=8),
    ],
)
def test_odd_layouts_can_be_played_to_the_end(change):
    match = deepseam.new_match("daffodil-line", 2, 1, {"short": True}, layout=edited(change))
    assert autoplay(match, ["normal", "random"]).over and match.game.audit(match.state) == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda s: s.work.pop(),
        lambda s: s.players.pop(),
        lambda s: s.deck.pop(),
        lambda s: s.bag.__setitem__(0, 1),
        lambda s: s.owners.__setitem__(0, 7),
        lambda s: s.spaces.__setitem__(0, 1),
        lambda s: s.shed.update({77: 0}),
        lambda s: setattr(s, "next_event", 9),
        lambda s: setattr(s.players[0], "surveyor", 8),
        lambda s: s.pending.clear(),
        lambda s: s.pending.append(Placing(NOBODY)),
        lambda s: s.pending.append(NextArea()),
        lambda s: s.pending.append(Converting(0, card=99)),
    ],
)
def test_the_audit_catches_a_damaged_state(damage):
    table = Table()
    assert table.game.audit(table.state) == []
    damage(table.state)
    assert table.game.audit(table.state)
