import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromiumOptions } from "../../scripts/lib/browser.mjs";
import { bundleSite } from "../../scripts/lib/bundle.mjs";
import { dist, expect, Game, Player, serve, serveSite, test } from "./support.mjs";
import { launchFirefox } from "./tab.mjs";

const stonesLeftAfter = (drops) => `${new Game("starter").state().stonesLeft - drops} stones left`;

const singleFile = pathToFileURL(dist("gochess.html")).href;
const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test.describe("the site", () => {
  test.use({ serviceWorkers: "allow" });

  test("is installable, and after one visit plays and gives its files with the server gone", async ({
    playwright,
  }) => {
    // A private window, which is what other tests get, can install nothing.
    const context = await playwright.chromium.launchPersistentContext("", chromiumOptions());
    const page = await context.newPage();
    const server = await serveSite();
    await page.goto(server.url);
    await isControlled(page);
    const session = await context.newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(JSON.parse(data)).toMatchObject({ display: "standalone", start_url: "./" });
    const obstacles = async () => {
      const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
      return installabilityErrors.map(({ errorId }) => errorId);
    };
    expect(await obstacles()).toEqual([]);
    await page.goto(`${server.url}examples.html`);
    expect(await obstacles()).toContain("no-manifest");

    server.close();
    const player = new Player(await context.newPage());
    await player.page.goto(`${server.url}?from=chat`);
    await player.press("Play");
    await player.play("@a8");
    await expect(player.page.locator(".countdown")).toHaveText(stonesLeftAfter(2));
    await player.press("Share");
    const file = await player.download("goChess as one offline file");
    expect(file.equals(readFileSync(dist("gochess.html")))).toBe(true);
    await player.press("Close");
    await player.paste('[StudyName "Offline"] 1. e4 *');
    const study = await player.download("Save as a web page");
    expect(study.includes(readFileSync(dist("go-chess.js")).subarray(-2000))).toBe(true);
    await player.page.goto(`${server.url}#puzzles/daily`);
    await expect(player.button("Solution")).toBeVisible();
    await player.page.goto(server.url);
    await player.page.getByLabel("Language").last().selectOption("Deutsch");
    await expect(player.button("Spielen")).toBeVisible();
    await context.close();
  });

  test("updates all at once when asked, and the game survives", async ({ page }, { outputDir }) => {
    const stamp = {
      name: "stamp",
      transformIndexHtml: (html) => html.replace("<html", '<html data-page="B"'),
      transform: (code, id) =>
        id.endsWith("www/main.ts")
          ? `${code};document.documentElement.dataset.script = "B";`
          : null,
    };
    await bundleSite(outputDir, [stamp]);
    let published = dist("site");
    const server = await serveSite(() => published);
    const player = new Player(page);
    const expectBuild = async (stamps) => {
      await expect(page.locator(".countdown")).toHaveText("119 stones left");
      expect(await page.evaluate(() => ({ ...document.documentElement.dataset }))).toEqual(stamps);
    };
    await page.goto(`${server.url}#rules=standard`);
    await isControlled(page);
    await player.play("@k17");

    published = outputDir;
    await page.reload();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(player.button("Update")).toBeVisible();
    await expectBuild({});
    server.close();
    await page.reload();
    await expectBuild({});
    await Promise.all([page.waitForEvent("load"), player.press("Update")]);
    await expectBuild({ page: "B", script: "B" });
  });
});

test("a host that knows no file type but HTML and scripts will do", async ({ page }) => {
  const types = { html: "text/html", js: "text/javascript" };
  const server = await serve(({ url }, response) => {
    response.setHeader("content-type", types[url.split(".").at(-1)] ?? "application/octet-stream");
    response.end(readFileSync(dist(`site${url}`)));
  });
  await page.goto(`${server.url}/index.html`);
  const player = new Player(page);
  await player.press("Play");
  await expect(player.headline).toHaveText("Your turn");
  server.close();
});

test("the single file is the whole product, from the disk", async ({ player, page }) => {
  const requests = new Set();
  page.on(
    "request",
    (request) =>
      /^(blob|data):/.test(request.url()) || requests.add(request.url().split(/[?#]/)[0]),
  );
  await page.goto(singleFile);
  await player.press("Play");
  await player.play("@a8");
  await expect(page.locator(".countdown")).toHaveText(stonesLeftAfter(2));
  await page.reload();
  // The computer has dropped a stone wherever it liked.
  await player.play((await player.game()).legalActions()[0]);
  await expect(page.locator(".countdown")).toHaveText(stonesLeftAfter(4));
  await player.menu("My games");
  await expect(page.locator(".games li")).toHaveText([/4 actions/]);
  expect([...requests]).toEqual([singleFile]);
});

test("the single file plays in Firefox too", async () => {
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    await page.goto(singleFile);
    await (await page.waitForSelector(">>> .ways .primary")).click();
    const { x, y, width } = await (
      await page.waitForSelector(">>> gochess-table >>> gochess-board")
    ).boundingBox();
    await page.mouse.click(x + width * 0.5, y + width * 0.92);
    const countdown = async () =>
      (await page.$(">>> .countdown")).evaluate((element) => element.textContent);
    await expect.poll(countdown, { timeout: 40_000 }).toBe(stonesLeftAfter(2));
  } finally {
    await browser.close();
  }
});
