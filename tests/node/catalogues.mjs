// What the Fluent catalogues hold, and which of their messages some code names.

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { parse } from "@fluent/syntax";
import { parseSync } from "@swc/core";
import { root } from "../../scripts/lib/process.mjs";

/** Every object in a syntax tree. */
function nodesOf(tree, found = []) {
  if (typeof tree !== "object" || tree === null) return found;
  found.push(tree);
  for (const child of Object.values(tree)) nodesOf(child, found);
  return found;
}

const ofType = (nodes, type) => nodes.filter((node) => node.type === type);

/** The files under a folder, by their paths from the root. */
export function filesIn(folder, pattern) {
  const names = readdirSync(join(root, folder), { recursive: true });
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}

const read = (file) => readFileSync(join(root, file), "utf8");

/** The variable that an expression gives, as it is or as a number. */
function variableIn({ type, id, arguments: given }) {
  if (type === "FunctionReference" && id.name === "NUMBER") return variableIn(given.positional[0]);
  return type === "VariableReference" ? id.name : undefined;
}

/** What a message's value, or one of its attributes, reads and refers to. */
function needsOf(pattern) {
  const nodes = nodesOf(pattern);
  const idOf = ({ id, attribute }) => (attribute ? `${id.name}.${attribute.name}` : id.name);
  return {
    variables: ofType(nodes, "VariableReference").map(idOf),
    references: ofType(nodes, "MessageReference").map(idOf),
    terms: ofType(nodes, "TermReference").map((term) => `-${idOf(term)}`),
    printed: ofType(nodes, "Placeable").flatMap(({ expression }) => variableIn(expression) ?? []),
    selectors: ofType(nodes, "SelectExpression").map(({ selector, variants }) => ({
      variable: variableIn(selector),
      keys: variants.flatMap(({ key }) => key.name ?? []),
    })),
    functions: ofType(nodes, "FunctionReference").map(({ id, arguments: { positional } }) => ({
      name: id.name,
      form: positional[1]?.value,
    })),
    texts: ofType(nodes, "TextElement").map(({ value }) => value),
  };
}

/**
 * `junk` is what cannot be parsed. Among `messages`, an attribute has the id "message.attribute",
 * and a term's id begins with "-".
 */
export function readCatalogue(file) {
  const { body } = parse(read(file), { withSpans: false });
  const folder = file.split(sep).at(-2);
  const entries = [
    ...ofType(body, "Message").map((entry) => ({ ...entry, name: entry.id.name })),
    ...ofType(body, "Term").map((entry) => ({ ...entry, name: `-${entry.id.name}` })),
  ];
  const messages = entries.flatMap(({ name, value, attributes }) => [
    ...(value ? [{ id: name, ...needsOf(value) }] : []),
    ...attributes.map(({ id, value }) => ({ id: `${name}.${id.name}`, ...needsOf(value) })),
  ]);
  return {
    junk: ofType(body, "Junk").map(({ content }) => content),
    messages: messages.map((message) => ({ ...message, file, folder })),
  };
}

function literalOf(node) {
  if (node.type === "StringLiteral") return node.value;
  const isPlain = node.type === "TemplateLiteral" && node.expressions?.length === 0;
  return isPlain ? node.quasis[0].cooked : undefined;
}

/** "reason-", of a template that puts a code after that. */
function prefixOf({ type, expressions, quasis }) {
  const isOpen = type === "TemplateLiteral" && expressions?.length > 0;
  return isOpen ? /^[a-z][a-z\d-]*-$/.exec(quasis[0].raw)?.[0] : undefined;
}

/** The expressions that may give a value: both arms of a `?:`. */
function armsOf(node) {
  return node.type === "ConditionalExpression"
    ? [node.consequent, node.alternate].flatMap(armsOf)
    : [node];
}

/** The keys of some arguments, unless one is not an object with all its keys written out. */
function keysOf(objects) {
  if (objects.some(({ type }) => type !== "ObjectExpression")) return undefined;
  const properties = objects.flatMap(({ properties }) => properties);
  const keys = properties.map((property) => (property.key ?? property).value);
  return keys.includes(undefined) ? undefined : keys;
}

/** The `literals` and `prefixes` that a script has anywhere, and its `calls` of plain functions. */
export function readCode(file) {
  const nodes = nodesOf(parseSync(read(file), { syntax: "typescript", target: "es2022" }));
  const calls = ofType(nodes, "CallExpression")
    .filter(({ callee }) => callee.type === "Identifier")
    .flatMap((call) => {
      const [id, ...objects] = call.arguments.map(({ expression }) => expression);
      if (!id) return [];
      const keys = keysOf(objects);
      const shared = { callee: call.callee.value, keys, file };
      return armsOf(id).map((arm) => ({ ...shared, id: literalOf(arm), prefix: prefixOf(arm) }));
    });
  return {
    literals: nodes.flatMap((node) => literalOf(node) ?? []),
    prefixes: nodes.flatMap((node) => prefixOf(node) ?? []),
    calls,
  };
}
