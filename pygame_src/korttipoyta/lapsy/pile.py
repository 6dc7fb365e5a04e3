"""What the face-up cards mean: when they may be slapped, and how a challenge goes on.

The game, the bots and the referee all read a pile through these functions.
"""

from collections.abc import Callable, Sequence

from korttipoyta.core.cards import RANKS, SUITS, Card
from korttipoyta.core.errors import InvalidInput
from korttipoyta.core.options import Options

ACE, TEN, JACK, QUEEN, KING = 1, 10, 11, 12, 13

VALUE = {rank + suit: value for value, rank in enumerate(RANKS, 1) for suit in (*SUITS, "?")}
"""Suits never matter, so a card told to the referee without one ("7?") is as good as any."""

ATTEMPTS = {JACK: 1, QUEEN: 2, KING: 3, ACE: 4}
"""The court cards, and the attempts that each gives the next player."""

Pile = Sequence[Card]
"""In the order played: the bottom card first."""


def is_pair(pile: Pile) -> bool:
    return len(pile) >= 2 and VALUE[pile[-1]] == VALUE[pile[-2]]


def is_sandwich(pile: Pile) -> bool:
    return len(pile) >= 3 and VALUE[pile[-1]] == VALUE[pile[-3]]


def is_ten(pile: Pile) -> bool:
    return VALUE[pile[-1]] == TEN


def is_sum_ten(pile: Pile) -> bool:
    """The ace is 1. Jacks, queens and kings are too big to be part of any ten."""
    return len(pile) >= 2 and VALUE[pile[-1]] + VALUE[pile[-2]] == 10


_LADDER = (*range(ACE, KING + 1), ACE)
_RUNS = frozenset(_LADDER[low : low + 4][::way] for low in range(11) for way in (1, -1))


def is_run(pile: Pile) -> bool:
    """Four in sequence, up or down. The ace is low or high, but a run does not wrap around."""
    return tuple(VALUE[card] for card in pile[-4:]) in _RUNS


def is_top_bottom(pile: Pile) -> bool:
    return len(pile) >= 2 and VALUE[pile[-1]] == VALUE[pile[0]]


def is_jack(pile: Pile) -> bool:
    return VALUE[pile[-1]] == JACK


TRIGGERS: dict[str, tuple[Callable[[Pile], bool], tuple[int, ...]]] = {
    "pair": (is_pair, (-2, -1)),
    "sandwich": (is_sandwich, (-3, -1)),
    "ten": (is_ten, (-1,)),
    "sum_ten": (is_sum_ten, (-2, -1)),
    "run": (is_run, (-4, -3, -2, -1)),
    "top_bottom": (is_top_bottom, (0, -1)),
    "jack": (is_jack, (-1,)),
}
"""By option key: the test, and the places in the pile of the cards that pass it."""

UNWINNABLE = (
    "Näillä säännöillä kasaa ei voi viedä. Ota mukaan haasteet tai ainakin yksi "
    "läpsäisyn syy, esimerkiksi pari."
)


def agreed_triggers(options: Options) -> tuple[str, ...]:
    """The triggers that are switched on. Refuses rules under which no pile could be taken."""
    agreed = tuple(key for key in TRIGGERS if options[key])
    if not agreed and not options["challenges"]:
        raise InvalidInput(UNWINNABLE)
    return agreed


def find_triggers(pile: Pile, agreed: Sequence[str]) -> list[str]:
    """Every agreed reason to slap a pile of at least one card."""
    return [key for key in agreed if TRIGGERS[key][0](pile)]


def trigger_places(pile: Pile, trigger: str) -> list[int]:
    """Where the cards that allow the slap lie, counted from the bottom."""
    return [place % len(pile) for place in TRIGGERS[trigger][1]]


def challenge_after(
    card: Card, flipper: int, challenger: int | None, attempts: int
) -> tuple[int | None, int]:
    """The challenger and the attempts left once `card` is on the pile.

    A court card starts a challenge or passes it on. Any other card uses up an attempt.
    """
    given = ATTEMPTS.get(VALUE[card])
    if given:
        return flipper, given
    return challenger, attempts if challenger is None else attempts - 1
