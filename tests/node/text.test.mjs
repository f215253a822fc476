// The catalogues and the code agree. `t` throws on a missing message, but only once it is shown.

import assert from "node:assert/strict";
import { test } from "node:test";
import { filesIn, readCatalogue, readCode } from "./catalogues.mjs";
import { ENGINE_ERRORS } from "./engine-errors.mjs";

/** Each script carries these folders of www/text/en, up to its own. */
const FOLDERS = ["viewer", "table", "page"];

const catalogues = filesIn("www/text/en", /\.ftl$/).map(readCatalogue);
const messages = catalogues.flatMap((catalogue) => catalogue.messages);
const byId = new Map(messages.map((message) => [message.id, message]));

const sources = filesIn("www", /(?<!\.d)\.(ts|mjs)$/).map(readCode);
const literals = new Set(sources.flatMap((source) => source.literals));
const prefixes = new Set(sources.flatMap((source) => source.prefixes));
const calls = sources
  .flatMap((source) => source.calls)
  .filter(({ callee }) => ["t", "tParts"].includes(callee));

const engineErrors = new Map(
  ENGINE_ERRORS.map((error) => [
    `error-${[error.code, error.reason].filter(Boolean).join("-")}`,
    error,
  ]),
);

const located = ({ file, id }) => `${file}: ${id}`;
const isBeyond = (message, folder) => FOLDERS.indexOf(message.folder) > FOLDERS.indexOf(folder);

function variablesOf(id) {
  const { variables = [], references = [] } = byId.get(id) ?? {};
  return [...variables, ...references.flatMap(variablesOf)];
}

/** The longest of some texts that a name begins with, in whole words. */
function longestStart(name, starts) {
  const words = name.split("-");
  const candidates = words.map((_, index) => words.slice(0, words.length - index).join("-"));
  return candidates.find((start) => starts.has(start));
}

/** The prefix by which the page asks for a message that no literal names. */
function prefixFor(id) {
  if (literals.has(id)) return undefined;
  const fitting = [...prefixes].filter((prefix) => id.startsWith(prefix));
  return fitting.sort((first, second) => second.length - first.length)[0];
}

/** Whether some code can ask for a message. An error's is asked for by whoever has its code. */
function asksFor(code, id) {
  if (code.literals.has(id)) return true;
  const prefix = prefixFor(id);
  if (prefix !== "error-") return code.prefixes.has(prefix);
  if (engineErrors.has(id)) return code.hasLab || !engineErrors.get(id).file.startsWith("lab");
  const errorCode = longestStart(id.slice(prefix.length), literals);
  return code.literals.has(errorCode);
}

test("every catalogue parses, and lies in a folder that is loaded", () => {
  assert.deepEqual(
    catalogues.flatMap(({ junk }) => junk),
    [],
  );
  assert.deepEqual([...new Set(messages.map(({ folder }) => folder))].sort(), FOLDERS.toSorted());
});

test("no two messages have one id", () => {
  assert.deepEqual(messages.filter((message) => byId.get(message.id) !== message).map(located), []);
});

test("a message refers only to messages that every script with it carries", () => {
  const isBroken = ({ references, folder }) =>
    references.some((id) => !byId.has(id) || isBeyond(byId.get(id), folder));
  assert.deepEqual(messages.filter(isBroken).map(located), []);
});

test("every id that a call names exists", () => {
  assert.ok(calls.length > 500);
  const isMissing = ({ id, prefix }) =>
    id === undefined
      ? prefix && !messages.some((message) => message.id.startsWith(prefix))
      : !byId.has(id);
  assert.deepEqual(calls.filter(isMissing), []);
});

test("every call passes the arguments that its message needs", () => {
  const missing = calls.flatMap((call) =>
    variablesOf(call.id)
      .filter((name) => call.keys && !call.keys.includes(name))
      .map((name) => `${located(call)} lacks $${name}`),
  );
  assert.deepEqual(missing, []);
});

test("every message is used", () => {
  const page = { literals, prefixes, hasLab: true };
  const referred = new Set(messages.flatMap(({ references }) => references));
  // The name of an attribute may be put after an id that is held in a variable.
  const isUsed = ({ id }) =>
    referred.has(id) || asksFor(page, id) || asksFor(page, id.split(".")[0]);
  assert.deepEqual(messages.filter((message) => !isUsed(message)).map(located), []);
});

for (const [file, folder] of [
  ["dist/go-chess-viewer.js", "viewer"],
  ["dist/go-chess.js", "table"],
]) {
  test(`${file} carries every message that its code can ask for`, () => {
    // The built script has only the code that the bundler found a use for.
    const built = readCode(file);
    // An id that the source hands straight to `t` is only a namesake where no call takes it.
    const direct = new Set(calls.map(({ id }) => id));
    const called = new Set(built.calls.map(({ id }) => id));
    const named = built.literals.filter((text) => called.has(text) || !direct.has(text));
    const code = { literals: new Set(named), prefixes: new Set(built.prefixes) };
    const asked = messages.filter(({ id }) => asksFor(code, id));
    assert.ok(asked.length > 300);
    assert.deepEqual(asked.filter((message) => isBeyond(message, folder)).map(located), []);
  });
}
