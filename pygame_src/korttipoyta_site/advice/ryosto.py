"""Whether Ryöstö's starter has an edge."""

from korttipoyta.core.data import JsonObject
from korttipoyta.core.finnish import join
from korttipoyta_site.advice import measured
from korttipoyta_site.advice.charts import Axis, Row, chart, folded, number


def _edge(cell: JsonObject) -> float:
    """Percentage points over an equal share."""
    return float(cell["percent"] - 100 / cell["players"])


def conclusion(cells: list[JsonObject]) -> str:
    findings = [
        f"{cell['players']} pelaajan pelissä aloittaja voitti {number(abs(_edge(cell)), 1)} "
        f"prosenttiyksikköä tasaosuuttaan {'useammin' if _edge(cell) > 0 else 'harvemmin'}"
        for cell in cells
        if abs(_edge(cell)) > cell["margin"]
    ]
    if not findings:
        return "Mittauksessa aloittaja ei erottunut muista millään pelaajamäärällä."
    rest = " Muut erot mahtuvat sattuman rajoihin." if len(findings) < len(cells) else ""
    return f"Mittauksessa {join(findings)}.{rest}"


def render() -> str:
    cells = measured()["starter"]
    rows = [
        Row(
            f"{cell['players']} pelaajaa",
            f"{number(cell['percent'], 1)} ± {number(cell['margin'], 1)} %",
            _edge(cell) - cell["margin"],
            _edge(cell) + cell["margin"],
            _edge(cell),
            f"tasaosuus {number(100 / cell['players'], 1)} %",
        )
        for cell in cells
    ]
    return (
        f"<p>{conclusion(cells)}</p>"
        + chart(
            "Kuinka usein aloittaja voittaa?",
            "Tasaosuus kertoo, kuinka usein aloittaja voittaisi, jos istumapaikalla ei olisi "
            "väliä. Jos palkki osuu pystyviivaan, ero voi olla pelkkää sattumaa.",
            Axis({-3: "−3", 0: "tasaosuus", 3: "+3"}, line=0),
            rows,
        )
        + folded(
            "Näin luvut mitattiin",
            f"<p>Tietokone pelasi jokaisella pelaajamäärällä {number(cells[0]['games'])} "
            "jakoa tämän sivuston perussäännöillä. Kaikki pelaajat olivat keskitason botteja. "
            "Jaettu voitto laskettiin voittajille tasan.</p><p>Palkki on 95 prosentin "
            "luottamusväli: oikea osuus on hyvin todennäköisesti sen kohdalla. Asteikko näyttää "
            "eron tasaosuuteen prosenttiyksikköinä.</p>",
        )
    )
