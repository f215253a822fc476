import { html } from "lit";
import type { Library } from "../../match/library.ts";
import type { Match } from "../../match/match.ts";
import type { Dialog, DialogHost } from "../../panels/dialog.ts";
import { button } from "../../panels/parts.ts";
import { downloadRecord } from "../downloads.ts";

export function unsavedDialog(
  host: DialogHost,
  match: Match,
  library: Library,
  leave: () => void,
): Dialog {
  const stay = (): void => host.showDialog(undefined);
  const proceed = (): void => {
    stay();
    leave();
  };
  return {
    title: "This game is not saved",
    body: () =>
      html`<p>It could not be saved: ${library.failure}. If you leave it, you will find it under My games, but only until this tab is closed.</p>`,
    footer: () =>
      html`${button("Save it as a file", () => downloadRecord(library, match))}${button("Leave it", proceed)}${button("Stay in it", stay, "primary")}`,
  };
}
