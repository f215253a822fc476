import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { capitalized, counted } from "../../common/text.ts";
import type { Color } from "../../engine/index.ts";
import { COLORS } from "../../engine/words.ts";
import type { Dialog, DialogHost } from "../../panels/dialog.ts";
import { problem } from "../../panels/fields.ts";
import { button, fieldText, iconButton } from "../../panels/parts.ts";
import type { View } from "../../view/view.ts";
import { type Formation, FormationPlan, formationOf, formationStore } from "../formations.ts";

const MAX_NAME_LENGTH = 40;

export function formationsDialog(app: DialogHost, view: View): Dialog {
  const { match } = view;
  const form = { name: "", deleting: "", error: "" };
  const set = (changes: Partial<typeof form>): void => {
    Object.assign(form, { error: "", deleting: "" }, changes);
    app.notify();
  };
  const save = (formation: Formation): void => {
    const wanted = form.name.trim() || "Formation";
    let name = wanted;
    for (let number = 2; formationStore.read(name); number++) name = `${wanted} ${number}`;
    const failure = formationStore.write(name, formation);
    set(failure ? { error: `It cannot be saved: ${failure}.` } : { name: "" });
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
      const plan = new FormationPlan(formation, side, isMirrored);
      view.players.delegate(side, { task: plan, phase: match.game.phase });
    };
    const about = formation
      ? `${counted(formation.drops.length, "stone")} and ${counted(formation.builds.length, "build")} on ${formation.size}×${formation.size}`
      : "This one is damaged, or from a later version.";
    return html`<li>
      <button class="choice" ?disabled=${!fits} @click=${play(false)}><b>${name}</b> <span>${about}</span></button>
      ${
        name === form.deleting
          ? html`${button("Delete", () => forget(name))}${button("Keep", () => set({}), "quiet")}`
          : html`${button("Mirrored", play(true), "", fits)}${iconButton("bin", "Delete…", () => set({ deleting: name }))}`
      }
    </li>`;
  };
  const saveButton = (color: Color): TemplateResult => {
    const hasAny = match.history.some((step) => step.color === color && step.kind === "drop");
    const saveSide = (): void => save(formationOf(match, color));
    return button(`Save ${capitalized(color)}’s`, saveSide, "", hasAny);
  };

  return {
    title: "Formations",
    body() {
      const all = formationStore.all().sort((first, second) => first.id.localeCompare(second.id));
      return html`
        <p>A formation is one side’s drops and builds. Choose one to have it played for you, with either colour. It stops when your opponent gets in its way.</p>
        ${all.length > 0 ? html`<ul class="games">${all.map(({ id, value }) => row(id, value))}</ul>` : nothing}
        <h3>From this game</h3>
        <div class="buttons">
          <input aria-label="Name for this formation" placeholder="Name it" maxlength=${MAX_NAME_LENGTH} .value=${live(form.name)} @input=${(event: Event) => set({ name: fieldText(event) })}>
          ${COLORS.map(saveButton)}
        </div>${problem(form.error)}`;
    },
  };
}
