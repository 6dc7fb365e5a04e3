/** The worker in which Python runs. It answers orders one at a time, in the order given. */
import { Downloads, LoadError } from "./downloads.ts";
import { type Order, REFETCH, type Report, type RuntimeFiles } from "./protocol.ts";
import { Python } from "./python.ts";

declare const RUNTIME_FILES: RuntimeFiles;
const files = RUNTIME_FILES;

/** The share of the progress bar that the downloads fill; starting Python takes the rest. */
const DOWNLOAD_SHARE = 0.9;
const PROGRESS_INTERVAL_MS = 50;
/** So much is reported at once, as the download may stall right after it. */
const PROGRESS_STEP = 0.05;

function report(message: Report): void {
  postMessage(message);
}

function fail(error: unknown): void {
  const kind = error instanceof LoadError ? error.kind : "crashed";
  report({ type: "failure", kind, cause: String(error) });
}

let reported = { at: Number.NEGATIVE_INFINITY, fraction: 0 };
const cache = new URLSearchParams(location.search).has(REFETCH) ? "reload" : "default";
const downloads = new Downloads(cache, (fraction) => {
  const isSoon = performance.now() - reported.at < PROGRESS_INTERVAL_MS;
  if (fraction < 1 && isSoon && fraction - reported.fraction < PROGRESS_STEP) return;
  reported = { at: performance.now(), fraction };
  report({ type: "progress", fraction: fraction * DOWNLOAD_SHARE });
});

async function startPython(): Promise<Python> {
  if (typeof WebAssembly !== "object") throw new LoadError("unsupported", "no WebAssembly");
  const [python, core] = await Promise.all([
    downloads.wasm(files.wasm).then(Python.start),
    downloads.bytes(files.core),
  ]);
  python.call("add_wheel", core);
  return python;
}

/** Every file was whole and yet Python did not start. */
function explain(error: unknown): never {
  throw error instanceof LoadError ? error : new LoadError("damaged", error);
}

const starting = startPython().catch(explain);
starting.catch(fail); // It may fail before the first order has come to wait for it.
const games = new Map<string, Promise<Python>>();

async function loadGame(game: string): Promise<Python> {
  const file = files.games[game];
  if (!file) throw new LoadError("missing", `no game called ${game}`);
  const [python, wheel] = await Promise.all([starting, downloads.bytes(file)]);
  python.call("add_wheel", wheel);
  python.call("load_game", game);
  report({ type: "progress", fraction: 1 });
  return python;
}

let queue = Promise.resolve();
self.onmessage = ({ data: { id, game, request } }: MessageEvent<Order>) => {
  const loading = games.get(game) ?? loadGame(game).catch(explain);
  games.set(game, loading);
  queue = Promise.all([loading, queue])
    .then(([python]) => (request ? python.call("answer", request) : "{}"))
    .then((answer) => report({ type: "answer", id, answer }))
    .catch(fail);
};

// A worker that the system kills sends no event, but it does let go of its locks.
const lock = `korttipoyta-worker-${Math.random()}`;
navigator.locks
  ?.request(lock, () => new Promise(() => report({ type: "alive", lock })))
  .catch(() => {}); // Locks are refused where storage is blocked; the page then uses a timer.
