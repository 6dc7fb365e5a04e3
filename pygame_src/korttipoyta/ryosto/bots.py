"""The three bots. Each gets its seat's view, the agreed rules and its own random stream."""

from collections.abc import Callable

from korttipoyta.core.data import JsonObject
from korttipoyta.core.options import Options
from korttipoyta.core.rng import Rng
from korttipoyta.ryosto.deck import RANK

Bot = Callable[[JsonObject, Options, Rng], JsonObject]
"""Picks one of the view's `moves`."""


def easy(view: JsonObject, options: Options, rng: Rng) -> JsonObject:
    """Any legal move."""
    move: JsonObject = rng.choice(view["moves"])
    return move


def medium(view: JsonObject, options: Options, rng: Rng) -> JsonObject:
    """Takes the most points, and discards its cheapest card."""

    def merit(move: JsonObject) -> int:
        worth: int = move["gain"] if "gain" in move else -view["values"][RANK[move["cards"][0]]]
        return worth

    best = max(map(merit, view["moves"]))
    move: JsonObject = rng.choice([move for move in view["moves"] if merit(move) == best])
    return move


BOTS: dict[str, Bot] = {"easy": easy, "medium": medium, "hard": medium}
