import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { capitalized } from "../common/text.ts";
import type { Catalogue, Kind } from "../engine/catalogue.ts";
import { type Credit, costNote, creditOf } from "../engine/credit.ts";
import type { Color } from "../engine/index.ts";
import { COLORS, isAtom } from "../engine/words.ts";
import { listed, t } from "../text/index.ts";
import type { Cursor } from "../view/cursor.ts";
import { buildNear } from "../view/repeat.ts";
import type { View } from "../view/view.ts";
import { diagramLegend, moveDiagram } from "./move-diagram.ts";
import type { Markup } from "./parts.ts";
import { button, cost, figure, iconButton } from "./parts.ts";

const WORTH_NOTE =
  "A piece’s worth is the computer’s rough measure for a board of this size, with a rook at 5.";

const size = ({ wazirs, ferzes }: Kind): number => wazirs + ferzes;

function pieceImages(entry: Kind, color: Color): TemplateResult {
  return html`<span class="piece-art">${figure(color, entry, 44)}${guard([entry], () => moveDiagram(entry))}</span>`;
}

function price(entry: Kind, catalogue: Catalogue): TemplateResult {
  const plain = catalogue.plainOf(entry.code);
  if (plain) return html`<span class="cost">from the ${plain.name.split(" ")[0]}</span>`;
  if (isAtom(entry.code)) return html`<span class="cost">atom</span>`;
  if (entry.fromLeftovers) return html`<span class="cost">${t("from-leftovers")}</span>`;
  return html`<span class="cost">${cost(entry)}${catalogue.capInWords(entry)}</span>`;
}

/** Who has the pieces of a kind, once they fill a shared cap. */
function takersOf({ code }: Kind, { state, catalogue }: Cursor): string {
  const isInQuestion = state.truce || state.canCombine;
  if (!isInQuestion || !state.taken.includes(code)) return "";
  const built = state.units.filter((unit) => (catalogue.plainOf(unit.code) ?? unit).code === code);
  const sides = COLORS.filter((side) => built.some(({ color }) => color === side));
  return listed(sides.map(capitalized));
}

/** What must stand on the board first. In a game, `missing` is the part of it that does not. */
function needs(entry: Kind, catalogue: Catalogue, missing: readonly string[] = []): Markup {
  if (entry.needs.length === 0) return nothing;
  const met = entry.needs.filter((code) => !missing.includes(code));
  return html`${met.length > 0 ? html`<span class="needs">Needs ${catalogue.namesOf(met)}</span>` : nothing}
    ${missing.length > 0 ? html`<span class="needs missing">Missing: ${catalogue.namesOf(missing)}</span>` : nothing}`;
}

function perAtom(entry: Kind): string {
  const atoms = entry.fromLeftovers ? 1 : size(entry);
  return ((entry.worthHere ?? 0) / atoms).toFixed(1);
}

function worth(entry: Kind): Markup {
  if (entry.worthHere === null) return nothing;
  return html`<p class="note worth">Worth ${entry.own ? "about " : ""}${entry.worthHere}, or ${perAtom(entry)} for each atom.</p>`;
}

function worthInBrief(entry: Kind): Markup {
  if (entry.worthHere === null) return nothing;
  return html`<span class="worth">worth <b>${entry.worthHere.toFixed(1)}</b>, ${perAtom(entry)}/atom</span>`;
}

interface CardOptions {
  pressed?: boolean;
  repeats?: boolean;
  missing?: readonly string[];
  takers?: string;
}

/** A piece to click: its picture, its moves, its name, its cost and its worth. */
export function pieceCard(
  entry: Kind,
  catalogue: Catalogue,
  color: Color,
  onClick: () => void,
  { pressed, repeats = false, missing, takers }: CardOptions = {},
): TemplateResult {
  return html`<button class="card ${takers ? "locked" : ""}" data-code=${entry.code} title=${entry.description} aria-pressed=${pressed ?? nothing} ?data-repeats=${repeats} @click=${onClick}>
    ${pieceImages(entry, color)}<span class="name">${entry.name}</span>${price(entry, catalogue)}${takers ? html`<span class="needs">Taken by ${takers}</span>` : worthInBrief(entry)}${needs(entry, catalogue, missing)}
  </button>`;
}

/** A piece that cannot be chosen until its prerequisites are on the board. */
export function lockedCard(
  entry: Kind,
  catalogue: Catalogue,
  color: Color,
  missing: readonly string[],
): TemplateResult {
  return html`<div class="card locked" title=${entry.description}>
    ${pieceImages(entry, color)}<span class="name">${entry.name}</span>${needs(entry, catalogue, missing)}
  </div>`;
}

function pieceEntry(
  entry: Kind,
  catalogue: Catalogue,
  color: Color,
  extra: Markup = nothing,
): TemplateResult {
  return html`<div class="entry" data-code=${entry.code}>
    ${pieceImages(entry, color)}
    <div><p class="title">${entry.name} ${entry.name === entry.code ? nothing : html`<code>${entry.code}</code>`} ${price(entry, catalogue)}</p><p>${entry.description}${entry.own ? html` <code title="Betza notation">${entry.betza}</code>` : nothing}</p>${needs(entry, catalogue)}${worth(entry)}</div>
    ${extra}
  </div>`;
}

function footnotes(
  entries: readonly Kind[],
  catalogue: Catalogue,
  { title, costsBy }: Credit,
): TemplateResult {
  return html`${diagramLegend(entries)}${catalogue.sharesCaps ? html`<p class="note">${t("shared-caps-note")}</p>` : nothing}<p class="note credit">${title ? html`<b>${title}.</b> ` : nothing}${costNote(catalogue.pieceRules, costsBy)}</p>${entries.some(({ worthHere }) => worthHere !== null) ? html`<p class="note">${WORTH_NOTE}</p>` : nothing}`;
}

/** The catalogue as a page to read, with no game behind it. */
export function catalogueSheet(
  entries: readonly Kind[],
  catalogue: Catalogue,
  credit: Credit,
): TemplateResult {
  return html`<div class="sheet"><div class="entries">${entries.map((entry) => pieceEntry(entry, catalogue, "white"))}</div>${footnotes(entries, catalogue, credit)}</div>`;
}

/** The catalogue beside a game. Picking a piece shows where it can be built. */
export function cataloguePanel(view: View): TemplateResult {
  const { cursor, input, buildable, inspected } = view;
  const { catalogue } = cursor;
  const { turn, canCombine, units, hands = [] } = cursor.state;
  const onBoard = new Set([...units, ...hands].map(({ code }) => code));
  const entries = catalogue.kinds.filter((entry) => {
    const plain = catalogue.plainOf(entry.code) ?? entry;
    const canBeHad = plain.buildable || plain.fromLeftovers;
    return canBeHad || isAtom(entry.code) || onBoard.has(entry.code);
  });
  const isBuilding = canCombine && view.isPlayable;

  const inspect = (code: string | undefined): void => {
    view.set({ inspected: code });
    if (code && isBuilding) input.showSites(code);
    else if (input.selection.kind === "sites") input.back();
  };
  const buildAtOnce = (code: string): void => {
    const { size, [turn]: side } = cursor.state;
    const corner = side.king ?? `a${turn === "white" ? 1 : size}`;
    const action = buildNear(cursor.shown, code, corner);
    if (action) view.play(action);
  };
  const group = (title: string, members: readonly Kind[]): Markup => {
    const card = (entry: Kind): TemplateResult =>
      pieceCard(
        entry,
        catalogue,
        turn,
        () => inspect(entry.code === inspected ? undefined : entry.code),
        {
          pressed: entry.code === inspected,
          missing: cursor.shown.missingFor(entry.code),
          takers: buildable.has(entry.code) ? "" : takersOf(entry, cursor),
        },
      );
    return members.length === 0
      ? nothing
      : html`<h3>${title}</h3><div class="cards">${members.map(card)}</div>`;
  };
  const ready = entries
    .filter(({ code }) => buildable.has(code))
    .toSorted((first, second) => size(second) - size(first));
  const inPlay =
    cursor.state.phase === "chess"
      ? entries.filter((entry) => onBoard.has(entry.code) && !ready.includes(entry))
      : [];
  const rest = entries.filter((entry) => !ready.includes(entry) && !inPlay.includes(entry));
  const taken = rest.filter((entry) => takersOf(entry, cursor));
  const others = rest.filter((entry) => !taken.includes(entry));
  const open = entries.find(({ code }) => code === inspected);

  return html`
    ${
      open
        ? html`<div class="inspected">
      ${pieceEntry(
        open,
        catalogue,
        turn,
        iconButton("cross", "Close", () => inspect(undefined)),
      )}
      ${isBuilding && !isAtom(open.code) && !buildable.has(open.code) ? html`<p class="note">You cannot build this now.</p>` : nothing}
      ${isBuilding && buildable.has(open.code) ? button("Build it for me", () => buildAtOnce(open.code)) : nothing}
    </div>`
        : nothing
    }
    ${group("You can build now", ready)}
    ${group("On the board", inPlay)}
    ${group("Taken", taken)}
    ${group(others.length < entries.length ? "Other pieces" : "All pieces", others)}
    ${footnotes(entries, catalogue, creditOf(view.match.game))}`;
}
