// The lessons and the example game, as a screen of the full page.

import { html } from "lit";
import type { Screen, ScreenHost } from "../panels/screen.ts";
import { Tutorial } from "./tutorial.ts";
import "./learn-element.ts";

export function learnScreen(host: ScreenHost): Screen {
  const tutorial = new Tutorial(host);
  return {
    render: () =>
      html`<gochess-learn .tutorial=${tutorial} .appearance=${host.settings}></gochess-learn>`,
    show: (id) => tutorial.show(id),
    get view() {
      return tutorial.run?.view;
    },
    leave: () => tutorial.show(""),
  };
}
