/** What the page and the Python worker say to each other. */

export type FailureKind =
  "outdated" | "unsupported" | "network" | "missing" | "stalled" | "damaged" | "crashed";

/** Load `game` if need be, then hand `request` (JSON text), if any, to the bridge. */
export interface Order {
  id: number;
  game: string;
  request?: string;
}

export type Report =
  /** The worker holds this lock for as long as it lives. */
  | { type: "alive"; lock: string }
  | { type: "progress"; fraction: number }
  | { type: "answer"; id: number; answer: string }
  | { type: "failure"; kind: FailureKind; cause: string };

/** In the worker's query: go past the browser's cache, which may hold a damaged file. */
export const REFETCH = "refetch";

export interface RuntimeFile {
  name: string;
  size: number;
  sha256: string;
}

/** The files in `assets/` that make up Python and the rules. The build fills this in. */
export interface RuntimeFiles {
  wasm: RuntimeFile;
  core: RuntimeFile;
  games: Record<string, RuntimeFile>;
}
