import { pathToFileURL } from "node:url";
import { Playtest } from "../../dist/engine.js";
import { openNewGame } from "./navigation.mjs";
import { dist, expect, expectAccessible, Game, test } from "./support.mjs";

const NODES = 100;
const ONE_KIND_NOTE = "The best one-kind army comes first.";

/** What the engine reports when it plays the same games here. */
function expected(options, games, seed = 1) {
  const lab = new Playtest({ nodes: NODES, ...options });
  for (let index = 0; index < games; index++) lab.add(seed, index, lab.play(seed, index));
  return lab;
}

const stored = (lab) => JSON.stringify(lab.report());
const file = (name, lab) => ({
  name,
  mimeType: "application/json",
  buffer: Buffer.from(stored(lab)),
});
const status = (page) => page.locator("gochess-lab").getByRole("status");

async function enter(player, fields) {
  await player.menu("Playtest lab");
  await player.page.getByText("Strength, seed and challenger").click();
  for (const [label, value] of Object.entries({ Nodes: NODES, ...fields }))
    await player.page.getByLabel(label, { exact: true }).fill(String(value));
}

async function saved(player, form) {
  return String(await player.download(`Save ${form}`));
}

test("the single file compares two sets of rules, and saves what the engine finds", async ({
  page,
  player,
}) => {
  await page.goto(pathToFileURL(dist("gochess.html")).href);
  await enter(player, { Games: 6, "Challenger builds": "wm+h" });
  await page.getByRole("combobox", { name: "Rules", exact: true }).selectOption("Sprint");
  await page.getByLabel("Compare", { exact: true }).selectOption("Other rules");
  await page
    .getByRole("group", { name: "Compare with" })
    .getByRole("combobox")
    .selectOption("Medium");
  await player.press("Start");
  await expect(status(page)).toHaveText("The report has 6 games.");

  const lab = expected({ rules: "sprint", vs: "medium", challengerBuilds: "WM+H" }, 6);
  expect(await saved(player, "JSON")).toBe(stored(lab));
  expect(await saved(player, "CSV")).toBe(lab.csv());
  for (const [index, { figures, games }] of lab.report().trials.entries()) {
    const { value, interval } = figures.find(({ key }) => key === "white-points").estimate;
    const [share, low, high] = [value, ...interval].map((number) => (100 * number).toFixed(0));
    const row = page.locator("dl > div", { hasText: "White’s points" });
    await expect(row.locator("dd").nth(index)).toHaveText(
      `${"AB"[index]} ${share}% ${low}–${high}`,
    );
    const wins = games.filter(({ winner }) => winner === "white").length;
    await expect(page.locator(".results").nth(index)).toHaveAccessibleName(
      new RegExp(`^White won ${wins},`),
    );
  }
  await expect(page.getByText("Kinds in an army")).toBeVisible();
  await expect(page.getByText(ONE_KIND_NOTE)).toHaveCount(0);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
});

test("one click in the designer starts a run, which keeps its games when stopped", async ({
  page,
  player,
}) => {
  await player.openBoard();
  await enter(player, { Games: 100_000 });
  await player.press("Back to the game");
  await openNewGame(player);
  await player.press("Design your own rules…");
  await page.getByLabel("Rules text").fill("size=7,stones=20");
  await page.getByLabel("Rules text").press("Enter");
  await player.press("Playtest");
  await expect(page.getByText(/of 100,000 games, about .* left/)).toBeVisible();
  await player.press("Stop");

  const indices = async () => {
    const [{ rules, games }] = JSON.parse(await saved(player, "JSON")).trials;
    expect(rules).toBe("size=7,stones=20");
    return games.map(({ index }) => index);
  };
  const kept = await indices();
  expect(kept.length).toBeGreaterThan(0);
  await page.getByLabel("Games", { exact: true }).fill("3");
  await player.press("Play more");
  await expect(status(page)).toHaveText(`The report has ${kept.length + 3} games.`);
  expect(await indices()).toEqual(expect.arrayContaining(kept));
});

test("saved reports merge, and neither a game on the board nor a mistake loses them", async ({
  page,
  player,
  site,
}) => {
  const [first, second] = [1, 2].map((seed) => expected({ rules: "starter" }, 6, seed));
  await page.goto(site);
  await enter(player, { Games: 0 });
  const input = page.getByLabel("Open reports…");
  await input.setInputFiles([file("1.json", first), file("2.json", second)]);
  await expect(status(page)).toHaveText("The report has 12 games.");

  await input.setInputFiles([file("1.json", first), file("again.json", first)]);
  await expect(page.getByRole("alert")).toContainText(
    "again.json: Game 0 of seed 1 would be counted twice",
  );
  await player.press("Start");
  await expect(page.getByRole("alert")).toContainText("“Games” must be a whole number");

  await player.press("Later games");
  const game = page.getByRole("button", { name: /^Game 5 of seed 2/ });
  await game.click();
  const { units } = Game.fromLink(second.report().trials[0].games[5].link).state();
  const standing = (list) => list.map(({ square, code }) => code + square).toSorted();
  await expect.poll(async () => standing((await player.scene()).units)).toEqual(standing(units));
  await expectAccessible(page);
  await player.press("Back to the report");
  await expect(game).toBeFocused();
  await expect(game).toBeInViewport();

  await player.press("Back");
  await player.menu("Playtest lab");
  first.merge(second.report());
  expect(await saved(player, "JSON")).toBe(stored(first));
  const draws = first.report().trials[0].games.filter(({ winner }) => !winner);
  await page.getByLabel("Games to list").selectOption("Draws");
  await expect(page.locator(".played li")).toHaveCount(Math.min(draws.length, 10));
});

test("the catalogue shows a piece's worth for each stone that it costs under these rules", async ({
  page,
  player,
}) => {
  await player.open("size=7,cost.R=8W");
  await page.getByRole("tab", { name: "Pieces" }).click();
  await expect(page.locator('.entry[data-code="R"] .worth')).toHaveText(
    "Worth 5, or 0.6 for each stone.",
  );
});

test("the report outlasts a double click on Stop, a reload, Back and a new start", async ({
  page,
  player,
  site,
}) => {
  await page.goto(site);
  await enter(player, { Games: 100_000 });
  await player.press("Start");
  await expect(player.button("Save JSON")).toBeVisible();
  await player.doubleClick(player.button("Stop"));
  await expect(status(page)).toContainText("The report has");
  const report = await saved(player, "JSON");
  await page.reload();
  await page.locator(".played button").first().click();
  await expect(player.board).toBeVisible();
  await page.goBack();
  expect(await saved(player, "JSON")).toBe(report);

  await page.getByLabel("Games", { exact: true }).fill("1");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Medium");
  await expect(player.button("Play more")).toBeDisabled();
  await player.press("Use the report’s settings");
  await expect(player.button("Play more")).toBeEnabled();
  await player.press("Start");
  await expect(status(page)).toHaveText("The report has 1 game.");
  await page.reload();
  await page.getByText("Other reports (1)").click();
  await player.press("Delete the report Starter");
  await player.press("Bring it back");
  await page.locator(".archive .choice").click();
  await expect.poll(() => saved(player, "JSON")).toBe(report);
});

test("two tabs that add to the first release's report keep the games of both", async ({
  page,
  player,
  site,
}) => {
  await page.goto(site);
  await page.evaluate(
    (report) =>
      new Promise((done) => {
        const opening = indexedDB.open("keyval-store");
        opening.onupgradeneeded = () =>
          opening.result.createObjectStore("keyval").put(new Blob([report]), "gochess.report");
        opening.onsuccess = () => done();
      }),
    stored(expected({ rules: "size=5,stones=8" }, 1)),
  );
  const tabs = [page, await page.context().newPage()];
  for (const tab of tabs) {
    await tab.goto(`${site}#lab`);
    await expect(status(tab)).toHaveText("The report has 1 game.");
  }
  for (const [index, tab] of tabs.entries()) {
    await tab.getByRole("button", { name: "Use the report’s settings" }).click();
    await tab.getByLabel("Games", { exact: true }).fill(String(2 - index));
    await tab.getByRole("button", { name: "Play more" }).click();
    await expect(status(tab)).toHaveText(`The report has ${3 - index} games.`);
  }
  await page.reload();
  await expect(status(page)).toHaveText("The report has 3 games.");
  await expect(page.locator(".archive li")).toHaveText([/Custom rules\s*2 games/]);

  await page.locator(".played button").first().click();
  await player.press("Try moves");
  await player.menu("My games");
  await expect(page.locator("dialog")).toContainText("Custom rules: White – Black");
});

test("Open takes a report to the lab, and says what a CSV is for", async ({
  page,
  player,
  site,
}) => {
  const lab = expected({ rules: "sprint" }, 2);
  await page.goto(site);
  await player.paste(lab.csv());
  await expect(page.locator("dialog").getByRole("alert")).toContainText(
    "open the one saved as JSON",
  );
  await page.locator('input[type="file"]').setInputFiles(file("report.json", lab));
  await expect(status(page)).toHaveText("The report has 2 games.");
});

test("a report from a start position says so, and takes no more games here", async ({
  page,
  player,
  site,
}) => {
  const position = "4k/5/5/5/KR3 w chess";
  await page.goto(site);
  const report = file("report.json", expected({ rules: "size=5", position }, 2));
  await player.menu("Playtest lab");
  await page.locator('gochess-lab input[type="file"]').setInputFiles(report);
  await expect(page.getByText(`Every game begins from ${position}.`)).toBeVisible();
  await expect(player.button("Play more")).toBeHidden();
});

test("a sweep has a row for each value, phase or kind, and can be played on", async ({
  page,
  player,
}) => {
  await page.goto(player.site);
  await enter(player, { Games: 2 });
  await page.getByRole("combobox", { name: "Rules", exact: true }).selectOption("Sprint");
  const compare = (what) => page.getByLabel("Compare", { exact: true }).selectOption(what);
  const rows = (title) =>
    page
      .locator("section.panel", { has: page.getByRole("heading", { name: title }) })
      .locator("dt");
  const play = async (button, games) => {
    await player.press(button);
    await expect(status(page)).toHaveText(`The report has ${games} games.`, { timeout: 60_000 });
  };
  await compare("Values of an option");
  await page.getByLabel("Option and values").fill("stones=10");
  await player.press("Start");
  await expect(page.getByText(/one option with 2 to 12 values/)).toBeVisible();
  await page.getByLabel("Option and values").fill("stones = 10, 20, 30");
  await play("Start", 2);
  await play("Play more", 4);
  await expect(rows("Games with a capture")).toHaveText(["stones=10", "stones=20", "stones=30"]);
  expect(await saved(player, "JSON")).toBe(
    stored(expected({ rules: "sprint", sweep: "stones=10,20,30" }, 4)),
  );
  await expectAccessible(page);

  await compare("What each phase is worth");
  await play("Start", 2);
  await page.reload();
  await expect(rows("Challenger’s points")).toHaveText([/the drops/, /building/, /chess/]);
  await play("Play more", 4);
  await compare("One-kind armies");
  await play("Start", 2);
  await expect(rows("Challenger’s points").filter({ hasText: "Rook only" })).toHaveCount(2);
  await expect(page.getByText(ONE_KIND_NOTE)).toHaveCount(1);
});
