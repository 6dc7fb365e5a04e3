"""How often Ryöstö's bots beat each other, and how long the hard one thinks."""

import json
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import median

from bench.figure import Figure
from bench.harness.sites import our_site
from bench.harness.worker import TIME, requests_of, timed_worker
from korttipoyta import Seat, load_game, new_match
from korttipoyta.core.simulation import simulate

MATCHUPS = (("medium", "easy", 57), ("hard", "easy", 70), ("hard", "medium", 59))
BATCHES = 10
FIRST_SEED = 9000
"""The bot was neither fitted nor compared on the batches that start here."""
THINKING_LIMIT_MS = 100


def win_rates(games: int) -> list[Figure]:
    """Two players, base rules. The seats swap from game to game, and a tie counts as half."""
    game = load_game("ryosto")
    options = game.options.resolve({})
    figures = []
    # Not forked: an earlier benchmark may have left a browser's threads running.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for better, worse, target in MATCHUPS:
            play = partial(simulate, game, (better, worse), options, games // BATCHES)
            results = pool.map(play, range(FIRST_SEED, FIRST_SEED + BATCHES))
            rate = 100 * sum(result["wins"][0] + result["draws"] / 2 for result in results) / games
            name = f"{better} beats {worse}, {games:,} games"
            figures.append(Figure(name, rate, "%", 50, f"≥ {target} %", rate >= target))
    return figures


def thinking_times(games: int) -> list[Figure]:
    """In the browser a move's time is the worker's whole round trip, with the frame it returns."""
    native: list[float] = []
    browser: list[float] = []
    with timed_worker(our_site()) as worker:
        for number in range(games):
            seats = [Seat("Botti", "hard")] * (2 if number % 2 else 6)
            match = new_match("ryosto", seats, seed=FIRST_SEED + number)
            requests = requests_of(match.record)
            choices = []
            while match.outcome is None:
                has_choice = len(match.state.legal_actions()) > 1
                started = time.perf_counter()
                match.step()
                if has_choice:
                    native.append(1000 * (time.perf_counter() - started))
                    choices.append(len(requests))
                requests.append({"op": "play", "id": 1, "step": {}})
            times = worker.page.evaluate(TIME, ["ryosto", json.dumps(requests)])
            browser += [times[index] for index in choices]
    name = "hard's move in the browser, against CPython"
    slowest, limit = max(browser), THINKING_LIMIT_MS
    return [
        Figure(f"{name}: median", median(browser), "ms", median(native)),
        Figure(f"{name}: slowest", slowest, "ms", max(native), f"≤ {limit} ms", slowest <= limit),
    ]


def run(quick: bool) -> list[Figure]:
    return win_rates(1000 if quick else 10_000) + thinking_times(4 if quick else 20)
