"""House rules, matches and Stealing Bundles."""

from collections import Counter

import pytest

from korttipoyta import new_match
from tests.ryosto.contract import all_cards
from tests.ryosto.tables import finish_deal, legal, piles, play, refused, seats, table


@pytest.mark.parametrize(
    ("options", "score"),
    [
        ({}, 100),
        ({"ten": 10}, 105),
        ({"ace": 15}, 90),
        ({"ace": 10}, 85),
        ({"scoring": "cards"}, 13),
    ],
)
def test_what_one_card_of_each_rank_scores(options, score):
    suit = "A♠ 2♠ 3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠"
    match = table("2♥", own=suit, rest="out", **options)
    play(match, "discard 2♥")
    assert match.state.scores == [[score, 0]]


@pytest.mark.parametrize("four_aces", [False, True])
def test_four_aces_anywhere_in_the_pile_win_the_whole_match_at_once(four_aces):
    match = table("A♣ 2♠ 3♠", "A♦", own="A♠ A♥ 5♠ 5♥", four_aces=four_aces, deals=3)
    play(match, "capture A♣")
    assert match.outcome == (((0,), "four_aces", "nelja-assaa") if four_aces else None)


def test_three_aces_do_not_win():
    match = table("A♣ A♠ A♥", four_aces=True)
    play(match, "capture A♣ A♠ A♥")
    assert match.outcome is None


def test_the_own_top_is_no_partner_in_the_base_game():
    match = table("A♣ 2♠ 3♠", own="A♠ A♥")
    assert refused(match, "capture A♣") == "sama-arvo"
    assert refused(match, "capture A♣ A♥") == "saalispino"


def test_own_top_pairs_like_any_other_top_and_stays_in_place():
    match = table("A♣ 2♠ 3♠", own="A♠ A♥", own_top=True)
    assert refused(match, "discard 2♠") == "pakko-ottaa"
    assert play(match, "capture A♣")[0].rule == "oma-paallimmainen"
    assert (piles(match)[0], match.state.owed) == ("A♠ A♥ A♣", 2)


def test_own_top_counts_towards_the_captures_size():
    match = table("A♣ 2♠ 3♠", "A♦", own="A♥", own_top=True)
    play(match, "capture A♣")
    assert match.state.owed == 3


@pytest.mark.parametrize("rule", [False, True])
def test_no_repeat_discard_looks_at_your_own_previous_discard(rule):
    match = table("2♠ 3♠ 4♠", other="5♠ 6♠ 7♠", stock="2♥", no_repeat_discard=rule)
    play(match, "discard 2♠", "discard 5♠", "draw")
    assert ("discard 2♥" in legal(match)) is not rule
    if rule:
        assert refused(match, "discard 2♥") == "sama-poisto"


def test_no_repeat_discard_ignores_the_other_players_discard():
    match = table("2♠ 3♠ 4♠", other="2♥ 6♠ 7♠", no_repeat_discard=True, missed_pairs=True)
    play(match, "discard 2♠", "discard 2♥")
    assert match.state.discards == ["2♠", "2♥"]


def test_no_repeat_discard_is_waived_when_nothing_else_is_legal():
    rules = {"no_repeat_discard": True, "rest": "out"}
    match = table("2♠ 3♠ 4♠", other="5♠ 6♠ 7♠", stock="3♥ 4♥ 2♥", **rules)
    play(match, "discard 2♠", "discard 5♠", "draw", "capture 3♠ 3♥", "draw", "capture 4♠ 4♥")
    assert legal(match) == {"discard 2♥"}
    play(match, "discard 2♥")
    assert match.outcome.winners == (0,)


def test_missed_pairs_lets_a_capture_be_overlooked():
    match = table("9♣ 9♦ 3♠", missed_pairs=True)
    assert legal(match) == {"capture 9♣ 9♦", "discard 9♣", "discard 9♦", "discard 3♠"}
    play(match, "discard 9♣")
    assert match.state.turn == 1


def test_the_big_number_deck_has_one_zero_and_two_of_the_rest_in_four_colours():
    copies = Counter(all_cards(new_match("ryosto", seats(2), preset="pienet").state))
    assert copies == {f"{n}{colour}": 2 if n else 1 for n in range(10) for colour in "rygb"}


def test_big_numbers_are_scored_by_count_and_twins_are_two_cards():
    match = table("7r 7r 1g", "9y 9b", discards="1b 4g 1b", deck="numbers", rest="out")
    play(match, "capture 7r 7r", "capture 1g 1b")
    assert match.state.discards == ["1b", "4g"]
    assert (match.state.scores, match.outcome.reason) == ([[4, 2]], "cards")


def test_a_match_adds_up_fresh_deals_and_the_deal_rotates():
    match = new_match("ryosto", seats(3), seed=4, options={"deals": 4})
    starters, hands = [], set()
    for deal in range(4):
        if deal:
            play(match, "deal")
        starters.append(match.state.turn)
        hands.add(tuple(match.state.hands[match.state.turn]))
        assert match.state.piles == [[], [], []]
        finish_deal(match)
    totals = [sum(column) for column in zip(*match.state.scores, strict=True)]
    assert (starters, len(hands)) == ([0, 1, 2, 0], 4)
    assert match.state.view(None)["totals"] == totals
    assert match.outcome.winners == (totals.index(max(totals)),)


@pytest.mark.parametrize(
    ("own", "tops", "dealer"),
    [("A♠", ("2♠", "K♠"), 1), ("A♠", ("K♠", "2♠"), 2), ("2♠", ("A♠", "3♠"), 0)],
)
def test_the_loser_deals_and_of_tied_losers_the_first_after_the_dealer(own, tops, dealer):
    match = table("7♦", *tops, own=own, rest="out", deals=2, dealer="loser")
    play(match, "discard 7♦", "deal")
    assert (match.state.dealer, match.state.turn) == (dealer, (dealer + 1) % 3)
    assert len(match.state.hands[match.state.turn]) == 3


def bundles(hand, *tops, **more):
    return table(hand, *tops, variant="bundles", **{"other": "K♣"} | more)


@pytest.mark.parametrize(
    ("players", "deck", "redeals"),
    [
        (2, "standard", [(4, 0)] * 5),
        (3, "standard", [(4, 0)] * 3),
        (4, "standard", [(4, 0)] * 2),
        (5, "standard", [(4, 0), (1, 3)]),
        (6, "standard", [(4, 0)]),
        (5, "numbers", [(4, 0), (4, 0), (2, 2)]),
    ],
)
def test_bundles_deals_four_at_a_time_and_a_short_stock_evenly(players, deck, redeals):
    match = new_match("ryosto", seats(players), preset="stealing_bundles", options={"deck": deck})
    state, dealt = match.state, []
    assert ([len(hand) for hand in state.hands], len(state.discards)) == ([4] * players, 4)
    while match.outcome is None:
        hands_were_empty = not any(state.hands)
        event = match.apply(state.legal_actions()[0])[0]
        if event.kind == "redeal":
            assert (hands_were_empty, state.turn) == (True, 0)
            dealt.append((event.data["each"], len(event.data["table"])))
    assert (dealt, state.stock) == (redeals, [])


def test_bundles_one_card_takes_all_matching_table_cards_and_whole_piles():
    match = bundles("9♣ 2♠", "A♠ 9♥", "K♠ 9♠", "4♠", discards="9♦ 5♥")
    play(match, "capture 9♣")
    assert piles(match) == ["9♦ A♠ 9♥ K♠ 9♠ 9♣", "", "", "4♠"]
    assert (match.state.discards, match.state.turn) == (["5♥"], 1)


def test_bundles_a_card_stays_on_the_table_only_if_it_matches_nothing():
    match = bundles("9♣ 9♠ 2♠", own="2♥", discards="9♦", own_top=True)
    for move in ("discard 9♣", "capture 2♠", "capture 9♣ 9♠", ("take_pile", 0, 1)):
        assert refused(match, move) == "bundles-vuoro"
    assert refused(match, "draw") == "bundles-jako"
    play(match, "discard 2♠")
    assert match.state.discards == ["9♦", "2♠"]


def test_bundles_most_cards_wins_and_leftovers_count_for_nobody():
    match = bundles("A♣", "2♠ 3♠ 4♠", discards="A♦ 7♠ 8♠ 9♠", rest="out")
    play(match, "capture A♣", "discard K♣")
    assert (match.state.scores, match.outcome.winners) == ([[2, 3]], (1,))


def test_bundles_ignores_the_finnish_house_rules():
    rules = {"four_aces": True, "own_top": True, "no_repeat_discard": True, "missed_pairs": True}
    rules |= {"draw": "refill", "ten": 10, "ace": 10, "scoring": "cards"}
    for seed in range(10):
        games = [
            new_match(
                "ryosto",
                seats(2, ["hard", "easy"]),
                seed=seed,
                preset="stealing_bundles",
                options=options,
            )
            for options in ({}, rules)
        ]
        assert games[0].play_out() == games[1].play_out()
        assert games[0].actions == games[1].actions
