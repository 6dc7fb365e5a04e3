import type { GameRecord } from "../shared/types.ts";

/** Continue a record live, in the page's `<kp-play>` or, failing that, a bare one. */
export async function playRecord(record: GameRecord): Promise<void> {
  const { Play } = await import("../widgets/kp-play.ts");
  const play = document.querySelector("kp-play") ?? document.body.appendChild(new Play());
  // In a game that only bots have played, the visitor takes the first seat.
  const onlyBots = record.seats.every(({ bot }) => bot);
  const seats = record.seats.map((seat, n) =>
    onlyBots && n === 0 ? { ...seat, bot: null } : seat,
  );
  if (play instanceof Play) await play.open({ record: { ...record, seats }, practice: true });
}
