/** What the page and the Python worker say to each other. */

export type FailureKind = "unsupported" | "network" | "stalled" | "damaged" | "crashed";

/** Load `game` if need be, then hand `request` (JSON text), if any, to the bridge. */
export interface Order {
  id: number;
  game: string;
  request?: string;
}

export type Report =
  | { type: "alive"; lock: string }
  | { type: "progress"; fraction: number }
  | { type: "answer"; id: number; answer: string }
  | { type: "failure"; kind: FailureKind; cause: string };

export interface RuntimeFile {
  name: string;
  size: number;
}

/** The files in `assets/` that make up Python and the rules. The build fills this in. */
export interface RuntimeFiles {
  wasm: RuntimeFile;
  glue: RuntimeFile;
  stdlib: RuntimeFile;
  core: RuntimeFile;
  games: Record<string, RuntimeFile>;
}
