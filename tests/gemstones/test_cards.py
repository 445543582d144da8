"""Every card and reaction."""

import pytest

from tests.gemstones.support import cart, legal, play, refusal, stage


def test_gs13_here_we_go_keeps_any_valuable_gems_and_no_obsidian():
    match = stage(["obsidian"], ["here-we-go"])
    play(match, "play here-we-go", draws="topaz obsidian emerald")
    assert legal(match) == ["take topaz", "take emerald", "done"]
    play(match, "take emerald", "done")
    view = match.view(None)
    assert (cart(match, 0), view.tray, view.discards, view.to_move) == ("obsidian emerald", (), ("here-we-go",), 1)


def test_gs13_here_we_go_ends_by_itself_when_all_is_taken():
    match = stage(hands=["here-we-go"])
    play(match, "play here-we-go", "take topaz", "take amethyst", "take topaz", draws="topaz topaz amethyst")
    assert (cart(match, 0), match.to_move) == ("topaz amethyst topaz", 1)


@pytest.mark.parametrize(
    ("draws", "choice", "mine", "theirs"),
    [
        ("ruby topaz", ["take ruby"], "ruby", "topaz"),
        ("ruby topaz", ["done"], "", "ruby topaz"),
        ("obsidian topaz", ["take topaz"], "topaz", "obsidian"),
        ("obsidian obsidian", [], "", "obsidian"),
    ],
)
def test_gs13_gimme_a_hand_shares_out_the_rivals_draw(draws, choice, mine, theirs):
    match = stage(hands=["gimme-a-hand"])
    play(match, "play gimme-a-hand 1", *choice, draws=draws)
    assert (cart(match, 0), cart(match, 1), match.to_move) == (mine, theirs, 1)


def test_gs8_gs13_gimme_a_hand_can_cause_an_accident():
    match = stage(["", "ruby obsidian"], ["gimme-a-hand"])
    play(match, "play gimme-a-hand 1", "take topaz", draws="obsidian topaz")
    assert (cart(match, 0), cart(match, 1), match.view(0).exits[0].accident, match.to_move) == ("topaz", "", True, 0)


def test_gs13_gem_what_gem_is_out_of_reach_and_discarded_in_the_evening():
    match = stage(["diamond obsidian", "topaz"], ["gem-what-gem", "finders-keepers fair-swap runaway-cart"])
    assert legal(match)[2:] == ["play gem-what-gem diamond", "play gem-what-gem obsidian"]
    play(match, "play gem-what-gem diamond")
    assert legal(match) == ["mine", "leave"] and match.view(0).discards == ()
    play(match, "leave", "leave")
    assert (cart(match, 0), match.view(0).discards) == ("obsidian diamond", ("gem-what-gem",))


@pytest.mark.parametrize(
    ("choice", "mine", "theirs"),
    [(["take ruby", "take topaz"], "ruby topaz", "topaz obsidian"), (["take ruby", "done"], "ruby", None)],
)
def test_gs13_finders_keepers_takes_up_to_two_and_carts_keep_their_order(choice, mine, theirs):
    match = stage(["", "topaz ruby obsidian topaz"], ["finders-keepers"])
    play(match, "play finders-keepers 1")
    assert legal(match) == ["take topaz", "take ruby", "done"]
    play(match, *choice)
    assert (cart(match, 0), cart(match, 1), match.to_move) == (mine, theirs or "topaz obsidian topaz", 1)


@pytest.mark.parametrize(("before", "after"), [("ruby", "ruby obsidian"), ("ruby obsidian", "")])
def test_gs13_hot_rock_moves_the_obsidian(before, after):
    match = stage(["obsidian topaz", before], ["hot-rock"])
    play(match, "play hot-rock 1")
    assert (cart(match, 0), cart(match, 1), match.view(0).dwarfs[1].in_mine) == ("topaz", after, bool(after))


@pytest.mark.parametrize("swaps", [True, False])
def test_gs13_lucky_strike_may_swap_one_of_seven(swaps):
    match = stage(["topaz obsidian"], ["lucky-strike"])
    play(match, "play lucky-strike")
    tray = match.view(None).tray
    offered = {text.split()[2] for text in legal(match)[:-1]}
    assert len(tray) == 7 and offered == set(tray) - {"topaz", "obsidian"}
    play(match, f"swap topaz {min(offered)}" if swaps else "done")
    assert cart(match, 0) == (f"obsidian {min(offered)}" if swaps else "topaz obsidian")
    assert sum(match.view(None).bag.values()) == 66


def test_gs13_fair_swap_must_exchange_two_different_gems():
    match = stage(["topaz", "topaz ruby obsidian"], ["fair-swap"])
    play(match, "play fair-swap 1")
    assert legal(match) == ["swap topaz ruby"]
    assert [refusal(match, text)[1] for text in ("done", "swap topaz topaz")] == ["must-choose", "same-kind"]
    play(match, "swap topaz ruby")
    assert (cart(match, 0), cart(match, 1)) == ("ruby", "topaz obsidian topaz")


def test_gs13_runaway_cart_costs_each_rival_a_random_valuable_gem():
    left = set()
    for seed in range(12):
        match = stage(["diamond", "topaz obsidian ruby", "emerald", "obsidian"], ["runaway-cart"], players=4)
        match.state.spill_rng.state = seed
        play(match, "play runaway-cart")
        left.add(cart(match, 1))
        assert [cart(match, seat) for seat in (0, 2, 3)] == ["diamond", "", "obsidian"]
    assert left == {"topaz obsidian", "obsidian ruby"}


def test_gs13_tidy_up_returns_the_obsidian():
    match = stage(["obsidian ruby"], ["tidy-up"])
    play(match, "play tidy-up")
    assert (cart(match, 0), match.view(0).bag["obsidian"]) == ("ruby", 18)


@pytest.mark.parametrize(
    ("carts", "text", "code"),
    [
        (["ruby"], "play tidy-up", "no-obsidian"),
        (["ruby"], "play hot-rock 1", "no-obsidian"),
        (["obsidian"], "play hot-rock 0", "needs-rival"),
        (["obsidian"], "play tidy-up 1", "needs-no-target"),
        ([""], "play gem-what-gem obsidian", "cart-empty"),
        (["ruby"], "play gem-what-gem topaz", "gem-not-there"),
        (["ruby"], "play gem-what-gem", "needs-gem"),
        ([], "play lucky-strike", "cart-empty"),
        (["", "obsidian"], "play finders-keepers 1", "rival-cart-empty"),
        (["ruby", "ruby"], "play fair-swap 1", "nothing-to-swap"),
        (["ruby", "obsidian"], "play runaway-cart", "no-effect"),
    ],
)
def test_gs13_a_card_that_could_do_nothing_cannot_be_played(carts, text, code):
    assert refusal(stage(carts, [text.split()[1]]), text) == ("GS-13", code)


def test_gs13_an_empty_deck_is_reshuffled_and_with_no_discards_the_draw_is_lost():
    match = stage(players=3)
    state = match.state
    state.dwarfs[2].hand, state.discards, state.deck = state.deck[1:], state.deck[:1], []
    assert play(match, "leave")[1]["reshuffled"]
    play(match, "leave")
    assert [dwarf.cards for dwarf in match.view(None).dwarfs] == [1, 0, 54]


def test_gs13_break_time_cancels_gimme_a_hand():
    match = stage(hands=["gimme-a-hand", "break-time"], advanced=True)
    play(match, "play gimme-a-hand 1", "react break-time")
    view = match.view(None)
    assert (sum(view.bag.values()), view.discards, view.decision.kind) == (68, ("gimme-a-hand", "break-time"), "turn")


@pytest.mark.parametrize("loot", ["ruby", ""])
def test_gs13_caught_you_cancels_the_theft_and_takes_from_the_thief(loot):
    match = stage([f"obsidian {loot}", "diamond"], ["finders-keepers", "caught-you"], advanced=True)
    play(match, "play finders-keepers 1", "react caught-you")
    if loot:
        assert (match.to_move, legal(match)) == (1, ["take ruby"])
        play(match, "take ruby")
    assert (cart(match, 0), cart(match, 1), match.view(0).decision.kind) == (
        "obsidian",
        f"diamond {loot}".strip(),
        "turn",
    )


def test_gs13_pass_it_on_chains_and_may_come_round_to_the_thrower():
    match = stage(["obsidian"], ["hot-rock", "pass-it-on", "pass-it-on"], players=3, advanced=True)
    play(match, "play hot-rock 1")
    assert legal(match) == ["decline", "react pass-it-on 2"]
    assert refusal(match, "react pass-it-on 0") == ("GS-13", "not-back-to-sender")
    play(match, "react pass-it-on 2")
    assert (match.to_move, legal(match)) == (2, ["decline", "react pass-it-on 0"])
    play(match, "react pass-it-on 0")
    assert ([cart(match, seat) for seat in range(3)], match.to_move) == (["obsidian", "", ""], 1)


def test_gs13_pass_it_on_goes_to_the_bag_with_no_third_dwarf():
    match = stage(["obsidian"], ["hot-rock", "pass-it-on"], advanced=True)
    play(match, "play hot-rock 1", "react pass-it-on")
    assert match.view(None).bag["obsidian"] == 18


def test_gs14_being_asked_gives_nothing_away_and_declining_is_always_legal():
    seen = []
    for hand in ("caught-you", "tidy-up", "break-time"):
        match = stage(["", "ruby"], ["finders-keepers", hand], advanced=True)
        events = play(match, "play finders-keepers 1")
        assert (match.to_move, legal(match)[0]) == (1, "decline")
        seen.append((match.view(0), match.view(None), events + play(match, "decline")))
        assert (match.to_move, legal(match)) == (0, ["take ruby", "done"])
    assert seen[0] == seen[1] == seen[2]


@pytest.mark.parametrize(
    ("card", "hand", "advanced"),
    [("finders-keepers", "", True), ("finders-keepers", "tidy-up", False), ("fair-swap", "caught-you", True)],
)
def test_gs14_nobody_is_asked_when_all_can_see_that_no_reaction_is_possible(card, hand, advanced):
    match = stage(["topaz", "ruby"], [card, hand], advanced=advanced)
    play(match, f"play {card} 1")
    assert match.to_move == 0


def test_gs14_a_reaction_answers_only_its_own_card_and_never_on_a_turn():
    match = stage(["", "ruby"], ["finders-keepers break-time", "break-time tidy-up"], advanced=True)
    assert refusal(match, "play break-time") == ("GS-14", "reaction-only")
    assert refusal(match, "decline") == ("GS-14", "nothing-to-react-to")
    play(match, "play finders-keepers 1")
    texts = ("react break-time", "react tidy-up", "react caught-you", "react nap", "mine")
    codes = ["wrong-reaction", "not-a-reaction", "card-not-held", "unknown-card", "decide-first"]
    assert [refusal(match, text)[1] for text in texts] == codes
