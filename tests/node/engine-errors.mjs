// Reads the engine's errors from its source, so that a new one cannot be overlooked.

import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../../src/", import.meta.url);

const kebab = (name) => name.replace(/\B[A-Z]/g, "-$&").toLowerCase();

/** Without comments and `#[error(…)]`, whose text may hold any sign. */
function declarations(file) {
  return readFileSync(new URL(file, folder), "utf8")
    .replace(/^ *\/\/.*\n/gm, "")
    .replace(/#\[error\([\s\S]*?\)\]\n/g, "");
}

function fieldsOf(text) {
  const field = /(#\[[^\]]*\]\s*)?(?:pub )?(\w+): ((?:[^,<]|<.*?>)+)/g;
  return [...text.matchAll(field)].map(([, attribute = "", name, type]) => ({
    name: /rename = "(\w+)"/.exec(attribute)?.[1] ?? name,
    type: type.trim(),
    isFlat: attribute.includes("flatten"),
  }));
}

function variantsOf(text) {
  const variant = /(#\[strum\(transparent\)\]\s*)?(\w+)(?:\(#\[from\] (\w+)\)| \{([^}]*)\})?,/g;
  return [...text.matchAll(variant)]
    .filter(([, isTransparent]) => !isTransparent)
    .map(([, , name, wrapped, fields = ""]) => ({
      name: kebab(name),
      fields: wrapped ? [{ type: wrapped, isFlat: true }] : fieldsOf(fields),
    }));
}

const codes = [];
/** The types that an error may flatten into its arguments. A struct is one nameless variant. */
const parts = new Map();

for (const file of readdirSync(folder, { recursive: true })) {
  if (!file.endsWith(".rs")) continue;
  const source = declarations(file);
  const enums = source.matchAll(
    /^(coded_error|reasons)! \{\s*pub enum (\w+) \{([\s\S]*?)^ {4}\}$/gm,
  );
  for (const [, macro, name, body] of enums) {
    if (macro === "reasons") parts.set(name, variantsOf(body));
    else codes.push(...variantsOf(body).map((variant) => ({ ...variant, file })));
  }
  for (const [, name, body] of source.matchAll(/^pub struct (\w+Error) \{([^}]*)\}/gm))
    parts.set(name, [{ fields: fieldsOf(body) }]);
}

/** Each shape that these fields can take: its reason, if it has one, and its arguments' types. */
function shapesOf(fields, reason) {
  const plain = fields.filter(({ isFlat }) => !isFlat).map(({ name, type }) => [name, type]);
  const types = Object.fromEntries(plain);
  const flat = fields.find(({ isFlat }) => isFlat);
  if (!flat) return [{ reason, types }];
  return parts
    .get(flat.type)
    .flatMap((variant) => shapesOf(variant.fields, variant.name))
    .map((shape) => ({ ...shape, types: { ...types, ...shape.types } }));
}

/** One `{ code, reason, types, file }` for each sentence. */
export const ENGINE_ERRORS = codes.flatMap(({ name, fields, file }) =>
  shapesOf(fields).map((shape) => ({ code: name, ...shape, file })),
);

/** The variants of an enum without data, or with a tag, as serde names them. */
export function variantNames(file, name) {
  const [, body] = new RegExp(`enum ${name} \\{([\\s\\S]*?)^\\}`, "m").exec(declarations(file));
  return [...body.matchAll(/^ {4}([A-Z]\w*)/gm)].map(([, variant]) => kebab(variant));
}
