/** Fills a cache with one version of the site, keeping only files that are whole and of it. */
import { sha256 } from "../shared/sha256.ts";
import type { OfflineCopy, SiteFile } from "./protocol.ts";

const AT_ONCE = 4;
const STALL_MS = 30_000;

export class Copy {
  constructor(
    private readonly site: OfflineCopy,
    private readonly root: URL,
    readonly cacheName: string,
  ) {}

  url(path: string): string {
    return new URL(path, this.root).href;
  }

  async missing(): Promise<SiteFile[]> {
    if (!(await caches.has(this.cacheName))) return this.site.files;
    const keys = await (await caches.open(this.cacheName)).keys();
    const saved = new Set(keys.map((request) => request.url));
    return this.site.files.filter((file) => !saved.has(this.url(file.path)));
  }

  /** Throws unless the copy ends up whole. What did arrive is kept for the next attempt. */
  async fill(onProgress: (fraction: number) => void): Promise<void> {
    const queue = [...(await this.missing())];
    const cache = await caches.open(this.cacheName);
    const total = queue.reduce((sum, file) => sum + file.size, 0);
    let done = 0;
    const work = async (): Promise<void> => {
      for (let file = queue.shift(); file; file = queue.shift()) {
        const body = await this.obtain(file, (bytes) => onProgress((done + bytes) / total));
        const headers = { "Content-Type": file.type };
        await cache.put(this.url(file.path), new Response(body, { headers }));
        done += file.size;
        onProgress(done / total);
      }
    };
    for (const result of await Promise.allSettled(Array.from({ length: AT_ONCE }, work))) {
      if (result.status === "rejected") throw result.reason;
    }
  }

  /** From an earlier copy, else from the browser's cache or the network, else past that cache. */
  private async obtain(file: SiteFile, onBytes: (count: number) => void): Promise<ArrayBuffer> {
    const url = this.url(file.path);
    const sources = [
      async () => (await caches.match(url))?.arrayBuffer(),
      () => download(url, "force-cache", onBytes),
      () => download(url, "reload", onBytes),
    ];
    for (const source of sources) {
      const body = await source();
      if (body && (await this.isRight(file, body))) return body;
    }
    throw new Error(`${url} is not whole, or is of another version`);
  }

  private async isRight(file: SiteFile, body: ArrayBuffer): Promise<boolean> {
    if (file.sha256) return (await sha256(body)) === file.sha256;
    const page = new TextDecoder().decode(body);
    return page.includes(this.site.version) && page.includes("</html>");
  }
}

async function download(
  url: string,
  cache: RequestCache,
  onBytes: (count: number) => void,
): Promise<ArrayBuffer | undefined> {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  try {
    const response = await fetch(url, { cache, signal: stall.signal });
    // The not-found page is of this version too, and must not pass for a page that is missing.
    if (!response.ok && !url.endsWith("/404.html")) return undefined;
    let count = 0;
    const watch = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        clearTimeout(timer);
        timer = setTimeout(() => stall.abort(), STALL_MS);
        count += chunk.length;
        onBytes(count);
        stream.enqueue(chunk);
      },
    });
    return await new Response(response.body?.pipeThrough(watch)).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}
