import { html, nothing } from "lit";
import { handoverAddress } from "../match/envelope.ts";
import type { Markup } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import { stepAt } from "../view/step.ts";
import type { ViewOptions } from "./attributes.ts";
import type { Session } from "./session.ts";

/** A link that opens the game on the full page. It is written out only when it is wanted. */
export function fullPageLink({ match, cursor }: Session, { site, offers }: ViewOptions): Markup {
  if (!site || !offers.includes("full-page")) return nothing;
  const aim = ({ currentTarget }: Event): void => {
    const step = stepAt(cursor, match.history);
    (currentTarget as HTMLAnchorElement).href = handoverAddress(site, match, step);
  };
  return html`<a class="button quiet" href=${site} target="_blank" rel="noopener"
    @pointerdown=${aim} @focus=${aim} @click=${aim}>${t("embed-full-page")}</a>`;
}
