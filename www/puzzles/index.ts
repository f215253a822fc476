// The puzzles, as a screen of the full page.

import { html } from "lit";
import type { Screen, ScreenHost } from "../panels/screen.ts";
import { loadPuzzles } from "./load.ts";
import { Trainer } from "./trainer.ts";
import "./puzzles-element.ts";

export function puzzlesScreen(host: ScreenHost): Screen {
  const trainer = new Trainer(host, loadPuzzles);
  return {
    render: () =>
      html`<gochess-puzzles .trainer=${trainer} .appearance=${host.settings}></gochess-puzzles>`,
    show: (part) => trainer.show(part),
    get view() {
      return trainer.run?.view;
    },
    leave: () => trainer.close(),
  };
}
