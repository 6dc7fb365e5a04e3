/** The start of our storage and cache names, for the site at `root`. */
export function namePrefixOf(root: URL): string {
  return `korttipoyta:${root.pathname}:`;
}
