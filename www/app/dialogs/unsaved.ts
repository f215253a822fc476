import { html } from "lit";
import type { Library } from "../../match/library.ts";
import type { Match } from "../../match/match.ts";
import type { Dialog, DialogHost } from "../../panels/dialog.ts";
import { button } from "../../panels/parts.ts";
import { t } from "../../text/index.ts";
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
    title: t("unsaved-title"),
    body: () => html`<p>${t("unsaved-text", { reason: library.failure ?? "" })}</p>`,
    footer: () =>
      html`${button(t("unsaved-download"), () => downloadRecord(library, match))}${button(t("unsaved-leave"), proceed)}${button(t("unsaved-stay"), stay, "primary")}`,
  };
}
