import { html, nothing, svg } from "lit";
import { encode } from "uqr";
import type { Markup } from "../panels/parts.ts";
import { t } from "../text/index.ts";

/** A longer text makes a code that a phone cannot read from a screen. */
const MAX_TEXT_LENGTH = 900;

export function fitsQrCode(text: string): boolean {
  return text.length <= MAX_TEXT_LENGTH;
}

export function qrCode(text: string): Markup {
  if (!fitsQrCode(text)) return nothing;
  const { data, size } = encode(text, { border: 4 });
  const dots = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg class="qr" role="img" aria-label=${t("invitation-qr")} viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">
    ${svg`<rect width=${size} height=${size} fill="#fff" /><path d=${dots.join("")} />`}
  </svg>`;
}
