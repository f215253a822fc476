import { expect, expectAccessible, test } from "./support.mjs";

test("an edited record says what it replaced, and My games puts that back", async ({
  player,
  page,
}) => {
  await player.open("quick", undefined, ["@a9"]);
  await player.menu("Names and comments");
  await page.getByLabel("Comment", { exact: true }).fill("Dull.");
  await player.press("Done");
  await player.press("Share");
  const record = String(await player.download("Game record"));
  await page.keyboard.press("Escape");
  await player.menu("Open a file or text");
  const buffer = Buffer.from(record.replace("Dull.", "Bold."));
  await page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "game.gochess", mimeType: "text/plain", buffer });
  await expect(page.locator('.news[slot="news"]')).toContainText(
    "set aside, for the comment after action 1",
  );
  await player.press("See what is set aside");
  await expect(page.locator("dialog li")).toContainText(/“Dull\.”\s+Now: “Bold\.”/);
  await expectAccessible(page);

  await page.reload();
  await player.menu("My games");
  await player.press("1 set aside");
  await player.press("Put back");
  await expect(page.locator("dialog li")).toContainText(/“Bold\.”\s+Now: “Dull\.”/);
  await player.press("Discard");
  await expect(page.locator("dialog")).toContainText("Nothing is set aside.");
});

test("on the Home Screen, an empty library leads to restoring a backup", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    const ask = matchMedia;
    window.matchMedia = (query) => ask(query.replace("standalone", "browser"));
  });
  await page.goto(player.site);
  await expect(page.locator('.news[slot="news"]')).toContainText(
    "Choose Back up all under My games there",
  );
  await player.press("Restore a backup");
  await expect(page.getByLabel("Restore a backup…")).toBeAttached();
});
