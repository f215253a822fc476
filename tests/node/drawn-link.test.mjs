// The drawings in a link arrive whole, or the link is refused.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import { load } from "./page.mjs";

const { drawnLink, openDrawnLink } = await load("match/drawn-link.ts");

const COMMENTS = ["[%csl Ra7]", "", "[%cal Ga9b8][%caption Zoë’s plan?>~]"];
const LINK = Game.fromRecord('[Rules "quick"] @a9 @b9').link();
const URL = `https://example.org/#${drawnLink(LINK, COMMENTS)}`;
const KEY_AT = URL.indexOf("&");

/** The comments of a link, or the code of its refusal. */
function read(text) {
  try {
    return openDrawnLink(text).comments;
  } catch (error) {
    return error.code;
  }
}

test("a link keeps its drawings wherever a line is wrapped", () => {
  for (const url of [URL, URL.replace("&", "&amp;")])
    for (const wrap of ["\n", "\r\n> > ", " ", "%20", "%0D%0A", "%2520", "\u00ad"])
      for (let at = KEY_AT - 8; at <= url.length; at++) {
        const text = `See ${url.slice(0, at)}${wrap}${url.slice(at)}, and answer soon.`;
        assert.deepEqual(read(text), COMMENTS, text);
      }
  assert.deepEqual(read(URL.replace("&drawn=", "%26drawn%3D")), COMMENTS);
});

test("a link with a character changed or lost, or cut short, never gives other drawings", () => {
  // The last digits hold only padding.
  for (let at = KEY_AT + "&drawn=".length; at < URL.length - 8; at++)
    for (const digit of ["", ..."AKMgw09_"].filter((other) => other !== URL[at]))
      assert.equal(read(URL.slice(0, at) + digit + URL.slice(at + 1)), "link-damaged");
  for (let at = KEY_AT + 2; at < URL.length - 8; at++)
    assert.equal(read(URL.slice(0, at)), "link-damaged", URL.slice(0, at));
});

test("drawings without a checksum open, if they are nothing but drawings", () => {
  const withLines = (lines) =>
    `${LINK}&drawn=${Buffer.from(`${lines}\n\n  `).toString("base64url")}`;
  assert.deepEqual(read(withLines("1 [%csl Ra7]")), ["", "[%csl Ra7]", ""]);
  for (const lines of ["1 [%cql Ra7]", "9 [%csl Ra7]"])
    assert.equal(read(withLines(lines)), "link-damaged");
});
