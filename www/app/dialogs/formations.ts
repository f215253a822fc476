import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Color } from "../../engine/index.ts";
import { COLORS } from "../../engine/words.ts";
import type { Dialog, DialogHost } from "../../panels/dialog.ts";
import { problem } from "../../panels/fields.ts";
import { button, fieldText, iconButton } from "../../panels/parts.ts";
import { t } from "../../text/index.ts";
import type { View } from "../../view/view.ts";
import { type Formation, formationOf, formationStore, planOf } from "../formations.ts";

const MAX_NAME_LENGTH = 40;

export function formationsDialog(app: DialogHost, view: View): Dialog {
  const { match } = view;
  const form = { name: "", deleting: "", error: "" };
  const set = (changes: Partial<typeof form>): void => {
    Object.assign(form, { error: "", deleting: "" }, changes);
    app.notify();
  };
  const save = (formation: Formation): void => {
    const wanted = form.name.trim() || t("formations-default-name");
    let name = wanted;
    for (let number = 2; formationStore.read(name); number++)
      name = t("formations-numbered", { name: wanted, number });
    const failure = formationStore.write(name, formation);
    set(failure ? { error: t("formations-not-saved", { reason: failure }) } : { name: "" });
  };
  const forget = (name: string): void => {
    formationStore.remove(name);
    set({});
  };

  const row = (name: string, formation: Formation | undefined): TemplateResult => {
    const side = view.ownSide;
    const { size, phase } = view.cursor.state;
    const fits = side !== undefined && formation?.size === size && phase !== "chess";
    const play = (isMirrored: boolean) => (): void => {
      app.showDialog(undefined);
      if (!side || !formation) return;
      const plan = planOf(formation, side, isMirrored);
      view.players.delegate(side, { task: plan, phase: match.game.phase });
    };
    const about = formation
      ? t("formations-about", {
          stones: formation.drops.length,
          builds: formation.builds.length,
          size: formation.size,
        })
      : t("formations-damaged");
    return html`<li>
      <button class="choice" ?disabled=${!fits} @click=${play(false)}><b translate="no">${name}</b> <span>${about}</span></button>
      ${
        name === form.deleting
          ? html`${button(t("formations-delete"), () => forget(name))}${button(t("formations-keep"), () => set({}), "quiet")}`
          : html`${button(t("formations-mirrored"), play(true), "", fits)}${iconButton("bin", t("formations-ask-delete"), () => set({ deleting: name }))}`
      }
    </li>`;
  };
  const saveButton = (color: Color): TemplateResult => {
    const hasAny = match.history.some((step) => step.color === color && step.kind === "drop");
    const saveSide = (): void => save(formationOf(match, color));
    return button(t("formations-save", { side: color }), saveSide, "", hasAny);
  };

  return {
    title: t("formations-title"),
    body() {
      const all = formationStore.all().sort((first, second) => first.id.localeCompare(second.id));
      return html`
        <p>${t("formations-introduction")}</p>
        ${all.length > 0 ? html`<ul class="games">${all.map(({ id, value }) => row(id, value))}</ul>` : nothing}
        <h3>${t("formations-from-game")}</h3>
        <div class="buttons">
          <input aria-label=${t("formations-name")} placeholder=${t("formations-name.placeholder")} maxlength=${MAX_NAME_LENGTH} .value=${live(form.name)} @input=${(event: Event) => set({ name: fieldText(event) })}>
          ${COLORS.map(saveButton)}
        </div>${problem(form.error)}`;
    },
  };
}
