// In the pseudo-locale every message has accented letters, so a plain word is text left in code.

import { MOMENTS } from "./moments.mjs";
import { plainWords } from "./plain-words.mjs";
import { expect, test } from "./support.mjs";

test.use({ locale: "en-XA", pressesContinue: false });

async function expectTranslated(page, where) {
  expect.soft(await page.evaluate(plainWords), where).toEqual([]);
}

test("the check sees a plain word, and passes an accented one", async ({ player, page }) => {
  await page.goto(player.site);
  await page.locator(".first-screen").waitFor();
  await page.locator("gochess-app main").evaluate((main) => main.append("Left in code"));
  expect(await page.evaluate(plainWords)).toEqual(["Left in code"]);
});

test("no text at the table is left in code", async ({ player, page }) => {
  for (const [name, reach] of Object.entries(MOMENTS)) {
    await reach(player);
    await expectTranslated(page, name);
  }
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await expectTranslated(page, "a list");
  }
});

test("no text of a dialog or another screen is left in code", async ({ player, page }) => {
  const items = page.locator("#menu button");
  const openGame = async () => {
    await page.goto(player.site);
    await player.open("draft", undefined, ["@e5", "@d5"]);
  };
  const visit = async (name, open) => {
    await open();
    await expect(page.locator("#menu")).toBeHidden();
    await expectTranslated(page, name);
    await openGame();
  };
  await openGame();
  for (const button of await page.locator(".masthead > button:not([popovertarget])").all())
    await visit("the header", () => button.click());
  for (const [index, item] of (await items.all()).entries()) {
    await page.locator(".masthead > [popovertarget]").click();
    await visit(`item ${index + 1} of the menu`, () => item.click());
  }
});
