"""How skills are dealt, and those that make no gems."""

import deepseam
from deepseam.rules.core import act
from tests.gem_rush.staging import Table, at_door, door

FREE = [door()] * 4


def dealt(skills, players=3):
    return deepseam.new_match("gem-rush", players, 4, {"skills": skills})


def test_gr24_none_normal_and_shared():
    assert dealt("none").view(None).skills == ((), (), ())
    normal, shared = dealt("normal").view(None).skills, dealt("shared").view(None).skills
    assert [len(skills) for skills in normal + shared] == [1] * 6
    assert len(set(normal)) == 3 and len(set(shared)) == 1


def test_gr24_choice_deals_two_to_keep_one():
    match, kept, offered = dealt("choice"), {}, set()
    while match.view(None).asks == "skill":
        actions = match.legal_actions()
        offered |= set(actions)
        kept[match.to_move] = actions[1].args
        match.play(actions[1])
    assert len(offered) == 6 and dict(enumerate(match.state.skills)) == kept and match.to_move == match.state.first


def test_gr24_a_magic_circle_lies_between_neighbours_and_a_solo_player_has_two():
    skills = dealt("magic-circle", 4).view(None).skills
    assert all(skills[seat - 1][1] == skills[seat][0] for seat in range(4)) and len({each[0] for each in skills}) == 4
    assert len(set(dealt("magic-circle", 1).view(None).skills[0])) == 2


def test_gr24_chaos_magic_deals_a_new_skill_each_turn_and_reshuffles():
    match, seen = dealt("chaos-magic"), {}
    while match.state.turns < 40:
        (seen[match.state.turns],) = [skill for skills in match.state.skills for skill in skills]
        assert match.state.skills[match.to_move]
        match.play(match.legal_actions()[0])
    order = list(seen.values())
    assert len(set(order[:20])) == len(set(order[20:])) == 20 and order[:20] != order[20:]


def test_gr26_sprint_and_hoarding():
    table = Table("OP OE OS OT OF OM", ["sprint", "hoarding"]).play("draw", "draw")
    assert table.view.asks == "trim" and table.play("discard [OP]").view.asks == "move"
    assert table.state.steps == 5


def test_gr26_foresight_lays_one_of_two_rooms_and_puts_the_other_under():
    table = at_door("", 0, "", ["foresight"])
    first, second = table.tile("quarry", doors=FREE), table.tile("quarry", doors=FREE)
    table.next_rooms(first, second)
    table.play("build north", "pay", f"lay {second} 0")
    assert table.state.rooms[0] == first and table.state.mine.laid[-1].tile == second


def test_gr26_phasing_goes_through_a_wall_into_a_room_once():
    table = at_door("", 0, "", ["phasing"])
    table.lay("quarry", (1, 0), doors=[door(), None, None, None])
    table.lay("tunnel", (-1, 0))
    assert table.refusal("phase west") == ("GR-26", "no-room-behind-wall")
    assert table.play("phase east").here == (1, 0) and table.state.steps == 2
    assert table.refusal("phase west") == ("GR-26", "skill-used")
    assert Table().refusal("phase west") == ("GR-26", "no-such-skill")


def test_gr26_salvage_draws_after_one_build_a_turn():
    table = at_door("", 0, "", ["salvage"]).build("build north")
    assert len(table.state.hands[0]) == 1 == len(table.build("build north").state.hands[0])


def test_gr26_diligence_draws_three():
    assert len(Table("", ["diligence"]).play("draw").state.hands[0]) == 3


def test_gr26_farsight_uses_an_action_room_one_step_away():
    table = Table("", ["farsight"])
    table.lay("great-hall", (0, -1))
    table.lay("dowsing-pool", (1, 0))
    assert table.refusal("farsight east") == ("GR-26", "not-an-action-room")
    table.play("farsight north")
    assert (len(table.state.hands[0]), table.here, table.state.mover) == (3, (0, 0), 1)


def test_gr26_prospecting_turns_up_one_more_card_or_match():
    assert len(Table("", ["prospecting"]).enter("vein").play("use").last("revealed")["cards"]) == 7
    assert len(Table("", ["prospecting"]).enter("shrine").play("use").state.hands[0]) == 3


def test_gr26_mastery_adds_a_point_from_four_gems_on():
    assert at_door("OPES", 3, "OP ES", ["mastery"]).build("build north").state.points[0] == 4
    assert at_door("OPE", 3, "OP ES", ["mastery"]).build("build north").state.points[0] == 3


def test_gr26_momentum_adds_a_point_to_the_second_build_only():
    table = at_door("", 0, "", ["momentum"])
    assert [table.build("build north").state.points[0] for _ in range(3)] == [0, 1, 1]


def test_gr26_thrift_adds_a_point_for_three_gems_with_none_wasted():
    for cost, hand, points in (("OPE", "OP d", 3), ("OPE", "OP ES", 2), ("OP", "OP", 2)):
        table = at_door(cost, 2, hand, ["thrift"])
        assert table.game.payments(table.view, act("build", "north"))[0].points == points
        assert table.build("build north").state.used == (("thrift",) if points == 3 else ())


def test_gr26_recollection_swaps_a_card_for_the_top_discard():
    table = Table("OP", ["recollection"])
    assert table.refusal("recollect [OP]") == ("GR-26", "no-discards")
    table.state.discards = table.pull("TF d")
    table.play("recollect [OP]")
    assert table.hand == "d" and list(map(table.face, table.state.discards)) == ["TF", "OP"]
    assert table.refusal("recollect [d]") == ("GR-26", "skill-used")


def test_gr26_kinship_joins_another_dwarf_for_a_step():
    table = Table("", ["kinship"]).enter("quarry").play("join 1")
    assert (table.here, table.state.steps) == ((0, 0), 2)


def test_gr26_barter_trades_two_cards_for_a_named_gem():
    assert Table("OP", ["barter"]).refusal("barter") == ("GR-19", "needs-cards")
    table = Table("OP TF", ["barter"])
    table.stack("SM Ow")
    table.play("barter", "discard [OP]", "discard [TF]", "name warpstone")
    assert (table.hand, table.state.steps, table.view.asks) == ("Ow", 3, "move")


def test_gr26_second_wind_is_one_step_after_the_action_that_builds_nothing():
    table = at_door("O", 1, "", ["second-wind"], mode="crisis")
    table.lay("quarry", (0, -1))
    assert table.play("draw").legal() == ["done", "step north"]
    assert table.refusal("build south") == ("GR-10", "action-taken")
    assert table.play("step north").view.asks == "burn" and table.here == (0, -1)


def test_gr26_second_wind_is_skipped_when_no_step_is_possible():
    assert Table("", ["second-wind"]).play("draw").state.mover == 1
