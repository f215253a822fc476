import { Notifier } from "../common/notifier.ts";
import type { Players } from "../match/players.ts";
import type { Cursor } from "./cursor.ts";

/** The armies that the side to move could build, and the piece that it points at. */
export class Planner extends Notifier {
  constructor(_cursor: Cursor, _players: Players) {
    super();
  }

  start(): void {}

  stop(): void {}
}
