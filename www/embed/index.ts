// go-chess.js. It defines <go-chess> and <go-chess-move>, and leaves no global behind.

import { unsafeCSS } from "lit";
import { define } from "../common/define.ts";
import type { Match } from "../match/match.ts";
import { guardPresses } from "../panels/presses.ts";
import moves from "../styles/moves.css?inline";
import overlays from "../styles/overlays.css?inline";
import replay from "../styles/replay.css?inline";
import study from "../styles/study.css?inline";
import toolbar from "../styles/toolbar.css?inline";
import unseen from "../styles/unseen.css?inline";
import { type Mode, wholeNumber } from "./attributes.ts";
import { EmbedElement, type Source } from "./element.ts";
import { MoveElement } from "./move-element.ts";
import { PuzzleSession } from "./puzzle-session.ts";
import { Replay } from "./replay.ts";
import type { Session, SessionHost } from "./session.ts";
import { readStudy, studyHeading } from "./study.ts";
import { TableSession } from "./table-session.ts";

class GoChessElement extends EmbedElement {
  static override styles = [
    ...EmbedElement.styles,
    ...[overlays, toolbar, moves, replay, study, unseen].map((css) => unsafeCSS(css)),
  ];

  constructor() {
    super();
    guardPresses(this);
  }

  protected override readSource(host: SessionHost, mode: Mode): Source {
    if (mode !== "study" && mode !== "puzzle") return super.readSource(host, mode);
    const chapters = readStudy(host.attributes);
    const choose = (index: number): void => host.restart({ chapter: String(index + 1) });
    return { heading: () => studyHeading(chapters, choose), open: chapters.open };
  }

  protected override openSession(host: SessionHost, match: Match, mode: Mode): Session {
    if (mode === "study") return new Replay(host, match);
    if (mode !== "puzzle") return new TableSession(host, match, mode === "play");
    return new PuzzleSession(host, match, wholeNumber(host.attributes, "step") ?? 0);
  }
}

define("go-chess", GoChessElement);
define("go-chess-move", MoveElement);
