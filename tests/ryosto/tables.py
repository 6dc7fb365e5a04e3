"""Ryöstö positions in card notation. Seat 0 is in turn."""

import pytest

from korttipoyta import Refusal, Seat, new_match

NAMES = ("Eetu", "Aino", "Venla", "Onni", "Helmi", "Leo")


def seats(count, bots=()):
    return [Seat(NAMES[i], bots[i] if i < len(bots) else None) for i in range(count)]


def table(hand, *tops, own="", other="", discards="", stock="", rest="stock", bots=(), **options):
    """`tops` are the other players' piles, and `other` is the next player's hand."""
    piles = [own, *(tops or [""])]
    hands = [hand, other, *[""] * (len(piles) - 2)]
    position = {"hands": hands, "piles": piles, "discards": discards, "stock": stock, "rest": rest}
    return new_match("ryosto", seats(len(piles), bots), options=options, position=position)


def play(match, *moves):
    """Moves such as "capture 9♣ 9♦" by whoever is in turn; the last one's events."""
    for move in moves:
        verb, _, cards = move.partition(" ")
        seat = () if verb == "deal" else (match.state.turn,)
        events = match.apply((verb, *seat, *([cards] if cards else [])))
    return events


def refused(match, move):
    """The id of the rule that refuses a move."""
    before = match.state.open_view()
    with pytest.raises(Refusal) as caught:
        play(match, move) if isinstance(move, str) else match.apply(move)
    assert match.state.open_view() == before
    return caught.value.rule


def piles(match):
    return [" ".join(pile) for pile in match.state.piles]


def legal(match):
    return {" ".join([action[0], *action[2:]]) for action in match.state.legal_actions()}


def finish_deal(match):
    while match.state.phase not in ("count", "over"):
        match.apply(match.state.legal_actions()[0])
