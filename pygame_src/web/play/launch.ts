import type { GameRecord } from "../shared/types.ts";

/** Continue a record live, in the page's `<kp-play>` or, failing that, a bare one. */
export async function playRecord(record: GameRecord): Promise<void> {
  const { Play } = await import("../widgets/kp-play.ts");
  const play = document.querySelector("kp-play") ?? document.body.appendChild(new Play());
  if (play instanceof Play) await play.open({ record, practice: true });
}
