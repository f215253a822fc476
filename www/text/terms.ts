// Words for things that both the page's own sentences and the engine's errors mention.

import { hasMessage, listed, t } from "./format.ts";

/** A built-in piece's name. An own piece never has a built-in code, and keeps its author's name. */
export function pieceName({ code, name }: { code: string; name: string }, game: string): string {
  const id = `piece-name-${code.toLowerCase()}`;
  return hasMessage(id) ? t(id, { game }) : name;
}

/** "2 wazirs and 1 ferz". */
export function atomsInWords({ wazirs, ferzes }: { wazirs: number; ferzes: number }): string {
  const parts: string[] = [];
  if (wazirs > 0) parts.push(t("wazirs", { count: wazirs }));
  if (ferzes > 0) parts.push(t("ferzes", { count: ferzes }));
  return parts.length > 0 ? listed(parts) : t("no-atoms");
}

/** A flag as an argument, for a message to select on. */
export function yesOrNo(flag: boolean): "yes" | "no" {
  return flag ? "yes" : "no";
}
