import { namePrefixOf } from "./names.ts";

/** The site's root, wherever it is hosted. Every script lies directly in `assets/`. */
export const siteRoot = new URL("..", import.meta.url);

export function siteUrl(path: string): string {
  return new URL(path, siteRoot).href;
}

/** Sites on one host share storage and caches, so our names start with this. */
export const namePrefix = namePrefixOf(siteRoot);
