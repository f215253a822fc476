// What a person has settled in advance. It is saved with the match, and never sent to anyone.

import type { Color } from "../engine/index.ts";
import type { Line } from "./lines.ts";
import { pathOf, sharedLength } from "./lines.ts";

export interface PlanStep {
  action: string;
  /** For a drop: the atom that the stone must become. */
  mark?: string | undefined;
  /** For an army's build: the piece. */
  code?: string | null | undefined;
}

/** A plan as it is saved. */
export interface PlanData {
  /** It is new each time that the plan is taken up. */
  id: string;
  kind: "army" | "formation";
  steps: readonly PlanStep[];
  /** The game's length when it was taken up. The steps are those that were left then. */
  since: number;
}

/** The actions that are expected of a friend and the replies to them, from the game's end on. */
export type QueuedLine = readonly string[];

export interface Queue {
  readonly lines: readonly QueuedLine[];
  readonly plans: Readonly<Partial<Record<Color, PlanData>>>;
  /** When a person last changed it, in milliseconds since 1970. Of two versions, the later holds. */
  readonly updated: number;
}

export const NOTHING_QUEUED = { lines: [], plans: {} } as const;

export function changedQueue(queue: Queue | undefined, changes: Partial<Queue>): Queue {
  const updated = Math.max(Date.now(), (queue?.updated ?? 0) + 1);
  return { ...NOTHING_QUEUED, ...queue, ...changes, updated };
}

/** What is left of a queue once the game's line has changed. Nothing outlasts a takeback. */
export function queueAlong(queue: Queue | undefined, before: Line, after: Line): Queue | undefined {
  if (!queue) return undefined;
  if (sharedLength(before, after) < before.length) return { ...queue, ...NOTHING_QUEUED };
  const added = pathOf(after.slice(before.length));
  const lines = queue.lines
    .filter((line) => line.length > added.length)
    .filter((line) => added.every((action, index) => action === line[index]))
    .map((line) => line.slice(added.length));
  return { ...queue, lines, plans: after.at(-1)?.phase === "chess" ? {} : queue.plans };
}

/** A side's lines with one more, which replaces any that it extends or answers differently. */
export function withLine(lines: readonly QueuedLine[], added: Line, side: Color): QueuedLine[] {
  const actions = pathOf(added);
  const partingFrom = (line: QueuedLine): number =>
    actions.findIndex((action, index) => action !== line[index]);
  if (lines.some((line) => partingFrom(line) < 0)) return [...lines];
  const others = lines.filter((line) => {
    const parting = partingFrom(line);
    return parting < line.length && added[parting]?.color !== side;
  });
  return [...others, actions];
}
