"""Which of these cards are in force at a real table, and why."""

import re

from korttipoyta.core.card_input import fold, normalise
from korttipoyta.core.data import JsonObject, quote
from korttipoyta.core.errors import InvalidInput
from korttipoyta.flaps.cards import declared
from korttipoyta.flaps.catalogue import CARDS
from korttipoyta.flaps.effects import Narrow
from korttipoyta.flaps.force import GIVEN, resolve
from korttipoyta.flaps.table import TIMED, Card, Force, Table
from korttipoyta.flaps.words import genitive, gives_way, name, rule_of, says

_BOX = -1
_POSES = {
    "upright": ("upright", "pystyssa", "pystyyn", "pysty"),
    "down": ("down", "nurin", "alaspain", "kaannetty"),
    "up": ("up", "ylospain", "makuulla"),
}
_RAISIN_MARKS = ("raisin", "rusina", "rusinalla")
_RAISIN_CARD = 13
_NAMES = {fold(card.name): number for number, card in CARDS.items()}
_NAME = "|".join(re.escape(key).replace(r"\ ", r"[\s-]?") for key in _NAMES)
_CARD = rf"(?:{_NAME}|[0-9]+)(?!\w)"
_TOKEN = re.compile(
    rf"(?P<colon>:\s?)?(?:(?:on|paalla)\s?=\s?(?P<on>{_CARD}|[^\s,;:]*)|(?P<word>{_CARD}|[^\s,;:/|.()-]+))"
)
_MARKS_HELP = "Merkinnät ovat pystyssä, nurin, rusina, on=NUMERO ja on=laatikko."


def judge_table(text: str) -> JsonObject:
    """Judge cards typed by number or name, as in "13 18:pystyssä:rusina 9:on=20 20".

    A card lies text up on the table unless marked upright (pystyssä), down (nurin), on=CARD or
    on=box (laatikko); raisin (rusina) covers it. Cards 1 and 2 are always there. The result has
    `in_force` (sorted numbers), `cards` (as typed: number, pose, raisin, on) and `verdicts` (text,
    rule, `card` and `in_force`; the last two are null in a general note). A card's verdict also has
    `why`, its text without the opening name and state.
    """
    typed = _read(normalise(text))
    table = _lay_out(typed)
    force = resolve(table, directions=False)
    verdicts = [_verdict(force, number) for number in [*typed, *sorted(GIVEN)]]
    return {
        "in_force": sorted(force.cards),
        "cards": [
            {
                "number": card.number,
                "pose": card.pose,
                "raisin": card.raisin,
                "on": "box" if card.on == _BOX else card.on or None,
            }
            for card in typed.values()
        ],
        "verdicts": _notes(force) + list({v["card"]: v for v in verdicts}.values()),
    }


def _number(word: str, shown: str) -> int | None:
    if not (word.isascii() and word.isdigit()):
        squeezed = re.sub(r"[\s-]", "", word)
        return next((n for key, n in _NAMES.items() if key.replace(" ", "") == squeezed), None)
    if len(word) > 3 or int(word) not in CARDS:
        raise InvalidInput(f"Korttia {quote(shown)} ei ole. Korttien numerot ovat 1–{len(CARDS)}.")
    return int(word)


def _read(text: str) -> dict[int, Card]:
    cards: dict[int, Card] = {}
    posed: set[int] = set()
    last = 0
    for token in _TOKEN.finditer(fold(text)):
        word = token["word"]
        shown = text[token.start() + len(token["colon"] or "") : token.end()]
        number = None if word is None or token["colon"] else _number(word, shown)
        if number == _RAISIN_CARD and word == "rusina":
            _check_raisin_is_the_card(text, token.start(), token.end(), last)
        if number in cards:
            raise InvalidInput(f"Kortti {number} ({name(number)}) on mainittu kahdesti.")
        if number:
            cards[number], last = Card(number, number, "table", pose="up"), number
            continue
        pose = next((pose for pose, words in _POSES.items() if word in words), None)
        if word is not None and pose is None and word not in _RAISIN_MARKS:
            if token["colon"]:
                raise InvalidInput(f"Merkintää {quote(shown)} ei ole. {_MARKS_HELP}")
            raise InvalidInput(f"Korttia {quote(shown)} ei ole. Kirjoita kortin numero tai nimi.")
        if not last:
            raise InvalidInput(f"Merkinnän {quote(shown)} edestä puuttuu kortti.")
        if pose is not None:
            if last in posed and cards[last].pose != pose:
                raise InvalidInput(f"Kortilla {last} ({name(last)}) voi olla vain yksi asento.")
            cards[last] = cards[last]._replace(pose=pose)
            posed.add(last)
        elif word is None:
            cards[last] = _rest_on(cards[last], token["on"], shown)
        else:
            cards[last] = cards[last]._replace(raisin=True)
    return cards


def _check_raisin_is_the_card(text: str, start: int, end: int, last: int) -> None:
    """In "4 rusina" the word could be the card or a raisin; among names it is the card."""
    previous = fold(text[:start]).split(" ")[-2:]
    if len(previous) < 2 or previous[1] or not last:
        return
    if previous[0][-1:].isdigit() or any(previous[0].endswith(words) for words in _POSES.values()):
        raise InvalidInput(
            f"Onko {quote(text[start:end])} kortti Rusina vai rusina {genitive(last)} päällä?",
            readings=[
                {"label": "Kortti Rusina", "text": f"{text[:start]}{_RAISIN_CARD}{text[end:]}"},
                {
                    "label": f"Rusina {genitive(last)} päällä",
                    "text": f"{text[: start - 1]}:rusina{text[end:]}",
                },
            ],
        )


def _rest_on(card: Card, word: str, shown: str) -> Card:
    base = _BOX if word in ("box", "laatikko") else _number(word, shown)
    if base is None:
        raise InvalidInput(f"Merkintää {quote(shown)} ei ole. {_MARKS_HELP}")
    if card.on not in (0, base):
        raise InvalidInput(f"Kortti {card.number} ({name(card.number)}) on kahdessa paikassa.")
    return card._replace(on=base)


def _lay_out(typed: dict[int, Card]) -> Table:
    """Give each pile a place of its own. The places mean nothing."""
    table = Table(2, TIMED, warnings=True, mode="normal")
    cards = {number: Card(number, number, "table", pose="up") for number in GIVEN} | typed
    for card in cards.values():
        pile = [card]
        while pile[-1].on > 0:
            base = cards.get(pile[-1].on)
            if base is None:
                raise InvalidInput(
                    f"Kortti {pile[-1].number} on kortin {pile[-1].on} päällä, mutta sitä ei ole "
                    f"mainittu. Lisää kortti {pile[-1].on} ({name(pile[-1].on)})."
                )
            if base in pile:
                raise InvalidInput(
                    f"Kortti {base.number} ({name(base.number)}) ei voi olla itsensä päällä."
                )
            pile.append(base)
        zone, x = ("box", 0) if pile[-1].on == _BOX else ("table", pile[-1].number)
        table.add(card._replace(zone=zone, x=x, on=max(card.on, 0)))
    return table


def _verdict(force: Force, number: int) -> JsonObject:
    status = force.status[number]
    words = [f"{number} {name(number)}: {'voimassa' if status.in_force else 'ei voimassa'}."]
    words.append(status.text)
    if status.by not in (1, 2, number):
        words.append(f"Näin määrää kortti {name(status.by)}.")
    if status.yielded is not None:
        words.append(gives_way(status.yielded))
    for narrower in force.narrowed.get(number, ()):
        words.append(says(narrower, declared(Narrow)[narrower][0].text))
    return {
        "card": number,
        "in_force": status.in_force,
        "text": " ".join(words),
        "why": " ".join(words[1:]),
        "rule": rule_of(status.by),
    }


def _notes(force: Force) -> list[JsonObject]:
    return [
        {
            "card": None,
            "in_force": None,
            "text": f"{name(number)} on voimassa, joten korttien vaikutus riippuu suunnasta: kukin "
            "vaikuttaa vain siihen, mitä se osoittaa. Tässä oletetaan, että suunnat osuvat.",
            "rule": rule_of(number),
        }
        for number, narrows in declared(Narrow).items()
        if number in force.cards and narrows[0].needs_direction
    ]
