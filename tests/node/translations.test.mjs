// Each translation has English's messages, and asks of the code only what the code gives.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { TRANSLATIONS } from "../../scripts/lib/translations.mjs";
import { filesIn, readCatalogue, readCode } from "./catalogues.mjs";
import { load } from "./page.mjs";

const text = await load("text/index.ts", "text/languages.ts");

const FOLDERS = ["viewer", "table", "page"];
const PLURALS = ["zero", "one", "two", "few", "many"];

function readLanguage(language) {
  const catalogues = filesIn(`www/text/${language}`, /\.ftl$/).map(readCatalogue);
  const messages = catalogues.flatMap((catalogue) => catalogue.messages);
  const byId = new Map(messages.map((message) => [message.id, message]));
  /** One of a message's lists, with that of all the messages to which it refers. */
  const reached = (id, list) => {
    const message = byId.get(id);
    if (!message) return [];
    return [...message[list], ...message.references.flatMap((other) => reached(other, list))];
  };
  return { junk: catalogues.flatMap(({ junk }) => junk), messages, byId, reached };
}

const english = readLanguage("en");
const englishSelectors = english.messages.flatMap(({ selectors }) => selectors);
const calls = filesIn("www", /(?<!\.d)\.ts$/)
  .flatMap((file) => readCode(file).calls)
  .filter(({ callee }) => ["t", "tParts"].includes(callee));

/** These get `$game` in ways that no call shows. Japanese has other words for the king in shogi. */
const KNOWS_GAME = /^(error|reason|piece-name|alert-king)-|^headline-check|^help-(build|grace)/;

/** Those that English uses, and any other that every call of the message is seen to pass. */
function argumentsFor(id) {
  const [first, ...others] = calls.filter((call) => call.id === id).map(({ keys = [] }) => keys);
  const passed = first?.filter((key) => others.every((keys) => keys.includes(key))) ?? [];
  return [...english.reached(id, "variables"), ...passed, ...(KNOWS_GAME.test(id) ? ["game"] : [])];
}

/** The plural categories of everyday counts. */
function categoriesOf(language) {
  const rules = new Intl.PluralRules(text.LANGUAGES[language].locale);
  return [...new Set(Array.from({ length: 30 }, (_, count) => rules.select(count)))];
}

/** Fails with a line for each fault that `find` returns for a message. */
function assertNone(messages, find) {
  const lines = (message) =>
    find(message).map((fault) => `${message.file}: ${message.id} ${fault}`);
  assert.deepEqual(messages.flatMap(lines), []);
}

test("the page offers just the languages that have catalogues", () => {
  assert.deepEqual(["en", ...TRANSLATIONS].sort(), text.LANGUAGE_CODES.toSorted());
});

for (const language of TRANSLATIONS) {
  describe(language, () => {
    const { junk, messages, byId, reached } = readLanguage(language);
    const translated = messages.filter(({ id }) => english.byId.has(id));
    const forms = messages.flatMap(({ functions }) => functions.flatMap(({ form }) => form ?? []));

    test("has every message of English once, in the same folder", () => {
      assert.deepEqual(junk, []);
      assertNone(english.messages, ({ id, folder }) =>
        byId.get(id)?.folder === folder ? [] : ["is missing"],
      );
      assertNone(messages, (message) => (byId.get(message.id) === message ? [] : ["comes twice"]));
    });

    test("has nothing else but the terms and attributes that it uses", () => {
      const referred = new Set(
        messages.flatMap(({ references, terms }) => [...references, ...terms]),
      );
      assertNone(messages, ({ id }) => {
        const [name, attribute] = id.split(".");
        const isForm = english.byId.has(name) && forms.includes(attribute);
        const isOwn = referred.has(id) && (id.startsWith("-") || attribute);
        return english.byId.has(id) || isForm || isOwn ? [] : ["is unused"];
      });
    });

    test("refers only to what every script with the message carries", () => {
      const depth = (message) => (message ? FOLDERS.indexOf(message.folder) : Infinity);
      assertNone(messages, (message) =>
        [...message.references, ...message.terms].filter(
          (id) => depth(byId.get(id)) > depth(message),
        ),
      );
    });

    test("uses only arguments that are passed, and leaves out none that English shows", () => {
      assertNone(translated, ({ id }) => {
        const used = reached(id, "variables");
        const unknown = used.filter((name) => !argumentsFor(id).includes(name));
        const lost = english.reached(id, "printed").filter((name) => !used.includes(name));
        return [...unknown.map((name) => `has $${name}`), ...lost.map((name) => `lacks $${name}`)];
      });
    });

    test("shows no argument that is only a code to select on", () => {
      const isCode = ({ keys }) => keys.some((key) => key !== "other" && !PLURALS.includes(key));
      assertNone(translated, ({ id, printed }) => {
        const codes = english
          .reached(id, "selectors")
          .filter(isCode)
          .map(({ variable }) => variable);
        const shown = english.reached(id, "printed");
        return printed.filter((name) => codes.includes(name) && !shown.includes(name));
      });
    });

    test("asks only for forms that every piece has", () => {
      const pieces = english.messages.filter(({ id }) => id.startsWith("piece-name-"));
      const ofPieces = forms.filter((form) => pieces.some(({ id }) => byId.has(`${id}.${form}`)));
      assertNone(pieces, ({ id }) =>
        [...new Set(ofPieces)].filter((form) => !byId.has(`${id}.${form}`)),
      );
      const isGiven = (form) => messages.some(({ id }) => id.endsWith(`.${form}`));
      assertNone(messages, ({ functions }) =>
        functions
          .filter(({ name, form }) => (name === "FORM" ? !isGiven(form) : name !== "NUMBER"))
          .map(({ name, form }) => `calls ${name} for ${form}`),
      );
    });

    test("selects on its own plural categories, and on values that can come", () => {
      const categories = categoriesOf(language);
      const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
      // A gender is a value of the language's own, and so is a side's name in place of a player's.
      const ownWords = new Set(messages.flatMap(({ texts }) => texts));
      const faultsOf = ({ variable, keys }) => {
        const known = englishSelectors
          .filter((selector) => selector.variable === variable)
          .flatMap((selector) => selector.keys);
        const canCome = (key) =>
          PLURALS.includes(key)
            ? pluralCategories.includes(key)
            : key === "other" || known.includes(key) || ownWords.has(key);
        const isPlural = keys.some((key) => PLURALS.includes(key));
        // The default variant can stand for one of them.
        const lacking = categories.filter((category) => !keys.includes(category));
        const isShort = isPlural && lacking.length > (categories.includes("other") ? 0 : 1);
        return [
          ...keys.filter((key) => !canCome(key)).map((key) => `selects on [${key}]`),
          ...(isShort ? [`lacks one of [${lacking}]`] : []),
        ];
      };
      assertNone(messages, ({ selectors }) => selectors.flatMap(faultsOf));
    });
  });
}

describe("at run time", () => {
  const { addLanguage, inEnglish, paragraph, preferredLanguage, t, useLanguage } = text;
  const SOURCE = `
button-back = Назад
button-close = { $nothing }
piece-name-r = Ладья
    .accusative = ладью
embed-problem = Взять { FORM($cause, "accusative") }
`;

  test("a message that is missing or broken is in English, and so is a missing language", () => {
    addLanguage("ru", SOURCE);
    useLanguage("ru");
    assert.deepEqual(
      ["back", "cancel", "close"].map((name) => t(`button-${name}`)),
      ["Назад", "Cancel", "Close"],
    );
    assert.deepEqual([inEnglish(() => t("button-back")), t("button-back")], ["Back", "Назад"]);
    useLanguage("ko");
    assert.equal(t("button-back"), "Back");
  });

  test("FORM inflects a piece's name, and leaves any other", () => {
    addLanguage("ru", SOURCE);
    useLanguage("ru");
    assert.equal(t("embed-problem", { cause: "Ладья" }), "Взять ладью");
    assert.equal(t("embed-problem", { cause: "Жираф" }), "Взять Жираф");
  });

  test("a browser gets the first of its languages that there is", () => {
    for (const [tags, language] of [
      [["pt-PT", "es"], "pt"],
      [["it", "ZH-Hans-CN", "en"], "zh"],
      [["en-US", "ja"], "en"],
      [["it"], "en"],
    ])
      assert.equal(preferredLanguage(tags), language);
  });

  test("a space follows a sentence only where its script has one", () => {
    assert.equal(paragraph("One.", false, "", "Two."), "One. Two.");
    assert.equal(paragraph("一。", "二。"), "一。二。");
  });
});
