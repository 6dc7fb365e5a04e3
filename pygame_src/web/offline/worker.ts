/**
 * The service worker. It takes over only once its own version of the site is saved whole. Pages
 * opened from then on get that version; a page that is already open keeps the one that it came
 * from, whose cache stays until the last such page has closed.
 */
import { namePrefixOf } from "../shared/names.ts";
import { Copy } from "./copy.ts";
import {
  type CopyState,
  cachePrefix,
  type News,
  newsChannel,
  type OfflineCopy,
  type Question,
} from "./protocol.ts";
import type { FetchEvent, WorkerScope } from "./scope.ts";

declare const OFFLINE_COPY: OfflineCopy;
declare const self: WorkerScope;

const site = OFFLINE_COPY;
const root = new URL(self.registration.scope);
const ours = cachePrefix(namePrefixOf(root));
const copy = new Copy(site, root, ours + site.version);
const paths = new Set(site.files.map((file) => file.path));

/** An entry under this address marks a page that was opened from that cache. */
const OPEN_PAGES = copy.url(".open/");

async function save(): Promise<void> {
  const channel = new BroadcastChannel(newsChannel(namePrefixOf(root)));
  const tell = (news: News): void => channel.postMessage(news);
  let told = 0;
  try {
    await copy.fill((fraction) => {
      if (fraction < told + 0.01) return;
      told = fraction;
      tell({ fraction });
    });
  } catch (error) {
    tell({ failed: (error as Error).name === "QuotaExceededError" ? "space" : "network" });
    throw error;
  } finally {
    channel.close();
  }
}

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(ours));
}

async function forgetClosedPages(): Promise<void> {
  for (const name of await ourCaches()) {
    const cache = await caches.open(name);
    let inUse = name === copy.cacheName;
    for (const { url } of await cache.keys()) {
      if (!url.startsWith(OPEN_PAGES)) continue;
      if (await self.clients.get(url.slice(OPEN_PAGES.length))) inUse = true;
      else await cache.delete(url);
    }
    const updating = self.registration.installing ?? self.registration.waiting;
    if (!inUse && !updating) await caches.delete(name);
  }
}

function saved(path: string, cacheName = copy.cacheName): Promise<Response | undefined> {
  return caches.match(copy.url(path), { cacheName }).catch(() => undefined);
}

async function openPage(event: FetchEvent, path: string): Promise<Response> {
  const page = await saved(path);
  if (page) {
    const mark = OPEN_PAGES + event.resultingClientId;
    const marking = caches.open(copy.cacheName).then((cache) => cache.put(mark, new Response()));
    // With storage full, the page still opens.
    event.waitUntil(marking.then(forgetClosedPages).catch(() => {}));
    return page;
  }
  return fetch(event.request).catch(async (error) => {
    const notFound = !paths.has(path) && (await saved("404.html"));
    if (!notFound) throw error;
    return new Response(notFound.body, { status: 404, headers: notFound.headers });
  });
}

/** An asset is named by its content, so every version that has it has the same one. */
function isAsset(path: string): boolean {
  return path.startsWith("assets/");
}

async function openFile({ request, clientId }: FetchEvent, path: string): Promise<Response> {
  for (const name of await ourCaches().catch(() => [])) {
    const file =
      (isAsset(path) || (await saved(OPEN_PAGES + clientId, name))) && (await saved(path, name));
    if (file) return file;
  }
  // The page came from the network, and so should its files while they can.
  return fetch(request).catch(async () => (await saved(path)) ?? Response.error());
}

async function answer(question: Question): Promise<CopyState> {
  if (question === "mend") await save().catch(() => {});
  const whole = await copy.missing().then(
    (files) => files.length === 0,
    () => false,
  );
  return { version: site.version, whole };
}

self.addEventListener("install", (event) => event.waitUntil(save().then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  event.waitUntil(answer(event.data).then((state) => event.ports[0]?.postMessage(state)));
});

function fromCopy(event: FetchEvent, path: string, search: string): Promise<Response> | Response {
  if (event.request.mode !== "navigate") return openFile(event, path);
  if (!paths.has(`${path}/`)) return openPage(event, path);
  return Response.redirect(copy.url(`${path}/${search}`));
}

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(root.href)) return;
  const path = url.pathname.slice(root.pathname.length).replace(/(^|\/)index\.html$/, "$1");
  const answer = () => fromCopy(event, path, url.search);
  if (!site.live || isAsset(path)) event.respondWith(answer());
  // Not the editing server's minute-long poll, which would keep the next worker waiting.
  else if (paths.has(path)) event.respondWith(fetch(event.request).catch(answer));
});
