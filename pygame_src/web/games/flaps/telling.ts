/** Chooses what the message bar says about a frame, and what it sounds like. */
import type { Session, Sound } from "../../play/table.ts";
import type { Frame, GameEvent } from "../../shared/types.ts";
import type { View } from "./view.ts";

/** The kinds of event that most deserve the bar's two lines, first to last. */
const NEWS = ["lose", "warning", "damage", "safe", "conflict", "effect", "move", "raisin", "eat"];
/** A refusal or bad news is not pushed aside by everyday moves for this long. */
const KEEP_MS = 3000;
const SOUNDS: Record<string, Sound> = {
  lose: "steal",
  warning: "wrong",
  damage: "slap",
  effect: "collect",
  move: "flip",
  raisin: "flip",
};

function rank(event: GameEvent): number {
  const index = NEWS.indexOf(event.kind);
  return index < 0 ? NEWS.length : index;
}

export class Teller {
  private keptUntil = -Infinity;

  constructor(private readonly session: Session<View>) {}

  tell({ view, events, refusal }: Frame<View>, isOwn: boolean): void {
    const { session } = this;
    const told = events.filter((event) => event.text);
    // Of another's move, what happened matters more than why it was allowed.
    const news = told.filter((event) => isOwn || event.kind !== "conflict");
    const [main] = news.sort((a, b) => rank(a) - rank(b));
    const isBad = main?.seat === view.viewer && rank(main) <= NEWS.indexOf("damage");
    const isFree = isOwn || isBad || session.clock.now() >= this.keptUntil;
    for (const event of told) {
      if (event === main && isFree && !refusal) session.tell(event, isBad ? "bad" : "plain");
      else session.announce(event.text);
    }
    if (refusal) session.tell(refusal, "bad");
    if (refusal || isBad) this.keptUntil = session.clock.now() + KEEP_MS;

    const isMyTurn = events.some((event) => event.kind === "turn" && event.seat === view.viewer);
    const sound = refusal ? "wrong" : isMyTurn && !isBad ? "turn" : SOUNDS[main?.kind ?? ""];
    if (sound) session.sound(sound);
  }
}
