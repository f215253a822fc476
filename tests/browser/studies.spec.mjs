import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { dist, expect, expectAccessible, Player, test } from "./support.mjs";

const TITLE = "Knights </script> & <b>pawns";

/** Opens a saved page from the disk, in a tab that may ask for nothing else. */
async function openSavedPage(context, html, file) {
  writeFileSync(file, html);
  const page = await context.newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await page.locator("go-chess gochess-board").waitFor();
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([page.url()]);
  return page;
}

test("a study is made, annotated, and published as a record and as a page", async ({
  player,
  page,
  context,
}, testInfo) => {
  await page.goto(player.site);
  await player.paste("1. e4 e5 *");
  await player.expectActions("e2-e4 e7-e5");
  await player.menu("Studies");
  await player.press("New study");
  await page.getByLabel("Title").fill(TITLE);
  await page.getByLabel("Author").fill("Zoë");
  await player.press("Add this position");
  await player.press("Add this game");
  await page.getByLabel("Name of chapter 2").fill("The start");
  await player.press("Move chapter 2 up");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Open", exact: true }).first().click();

  await player.play("g1-f3");
  await player.press("Comment");
  await page.getByRole("textbox", { name: "Comment" }).fill("Quieter. <!-- </script>");
  await player.press("A move worth trying");
  await player.press("Done");
  await player.press("Draw");
  await new Player(page, page.locator("dialog")).drag("f3", "e5");
  await player.press("Close");

  await page.reload();
  await player.press("Edit study");
  const record = await player.download("Save as a record");
  const html = await player.download("Save as a web page");
  await player.press("Delete the study…");
  await player.press("Delete");
  await player.paste(record.toString());
  await expect(page.getByLabel("Title")).toHaveValue(TITLE);
  await expect(page.getByLabel("Name of chapter 1")).toHaveValue("The start");

  const saved = await openSavedPage(context, html, testInfo.outputPath("study.html"));
  await expect(saved).toHaveTitle(TITLE);
  await expect(saved.getByText("by Zoë")).toBeVisible();
  await expect(saved.locator("option")).toHaveText(["1. The start", "2. Chapter 2"]);
  await expect(saved.locator(".variation .glyph")).toHaveText("!?");
  await expect(saved.locator(".variation .comment")).toHaveText("Quieter. <!-- </script>");
  await saved.locator(".variation button").click();
  expect((await new Player(saved).scene()).shapes).toMatchObject([{ from: "f3", to: "e5" }]);
});

test("the single file saves a study as a page too", async ({ player, page, context }, testInfo) => {
  await page.goto(pathToFileURL(dist("gochess.html")).href);
  await player.paste('[StudyName "Alone"] [ChapterName "One"] 1. e4 {Best.} *');
  const html = await player.download("Save as a web page");
  expect(html.toString()).toContain("Permission is hereby granted");
  const saved = await openSavedPage(context, html, testInfo.outputPath("study.html"));
  await expect(saved.getByRole("heading", { name: "Alone" })).toBeVisible();
  await expect(saved.locator(".moves .comment")).toHaveText("Best.");
});
