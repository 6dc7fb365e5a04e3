/** The page's door to the rules, which run in Python in a worker. */

import { siteUrl } from "../shared/site.ts";
import type { Operations } from "../shared/types.ts";
import { type FailureKind, type Order, REFETCH, type Report } from "./protocol.ts";

declare const WORKER_FILE: string;

let markGameLoaded: () => void;

/** Resolves once the rules of any game have loaded on this page. */
export const gameLoaded = new Promise<void>((resolve) => {
  markGameLoaded = resolve;
});

/** Silence is counted in ticks, so that a device waking from sleep gets time to catch up. */
const TICK_MS = 4000;
const SILENT_TICKS = 5;

const FAILURE_TEXTS: Record<FailureKind, string> = {
  outdated:
    "Tämä selain on peleille liian vanha. Päivitä se tai käytä toista laitetta. " +
    "iPadissa ja iPhonessa tarvitaan vähintään iOS 16.4. Säännöt voit silti lukea.",
  unsupported:
    "Peli ei toimi tässä selaimessa, koska WebAssembly puuttuu tai on estetty. " +
    "Kokeile toista selainta tai laitetta. Säännöt voit silti lukea.",
  network: "Peliä ei saatu ladattua. Tarkista verkkoyhteys ja yritä uudelleen.",
  missing: "Osa pelistä puuttuu. Sivusto on ehkä juuri päivittynyt, joten lataa sivu uudelleen.",
  stalled: "Pelin lataus pysähtyi. Tarkista verkkoyhteys ja yritä uudelleen.",
  damaged: "Peli ei latautunut ehjänä. Yritä uudelleen.",
  crashed: "Peli pysähtyi yllättäen. Yritä uudelleen.",
};

/** The rules refused the request. `rule` is an anchor on the game's page. */
export class RulesError extends Error {
  constructor(
    readonly text: string,
    readonly rule: string | null,
    readonly details: Record<string, unknown>,
  ) {
    super(text);
  }
}

/** Python could not be loaded, or it died. The next call starts afresh. */
export class RuntimeFailure extends Error {
  readonly text: string;

  constructor(
    readonly kind: FailureKind,
    cause = "",
  ) {
    super(`${kind}: ${cause}`);
    this.text = FAILURE_TEXTS[kind];
  }
}

function findObstacle(): RuntimeFailure | null {
  // The theme's first script decides this, since an old browser may not even parse ours.
  if (document.documentElement.dataset.browser === "old") return new RuntimeFailure("outdated");
  return typeof WebAssembly === "object" ? null : new RuntimeFailure("unsupported");
}

/** Why Python can never run in this browser, however often it is tried. */
export const obstacle = findObstacle();

interface Waiting {
  game: string;
  resolve(answer: string): void;
  reject(failure: RuntimeFailure): void;
}

const listeners = new Set<(fraction: number) => void>();
let progress = 0;
let current: PythonWorker | undefined;

/** The worker's query. A bad file stays in the browser's cache, so a retry must get past it. */
const query = new URLSearchParams();

function setProgress(fraction: number): void {
  progress = fraction;
  for (const listener of listeners) listener(fraction);
}

/** One worker from its start to its first failure. */
class PythonWorker {
  private readonly worker = new Worker(siteUrl(`assets/${WORKER_FILE}?${query}`), {
    type: "module",
  });
  private readonly waiting = new Map<number, Waiting>();
  private readonly loaded = new Set<string>();
  private lastId = 0;
  private watchedByLock = false;
  private timer?: number;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      if (this.loaded.size) return this.fail("crashed", event.message);
      // The event does not tell a script that is missing from one that is cut short.
      query.set("retry", String(Date.now()));
      this.fail("network", event.message ?? `${WORKER_FILE} did not load`);
    };
  }

  send(game: string, request?: string): Promise<string> {
    const order: Order = { id: ++this.lastId, game, request };
    this.worker.postMessage(order);
    return new Promise((resolve, reject) => {
      this.waiting.set(order.id, { game, resolve, reject });
      if (this.timer === undefined) this.listenForSilence();
    });
  }

  private receive(report: Report): void {
    if (current !== this) return;
    if (report.type === "progress") setProgress(report.fraction);
    else if (report.type === "alive") this.watch(report.lock);
    else if (report.type === "answer") this.settle(report.id, report.answer);
    else {
      if (report.kind === "crashed") console.error(report.cause);
      this.fail(report.kind, report.cause);
    }
    this.listenForSilence();
  }

  private settle(id: number, answer: string): void {
    const waiting = this.waiting.get(id);
    if (!waiting) return;
    this.waiting.delete(id);
    waiting.resolve(answer);
    this.loaded.add(waiting.game);
    markGameLoaded();
  }

  private watch(lock: string): void {
    this.watchedByLock = true;
    navigator.locks
      .request(lock, () => this.fail("crashed", "the worker is gone"))
      .catch(() => {
        // Safari drops the request when it puts the page away for the Back button.
        this.watchedByLock = false;
      });
  }

  /** A download may stall; and where there are no locks, silence is the only sign of death. */
  private listenForSilence(ticksLeft = SILENT_TICKS): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const loading = [...this.waiting.values()].some(({ game }) => !this.loaded.has(game));
    if (!loading && (this.watchedByLock || !this.waiting.size)) return;
    if (!ticksLeft) this.fail(loading ? "stalled" : "crashed", "no word from the worker");
    else this.timer = setTimeout(() => this.listenForSilence(ticksLeft - 1), TICK_MS);
  }

  private fail(kind: FailureKind, cause: string): void {
    if (current !== this) return;
    current = undefined;
    if (kind === "damaged") query.set(REFETCH, "");
    else query.delete(REFETCH);
    progress = 0;
    clearTimeout(this.timer);
    this.worker.terminate();
    const failure = new RuntimeFailure(kind, cause);
    console.warn(failure.message);
    for (const { reject } of this.waiting.values()) reject(failure);
    this.waiting.clear();
  }
}

async function send(game: string, request?: string): Promise<string> {
  if (obstacle) throw obstacle;
  try {
    current ??= new PythonWorker();
  } catch (error) {
    throw new RuntimeFailure("unsupported", String(error));
  }
  return current.send(game, request);
}

/** Start loading at the first sign of intent. A failure is left for the next call to meet. */
export function warmUp(game: string): void {
  send(game).catch(() => {});
}

/** Ask the bridge. Rejects with a RulesError or a RuntimeFailure. */
export async function call<T>(game: string, request: object): Promise<T> {
  const { result, error } = JSON.parse(await send(game, JSON.stringify(request)));
  if (error) throw new RulesError(error.text, error.rule, error.details);
  return result;
}

/** One of the operations whose request and result are declared in Python. */
export function operate<Name extends keyof Operations>(
  game: string,
  op: Name,
  request: Operations[Name][0],
): Promise<Operations[Name][1]> {
  return call(game, { op, ...request });
}

/** Follow the loading, from where it is now up to 1. Returns the function that stops following. */
export function onProgress(listener: (fraction: number) => void): () => void {
  listeners.add(listener);
  listener(progress);
  return () => listeners.delete(listener);
}
