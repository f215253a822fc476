// A stranger's first visit. They know how to play well, and only the page tells them what to do.

import { expect, expectAccessible, Game, PHONE, test } from "./support.mjs";

test.use({ ...PHONE, viewport: { width: 360, height: 640 }, pressesContinue: false });

const WAITING = /The computer is thinking|Your army is being built/;

test("a first visitor on a phone finishes a game by following what the page says", async ({
  player,
  page,
}) => {
  test.slow();
  const status = page.locator(".status");
  const tap = async (name) => {
    const button = page.getByRole("button", { name }).first();
    await expect(button).toBeInViewport({ ratio: 0.99 });
    await player.tapButton(button);
  };
  // The address lags behind a quick game.
  const link = () => page.locator("gochess-app").evaluate(({ app }) => app.match.game.link());
  const currentGame = async () => Game.fromLink(await link());
  const playOnBoard = async (nodes) => {
    const { action } = (await currentGame()).search({ nodes, seed: 1 });
    const [squares, promotion] = action.replace("@", "").split("=");
    if (action === "pass") return tap(/^Pass/);
    for (const square of squares.split("-")) {
      await player.tap(square);
      if (/^Tap \w+ again/.test(await player.task.innerText())) await player.tap(square);
    }
    // With one choice, there is no question.
    if (promotion && (await player.card(promotion).isVisible())) await player.card(promotion).tap();
  };
  const told = new Set();
  const goOn = async () => {
    await expect(status.locator(".goal")).toBeInViewport({ ratio: 1 });
    told.add(await player.task.innerText());
    await expectAccessible(page);
    await tap("Continue");
  };
  const answers = [
    [/The drops are over|Chess begins/, goOn],
    [/Drop a stone/, () => playOnBoard(1500)],
    [/Move a piece|Save your king/, () => playOnBoard(60_000)],
    [/Press Ready armies/, () => tap("Ready armies")],
    [/Take an army/, () => tap(/^Take this army/)],
    [/Pass to go on/, () => tap(/^Pass/)],
  ];
  const question = page.getByRole("dialog", { name: "Question" });
  const result = page.getByRole("dialog", { name: "Result" });
  /** What the page asks, and the game that it asks about. */
  const moment = async () =>
    `${await status.getByRole("status").innerText()} ${await question.count()} ${await link()}`;

  await page.goto(player.site);
  await tap(/^Play$/);
  await expect(status.locator(".goal")).toContainText("claim more of the board");
  for (let last = ""; ; ) {
    const isNew = async () => {
      const now = await moment();
      if (now === last || WAITING.test(now)) return false;
      last = now;
      return true;
    };
    await expect.poll(isNew, { message: `after “${last}”`, intervals: [50] }).toBe(true);
    if (await result.isVisible()) break;
    if (await question.isVisible()) await tap("Begin chess");
    else {
      const [, answer] = answers.find(([words]) => words.test(last)) ?? [];
      expect(answer, `an answer to “${last}”`).toBeDefined();
      await answer();
    }
  }

  const [go, armies] = told;
  expect(go).toMatch(/won the Go, with \d+ stones to \d+|The Go ended level/);
  expect(armies).toMatch(/The armies line up, with \d+ pawns? for White/);
  const { winner } = (await currentGame()).outcome;
  await expect(player.headline).toHaveText(
    { black: "You won", white: "You lost" }[winner] ?? "Draw",
  );
  await expect(result.getByRole("listitem")).toHaveText([/the Go/i, /arm(y|ies)/, /of chess/]);
  await expectAccessible(page);
  await tap("Rematch");
  await expect(page.locator(".countdown")).toHaveText(/^3[34] stones left/);
});
