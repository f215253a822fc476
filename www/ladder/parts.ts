// What the ladder and the page of progress share.

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../panels/parts.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { t } from "../text/index.ts";
import { logFailure } from "./results.ts";

/** `other` is the button that leads to the other of the two screens. */
export function heading(host: ScreenHost, title: string, other: TemplateResult): TemplateResult {
  const reason = logFailure();
  return html`<header>
      <h1 tabindex="-1">${title}</h1>
      ${other}${button(t(host.hasGame ? "learn-leave" : "button-back"), () => host.go())}
    </header>
    ${reason ? html`<p class="alert urgent">${t("progress-unsaved", { reason })}</p>` : nothing}`;
}
