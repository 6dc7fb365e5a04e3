"""Where the cards start: shuffled from a seed, or laid out as a position.

A position is {"stacks": ["4♦ 6♦", "9♣ A♥"], "turn": 0}: each seat's cards, top card first, and
the seat that starts. It need not hold a whole deck.
"""

from typing import NamedTuple

from korttipoyta.core.cards import DECK, RANKS, SUITS, Card, read_notation
from korttipoyta.core.data import JsonObject, as_integer, as_list, quote
from korttipoyta.core.errors import InvalidInput
from korttipoyta.core.finnish import count
from korttipoyta.core.options import Options
from korttipoyta.core.rng import Rng

TWO_DECKS_FROM = 5


class Deal(NamedTuple):
    stacks: list[list[Card]]
    leftovers: list[Card]
    starter: int


def deck_count(options: Options, players: int) -> int:
    if options["decks"] == "auto":
        return 2 if players >= TWO_DECKS_FROM else 1
    return int(options["decks"])


def shuffle_and_deal(options: Options, players: int, seed: int) -> Deal:
    """One card at a time, starting from the dealer's left, which is seat 0."""
    cards = list(DECK) * deck_count(options, players)
    Rng(seed).shuffle(cards)
    dealt = len(cards) - (len(cards) % players if options["deal"] == "even" else 0)
    return Deal([cards[seat:dealt:players] for seat in range(players)], cards[dealt:], 0)


def read_position(position: JsonObject, options: Options, players: int) -> Deal:
    for key in position:
        if key not in ("stacks", "turn"):
            raise InvalidInput(f"Läpsyn jaossa ei ole kohtaa {quote(key)}.")
    texts = as_list(position.get("stacks"), "stacks")
    if len(texts) != players:
        raise InvalidInput(
            f"Jaossa on {count(len(texts), 'pakka', 'pakkaa')}, mutta pelaajia on {players}."
        )
    stacks = [read_notation(text) for text in texts]
    check_copies([card for stack in stacks for card in stack], deck_count(options, players))
    if options["reverse"] and not all(stacks):
        raise InvalidInput("Käänteisen läpsyn alussa jokaisella pitää olla kortteja.")
    if sum(map(bool, stacks)) < 2:
        raise InvalidInput("Jaossa pitää olla kortteja ainakin kahdella pelaajalla.")
    return Deal(stacks, [], as_integer(position.get("turn", 0), "turn", 0, players - 1))


def check_copies(cards: list[Card], decks: int) -> None:
    # Imported here, so that an ordinary deal does not wait for the card parser to load.
    from korttipoyta.core import card_input

    card_input.check_copies(cards, DECK * decks)


def read_deal(text: str, options: Options) -> JsonObject:
    """The position of a deal as Beggar-my-neighbour records are published: "--K-A/Q---J".

    A dash is any card from 2 to 10. Such a card may also be given as its digit, or T for ten.
    """
    hands = ["".join(hand.split()).upper() for hand in text.split("/")]
    if len(hands) < 2 or not all(hands):
        raise InvalidInput(
            f"Jaossa {quote(text)} pitää olla jokaisen pelaajan kortit kauttaviivalla "
            "erotettuina, esimerkiksi --K-A/Q---J."
        )
    marks = "".join(hands)
    for mark in marks:
        if mark not in "-23456789TJQKA":
            raise InvalidInput(
                f"Jaossa on tuntematon merkki {quote(mark)}. Käytä merkkejä J, Q, K, A ja -."
            )
    decks = deck_count(options, len(hands))
    ranks = ["10" if mark == "T" else mark for mark in marks]
    check_copies([rank + "?" for rank in ranks if rank != "-"], decks)
    unused = {rank: [rank + suit for suit in SUITS] * decks for rank in RANKS}
    named = [None if rank == "-" else unused[rank].pop(0) for rank in ranks]
    # Round by round through the ranks, so that the dashes make no pairs of their own.
    plain = [card for n in range(4 * decks) for r in RANKS[1:10] for card in unused[r][n : n + 1]]
    if named.count(None) > len(plain):
        raise InvalidInput(
            f"Jaossa on {named.count(None)} viivaa, mutta kortteja 2–10 on vain {len(plain)}."
        )
    cards = iter([card or plain.pop(0) for card in named])
    return {"stacks": [" ".join(next(cards) for _ in hand) for hand in hands]}
