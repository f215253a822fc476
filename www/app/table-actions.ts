// What the full page adds to the table of its open match.

import { nextOpponent } from "../ladder/play.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { t } from "../text/index.ts";
import { ReplyDraft } from "../view/reply-draft.ts";
import type { PageActions } from "../view/view.ts";
import { playersDialog } from "./dialogs/players.ts";
import { SAVED_GOAL_LOG } from "./goal-log.ts";
import type { OpenMatch } from "./open-match.ts";
import type { Settings } from "./settings.ts";

interface Host extends ScreenHost {
  readonly current: OpenMatch;
  readonly settings: Settings;
  rematch(): void;
  tell(text: string): void;
  configure(changes: Partial<Settings>): void;
}

export function tableActions(app: Host): PageActions {
  const { current } = app;
  const { match } = current;
  const isSpectator = match.seats.white === "live" && match.seats.black === "live";
  return {
    rematch: isSpectator ? undefined : () => app.rematch(),
    review: () => current.startReview(),
    nextStep: () => nextOpponent(app, match),
    standing: () => current.scorer.standing,
    mute: () => toggleSound(app),
    editPlayers: () => app.showDialog(playersDialog(app, match)),
    goalLog: SAVED_GOAL_LOG,
    replies: new ReplyDraft(current.view),
  };
}

function toggleSound(app: Host): void {
  const sound = !app.settings.sound;
  app.tell(t(sound ? "sounds-on" : "sounds-off"));
  app.configure({ sound });
}
