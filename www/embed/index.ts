// go-chess.js. It defines <go-chess>, and leaves no global behind.

import { unsafeCSS } from "lit";
import { define } from "../common/define.ts";
import type { Match } from "../match/match.ts";
import { guardPresses } from "../panels/presses.ts";
import overlays from "../styles/overlays.css?inline";
import toolbar from "../styles/toolbar.css?inline";
import type { Attributes } from "./attributes.ts";
import { EmbedElement } from "./element.ts";
import type { Session } from "./session.ts";
import { TableSession } from "./table-session.ts";

class GoChessElement extends EmbedElement {
  static override styles = [...EmbedElement.styles, unsafeCSS(overlays), unsafeCSS(toolbar)];

  constructor() {
    super();
    guardPresses(this);
  }

  protected override openSession(match: Match, isPlayed: boolean, attributes: Attributes): Session {
    return new TableSession(this, match, isPlayed, attributes);
  }
}

define("go-chess", GoChessElement);
