// The lessons, the puzzles and the example game, as a screen of the full page.

import { html } from "lit";
import type { App, Screen } from "../app/app.ts";
import "./learn-element.ts";
import { School } from "./school.ts";

export function learnScreen(app: App): Screen {
  const school = new School(app);
  return {
    view: () => html`<gochess-learn .school=${school} .appearance=${app.settings}></gochess-learn>`,
    get table() {
      return school.drill?.table;
    },
    leave: () => school.open(undefined),
  };
}
