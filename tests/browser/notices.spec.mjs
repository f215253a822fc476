import { pathToFileURL } from "node:url";
import { dist, expect, Player, serveSite, test } from "./support.mjs";

async function expectNoticesFromAbout(page, url) {
  await page.goto(url);
  await new Player(page).menu("How to play");
  const link = page.getByRole("link", { name: "its licences" });
  const [notices] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  // The author of fast-png has a name that a wrong encoding would spoil.
  await expect(notices.locator("body")).toContainText("Michaël Zasso");
}

test("About links to the licence notices, on the site and in the single file", async ({ page }) => {
  const server = await serveSite();
  await expectNoticesFromAbout(page, server.url);
  server.close();
  await expectNoticesFromAbout(page, pathToFileURL(dist("gochess.html")).href);
});
