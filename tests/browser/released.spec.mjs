// The stored samples that need a real page. tests/node/released.test.mjs opens the others.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { confine, Relay, useRelay } from "../../scripts/lib/relay.mjs";
import { expect, Player, test } from "./support.mjs";

const path = (name) => fileURLToPath(new URL(`../released/v1-extended/${name}`, import.meta.url));
const read = (name) => readFileSync(path(name), "utf8");

test("a backup restores its games, rule set, formation and lesson", async ({ player, page }) => {
  await page.goto(player.site);
  await player.menu("My games");
  await page.getByLabel("Restore a backup…").setInputFiles(path("backup.json"));
  await expect(page.locator("footer")).toContainText(
    "Restored 6 games, 1 rule set and 1 formation.",
  );
  await expect(page.locator("dialog li")).toHaveCount(6);
  await expect(page.locator("dialog")).not.toContainText("damaged");

  const again = JSON.parse(await player.download("Back up all"));
  expect(again).toMatchObject(JSON.parse(read("backup.json")));

  await page.keyboard.press("Escape");
  await player.newGame("Night ride", "At this screen");
  await player.play("@d5");
  await player.menu("Formations");
  await page.locator("dialog .choice").click();
  await player.expectActions("@d5 @a1");
});

test("a live game goes on from what both browsers kept, and its spectators' link works", async ({
  browser,
  site,
}) => {
  const relay = await new Relay().start();
  const contexts = [];
  const faults = [];
  // The site and the relay of the samples are gone, so this test's own take their places.
  const stored = JSON.parse(read("live.json")).relay;
  const text = read("live.json")
    .replaceAll("https://example.org/gochess/", site)
    .replaceAll(stored, relay.url)
    .replaceAll(encodeURIComponent(stored), encodeURIComponent(relay.url));
  const { host, guest, actions, invitations } = JSON.parse(text);

  async function arrive({ address, storage = {} }) {
    const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
    const origins = [{ origin: new URL(site).origin, localStorage }];
    const context = await browser.newContext({ storageState: { cookies: [], origins } });
    contexts.push(context);
    const own = await confine(context, relay);
    context.on("weberror", (error) => own.push(error.error().stack));
    faults.push(own);
    await useRelay(context, relay);
    const page = await context.newPage();
    await page.goto(address);
    return new Player(page, page, site);
  }

  try {
    const [black, white] = await Promise.all([arrive(host), arrive(guest)]);
    for (const { page } of [black, white]) {
      await expect(page.locator(".signal")).toHaveText("Connected", { timeout: 45_000 });
      await expect(page.getByRole("log", { name: "Chat" })).toHaveText(
        /Good luck!.*Danke, dir auch ☺/,
      );
      await expect(page.getByRole("timer", { name: "Black" })).toHaveText("10:08");
    }
    // Black's offer of a draw still stands.
    await white.press("Play on");
    await white.play("@c4");
    await black.expectActions(`${actions} @c4`);

    const spectator = await arrive({ address: invitations.spectators });
    await spectator.press("Watch");
    await spectator.expectActions(`${actions} @c4`);
    expect(faults.flat()).toEqual([]);
  } finally {
    for (const context of contexts) await context.close();
    relay.stop();
  }
});
