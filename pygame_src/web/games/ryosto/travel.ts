/** How each event's cards cross the table. */
import { html } from "lit";
import { cardPicture } from "../../shared/cards.ts";
import { type Box, type Flights, nudged } from "../../shared/motion.ts";
import type { GameEvent } from "../../shared/types.ts";
import type { Capture, View } from "./view.ts";

/** One event on its way. `view` is drawn meanwhile: the cards have left, but not yet arrived. */
export interface Journey {
  view: View;
  arriving: Record<string, number>;
  robbed: number[];
  ms: number;
  /** Called once `view` is on the screen, with the time that the flight may take. */
  launch(flights: Flights, ms: number): void;
}

/** Finds where cards lie on the screen as it is now drawn. */
class Places {
  constructor(private readonly root: HTMLElement) {}

  spot(name: string): Box {
    const element = this.root.querySelector(`[data-spot="${name}"]`) ?? this.root;
    return element.getBoundingClientRect();
  }

  /** A card in a row of cards, or a card-sized place in the middle of an empty one. */
  card(row: string, index: number): Box {
    const cards = this.root.querySelectorAll(`[data-spot="${row}"] .card`);
    const card = cards[index < 0 ? cards.length + index : index];
    if (card) return card.getBoundingClientRect();
    const { x, y, width, height } = this.spot(row);
    const size = Math.min(this.spot("stock").width, height / 1.4);
    return {
      x: x + (width - size) / 2,
      y: y + height / 2 - size * 0.7,
      width: size,
      height: size * 1.4,
    };
  }

  /** Where these cards lie in a row. From a hidden hand they leave from its end. */
  cards(row: string, cards: string[], lying: string[] | null | undefined): Box[] {
    const left: (string | null)[] = [...(lying ?? [])];
    return cards.map((card, order) => {
      const index = left.indexOf(card);
      if (index < 0) return this.card(row, -1 - order);
      left[index] = null;
      return this.card(row, index);
    });
  }
}

/** Plan an event's journey while `before` is still on the screen. */
export function plan(
  root: HTMLElement,
  event: GameEvent,
  before: View,
  after: View,
): Journey | null {
  const places = new Places(root);
  const seat = event.seat ?? 0;
  const view: View = { ...after, phase: "play", turn: seat, moves: [] };
  if (event.kind === "draw") {
    return deal(places, view, { [`hand-${seat}`]: event.data.count as number });
  }
  if (event.kind === "deal" || event.kind === "redeal") {
    const hands = after.hand_sizes.map((size, holder) => [`hand-${holder}`, size]);
    return deal(places, { ...view, turn: after.turn }, Object.fromEntries(hands));
  }
  if (event.kind === "discard" || event.kind === "trail") {
    return discard(places, before, view, event.data.card as string);
  }
  if (event.kind === "capture" || event.kind === "take") {
    return capture(places, before, view, event.data as unknown as Capture);
  }
  return null;
}

function deal(places: Places, view: View, arriving: Record<string, number>): Journey {
  const rows = Object.entries(arriving);
  const total = rows.reduce((sum, [, count]) => sum + count, 0);
  const launch = (flights: Flights, ms: number): void => {
    const gap = total > 1 ? (ms * 0.4) / (total - 1) : 0;
    let sent = 0;
    for (const [row, count] of rows) {
      const hand = view.hands[Number(row.slice(5))];
      for (let index = -count; index < 0; index++) {
        const stops = [{ box: places.spot("stock") }, { box: places.card(row, index) }];
        const picture = cardPicture(hand?.at(index) ?? null);
        flights.send(picture, stops, ms - gap * (total - 1), gap * sent++);
      }
    }
  };
  return { view, arriving, robbed: [], ms: Math.min(330 + total * 110, 1100), launch };
}

function discard(places: Places, before: View, view: View, card: string): Journey {
  const [from] = places.cards(`hand-${view.turn}`, [card], before.hands[view.turn]);
  const bundles = view.variant === "bundles";
  return {
    view: bundles ? view : { ...view, discards: before.discards },
    arriving: { table: 1 },
    robbed: [],
    ms: 520,
    launch(flights, ms) {
      const to = bundles ? places.card("table", -1) : places.spot("discards");
      flights.send(cardPicture(card), [{ box: from ?? to, turn: -8 }, { box: to }], ms);
    },
  };
}

/** The hand cards go to meet their match and rest there, then all travel to the pile together. */
function capture(places: Places, before: View, view: View, move: Capture): Journey {
  const seat = view.turn;
  const played = places.cards(`hand-${seat}`, move.cards, before.hands[seat]);
  const open =
    view.variant === "bundles"
      ? places.cards("table", move.discards, before.discards)
      : move.discards.map(() => places.spot("discards"));
  const taken = [
    ...move.stolen.map((steal) => ({ cards: steal.cards, box: places.spot(`pile-${steal.seat}`) })),
    ...open.map((box, index) => ({ cards: move.discards.slice(index, index + 1), box })),
  ];
  const piles = view.piles.map((pile, owner) =>
    owner === seat ? (before.piles[seat] ?? []) : pile,
  );
  const launch = (flights: Flights, ms: number): void => {
    const home = places.spot(`pile-${seat}`);
    for (const { cards, box } of taken) {
      const depth = Math.min(3, cards.length - 1);
      const picture = html`<span class="ryosto-stack ryosto-loot" data-depth=${depth}>${cardPicture(cards.at(-1) ?? null)}</span>`;
      flights.send(picture, [{ box }, { box, at: 0.55 }, { box: home }], ms);
    }
    for (const [index, card] of move.cards.entries()) {
      const meeting = taken[0]
        ? nudged(taken[0].box, 0.2 + index * 0.2, 0.3)
        : nudged(home, (index - (move.cards.length - 1) / 2) * 0.55, 0.12);
      const turn = taken[0] ? 8 + index * 6 : (index - (move.cards.length - 1) / 2) * 12;
      const rest = [0.3, taken[0] ? 0.55 : 0.78].map((at) => ({ box: meeting, at, turn }));
      flights.send(cardPicture(card), [{ box: played[index] ?? home }, ...rest, { box: home }], ms);
    }
  };
  const robbed = move.stolen.map((steal) => steal.seat);
  const ms = robbed.length > 0 ? 1600 : taken.length > 0 ? 1250 : 1050;
  return { view: { ...view, piles }, arriving: {}, robbed, ms, launch };
}
