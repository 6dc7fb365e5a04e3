"""House rules and presets, and the published deals of Beggar-my-neighbour."""

import pytest

from korttipoyta.core.errors import InvalidInput
from korttipoyta.core.events import ENDLESS
from korttipoyta.core.simulation import simulate
from korttipoyta.lapsy import GAME
from tests.lapsy.play import (
    counts,
    dealt,
    flip,
    game,
    kinds,
    refused,
    settle,
    slap,
    taker,
    turn,
    view,
)

PILES = {
    "pair": (["9♣ 9♥", "2♠ K♣ K♦"], ["9♣", "9♣ 4♦ 9♥", "9♣ 9♥ 2♠", "9♣ 8♣"]),
    "sandwich": (["7♠ 5♦ 7♥", "7♠ 7♦ 7♥"], ["7♠ 7♥", "7♠ 5♦ 4♦ 7♥"]),
    "ten": (["10♠", "2♠ 10♥"], ["10♠ 2♠", "6♠ 4♠"]),
    "sum_ten": (["6♠ 4♥", "5♠ 5♥", "A♠ 9♥"], ["10♠", "J♠ 9♥", "10♠ K♥", "2♠ 3♥ 5♦", "6♠ 2♦ 4♥"]),
    "run": (
        ["3♦ 4♣ 5♥ 6♠", "6♠ 5♥ 4♣ 3♦", "A♠ 2♠ 3♠ 4♠", "J♠ Q♠ K♠ A♠", "A♠ K♠ Q♠ J♠"],
        ["3♦ 4♣ 5♥", "3♦ 5♥ 4♣ 6♠", "K♠ A♠ 2♠ 3♠", "Q♠ K♠ A♠ 2♠", "3♦ 4♣ 5♥ 4♠"],
    ),
    "top_bottom": (["8♦ 2♣ 5♠ 3♠ 4♠ 8♣", "8♦ 8♣"], ["8♦", "2♣ 8♦ 5♠ 8♣"]),
    "jack": (["J♠", "2♦ J♣"], ["Q♠", "J♣ 2♦"]),
}


def piled(cards, **options):
    """A game in which these cards have just been flipped."""
    cards = cards.split()
    hands = [" ".join([*cards[0::2], "Q♦"]), " ".join([*cards[1::2], "Q♥"])]
    match = game(*hands, challenges=False, **options)
    flip(match, len(cards))
    return match


@pytest.mark.parametrize("key", PILES)
def test_each_trigger_allows_exactly_its_own_piles_and_only_when_agreed(key):
    allowed, others = PILES[key]
    only = {"pair": False, key: True}
    instead = {"pair": False, "jack" if key == "ten" else "ten": True}
    for cards in allowed:
        assert taker(settle(piled(cards, **only), (0, 400))) == (0, GAME.options[key].rule), cards
        assert kinds(settle(piled(cards, **instead), (0, 400))) == ["false_slap"], cards
    for cards in others:
        assert kinds(settle(piled(cards, **only), (0, 400))) == ["false_slap"], cards


def test_a_sandwich_is_shown_with_its_filling():
    [take] = settle(piled("2♣ 7♠ 5♦ 7♥", sandwich=True), (0, 400))
    assert (take.data["cards"], take.data["places"]) == (["7♠", "5♦", "7♥"], [1, 3])


def test_slapjack_slaps_jacks_only_and_has_no_challenges():
    match = game("5♠ J♠ 2♠", "5♥ 3♠", preset="slapjack")
    assert flip(match, 2)[0].data["triggers"] == []
    assert flip(match)[0].data["triggers"] == ["jack"]
    assert view(match)["challenge"] is None


@pytest.mark.parametrize(("players", "each", "left"), [(3, 17, 1), (4, 13, 0), (8, 6, 4)])
def test_an_even_deal_starts_the_pile_with_the_leftovers(players, each, left):
    match = dealt(players, preset="tasajako")
    pile = view(match)["pile"]
    assert (counts(match), pile["count"], len(pile["top"])) == (
        [each] * players,
        left,
        min(left, 1),
    )


def test_only_the_bottom_leftover_counts_and_it_starts_no_challenge():
    matches = (dealt(8, seed=seed, preset="tasajako") for seed in range(500))
    match = next(
        m for m in matches if m.state.table.pile[0][0] == m.state.table.stacks[0][0][0] == "K"
    )
    assert (turn(match), view(match)["challenge"]) == (0, None)
    assert refused(match, "slap", 1, 0, 400) == "lapsaisy"
    assert flip(match)[0].data["triggers"] == ["pair", "top_bottom"]
    assert settle(match, (3, 400))[0].data["count"] == 5
    assert turn(match) == 3


@pytest.mark.parametrize(
    ("second", "reverse", "winners"),
    [("5♠", False, (0,)), ("5♠ 6♠", False, (0, 1)), ("5♠", True, (1,))],
)
def test_when_time_is_up_the_pile_counts_for_nobody_and_ties_share(second, reverse, winners):
    match = game("K♠ 2♠ 3♠", second, time_limit=1, reverse=reverse)
    flip(match, ms=59_999)
    assert (match.outcome, view(match)["time_left"]) == (None, 1)
    assert kinds(flip(match, ms=1)) == ["time_up"]
    assert (match.outcome.winners, match.outcome.rule) == (winners, "aikaraja")


def test_time_runs_out_while_a_person_does_not_flip():
    match = game("2♠ 3♠", "5♠", time_limit=1)
    assert match.step({"ms": 59_000}) == []
    assert kinds(match.step({"ms": 60_000})) == ["time_up"]


def test_the_forehead_comes_before_the_pile_on_the_same_card():
    match = game("9♣ 2♠", "9♥ 3♠", "4♠ 5♠ 6♠", self_slap=True)
    flip(match)
    match.apply(("forehead", 2, 1))
    flip(match)
    match.apply(("forehead", 0, 2))
    events = settle(match, (2, 300), (0, 500))
    assert [event[:3] for event in events] == [("false_slap", "otsalapsy", 2), ("take", "pari", 0)]


def test_there_is_no_forehead_to_slap_unless_agreed():
    assert refused(piled("9♣ 9♥"), "forehead", 0, 2) == "otsalapsy"


def reverse_pair(seed=0):
    match = game("9♣ 2♠", "9♥ 3♠", "4♠", preset="kaanteinen", seed=seed)
    flip(match, 2)
    return match


@pytest.mark.parametrize(
    ("slaps", "seat", "reason"),
    [
        ([(0, 400), (1, 1900), (2, 500)], 1, "slowest"),
        ([(0, 400), (1, 900)], 2, "no_slap"),
        ([(0, 50), (1, 900), (2, 60)], 0, "false_slap"),
    ],
)
def test_in_reverse_the_slowest_the_idle_or_the_false_hand_takes_the_pile(slaps, seat, reason):
    [take] = settle(reverse_pair(), *slaps)
    assert (take.seat, take.data["reason"], take.rule) == (seat, reason, "kaanteinen")


def test_in_reverse_lots_decide_among_those_who_did_not_slap():
    assert {taker(settle(reverse_pair(seed), (1, 400)))[0] for seed in range(20)} == {0, 2}


def test_in_reverse_a_dead_heat_for_last_leaves_the_pile():
    assert kinds(settle(reverse_pair(), (0, 400), (1, 500), (2, 500))) == ["dead_heat"]


def test_in_reverse_the_others_get_the_whole_window_to_slap():
    match = reverse_pair()
    window = view(match)["due"]
    slap(match, 0, 300)
    assert view(match)["due"] == window


@pytest.mark.parametrize(("slaps", "winners"), [([], (1,)), ([(0, 400)], None)])
def test_in_reverse_you_win_only_after_your_last_cards_slap_chance(slaps, winners):
    match = game("9♣ 2♠", "9♥", reverse=True)
    flip(match, 2)
    assert match.outcome is None
    settle(match, *slaps)
    assert (match.outcome and match.outcome.winners) == winners


@pytest.mark.parametrize(("answer", "winners"), [("2♠", None), ("Q♠", (0,))])
def test_in_reverse_you_win_only_after_your_own_challenge(answer, winners):
    match = game("J♣", f"{answer} 3♠", reverse=True)
    flip(match, 2)
    settle(match)
    assert (match.outcome and match.outcome.winners) == winners
    assert counts(match) == ([0, 3] if winners else [2, 1])


def test_without_slaps_whoever_must_flip_and_cannot_is_out():
    match = game("2♠", "3♠ 4♠", "5♠", preset="kerjalainen")
    flip(match, 3)
    assert refused(match, "slap", 0, 3, 400) == "ilman-lapsyja"
    assert turn(match) == 1
    flip(match)
    assert settle(match)[0].seat == 1
    assert match.outcome.winners == (1,)


def test_without_slaps_the_last_one_left_takes_the_pile_without_flipping_on():
    match = game("2♠", "3♠ 4♠ 5♠", preset="kerjalainen")
    flip(match, 2)
    assert taker(settle(match)) == (1, "ilman-lapsyja")
    assert match.outcome.winners == (1,)


def test_without_slaps_an_empty_stack_alone_ends_nothing():
    match = game("J♠", "3♠ 4♠", preset="kerjalainen")
    flip(match, 2)
    settle(match)
    assert (match.outcome, counts(match)) == (None, [2, 1])


BEGGAR = GAME.options.resolve({}, "kerjalainen")
CASELLA_2024 = "---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA"


@pytest.mark.parametrize(
    ("deal", "flips", "piles"),
    [
        ("------------KAQ----J------/-JQQK---K----JK--QA-A-JA--", 4791, 670),
        ("A-QK------Q----KA-----J---/-JAK----A--Q----J---QJ--K-", 6913, 960),
    ],
    ids=["Paulhus 1999", "Collins 2006"],
)
def test_a_published_deal_takes_the_published_flips_and_piles(deal, flips, piles):
    result = simulate(GAME, ["easy"] * 2, BEGGAR, 1, position=GAME.read_deal(deal, BEGGAR))
    assert (result["flips"], result["piles"], result["unfinished"]) == (flips, piles, 0)


def test_the_published_endless_deal_is_reported_with_its_period():
    hands = GAME.read_deal(CASELLA_2024, BEGGAR)["stacks"]
    match = game(*hands, bots=["easy"] * 2, preset="kerjalainen")
    while match.outcome is None:
        events = match.step()
    assert (match.outcome.reason, match.outcome.winners) == (ENDLESS, ())
    assert events[-1].data == {"flips": 440, "piles": 62}


def test_a_time_limit_ends_even_the_endless_deal():
    hands = GAME.read_deal(CASELLA_2024, BEGGAR)["stacks"]
    match = game(*hands, bots=["easy"] * 2, preset="kerjalainen", time_limit=30)
    assert match.play_out().rule == "aikaraja"


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ("--J--", "kauttaviivalla"),
        ("--J/", "kauttaviivalla"),
        ("--X/-J", "”X”"),
        ("AAA/AA", "A on mukana 5 kertaa"),
        ("-" * 36 + "/-", "37 viivaa"),
    ],
)
def test_an_impossible_deal_is_refused_with_the_cause(deal, cause):
    with pytest.raises(InvalidInput, match=cause):
        GAME.read_deal(deal, BEGGAR)
