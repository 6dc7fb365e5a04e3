/** The menu and the list of contents. */

function centreCurrent(list: HTMLElement | null): void {
  const here = list?.querySelector<HTMLElement>('[aria-current="location"]');
  if (list && here) list.scrollTop = here.offsetTop - list.clientHeight / 2;
}

/** An open menu closes on a choice, on Escape, and when a press or the focus goes elsewhere. */
export function closeDropdowns(): void {
  for (const menu of document.querySelectorAll<HTMLDetailsElement>("[data-dropdown]")) {
    const leave = ({ target, type }: Event) => {
      if (!menu.open || !(target instanceof Element)) return;
      if (!menu.contains(target) || (type === "click" && target.closest("a"))) menu.open = false;
    };
    document.addEventListener("click", leave);
    // iOS sends no click for a tap on plain text.
    document.addEventListener("pointerup", leave);
    // Safari gives the focus of a pressed link to the nearest focusable element around it.
    document.addEventListener("focusin", (event) => {
      if (!(event.target instanceof Element && event.target.contains(menu))) leave(event);
    });
    menu.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || !menu.open) return;
      menu.open = false;
      menu.querySelector("summary")?.focus();
    });
    menu.addEventListener("toggle", () => {
      if (menu.open) centreCurrent(menu.querySelector("nav"));
    });
  }
}

/** Marks the section being read in the list of contents. */
export function followReading(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>(".contents a")];
  const ids = new Set(links.map((link) => decodeURIComponent(link.hash.slice(1))));
  const headings = [...ids].flatMap((id) => document.getElementById(id) ?? []);
  if (!headings.length) return;

  const update = () => {
    const passed = headings.filter((h) => h.offsetParent && h.getBoundingClientRect().top < 130);
    const hash = `#${passed.at(-1)?.id}`;
    let name = "";
    for (const link of links) {
      if (link.hash === hash) {
        link.setAttribute("aria-current", "location");
        name = link.textContent ?? "";
      } else link.removeAttribute("aria-current");
    }
    const label = document.querySelector(".contents-here");
    if (!label || label.textContent === name) return;
    label.textContent = name;
    // The column stays put under the hand that is using it.
    centreCurrent(document.querySelector(".contents-column:not(:hover, :has(:focus-visible))"));
  };
  addEventListener("scroll", update, { passive: true });
}
