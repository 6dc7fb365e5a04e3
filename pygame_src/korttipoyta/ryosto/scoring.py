"""Who leads and who deals next, for the game on the screen and for the paper score sheet alike."""

from collections.abc import Sequence


def add_up(deals: Sequence[Sequence[int]], players: int) -> list[int]:
    return [sum(deal[seat] for deal in deals) for seat in range(players)]


def leaders(totals: Sequence[int]) -> tuple[int, ...]:
    """Ties share the win."""
    best = max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


def next_dealer(dealer: int, scores: Sequence[int], rule: object) -> int:
    """The next player, or the deal's loser: of several, the first after the old dealer."""
    order = [(dealer + step) % len(scores) for step in range(1, len(scores) + 1)]
    return min(order, key=scores.__getitem__) if rule == "loser" else order[0]
