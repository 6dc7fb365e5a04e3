/** The page's door to the rules, which run in Python in a worker. */
import { siteUrl } from "../shared/site.ts";
import type { FailureKind, Order, Report } from "./protocol.ts";

declare const WORKER_FILE: string;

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
  readonly text = "Peli pysähtyi yllättäen. Yritä uudelleen.";

  constructor(
    readonly kind: FailureKind,
    cause?: string,
  ) {
    super(`${kind}: ${cause}`);
  }
}

const listeners = new Set<(fraction: number) => void>();
const waiting = new Map<number, { resolve(text: string): void; reject(error: Error): void }>();
let worker: Worker | undefined;
let lastId = 0;

function fail(kind: FailureKind, cause?: string): void {
  console.error(cause);
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(new RuntimeFailure(kind, cause));
  waiting.clear();
}

function send(game: string, request?: string): Promise<string> {
  if (!worker) {
    worker = new Worker(siteUrl(`assets/${WORKER_FILE}`), { type: "module" });
    worker.onerror = (event) => fail("crashed", event.message);
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (data.type === "progress") for (const listener of listeners) listener(data.fraction);
      if (data.type === "failure") fail(data.kind, data.cause);
      if (data.type === "answer") {
        waiting.get(data.id)?.resolve(data.answer);
        waiting.delete(data.id);
      }
    };
  }
  const order: Order = { id: ++lastId, game, request };
  worker.postMessage(order);
  return new Promise((resolve, reject) => waiting.set(order.id, { resolve, reject }));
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

/** Follow the loading, from 0 to 1. Returns the function that stops following. */
export function onProgress(listener: (fraction: number) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
