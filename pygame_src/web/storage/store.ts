/** Versioned entries in localStorage. Nothing here throws, whatever the storage does. */
import { namePrefix } from "../shared/site.ts";

export type Loaded<T> =
  { status: "ok"; value: T } | { status: "missing" | "damaged" | "too-new"; value: null };

function attempt<T>(use: () => T, otherwise: T): T {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** One entry, stored as `{"version": n, "data": …}`. */
export class Store<T> {
  private readonly key: string;
  private checked = false;

  /** `read` returns the data in today's form, migrated if need be, or null if it is damaged. */
  constructor(
    name: string,
    private readonly version: number,
    private readonly read: (data: unknown, version: number) => T | null,
  ) {
    this.key = namePrefix + name;
  }

  load(): Loaded<T> {
    const text = attempt(() => localStorage.getItem(this.key), null);
    if (text === null) return { status: "missing", value: null };
    const entry: unknown = attempt(() => JSON.parse(text), null);
    const version = isObject(entry) ? entry.version : null;
    if (!isObject(entry) || typeof version !== "number") return { status: "damaged", value: null };
    if (version > this.version) return { status: "too-new", value: null };
    const value = attempt(() => this.read(entry.data, version), null);
    return value === null ? { status: "damaged", value: null } : { status: "ok", value };
  }

  /**
   * False if the storage is full or blocked. A newer site's entry is never overwritten, and a
   * damaged one is first set aside.
   */
  save(value: T): boolean {
    return attempt(() => {
      if (!this.checked) {
        const { status } = this.load();
        if (status === "too-new") return false;
        if (status === "damaged") {
          localStorage.setItem(`${namePrefix}damaged:${this.name}`, localStorage[this.key]);
        }
        this.checked = true;
      }
      localStorage.setItem(this.key, JSON.stringify({ version: this.version, data: value }));
      return true;
    }, false);
  }

  erase(): void {
    attempt(() => localStorage.removeItem(this.key), undefined);
  }

  get name(): string {
    return this.key.slice(namePrefix.length);
  }
}

function ownKeys(storage: Storage, start: string): string[] {
  return Object.keys(storage).filter((key) => key.startsWith(namePrefix + start));
}

/** The names of this site's entries that begin with `start`. */
export function storedNames(start = ""): string[] {
  return attempt(() => ownKeys(localStorage, start), []).map((key) => key.slice(namePrefix.length));
}

/** Erase this site's entries, and no other site's on the same host. */
export function eraseAll(): void {
  for (const storage of [() => localStorage, () => sessionStorage]) {
    attempt(() => {
      for (const key of ownKeys(storage(), "")) storage().removeItem(key);
    }, undefined);
  }
}

/** A note that survives a reload of this tab only. */
export const tabNote = {
  get: (name: string): string | null =>
    attempt(() => sessionStorage.getItem(namePrefix + name), null),
  set(name: string, value: string | null): void {
    attempt(() => {
      if (value === null) sessionStorage.removeItem(namePrefix + name);
      else sessionStorage.setItem(namePrefix + name, value);
    }, undefined);
  },
};
