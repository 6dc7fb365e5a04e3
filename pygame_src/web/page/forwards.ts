import { startsGame } from "./resume.ts";

/** `/<game>/#anchor` goes on to that section, if it lies on another of the game's pages. */
export function followForwards(): void {
  const follow = (): void => {
    const links = document.querySelectorAll<HTMLAnchorElement>(".forwards a");
    const link = [...links].find(({ hash }) => hash === location.hash);
    if (!link) return;
    const query = new URLSearchParams(location.search);
    // A link to a game asks for the table, whatever its anchor.
    if (startsGame(query)) {
      history.replaceState(history.state, "", location.pathname + location.search);
    } else location.replace(link.href);
  };
  follow();
  addEventListener("hashchange", follow);
}
