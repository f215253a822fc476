// The lab, the editor, the review and their like, with a wide font and a long language.

import { Playtest } from "../../dist/engine.js";
import { board, expect, test, useFont } from "./support.mjs";

const WINDOWS = [
  [320, 568],
  [568, 320],
  [768, 954],
  [2560, 1300],
];

/** Runs in the page. It names each box whose content is wider than it is. */
function overflowing(elements) {
  return elements
    .filter((element) => element.matches(":not(input, select, textarea, .unseen, svg, svg *)"))
    .filter(({ scrollWidth, clientWidth }) => clientWidth > 0 && scrollWidth > clientWidth + 1)
    .map(({ localName, className }) => `${localName}.${className}`);
}

async function expectFitting(page, selector) {
  await expect(page.locator(selector)).toBeVisible();
  for (const [width, height] of WINDOWS) {
    await page.setViewportSize({ width, height });
    const faults = () => page.locator(`html, ${selector}, ${selector} *`).evaluateAll(overflowing);
    await expect.poll(faults, `${selector} at ${width}x${height}`).toEqual([]);
  }
}

test.use({ locale: "en-XA" });
test.beforeEach(({ page }) => useFont(page, "wide"));

test("a lab's report of two sets of rules fits every window", async ({ page, site }) => {
  const lab = new Playtest({ rules: "starter", vs: "sprint", nodes: 20, challengerLevel: 1 });
  lab.add(1, 0, lab.play(1, 0));
  const buffer = Buffer.from(JSON.stringify(lab.report()));
  await page.goto(`${site}#lab`);
  await page
    .locator('.lab input[type="file"]')
    .setInputFiles({ name: "report.json", mimeType: "application/json", buffer });
  await page.locator(".played").waitFor();
  await page.locator(".setup summary").click();
  await expectFitting(page, ".lab");
});

test("a review's turning point and the editor fit every window", async ({ page, player }) => {
  const actions = ["h1-h8", "b8-h8", "resign"];
  await player.open("size=9", board(9, "Ka1 Rh1 Pc3 ke9 rb8 pf7", "w chess"), actions);
  await page.locator(".status .button").nth(1).click();
  await page.locator(".review .previous").click({ timeout: 60_000 });
  await page.locator(".review .worse").waitFor();
  await expectFitting(page, ".review");
  await page.goto(`${player.site}#editor`);
  await expectFitting(page, ".editor");
});

test("an embed's buttons, and what they open, fit every window", async ({ page, site }) => {
  await page.goto(`${site}embed.html?rules=starter`);
  await expectFitting(page, ".toolbar");
  for (const button of await page.locator(".toolbar button").all()) {
    await button.click();
    await expectFitting(page, ".popup");
    await page.keyboard.press("Escape");
  }
});
