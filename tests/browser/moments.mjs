// The moments of a game against the computer, each reached through its address.

import { board, expect, Game } from "./support.mjs";

const start = new Game("starter");
const actions = [];
const reached = {};
while (start.phase !== "chess") {
  const { action } = start.search({ nodes: 20, seed: actions.length });
  actions.push(action);
  const { newPhase } = start.play(action);
  if (newPhase) reached[newPhase] = actions.length;
}

let opened = 0;

/** Opens a game by link, so that the other side waits. The side to move is this screen's. */
async function openByLink(player, game, extra = () => "") {
  const link = game.link();
  const friend = game.turn === "white" ? "black" : "white";
  const query = `game=moment${++opened}.${link.slice(-4)}&${game.turn}=link${extra(friend)}`;
  await player.page.goto(`${player.site}?${query}#${link}`);
  await player.board.waitFor();
}

function after(count) {
  const game = new Game("starter");
  for (const action of actions.slice(0, count)) game.play(action);
  return game;
}

const dismissNews = (player) => player.page.locator(".news .tool.cross").click();

/** Each brings the page to a moment, and returns what must then be in sight besides the prompt. */
export const MOMENTS = {
  async "the first stone"(player) {
    await player.page.goto(player.site);
    await player.page.locator(".first-screen .primary").first().click();
    await expect(player.root.locator(".status .goal")).toBeVisible();
    return [".status .goal"];
  },
  async "an offer of a draw in the drops"(player) {
    await openByLink(player, after(10), (friend) => `&draw=${friend}`);
    await dismissNews(player);
    return [".requests .button"];
  },
  async "the end of the drops"(player) {
    await openByLink(player, after(reached.combine + 1));
    await dismissNews(player);
    return [".status.ending .goal"];
  },
  async building(player) {
    await openByLink(player, after(reached.combine + 2));
    await dismissNews(player);
    return [".area.building"];
  },
  async "a question"(player) {
    await player.open("size=8", board(8, "Ka1 Rb1 kh8", "w chess"));
    await player.root.locator(".controls .flag").click();
    return [".popup .button"];
  },
  async "the end of the game"(player) {
    await player.open("starter", undefined, [...actions, "resign"]);
    await expect(player.root.locator(".story li")).toHaveCount(2);
    return [".story"];
  },
};
