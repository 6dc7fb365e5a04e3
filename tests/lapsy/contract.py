"""What the property tests shared by all games need to know about Läpsy."""

from collections import deque


def all_cards(state):
    table = state.table
    return [*(card for stack in table.stacks for card in stack), *table.pile, *table.buried]


def scramble_hidden(state, seat, rng):
    """Nobody knows any face-down card, not even their own."""
    table = state.table
    hidden = [card for stack in (*table.stacks, table.buried) for card in stack]
    rng.shuffle(hidden)
    table.stacks = [deque(hidden.pop() for _ in stack) for stack in table.stacks]
    table.buried = hidden


def wild_action(state, rng):
    seat = rng.choice([-1, *state.seats, len(state.seats)])
    window = state.window + rng.choice([0, 0, 0, 0, -1, 1, -(10**6)])
    ms = rng.choice([-1, 0, 99, 100, 249, 250, 400, 400, 1500, 10**15])
    slap = ("slap", seat, window, ms)
    return rng.choice([("flip", seat, ms), slap, slap, ("forehead", seat, window), ("settle",)])
