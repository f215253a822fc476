// Trying a mistake again, by real clicks.

import { expect } from "@playwright/test";
import { board, Player } from "./support.mjs";

/** Opens a game in which White left a rook hanging, reviews it, and goes to that mistake. */
export async function openMistake(player) {
  const { page } = player;
  const actions = ["h2-h3", "d8-d4", "resign"];
  await player.open("size=8", board(8, "Kg1 Rd4 Pg2 Ph2 kg8 rd8 pg7 ph7", "w chess"), actions);
  await player.press("Review");
  const review = page.getByRole("region", { name: "Review" });
  await review.getByRole("button", { name: /Rook on d4 hanging/ }).click({ timeout: 60_000 });
  return review;
}

/** Puts that mistake right, which keeps it as a puzzle. `page` must be on the site. */
export async function retryMistake(page) {
  const site = new URL(page.url());
  const player = new Player(page, page, site.origin + site.pathname);
  const review = await openMistake(player);
  await player.press("Try again");
  await player.click("d4", "d8");
  await expect(review).toContainText("This position is now among your puzzles.");
}
