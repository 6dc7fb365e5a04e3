"""A sheet's lines, each with the option values under which it is printed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from korttipoyta.core.options import Option, Options, Value

Condition = Mapping[str, Value]


class Line(NamedTuple):
    """Printed if `when` holds and none of `unless` does. "{key}" stands for an option's value.

    `house` marks a departure from the base game.
    """

    text: str
    when: Condition = {}  # noqa: RUF012 - a read-only Mapping
    unless: Sequence[Condition] = ()
    house: bool = False

    def shown(self, options: Options) -> bool:
        def holds(condition: Condition) -> bool:
            return all(options[key] == value for key, value in condition.items())

        return holds(self.when) and not any(map(holds, self.unless))


class Section(NamedTuple):
    """Left out when none of its lines is printed."""

    title: str
    lines: Sequence[Line]


class Sheet(NamedTuple):
    """If one of `impossible` applies, it is shown instead of the sheet."""

    sections: Sequence[Section]
    impossible: Sequence[Line] = ()


def declared(
    option: Option, when: Condition | None = None, unless: Sequence[Condition] = ()
) -> Iterator[Line]:
    """A line for each choice that has a sentence in the game's own declaration."""
    for choice in option.choices:
        if choice.text:
            condition = {**(option.needs or {}), **(when or {}), option.key: choice.value}
            yield Line(choice.text, condition, unless, house=choice.value != option.default)
