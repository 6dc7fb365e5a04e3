"""Short Läpsy games for tests, written as each seat's cards, top card first."""

import pytest

from korttipoyta.core.errors import Refusal
from korttipoyta.core.game import Seat
from korttipoyta.games import new_match

NAMES = ["Anni", "Eetu", "Salla", "Ville", "Kettu", "Karhu", "Jänis", "Pöllö"]
SLOWLY = 2000
"""Between flips: long enough for any hand that was away to be back."""


def game(*stacks, bots=(), handicaps=(), seed=0, turn=0, preset=None, **options):
    """People sit first, and the listed `bots` take the last seats."""
    levels = [None] * (len(stacks) - len(bots)) + list(bots)
    extra = [*handicaps, *[0] * len(stacks)]
    seats = [Seat(*seat) for seat in zip(NAMES, levels, extra, strict=False)]
    position = {"stacks": list(stacks), "turn": turn}
    return new_match("lapsy", seats, seed=seed, preset=preset, options=options, position=position)


def dealt(players, bot=None, seed=0, preset=None, **options):
    seats = [Seat(name, bot) for name in NAMES[:players]]
    return new_match("lapsy", seats, seed=seed, preset=preset, options=options)


def flip(match, times=1, ms=SLOWLY):
    """The events of the last of the flips."""
    return [match.apply(("flip", turn(match), ms)) for _ in range(times)][-1]


def slap(match, seat, ms=400):
    return match.apply(("slap", seat, match.state.window, ms))


def settle(match, *slaps):
    """Judge the top card, after these slaps of (seat, milliseconds)."""
    for seat, ms in slaps:
        slap(match, seat, ms)
    return match.apply(("settle",))


def view(match):
    return match.state.view(None)


def turn(match):
    return view(match)["turn"]


def stacks(match):
    return [" ".join(stack) for stack in match.state.table.stacks]


def counts(match):
    return [seat["cards"] for seat in view(match)["seats"]]


def banned(match):
    return [number for number, seat in enumerate(view(match)["seats"]) if seat["banned"]]


def kinds(events):
    return [event.kind for event in events]


def taker(events):
    """Who took the pile, and by which rule."""
    [take] = [event for event in events if event.kind == "take"]
    return take.seat, take.rule


def told(match, events):
    return " ".join(filter(None, (match.game.narrate(event, match.cast) for event in events)))


def refused(match, *action):
    """The rule that refuses the action."""
    with pytest.raises(Refusal) as refusal:
        match.apply(action)
    return refusal.value.rule
