/** Läpsy's moving cards. Nothing waits for an animation, so none can change the pace. */
import { html } from "lit";
import { cardPicture } from "../../shared/cards.ts";
import { Flights, prefersStillness } from "../../shared/motion.ts";
import type { Verdict } from "./view.ts";

/** From a card leaving its stack to its face being shown. */
export const FLIGHT_MS = 130;
/** From a verdict's cards setting off to their being counted. */
export const TRAVEL_MS = 400;

export class Motion {
  private readonly flights: Flights;

  constructor(private readonly table: HTMLElement) {
    this.flights = new Flights(() => table.querySelector<HTMLElement>(".lapsy-air") ?? table);
  }

  /** A card goes to the pile face down, and turns on its edge as it arrives. */
  flip(seat: number | null): void {
    const stops = this.stops(this.stack(seat), this.table.querySelector(".lapsy-spot"));
    const picture = html`<div class="lapsy-turning">${cardPicture(null)}</div>`;
    if (stops && !prefersStillness()) this.flights.send(picture, stops, FLIGHT_MS);
  }

  /** Fines go from stack to stack, and the pile, whose `top` cards are drawn, to its taker. */
  deliver({ take, fines }: Verdict, top: string[]): void {
    const send = (card: string | null, from: Element | null, seat: number, order: number) => {
      const stops = this.stops(from, this.stack(seat));
      if (stops) this.flights.send(cardPicture(card), stops, TRAVEL_MS - 90, order * 15);
    };
    for (const { from, to } of fines) {
      for (const [order, seat] of to.entries()) send(null, this.stack(from), seat, order);
    }
    if (!take) return;
    for (const [order, from] of [...this.table.querySelectorAll(".lapsy-card")].entries()) {
      send(top[order] ?? null, from, take.seat, order);
    }
  }

  clear(): void {
    this.flights.clear();
  }

  /** Answer a press in the next frame, before the rules have said anything. */
  flash(seat: number, move: string): void {
    const pressed = { filter: "brightness(1.3)", scale: prefersStillness() ? 1 : 0.95, offset: 0 };
    this.table
      .querySelector(`[data-zone="${seat}"] [data-move="${move}"]`)
      ?.animate([pressed], { duration: 220, easing: "ease-out" });
  }

  private stack(seat: number | null): Element | null {
    return this.table.querySelector(`[data-seat="${seat}"] .lapsy-stack`);
  }

  private stops(from: Element | null, to: Element | null) {
    return from && to && [from, to].map((element) => ({ box: element.getBoundingClientRect() }));
  }
}
