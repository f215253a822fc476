// The playtest lab: the computer plays itself, and the page reports what it finds.

import { html } from "lit";
import { attempt } from "../common/attempt.ts";
import { Game } from "../engine/index.ts";
import { Match } from "../match/match.ts";
import { ONE_SCREEN } from "../match/seats.ts";
import type { Screen, ScreenHost } from "../panels/screen.ts";
import { t } from "../text/index.ts";
import { View } from "../view/view.ts";
import { Lab } from "./lab.ts";
import type { Viewing } from "./lab-element.ts";
import "./lab-element.ts";

export interface LabScreen extends Screen {
  /** Starts to test these rules at once. */
  playtest(rules: string): void;
  openReport(file: File): void;
}

/** A game's part of the address is its number, its seed and its link. */
function viewingOf(part: string): Viewing | undefined {
  const [, index = "", seed = "", link = ""] = /^(\d+)\/(\d+)\/(\w+)$/.exec(part) ?? [];
  const game = attempt(() => Game.fromLink(link));
  if (!game) return undefined;
  // Nothing saves this match, so moves are tried on a copy in My games.
  const view = new View(new Match(game, ONE_SCREEN), true);
  view.set({ showsResult: false, tab: "moves" });
  view.start();
  return { title: t("lab-game-of-seed", { index, seed }), view };
}

export function labScreen(host: ScreenHost): LabScreen {
  const lab = new Lab();
  let viewing: Viewing | undefined;
  const show = (part: string): void => {
    viewing?.view.dispose();
    viewing?.view.match.dispose();
    viewing = viewingOf(part);
    lab.refresh();
  };
  return {
    render: () =>
      html`<gochess-lab .host=${host} .lab=${lab} .viewing=${viewing} .appearance=${host.settings}></gochess-lab>`,
    show,
    get view() {
      return viewing?.view;
    },
    leave() {
      lab.stop();
      show("");
    },
    playtest(rules) {
      lab.fill({
        rules,
        vs: undefined,
        sweep: undefined,
        challengerLevel: "",
        challengerBuilds: "",
      });
      lab.start();
    },
    openReport: (file) => lab.open([file]),
  };
}
