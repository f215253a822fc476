// go-chess-viewer.js: <go-chess> for pages on which nobody plays.

import { unsafeCSS } from "lit";
import { define } from "../common/define.ts";
import { refusal } from "../common/refusal.mjs";
import type { Match } from "../match/match.ts";
import moves from "../styles/moves.css?inline";
import replay from "../styles/replay.css?inline";
import unseen from "../styles/unseen.css?inline";
import { EmbedElement } from "./element.ts";
import { Replay } from "./replay.ts";
import type { Session, SessionHost } from "./session.ts";

class ViewerElement extends EmbedElement {
  static override styles = [...EmbedElement.styles, unsafeCSS(moves + replay + unseen)];

  protected override openSession(host: SessionHost, match: Match, isPlayed: boolean): Session {
    if (!isPlayed) return new Replay(host, match);
    match.dispose();
    const message =
      "This script only shows games. Set mode to viewer or diagram, or load go-chess.js in its place.";
    throw refusal("bad-attribute", message, {
      name: "mode",
      value: "play",
      expected: "one-of",
      choices: ["viewer", "diagram", "catalogue"],
    });
  }
}

// A page that has both scripts gets the one that can do everything.
const defineElement = (): void => define("go-chess", ViewerElement);
if (document.readyState === "loading") addEventListener("DOMContentLoaded", defineElement);
else defineElement();
