import { Notifier } from "../common/notifier.ts";
import type { Players } from "../match/players.ts";
import type { Cursor } from "./cursor.ts";

/** What the drops on show will probably end with. */
export class Forecaster extends Notifier {
  constructor(_cursor: Cursor, _players: Players) {
    super();
  }

  start(): void {}

  stop(): void {}
}
