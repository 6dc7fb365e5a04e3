/** Fetches the runtime's files, counting their bytes and noticing any that are not whole. */
import { sha256 } from "../shared/sha256.ts";
import type { FailureKind, RuntimeFile } from "./protocol.ts";

export class LoadError extends Error {
  constructor(
    readonly kind: FailureKind,
    cause: unknown,
  ) {
    super(String(cause));
  }
}

const address = (file: RuntimeFile): URL => new URL(file.name, import.meta.url);

export class Downloads {
  private expected = 0;
  private received = 0;

  constructor(
    private readonly cache: RequestCache,
    private readonly onProgress: (fraction: number) => void,
  ) {}

  async bytes(file: RuntimeFile): Promise<Uint8Array<ArrayBuffer>> {
    return this.read(file, await this.open(file));
  }

  /** Compiles while the file arrives, or afterwards if the host gives it the wrong MIME type. */
  async wasm(file: RuntimeFile): Promise<WebAssembly.Module> {
    const response = await this.open(file);
    const counted = response.clone();
    const streamed = WebAssembly.compileStreaming(response).catch(() => undefined);
    const bytes = await this.read(file, counted);
    return (await streamed) ?? WebAssembly.compile(bytes);
  }

  private async open(file: RuntimeFile): Promise<Response> {
    this.expected += file.size;
    const response = await fetch(address(file), { cache: this.cache }).catch((error) => {
      throw new LoadError("network", `${file.name}: ${error}`);
    });
    if (response.ok) return response;
    const kind = response.status === 404 ? "missing" : "network";
    throw new LoadError(kind, `${file.name}: status ${response.status}`);
  }

  private async read(file: RuntimeFile, response: Response): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = new Uint8Array(file.size);
    const reader = response.body?.getReader();
    let length = 0;
    while (reader && length <= file.size) {
      const { value } = await reader.read().catch((error) => {
        throw new LoadError("network", `${file.name}: ${error}`);
      });
      if (!value) break;
      if (length + value.length <= file.size) bytes.set(value, length);
      length += value.length;
      this.received += value.length;
      this.onProgress(Math.min(1, this.received / this.expected));
    }
    // Most of the interpreter is its memory, in which a wrong byte would otherwise go unnoticed.
    const isRight =
      length === file.size && (!crypto.subtle || (await sha256(bytes)) === file.sha256);
    if (isRight) return bytes;
    throw new LoadError("damaged", `${file.name}: its ${length} bytes are not the ones built`);
  }
}
