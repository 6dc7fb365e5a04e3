/** The page's side of the offline copy. Nothing is registered or fetched until `saveCopy`. */
import { namePrefix, siteRoot, siteUrl } from "../shared/site.ts";
import { type CopyState, cachePrefix, type News, newsChannel, type Question } from "./protocol.ts";

/** Firefox stops a worker that has had no event for a minute, even in the middle of saving. */
const KEEP_ALIVE_MS = 10_000;

/** Whoever stays this long is not just passing through. */
const READING_MS = 1000;

/** An empty cache of this name marks a removal. Unlike an entry, it outlasts erasing one's data. */
const REMOVED = `${namePrefix}removed`;

export const canSave = "serviceWorker" in navigator && "caches" in window;

export const pageVersion = document
  .querySelector('meta[name="kp-version"]')
  ?.getAttribute("content");

export let wantCopy = (): void => {};

/** Resolves once `wantCopy` has said that something begun on this page must outlast the connection. */
export const copyWanted = new Promise<void>((resolve) => {
  wantCopy = resolve;
});

async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(siteRoot.href).catch(() => undefined);
  // One with a wider scope belongs to another site on this host.
  return found?.scope === siteRoot.href ? found : undefined;
}

async function ask(question: Question): Promise<CopyState | null> {
  const worker = (await registration())?.active;
  if (!worker) return null;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    worker.addEventListener("statechange", () => {
      if (worker.state === "redundant") resolve(ask(question));
    });
    worker.postMessage(question, [port2]);
  });
}

function settled(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (worker.state === "activated" || worker.state === "redundant") resolve();
    };
    worker.addEventListener("statechange", look);
    look();
  });
}

/** What is in the cache right now, which the browser may have emptied; null if never saved. */
export function checkCopy(): Promise<CopyState | null> {
  return ask("check");
}

/** Start Python while the page is being read, if that downloads nothing and saving data is off. */
export function whileReading(start: () => void): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (!canSave || !navigator.serviceWorker.controller || connection?.saveData) return;
  setTimeout(async () => {
    const copy = await checkCopy();
    if (copy?.whole && copy.version === pageVersion) start();
  }, READING_MS);
}

/** Whether the person has removed the copy, and has not asked for it since. */
export function wasRemoved(): Promise<boolean> {
  return caches.has(REMOVED).catch(() => false);
}

async function keepAlive(): Promise<void> {
  const found = await registration();
  for (const worker of [found?.installing, found?.active]) {
    worker?.postMessage("check" satisfies Question);
  }
}

/** Save the site, or whatever of it has gone missing, and say how that left the copy. */
export async function saveCopy(): Promise<CopyState | null> {
  const timer = setInterval(keepAlive, KEEP_ALIVE_MS);
  try {
    await caches.delete(REMOVED);
    const registered = await navigator.serviceWorker.register(siteUrl("sw.js"));
    if (registered.active) await registered.update();
    const coming = registered.installing ?? registered.waiting;
    if (coming) await settled(coming);
  } catch {
    // The state tells that it failed.
  }
  return ask("mend").finally(() => clearInterval(timer));
}

export async function removeCopy(): Promise<void> {
  await (await registration())?.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix(namePrefix))) await caches.delete(name);
  }
  // Last, because a full device has room for the mark only now.
  await caches.open(REMOVED);
  const channel = new BroadcastChannel(newsChannel(namePrefix));
  channel.postMessage({ removed: true } satisfies News);
  channel.close();
}

/** Follow any tab's saving until `signal` aborts. */
export function onNews(listener: (news: News) => void, signal: AbortSignal): void {
  const channel = new BroadcastChannel(newsChannel(namePrefix));
  channel.onmessage = ({ data }) => listener(data);
  signal.addEventListener("abort", () => channel.close());
}
