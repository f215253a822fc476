import type { PageActions } from "../view/view.ts";
import type { App } from "./app.ts";
import { formationsDialog } from "./dialogs/formations.ts";
import { playersDialog } from "./dialogs/players.ts";

/** What the page does for the buttons and keys of the open match's table. */
export function tableActions(app: App): PageActions {
  const { current, match, view } = app;
  const isSpectator = match.seats.white === "live" && match.seats.black === "live";
  return {
    rematch: isSpectator ? undefined : () => app.rematch(),
    review: () => current.startReview(),
    mute: () => toggleSound(app),
    formations: () => app.showDialog(formationsDialog(app, view)),
    editPlayers: () => app.showDialog(playersDialog(app, match)),
  };
}

function toggleSound(app: App): void {
  const sound = !app.settings.sound;
  app.tell(sound ? "Sounds are on." : "Sounds are off.");
  app.configure({ sound });
}
