// One game, one entry: in Chromium and in Firefox, by real clicks and with real storage.

import { readFileSync } from "node:fs";
import { drive } from "../model/keeping.mjs";
import { expect, test } from "./support.mjs";
import { launchFirefox, Tab } from "./tab.mjs";

async function expectGames(tab, ...patterns) {
  await tab.menu("My games");
  await tab.expectTexts(".games .choice", patterns);
  await tab.press("Close");
}

async function name(tab, color, text) {
  await tab.menu("Players");
  await tab.type(`${color}’s name`, text);
  await tab.press("Done");
}

/** Each gets a function that opens a tab, in the player's browser or in the friend's. */
const SCENARIOS = {
  async "a bookmark, Back and a tab left open all lead to the one game"(open) {
    const tab = await open();
    await tab.newGame("Quick");
    await tab.drop("a9");
    await name(tab, "Black", "Ada");
    const [bookmark, stale] = [await tab.url(), await open()];
    await stale.resume();
    await tab.drop("b9", "a1", "b1");
    await stale.look();
    await stale.drop("c9");
    await stale.comment("Solid.");

    await tab.visit(bookmark);
    await tab.expectTexts('.news[slot="news"]', [/has gone 4 actions further/]);
    await tab.expectTexts(".player b, .comment", [/Ada/, /White/, /Solid\./]);
    await tab.press("Show it as it was");
    await tab.expectTexts(".status .task", [/^Black dropped a stone on a9/]);
    await tab.newGame("Medium");
    await tab.back();
    await expectGames(tab, /Quick: White – Ada Black to play · 5 actions/);
  },

  async "an address that is sent and answered stays one game, and each keeps their side"(open) {
    const [me, friend] = [await open(), await open("friend")];
    await me.newGame("Quick");
    await me.drop("a9", "b9");
    await friend.visit(await me.url());
    await friend.drop("a1", "b1", "c9");
    await friend.expectTexts(".status .task", [/Waiting for Black’s link/]);
    const again = await open("friend");
    await again.visit(await friend.url());
    await again.expectTexts(".status .task", [/Waiting for Black’s link/]);

    await me.visit(await friend.url());
    await me.drop("c9", "d9", "c1");
    await me.expectTexts(".status .task", [/Waiting for White’s link/]);
    await expectGames(me, /White to play · 6 actions/);
  },

  async "a deleted game stays deleted, in every tab, until it is wanted back"(open) {
    const [tab, other] = [await open(), await open()];
    await tab.newGame("Quick", "Watch");
    await expect.poll(async () => (await tab.look()).line.length).toBeGreaterThan(0);
    await other.resume();
    await tab.deleteShown();
    for (const each of [tab, other]) await each.reload();
    await other.expectTexts('.status .task, .news[slot="news"]', [
      /You have deleted this game/,
      /Paused/,
    ]);
    await expectGames(tab);
    await other.press("Keep it after all");
    await expectGames(tab, /Pebble \(level 1\) – Pebble \(level 1\)/);
  },

  async "with storage full a game outlasts a reload, is not left unasked, and is saved later"(
    open,
  ) {
    const tab = await open();
    await tab.newGame("Quick");
    await tab.drop("a9");
    await tab.fill();
    await tab.drop("b9");
    await name(tab, "Black", "Ada");
    await tab.reload();
    await tab.expectTexts('.news[slot="news"]', [/not being saved.*storage is full/]);
    await tab.expectTexts(".player b", [/Ada/, /White/]);
    await tab.newGame("Medium");
    await tab.press("Stay in it");
    await tab.expectTexts(".countdown", [/30 stones/]);
    await tab.newGame("Medium");
    await tab.press("Leave it");
    await expectGames(tab, /Ada White to play · 2 actions.*Not saved/);
    await tab.makeRoom();
    await tab.look();
    await expectGames(await open(), /Ada White to play · 2 actions(?!.*Not saved)/);
  },

  async "entries that cannot be read stop nothing, and are kept"(open) {
    const [tab, raw] = [await open(), '{"version":{"valueOf":1,"toString":1}}'];
    const keys = ["game.a", "rules.a", "settings.page", "learned.marks", "draft.editor"];
    const store = ([keys, raw]) => keys.map((key) => localStorage.setItem(`gochess.${key}`, raw));
    await tab.page.evaluate(store, [keys, raw]);
    await tab.reload();
    await tab.newGame("Standard");
    await tab.drop("k17");
    await tab.page.keyboard.press("m");
    await expectGames(tab, /1 action/, /damaged/);
    await tab.menu("Position editor");
    await tab.drop("a1");
    const values = await tab.page.evaluate(() => Object.values(localStorage));
    expect(values.filter((value) => value === raw)).toHaveLength(keys.length);
  },

  async "what the page of version 1 stored and sent opens whole"(open) {
    const file = new URL("../released/v1-page/browser.json", import.meta.url);
    const [tab, { storage, addresses }] = [await open(), JSON.parse(readFileSync(file, "utf8"))];
    await tab.page.evaluate((entries) => void Object.assign(localStorage, entries), storage);
    await tab.reload();
    await tab.visit(tab.site + addresses.screenEarlier);
    await tab.expectTexts(".player b, .comment", [/Ada/, /Zoë/, /A king’s worth/, /Wider/]);
    await tab.expectTexts('.theme.dark .news[slot="news"]', [/3 actions further/]);
    await tab.visit(tab.site + addresses.reply);
    await expectGames(
      tab,
      /Kim – Ada Your turn · 4/,
      /Duel.*White wins/,
      /Slate \(level 3\) – Ada/,
      /Zoë/,
    );
  },

  async "two tabs and a friend do things at random, and no game is lost or forked"(open) {
    test.slow();
    const [tabs, friendTab] = [[await open(), await open()], await open("friend")];
    const tally = await drive({ tabs, friendTab, seed: 3, steps: 90 });
    for (const step of ["drop", "refused", "comment", "oldLink", "back", "remove", "storage"])
      expect(tally[step], step).toBeGreaterThan(0);
  },
};

function opener(newContext, site) {
  const contexts = new Map();
  const open = async (who) => {
    if (!contexts.has(who)) contexts.set(who, await newContext(who));
    return Tab.open(contexts.get(who), site);
  };
  return [open, () => Promise.all([...contexts.values()].map((context) => context.close()))];
}

test.describe("in Chromium,", () => {
  for (const [title, scenario] of Object.entries(SCENARIOS)) {
    test(title, async ({ browser, context, site }) => {
      const friend = await browser.newContext({ serviceWorkers: "block" });
      const [open] = opener((who) => (who ? friend : context), site);
      await scenario(open);
      await friend.close();
    });
  }
});

test.describe("in Firefox,", () => {
  let firefox;
  test.beforeAll(async () => {
    firefox = await launchFirefox();
  });
  test.afterAll(() => firefox?.close());

  for (const [title, scenario] of Object.entries(SCENARIOS)) {
    test(title, async ({ site }) => {
      const [open, close] = opener(() => firefox.createBrowserContext(), site);
      await scenario(open).finally(close);
    });
  }
});
