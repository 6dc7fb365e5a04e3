"""From pressing "Pelaa" to a playable table, against stock Pyodide loading the same package.

Medians of runs taken by turns, each in a new browser profile. Ours ends at the frame that shows the
table; the baseline draws nothing and ends when Python has dealt. Warm is the second visit. The
phone has a line of 10 Mbit/s and 40 ms, and a quarter of the processor's time.
"""

from contextlib import nullcontext
from statistics import median
from urllib.parse import quote

from playwright.sync_api import BrowserContext

from bench.figure import Figure
from bench.harness.browser import new_profile, slowed
from bench.harness.sites import hosted, our_site, stock_site
from korttipoyta import Seat, load_game, new_match, write_record
from tests.support.games import MAIN

SETTLE_MS = 700
READING_MS = 10_000
CASES = ("empty cache", "warm cache", "warm cache and ten seconds of reading")
TARGETS = (0.22, 0.20, 0.05)
PHONE_TARGETS = (None, 0.17, None)
# So Python does not start before the press, and the second visit is timed whole.
SAVING_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
STOPWATCH = """() => {
  window.elapsed = new Promise((resolve) => {
    let pressed;
    addEventListener("pointerdown", (event) => { pressed = event.timeStamp; }, true);
    const play = document.querySelector("kp-play");
    new MutationObserver(() => {
      if (play.dataset.state !== "playing") return;
      const look = () => {
        if (play.querySelector(".stage-table:not(:has(button))")) requestAnimationFrame(look);
        else setTimeout(() => resolve(performance.now() - pressed));
      };
      requestAnimationFrame(look);
    }).observe(play, { attributeFilter: ["data-state"] });
  });
}"""


def _visit(
    context: BrowserContext, address: str, *, slow: bool, stay: bool = False, read: int = SETTLE_MS
) -> float:
    with context.new_page() as page:
        if read == SETTLE_MS:
            page.add_init_script(SAVING_DATA)
        page.goto(address)
        button = page.get_by_role("button", name="Pelaa", exact=True)
        button.scroll_into_view_if_needed()
        page.wait_for_timeout(read)
        page.evaluate(STOPWATCH)
        with slowed(context) if slow else nullcontext():
            button.tap()
            page.locator("kp-play[data-state=playing]").wait_for(state="attached")
            elapsed: float = page.evaluate("elapsed")
        if stay and page.locator("kp-offline").count():
            page.locator("kp-offline[data-state=saved]").wait_for(state="attached")
        return elapsed


def _compare(game: str, runs: int, *, slow: bool, warm: bool) -> list[tuple[float, float]]:
    """Our median and the baseline's: for the first visit, and if `warm` for the second and
    for a third, on which the page is first read."""
    seats = [Seat("Aino"), Seat("Kettu", load_game(game).default_level)]
    record = quote(write_record(new_match(game, seats).record))
    ours: list[list[float]] = []
    stock: list[list[float]] = []
    with hosted(our_site(), slow=slow) as one, hosted(stock_site(), slow=slow) as other:
        for _ in range(runs):
            for times, address in (
                (ours, f"{one.url}{game}/"),
                (stock, f"{other.url}?record={record}"),
            ):
                with new_profile() as context:
                    times.append([_visit(context, address, slow=slow, stay=warm)])
                    if warm:
                        times[-1].append(_visit(context, address, slow=slow))
                        times[-1].append(_visit(context, address, slow=slow, read=READING_MS))
    return [
        (median(run[visit] for run in ours), median(run[visit] for run in stock))
        for visit in range(3 if warm else 1)
    ]


def run(quick: bool) -> list[Figure]:
    rows: list[tuple[str, str, tuple[float, float], float | None]] = []
    for game in MAIN[:1] if quick else MAIN:
        first = game == MAIN[0]
        times = _compare(game, 1 if quick else 11 if first else 5, slow=False, warm=first)
        rows += [(load_game(game).name, *row) for row in zip(CASES, times, TARGETS, strict=False)]
    times = _compare(MAIN[0], 1 if quick else 3, slow=True, warm=not quick)
    rows += [
        ("Läpsy on a slow phone", *row) for row in zip(CASES, times, PHONE_TARGETS, strict=False)
    ]
    return [
        Figure(f"{name}, {case}", ours, "ms", stock, f"≤ {most}×", ours <= most * stock)
        if most
        else Figure(f"{name}, {case}", ours, "ms", stock)
        for name, case, (ours, stock), most in rows
    ]
