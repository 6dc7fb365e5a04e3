/** Taps, drags and keys. A wrong move is sent like any other, so that the rules can explain it. */
import { followDrags } from "./drag.ts";
import type { Play } from "./play.ts";
import type { RyostoTable } from "./table.ts";
import { type CaptureMove, inTurn, isCapture, rankOf } from "./view.ts";
import { survey } from "./words.ts";

/** "pile-2" is the kind "pile" with the index 2. */
function parse(spot: string): [string, number] {
  const [kind = "", index] = spot.split("-");
  return [kind, Number(index)];
}

export class Input {
  private wantsChosenFocused = false;
  private lastNext: Element | null = null;

  constructor(
    private readonly table: RyostoTable,
    private readonly play: Play,
  ) {
    followDrags(table, play.session.signal, {
      tap: (spot, byKey) => this.tap(spot, byKey),
      lift: (spot) => this.lift(spot),
      drop: (from, to) => this.drop(from, to),
    });
  }

  /** Whether a person may move now. If so, cards still in the air land at once. */
  private ready(): boolean {
    const { play } = this;
    if (play.myTurn) this.table.settle();
    else if (play.awaitsHandover) play.session.tell({ text: "Paina ensin ”Näytä korttini”." });
    else if (inTurn(play.view)) play.session.tell({ text: "Odota vuoroasi.", rule: "vuoro" });
    return play.myTurn;
  }

  private tap(spot: string, byKey: boolean): void {
    const { play } = this;
    const [kind, index] = parse(spot);
    if (kind === "hand" || !this.ready()) return;
    if (kind === "stock") play.draw();
    else if (kind === "card") this.tapCard(index, byKey);
    else if (play.card) this.aim(kind, index);
    else this.reach(kind, index);
  }

  /** The first tap shows what a card would take, and the second takes it. */
  private tapCard(index: number, byKey: boolean): void {
    const { play } = this;
    const [move] = play.captures;
    if (play.view.phase === "draw") play.act(["capture", play.near, play.hand[index] ?? ""]);
    else if (!play.partners(move).includes(index)) play.choose(index);
    else if (move) play.capture(move);
    else if (byKey) play.discard();
    else play.choose(null);
  }

  /** The chosen card is played at a place on the table. */
  private aim(kind: string, index: number): void {
    const { play } = this;
    const { view } = play;
    const [move] = play.captures;
    if (kind === "table" || kind === "discards") {
      if (move && (kind === "table" || move.discards.length > 0)) play.capture(move);
      else play.discard();
    } else if (kind === "open") {
      play.capture(move, view.discards[index]);
    } else if (kind === "pile" && index === play.near) {
      play.capture(move);
    } else if (kind === "pile" && view.piles[index]?.length) {
      play.capture(move, view.piles[index]?.at(-1));
    }
  }

  /** A tap on the table with no card chosen finds the hand card that takes it, if there is one. */
  private reach(kind: string, index: number): void {
    const { play } = this;
    const takes = (move: CaptureMove): boolean => {
      if (kind === "pile") return move.stolen.some(({ seat }) => seat === index);
      const card = kind === "open" ? play.view.discards[index] : play.view.discards.at(-1);
      return kind !== "table" && move.discards.includes(card ?? "");
    };
    const move = play.view.moves.filter(isCapture).find(takes);
    if (move) {
      play.choose(play.hand.indexOf(move.cards[0] ?? ""));
    } else if (play.view.phase === "draw") {
      play.act(["capture", play.near, ""]);
    } else if (kind === "pile" && index !== play.near && play.view.piles[index]?.length) {
      play.act(["take_pile", play.near, index]);
    } else {
      play.session.tell({ text: "Valitse ensin kortti kädestäsi." });
    }
  }

  /** Hand cards, the stock and other players' piles can be dragged. */
  private lift(spot: string): boolean {
    const { play } = this;
    const [kind, index] = parse(spot);
    if (!play.myTurn) return false;
    this.table.settle();
    if (kind === "card" && play.view.phase === "play" && index !== play.chosen) play.choose(index);
    if (kind === "pile") return index !== play.near && Boolean(play.view.piles[index]?.length);
    return kind === "card" || (kind === "stock" && play.view.stock > 0);
  }

  private drop(from: string, to: string): void {
    const { play } = this;
    const [kind, index] = parse(from);
    const [target, place] = parse(to);
    if (!play.myTurn || from === to) return;
    const homeward = target === "card" || (place === play.near && target !== "open");
    if (kind === "stock") {
      if (homeward) play.draw();
    } else if (kind === "pile") {
      if (homeward) this.dragPile(index);
    } else if (play.view.phase === "draw") {
      if (target !== "hand") this.tapCard(index, false);
    } else if (target === "card") {
      const other = play.hand[place] ?? "";
      if (rankOf(other) === rankOf(play.card ?? "")) play.capture(play.captures[0]);
      else play.capture(undefined, other);
    } else {
      this.aim(target, place);
    }
  }

  /** Where a legal move takes every card of the pile, dragging it home is a fair way to ask. */
  private dragPile(seat: number): void {
    const { play } = this;
    const size = play.view.piles[seat]?.length;
    const move = play.view.moves
      .filter(isCapture)
      .find(({ stolen }) =>
        stolen.some((steal) => steal.seat === seat && steal.cards.length === size),
      );
    play.act(move?.action ?? ["take_pile", play.near, seat]);
  }

  key(event: KeyboardEvent): boolean {
    const { play } = this;
    const key = event.key.toLowerCase();
    this.table.toggleAttribute("data-keys", true);
    if (key === "escape") {
      if (play.chosen === null) return false;
      play.choose(null);
      return true;
    }
    // A held Enter would otherwise run through a whole turn.
    if (event.repeat && !key.startsWith("arrow")) return key !== "tab";
    const withCard = (act: () => void) => (): void => {
      if (!this.ready()) return;
      if (play.card) act();
      else play.session.tell({ text: "Valitse ensin kortti nuolinäppäimillä." });
    };
    const names = this.table.seats.map((seat) => seat.name);
    const commands: Record<string, () => void> = {
      arrowleft: () => this.moveChoice(-1),
      arrowright: () => this.moveChoice(1),
      n: () => this.ready() && play.draw(),
      o: withCard(() => play.capture(play.captures[0])),
      p: withCard(() => play.discard()),
      v: () => play.hint(),
      z: () => play.undo(),
      t: () => play.toggleFast(),
      l: () => play.session.announce(survey(play.view, names, play.near)),
    };
    const command = this.table.querySelector(".ryosto-scene") ? commands[key] : undefined;
    command?.();
    return command !== undefined;
  }

  private moveChoice(step: number): void {
    const { play } = this;
    if (!this.ready()) return;
    if (play.view.phase === "draw") {
      this.tapCard(0, false);
      return;
    }
    const size = play.hand.length;
    play.choose(
      play.chosen === null ? (step > 0 ? 0 : size - 1) : (play.chosen + step + size) % size,
    );
    this.focusChosen();
  }

  focusChosen(): void {
    this.wantsChosenFocused = true;
  }

  /** After each drawing: when the focused thing has left the table, focus what comes next. */
  keepFocus(): void {
    const { table, play } = this;
    if (play.session.paused) return;
    const next = table.querySelector<HTMLElement>("[data-next]");
    const card = table.querySelector<HTMLElement>(`[data-spot="card-${play.chosen ?? 0}"]`);
    const focused = document.activeElement;
    const lost = focused === null || focused.contains(table);
    const idleInHand = next !== null && focused?.closest(".ryosto-hand") && focused !== next;
    if (this.wantsChosenFocused) (next ?? card)?.focus();
    else if (lost || (idleInHand && this.lastNext !== next)) {
      (next ?? (play.myTurn ? card : null) ?? table.parentElement)?.focus({ preventScroll: true });
    }
    this.lastNext = next;
    this.wantsChosenFocused = false;
  }
}
