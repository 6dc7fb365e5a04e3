"""Seeded games of every kind, for the contracts that all games share."""

from importlib import import_module

from korttipoyta import GAME_IDS, InvalidInput, Seat, load_game, new_match
from korttipoyta.core.rng import Rng

MAX_MOVES = 250
COST_OF_A_MOVE = {"flaps": 3}
"""Games that are played for fewer moves: Fläps lists hundreds of actions, and ends sooner."""


def contract(game_id):
    """The game's `all_cards`, `scramble_hidden` and `wild_action`."""
    return import_module(f"tests.{game_id}.contract")


def option_cases():
    """Every preset, every mode and every value of every option, as pytest ids and arguments."""
    cases = {}
    for game_id in GAME_IDS:
        game = load_game(game_id)
        for preset in game.options.presets.values():
            cases[f"{game_id}-{preset.key}"] = (game_id, dict(preset.values))
        for mode in game.modes:
            cases[f"{game_id}-{mode.key}"] = (game_id, dict(mode.options))
        for option in game.options.options.values():
            for choice in option.choices[1:]:
                given = {**(option.needs or {}), option.key: choice.value}
                cases[f"{game_id}-{option.key}={choice.value}"] = (game_id, given)
    return cases


def deal(game_id, given, seed, mix=False):
    """A table of bots under `given`. With `mix`, the other options are drawn at random."""
    game, rng = load_game(game_id), Rng(seed)
    for attempt in range(100):
        drawn = {
            option.key: rng.choice(option.choices).value
            for option in game.options.options.values()
            # Some options are possible only in company, so a refused plain deal is mixed too.
            if (mix or attempt > 5) and option.group != "hidden" and rng.chance(400)
        }
        options = game.options.resolve(drawn | given)
        players = rng.choice(game.seats_allowed(options))
        seats = [Seat(f"Botti {n + 1}", rng.choice(game.levels).key) for n in range(players)]
        try:
            return new_match(game_id, seats, seed=seed, options=options)
        except InvalidInput:
            continue
    raise AssertionError(f"No game of {game_id} can be dealt with {given}")


def wander(match, seed, moves=MAX_MOVES):
    """Play on by random legal actions and bots' steps, and yield the events of each move."""
    rng = Rng(seed, 1)
    random_share = rng.choice([100, 500, 1000])
    for _ in range(moves // COST_OF_A_MOVE.get(match.game.id, 1)):
        if match.outcome:
            return
        if rng.chance(random_share):
            actions = match.state.legal_actions()
            assert actions, "the game is not over, yet nobody can do anything"
            yield match.apply(rng.choice(actions))
        else:
            yield match.step()
