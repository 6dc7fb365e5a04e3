"""A page as a reader meets it: plain text under headings that can be linked to."""

import re
from typing import NamedTuple

from korttipoyta.core.cards import COLOUR_NAMES
from korttipoyta_site.finish.dom import HEADINGS, INLINE, RAW_TEXT, Node
from korttipoyta_site.markup import SUIT_LETTERS

SUITS = {letter: suit for suit, letter in SUIT_LETTERS.items()}
NOT_TEXT = {*RAW_TEXT, "button", "form", "nav", "noscript", "template", "thead"}
NOT_TEXT_CLASSES = (
    "badge",
    "button",
    "widget-note",
    "visually-hidden",
    "admonition-title",
    "rule-link",
    "chart",
)
# A snippet runs these together on one line, so each needs a stop of its own.
SENTENCES = {"dd", "div", "figcaption", "li", "p", "summary", "tr"}


class Section(NamedTuple):
    """`chapter` is the id of the second-level heading that the section lies under, or is."""

    anchor: str
    heading: str
    chapter: str
    text: str


def _is_text(node: Node) -> bool:
    return not (
        node.tag in NOT_TEXT
        or node.is_widget
        or "hidden" in node.attrs
        or (node.tag != "article" and "data-unlisted" in node.attrs)
        or node.attrs.get("aria-hidden") == "true"
        or any(map(node.has_class, NOT_TEXT_CLASSES))
    )


def _card_text(picture: Node) -> str:
    card = picture.find_all("use")[0].attrs["href"].removeprefix("#card-")
    if card == "back":
        return ""
    return card[:-1] if card[-1] in COLOUR_NAMES else card[:-1] + SUITS[card[-1]]


def _tidy(text: str) -> str:
    text = " ".join(text.replace("\xad", "").split())
    return re.sub(r"(?<=\() | (?=[.,:;!?)])", "", text)


def _pieces(node: Node | str, stop_at_headings: bool) -> list[Node | str]:
    """The text of a node, with each heading left in its place as an element if so asked."""
    if isinstance(node, str):
        return [node]
    if not _is_text(node):
        return []
    if node.tag == "svg":
        return [f" {_card_text(node)} "] if node.has_class("card") else []
    if stop_at_headings and node.tag in (*HEADINGS, "dt") and "id" in node.attrs:
        return [node]
    children = node.children
    if node.tag == "figure":  # A row of cards means little without the picture.
        children = [c for c in children if not (isinstance(c, Node) and c.has_class("cards"))]
    pieces = [piece for child in children for piece in _pieces(child, stop_at_headings)]
    if node.tag in INLINE:
        return pieces
    last = next((p for p in reversed(pieces) if isinstance(p, Node) or p.strip()), None)
    if isinstance(last, str) and last.strip()[-1] not in ".:;!?,”)":
        if node.tag in SENTENCES:
            pieces.append(".")
        elif node.tag in ("td", "th", "dt", *HEADINGS) and stop_at_headings:
            pieces.append(":" if node.tag == "dt" else " –")
    return [" ", *pieces, " "]


def plain_text(node: Node) -> str:
    return _tidy("".join(p for p in _pieces(node, False) if isinstance(p, str)))


def sections(article: Node, title: str) -> list[Section]:
    """The article's sections. The first is what comes before any heading, under `title`."""
    found: list[tuple[str, str, str, list[str]]] = [("", title, "", [])]
    for piece in _pieces(article, True):
        if isinstance(piece, str):
            found[-1][3].append(piece)
        else:
            anchor = piece.attrs["id"]
            chapter = anchor if piece.tag == "h2" else found[-1][2]
            found.append((anchor, plain_text(piece), chapter, []))
    return [
        Section(anchor, heading, chapter, _end_rows(_tidy("".join(text))))
        for anchor, heading, chapter, text in found
    ]


def _end_rows(text: str) -> str:
    """A table's cells are joined by dashes, but a row ends in a full stop."""
    return text.replace(" –.", ".")
