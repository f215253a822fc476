// The ladder and the page of progress, as screens of the full page.

import type { Screen, ScreenHost } from "../panels/screen.ts";
import { ladderView } from "./ladder-view.ts";
import { progressView } from "./progress-view.ts";
import { nextRung } from "./results.ts";
import { type Rung, rungAt } from "./rungs.ts";

/** `#ladder/3` introduces that rung, and `#ladder` the next one to climb. */
export function ladderScreen(host: ScreenHost): Screen {
  let named: Rung | undefined;
  return {
    render: () => ladderView(host, named ?? nextRung()),
    show: (level) => {
      named = rungAt(Number(level));
      scrollTo(0, 0);
    },
  };
}

export function progressScreen(host: ScreenHost): Screen {
  return { render: () => progressView(host), show: () => scrollTo(0, 0) };
}
