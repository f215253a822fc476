// What the selected units can become.

import { html, nothing, type TemplateResult } from "lit";
import type { Atoms, Extension, Offer, Source } from "../engine/index.ts";
import { listed, messageOf, t } from "../text/index.ts";
import type { Build, PlacingSelection, UnitsSelection } from "../view/selection.ts";
import type { View } from "../view/view.ts";
import { lockedCard, pieceCard } from "./catalogue.ts";
import type { Markup } from "./parts.ts";
import { button, cost, figure } from "./parts.ts";

const FISSIONS_SHOWN = 8;

export function workshopPanel(
  view: View,
  selection: UnitsSelection | PlacingSelection,
): TemplateResult {
  const { cursor, input } = view;
  const selected = selection.kind === "units" ? selection : selection.from;
  const { squares, combining, builds, fissions } = selected;
  const { catalogue } = cursor;
  const color = cursor.state.turn;
  const pool: Atoms = combining?.pool ?? { wazirs: 0, ferzes: 0 };
  const catalysts = combining?.sources[0]?.catalysts ?? [];

  const buildCard = (build: Build): TemplateResult => {
    const entry = catalogue.find(build.code);
    const choose = (): void => input.choose(selected, build);
    if (entry)
      return pieceCard(entry, catalogue, color, choose, {
        pressed: selection.kind === "placing" && selection.build === build,
      });
    return html`<button class="card" data-code="pile" title=${t("workshop-pile.title")} @click=${choose}>
      <span class="piece-art">${figure(color, "pile", 46, pool)}</span><span class="name">${catalogue.nameOf("pile")}</span><span class="cost">${t("workshop-pile")}</span>
    </button>`;
  };
  const locked = catalogue.kinds
    .filter(
      ({ code }) => squares.length > 1 && combining?.sources[0] && combining.locked.includes(code),
    )
    .map((entry) => lockedCard(entry, catalogue, color, cursor.shown.missingFor(entry.code)));
  const fissionChip = ({ source, outputs }: Offer): TemplateResult => {
    const names = catalogue.namesOf(outputs);
    return html`<button class="chip" title=${names} aria-label=${names} @click=${() => input.openBench(selected, source, outputs)}>
      ${outputs.map((code) => figure(color, catalogue.artOf(code), 28))}
    </button>`;
  };
  const benchButton = (source: Source, index: number): TemplateResult =>
    button(
      index === 0
        ? t("workshop-open-bench")
        : t("workshop-stack-first", { square: source.inputs[1] ?? "" }),
      () => input.openBench(selected, source),
    );
  // A lone unit is usually held in order to be moved, so that it makes nothing is no news.
  const refusal =
    squares.length > 1 || combining?.sources.length === 0 ? combining?.refusal : undefined;

  const [square = ""] = squares;
  const title =
    squares.length === 1
      ? t("workshop-unit", { piece: catalogue.nameOf(cursor.unitAt(square)?.code ?? ""), square })
      : t("workshop-selected", { count: squares.length });

  return html`<section class="workshop" aria-label=${t("workshop-title")}>
    <header>
      <h3>${title} ${cost(pool)}</h3>
      ${button(t("workshop-clear"), () => input.select([]), "quiet")}
    </header>
    ${catalysts.length > 0 ? html`<p class="note catalysts">${t("workshop-catalysts", { squares: listed(catalysts) })}</p>` : nothing}
    ${refusal ? html`<p class="note refusal">${messageOf(refusal, catalogue)}</p>` : nothing}
    ${builds.length + locked.length > 0 ? html`<div class="cards offers">${builds.map(buildCard)}${locked}</div>` : nothing}
    ${
      fissions.length > 0
        ? html`
      <h3>${t(builds.length > 0 ? "workshop-or-several" : "workshop-several")}</h3>
      <div class="chips fissions">${fissions.slice(0, FISSIONS_SHOWN).map(fissionChip)}</div>
      <div class="buttons">${combining?.sources.map(benchButton)}</div>`
        : nothing
    }
    ${oneMore(view, selected, "W")}${oneMore(view, selected, "F")}
  </section>`;
}

function oneMore({ cursor, input }: View, selected: UnitsSelection, atom: string): Markup {
  const extensions =
    selected.combining?.extensions.filter((extension) => extension.atom === atom) ?? [];
  if (extensions.length === 0) return nothing;
  const { catalogue } = cursor;
  const color = cursor.state.turn;
  const chip = ({ code, squares: [square] }: Extension): TemplateResult =>
    html`<button class="chip" data-code=${code} ?disabled=${!square} title=${square ? t("workshop-add", { square }) : t("workshop-none-at-hand", { atom })}
      @click=${() => square && input.select([...selected.squares, square])}>${figure(color, catalogue.artOf(code), 28)}${catalogue.nameOf(code)}</button>`;
  return html`<h3>${t("workshop-one-more", { atom })} ${figure(color, atom, 18)}</h3><div class="chips extensions">${extensions.map(chip)}</div>`;
}
