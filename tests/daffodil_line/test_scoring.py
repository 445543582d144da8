"""The score sheet, and whole games recounted."""

from itertools import combinations
from pathlib import Path

import pytest

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.files.layouts import standard_layout
from deepseam.rules.core import Rng
from deepseam.rules.daffodil_line import Outlook, daffodil_points
from deepseam.rules.daffodil_line.scoring import DAFFODIL_SCORES, best_set
from tests.daffodil_line.support import Table

# Track, buildings, rubble and points, typed in apart from the layout. 27, 28 and 29 have terms of their own.
PRINTED = {
    1: (0, 5, 0, 15), 2: (0, 4, 0, 10), 3: (0, 3, 0, 6), 4: (2, 2, 0, 17), 5: (1, 2, 4, 14), 6: (1, 0, 12, 22),
    7: (0, 0, 8, 11), 8: (0, 0, 8, 11), 9: (1, 0, 6, 14), 10: (0, 0, 4, 5), 11: (0, 0, 4, 5), 12: (0, 0, 12, 16),
    13: (2, 0, 4, 18), 14: (1, 0, 4, 11), 15: (1, 0, 8, 17), 16: (2, 0, 8, 23), 17: (0, 0, 16, 21),
    18: (0, 0, 11, 14), 19: (0, 0, 7, 10), 20: (5, 0, 0, 40), 21: (3, 0, 0, 24), 22: (3, 0, 0, 24),
    23: (4, 0, 0, 31), 24: (1, 0, 0, 4), 25: (1, 0, 0, 7), 26: (2, 0, 0, 15), 30: (2, 0, 0, 15),
}  # fmt: skip


def by_trying_every_set(offers, *held):
    sets = (chosen for size in range(len(offers) + 1) for chosen in combinations(offers, size))
    fitting = (c for c in sets if all(sum(offer[need] for offer in c) <= held[need] for need in range(3)))
    return max(sum(offer[3] for offer in chosen) for chosen in fitting)


def test_dl_e1_dl_36_daffodil_points():
    assert [daffodil_points(count) for count in range(10)] == [0, 3, 9, 19, 34, 37, 43, 53, 68, 71]
    assert standard_layout("daffodil-line").daffodil_scores == DAFFODIL_SCORES
    for count in (-1, 2.5, "6", None):
        with pytest.raises(deepseam.DeepseamError, match=f"whole number from 0 up, not {count!r}"):
            daffodil_points(count)


def test_dl_e7_dl_34_dl_35_a_whole_sheet():
    table = Table().give(contracts=[21, 4, 14, 10], locomotive=4, rubble=5, daffodil=5)
    state = table.state
    cards = [next(spot for spot in table.game.route if state.points[spot] == points) for points in (3, 4)]
    sites = [table.spot("Over Junction", "steel"), table.spot("Newent", "stone"), table.spot("Skew Bridge", "dig")]
    for spot in cards + sites:
        state.owners[spot] = 0
    state.players[0].surveyor = 6
    sheet = table.outlook.sheets[0]
    assert (sheet.track, sheet.buildings, sheet.subtotal("route", "site"), sheet.total) == (3, 2, 23, 119)
    assert [(line.kind, line.what, line.points) for line in sheet.lines[5:]] == [
        ("contract", 21, 24),
        ("contract", 10, 5),
        ("surveyor", 6, 15),
        ("locomotive", 4, 9),
        ("daffodils", 6, 43),
    ]
    assert [(p.met, p.counted) for p in (table.outlook.progress(0, card) for card in (21, 4, 20))] == [
        (True, True),
        (True, False),
        (False, False),
    ]
    assert table.outlook.progress(0, 16).needs == (("track", 3, 2), ("rubble", 5, 8))


def test_dl_32_needs_and_points():
    cards = Table().game.contracts
    shipped = {n: (c.needs.track, c.needs.buildings, c.needs.rubble, c.points) for n, c in cards.items() if n != 27}
    assert shipped == PRINTED


@pytest.mark.parametrize(("station", "points"), [(4, 0), (5, 6), (6, 10 + 23), (7, 15 + 23)])
def test_dl_35_contracts_27_28_and_29(station, points):
    table = Table(3).give(contracts=[27, 28, 29], coal=3)
    for spot in table.game.building_sites[:5]:
        table.state.owners[spot] = 0
    table.state.players[0].surveyor = station
    assert table.outlook.sheets[0].subtotal("contract") == 6 + points


def test_dl_35_the_best_set_is_exact():
    rng = Rng(5)
    for _ in range(60):
        offers = tuple(rng.shuffled(PRINTED.values())[:8])
        held = (rng.below(9), rng.below(9), rng.below(30))
        chosen = [offers[index] for index in best_set(offers, *held)]
        assert by_trying_every_set(chosen, *held) == sum(offer[3] for offer in chosen)
        assert sum(offer[3] for offer in chosen) == by_trying_every_set(offers, *held)


def test_dl_35_the_best_of_more_sets_than_could_be_tried():
    offers = ((2, 0, 0, 9), (1, 0, 4, 7), (0, 3, 0, 5)) * 20
    assert sum(offers[index][3] for index in best_set(offers, 10, 7, 17)) == 4 * 7 + 3 * 9 + 2 * 5


def recount(match, seat):
    """From the events alone, apart from the goods and cards that the seat ends with."""
    game, player = match.game, match.state.players[seat]
    events = [event for step in match.steps for event in step.events if event.seat == seat]
    claimed = [event for event in events if event.kind == "claimed"]
    kinds = [(game.spots[e["spot"]].kind, game.stations[game.spots[e["spot"]].station].name) for e in claimed]
    track = sum(kind in ("track", "canal") or (kind, name) == ("steel", "Over Junction") for kind, name in kinds)
    steps = sum(event.kind == "surveyed" for event in events)
    station, to_go = game.stations[steps], len(game.stations) - 1 - steps
    daffodils = sum(e.kind == "daffodil" or -e.data.get("paid", {}).get("daffodil", 0) for e in events)
    daffodils += station.name in ("Dymock", "Over Junction")
    special = {
        27: (0, 0, 0, 2 * player.goods[2]),
        28: (0, 5, 0, 23 * (to_go < 2)),
        29: (0, 0, 0, {0: 15, 1: 10, 2: 6}.get(to_go, 0)),
    }
    offers = [(PRINTED | special)[card] for card in player.contracts]
    total = sum(event["points"] for event in claimed) + station.surveyor + {4: 9, 11: 3}.get(player.locomotive, 0)
    total += daffodils // 4 * 34 + (0, 3, 9, 19)[daffodils % 4]
    return total + by_trying_every_set(offers, track, len(claimed) - track, player.goods[3])


@pytest.mark.parametrize(("players", "scenario"), [(1, "daffodil"), (3, "daffodil"), (4, "snowdon"), (5, "daffodil")])
def test_dl_34_final_scores_recounted(players, scenario):
    match = autoplay(deepseam.new_match("daffodil-line", players, 7, {"scenario": scenario}), ["normal"] * players)
    assert list(match.result.scores) == [recount(match, seat) for seat in range(players)]
    assert tuple(sheet.total for sheet in Outlook(match.game, match.view(None)).sheets) == match.result.scores


def playthrough():
    match, rng, lines = deepseam.new_match("daffodil-line", 3, 11), Rng(11), []
    while not match.over:
        seat, action = match.to_move, rng.choice(match.legal_actions())
        lines.append(f"{seat}: {action}")
        lines += [f"    {event.kind} {event.seat} {event.data}" for event in match.play(action)]
    return [*lines, str(match.result)]


def test_the_stored_playthrough():
    assert playthrough() == Path(__file__).with_name("playthrough.txt").read_text("utf-8").splitlines()
