import type { Player, Source } from "./player.ts";

/** A friend elsewhere, whose actions arrive over a connection. */
export class LivePlayer implements Player {
  readonly grantsTakebacks = false;

  mayAct(source: Source): boolean {
    return source === "live";
  }

  /** The connection watches the match itself. */
  follow(): void {}
}
