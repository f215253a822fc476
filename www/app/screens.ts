import { type AnalysisHost, AnalysisScreen } from "../analysis/screen.ts";
import type { EditorScreen } from "../editor/index.ts";
import { editorScreen } from "../editor/index.ts";
import type { LabScreen } from "../lab/index.ts";
import { labScreen } from "../lab/index.ts";
import { ladderScreen, progressScreen } from "../ladder/index.ts";
import { learnScreen } from "../learn/index.ts";
import type { Screen, ScreenHost } from "../panels/screen.ts";
import { puzzlesScreen } from "../puzzles/index.ts";

type Host = ScreenHost & AnalysisHost;

/** Each screen, by the first part of its address. */
const MAKERS = {
  learn: learnScreen,
  puzzles: puzzlesScreen,
  ladder: ladderScreen,
  progress: progressScreen,
  lab: labScreen,
  analysis: (host: Host) => new AnalysisScreen(host),
  editor: (host: Host) => editorScreen(host, () => host.view),
} satisfies Record<string, (host: Host) => Screen>;

type Name = keyof typeof MAKERS;

function isName(name: string): name is Name {
  return Object.hasOwn(MAKERS, name);
}

/** The screens, each made at its first visit and kept for the next. */
export class Screens {
  /** Missing while the game is on show. */
  current: Screen | undefined;
  #host: Host;
  #fragment = "";
  #made = new Map<Name, Screen>();

  constructor(host: Host) {
    this.#host = host;
  }

  get lab(): LabScreen {
    return this.#named("lab") as LabScreen;
  }

  get editor(): EditorScreen {
    return this.#named("editor") as EditorScreen;
  }

  /** Shows the screen that a fragment names, or else none. Returns whether it names one. */
  show(fragment: string): boolean {
    const [name = "", ...parts] = fragment.split("/");
    const screen = isName(name) ? this.#named(name) : undefined;
    if (screen !== this.current) {
      this.current?.leave?.();
      if (screen instanceof AnalysisScreen) screen.origin = this.current && this.#fragment;
    }
    this.#fragment = fragment;
    this.current = screen;
    this.current?.show(parts.join("/"));
    return this.current !== undefined;
  }

  #named(name: Name): Screen {
    const screen = this.#made.get(name) ?? MAKERS[name](this.#host);
    this.#made.set(name, screen);
    return screen;
  }
}
