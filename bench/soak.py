"""A million seeded games through the contracts: no lost card, leak or stuck position.

Options, seats and bot levels are drawn for each game. One game in twenty is played by its bots, and
the rest by random legal moves, to the end or for `MOST_MOVES`. A fifth of the bots' games go on
to their end, or for `WHOLE_GAME`. Such a long game and any fault are printed with their seeds.
"""

import pickle
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from bench.figure import Figure
from korttipoyta import GAME_IDS
from korttipoyta.core.rng import Rng
from tests.contracts.games import contract, deal

GAMES = 1_000_000
QUICK_GAMES = 2_000
MOST_MOVES = 300
WHOLE_GAME = 50_000
BATCH = 250
SHARES = {"flaps": 1}
"""In hundredths of another game's, for one whose moves are that much slower."""


def play(game_id: str, seed: int) -> bool:
    """Whether the game came to its end."""
    match, helpers, rng = deal(game_id, {}, seed, mix=True), contract(game_id), Rng(seed, 5)
    dealt, by_bots = Counter(helpers.all_cards(match.state)), rng.chance(50)
    looked_at = rng.below(1 << rng.below(8))
    whole = by_bots and rng.chance(200)
    for move in range(WHOLE_GAME if whole else MOST_MOVES):
        if match.outcome:
            break
        if move == looked_at:
            seat = rng.choice([None, *range(len(match.seats))])
            other = pickle.loads(pickle.dumps(match.state))
            helpers.scramble_hidden(other, seat, rng)
            assert other.view(seat) == match.state.view(seat), "a view tells of a hidden card"
        if by_bots:
            before = len(match.actions)
            match.step()
            assert len(match.actions) > before, "the bots are stuck"
        else:
            match.apply(rng.choice(match.state.legal_actions()))
    assert Counter(helpers.all_cards(match.state)) == dealt, "a card is lost or doubled"
    assert bool(match.state.legal_actions()) == (match.outcome is None), "the game is stuck"
    if whole and not match.outcome:
        print(f"play({game_id!r}, {seed}): still going after {WHOLE_GAME:,} steps", flush=True)
    return match.outcome is not None


def _batch(game_id: str, seeds: range) -> Counter[str]:
    found: Counter[str] = Counter()
    for seed in seeds:
        try:
            found["ended"] += play(game_id, seed)
        except Exception:
            found["faults"] += 1
            print(f"play({game_id!r}, {seed}): {traceback.format_exc(limit=-1)}", flush=True)
    return found


def run(quick: bool) -> list[Figure]:
    shares = {game_id: SHARES.get(game_id, 100) for game_id in GAME_IDS}
    figures = []
    with ProcessPoolExecutor() as pool:
        for game_id, share in shares.items():
            seeds = range(-(-(QUICK_GAMES if quick else GAMES) * share // sum(shares.values())))
            batches = [seeds[start : start + BATCH] for start in seeds[::BATCH]]
            found = sum(pool.map(_batch, [game_id] * len(batches), batches), Counter[str]())
            name, faults = f"{game_id}, {len(seeds):,} games", found["faults"]
            print(f"{name}: {dict(found)}", flush=True)  # The whole run takes an hour.
            figures += [
                Figure(f"{name}: faults", faults, "", None, "0", not faults),
                Figure(f"{name}: played to the end", 100 * found["ended"] / len(seeds), "%"),
            ]
    return figures
