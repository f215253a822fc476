import * as v from "valibot";
import { Store } from "../storage/store.ts";
import type { GoalLog } from "../view/briefing.ts";

/** Enough for the phases of ten sets of rules. */
const MAX_ENTRIES = 60;

const store = new Store("goals", v.object({ goals: v.array(v.string()) }));

const read = (): string[] => store.read("page")?.value?.goals ?? [];

/** Where storage is blocked, the goals are simply told again. */
export const SAVED_GOAL_LOG: GoalLog = {
  read,
  add: (goal) => store.write("page", { goals: [...read(), goal].slice(-MAX_ENTRIES) }),
};
