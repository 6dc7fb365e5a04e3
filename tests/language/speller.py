"""Voikko, with the project's own words from words/*.txt."""

import re
from functools import cache
from pathlib import Path

from libvoikko import Voikko

# Stands for a value that is put into a message at run time.
HOLE = "\ufffc"
LETTERS = r"[^\W\d_]+"
WORD = re.compile(rf"{LETTERS}(?:-{LETTERS})*-?")
# Addresses, identifiers, file names, formats, and whatever is glued to a number or a hole.
NOT_A_WORD = re.compile(rf"[\d_/=#@\\$%&|{{}}{HOLE}]|[a-z][A-Z]|[A-Z]{{9}}|\w\.\w|\w:\w|^\W*--?\w")


def words(text):
    tokens = text.replace("\xad", "").split()
    found = (
        word for token in tokens if not NOT_A_WORD.search(token) for word in WORD.findall(token)
    )
    return [word for word in found if len(word) > 1]


@cache
def voikko():
    try:
        return Voikko("fi")
    except Exception as error:
        raise RuntimeError("Spelling needs Voikko: apt install libvoikko1 voikko-fi") from error


@cache
def own_words():
    """The listed words, and the stems that inflect like another: `bot = pot` allows "botteja"."""
    lines = [
        line.partition("#")[0].strip().lower()
        for file in sorted(Path(__file__).with_name("words").glob("*.txt"))
        for line in file.read_text("utf-8").splitlines()
    ]
    models = [tuple(map(str.strip, line.split("="))) for line in lines if "=" in line]
    return {word for line in lines if "=" not in line for word in line.split()}, models


@cache
def is_finnish(word):
    """Whether Voikko knows the word, as it is or by a model."""
    if voikko().spell(word):
        return True
    lower = word.lower()
    return any(
        stem in lower and voikko().spell(lower.replace(stem, model))
        for stem, model in own_words()[1]
    )


def is_correct(word):
    listed = own_words()[0]
    word = word.rstrip("-")
    if word.lower() in listed or is_finnish(word):
        return True
    name, hyphen, rest = word.partition("-")
    return bool(hyphen) and (len(name) == 1 or is_correct(name)) and is_correct(rest)


def misspelt(text):
    return [word for word in words(text) if not is_correct(word)]
