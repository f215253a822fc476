// What the page says of an error. The engine and the page give each error a code and arguments.

import { type Args, hasMessage, listed, t } from "./format.ts";
import { atomsInWords, pieceName, yesOrNo } from "./terms.ts";

type Data = Record<string, unknown>;

/** `game` is what the last phase is called. A `Catalogue` will do. */
interface Setting {
  game: string;
}

interface ExpectedValues {
  range: [min: number, max: number] | null;
  words: string[];
  flags: string[];
}

/** The arguments that some codes need in another form than the engine's. */
const DERIVED: Record<string, (data: Data) => Args> = {
  "bad-betza": ({ key = "none" }) => ({ key: String(key) }),
  "bad-value-values": (data) => ({ values: valuesInWords(data as unknown as ExpectedValues) }),
  "conflicting-options": ({ settings }) => {
    const [setting = "", ...others] = settings as string[];
    return { setting, others: listed(others) };
  },
  "fission-forbidden": ({ allowed }) => {
    const shapes = (allowed as string[]).map((shape) => t(`combination-${shape}`));
    return { allowed: listed(shapes, "disjunction") };
  },
  "illegal-action-after-draw": ({ outcome }) => ({ outcome: Object(outcome).reason }),
};

function valuesInWords({ range, words, flags }: ExpectedValues): string {
  const values = [...words];
  if (range) values.unshift(t("values-range", { min: range[0], max: range[1] }));
  if (flags.length > 0) values.push(t("values-flags", { flags: listed(flags) }));
  return listed(values, "disjunction");
}

/** A piece, a cost, another error or a list, as text. A flag and a null become words to select on. */
function argumentOf(value: unknown, setting: Setting): string | number {
  if (typeof value === "string" || typeof value === "number") return value;
  if (typeof value === "boolean") return yesOrNo(value);
  if (value === null || value === undefined) return "none";
  if (Array.isArray(value)) return listed(value.map((item) => String(argumentOf(item, setting))));
  const fields = Object(value);
  if ("message" in fields) return messageOf(fields, setting);
  if ("wazirs" in fields) return atomsInWords(fields);
  return "code" in fields ? pieceName(fields, setting.game) : "";
}

function argumentsOf(data: Data, setting: Setting): Args {
  const entries = Object.entries(data).map(([name, value]) => [name, argumentOf(value, setting)]);
  const args = Object.fromEntries(entries);
  if (Array.isArray(data.choices)) args.choices = listed(data.choices, "disjunction");
  // No error names two sides.
  return { game: setting.game, side: args.color ?? args.turn ?? args.king, ...args };
}

function sentenceOf(code: string, data: Data, setting: Setting): string | undefined {
  const variant = `${code}-${data.reason ?? data.part}`;
  const name = [variant, code].find((name) => hasMessage(`error-${name}`));
  if (name === undefined) return undefined;
  const derived = (DERIVED[name] ?? DERIVED[code])?.(data);
  const error = t(`error-${name}`, { ...argumentsOf(data, setting), ...derived });
  const at: Data = Object(data.at);
  return at.place ? t(`fault-at-${at.place}`, { ...argumentsOf(at, setting), error }) : error;
}

/**
 * Whatever was thrown, or any `{ code, args, message }`, as a sentence. Its message is
 * `error-<code>-<reason>` or `error-<code>`. An error for programmers has none, and stays English.
 */
export function messageOf(error: unknown, setting: Setting = { game: "chess" }): string {
  const { code, args, message = String(error) } = Object(error);
  if (typeof code !== "string") return message;
  try {
    return sentenceOf(code, Object(args), setting) ?? message;
  } catch {
    // An error that lacks an argument must still be told, and not give way to another.
    return message;
  }
}
