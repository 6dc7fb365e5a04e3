"""Timing requests to a site's Python worker, from the page, as a widget makes them."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import BrowserContext

from bench.harness.sites import hosted
from korttipoyta import Record, write_record
from tests.support.browser import chromium

# The worker runs unchanged, inside a module that notes its WebAssembly memory.
START = """async (script) => {
  const code = `
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (module, imports) => {
      const instance = await instantiate(module, imports);
      self.memory ??= instance.exports.memory;
      return instance;
    };
    await import("${script}");
    postMessage("ready");`;
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  window.worker = new Worker(url, { type: "module" });
  await new Promise((resolve) => {
    worker.onmessage = ({ data }) => data === "ready" && resolve();
  });
}"""

TIME = """async ([game, requests]) => {
  const times = [];
  for (const request of JSON.parse(requests)) {
    const started = performance.now();
    const answer = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        if (data.type === "answer") resolve(JSON.parse(data.answer));
        if (data.type === "failure") reject(new Error(data.cause));
      };
      worker.postMessage({ id: 0, game, request: JSON.stringify(request) });
    });
    times.push(performance.now() - started);
    if (!answer.result || answer.result.frame?.refusal) throw new Error(JSON.stringify(answer));
  }
  return times;
}"""


def requests_of(record: Record) -> list[dict[str, object]]:
    """The game as the bridge gets it: its start, and then one request for each action."""
    start = {"op": "start", "id": 1, "record": write_record(record._replace(actions=()))}
    return [start, *({"op": "play", "id": 1, "actions": [action]} for action in record.actions)]


def percentile_95(times: Sequence[float]) -> float:
    return quantiles(times, n=20)[-1]


class TimedWorker:
    def __init__(self, context: BrowserContext, url: str, script: str) -> None:
        self.page = context.new_page()
        self.page.goto(f"{url}assets/{script}")
        self.page.evaluate(START, f"{url}assets/{script}")

    def play(self, record: Record) -> list[float]:
        """Milliseconds for each action's round trip."""
        return self._time(record.game, requests_of(record))

    def exchange(self, record: Record, requests: Sequence[object]) -> list[float]:
        """Milliseconds for each of the live table's requests, from the record's deal on."""
        start = requests_of(record)[0]
        asked = [{"op": "exchange", "id": 1, "request": request} for request in requests]
        return self._time(record.game, [start, *asked])

    def _time(self, game: str, requests: Sequence[object]) -> list[float]:
        times: list[float] = self.page.evaluate(TIME, [game, json.dumps(requests)])
        return times[1:]

    def memory_bytes(self) -> int:
        size: int = self.page.workers[0].evaluate("memory.buffer.byteLength")
        return size


@contextmanager
def timed_worker(site: Path) -> Iterator[TimedWorker]:
    (script,) = site.glob("assets/worker-*.js")
    with hosted(site) as server, chromium().new_context() as context:
        yield TimedWorker(context, server.url, script.name)
