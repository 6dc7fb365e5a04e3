import { unfinishedGames } from "../storage/saves.ts";
import { watchStorage } from "../storage/store.ts";

/** Whether a link with this query leads straight to the table. */
export const startsGame = (query: URLSearchParams): boolean =>
  query.has("pelaa") || query.has("jatka");

/** Show each "Jatka" link whose game has been left unfinished on this device. */
export function showResumeLinks(): void {
  for (const link of document.querySelectorAll<HTMLElement>("[data-resume]")) {
    link.hidden = unfinishedGames(link.dataset.resume ?? "").length === 0;
  }
}

export function offerResuming(): void {
  showResumeLinks();
  watchStorage("game:", showResumeLinks);
}
