"""The effect of every room that gives cards."""

import pytest

from tests.gem_rush.staging import Table

ROOMS = [
    # picture, gem, hand, top of the deck, decisions, hand afterwards, discards
    ("vein", "obsidian", "", "OP TF d Oe SM ES FM", "", "FM OP Oe", "ES SM TF d"),
    ("forge", "obsidian", "OP TF", "d SM ES FM", "discard [OP]", "ES FM SM TF d", "OP"),
    ("shrine", "obsidian", "", "TF OO d Ow SM", "", "OO Ow", "TF d"),
    ("twin-seam", "star-tear", "", "OT SM PF TF", "keep [TF], keep [OT]", "OT TF", "PF SM"),
    ("twin-seam", "star-tear", "", "OT SM PF TF", "keep [TF], done", "TF", "OT PF SM"),
    ("special-lode", "warpstone", "", "d Ow SM", "", "Ow SM", "d"),
    ("quarry", None, "", "d SM", "", "SM d", ""),
    ("deep-quarry", None, "OP", "d SM ES", "discard [OP]", "ES SM d", "OP"),
    ("survey-office", None, "", "d SM ES OP", "keep [d], keep [OP]", "OP d", "ES SM"),
    ("sluice", None, "", "d SM ES", "discard [SM]", "ES d", "SM"),
    ("prospectors-hut", None, "", "d SM ES", "name mossheart", "ES SM", "d"),
    ("prospectors-hut", None, "", "SM Ow ES", "name warpstone", "ES Ow", "SM"),
    ("great-hall", None, "", "d SM ES", "", "ES SM d", ""),
    ("smelter", None, "OP TF", "d SM Oo ES", "choose 2, discard [OP], discard [TF]", "ES Oo d", "OP SM TF"),
    ("exchange", None, "OP TF Ee", "d SM", "choose 2, discard [OP], discard [TF]", "Ee SM d", "OP TF"),
    ("dowsing-pool", None, "", "Oe SM Pe", "name echoglass", "Oe Pe", "SM"),
]


@pytest.mark.parametrize(("picture", "gem", "hand", "deck", "decisions", "after", "discards"), ROOMS)
def test_gr19_gr23_each_room_does_its_row_of_symbols(picture, gem, hand, deck, decisions, after, discards):
    table = Table(hand).enter(picture, gem)
    table.stack(deck)
    table.play("use", *filter(None, decisions.split(", ")))
    assert (table.hand, table.faces(table.state.discards), table.state.mover) == (after, discards, 1)


def test_gr23_gr10_the_entrance_draws_two_and_the_draw_action_one():
    assert len(Table().play("use").state.hands[0]) == 2
    assert len(Table().play("draw").state.hands[0]) == 1


def test_gr19_gr14_a_room_cannot_be_used_without_its_discards_and_dust_is_only_dust():
    assert Table("d TF").enter("forge", "obsidian").refusal("use") == ("GR-19", "needs-cards")
    assert Table("d OP").enter("forge", "obsidian").play("use").refusal("discard [d]") == ("GR-19", "wrong-gem")
    assert Table().enter("exchange").refusal("work") == ("GR-19", "needs-cards")


def test_gr19_x_runs_from_one_to_the_cards_in_hand_and_any_gem_can_be_named():
    assert Table("OP TF d").enter("exchange").play("work").legal() == ["choose 1", "choose 2", "choose 3"]
    assert len(Table().enter("dowsing-pool").play("use").legal("name")) == 11
    assert len(Table().enter("prospectors-hut").play("use").legal("name")) == 11


def test_gr18_a_movement_room_can_be_used_for_each_step_and_again_as_the_action():
    table = Table().enter("dowsing-pool").play(*["work", "name obsidian"] * 3)
    assert table.refusal("work") == ("GR-8", "no-steps-left")
    assert table.play("use", "name obsidian").state.mover == 1


def test_gr19_drawn_cards_are_unseen_by_others_in_a_rush_and_revealed_ones_are_seen():
    table = Table().enter("vein", "obsidian").play("use")
    drew, revealed = table.last("drew"), table.last("revealed")
    assert "cards" in drew.seen_by(0).data and "cards" not in drew.seen_by(1).data and drew.barrier
    assert len(revealed.seen_by(1)["cards"]) == 6 and revealed.barrier


def test_gr12_the_discards_are_reshuffled_and_a_draw_takes_what_there_is():
    table = Table().enter("great-hall")
    state = table.state
    state.hands[1], state.discards, state.deck = tuple(sorted(state.deck[2:])), state.deck[:1], state.deck[1:2]
    table.play("use")
    assert len(state.hands[0]) == 2 and table.last("reshuffled")["count"] == 1


def test_gr12_a_dig_for_a_gem_that_is_gone_stops():
    table = Table().enter("special-lode", "diamond-dust")
    table.give("d d d d d", seat=1)
    table.play("use")
    assert len(table.last("dug")["cards"]) == len(table.state.discards) == 70 and table.hand == ""
