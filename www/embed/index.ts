// go-chess.js. It defines <go-chess>, and leaves no global behind.

import { unsafeCSS } from "lit";
import { define } from "../common/define.ts";
import type { Match } from "../match/match.ts";
import { guardPresses } from "../panels/presses.ts";
import overlays from "../styles/overlays.css?inline";
import toolbar from "../styles/toolbar.css?inline";
import { EmbedElement } from "./element.ts";
import type { Session, SessionHost } from "./session.ts";
import { TableSession } from "./table-session.ts";

class GoChessElement extends EmbedElement {
  static override styles = [...EmbedElement.styles, unsafeCSS(overlays), unsafeCSS(toolbar)];

  constructor() {
    super();
    guardPresses(this);
  }

  protected override openSession(host: SessionHost, match: Match, isPlayed: boolean): Session {
    return new TableSession(host, match, isPlayed);
  }
}

define("go-chess", GoChessElement);
