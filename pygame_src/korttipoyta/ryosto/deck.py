"""Ryöstö's two decks, and what each card is worth. Suit never matters."""

from collections.abc import Iterable

from korttipoyta.core.cards import COLOUR_NAMES, DECK, Card, rank_of
from korttipoyta.core.finnish import join
from korttipoyta.core.options import Options

NUMBER_DECK: tuple[Card, ...] = tuple(
    f"{number}{colour}" for colour in COLOUR_NAMES for number in (0, *range(1, 10), *range(1, 10))
)
"""One zero and two of every other number in each colour: 76 cards."""

RANK = {card: rank_of(card) for card in DECK + NUMBER_DECK}

SHOWN = {card: card for card in DECK} | {card: rank_of(card) for card in NUMBER_DECK}
"""A card within a sentence. A big-number card is just its number."""


def listed(cards: Iterable[Card]) -> str:
    return join([SHOWN[card] for card in cards])


def deck_for(options: Options) -> tuple[Card, ...]:
    return NUMBER_DECK if options["deck"] == "numbers" else DECK


def counts_points(options: Options) -> bool:
    """Whether cards have point values. Otherwise each counts as one."""
    return (
        options["variant"] == "finnish"
        and options["deck"] == "standard"
        and options["scoring"] == "points"
    )


def unit_of(options: Options) -> str:
    return "points" if counts_points(options) else "cards"


def rank_values(options: Options) -> dict[str, int]:
    """The worth of each rank in the deck."""
    if not counts_points(options):
        return dict.fromkeys(map(RANK.__getitem__, deck_for(options)), 1)
    return {
        "A": int(options["ace"]),
        **dict.fromkeys("23456789", 5),
        "10": int(options["ten"]),
        **dict.fromkeys("JQK", 10),
    }
