"""Gzipped sizes, and how much a page moves while it loads on a phone's line.

A page's weight is all that the host sends while it opens and is scrolled to its end.
"""

from collections.abc import Iterable
from pathlib import Path

from bench.figure import Figure
from bench.harness.sites import hosted, our_site, stock_site
from korttipoyta import GAME_IDS
from korttipoyta_site.offline import SERVICE_WORKER, offline_files
from tests.support.browser import LAPTOP, OFFERED_LESSONS, PHONE, chromium
from tests.support.games import MAIN
from tests.support.server import gzipped

RUNTIME = ("pyodide-*", "worker-*", "*.whl")
INNER_PAGES = ("opi/", "tehtavat/", "saannot/")
SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) shifted += entry.value;
}).observe({ type: "layout-shift", buffered: true });"""
SCROLL = """async () => {
  for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
    scrollTo({ top, behavior: "instant" });
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }
}"""


def _megabytes(files: Iterable[Path]) -> float:
    return sum(len(gzipped(file.read_bytes())) for file in files) / 1e6


def _open(path: str, device: dict[str, object]) -> tuple[float, float, int]:
    """Kilobytes sent, the sum of all layout shifts, and how many runtime files were asked for."""
    sent: list[int] = []
    asked: list[str] = []
    with (
        hosted(our_site(), slow=True, sent=sent) as server,
        chromium().new_context(**device) as context,
    ):
        context.on("request", lambda request: asked.append(request.url))
        page = context.new_page()
        page.add_init_script(SHIFTS)
        page.goto(server.url + path, wait_until="networkidle")
        page.evaluate(SCROLL)
        page.wait_for_timeout(500)
        shifted = page.evaluate("shifted")
    runtime = sum(Path(url).match(pattern) for url in asked for pattern in RUNTIME)
    return sum(sent) / 1e3, shifted, runtime


def _to_the_table(game: str) -> float:
    """Megabytes sent from opening the game's page until it can be played."""
    sent: list[int] = []
    with hosted(our_site(), sent=sent) as server, chromium().new_context(**PHONE) as context:
        context.add_init_script(OFFERED_LESSONS)
        page = context.new_page()
        page.goto(f"{server.url}{game}/", wait_until="networkidle")
        page.get_by_role("button", name="Pelaa", exact=True).tap()
        page.locator("kp-play[data-state=playing] .stage-table button").first.wait_for()
        return sum(sent) / 1e6


def run(quick: bool) -> list[Figure]:
    site = our_site()
    stock = _megabytes((stock_site() / "assets").iterdir())
    runtime = _megabytes(file for pattern in RUNTIME for file in (site / "assets").glob(pattern))
    copy = _megabytes([*offline_files(site).values(), site / SERVICE_WORKER])
    figures = [
        Figure("Runtime and all the games' rules", runtime, "MB", stock),
        Figure("The whole offline copy", copy, "MB", stock, "≤ 5.0", copy <= 5),
    ]
    for game in MAIN:
        sent = _to_the_table(game)
        figures.append(Figure(f"From /{game}/ to a table", sent, "MB", stock, "≤ 3.4", sent <= 3.4))
    pages = {f"{game}/": 100 for game in GAME_IDS}
    pages |= {f"{game}/{page}": 250 for page in INNER_PAGES for game in MAIN if not quick}
    for page, most in pages.items():
        visits = [_open(page, device) for device in ([PHONE] if quick else [PHONE, LAPTOP])]
        weight, shifted, asked = map(max, zip(*visits, strict=True))
        light = weight <= most and not asked
        figures += [
            Figure(f"Opening /{page}", weight, "kB", None, f"≤ {most}, no Python", light),
            Figure(f"Layout shift on /{page}", shifted, "", None, "< 0.05", shifted < 0.05),
        ]
    return figures
