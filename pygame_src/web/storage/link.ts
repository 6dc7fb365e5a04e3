/** A record in a link's fragment: "v1." and its zlib-compressed JSON in URL-safe base64. */

const VERSION = 1;

/** Chat and mail programs cut longer addresses. */
export const MAX_LINK_LENGTH = 8000;

export type Decoded = { text: string } | { problem: "unreadable" | "too_new" | "too_big" };

export async function encodeLink(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Never throws, and stops unpacking at `maxBytes`. zlib's checksum catches damage. */
export async function decodeLink(fragment: string, maxBytes: number): Promise<Decoded> {
  // A link pasted into a message gains line breaks, and the punctuation that follows it.
  const tidy = fragment.replace(/\s|%20|%0A|%0D/gi, "");
  const [, version, payload = ""] = /^v(\d+)\.([\w-]*)/.exec(tidy) ?? [];
  if (Number(version) > VERSION) return { problem: "too_new" };
  if (Number(version) !== VERSION) return { problem: "unreadable" };
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (char) => char.charCodeAt(0))]);
    const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    const decoder = new TextDecoder("utf-8", { fatal: true });
    let [text, size] = ["", 0];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > maxBytes) {
        await reader.cancel();
        return { problem: "too_big" };
      }
      text += decoder.decode(part.value, { stream: true });
    }
    return text ? { text } : { problem: "unreadable" };
  } catch {
    return { problem: "unreadable" };
  }
}
