import type { Catalogue } from "../engine/catalogue.ts";
import { listed, t } from "../text/index.ts";
import type { Selection } from "./selection.ts";

/** For a screen reader: what a player holds and can do with it. Choices bear their keys' numbers. */
export function selectionInWords(selection: Selection, catalogue: Catalogue): string {
  const choice = (code: string, index: number): string =>
    t("spoken-choice", { key: index + 1, piece: catalogue.nameOf(code) });
  const targets = (squares: string[]): string =>
    squares.length > 0 ? t("spoken-squares", { squares: listed(squares) }) : "";
  switch (selection.kind) {
    case "units": {
      const { squares, options, builds } = selection;
      const moves = [...new Set(options?.moves.map(({ to }) => to))];
      const choices = builds.map(({ code }, index) => choice(code, index)).join(" ");
      const sentences = [t("spoken-selected", { squares: listed(squares) })];
      if (moves.length > 0) sentences.push(t("spoken-moves", { squares: listed(moves) }));
      else if (options) sentences.push(t("spoken-cannot-move"));
      if (choices) sentences.push(t("spoken-builds", { choices }));
      return sentences.join(" ");
    }
    case "placing":
      return targets([...selection.build.actions.keys()]);
    case "bench":
      return typeof selection.bench === "string" ? "" : targets(selection.bench.squares);
    case "promoting":
      return selection.moves
        .map(({ promotion }, index) => choice(promotion ?? selection.code, index))
        .join(" ");
    case "dropping": {
      const piece = catalogue.nameOf(selection.code);
      return t("spoken-from-hand", { piece, count: selection.squares.length });
    }
    default:
      return "";
  }
}
