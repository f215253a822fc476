import { ANIMATED, board, brightness, expect, expectAccessible, test } from "./support.mjs";

const isGreen = ([red, green]) => green > red + 10;
const isRed = ([red, green]) => red > 2 * green;

test("each aid is a switch, and is remembered", async ({ player, page }) => {
  await player.open("size=5", board(5, "Ka1 Nc3 ke5 rc5", "w chess"));
  expect([await player.marks("threatened"), await player.marks("hanging")]).toEqual([[], []]);
  await player.toggle("pieces that hang", "enemy attacks");
  await page.reload();
  expect(await player.marks("hanging")).toEqual(["c3"]);
  expect(await player.marks("threatened")).toEqual("a5 b5 c3 c4 d4 d5 e4".split(" "));
  await player.hover("c3");
  await expect(player.cue).toHaveText("White Knight, hanging");
  await player.play("c3-e4");
  expect(await player.marks("hanging")).toEqual(["c5"]);
});

test("groups in atari are marked for both sides", async ({ player }) => {
  await player.open("quick", board(9, "Fa9 fb9 fi1 Fh1 fe5", "b drop"));
  expect(await player.marks("atari")).toEqual(["a9", "i1"]);
  await player.toggle("atari");
  expect(await player.marks("atari")).toEqual([]);
});

test("two people ask for the forecast, and a setting takes it away", async ({ player, page }) => {
  const shade = async (square) => brightness(await player.pixel(square, [0.3, 0.3]));
  await player.open("starter,stones=10", undefined, ["@d6"]);
  const [whites, blacks] = [await shade("a1"), await shade("a8")];
  await player.press("Show who is ahead");
  await expect(page.locator(".standing")).toHaveText(/about [23]\d (to [23]\d|each)$/);
  await expect.poll(() => shade("a1")).toBeGreaterThan(whites + 10);
  expect(await shade("a8")).toBeLessThan(blacks - 10);
  expect((await player.scene()).territory).toBeUndefined();

  await player.play("@d3");
  await expect(page.getByRole("img", { name: /Black could build: King, / })).toBeVisible();
  expect((await player.scene()).territory).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ square: "d7", color: "black", code: "W" }),
      expect.objectContaining({ square: "a1", color: "white", code: "F" }),
    ]),
  );
  await expectAccessible(page);

  await player.toggle("Who is ahead");
  await expect(page.locator(".forecast")).toHaveCount(0);
  await expect.poll(() => shade("a1")).toBe(whites);
});

test("a check shows who gives it, and by which paths", async ({ player }) => {
  await player.open("size=9", board(9, "Ke6 We4 {bh}d4 ka9", "w chess"));
  await expect(player.task).toHaveText("Save your king from the Bent Hero on d4.");
  expect((await player.scene()).checks).toMatchObject([{ from: "d4", via: "d6", to: "e6" }]);
  await expect.poll(async () => isRed(await player.pixel("d5"))).toBe(true);
  await player.toggle("path of a check");
  await expect.poll(async () => isRed(await player.pixel("d5"))).toBe(false);
});

/** Plays d4-e6 with the clock stopped, and returns whether something stands on d6 halfway. */
async function passesOverD6(player) {
  const { page } = player;
  await page.clock.install();
  await player.open("size=9", board(9, "Ka1 We4 {BH}d4 ki9", "w chess"));
  const empty = await player.pixel("d6", [0.15, 0.15]);
  await player.click("d4");
  await page.clock.pauseAt(Date.now() + 600_000);
  await player.click("e6");
  await page.clock.runFor(215);
  return (await player.pixel("d6", [0.15, 0.15])).join() !== empty.join();
}

test("a two-leg move is animated along its legs", async ({ player, page }) => {
  await page.emulateMedia(ANIMATED);
  expect(await passesOverD6(player)).toBe(true);
});

test("with reduced motion, nothing is animated", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await passesOverD6(player)).toBe(false);
  await player.press("Resign");
  expect(
    await page.locator(".popup").evaluate((popup) => getComputedStyle(popup).animationName),
  ).toBe("none");
});

test("the right button draws arrows and rings, and a click rubs them out", async ({
  player,
  page,
}) => {
  await player.open("size=9", board(9, "Ka1 Rb1 ki9", "w chess"));
  const draw = async (from, to) => {
    await player.hover(from);
    await page.mouse.down({ button: "right" });
    await player.hover(to);
    await page.mouse.up({ button: "right" });
  };
  const expectColours = (arrow, ring) =>
    expect
      .poll(async () => [
        isGreen(await player.pixel("c5")),
        isRed(await player.pixel("g5", [0.48, 0])),
      ])
      .toEqual([arrow, ring]);
  await draw("c3", "c7");
  await page.keyboard.down("Shift");
  await draw("g5", "g5");
  await page.keyboard.up("Shift");
  await expectColours(true, true);
  await draw("c3", "c7");
  await expectColours(false, true);
  await player.click("e2");
  await expectColours(false, false);
  await player.expectActions("");
});

test("actions sound, unless muted", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = [];
    OscillatorNode.prototype.start = function (when) {
      window.notes.push(this.frequency.value);
      start.call(this, when);
    };
  });
  const heard = () => page.evaluate(() => window.notes.splice(0).length);
  await player.openBoard();
  await player.play("@k17");
  await expect.poll(heard).toBeGreaterThan(0);
  await page.keyboard.press("m");
  await page.reload();
  await player.play("@k16");
  await player.expectActions("@k17 @k16");
  expect(await heard()).toBe(0);
  await player.toggle("Sounds");
  await player.play("@k3");
  await expect.poll(heard).toBeGreaterThan(0);
});
