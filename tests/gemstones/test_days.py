"""Set-up, the day and the evening."""

from collections import Counter

import pytest

import deepseam
from deepseam.files.layouts import standard_layout
from deepseam.rules.core import SetupError
from deepseam.rules.gemstones import GAME, DayScore, Exit
from tests.gemstones.support import cart, legal, play, refusal, stage


def test_gs1_the_bag_holds_68_gems_and_its_contents_are_public():
    view = deepseam.new_match("gemstones", 2, 0).view(None)
    counts = {"topaz": 15, "amethyst": 12, "emerald": 10, "sapphire": 7, "ruby": 4, "diamond": 2, "obsidian": 18}
    assert view.bag == counts
    assert view.obsidian_chance == 18 / 68


def test_gs1_gems_come_out_in_proportion_to_their_counts():
    match = stage()
    drawn = Counter()
    for _ in range(3400):
        state = match.game.clone(match.state)
        drawn[match.game.apply(state, deepseam.Action("mine"))[0]["gem"]] += 1
        match.state.bag_rng = state.bag_rng
    for gem, count in match.state.bag.items():
        assert abs(drawn[gem] - 50 * count) < 4 * (50 * count) ** 0.5


def test_gs2_there_are_64_cards_9_of_them_reactions_10_requests_and_7_exits():
    layout = standard_layout("gemstones")
    assert sum(card.count for card in layout.cards) == 64
    assert sum(card.count for card in layout.cards if card.is_reaction) == 9
    assert (len(layout.requests), len(layout.exits)) == (10, 7)


@pytest.mark.parametrize(("advanced", "cards"), [(False, 55), (True, 64)])
def test_gs3_five_hidden_cards_each_with_reactions_only_in_the_advanced_game(advanced, cards):
    match = deepseam.new_match("gemstones", 3, 0, {"advanced": advanced})
    view = match.view(None)
    assert [dwarf.cards for dwarf in view.dwarfs] == [5, 5, 5]
    assert (view.deck, view.hand, len(match.view(1).hand)) == (cards - 15, (), 5)
    assert ("pass-it-on" in match.game.full_deck) == advanced


def test_gs3_set_up_names_who_starts_or_leaves_it_to_chance():
    assert [deepseam.new_match("gemstones", 3, 0, {"first": word}).to_move for word in (1, "2", 3)] == [0, 1, 2]
    assert {deepseam.new_match("gemstones", 3, seed).to_move for seed in range(20)} == {0, 1, 2}
    assert {option.key: option.choices for option in GAME.options_for(3)}["first"] == ("random", 1, 2, 3)
    for bad in (0, 4, "beard", True):
        with pytest.raises(SetupError, match="It takes random, 1, 2, 3"):
            deepseam.new_match("gemstones", 3, 0, {"first": bad})


def test_gs4_turns_go_round_those_in_the_mine_and_the_last_goes_on_alone():
    match = stage(players=3)
    play(match, "mine", "leave", "mine", "leave", "mine", "mine", draws="topaz ruby topaz emerald")
    assert [step.seat for step in match.steps] == [0, 1, 2, 0, 2, 2]
    assert cart(match, 2) == "ruby topaz emerald"


def test_gs4_a_new_day_brings_a_request_and_a_card_and_the_last_out_starts():
    match = stage(players=3)
    play(match, "leave", "mine", "leave", "leave", "trade", draws="topaz")
    view = match.view(None)
    assert (view.day, view.to_move, view.exits, len(set(view.requests))) == (2, 1, (), 2)
    assert [dwarf.cards for dwarf in view.dwarfs] == [2, 2, 2]


def test_gs5_a_turn_is_one_of_mining_a_card_or_leaving():
    assert legal(stage(["obsidian"], ["tidy-up"])) == ["mine", "leave", "play tidy-up"]
    for text in ("mine", "leave", "play tidy-up"):
        match = stage(["obsidian"], ["tidy-up"])
        play(match, text)
        assert (match.to_move, match.game.turn(match.state)) == (1, 1)


def test_gs6_each_exit_space_pays_its_points_and_a_card():
    match = stage(players=7)
    events = play(match, *["leave"] * 7)
    assert [dwarf.days[0].bravery for dwarf in match.view(None).dwarfs] == [0, 0, 1, 2, 3, 4, 5]
    assert [(event.kind, event.seat) for event in events[:14]] == [
        (kind, seat) for seat in range(7) for kind in ("left", "dealt")
    ]


def test_gs6_no_card_reaches_a_dwarf_who_has_left():
    hand = "finders-keepers hot-rock fair-swap gimme-a-hand runaway-cart"
    match = stage(["ruby", "topaz obsidian", "emerald"], ["", hand], players=3)
    play(match, "leave")
    assert not [text for text in legal(match) if text.endswith(" 0")]
    assert refusal(match, "play finders-keepers 0") == ("GS-6", "rival-left")
    play(match, "play runaway-cart")
    assert (cart(match, 0), cart(match, 2)) == ("ruby", "")


def test_gs7_only_the_first_to_leave_with_the_set_is_paid_and_all_is_still_traded():
    match = stage(["emerald topaz emerald obsidian", "emerald emerald"], request=2)
    play(match, "leave", "leave", "trade", "trade")
    assert [dwarf.days[0] for dwarf in match.view(None).dwarfs] == [DayScore(0, 4, 7), DayScore(0, 0, 6)]


def test_gs7_a_protected_gem_counts_but_the_chest_does_not():
    match = stage(["emerald emerald", "emerald"], ["gem-what-gem"], chests=["", "emerald"], request=2)
    play(match, "play gem-what-gem emerald", "leave")
    assert match.view(None).claimed_by is None
    play(match, "leave")
    assert match.view(None).claimed_by == 0


def test_gs7_an_unclaimed_request_is_discarded():
    match = stage(request=2)
    play(match, "leave", "leave")
    assert match.view(None).request != 2 and 2 not in match.state.request_deck


def test_gs8_a_second_obsidian_tips_the_cart_but_not_the_chest_or_a_protected_gem():
    match = stage(
        ["", "", "ruby emerald emerald obsidian"],
        ["", "", "gem-what-gem"],
        players=3,
        request=2,
        chests=["", "", "diamond"],
    )
    play(match, "leave", "leave", "play gem-what-gem ruby", "mine", draws="obsidian")
    view = match.view(None)
    assert view.exits[2] == Exit(2, accident=True) and view.claimed_by is None
    assert (view.bag["obsidian"], view.bag["emerald"]) == (18, 10)
    assert (view.dwarfs[2].points, view.dwarfs[2].cards, view.dwarfs[2].experience) == (0, 0, True)
    assert cart(match, 2) == "diamond ruby"


def test_gs9_the_token_is_spent_on_a_turn_without_using_it_up():
    match = stage(["ruby obsidian"], tokens=[0])
    play(match, "spend")
    assert (match.to_move, cart(match, 0), match.view(0).dwarfs[0].experience) == (0, "ruby", False)
    assert refusal(match, "spend") == ("GS-9", "no-experience")
    assert refusal(stage(["ruby"], tokens=[0]), "spend") == ("GS-9", "no-obsidian")


def test_gs9_the_token_averts_an_accident():
    match = stage(["ruby obsidian"], tokens=[0])
    play(match, "mine", draws="obsidian")
    assert (match.to_move, legal(match)) == (0, ["spend", "decline"])
    assert play(match, "spend")[0]["averted"]
    assert (match.to_move, cart(match, 0), match.view(0).exits) == (1, "ruby obsidian", ())


def test_gs9_it_is_offered_out_of_turn_and_a_dwarf_never_holds_two():
    match = stage(["obsidian", "ruby obsidian"], ["hot-rock"], players=3, tokens=[1])
    play(match, "play hot-rock 1")
    assert match.to_move == 1
    accident = play(match, "decline")[-1]
    assert (accident.kind, accident["experience"], match.view(0).dwarfs[1].experience) == ("accident", False, True)
    assert match.to_move == 2


def test_gs10_two_kept_gems_join_no_combination_and_the_rest_goes_back():
    match = stage(["topaz topaz topaz ruby diamond obsidian"], request=2)
    play(match, "leave", "leave")
    assert refusal(match, "keep obsidian") == ("GS-10", "obsidian-not-allowed")
    play(match, "keep topaz", "keep diamond")
    assert legal(match) == ["trade"] and refusal(match, "keep ruby") == ("GS-10", "chest-full")
    play(match, "trade")
    view = match.view(None)
    assert (view.dwarfs[0].points, view.dwarfs[0].chest, sum(view.bag.values())) == (8, ("topaz", "diamond"), 66)


def test_gs10_the_chest_joins_the_haul_and_can_be_kept_again():
    match = stage(["topaz topaz sapphire"], chests=["topaz ruby"])
    play(match, "leave", "leave", "keep ruby", "trade")
    assert (match.view(0).dwarfs[0].points, match.view(0).dwarfs[0].chest) == (11, ("ruby",))


def test_gs10_keeping_a_gem_can_be_undone():
    match = stage(["ruby"])
    play(match, "leave", "leave", "keep ruby")
    match.undo()
    assert cart(match, 0) == "ruby" and not match.can_undo


@pytest.mark.parametrize(("short", "days", "ending"), [(False, 5, "GS-12"), (True, 2, "GS-16")])
def test_gs10_gs16_on_the_last_day_all_is_traded(short, days, ending):
    match = stage(chests=["diamond"], short=short)
    for _ in range(days - 1):
        play(match, "leave", "leave", "keep diamond", "trade")
    play(match, "leave", "leave")
    assert match.result.ending == ending
    assert [day.trade for day in match.view(None).dwarfs[0].days] == [0] * (days - 1) + [8]


def test_gs12_cards_and_the_token_score_at_the_end():
    match = stage(hands=["break-time tidy-up"], tokens=[0], short=True, advanced=True)
    match.state.deck.sort(key=lambda card: card == "here-we-go")
    play(match, *["leave"] * 4)
    assert (match.result.scores, match.result.winners) == ((3 + 1 + 3 + 3, 3), (0,))


def test_gs12_a_tie_is_shared():
    match = stage(short=True)
    play(match, *["leave"] * 4)
    assert match.result.winners == (0, 1)


def test_gs15_every_request_pays_as_listed_and_only_when_complete():
    listed = {
        "topaz topaz topaz": 5,
        "amethyst amethyst topaz": 4,
        "emerald emerald": 4,
        "amethyst sapphire": 3,
        "amethyst emerald sapphire": 5,
        "topaz topaz emerald": 4,
        "topaz amethyst emerald": 3,
        "sapphire sapphire": 6,
        "emerald ruby": 5,
        "topaz diamond": 6,
    }
    for request, (gems, points) in enumerate(listed.items()):
        match = stage([gems.partition(" ")[2], gems], request=request)
        play(match, "leave", "leave")
        assert [dwarf.points for dwarf in match.view(None).dwarfs] == [0, points]
