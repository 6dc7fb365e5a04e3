"""Where the cards lie when a deal begins: freshly dealt, or as a record's position says."""

from typing import NamedTuple

from korttipoyta.core.cards import Card, read_notation
from korttipoyta.core.data import JsonObject, as_integer, as_list, quote
from korttipoyta.core.errors import InvalidInput
from korttipoyta.core.rng import Rng

_FIELDS = ("hands", "piles", "discards", "stock", "turn", "rest")


class Layout(NamedTuple):
    """The last card of a list is its top. In Stealing Bundles `discards` are the table cards."""

    hands: list[list[Card]]
    piles: list[list[Card]]
    discards: list[Card]
    stock: list[Card]
    turn: int
    unused: tuple[Card, ...] = ()


def read_position(position: JsonObject, deck: tuple[Card, ...], players: int, rng: Rng) -> Layout:
    """The start of a turn, from card notation.

    `hands` and `piles` have a text per seat. Piles and `discards` are listed from the bottom up,
    `stock` in the order of drawing. The cards not named are shuffled under the stock, or left out
    of the deal if `rest` is "out".
    """
    for field in position:
        if field not in _FIELDS:
            raise InvalidInput(f"Ryöstön asetelmassa ei ole kohtaa {quote(field)}.")
    rest = list(deck)

    def take(text: object) -> list[Card]:
        cards = read_notation(text, deck)
        for card in cards:
            if card not in rest:
                raise InvalidInput(f"Kortti {quote(card)} on asetelmassa liian monta kertaa.")
            rest.remove(card)
        return cards

    def per_seat(field: str, texts: object) -> list[list[Card]]:
        listed = as_list(texts, field)
        if len(listed) != players:
            raise InvalidInput(f"Kohdassa {quote(field)} pitää olla kortit {players} pelaajalle.")
        return [take(text) for text in listed]

    hands = per_seat("hands", position.get("hands"))
    piles = per_seat("piles", position.get("piles", [""] * players))
    discards = take(position.get("discards", ""))
    stock = take(position.get("stock", ""))[::-1]
    turn = as_integer(position.get("turn", 0), "turn", 0, players - 1)
    if not hands[turn]:
        raise InvalidInput("Vuorossa olevalla pelaajalla pitää olla kortti kädessä.")
    where = position.get("rest", "stock")
    if where == "out":
        return Layout(hands, piles, discards, stock, turn, tuple(rest))
    if where != "stock":
        raise InvalidInput(f"Kohdassa ”rest” pitää lukea stock tai out, ei {quote(where)}.")
    rng.shuffle(rest)
    return Layout(hands, piles, discards, rest + stock, turn)
