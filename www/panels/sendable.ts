import { html, nothing, type TemplateResult } from "lit";
import { t } from "../text/index.ts";
import { copyable } from "./fields.ts";

/** A link for someone else. On a phone it goes to the share sheet too. */
export function sendable(
  label: string,
  url: string,
  copyLabel: string,
  onSend?: () => void,
): TemplateResult {
  const hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  // Closing the sheet rejects, and is no fault.
  const share = (): void => void navigator.share({ url }).catch(() => {});
  return html`<div class="sendable" @click=${onSend} @copy=${onSend}>
    ${copyable(label, url, copyLabel, hasShareSheet ? "" : "primary")}
    ${hasShareSheet ? html`<button class="button primary" @click=${share}>${t("link-share")}</button>` : nothing}
  </div>`;
}
