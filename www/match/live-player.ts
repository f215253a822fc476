import type { Player, Source } from "./player.ts";

/** A friend elsewhere, whose actions arrive over a connection or, failing that, in links. */
export class LivePlayer implements Player {
  readonly grantsTakebacks = false;

  mayAct(source: Source): boolean {
    return source === "live" || source === "link";
  }

  /** The session watches the match itself. */
  follow(): void {}
}
