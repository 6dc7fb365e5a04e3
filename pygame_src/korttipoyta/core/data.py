"""JSON from outside, and the checks that turn it into values that can be trusted."""

from typing import Any

from korttipoyta.core.errors import InvalidInput

JsonObject = dict[str, Any]

MAX_INTEGER = 2**53 - 1
"""The largest integer that survives a trip through JavaScript."""


def quote(value: object) -> str:
    """Someone's input as one short printable line, for naming it in a message."""
    text = "".join(char if char.isprintable() else " " for char in str(value)[:41])
    return f"”{text[:40]}…”" if len(text) > 40 else f"”{text}”"


def as_object(value: object, field: str) -> JsonObject:
    if not isinstance(value, dict):
        raise _wrong(field)
    return value


def as_list(value: object, field: str) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise _wrong(field)
    return list(value)


def as_text(value: object, field: str) -> str:
    if not isinstance(value, str):
        raise _wrong(field)
    return value


def as_integer(value: object, field: str, low: int = 0, high: int = MAX_INTEGER) -> int:
    if type(value) is not int or not low <= value <= high:
        raise InvalidInput(f"Kohdassa {quote(field)} pitää olla kokonaisluku {low}–{high}.")
    return value


def _wrong(field: str) -> InvalidInput:
    return InvalidInput(f"Kohta {quote(field)} puuttuu tai on vääränlainen.")
