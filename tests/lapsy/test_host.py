"""The pace, the bots and untimed play."""

from statistics import mean, median

import pytest

from korttipoyta.core.errors import Refusal
from korttipoyta.core.rng import Rng
from korttipoyta.games import replay
from korttipoyta.lapsy import GAME, bots
from korttipoyta.lapsy.levels import SKILLS
from tests.lapsy.play import dealt, flip, game, kinds, settle, slap, taker, told, view

PAIR = ["9♣", "9♥"]


def slap_times(level, pile, agreed=("pair",), tries=1500):
    times = (bots.slap_time(SKILLS[level], pile, agreed, Rng(n)) for n in range(tries))
    return [ms for ms in times if ms is not None]


def test_the_window_depends_on_the_level_and_the_pace_and_never_on_the_cards():
    def window(top, level="medium", pace="normal"):
        match = game("9♣ 2♠", f"{top} 3♠", bots=[level], pace=pace)
        flip(match, 2)
        return view(match)["due"]

    assert window("9♥") == window("4♥") == window("K♥")
    assert window("4♥", "beginner") > window("4♥") > window("4♥", "expert")
    assert window("4♥", pace="slow") > window("4♥") > window("4♥", pace="fast")


def test_a_flips_words_do_not_give_a_pair_away():
    match = game("9♣ 2♠", "9♥ 3♠")
    assert told(match, flip(match, 2)) == "Eetu kääntää: 9♥."


def test_an_early_flip_shortens_nothing():
    match = game("2♠ 3♠", "4♠ 5♠")
    flip(match)
    due = view(match)["due"]
    assert match.step({"ms": due - 1, "flip": True}) == match.step({"ms": due}) == []
    assert kinds(match.step({"ms": due, "flip": True})) == ["flip"]


def test_a_race_closes_a_quarter_of_a_second_after_the_first_right_slap():
    match = game("9♣ 2♠", "9♥ 3♠", handicaps=[1000])
    flip(match, 2)
    slap(match, 0, 700)
    assert view(match)["due"] == 1950
    slap(match, 1, 900)
    assert view(match)["due"] == 1150


def test_mashing_flip_neither_resets_nor_cancels_a_bots_slap():
    match = game("9♣ 2♠", "9♥ 3♠", bots=["expert"])
    flip(match)
    match.step()
    [hand] = view(match)["hands"]
    for ms in range(0, hand["ms"], 20):
        assert match.step({"ms": ms, "flip": True}) == []
    assert view(match)["hands"] == [hand]
    assert taker(match.step({"ms": 5000, "flip": True})) == (1, "pari")


def test_a_bot_slower_than_the_window_misses():
    times = []
    for seed in range(100):
        match = game("9♣ 2♠", "9♥ 3♠", bots=["beginner"], pace="fast", seed=seed)
        window = (flip(match), view(match)["due"])[1]
        match.step()
        times += [hand["ms"] for hand in view(match)["hands"]]
    assert 30 < len(times) < 70
    assert max(times) <= window


@pytest.mark.parametrize(
    ("level", "expected"),
    [("beginner", 1400), ("easy", 950), ("medium", 650), ("hard", 480), ("expert", 370)],
)
def test_reactions_have_the_levels_median_and_lean_right(level, expected):
    times = slap_times(level, PAIR)
    assert median(times) == pytest.approx(expected, rel=0.03)
    assert mean(times) > median(times) * 1.02


def test_higher_levels_miss_fewer_pairs_and_slap_fewer_near_misses():
    hits = [len(slap_times(level, PAIR)) for level in SKILLS]
    slips = [len(slap_times(level, ["9♣", "8♥"])) for level in SKILLS]
    assert hits == sorted(set(hits)) and hits[-1] < 1500
    assert slips == sorted(set(slips), reverse=True) and slips[-1] > 0
    assert slap_times("beginner", ["9♣", "3♥"]) == []


def test_harder_triggers_take_longer():
    piles = {"pair": PAIR, "sandwich": ["7♠", "2♠", "7♥"], "run": ["3♠", "4♠", "5♠", "6♠"]}
    medians = [median(slap_times("medium", pile, [key])) for key, pile in piles.items()]
    assert medians == sorted(set(medians))


def test_bots_get_no_faster_with_each_rematch():
    games = [dealt(3, "medium", seed=5) for _ in range(3)]
    for match in games:
        match.play_out()
    assert games[0].actions == games[1].actions == games[2].actions


def test_a_game_resumed_after_any_action_goes_on_the_same_way():
    match = dealt(3, "medium", seed=2, sandwich=True, self_slap=True, time_limit=2)
    match.play_out()
    assert {action[0] for action in match.actions} == set(GAME.actions)
    for length in range(len(match.actions)):
        resumed = replay(match.record._replace(actions=match.actions[:length]))
        resumed.step()
        resumed.step()
        assert length < len(resumed.actions)
        assert resumed.actions == match.actions[: len(resumed.actions)]


@pytest.mark.parametrize("preset", GAME.options.presets)
@pytest.mark.parametrize("pace", ["normal", "untimed"])
def test_bots_finish_every_preset_and_every_pile_and_penalty_is_told(preset, pace):
    for players in (2, 5, 8):
        match = dealt(players, "beginner", preset=preset, pace=pace, time_limit=10)
        while match.outcome is None:
            for event in match.step():
                assert event.rule in GAME.rules
                assert event.kind not in GAME.turn_ends or told(match, [event])


def untimed_pair(level="medium", seed=0):
    match = game("9♣ 2♠", "9♥ 3♠", bots=[level], pace="untimed", seed=seed)
    match.step({"slaps": []})
    match.step({"slaps": []})
    return match


def test_untimed_play_waits_for_slap_or_pass_on_every_card():
    match = untimed_pair("expert")
    assert match.step() == match.step({"ms": 10**6}) == []
    assert view(match)["hands"] == []
    assert taker(match.step({"slaps": []})) == (1, "pari")


@pytest.mark.parametrize("level", SKILLS)
def test_an_untimed_right_slap_wins_with_the_levels_chance(level):
    wins = [taker(untimed_pair(level, seed).step({"slaps": [0]}))[0] == 0 for seed in range(300)]
    assert mean(wins) == pytest.approx(SKILLS[level].beaten / 1000, abs=0.07)


def test_untimed_people_draw_lots_and_no_times_are_shown():
    winners = set()
    for seed in range(12):
        match = game("9♣ 2♠", "9♥ 3♠", pace="untimed", seed=seed, handicaps=[500])
        flip(match, 2)
        take = match.step({"slaps": [0, 1]})[-1]
        winners.add(take.seat)
        assert [hand["ms"] for hand in take.data["hands"]] == [None, None]
    assert winners == {0, 1}
    assert [stat.key for stat in match.state.stats()] == ["slaps_won", "false_slaps"]


def test_an_untimed_slap_under_a_ban_is_refused_and_does_not_pass_the_card():
    match = game("2♠ 3♠", "4♠ 5♠", pace="untimed", penalty="ban")
    flip(match)
    settle(match, (0, 500))
    flip(match)
    with pytest.raises(Refusal, match="kielto"):
        match.step({"slaps": [0]})
    assert view(match)["window"] == 2
