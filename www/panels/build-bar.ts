// The row under the palette: the stones that are left, and what can be pressed next.

import { html, nothing, type TemplateResult } from "lit";
import { atomsInWords } from "../engine/words.ts";
import { t } from "../text/index.ts";
import { looseStones } from "../view/outlook.ts";
import type { Palette } from "../view/palette.ts";
import { canBuild, whyNot } from "../view/palette.ts";
import type { SitesSelection } from "../view/selection.ts";
import type { View } from "../view/view.ts";
import { piecesUsed } from "./palette.ts";
import type { Markup } from "./parts.ts";
import { atomCount, button, iconButton } from "./parts.ts";

export function buildBar(view: View, palette: Palette): TemplateResult {
  const { selection } = view.input;
  const buttons =
    selection.kind === "sites" ? forPiece(view, palette, selection) : forPage(view, palette);
  return html`<div class="build-bar">${budget(palette)}${buttons}</div>`;
}

function budget({ outlook, after }: Palette): TemplateResult {
  const stones = looseStones((after ?? outlook).state);
  const id = after ? "budget-after" : "budget-left";
  const label = t(`${id}.label`, { stones: atomsInWords(stones) });
  return html`<span class="budget" role="img" title=${label} aria-label=${label}>
    <small>${t(id)}</small><span class="cost">${atomCount("W", stones.wazirs)}${atomCount("F", stones.ferzes)}</span>
  </span>`;
}

function forPiece(
  view: View,
  { outlook }: Palette,
  { code, sites: [way] }: SitesSelection,
): Markup[] {
  const kind = view.cursor.catalogue.find(code);
  if (!kind) return [];
  const cancel = iconButton("cross", t("button-cancel"), () => view.input.back());
  // A small tile has no name, and not every reason has.
  const note = (text: string): TemplateResult =>
    html`<p>${text.includes(kind.name) ? nothing : html`<b>${kind.name}</b>`} ${text}</p>`;
  if (!way)
    return [
      note(canBuild(outlook, code) ? t("palette-wait") : whyNot(view, outlook, kind)),
      cancel,
    ];
  const build = button(t("palette-build"), () => view.play(way.action), "primary");
  return [note(piecesUsed(view, outlook, way)), build, cancel];
}

function forPage(view: View, { outlook, isOurTurn }: Palette): Markup[] {
  const { planner, cursor } = view;
  if (view.isGuided) return [];
  if (planner.page === "armies")
    return [button(t("armies-leave"), () => planner.showPieces(), "quiet")];
  if (planner.page === "draft") {
    const { draft } = planner;
    const build = (): void => void view.attempt(() => planner.build(draft));
    const leave = (): void => (planner.offersArmies ? planner.showArmies() : planner.showPieces());
    const { awaitsFriend } = view.players;
    const label = t(awaitsFriend ? "queue-army" : "draft-build");
    return [
      button(label, build, "primary", (isOurTurn || awaitsFriend) && draft.length > 0),
      iconButton("cross", t("button-cancel"), leave),
    ];
  }
  // Once the king stands, the player has chosen to build piece by piece.
  const look = cursor.state[outlook.state.turn].king ? "" : "primary";
  const plan = planner.offersArmies
    ? button(t("armies-open"), () => planner.showArmies(), look)
    : button(t("draft-open"), () => planner.showDraft([]));
  return [
    planner.canPlan ? plan : nothing,
    planner.isAskedFor ? iconButton("cross", t("button-close"), () => planner.close()) : nothing,
  ];
}
