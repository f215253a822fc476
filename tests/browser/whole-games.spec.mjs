import { readFileSync } from "node:fs";
import { ANIMATED, expect, Game, test } from "./support.mjs";

test("two people play a quick game from the first stone to checkmate", async ({ player, page }) => {
  await page.emulateMedia(ANIMATED);
  await page.goto(player.site);
  await player.newGame("Quick");
  await expect(player.headline).toHaveText("Black to play");
  await expect(page.locator(".countdown")).toHaveText("32 stones left");

  const files = ["a", "b", "c", "d", "e", "f", "g", "h", "i"];
  const stones = (edge, next) => [
    ...files.map((file) => file + edge),
    ...files.slice(1, 8).map((file) => file + next),
  ];
  const [black, white] = [stones(9, 8), stones(1, 2)];
  while (black.length > 0) await player.click(...black.splice(0, 2), ...white.splice(0, 2));

  await expect(player.phase).toHaveText("Build");
  await expect(page.locator(".player.white .cost")).toHaveAttribute(
    "title",
    "15 wazirs and 1 ferz",
  );
  await expect(player.task).toContainText("choose your King");
  await player.play("a1+b1=K@a1 a9+b9=K@a9");
  await player.drag("c1", "c2", "d2", "d1");
  await player.card("R").click();
  await player.click("d1");
  await player.play("c9+d9=D@d9 e1+f1+e2+f2=R@e2");
  await player.press("Keep passing");
  await player.press("Pass, and begin chess");

  await expect(player.phase).toHaveText("Chess");
  expect((await player.scene()).units.map(({ code }) => code).sort()).toEqual([
    "D",
    "K",
    "K",
    "R",
    "R",
  ]);
  await player.click("d1", "d9");
  await expect(player.notice).toContainText("grace");
  await player.drag("e2", "e8");
  await player.play("d9-d7 d1-d7");
  expect(await player.marks("captured")).toEqual(["d7"]);
  await player.play("a9-b9 d7-d9");

  await expect(page.getByRole("dialog", { name: "Result" })).toContainText(
    /White wins\s*Checkmate/,
  );
  expect(await player.marks("check")).toEqual(["b9"]);
  await expect
    .poll(async () => (await player.game()).outcome)
    .toEqual({ winner: "white", reason: "checkmate" });

  await player.press("Undo");
  await expect(player.headline).toHaveText("White to play");
  await player.press("Redo");
  await player.press("Rematch");
  await expect(page.locator(".countdown")).toHaveText("32 stones left");
  expect((await player.scene()).units).toEqual([]);
});

test("a standard game goes through all three phases", async ({ player }) => {
  test.slow();
  const [line] = readFileSync(new URL("../vectors/games.jsonl", import.meta.url), "utf8").split(
    "\n",
  );
  const { rules, steps, end } = JSON.parse(line);
  const expected = new Game(rules);
  const looks = {};
  await player.openBoard();
  await player.toggle("A last look before chess");

  for (const { play } of steps) {
    await player.play(play);
    if (expected.play(play).newPhase) {
      await expect(player.phase).toHaveText(expected.phase === "combine" ? "Build" : "Chess");
      looks[expected.phase] = (await player.scene()).look;
    }
  }
  expect(looks).toEqual({ combine: "go", chess: "chess" });
  await expect(player.headline).toHaveText("Black wins");
  await player.expectActions(
    expected
      .history()
      .map(({ action }) => action)
      .join(" "),
  );
  expect((await player.game()).position().startsWith(end)).toBe(true);
});
