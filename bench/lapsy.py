"""Läpsy's bot levels: how often each beats the one below, and how quickly each reacts."""

from itertools import pairwise
from statistics import median

from bench.figure import Figure
from korttipoyta.core.rng import Rng
from korttipoyta.core.simulation import simulate
from korttipoyta.lapsy import GAME, bots
from korttipoyta.lapsy.levels import SKILLS


def ladder(games: int) -> list[Figure]:
    """Two-player games with base rules and rotating seats. Chance alone would give half."""
    figures = []
    for lower, higher in pairwise(SKILLS):
        result = simulate(GAME, [higher, lower], GAME.options.resolve({}), games)
        share = 100 * result["wins"][0] / games
        name = f"Läpsy: {higher} beats {lower}, {games} games"
        figures.append(Figure(name, share, "%", 50, "at least 60%", share >= 60))
    return figures


def reactions(pairs: int) -> list[Figure]:
    """Each level's slaps of a pair, before the window cuts off the slowest, beside its aim."""
    figures = []
    for level, skill in SKILLS.items():
        times = [bots.slap_time(skill, ["9♣", "9♥"], ["pair"], Rng(n)) for n in range(pairs)]
        ms = median(time for time in times if time is not None)
        is_near = abs(ms / skill.median - 1) <= 0.03
        name = f"Läpsy: median reaction of {level}"
        figures.append(Figure(name, ms, "ms", skill.median, "within 3%", is_near))
    return figures


def run(quick: bool) -> list[Figure]:
    return ladder(100 if quick else 2000) + reactions(2000 if quick else 20_000)
