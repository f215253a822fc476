// The playtest lab: the computer plays itself, and the page reports what it finds.

import { html } from "lit";
import type { App, Screen } from "../app/app.ts";
import { Lab } from "./lab.ts";
import "./lab-element.ts";

/** It outlives its screen, so that the report is still there at the next visit. */
let kept: Lab | undefined;

/** With `rules`, it starts to test them at once. */
export function labScreen(app: App, rules?: string): Screen {
  kept ??= new Lab();
  const lab = kept;
  if (rules !== undefined) {
    lab.fill({ rules, vs: undefined, challengerLevel: "", challengerBuilds: "" });
    lab.start();
  }
  return {
    view: () =>
      html`<gochess-lab .app=${app} .lab=${lab} .appearance=${app.settings}></gochess-lab>`,
    get table() {
      return lab.viewing?.table;
    },
    leave() {
      lab.stop();
      lab.view();
    },
  };
}
