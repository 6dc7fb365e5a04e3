"""Gives headings their links and badges, and fits tables to a phone."""

from korttipoyta_site.finish.dom import Node
from korttipoyta_site.finish.sections import plain_text

# What fits side by side on a 320 px screen, in letters.
ROW_LETTERS = 64
WORD_LETTERS = 34


def _own_layout(node: Node) -> bool:
    return node.is_widget


def link_headings(article: Node) -> None:
    """A heading becomes a link to itself; a `.ruling` one also gets its badge."""
    for heading in article.walk(_own_layout):
        if heading.tag in ("h2", "h3", "h4", "dt") and "id" in heading.attrs:
            if not heading.find_all("a"):
                href = f"#{heading.attrs['id']}"
                heading.children = [Node("a", *heading.children, class_="anchor", href=href)]
            if heading.has_class("ruling"):
                heading.children += [" ", Node("span", "Sivuston ratkaisu", class_="badge")]


def _too_wide(rows: list[list[str]]) -> bool:
    columns = list(zip(*rows, strict=False))
    longest_words = [max(map(len, " ".join(column).split()), default=0) for column in columns]
    longest_cells = [max(map(len, column)) for column in columns]
    return sum(longest_words) + 2 * len(columns) > WORD_LETTERS or sum(longest_cells) > ROW_LETTERS


def _stack(table: Node, labels: list[str]) -> None:
    """Label each cell for the phone's layout, and keep the roles that the layout would lose."""
    table.set("class", "stacked")
    table.set("role", "table")
    for row in table.find_all("tr"):
        row.set("role", "row")
        for column, (label, cell) in enumerate(zip(labels, row.find_all("th", "td"), strict=False)):
            is_label = cell.tag == "th" and cell.attrs.get("scope") != "row"
            cell.set("role", "columnheader" if is_label else "cell")
            # The first cell titles its box, and a lone cell under it needs no label either.
            if column and len(labels) > 2 and not is_label:
                cell.set("data-label", label)


def fit_tables(article: Node) -> None:
    """A table too wide for a phone shows there as one box per row. One with a class is left be."""
    for table in article.walk(_own_layout):
        if table.tag != "table" or "class" in table.attrs:
            continue
        rows = [row.find_all("th", "td") for row in table.find_all("tr")]
        texts = [[plain_text(cell) for cell in row] for row in rows]
        if _too_wide(texts):
            _stack(table, texts[0])
        else:
            table.set("class", "plain")
        if not texts[0][0]:  # An empty corner heads nothing.
            corner = rows[0][0]
            corner.tag, corner.end, corner.attrs = "td", "</td>", {}
            corner.start = None
