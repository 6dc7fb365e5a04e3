const SHOWN_MS = 2500;

/** A press on a heading copies its address, as well as putting it in the address bar. */
export function copyHeadingLinks(): void {
  const toast = document.createElement("div");
  toast.className = "toast";
  toast.setAttribute("aria-live", "polite");
  document.body.append(toast);
  let timer = 0;

  document.addEventListener("click", async ({ target }) => {
    const link = target instanceof Element && target.closest<HTMLAnchorElement>("a.anchor");
    if (!link) return;
    try {
      await navigator.clipboard.writeText(location.origin + location.pathname + link.hash);
      toast.textContent = "Linkki kopioitu";
    } catch {
      toast.textContent = "Kopioi linkki osoiteriviltä";
    }
    clearTimeout(timer);
    timer = setTimeout(() => toast.replaceChildren(), SHOWN_MS);
  });
}
