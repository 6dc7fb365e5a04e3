from typing import NamedTuple


class Figure(NamedTuple):
    """One measurement. `baseline` is in the same unit; `met` is None where there is no target."""

    name: str
    value: float
    unit: str
    baseline: float | None = None
    target: str = ""
    met: bool | None = None
