"""A game of ten times the usual length, and 100 rematches: does time or memory grow?

The baseline of a time is the same run's first tenth; that of memory in the long game is the size
of its record as Python objects. Times are the shipped worker's; Python's memory is tracemalloc's.
"""

import gc
import json
import random
import tracemalloc
from collections.abc import Callable, Sequence
from statistics import median

from bench.figure import Figure
from bench.harness.sites import hosted, our_site
from bench.harness.worker import requests_of, timed_worker
from korttipoyta import Record, Seat, bridge, load_game, new_match
from korttipoyta.core.record import read_actions, record_to_json
from korttipoyta.core.simulation import play_games
from tests.support.browser import PHONE, chromium

FLAT = 1.25
"""Up to this ratio, a difference in time is within the noise."""
SLACK_KB = 16
"""The position itself varies in size by about this much."""

REMATCHES = """async ([record, count]) => {
  await customElements.whenDefined("kp-play");
  const play = document.querySelector("kp-play");
  for (let seed = 0; seed < count; seed++) {
    await play.open({ record: { ...record, seed } });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30)));
  }
}"""


def _usual_games(game_id: str, count: int) -> list[Record]:
    game = load_game(game_id)
    played = play_games(game, ["medium"] * 2, game.options.resolve({}), count)
    return [match.record for match, _ in played]


def _long_game(game_id: str, length: int) -> Record:
    """Ryöstö as ten deals; Läpsy as random play that is taken back whenever the game ends."""
    if game_id == "ryosto":
        bots = [Seat("Kettu", "medium"), Seat("Karhu", "medium")]
        match = new_match(game_id, bots, options={"deals": 10})
        match.play_out()
        return match.record
    rng = random.Random(0)
    match = new_match(game_id, [Seat("Aino"), Seat("Eero")])
    while len(match.actions) < length:
        match.apply(rng.choice(match.state.legal_actions()))
        if match.outcome:
            match.rewind(max(0, len(match.actions) - rng.randint(1, 200)))
    return match.record


def _kept_kilobytes(work: Callable[[], object]) -> float:
    gc.collect()
    tracemalloc.start()
    result = work()
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del result
    return size / 1e3


def _through_bridge(records: Sequence[Record]) -> float:
    """What Python still holds after playing the records one after another."""
    requests = [json.dumps(request) for record in records for request in requests_of(record)]
    return _kept_kilobytes(lambda: sum(len(bridge.handle(request)) for request in requests))


def _record_kilobytes(record: Record) -> float:
    text = json.dumps(record.actions)
    # Action by action, as they reach the bridge, so that no text is shared between them.
    return _kept_kilobytes(
        lambda: [read_actions(json.loads(json.dumps([action])))[0] for action in json.loads(text)]
    )


def _flat(name: str, times: Sequence[float]) -> Figure:
    tenth = len(times) // 10
    first, last = (sum(part) / tenth for part in (times[:tenth], times[-tenth:]))
    return Figure(f"{name}: time per action", last, "ms", first, "flat", last <= FLAT * first)


def _within_record(name: str, records: Sequence[Record]) -> Figure:
    _through_bridge(records[-1:])  # Tables that are filled on first use are no growth.
    kept, record = _through_bridge(records), _record_kilobytes(records[-1])
    met = kept <= record + SLACK_KB
    return Figure(f"{name}: Python's memory", kept, "kB", record, "the record and a position", met)


def _page_after_rematches(game_id: str, count: int) -> list[Figure]:
    record = record_to_json(new_match(game_id, [Seat("Aino"), Seat("Kettu", "easy")]).record)
    with hosted(our_site()) as server, chromium().new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(f"{server.url}{game_id}/")
        tools = context.new_cdp_session(page)
        tools.send("Performance.enable")
        readings = []
        for rematches in (count // 4, count):
            page.evaluate(REMATCHES, [record, rematches])
            page.wait_for_timeout(3000)
            for _ in range(2):
                tools.send("HeapProfiler.collectGarbage")
            metrics = tools.send("Performance.getMetrics")["metrics"]
            readings.append({metric["name"]: metric["value"] for metric in metrics})
    name = f"{load_game(game_id).name}, {count} new tables"
    figures = []
    for label, key, unit, scale in (
        ("JavaScript heap", "JSHeapUsedSize", "MB", 1e6),
        ("DOM nodes", "Nodes", "", 1),
        ("event listeners", "JSEventListeners", "", 1),
    ):
        before, after = (reading[key] / scale for reading in readings)
        met = after <= 1.1 * before
        figures.append(Figure(f"{name}: {label}", after, unit, before, "≤ 1.1×", met))
    return figures


def run(quick: bool) -> list[Figure]:
    count = 10 if quick else 100
    figures = []
    for game_id in ("lapsy", "ryosto"):
        name = load_game(game_id).name
        usual = _usual_games(game_id, count)
        length = int(median(len(record.actions) for record in usual))
        long = _long_game(game_id, 10 * length)
        one, many = f"{name}, {len(long.actions):,} actions", f"{name}, {count} rematches"
        with timed_worker(our_site()) as worker:
            for record in usual[:3]:  # The browser optimises what it has run a few times.
                worker.play(record)
            before = worker.memory_bytes() / 1e6
            rematch_times = [time for record in usual for time in worker.play(record)]
            after = worker.memory_bytes() / 1e6
            long_times = [*map(median, zip(*(worker.play(long) for _ in range(3)), strict=True))]
        figures += [
            _flat(one, long_times),
            _within_record(one, [long]),
            _flat(many, rematch_times),
            _within_record(many, usual),
            Figure(f"{many}: worker's memory", after, "MB", before, "no growth", after <= before),
            *_page_after_rematches(game_id, count),
        ]
    return figures
