"""What holds in every game, under every option. A new game gets these by being listed."""

import copy
import json
import pickle
from collections import Counter

import pytest

from korttipoyta import GAME_IDS, GameError, Refusal, read_record, replay, write_record
from korttipoyta.core.frames import open_frame, seat_frame
from korttipoyta.core.rng import Rng
from tests.contracts.games import contract, deal, option_cases, wander

CASES = [
    pytest.param((game_id, given, seed, False), id=name)
    for seed, (name, (game_id, given)) in enumerate(option_cases().items())
] + [
    pytest.param((game_id, {}, 1000 + seed, True), id=f"{game_id}-mixed-{seed}")
    for game_id in GAME_IDS
    for seed in range(10)
]


@pytest.fixture(params=CASES)
def match(request):
    return deal(*request.param)


def snapshot(state):
    """Everything that a state shows."""
    return state.open_view(), state.outcome, state.stats()


def test_no_card_is_lost_or_doubled(match):
    all_cards = contract(match.game.id).all_cards
    dealt = Counter(all_cards(match.state))
    assert dealt
    for _ in wander(match, match.seed):
        assert Counter(all_cards(match.state)) == dealt


def test_a_refused_action_changes_nothing(match):
    helpers, rng, refused = contract(match.game.id), Rng(match.seed, 2), 0
    for _ in wander(match, match.seed, moves=60):
        action = helpers.wild_action(match.state, rng)
        before = snapshot(match.state), helpers.all_cards(match.state), len(match.actions)
        try:
            match.apply(action)
        except GameError as error:
            refused += 1
            assert error.text
            assert not isinstance(error, Refusal) or error.rule in match.game.rules
            after = snapshot(match.state), helpers.all_cards(match.state), len(match.actions)
            assert after == before, action
    assert refused or match.outcome
    # The record holds no refused action, so a hidden trace of one would show in a replay.
    twin = replay(match.record)
    assert list(wander(twin, 7, moves=30)) == list(wander(match, 7, moves=30))


def test_a_record_replays_to_the_same_end(match):
    for _ in wander(match, match.seed):
        pass
    again = replay(read_record(write_record(match.record)))
    assert again.record == match.record
    assert snapshot(again.state) == snapshot(match.state)
    assert again.state.legal_actions() == match.state.legal_actions()
    if not match.outcome:
        assert again.step() == match.step(), "the bots remember something that the record does not"


def test_a_view_reveals_no_hidden_card(match):
    scramble, rng = contract(match.game.id).scramble_hidden, Rng(match.seed, 3)
    for move, _ in enumerate(wander(match, match.seed, moves=120)):
        if move % 10 == 0 and not match.outcome:
            seat = rng.choice([None, *range(len(match.seats))])
            other = pickle.loads(pickle.dumps(match.state))
            scramble(other, seat, rng)
            assert other.view(seat) == match.state.view(seat)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_scrambling_moves_hidden_cards(game_id):
    """Without this, the test above could not fail."""
    state, helpers = deal(game_id, {}, 1).state, contract(game_id)
    other = copy.deepcopy(state)
    helpers.scramble_hidden(other, 0, Rng(1))
    assert helpers.all_cards(other) != helpers.all_cards(state)


def test_no_position_is_stuck(match):
    """Every listed action is accepted, and bots left alone always get on with the game."""
    rng = Rng(match.seed, 4)
    for move, _ in enumerate(wander(match, match.seed, moves=100)):
        if move % 10 == 0 and not match.outcome:
            pickle.loads(pickle.dumps(match.state)).apply(rng.choice(match.state.legal_actions()))
            before = len(match.actions)
            match.step()
            assert len(match.actions) > before
    assert bool(match.state.legal_actions()) == (match.outcome is None)


def test_every_frame_is_json_and_names_a_declared_rule(match):
    for move, events in enumerate(wander(match, match.seed, moves=100)):
        assert {event.rule for event in events} <= set(match.game.rules)
        if events or move % 10 == 0:
            for frame in (seat_frame(match, events, 0), open_frame(match, events)):
                json.dumps(frame, allow_nan=False)
                assert not any("{name}" in event["text"] for event in frame["events"])
    assert match.outcome is None or match.outcome.rule in match.game.rules
