import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import {
  BRUSHES,
  MAX_CAPTION_LENGTH,
  MAX_LABEL_LENGTH,
  writeAnnotations,
} from "../../board/annotations.ts";
import { BRUSH_COLORS } from "../../board/shapes.ts";
import { Sketch } from "../../board/sketch.ts";
import { download } from "../../common/download.ts";
import { creditOf } from "../../engine/credit.ts";
import { pathOf } from "../../match/lines.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { copyable, field, problem } from "../../panels/fields.ts";
import { button, fieldText, segments } from "../../panels/parts.ts";
import type { PictureOptions } from "../../picture/api.d.ts";
import { chartMarkdown, chartSvg } from "../../picture/chart.ts";
import { PNG_WIDTH } from "../../picture/encode.ts";
import { readStill, type Still } from "../../picture/still.ts";
import { smallSvg, svgOf } from "../../picture/svg.ts";
import { messageOf, t, tParts } from "../../text/index.ts";
import type { App } from "../app.ts";
import { fileName } from "../downloads.ts";
import { DrawingEditor, type Tool } from "../drawing-editor.ts";
import { saveGif, savePng } from "../pictures.ts";
import { scriptSnippet } from "../snippets.ts";
import { privacyView } from "./drawing-privacy.ts";

const TOOLS: readonly Tool[] = ["arrow", "ring", "label", "reach", "crop"];

/** The dialog stays with the position on show when it opened, however far the game goes on. */
export function pictureDialog(app: App): Dialog {
  const { match, view, settings } = app;
  const sketch = new Sketch();
  const { path, line, state } = view.cursor;
  const editor = new DrawingEditor(match, path, state.size, () => app.notify());
  const shown = match.game.at(pathOf(path));
  const range = { from: 0, step: line.length };
  const { look, coordinates } = settings;
  const viewed: PictureOptions = { look, coordinates, orientation: view.orientation };
  let error = "";
  let progress = 0;
  let work: AbortController | undefined;
  let cached: [object, Still] | undefined;
  let units: Still["scene"]["units"] | undefined;
  editor.showPrivate(view.sketch.shapes);

  const still = (): Still => {
    const { annotations } = editor;
    if (cached?.[0] !== annotations)
      cached = [annotations, readStill(shown, { ...viewed, ...writeAnnotations(annotations) })];
    return cached[1];
  };
  const save = (task: () => void | Promise<void>) => async (): Promise<void> => {
    try {
      error = "";
      await task();
    } catch (failure) {
      if (!(failure instanceof DOMException && failure.name === "AbortError"))
        error = messageOf(failure);
    }
    app.notify();
  };
  const animate = async (): Promise<void> => {
    const game = match.game.clone();
    const { crop } = writeAnnotations(editor.annotations);
    const report = (done: number): void => {
      progress = done;
      if (app.dialog !== dialog) work?.abort();
      app.notify();
    };
    work = new AbortController();
    try {
      game.followLine(pathOf(line));
      report(0);
      await saveGif(
        fileName(match, "gif"),
        game,
        { ...viewed, ...range, crop },
        report,
        work.signal,
      );
    } finally {
      work = undefined;
      game.free();
    }
  };
  const bound = (name: keyof typeof range, label: string): TemplateResult =>
    html`<input type="number" aria-label=${label} min="0" max=${line.length} .value=${String(range[name])}
      @input=${(event: Event) => Object.assign(range, { [name]: Number(fieldText(event)) })}>`;

  const boardView = (): TemplateResult => {
    const { scene } = still();
    // The board tells a new position by a new array.
    units ??= scene.units;
    const drawn = { ...scene, units, shapes: [...(scene.shapes ?? []), ...editor.draft] };
    return html`<div class="drawing-editor">
      <gochess-board .scene=${drawn} .input=${editor} .sketch=${sketch} @pointerup=${() => editor.adopt(sketch)}></gochess-board>
    </div>`;
  };
  const animationView = (): TemplateResult => {
    if (work)
      return html`<div class="buttons"><progress aria-label=${t("picture-making-gif")} .value=${progress}></progress>${button(t("picture-stop"), () => work?.abort())}</div>`;
    const first = bound("from", t("picture-first-frame"));
    const last = bound("step", t("picture-last-frame"));
    return html`<div class="buttons range">${tParts("picture-range", { first, last })}${button(t("picture-save-gif"), save(animate))}</div>`;
  };
  const { rules } = match.game;
  const chart = (write: typeof chartSvg): string => write(rules, undefined, creditOf(match.game));
  const saveBoardPng = save(() => savePng(fileName(match, "png"), svgOf(still(), PNG_WIDTH)));
  const saveBoardSvg = save(() => download(fileName(match, "svg"), smallSvg(still())));
  const saveChartPng = save(() => savePng("gochess-pieces.png", chart(chartSvg)));
  const saveChartSvg = save(() => download("gochess-pieces.svg", chart(chartSvg)));
  const saveChartTable = save(() => download("gochess-pieces.md", chart(chartMarkdown)));

  const dialog: Dialog = {
    title: t("picture-title"),
    wide: true,
    body() {
      const diagram = {
        mode: "diagram",
        rules,
        position: shown.position(),
        orientation: view.orientation === "black" ? "black" : "",
        ...writeAnnotations(editor.annotations),
      };
      return html`<div class="picture">
        ${boardView()}
        <div class="picture-side">
          ${toolsView(editor)}
          ${privacyView(editor, match)}
          ${line.length > 0 ? html`<h3>${t("picture-animation")}</h3>${animationView()}` : nothing}
          <h3>${t("picture-in-page")}</h3>
          ${copyable(t("picture-snippet"), scriptSnippet("go-chess-viewer.js", diagram))}
          <h3>${t("picture-chart")}</h3>
          <div class="buttons">
            ${button(t("picture-chart-png"), saveChartPng)}
            ${button(t("picture-chart-svg"), saveChartSvg)}
            ${button(t("picture-chart-table"), saveChartTable)}
          </div>
        </div>
      </div>`;
    },
    footer: () =>
      html`${problem(editor.error || error)}${button(t("picture-save-svg"), saveBoardSvg)}${button(t("picture-save-png"), saveBoardPng, "primary")}`,
  };
  return dialog;
}

function toolsView(editor: DrawingEditor): TemplateResult {
  const { tool, annotations } = editor;
  const tools = TOOLS.map((name) => [name, t(`picture-tool-${name}`)] as const);
  const brushes = BRUSHES.map(
    (brush) =>
      html`<button class="brush" aria-label=${t(`picture-brush-${brush}`)} aria-pressed=${brush === editor.brush}
        .style=${`color: ${BRUSH_COLORS[brush]}`} @click=${() => editor.choose({ brush })}></button>`,
  );
  const settings: Record<Tool, unknown> = {
    arrow: brushes,
    ring: brushes,
    label: html`<input aria-label=${t("picture-next-label")} size="3" maxlength=${MAX_LABEL_LENGTH} .value=${live(editor.label)}
      @input=${(event: Event) => editor.choose({ label: fieldText(event) })}>`,
    reach: nothing,
    crop: button(
      t("picture-whole-board"),
      () => editor.change({ crop: undefined }),
      "",
      annotations.crop !== undefined,
    ),
  };
  return html`${segments(t("picture-tools"), tools, tool, (chosen) => editor.choose({ tool: chosen }))}
    <div class="buttons tool-settings">${settings[tool]}${button(t("picture-clear"), () => editor.clear(), "quiet")}</div>
    <p class="note">${t(`picture-tool-${tool}.hint`)}</p>
    ${field(
      t("picture-caption"),
      html`<input aria-label=${t("picture-caption")} maxlength=${MAX_CAPTION_LENGTH} .value=${live(annotations.caption)}
        @input=${(event: Event) => editor.change({ caption: fieldText(event) })}>`,
    )}`;
}
