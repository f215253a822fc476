// Every piece that can be built, as a tile with its cost, and more about the one pointed at.

import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Kind } from "../engine/catalogue.ts";
import type { Outlook, Way } from "../engine/index.ts";
import { atomsInWords, opposite, piecesInWords } from "../engine/words.ts";
import { listed, paragraph, t } from "../text/index.ts";
import { isLoose } from "../view/outlook.ts";
import type { Palette } from "../view/palette.ts";
import {
  canBuild,
  choosePiece,
  inPaletteOrder,
  isTakenByOpponent,
  whyNot,
} from "../view/palette.ts";
import type { Planner } from "../view/planner.ts";
import type { View } from "../view/view.ts";
import { pieceImages, worth } from "./catalogue.ts";
import type { Markup } from "./parts.ts";
import { cost, figure } from "./parts.ts";

const FIGURE_PIXELS = 48;
/** Up to so many tiles have room for their names. */
const FEW_KINDS = 8;

function kindsOf({ cursor: { catalogue } }: View, { pieces }: Outlook): Kind[] {
  return inPaletteOrder(pieces.flatMap(({ code }) => catalogue.find(code) ?? []));
}

/** Listeners by which a mouse or the keyboard points at something. A finger cannot. */
export function pointing(
  planner: Planner,
  at: Planner["pointed"],
): Record<"over" | "focus" | "away", (event: Event) => void> {
  return {
    over(event) {
      if ((event as PointerEvent).pointerType !== "touch") planner.point(at);
    },
    focus(event) {
      if ((event.currentTarget as Element).matches(":focus-visible")) planner.point(at);
    },
    away() {
      if (planner.pointed === at) planner.point(undefined);
    },
  };
}

/** The palette is one stop for Tab, and the arrow keys go from tile to tile. */
function moveFocus(event: KeyboardEvent): void {
  const tiles = [...(event.currentTarget as Element).querySelectorAll("button")];
  const index = tiles.indexOf(event.target as HTMLButtonElement);
  const columns = tiles.filter(({ offsetTop }) => offsetTop === tiles[0]?.offsetTop).length;
  const targets: Record<string, number> = {
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    ArrowUp: index - columns,
    ArrowDown: index + columns,
    Home: 0,
    End: tiles.length - 1,
  };
  const target = targets[event.key];
  if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  tiles[target]?.focus();
}

export function paletteTiles(view: View, palette: Palette): TemplateResult {
  const { planner, input } = view;
  const { side, outlook, after } = palette;
  const kinds = kindsOf(view, outlook);
  const tabStop =
    palette.code ?? (kinds.find(({ code }) => canBuild(outlook, code)) ?? kinds[0])?.code;

  const tile = (kind: Kind): TemplateResult => {
    const { code, name } = kind;
    const isOpen = canBuild(outlook, code);
    const isLost = isOpen && code !== palette.code && after !== undefined && !canBuild(after, code);
    const owner = isTakenByOpponent(view, outlook, code) ? opposite(side) : side;
    const count = outlook.state.units.filter(
      (unit) => unit.color === side && unit.code === code,
    ).length;
    const words = [
      t("palette-tile", { piece: name, stones: atomsInWords(kind), count }),
      isOpen ? "" : whyNot(view, outlook, kind),
    ];
    const label = words.join(" ").trim();
    const { over, focus, away } = pointing(planner, code);
    // A key or a screen reader clicks with a `detail` of 0.
    const choose = ({ detail }: MouseEvent): void =>
      choosePiece(view, code, planner.pointed === code || detail === 0);
    return html`<button class=${classMap({ tile: true, closed: !isOpen, lost: isLost })} data-code=${code}
      title=${label} tabindex=${code === tabStop ? 0 : -1}
      aria-pressed=${input.selection.kind === "sites" && input.selection.code === code}
      @pointermove=${over} @pointerdown=${over} @focus=${focus} @pointerleave=${away} @blur=${away} @click=${choose}>
      <span class="art" aria-hidden="true">${figure(owner, kind, FIGURE_PIXELS)}${count > 0 ? html`<b data-count=${count}></b>` : nothing}</span>
      <span class="name" aria-hidden="true">${name}</span><span aria-hidden="true">${cost(kind)}</span>
      <span class="unseen">${label}</span>
    </button>`;
  };
  return html`<div class=${classMap({ palette: true, few: kinds.length <= FEW_KINDS })} role="toolbar" aria-label=${t("palette-title")} @keydown=${moveFocus}>${kinds.map(tile)}</div>`;
}

/** The piece that is pointed at: how it moves, where it would come from, and what it would leave. */
export function aboutPiece(
  view: View,
  { side, outlook, code, way, after }: Palette,
): TemplateResult {
  const kind = code ? view.cursor.catalogue.find(code) : undefined;
  const about = (kind: Kind): Markup => {
    const prospects =
      way && after
        ? paragraph(originOf(view, outlook, way), leftBy(view, outlook, after, kind))
        : whyNot(view, outlook, kind);
    return html`<div class="entry">${pieceImages(kind, side)}
      <div><p class="title">${kind.name}</p><p>${prospects}</p><p class="note">${kind.description}</p>${worth(kind)}</div></div>`;
  };
  return html`<div class="about" aria-live="polite">${kind ? about(kind) : nothing}</div>`;
}

/** The finished pieces that a way would use up, if any, as a sentence. */
export function piecesUsed({ cursor }: View, { state }: Outlook, way: Way): string {
  const used = state.units.filter((unit) => way.inputs.includes(unit.square) && !isLoose(unit));
  return used.length > 0
    ? t("palette-uses-up", { pieces: piecesInWords(used, cursor.catalogue) })
    : "";
}

function originOf(view: View, outlook: Outlook, way: Way): string {
  const origin = t("palette-origin", { squares: listed(way.inputs), square: way.square });
  return paragraph(origin, piecesUsed(view, outlook, way));
}

/** What would stay buildable, told by the shorter of the two lists. */
function leftBy(view: View, outlook: Outlook, after: Outlook, built: Kind): string {
  const { catalogue } = view.cursor;
  const codes = kindsOf(view, outlook).map(({ code }) => code);
  const kept = codes.filter((code) => canBuild(after, code));
  const lost = codes.filter(
    (code) => code !== built.code && canBuild(outlook, code) && !kept.includes(code),
  );
  const gainsAny = kept.some((code) => !canBuild(outlook, code));
  if (kept.length === 0) return t("palette-leaves-nothing");
  if (gainsAny || kept.length <= lost.length)
    return t("palette-leaves", { pieces: catalogue.namesOf(kept) });
  if (lost.length === 0) return t("palette-leaves-all");
  return t("palette-rules-out", { pieces: catalogue.namesOf(lost) });
}
