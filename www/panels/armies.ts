// Whole armies: those on offer, the one being changed, and the one being built.

import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Catalogue } from "../engine/catalogue.ts";
import type { ArmyPlan, Color, OutlookStep } from "../engine/index.ts";
import type { Plan } from "../match/plan.ts";
import { listed, messageOf, t } from "../text/index.ts";
import type { Palette } from "../view/palette.ts";
import { inPaletteOrder } from "../view/palette.ts";
import type { View } from "../view/view.ts";
import { pointing } from "./palette.ts";
import type { Markup } from "./parts.ts";
import { button, figure, icon, iconButton } from "./parts.ts";

const FIGURE_PIXELS = 32;

/** The keyboard enters a new page of the panel, if it was on something that matches `from`. */
function enterFrom(from: string): (element: Element | undefined) => void {
  return (element) =>
    requestAnimationFrame(() => {
      const root = element?.getRootNode();
      const active = root instanceof ShadowRoot ? root.activeElement : null;
      if (active?.matches(from)) element?.querySelector<HTMLElement>("button:enabled")?.focus();
    });
}

const enterArmies = enterFrom(".build-bar :focus-visible");
/** The button that opened the draft is gone, so the table has given the keyboard to the board. */
const enterDraft = enterFrom(":focus-visible");

/** Pieces by kind, as pictures with counts and in words. */
function roster(
  codes: readonly string[],
  side: Color,
  catalogue: Catalogue,
): { pictures: TemplateResult; words: string } {
  const groups = inPaletteOrder(
    [...new Set(codes)].flatMap((code) => catalogue.find(code) ?? []),
  ).map((kind) => ({ kind, count: codes.filter((code) => code === kind.code).length }));
  const pictures = groups.map(
    ({ kind, count }) =>
      html`<span>${figure(side, kind, FIGURE_PIXELS)}${count > 1 ? html`<b data-count=${count}></b>` : nothing}</span>`,
  );
  return {
    pictures: html`<span class="roster">${pictures}</span>`,
    words: listed(groups.map(({ kind, count }) => t("armies-group", { piece: kind.name, count }))),
  };
}

export function armyList(view: View, { side, isOurTurn }: Palette): TemplateResult {
  const { planner, cursor } = view;
  const { armies } = planner;
  const row = (army: ArmyPlan, index: number): TemplateResult => {
    const { pictures, words } = roster(army.army, side, cursor.catalogue);
    const { over, focus, away } = pointing(planner, army);
    const take = (): void => void view.attempt(() => planner.build(army.actions));
    return html`<li @pointermove=${over} @pointerleave=${away}>
      <button class="army" title=${words} aria-label=${t("armies-take.label", { pieces: words })} ?disabled=${!isOurTurn}
        @focus=${focus} @blur=${away} @click=${take}>${pictures}<span class="take">${t("armies-take")}</span></button>
      ${iconButton("edit", t("armies-change", { number: index + 1 }), () => planner.showDraft(army.actions))}
    </li>`;
  };
  const status = (): Markup | string => {
    if (!armies) return t(cursor.state.turn === side ? "armies-thinking" : "armies-waiting");
    if ("failure" in armies)
      return html`${t("armies-failed", { reason: messageOf(armies.failure) })} ${button(t("armies-retry"), () => planner.showArmies(), "quiet")}`;
    return t("armies-count", { count: armies.length });
  };
  const offered = armies && !("failure" in armies) ? armies : [];
  return html`<div class="armies">
    <p class=${offered.length > 0 ? "unseen" : "note"} role="status">${status()}</p>
    ${offered.length > 0 ? html`<ul ${ref(enterArmies)}>${offered.map(row)}</ul>` : nothing}
  </div>`;
}

/** The draft's pieces in the order of their building. Everything else needs the king, so it stays. */
export function draftList(
  { planner, cursor: { catalogue } }: View,
  { side, outlook }: Palette,
): TemplateResult {
  const chip = ({ code }: OutlookStep, index: number): Markup => {
    if (!code) return nothing;
    const label = t("draft-remove", { piece: catalogue.nameOf(code) });
    return html`<button data-code=${code} title=${label} aria-label=${label} ?disabled=${code === "K"} @click=${() => planner.dropFromDraft(index)}>
      ${figure(side, catalogue.artOf(code), FIGURE_PIXELS)}${code === "K" ? nothing : icon("cross")}
    </button>`;
  };
  const turns = outlook.state[side].turnsLeft ?? 0;
  return html`<div class="draft" ${ref(enterDraft)} role="group" aria-label=${t("draft-title")}>
    ${outlook.steps.map(chip)}<small>${t("draft-turns", { turns })}</small>
  </div>`;
}

export function runningList({ match }: View, side: Color, plan: Plan): TemplateResult {
  const codes = plan.remaining(match).flatMap(({ code }) => code ?? []);
  if (codes.length === 0) return html`<p class="running">${t("plan-army-waits")}</p>`;
  const { pictures, words } = roster(codes, side, match.catalogue);
  return html`<p class="running">${t("plan-still-to-build")}<span role="img" aria-label=${words}>${pictures}</span></p>`;
}
