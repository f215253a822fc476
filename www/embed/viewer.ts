// go-chess-viewer.js: <go-chess> for pages on which nobody plays.

import { unsafeCSS } from "lit";
import { BoardElement } from "../board/board-element.ts";
import { define } from "../common/define.ts";
import { refusal } from "../common/refusal.mjs";
import type { Match } from "../match/match.ts";
import moves from "../styles/moves.css?inline";
import replay from "../styles/replay.css?inline";
import unseen from "../styles/unseen.css?inline";
import type { Mode } from "./attributes.ts";
import { EmbedElement } from "./element.ts";
import { MoveElement } from "./move-element.ts";
import { Replay } from "./replay.ts";
import type { Session, SessionHost } from "./session.ts";

class ViewerElement extends EmbedElement {
  static override styles = [...EmbedElement.styles, unsafeCSS(moves + replay + unseen)];

  protected override openSession(host: SessionHost, match: Match, mode: Mode): Session {
    if (mode === "viewer") return new Replay(host, match);
    match.dispose();
    const message = `This script only shows games and diagrams. For mode="${mode}", load go-chess.js in its place.`;
    throw refusal("bad-attribute", message, {
      reason: "viewer",
      name: "mode",
      value: mode,
      expected: "one-of",
      choices: ["viewer", "diagram", "catalogue"],
    });
  }
}

function defineElements(): void {
  define("gochess-board", BoardElement);
  define("go-chess", ViewerElement);
  define("go-chess-move", MoveElement);
}

// A page that has both scripts gets the one that can do everything, even if that one is deferred.
function defineUnlessOutdone(): void {
  const isComing = document.querySelector('script[src*="go-chess.js"]') !== null;
  if (isComing && document.readyState !== "complete") addEventListener("load", defineElements);
  else defineElements();
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", defineUnlessOutdone);
else defineUnlessOutdone();
