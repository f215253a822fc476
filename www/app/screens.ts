import type { EditorScreen } from "../editor/index.ts";
import { editorScreen } from "../editor/index.ts";
import type { LabScreen } from "../lab/index.ts";
import { labScreen } from "../lab/index.ts";
import { learnScreen } from "../learn/index.ts";
import type { Screen, ScreenHost } from "../panels/screen.ts";
import type { View } from "../view/view.ts";

/** The screens, each made at its first visit and kept for the next. */
export class Screens {
  /** Missing while the game is on show. */
  current: Screen | undefined;
  #host: ScreenHost & { view: View };
  #made: { learn?: Screen; lab?: LabScreen; editor?: EditorScreen } = {};

  constructor(host: ScreenHost & { view: View }) {
    this.#host = host;
  }

  get lab(): LabScreen {
    this.#made.lab ??= labScreen(this.#host);
    return this.#made.lab;
  }

  get editor(): EditorScreen {
    this.#made.editor ??= editorScreen(this.#host, () => this.#host.view);
    return this.#made.editor;
  }

  /** Shows the screen that a fragment names, or else none. Returns whether it names one. */
  show(fragment: string): boolean {
    const [, name, part = ""] = /^(learn|lab|editor)(?:\/(.*))?$/.exec(fragment) ?? [];
    const screen = this.#named(name);
    if (screen !== this.current) this.current?.leave?.();
    this.current = screen;
    this.current?.show(part);
    return this.current !== undefined;
  }

  #named(name: string | undefined): Screen | undefined {
    if (name === "lab") return this.lab;
    if (name === "editor") return this.editor;
    if (name !== "learn") return undefined;
    this.#made.learn ??= learnScreen(this.#host);
    return this.#made.learn;
  }
}
