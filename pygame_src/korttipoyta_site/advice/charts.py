"""Small charts as lists. The words carry every figure, so the drawing is only an aid."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import NamedTuple


class Row(NamedTuple):
    """A bar from `low` to `high` with a dot at `point`. An `open_ended` bar goes on beyond."""

    label: str
    value: str
    low: float
    high: float
    point: float | None = None
    note: str = ""
    open_ended: bool = False


class Axis(NamedTuple):
    """`ticks` are labels by value, from end to end. `line` is a value marked on every row."""

    ticks: Mapping[float, str]
    line: float | None = None

    def place(self, value: float) -> str:
        low, high = min(self.ticks), max(self.ticks)
        return f"{100 * (min(max(value, low), high) - low) / (high - low):.1f}%"


def _row(row: Row, axis: Axis) -> str:
    kind = "chart-bar open" if row.open_ended else "chart-bar"
    marks = (
        f'<i class="{kind}" style="--from:{axis.place(row.low)};--to:{axis.place(row.high)}"></i>'
    )
    if axis.line is not None:
        marks += f'<i class="chart-line" style="--at:{axis.place(axis.line)}"></i>'
    if row.point is not None:
        marks += f'<i class="chart-dot" style="--at:{axis.place(row.point)}"></i>'
    note = f" <small>{escape(row.note)}</small>" if row.note else ""
    return (
        f"<li><span>{escape(row.label)}</span> <b>{escape(row.value)}</b>"
        f'<span class="chart-track" aria-hidden="true">{marks}</span>{note}</li>'
    )


def chart(title: str, key: str, axis: Axis, rows: Iterable[Row]) -> str:
    """`key` says how to read the chart."""
    ticks = "".join(
        f'<i style="--at:{axis.place(value)}" data-label="{escape(label)}"></i>'
        for value, label in axis.ticks.items()
    )
    return (
        f'<figure class="chart panel"><figcaption><strong>{escape(title)}</strong> '
        f"<span>{escape(key)}</span></figcaption>"
        f"<ul>{''.join(_row(row, axis) for row in rows)}</ul>"
        f'<div class="chart-axis" aria-hidden="true">{ticks}</div></figure>'
    )


def folded(summary: str, content: str) -> str:
    return f'<details class="chart-more"><summary>{escape(summary)}</summary>{content}</details>'


def number(value: float, decimals: int = 0) -> str:
    """As Finnish writes numbers: "8 000", "50,1"."""
    return f"{value:,.{decimals}f}".replace(",", "\N{NO-BREAK SPACE}").replace(".", ",")
