import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Catalogue, Kind } from "../engine/catalogue.ts";
import { type Credit, costNote, creditOf } from "../engine/credit.ts";
import type { Color } from "../engine/index.ts";
import { isAtom } from "../engine/words.ts";
import { t } from "../text/index.ts";
import type { View } from "../view/view.ts";
import { diagramLegend, moveDiagram } from "./move-diagram.ts";
import type { Markup } from "./parts.ts";
import { cost, figure } from "./parts.ts";

const size = ({ wazirs, ferzes }: Kind): number => wazirs + ferzes;

export function pieceImages(entry: Kind, color: Color): TemplateResult {
  return html`<span class="piece-art">${figure(color, entry, 44)}${guard([entry], () => moveDiagram(entry))}</span>`;
}

function price(entry: Kind, catalogue: Catalogue): TemplateResult {
  const plain = catalogue.plainOf(entry.code);
  if (plain) return html`<span class="cost">${t("pieces-promoted", { piece: plain.name })}</span>`;
  if (isAtom(entry.code)) return html`<span class="cost">${t("pieces-stone")}</span>`;
  if (entry.fromLeftovers) return html`<span class="cost">${t("from-leftovers")}</span>`;
  return html`<span class="cost">${cost(entry)}${catalogue.capInWords(entry)}</span>`;
}

/** What must stand on the board first. In a game, `missing` is the part of it that does not. */
function needs(entry: Kind, catalogue: Catalogue, missing: readonly string[] = []): Markup {
  if (entry.needs.length === 0) return nothing;
  const met = entry.needs.filter((code) => !missing.includes(code));
  return html`${met.length > 0 ? html`<span class="needs">${t("pieces-needs", { pieces: catalogue.namesOf(met) })}</span>` : nothing}
    ${missing.length > 0 ? html`<span class="needs missing">${t("pieces-missing", { pieces: catalogue.namesOf(missing) })}</span>` : nothing}`;
}

function worthArguments(entry: Kind): { worth: number; each: number } {
  const worth = entry.worthHere ?? 0;
  return { worth, each: worth / (entry.fromLeftovers ? 1 : size(entry)) };
}

export function worth(entry: Kind): Markup {
  if (entry.worthHere === null) return nothing;
  return html`<p class="note worth">${t(entry.own ? "pieces-worth-about" : "pieces-worth", worthArguments(entry))}</p>`;
}

function worthInBrief(entry: Kind): Markup {
  if (entry.worthHere === null) return nothing;
  return html`<span class="worth">${t("pieces-worth-in-brief", worthArguments(entry))}</span>`;
}

interface CardOptions {
  pressed?: boolean;
  repeats?: boolean;
}

/** A piece to click: its picture, its moves, its name, its cost and its worth. */
export function pieceCard(
  entry: Kind,
  catalogue: Catalogue,
  color: Color,
  onClick: () => void,
  { pressed, repeats = false }: CardOptions = {},
): TemplateResult {
  return html`<button class="card" data-code=${entry.code} title=${entry.description} aria-pressed=${pressed ?? nothing} ?data-repeats=${repeats} @click=${onClick}>
    ${pieceImages(entry, color)}<span class="name">${entry.name}</span>${price(entry, catalogue)}${worthInBrief(entry)}${needs(entry, catalogue)}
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

function pieceEntry(entry: Kind, catalogue: Catalogue, color: Color): TemplateResult {
  return html`<div class="entry" data-code=${entry.code}>
    ${pieceImages(entry, color)}
    <div><p class="title">${entry.name} ${entry.name === entry.code ? nothing : html`<code translate="no">${entry.code}</code>`} ${price(entry, catalogue)}</p><p>${entry.description}${entry.own ? html` <span title=${t("pieces-betza")}><code translate="no">${entry.betza}</code></span>` : nothing}</p>${needs(entry, catalogue)}${worth(entry)}</div>
  </div>`;
}

function footnotes(
  entries: readonly Kind[],
  catalogue: Catalogue,
  { title, costsBy }: Credit,
): TemplateResult {
  return html`${diagramLegend(entries)}${catalogue.sharesCaps ? html`<p class="note">${t("shared-caps-note")}</p>` : nothing}<p class="note credit">${title ? html`<b translate="no">${title}.</b> ` : nothing}${costNote(catalogue.pieceRules, costsBy)}</p>${entries.some(({ worthHere }) => worthHere !== null) ? html`<p class="note">${t("pieces-worth-note")}</p>` : nothing}`;
}

/** The catalogue as a page to read, with no game behind it. */
export function catalogueSheet(
  entries: readonly Kind[],
  catalogue: Catalogue,
  credit: Credit,
): TemplateResult {
  return html`<div class="sheet"><div class="entries">${entries.map((entry) => pieceEntry(entry, catalogue, "white"))}</div>${footnotes(entries, catalogue, credit)}</div>`;
}

/** The catalogue beside a game. In chess, the pieces on the board come first. */
export function cataloguePanel({ cursor, match, orientation }: View): TemplateResult {
  const { catalogue } = cursor;
  const { phase, units, hands = [] } = cursor.state;
  const onBoard = new Set([...units, ...hands].map(({ code }) => code));
  const entries = catalogue.kinds.filter((entry) => {
    const plain = catalogue.plainOf(entry.code) ?? entry;
    const canBeHad = plain.buildable || plain.fromLeftovers;
    return canBeHad || isAtom(entry.code) || onBoard.has(entry.code);
  });
  const inPlay = phase === "chess" ? entries.filter(({ code }) => onBoard.has(code)) : [];
  const others = entries.filter((entry) => !inPlay.includes(entry));
  const group = (title: string, members: readonly Kind[]): Markup =>
    members.length === 0
      ? nothing
      : html`<h3>${title}</h3><div class="entries">${members.map((entry) => pieceEntry(entry, catalogue, orientation))}</div>`;

  return html`
    ${group(t("pieces-on-board"), inPlay)}
    ${group(t(inPlay.length > 0 ? "pieces-others" : "pieces-all"), others)}
    ${footnotes(entries, catalogue, creditOf(match.game))}`;
}
