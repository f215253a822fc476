// The lessons, the puzzles and the example game, as a screen of the full page.

import { html } from "lit";
import type { Screen, ScreenHost } from "../panels/screen.ts";
import { School } from "./school.ts";
import "./learn-element.ts";

export function learnScreen(host: ScreenHost): Screen {
  const school = new School(host);
  return {
    render: () =>
      html`<gochess-learn .school=${school} .appearance=${host.settings}></gochess-learn>`,
    show: (id) => school.show(id),
    get view() {
      return school.drill?.view;
    },
    leave: () => school.show(""),
  };
}
