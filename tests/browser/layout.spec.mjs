// What must be in sight, whether the system's font is wide or narrow.

import { board, expect, Game, PHONE, test, useFont } from "./support.mjs";

const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);
const expectInSight = (locator) => expect(locator).toBeInViewport({ ratio: 1 });

for (const font of ["wide", "narrow"]) {
  test(`the step bar is in sight on a low laptop, with a ${font} font`, async ({
    player,
    page,
  }) => {
    await useFont(page, font);
    await page.setViewportSize({ width: 1366, height: 620 });
    await page.goto(player.site);
    for (const name of ["Flip the board", "Learn by playing"])
      await expectInSight(player.button(name));
    await player.open("size=9", board(9, "Ka1 Wc3 Wc4 ki9", "w combine"), ["pass"]);
    await player.toggle("Evaluation");
    await player.press("Offer a draw");
    await player.menu("Review this game");
    await expectInSight(player.button("Step back"));
  });

  test.describe(`at 360x640 with a ${font} font,`, () => {
    test.use({ ...PHONE, viewport: { width: 360, height: 640 } });
    test.beforeEach(({ page }) => useFont(page, font));

    test("a friend's offer of a draw is in sight", async ({ player, page }) => {
      const link = Game.fromRecord('[Rules "quick"] @a9 @b9').link();
      await page.goto(`${player.site}?game=a.${link.slice(-4)}&white=link&draw=black#${link}`);
      await expectInSight(player.button("Agree a draw"));
    });

    test("the ways to begin are in sight, and nothing is wider than the screen", async ({
      player,
      page,
    }) => {
      await player.open("quick", undefined, ["@a9"]);
      await page.goto(player.site);
      for (const name of ["Play a quick game against the computer", "Learn by playing", "Menu"])
        await expectInSight(player.button(name));
      expect(await page.locator("h1").evaluate((h1) => h1.scrollWidth - h1.clientWidth)).toBe(0);
      expect(await pageWidth(page)).toBe(360);

      for (const item of ["Players", "My games", "Settings", "Open a file or text"]) {
        await player.menu(item);
        const overflow = (body) => body.scrollWidth - body.clientWidth;
        expect(await page.locator("dialog .body").evaluate(overflow), item).toBe(0);
        await page.keyboard.press("Escape");
      }
      for (const screen of ["learn", "learn/king", "lab", "editor"]) {
        await page.goto(`${player.site}#${screen}`);
        await expect(
          player.button(screen === "learn/king" ? "Hint" : "Back to the game"),
        ).toBeVisible();
        expect(await pageWidth(page), screen).toBe(360);
      }
    });
  });
}

test("no style sheet that is shipped has a rule nested in a selector's block", async ({
  player,
  page,
}) => {
  const nested = () =>
    page.evaluate(() => {
      const roots = (root) => [
        root,
        ...[...root.querySelectorAll("*")].flatMap(({ shadowRoot }) =>
          shadowRoot ? roots(shadowRoot) : [],
        ),
      ];
      const within = ({ cssRules = [] }) =>
        [...cssRules].flatMap((rule) => [rule, ...within(rule)]);
      const rules = roots(document)
        .flatMap((root) => [...root.adoptedStyleSheets, ...root.styleSheets])
        .flatMap(within);
      const found = rules.filter(
        (rule) => rule instanceof CSSStyleRule && rule.cssRules.length > 0,
      );
      return rules.length > 100 ? found.map(({ selectorText }) => selectorText) : ["no styles yet"];
    });
  for (const address of ["", "#learn", "#lab", "examples.html"]) {
    await page.goto(player.site + address);
    await expect.poll(nested).toEqual([]);
  }
});
