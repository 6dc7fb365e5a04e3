"""The base game and its rulings."""

import pytest

from korttipoyta import InvalidInput, new_match
from tests.ryosto.tables import legal, piles, play, refused, seats, table


@pytest.mark.parametrize("players", range(2, 7))
def test_two_cards_each_three_to_the_starter_and_none_open(players):
    view = new_match("ryosto", seats(players)).state.view(0)
    assert view["hand_sizes"] == [3] + [2] * (players - 1)
    assert (view["stock"], view["discards"]) == (51 - 2 * players, [])
    assert (view["turn"], view["dealer"], view["phase"]) == (0, players - 1, "play")


@pytest.mark.parametrize("players", [1, 7])
def test_two_to_six_players(players):
    with pytest.raises(InvalidInput, match="2–6"):
        new_match("ryosto", seats(1) * players)


def test_a_turn_starts_by_drawing_the_third_card():
    match = table("9♣ 9♠", stock="K♦")
    assert refused(match, "capture 9♣ 9♠") == refused(match, "discard 9♣") == "vuoron-alku"
    (event,) = play(match, "draw")
    assert (event.data, event.secret) == ({"count": 1}, {"cards": ["K♦"]})
    assert refused(match, "draw") == "vuoron-alku"


def test_no_turn_start_draw_with_three_cards_or_more():
    match = table("2♠ 3♠ 4♠", other="5♠ 6♠ 7♠")
    play(match, "discard 2♠")
    assert legal(match) == {"discard 5♠", "discard 6♠", "discard 7♠"}


def test_players_wait_for_their_turn_which_goes_round():
    match = table("2♠ 3♠ 4♠", "", "", other="5♠ 6♠ 7♠")
    assert refused(match, ("discard", 1, "5♠")) == refused(match, "discard 5♠") == "vuoro"
    play(match, "discard 2♠", "discard 5♠")
    assert match.state.turn == 2


def test_a_pair_in_hand_goes_on_top_of_the_pile_whatever_its_suits():
    match = table("4♣ 4♦ K♠", own="2♠ 2♥")
    assert play(match, "capture 4♣ 4♦")[0].rule == "pari"
    assert piles(match)[0] == "2♠ 2♥ 4♣ 4♦"


def test_a_suit_or_a_lone_card_captures_nothing():
    match = table("7♥ 8♥ K♠", "9♥")
    for move in ("capture 7♥ 8♥", "capture 7♥ 9♥", "capture 7♥", "capture 9♥", "capture  "):
        assert refused(match, move) == "sama-arvo"


def test_only_the_top_of_the_discards_is_taken():
    match = table("Q♥ 2♠ 8♦", discards="2♥ Q♦ Q♣")
    assert refused(match, "capture 2♠ 2♥") == "vain-paallimmainen"
    assert play(match, "capture Q♥")[0].rule == "avopakasta"
    assert match.state.discards == ["2♥", "Q♦"]


def test_a_steal_takes_one_card_never_the_pile():
    match = table("9♣ A♦ K♦", "A♠ A♥ 9♠ 9♥")
    assert refused(match, ("take_pile", 0, 1)) == "vain-paallimmainen"
    assert refused(match, "capture A♦ A♥") == "vain-paallimmainen"
    assert refused(match, "capture 9♣ 9♥ 9♠") == "vain-paallimmainen"
    assert play(match, "capture 9♣ 9♥")[0].rule == "ryostaminen"
    assert piles(match) == ["9♥ 9♣", "A♠ A♥ 9♠"]


@pytest.mark.parametrize(
    ("hand", "tops", "move"),
    [
        ("8♠ K♠ Q♠", ("5♦", "3♥"), "8♠ 5♦ 3♥"),
        ("8♠ K♠ Q♠", ("5♦", "3♥"), "8♠ 5♦"),
        ("5♦ 3♥ Q♠", ("8♠",), "5♦ 3♥ 8♠"),
        ("5♦ 3♥ Q♠", ("8♠",), "5♦ 8♠"),
        ("5♦ 3♥ Q♠", ("8♠",), "5♦ 3♥"),
    ],
)
def test_sums_capture_nothing(hand, tops, move):
    match = table(hand, *tops)
    assert refused(match, f"capture {move}") == "ei-summia"
    assert not any(move.startswith("capture") for move in legal(match))


def test_one_card_does_not_count_twice_towards_a_sum():
    assert refused(table("8♠ K♠ Q♠", "4♦"), "capture 8♠ 4♦") == "sama-arvo"


def test_one_card_takes_every_matching_top_even_if_aimed_at_one():
    match = table("9♣ 2♠ 3♠", "K♠ 9♥", "9♠", "4♠", discards="9♦")
    assert play(match, "capture 9♣ 9♥")[0].rule == "monta-kerralla"
    assert piles(match) == ["9♦ 9♥ 9♠ 9♣", "K♠", "", "4♠"]


@pytest.mark.parametrize(
    ("hand", "tops", "move", "base", "refill"),
    [
        ("9♣ 9♦ 3♠", (), "9♣ 9♦", 2, 2),
        ("9♣ 9♦ 9♠", (), "9♣ 9♦ 9♠", 3, 3),
        ("9♣ 2♠ 3♠", ("9♥",), "9♣", 2, 1),
        ("9♣ 9♦ 3♠", ("9♥",), "9♣ 9♦", 3, 2),
        ("9♣ 2♠ 3♠", ("9♥", "9♦", "9♠"), "9♣", 3, 1),
        ("9♣ 9♦ 9♠ 9♥", (), "9♣ 9♦ 9♠ 9♥", 3, 3),
        ("9♣ 2♠ 3♠ 4♠", ("9♥",), "9♣", 2, 0),
    ],
)
def test_the_draw_goes_by_the_captures_size_or_refills_to_three(hand, tops, move, base, refill):
    for rule, owed in (("base", base), ("refill", refill)):
        match = table(hand, *tops, draw=rule)
        play(match, f"capture {move}")
        assert match.state.owed == owed


def test_the_draw_comes_before_the_next_capture():
    match = table("9♣ 9♦ 3♠", "3♥")
    play(match, "capture 9♣ 9♦")
    assert refused(match, "capture 3♠") == "taydennys"


def test_a_short_stock_gives_what_it_has():
    match = table("9♣ 9♦ 9♠", stock="2♠", rest="out")
    events = play(match, "capture 9♣ 9♦ 9♠", "draw")
    assert [(e.kind, e.data) for e in events] == [("draw", {"count": 1}), ("last_turn", {})]


@pytest.mark.parametrize(
    ("hand", "top", "discards"),
    [("9♣ 9♦ 3♠", "", ""), ("9♣ 2♦ 3♠", "9♥", ""), ("9♣ 2♦ 3♠", "", "9♥")],
)
def test_captures_are_compulsory(hand, top, discards):
    assert refused(table(hand, top, discards=discards), "discard 3♠") == "pakko-ottaa"


def test_the_order_of_captures_decides_the_exposed_top():
    for first, last in (("A♣", "2♦"), ("2♦", "A♣")):
        match = table("A♣ 2♦ 3♠", "A♥", "2♥", stock="K♠ Q♠")
        play(match, f"capture {first}", "draw", f"capture {last}")
        assert match.state.piles[0][-1] == last


def test_a_hand_pair_meets_a_top_with_one_card_or_both():
    match = table("9♣ 9♦ 3♠", "9♥")
    assert legal(match) == {"capture 9♣", "capture 9♣ 9♦"}
    play(match, "capture 9♦")
    assert match.state.hands[0] == ["9♣", "3♠"]


def test_a_hand_triple_may_be_played_as_a_pair():
    assert legal(table("9♣ 9♦ 9♠")) == {"capture 9♣ 9♦", "capture 9♣ 9♦ 9♠"}


def test_the_same_pile_can_be_robbed_twice_as_separate_captures():
    match = table("9♣ K♦ 3♠", "K♥ 9♥", stock="2♠ 4♠")
    play(match, "capture 9♣", "draw", "capture K♦")
    assert (piles(match), match.state.owed) == (["9♥ 9♣ K♥ K♦", ""], 2)


def test_four_of_a_kind_is_one_capture():
    match = table("9♣ 9♦ 9♠ 9♥")
    assert legal(match) == {"capture 9♣ 9♦ 9♠ 9♥"}
    assert refused(match, "capture 9♣ 9♦") == "nelja-samaa"


def test_the_discard_ends_the_turn_without_a_draw():
    match = table("2♠ 3♠ 4♠", discards="K♠")
    play(match, "discard 3♠")
    view = match.state.view(0)
    assert (view["hands"][0], view["discards"], view["turn"]) == (["2♠", "4♠"], ["K♠", "3♠"], 1)


def test_the_last_turn_is_finished_and_only_piles_score():
    match = table("A♠ 2♠", "K♠ K♥", other="A♥", discards="A♦ 5♠", stock="2♥", rest="out")
    play(match, "draw", "capture 2♠ 2♥")
    assert match.outcome is None
    assert refused(match, "draw") == refused(match, "deal") == "loppu"
    play(match, "discard A♠")
    assert (match.state.scores, match.outcome.winners) == ([[10, 20]], (1,))
    assert refused(match, ("discard", 1, "A♥")) == refused(match, "deal") == "loppu"


def test_an_empty_hand_ends_the_last_turn_without_a_discard():
    match = table("2♠ 2♦", stock="2♥", rest="out")
    assert play(match, "draw", "capture 2♠ 2♦ 2♥")[-1].kind == "count"
    assert match.outcome.winners == (0,)


def test_most_points_wins_not_most_cards():
    match = table("K♦", "2♠ 3♠ 4♠ 5♠", own="A♠", rest="out")
    play(match, "discard K♦")
    assert match.outcome == ((0,), "points", "pisteet")


def test_ties_share_the_win():
    match = table("K♦", "2♠", "Q♠", own="3♠ 4♠", rest="out")
    play(match, "discard K♦")
    assert match.outcome == ((0, 2), "points", "tasapeli")


@pytest.mark.parametrize(
    "position",
    [
        {},
        {"hands": ["2♠"]},
        {"hands": ["", "2♠"]},
        {"hands": ["2♠", "2♠"]},
        {"hands": ["2♠", "7r"]},
        {"hands": ["2♠", 7]},
        {"hands": ["2♠", "3♠"], "turn": 2},
        {"hands": ["2♠", "3♠"], "piles": "4♠"},
        {"hands": ["2♠", "3♠"], "rest": []},
        {"hands": ["2♠", "3♠"], "table": "4♠"},
    ],
)
def test_an_impossible_position_is_refused(position):
    with pytest.raises(InvalidInput):
        new_match("ryosto", seats(2), position=position)
