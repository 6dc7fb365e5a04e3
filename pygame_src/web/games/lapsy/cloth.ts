/** The parts of the table: a seat, the pile, the hands on it, and the line above them. */
import { html, nothing, svg, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { cardPicture } from "../../shared/cards.ts";
import { cardCount, counted } from "../../shared/finnish.ts";
import type { Options, Seat } from "../../shared/types.ts";
import { gain, type Hand, type Take, type Verdict, type View } from "./view.ts";

/** All that is drawn at one moment. */
export interface Scene {
  seats: Seat[];
  options: Options;
  view: View;
  hands: Hand[];
  verdict: Verdict | null;
  /** The verdict's cards have reached their new owners. */
  delivered: boolean;
  /** A card is on its way, so the pile has made room for it. */
  incoming: boolean;
  /** The seat that is spoken to as "sinä". */
  you: number | null;
  /** The direction of each seat from the pile, in degrees clockwise from the bottom. */
  angles: Map<number, number>;
  timeLeft: number | null;
  away: number[];
  /** A word about a seat's press that did not count. */
  notes: Map<number, string>;
}

const FINGERS = "M31 58 24 22M45 54 43 11M59 54l3-40M71 60l9-32M34 82 11 59";
const PALM = "M27 56q22-12 49 2 3 26-10 38-14 7-28 0Q25 82 27 56Z";

export function handPicture(): TemplateResult {
  const shape = (ink: string, edge: number) =>
    svg`<g stroke=${ink} stroke-linecap="round" stroke-linejoin="round">
      <path d=${FINGERS} fill="none" stroke-width=${12 + edge}></path>
      <path d=${PALM} fill=${ink} stroke-width=${2 + edge}></path>
    </g>`;
  return html`<svg class="lapsy-palm" viewBox="0 0 92 106" aria-hidden="true">
    ${shape("var(--on-seat)", 5)}${shape("currentColor", 0)}
  </svg>`;
}

export function colourOf(seat: number): string {
  return `--seat: var(--seat-${seat})`;
}

function dots(attempts: number): TemplateResult {
  return html`<span class="lapsy-dots" aria-hidden="true">
    ${Array.from({ length: attempts }, () => html`<i></i>`)}
  </span>`;
}

function reaction({ ms, handicap }: Hand): string {
  return ms === null ? "" : `${ms}${handicap ? ` + ${handicap}` : ""} ms`;
}

function totalOf({ ms, handicap }: Hand): number | null {
  return ms === null ? null : ms + handicap;
}

/** Equal times share a place, and a false slap has none. */
function placeOf(hand: Hand, hands: Hand[]): TemplateResult {
  const isLevel = (other: Hand): boolean =>
    other === hand || (hand.ms !== null && totalOf(other) === totalOf(hand));
  const place = hands.filter(({ valid }) => valid).findIndex(isLevel) + 1;
  return hand.valid
    ? html`<b class="lapsy-place">${place}</b>`
    : html`<b class="lapsy-place" data-false role="img" aria-label="turha">✕</b>`;
}

/** A seat's own place in the race, for a zone and for a table too small to list every hand. */
function ownResult(hands: Hand[], seat: number): TemplateResult | typeof nothing {
  const hand = hands.find((other) => other.seat === seat);
  if (!hand) return nothing;
  return html`<span class="lapsy-own">
    ${placeOf(hand, hands)} ${hand.ms === null ? "" : `${totalOf(hand)} ms`}
  </span>`;
}

function seatTag(scene: Scene, seat: number): string {
  const state = scene.view.seats[seat];
  if (state?.banned) return "kielto";
  if (scene.away.includes(seat)) return "käsi poissa";
  return scene.notes.get(seat) ?? "";
}

export function seatPlace(scene: Scene, seat: number): TemplateResult {
  const { view, verdict } = scene;
  const cards = view.seats[seat]?.cards ?? 0;
  const inTurn = view.turn === seat;
  const change = verdict && scene.delivered ? gain(verdict, seat) : 0;
  const tag = seatTag(scene, seat);
  return html`<div
    class="lapsy-seat"
    data-seat=${seat}
    ?data-turn=${inTurn}
    style="${colourOf(seat)}; --depth: ${Math.min(Math.ceil(cards / 8), 7)}"
  >
    <span class="lapsy-name">${scene.seats[seat]?.name}</span>
    <span class="lapsy-stack" ?data-empty=${cards === 0} aria-hidden="true">
      ${cards > 0 ? cardPicture(null) : nothing}
      <b class="lapsy-count">${cards}</b>
      ${change ? html`<b class="lapsy-gain">${change > 0 ? "+" : "−"}${Math.abs(change)}</b>` : nothing}
    </span>
    <span class="visually-hidden">
      ${cardCount(cards)}${inTurn ? ", vuorossa" : ""}
    </span>
    ${inTurn && view.challenge ? dots(view.challenge.attempts) : nothing}
    ${ownResult(scene.hands, seat)}
    ${tag ? html`<span class="lapsy-tag">${tag}</span>` : nothing}
  </div>`;
}

function status({ view, verdict, seats, you }: Scene): TemplateResult | typeof nothing {
  const name = (seat: number) => html`<span class="lapsy-who">${seats[seat]?.name}</span>`;
  if (verdict?.title && (view.pile.count > 0 || !verdict.take)) {
    const isFault = verdict.places.length === 0;
    return html`<p class="lapsy-status" data-kind=${isFault ? "fault" : "slap"}>${verdict.title}</p>`;
  }
  const { turn, challenge } = view;
  if (turn === null) {
    return challenge?.attempts === 0
      ? html`<p class="lapsy-status">Yritykset loppuivat</p>`
      : nothing;
  }
  if (challenge) {
    return html`<p class="lapsy-status" data-kind="challenge" style=${colourOf(turn)}>
      <span class="lapsy-line">${turn === you ? "Sinulla on" : html`${name(turn)}:`}</span>
      ${counted(challenge.attempts, "yritys", "yritystä")}
    </p>`;
  }
  return html`<p class="lapsy-status">
    ${turn === you ? "Sinun vuorosi" : html`Vuorossa ${name(turn)}`}
  </p>`;
}

/** A card's tilt depends on its place alone, so that it lies still while others come. */
function tilt(place: number): number {
  return ((place * 7) % 9) - 4;
}

function fan(scene: Scene, depth: number): TemplateResult {
  const { top, face_up } = scene.view.pile;
  const cards = top.map((card, index) => ({ card, place: face_up - top.length + index }));
  return html`${repeat(
    cards,
    ({ place }) => place,
    ({ card, place }) => {
      const age = face_up - 1 - place + Number(scene.incoming);
      return html`<div
        class="lapsy-card"
        style="--age: ${Math.min(age, depth - 1)}; --tilt: ${tilt(place)}deg"
        ?data-lit=${scene.verdict?.places.includes(place)}
      >
        ${cardPicture(card)}
      </div>`;
    },
  )}`;
}

/** What is left on show of a pile that has been taken. */
function recap(scene: Scene, take: Take): TemplateResult {
  const { cards, title } = take;
  const { name } = scene.seats[take.seat] ?? {};
  const [second, third] = scene.options.reverse ? ["otat", "ottaa"] : ["viet", "vie"];
  return html`<div class="lapsy-recap" ?data-slap=${take.bySlap} style=${colourOf(take.seat)}>
    ${title ? html`<b>${title}</b>` : nothing}
    ${cards.length > 0 ? html`<div>${cards.map(cardPicture)}</div>` : nothing}
    <p>
      ${take.seat === scene.you ? `Sinä ${second}` : `${name} ${third}`}
      ${counted(take.count, "kortin", "korttia")}
    </p>
  </div>`;
}

function handsOnPile({ hands, angles }: Scene): TemplateResult {
  return html`${repeat(
    hands,
    ({ seat }) => seat,
    ({ seat }) =>
      html`<div class="lapsy-hand" style="${colourOf(seat)}; --angle: ${angles.get(seat) ?? 0}deg">
        ${handPicture()}
      </div>`,
  )}`;
}

function ranking({ hands, seats }: Scene): TemplateResult {
  return html`<div class="lapsy-ranking">
    ${hands.map(
      (hand) => html`<p style=${colourOf(hand.seat)}>
        ${placeOf(hand, hands)}
        <span class="lapsy-who">${seats[hand.seat]?.name}</span>
        <span>${reaction(hand)}</span>
      </p>`,
    )}
  </div>`;
}

function clockFace(ms: number): TemplateResult {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return html`<span role="timer" class="lapsy-clock" ?data-soon=${seconds <= 20}>
    Aikaa ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}
  </span>`;
}

/** The corners of the cloth: the pile's bottom card where it matters, and the time left. */
export function corners({ view, options, verdict, timeLeft }: Scene): TemplateResult {
  const { bottom } = view.pile;
  const bottomCard = html`<span class="lapsy-bottom" ?data-lit=${verdict?.places.includes(0)}>
    ${bottom ? html`${cardPicture(bottom)} pohjalla` : nothing}
  </span>`;
  return html`<div class="lapsy-corners">
    ${options.top_bottom ? bottomCard : nothing} ${timeLeft === null ? nothing : clockFace(timeLeft)}
  </div>`;
}

export function middle(scene: Scene, onPress: (event: PointerEvent) => void): TemplateResult {
  const { view, options, verdict } = scene;
  const size = view.pile.count;
  const depth = options.run ? 4 : 3;
  return html`<div class="lapsy-middle" style="--fan: ${depth - 1}">
    <div class="lapsy-head">${status(scene)}</div>
    <div class="lapsy-pile" role="group" aria-label="Kasa" @pointerdown=${onPress}>
      <div class="lapsy-fan" ?data-judged=${Boolean(verdict?.places.length)}>
        <div class="lapsy-spot" ?data-bare=${size === 0 && !verdict?.take}></div>
        ${fan(scene, depth)} ${size > 0 ? handsOnPile(scene) : nothing}
      </div>
      ${verdict?.take && size === 0 ? recap(scene, verdict.take) : nothing}
    </div>
    <div class="lapsy-foot">
      ${size > 0 && scene.hands.length === 0 ? html`<span>Kasassa ${size}</span>` : nothing}
      ${ranking(scene)}
    </div>
  </div>`;
}
