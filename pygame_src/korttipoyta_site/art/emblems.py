"""A small scene of cards that stands for each game."""

from korttipoyta.core.cards import Card
from korttipoyta_site.art.shapes import BLACK, GOLD, WHITE
from korttipoyta_site.flaps.pictograms import PICTOGRAMS
from korttipoyta_site.markup import symbol_id

PLACES = (
    "translate(58 78)rotate(-17)",
    "translate(100 66)rotate(-2)",
    "translate(142 78)rotate(15)",
)


def _card(card: Card | None) -> str:
    return f'<use href="#{symbol_id(card)}" width="250" height="350"/>'


def _rule_card(number: int, colour: str) -> str:
    """A Fläps card too small to read: its frame, its picture and lines for the text."""
    paths = "".join(
        f'<path class="flaps-{paint}" d="{path}"/>'
        for paint, path in PICTOGRAMS[number]._asdict().items()
        if path
    )
    return (
        f'<g data-colour="{colour}"><rect width="250" height="350" rx="19" '
        f'style="fill:var(--flaps-colour)"/><path d="M125 12L234 58V326H16V58Z" fill="{WHITE}"/>'
        f'<g class="flaps-pictogram" transform="translate(39 56)scale(3.6)">{paths}</g>'
        f'<path d="M44 258H206M44 292H160" stroke="{BLACK}" stroke-width="14" '
        'stroke-linecap="round" opacity=".25"/></g>'
    )


def _scene(cards: list[str], extra: str = "") -> str:
    fan = "".join(
        f'<g transform="{place}scale(.32)translate(-125-175)">'
        f'<rect x="-7" y="7" width="254" height="352" rx="22" opacity=".22"/>{card}</g>'
        for place, card in zip(PLACES, cards, strict=True)
    )
    return f'<svg class="emblem" viewBox="0 0 200 150" aria-hidden="true">{fan}{extra}</svg>'


_HAND = "M-15 2V-24M-5 0V-32M5 0V-34M15 2V-27M14 16L31 0"
SLAPPING_HAND = (
    '<g transform="translate(146 116)rotate(-24)scale(.86)" stroke-linecap="round">'
    f'<g stroke="#8a5a10"><path d="{_HAND}" stroke-width="14"/>'
    '<rect x="-20" y="-8" width="40" height="40" rx="17" stroke-width="4"/></g>'
    f'<path d="{_HAND}" stroke="{GOLD}" stroke-width="10"/>'
    f'<rect x="-20" y="-8" width="40" height="40" rx="17" fill="{GOLD}"/></g>'
)
ROBBERS_MASK = (
    '<g transform="translate(100 122)rotate(-5)">'
    f'<path fill="{BLACK}" stroke="{GOLD}" stroke-width="2.5" stroke-linejoin="round" '
    'd="M0-12C18-22 38-20 50-17C50 22 16 24 0 8C-16 24-50 22-50-17C-38-20-18-22 0-12Z"/>'
    f'<path fill="{WHITE}" d="M11 1Q21-13 37-5Q28 11 11 1ZM-11 1Q-21-13-37-5Q-28 11-11 1Z"/>'
    f'<path d="M28-3h.01M-20-2h.01" stroke="{BLACK}" stroke-width="8" stroke-linecap="round"/></g>'
)

EMBLEMS = {
    "lapsy": _scene([_card("J♣"), _card("9♠"), _card("9♥")], SLAPPING_HAND),
    "ryosto": _scene([_card("A♦"), _card("K♠"), _card("K♥")], ROBBERS_MASK),
    "flaps": _scene([_rule_card(6, "sininen"), _rule_card(5, "vihreä"), _rule_card(4, "punainen")]),
}
PLAIN_EMBLEM = _scene([_card("A♠"), _card("Q♥"), _card("K♣")])
NOT_FOUND_EMBLEM = _scene([_card("4♠"), _card(None), _card("4♥")])
