// The ways through the header: New game, and the menu.

import { expect } from "@playwright/test";

const OPPONENTS = ["Computer", "A friend", "At this screen", "Watch"];

/** Opens New game, with every choice on show. */
export async function openNewGame(player) {
  await player.press("New game");
  const dialog = player.page.locator("dialog");
  await dialog.waitFor();
  const closed = dialog.locator("details:not([open]) > summary");
  for (let left = await closed.count(); left > 0; left--) await closed.first().click();
  return dialog;
}

/** Presses the buttons whose names begin so, and Start. From the first screen two people play. */
export async function newGame(player, ...choices) {
  await player.page.locator("gochess-app main").waitFor();
  const isFirst = await player.page.locator(".first-screen").isVisible();
  const namesOpponent = choices.some((choice) => OPPONENTS.includes(choice));
  const dialog = await openNewGame(player);
  for (const choice of isFirst && !namesOpponent ? [...choices, "At this screen"] : choices)
    await dialog.getByRole("button", { name: new RegExp(`^${choice}`) }).click();
  await player.press("Start");
  await expect(player.button("Start")).toHaveCount(0);
}

/** Begins a game with a friend that uses no network. */
export async function newGameByLink(player, ...choices) {
  await newGame(player, ...choices, "A friend");
  await player.page.getByRole("button", { name: "Use no network" }).click();
  await expect(player.page.locator("dialog")).toHaveCount(0);
}

export async function menu(player, item) {
  await player.press("Menu");
  await player.root.locator("#menu").getByRole("button", { name: item, exact: true }).click();
}
