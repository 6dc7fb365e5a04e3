"""What people call cards, in lower case and without umlauts."""

from collections.abc import Mapping
from typing import NamedTuple

from korttipoyta.core.cards import Card


class Vocabulary(NamedTuple):
    """The words of one kind of deck. A word with several meanings is asked about."""

    ranks: Mapping[str, Card]
    suits: Mapping[str, str]
    """Each word with every suit that it can mean, one character each."""
    hint: str


def _by_word(names: Mapping[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in names.items() for word in words.split()}


_ONE = "1 yksi yks ykkonen"
_TWO_TO_NINE = {
    "2": "2 kaksi kaks kakkonen",
    "3": "3 kolme kolmonen kolkki",
    "4": "4 nelja nelonen nelkku",
    "5": "5 viisi viis viitonen vitonen femma",
    "6": "6 kuusi kuus kuutonen kutonen",
    "7": "7 seitseman seiska seitsikko",
    "8": "8 kahdeksan kaheksan kasi kahdeksikko",
    "9": "9 yhdeksan yheksan ysi yhdeksikko",
}

PLAYING_CARDS = Vocabulary(
    ranks=_by_word(
        _TWO_TO_NINE
        | {
            "A": f"{_ONE} 14 a assa neljatoista ace",
            "10": "10 t kymmenen kymppi kyba",
            "J": "11 j s sotamies sotilas solttu jatka yksitoista jack",
            "Q": "12 q r rouva akka kuningatar amma daami kaksitoista queen",
            "K": "13 k kuningas kunkku kurko kingi kolmetoista king",
        }
    ),
    suits=_by_word(
        {
            "♠": "♠ ♤ p s pata padan spade spades",
            "♥": "♥ ♡ ❤ h hertta hertan sydan heart hearts",
            "♦": "♦ ♢ ◆ ◇ d ru ruutu ruudun diamond diamonds",
            "♣": "♣ ♧ c ri risti ristin club clubs",
            "♦♣": "r",
        }
    ),
    hint="Kirjoita esimerkiksi 7, K, ♥10 tai pata-ässä.",
)

# No Finnish initials here: a K is far likelier to be a king from the wrong deck than keltainen.
NUMBER_CARDS = Vocabulary(
    ranks=_by_word(_TWO_TO_NINE | {"0": "0 nolla", "1": _ONE}),
    suits=_by_word(
        {
            "r": "r punainen puna red",
            "y": "y keltainen kelta yellow",
            "g": "g vihrea green",
            "b": "b sininen sini blue",
        }
    ),
    hint="Numerokorteissa on numerot 0–9. Kirjoita esimerkiksi 7 tai punainen 7.",
)
