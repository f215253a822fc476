// What must be in sight, in any window.

import { MOMENTS } from "./moments.mjs";
import { board, expect, test, useFont } from "./support.mjs";

const WINDOWS = [
  [320, 568],
  [360, 640],
  [390, 844],
  [640, 360],
  [844, 390],
  [600, 600],
  [683, 650],
  [768, 954],
  [1024, 768],
  [1366, 620],
  [1200, 1100],
  [2560, 1300],
];

const ALWAYS = ["gochess-board", ".masthead > button", ".controls .tool"];
const PROMPT = [".status h2", ".status .task", ".status .button"];

/** Runs in the page. It finds what a pointer would not hit at all four edges, and text that is cut. */
function faultsOf(elements) {
  const hits = (element, x, y) => {
    const hit = element.getRootNode().elementFromPoint(x, y);
    return element.contains(hit);
  };
  const shown = elements.filter((element) => element.checkVisibility());
  const faults = shown.flatMap((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [
      [left + 3, y],
      [right - 3, y],
      [x, top + 3],
      [x, bottom - 3],
    ];
    const name = `${element.localName}.${element.className}`;
    if (!edges.every((point) => hits(element, ...point))) return `${name} is out of sight`;
    return element.scrollWidth > element.clientWidth + 1 ? `${name} is cut` : [];
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  return faults;
}

/** The prompt finds its height a frame after the window has changed. */
async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

test.describe("with a wide font and a long language,", () => {
  test.use({ locale: "en-XA", pressesContinue: false });

  for (const [name, reach] of Object.entries(MOMENTS)) {
    test(`every window shows all that is needed at ${name}`, async ({ player, page }) => {
      await useFont(page, "wide");
      const own = await reach(player);
      for (const selector of own) await expect(page.locator(selector).first()).toBeVisible();
      // A question covers the rest on purpose.
      const needed = name === "a question" ? own : [...ALWAYS, ...PROMPT, ...own];
      const faults = [];
      for (const [width, height] of WINDOWS) {
        await resize(page, width, height);
        const found = await page.locator(needed.join()).evaluateAll(faultsOf);
        faults.push(...found.map((fault) => `${width}x${height}: ${fault}`));
      }
      expect(faults).toEqual([]);
    });
  }
});

for (const locale of ["de", "ru", "ja"]) {
  test.describe(`in ${locale},`, () => {
    test.use({ locale, pressesContinue: false, viewport: { width: 320, height: 568 } });

    test("the smallest phone shows all that is needed", async ({ player, page }) => {
      await useFont(page, "wide");
      for (const [name, reach] of Object.entries(MOMENTS)) {
        const own = await reach(player);
        await expect(page.locator(own[0]).first()).toBeVisible();
        await resize(page, 320, 568);
        const needed = name === "a question" ? own : [...ALWAYS, ...PROMPT, ...own];
        expect.soft(await page.locator(needed.join()).evaluateAll(faultsOf), name).toEqual([]);
      }
    });
  });
}

test("in chess the board is as large as the window allows", async ({ player, page }) => {
  await player.open("size=8,grace=0", board(8, "Ka1 Rb1 kh8", "w chess"), ["b1-b2", "h8-h7"]);
  for (const [width, height] of WINDOWS) {
    await page.setViewportSize({ width, height });
    // The panels need some 340 px beside the board, or under and above it.
    const room = Math.min(Math.min(width, height) - 20, Math.max(width, height) - 370);
    const size = async () => (await player.board.boundingBox()).width;
    await expect.poll(size, `${width}x${height}`).toBeGreaterThanOrEqual(room);
  }
});

test("the step bar stays in sight on a low laptop, however much is said", async ({
  player,
  page,
}) => {
  await useFont(page, "wide");
  await page.setViewportSize({ width: 1366, height: 620 });
  await player.open("size=9", board(9, "Ka1 Wc3 Wc4 ki9", "w combine"), ["pass"]);
  await player.toggle("Analysis in every game");
  await player.press("Offer a draw");
  await player.menu("Review this game");
  await expect(player.button("Step back")).toBeInViewport({ ratio: 1 });
});

test("no other screen or dialog is wider than a phone", async ({ player, page }) => {
  await useFont(page, "wide");
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open("quick", undefined, ["@a9"]);
  const overflow = (element) => element.scrollWidth - element.clientWidth;
  for (const item of ["Players", "My games", "Settings", "Open a file or text"]) {
    await player.menu(item);
    expect(await page.locator("dialog .body").evaluate(overflow), item).toBe(0);
    await page.keyboard.press("Escape");
  }
  for (const screen of ["learn", "lab", "editor", "ladder/3", "progress"]) {
    await page.goto(`${player.site}#${screen}`);
    await expect(page.locator("gochess-table")).toHaveCount(0);
    await expect(page.locator("h1")).toBeVisible();
    expect(await page.locator("html").evaluate(overflow), screen).toBe(0);
  }
});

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
