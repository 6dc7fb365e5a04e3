"""Every card as an SVG symbol. Each Finnish page carries them, so a card costs no request."""

from functools import cache

from korttipoyta.core.cards import COLOUR_NAMES, DECK, RANKS, Card, card_name, rank_of
from korttipoyta_site.art.shapes import GLYPHS, GOLD, SIGNS, SUIT_COLOURS, WHITE
from korttipoyta_site.markup import BACK_NAME, SUIT_LETTERS, symbol_id

NUMBER_DECK = tuple(f"{number}{colour}" for colour in COLOUR_NAMES for number in range(10))
ALL_CARDS = DECK + NUMBER_DECK

TRADITIONAL = {"A": "1", "J": "11", "Q": "12", "K": "13"}
NUMBER_COLOURS = {"r": "#c4222a", "y": "#ffcb2e", "g": "#17753f", "b": "#1c58b8"}
HALF_TURN = "rotate(180 125 175)"

LEFT, MIDDLE, RIGHT = 96, 125, 154
CORNERS = [(x, y) for x in (LEFT, RIGHT) for y in (76, 274)]
SIX = [*CORNERS, (LEFT, 175), (RIGHT, 175)]
EIGHT = [(x, y) for x in (LEFT, RIGHT) for y in (76, 142, 208, 274)]
PIPS = {
    "2": [(MIDDLE, 100), (MIDDLE, 250)],
    "3": [(MIDDLE, 85), (MIDDLE, 175), (MIDDLE, 265)],
    "4": CORNERS,
    "5": [*CORNERS, (MIDDLE, 175)],
    "6": SIX,
    "7": [*SIX, (MIDDLE, 125)],
    "8": [*SIX, (MIDDLE, 125), (MIDDLE, 225)],
    "9": [*EIGHT, (MIDDLE, 175)],
    "10": [*EIGHT, (MIDDLE, 109), (MIDDLE, 241)],
}


def _use(name: str, transform: str = "") -> str:
    return f'<use href="#kp-{name}"' + (f' transform="{transform}"/>' if transform else "/>")


def _sign(letter: str, x: int, y: int, scale: float) -> str:
    return _use(f"sign-{letter}", f"translate({x} {y})scale({scale})")


def _index(rank: str) -> str:
    """The rank in both corners. `<html data-indices>` picks letters or numbers, through CSS."""

    def corners(glyph: str) -> str:
        place = "translate(20 22)"
        return _use(f"glyph-{glyph}", place) + _use(f"glyph-{glyph}", HALF_TURN + place)

    if rank not in TRADITIONAL:
        return corners(rank)
    return (
        f'<g style="display:var(--index-letters,inline)">{corners(rank)}</g>'
        f'<g style="display:var(--index-numbers,none)">{corners(TRADITIONAL[rank])}</g>'
    )


def _playing_card(card: Card) -> str:
    rank, letter = rank_of(card), SUIT_LETTERS[card[-1]]
    if rank in PIPS:
        middle = "".join(_sign(letter, x, y, -0.46 if y > 175 else 0.46) for x, y in PIPS[rank])
    else:
        middle = _sign(letter, 125, 175, 1.1)
    return (
        f'{_use("blank")}<g color="{SUIT_COLOURS[card[-1]]}" fill="currentColor">{middle}'
        f"{_use(f'index-{rank}')}{_sign(letter, 40, 122, 0.5)}{_sign(letter, 210, 228, -0.5)}</g>"
    )


def _number_card(card: Card) -> str:
    number, colour = rank_of(card), card[-1]
    ink = "#2b2000" if colour == "y" else WHITE
    return (
        f'{_use("blank")}<rect x="8" y="8" width="234" height="334" rx="14" '
        f'fill="{NUMBER_COLOURS[colour]}"/><g color="{ink}" fill="currentColor">'
        f"{_use(f'glyph-{number}', 'translate(26 28)scale(.9)')}{_sign(colour, 44, 118, 0.42)}"
        f"{_use(f'glyph-{number}', 'translate(100 130)scale(2.6)')}</g>"
    )


def _back() -> str:
    return (
        f'{_use("blank")}<rect x="12" y="12" width="226" height="326" rx="12" fill="#9c1f2b"/>'
        f'<g fill="{GOLD}">{_sign("d", 125, 175, 1)}</g>'
    )


def _symbol(card: Card | None, drawing: str) -> str:
    name = BACK_NAME if card is None else card_name(card)
    return (
        f'<symbol id="{symbol_id(card)}" viewBox="0 0 250 350" data-name="{name}">'
        f"{drawing}</symbol>"
    )


@cache
def sprite() -> str:
    parts = [
        f'<rect id="kp-blank" x="1.5" y="1.5" width="247" height="347" rx="19" fill="{WHITE}" '
        'stroke="#b9b09c" stroke-width="3"/>',
        *(f'<path id="kp-sign-{name}" d="{path}"/>' for name, path in SIGNS.items()),
        *(
            f'<path id="kp-glyph-{name}" d="{path}" fill="none" stroke="currentColor" '
            'stroke-width="11" stroke-linecap="round" stroke-linejoin="round"/>'
            for name, path in GLYPHS.items()
        ),
        *(f'<g id="kp-index-{rank}">{_index(rank)}</g>' for rank in RANKS),
    ]
    symbols = [
        *(_symbol(card, _playing_card(card)) for card in DECK),
        *(_symbol(card, _number_card(card)) for card in NUMBER_DECK),
        _symbol(None, _back()),
    ]
    return (
        f'<svg class="sprite" aria-hidden="true" width="0" height="0">'
        f"<defs>{''.join(parts)}</defs>{''.join(symbols)}</svg>"
    )
