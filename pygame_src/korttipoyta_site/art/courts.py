"""The jack, the queen and the king.

Each is the upper half of a figure, around x = 0 and down to the card's middle at y = 175. A suit
dresses it through `fill` (the robe), `color` (the trim) and the properties --skin and --hair.
"""

from typing import NamedTuple

from korttipoyta_site.art.shapes import BLACK, GOLD, WHITE


class Dress(NamedTuple):
    robe: str
    trim: str
    backdrop: str
    skin: str
    hair: str


DRESSES = {
    "♠": Dress("#22345f", "#3f7fc4", "#e3ecf5", "#f6cfae", "#39302e"),
    "♥": Dress("#c4222a", "#22345f", "#fde8df", "#fbd9bd", "#b9571f"),
    "♦": Dress("#d8491f", "#8c1c30", "#fdf0cf", "#d9a173", "#47281b"),
    "♣": Dress("#1b5c45", "#2c2c36", "#e3f0df", "#eebf96", "#7a4c26"),
}

SKIN = 'style="fill:var(--skin)"'
HAIR = 'style="fill:var(--hair)"'
TRIM = 'fill="currentColor"'
GOLDEN = f'fill="{GOLD}"'
LINEN = f'fill="{WHITE}"'
STEEL = 'fill="#9aa7b5"'


def _path(outline: str, paint: str = "") -> str:
    return f'<path d="{outline}" {paint}/>'


def _line(outline: str, colour: str, width: float) -> str:
    return _path(
        outline, f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
    )


def _dots(colour: str, size: float, *points: tuple[int, int]) -> str:
    return _line("".join(f"M{x} {y}h.01" for x, y in points), colour, size)


ROBE = _path("M-60 176C-60 144-42 130-18 126H18C42 130 60 144 60 176Z")
FACE = (
    _path("M-10 108H10V134H-10Z", SKIN)
    + _path("M-26 62H26V92A26 27 0 0 1-26 92Z", SKIN)
    + _dots("#e8605055", 12, (-16, 98), (16, 98))
    + _dots(BLACK, 6.5, (-11, 87), (11, 87))
    + _line("M1 89L4 98H-1", "#8a4a2e", 2)
)


def _hand(y: int) -> str:
    return _path("M40 176L58 140L80 146L60 176Z") + f'<circle cx="70" cy="{y}" r="11" {SKIN}/>'


KING = "".join(
    [
        _path("M70 26L78 40V120H62V40Z", STEEL),
        _path("M70 26L78 40V120H70Z", 'fill="#c9d2db"'),
        _line("M53 121H87M70 121V153", GOLD, 8),
        ROBE,
        _hand(137),
        _path("M-34 64H34V104A10 10 0 0 1 24 118H-24A10 10 0 0 1-34 104Z", HAIR),
        _path("M-16 126H16V176H-16Z", TRIM),
        _path("M-44 137Q-34 128-18 124L-10 176H-30ZM44 137Q34 128 18 124L10 176H30Z", LINEN),
        _dots(BLACK, 5, (-30, 140), (-23, 154), (-21, 168), (30, 140), (23, 154), (21, 168)),
        FACE,
        _path("M-27 94Q-20 108 0 102Q20 108 27 94C32 122 14 138 0 150C-14 138-32 122-27 94Z", HAIR),
        _path("M-8 111H8A8 7 0 0 1-8 111Z", LINEN),
        _line("M-17 79L-7 77M17 79L7 77", BLACK, 2.5),
        _path("M-28 62C-28 34 28 34 28 62Z"),
        _path("M-33 71L-40 35L-18 52L0 28L18 52L40 35L33 71Z", GOLDEN),
        _dots(GOLD, 10, (-40, 34), (0, 27), (40, 34)),
        _dots("currentColor", 8, (-19, 63), (0, 61), (19, 63)),
    ]
)

QUEEN = "".join(
    [
        _line("M70 150V76", "#2f7d4f", 5),
        _path(
            "M70 116Q70 96 90 94Q90 114 70 116ZM70 104Q52 104 51 86Q69 87 70 104Z", 'fill="#2f7d4f"'
        ),
        _path("M53 44L63 53L70 39L77 53L87 44V63A17 17 0 0 1 53 63Z"),
        _path("M0 46C34 46 38 76 38 96S50 126 44 146H-44C-50 126-38 116-38 96S-34 46 0 46Z", HAIR),
        ROBE,
        _hand(137),
        _path("M-36 131L-18 124H18L36 131L14 176H-14Z", TRIM),
        _path("M-25 127L-10 122H10L25 127A26 27 0 0 1-25 127Z", SKIN),
        _line("M-37 133L-15 174M37 133L15 174", GOLD, 4),
        FACE,
        _dots(WHITE, 6.5, (-15, 130), (-8, 136), (0, 138), (8, 136), (15, 130)),
        _path("M-29 90V58H29V90Q8 84 0 66Q-8 84-29 90Z", HAIR),
        _path("M-8 105Q-3 102 0 104Q3 102 8 105Q0 116-8 105Z", 'fill="#c4222a"'),
        _dots(GOLD, 8, (-28, 104), (28, 104)),
        _path("M-26 61L-31 37L-14 47L0 28L14 47L31 37L26 61Q0 51-26 61Z", GOLDEN),
        _dots("currentColor", 8, (-31, 35), (0, 27), (31, 35), (0, 47)),
    ]
)

JACK = "".join(
    [
        _line("M70 164V48", "#8a5a2b", 6),
        _path("M70 22L79 42L70 54L61 42Z", STEEL),
        _path("M73 57H104L94 70L104 83H73Z", TRIM),
        ROBE,
        _hand(137),
        _path("M0 126H-18C-42 130-60 144-60 176H0Z", TRIM),
        _dots(GOLD, 7, (0, 152), (0, 164)),
        _line("M-44 142Q-34 154-34 174M44 142Q34 154 34 174", GOLD, 4),
        _path("M-33 62H33V98A9 9 0 0 1 28 114H-28A9 9 0 0 1-33 98Z", HAIR),
        FACE,
        _path("M0 130L-16 121L-28 129L-13 146ZM0 130L16 121L28 129L13 146Z", LINEN),
        _path("M-28 62H28V82Q14 80 8 72Q-8 82-28 80Z", HAIR),
        _line("M-8 105Q0 112 8 105", "#8a2a22", 3),
        _path("M12 52C10 32 26 21 48 22C46 40 34 52 12 52Z", GOLDEN),
        _path("M-32 66C-54 58-38 36-4 38C24 39 42 50 32 66Z"),
        _line("M-31 66H31", "currentColor", 9),
        _dots(GOLD, 11, (17, 63)),
    ]
)

FIGURES = {"J": JACK, "Q": QUEEN, "K": KING}
