/** The page's side of the offline copy. Nothing is registered or fetched until `saveCopy`. */
import { namePrefix, siteRoot, siteUrl } from "../shared/site.ts";
import { type CopyState, cachePrefix, type News, newsChannel, type Question } from "./protocol.ts";

export const canSave = "serviceWorker" in navigator && "caches" in window;

export const pageVersion = document
  .querySelector('meta[name="kp-version"]')
  ?.getAttribute("content");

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

/** Save the site, or whatever of it has gone missing, and say how that left the copy. */
export async function saveCopy(): Promise<CopyState | null> {
  try {
    const registered = await navigator.serviceWorker.register(siteUrl("sw.js"));
    if (registered.active) await registered.update();
    const coming = registered.installing ?? registered.waiting;
    if (coming) await settled(coming);
  } catch {
    // The state tells that it failed.
  }
  return ask("mend");
}

export async function removeCopy(): Promise<void> {
  await (await registration())?.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix(namePrefix))) await caches.delete(name);
  }
}

/** Follow any tab's saving until `signal` aborts. */
export function onNews(listener: (news: News) => void, signal: AbortSignal): void {
  const channel = new BroadcastChannel(newsChannel(namePrefix));
  channel.onmessage = ({ data }) => listener(data);
  signal.addEventListener("abort", () => channel.close());
}
