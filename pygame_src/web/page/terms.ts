/** A glossary term, which is a link to the glossary without this, explains itself in place. */

const MARGIN = 8;
let shown: { term: HTMLElement; note: HTMLElement } | undefined;

function close(): void {
  shown?.term.setAttribute("aria-expanded", "false");
  shown?.note.remove();
  shown = undefined;
}

function noteFor(term: HTMLAnchorElement): HTMLElement {
  const note = document.createElement("span");
  note.className = "term-note";
  note.setAttribute("role", "note");
  const name = document.createElement("b");
  name.textContent = term.dataset.term ?? "";
  const link = document.createElement("a");
  link.href = term.href;
  link.target = term.target;
  link.textContent = "Avaa sanasto";
  note.append(name, ` ${term.dataset.meaning} `, link);
  return note;
}

/** Under the word, or over it where the screen ends, and never past either side. */
function place(note: HTMLElement, term: HTMLElement): void {
  const word = term.getBoundingClientRect();
  const box = note.getBoundingClientRect();
  const rightmost = document.documentElement.clientWidth - box.width - MARGIN;
  const left = Math.max(MARGIN, Math.min(word.left - 2 * MARGIN, rightmost));
  const fitsBelow = word.bottom + box.height + 2 * MARGIN < innerHeight || word.top < box.height;
  const top = fitsBelow ? word.bottom + MARGIN : word.top - box.height - MARGIN;
  note.style.left = `${left - box.left}px`;
  note.style.top = `${top - box.top}px`;
}

function toggle(term: HTMLAnchorElement): void {
  const wasOpen = shown?.term === term;
  close();
  if (wasOpen) return;
  // Right after the word, so that a screen reader and the Tab key come to it next.
  const note = noteFor(term);
  term.after(note);
  place(note, term);
  term.setAttribute("aria-expanded", "true");
  shown = { term, note };
}

function termAt(target: EventTarget | null): HTMLAnchorElement | null {
  return target instanceof Element ? target.closest("a.term") : null;
}

function onKey(event: KeyboardEvent): void {
  const term = termAt(event.target);
  if (term && event.key === " ") {
    event.preventDefault();
    toggle(term);
  } else if (shown && event.key === "Escape") {
    event.preventDefault();
    shown.term.focus();
    close();
  }
}

export function explainTerms(): void {
  for (const term of document.querySelectorAll("a.term")) {
    term.setAttribute("role", "button");
    term.setAttribute("aria-expanded", "false");
  }
  document.addEventListener("click", (event) => {
    const term = termAt(event.target);
    if (term && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      toggle(term);
    } else if (!shown?.note.contains(event.target as Node)) close();
  });
  // iOS sends no click for a tap on plain text.
  document.addEventListener("pointerup", ({ target }) => {
    if (!termAt(target) && !shown?.note.contains(target as Node)) close();
  });
  document.addEventListener("focusin", ({ target }) => {
    const element = target as Element;
    if (shown && !element.contains(shown.term) && !shown.note.contains(element)) close();
  });
  document.addEventListener("keydown", onKey);
  addEventListener("resize", close);
}
