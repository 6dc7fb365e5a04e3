"""Actions per second in random two-player games, against the Uno game core of rlcard.

Both sides deal, list the legal actions and apply a random one; ours through Match, as the widget
does. Uno's step also builds the next player's observation. Medians of CPU time, taken by turns.
"""

import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from rlcard.games.uno.game import UnoGame

from bench.figure import Figure
from korttipoyta import Seat, load_game, new_match

SEATS = (Seat("Aino"), Seat("Eero"))


def _ours(game: str, rng: random.Random) -> int:
    match = new_match(game, SEATS, seed=rng.getrandbits(32))
    state, limit = match.state, match.game.max_actions
    while state.outcome is None and len(match.actions) < limit:
        match.apply(rng.choice(state.legal_actions()))
    return len(match.actions)


def _uno(game: UnoGame, rng: random.Random) -> int:
    state, _ = game.init_game()
    actions = 0
    while not game.is_over():
        state, _ = game.step(rng.choice(state["legal_actions"]))
        actions += 1
    return actions


def _rate(play: Callable[[random.Random], int], seed: int, seconds: float) -> float:
    rng, actions, started = random.Random(seed), 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        actions += play(rng)
    return actions / spent


def run(quick: bool) -> list[Figure]:
    uno = UnoGame()
    uno.np_random.seed(0)
    games = ("lapsy", "ryosto")
    players = [partial(_uno, uno), *(partial(_ours, game) for game in games)]
    rounds = [[_rate(play, seed, 0.3 if quick else 1) for play in players] for seed in range(5)]
    baseline, *rates = map(median, zip(*rounds, strict=True))
    return [
        Figure(load_game(game).name, rate, "actions/s", baseline, "≥ 1.0×", rate >= baseline)
        for game, rate in zip(games, rates, strict=True)
    ]
