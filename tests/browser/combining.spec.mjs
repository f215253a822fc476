import { board, expect, expectAccessible, test } from "./support.mjs";

const combine = (units) => board(9, `Ka1 ki9 ${units}`, "w combine");
const offers = (page) => page.locator(".offers .name");
const tile = (page, code) => page.locator(`.palette [data-code="${code}"]`);

test("a selection shows what it can become, and what one more atom would give", async ({
  player,
  page,
}) => {
  await player.open("size=9", combine("Wc3 Wc4 Wd5 Fg3"));
  await player.click("c3", "c4");
  await expect(offers(page)).toHaveText(["Dabbabah", "Warmachine"]);
  await expect(page.locator(".offers .diagram")).toHaveCount(2);
  await expect(page.locator(".extensions .chip")).toHaveText(["Three-square Rook", "Hero"]);
  expect(await player.marks("candidate")).toEqual(["d5"]);

  await page.locator('.extensions [data-code="H"]').click();
  await player.card("H").click();
  expect(await player.marks("target")).toEqual(["c3", "c4", "d5"]);
  await player.click("d5");
  await player.expectActions("c3+c4+d5=H@d5");
});

test("a sweep selects a diagonal chain, and not the units that it brushes", async ({ player }) => {
  await player.open("size=9", combine("Fc3 Fd4 Fe5 Ff4 Wd3 Wc4"));
  await player.drag("c3", "e5", "f4");
  expect(await player.marks("selected")).toEqual(["c3", "d4", "e5", "f4"]);
});

test("a piece dragged over a friend moves, and selects nothing", async ({ player }) => {
  await player.open("size=9", combine("Dc3 Wc4"));
  await player.drag("c3", "c5");
  await player.expectActions("c3-c5");
});

test("the palette shows what a piece would take and leave, and builds it where asked", async ({
  player,
  page,
}) => {
  await player.open("size=9,atoms=removed", combine("Fc3 Fd4 Wd5 Fg2 Wg6 Wh6 rh8"));
  const about = page.locator(".about");
  await tile(page, "R").hover();
  await expect(about).toContainText("Too few stones: you lack 1 wazir.");
  await tile(page, "E").hover();
  await expect.poll(() => player.marks("selected")).toEqual(["c3", "d4"]);
  await expect(about).toContainText("You could then build: Warmachine and Dabbabah.");
  await expect(tile(page, "N")).toHaveClass(/lost/);
  await expect(page.locator(".budget")).toHaveAccessibleName(
    "That would leave 3 wazirs and 1 ferz.",
  );

  await player.doubleClick(tile(page, "D"));
  expect(await player.marks("threatened")).toContain("h6");
  await expectAccessible(page);
  await player.click("h6");
  await player.expectActions("g6+h6=D@h6");
});

test("the keyboard goes along the palette, and builds from it", async ({ player, page }) => {
  await player.open("starter", board(8, "Ka1 Wc2 Wd2 We2 Wf2 kh8 wf7 fg7", "w combine"), [
    "pass",
    "f7-e7",
  ]);
  await tile(page, "K").focus();
  for (const _ of [1, 2]) await page.keyboard.press("ArrowRight");
  await expect(tile(page, "R")).toBeFocused();
  await expect(tile(page, "R")).toHaveAccessibleName("Rook: 4 wazirs.");
  await expect(page.locator(".about")).toContainText("from c2, d2, e2 and f2.");
  await page.keyboard.press("Enter");
  await player.expectActions("pass f7-e7 c2+d2+e2+f2=R@c2");
  await expect(tile(page, "R")).toBeFocused();

  await page.keyboard.press("u");
  await player.button("Ready armies").press("Enter");
  await expect(page.locator(".army").first()).toBeFocused();
  await player.button("Change army 1").press("Enter");
  await expect(page.locator(".draft button").first()).toBeFocused();
});

test("a selection that makes nothing says why", async ({ player, page }) => {
  await player.open("size=9", board(9, "Wc3 Wc4 Fg3 ki9", "w combine"));
  await player.click("c3", "c4");
  await expect(page.locator(".refusal")).toContainText("first piece must be your king");
});

test("a square that would break the truce is not offered, and says why", async ({ player }) => {
  await player.open("size=9", combine("Wi7 Wh7"));
  await player.click("i7", "h7");
  await player.card("D").click();
  await player.expectActions("h7+i7=D@h7");

  await player.open("size=9", combine("Wi6 Wh6 Wg6"));
  await player.click("i6", "h6", "g6");
  await player.card("R3").click();
  expect(await player.marks("target")).toEqual(["g6", "h6"]);
  await player.click("i6");
  await expect(player.notice).toContainText("Three-square Rook on i6 would attack");
});

test("the chooser closes on a click elsewhere, and play goes on", async ({ player, page }) => {
  await player.open("size=9", combine("Wc3 Wc4"));
  await player.click("c3", "c4");
  await player.card("D").click();
  await player.click("g7");
  expect(await player.marks("target")).toEqual([]);
  await player.click("g7");
  await expect(page.locator(".workshop")).toHaveCount(0);
  await player.click("c4", "c5");
  await player.expectActions("c4-c5");
});

test("a player who has finished keeps passing until they take over again", async ({ player }) => {
  await player.open("size=9", combine("wg5 Wc3"));
  await player.press("Keep passing");
  await player.expectActions("pass");
  await player.play("g5-g4");
  await player.expectActions("pass g5-g4 pass");
  await player.press("Let White play again");
  await player.play("g4-g3 c3-c4");
  await player.expectActions("pass g5-g4 pass g4-g3 c3-c4");
});

test("stacking is dragging one unit onto another, into a piece or a pile", async ({
  player,
  page,
}) => {
  await player.open("size=9,combine=stacking", combine("Wc3 Wc4 Rc8 wf5 ff6"));
  await player.drag("c3", "c4");
  await expect(offers(page)).toHaveText(["Dabbabah", "Warmachine", "Pile"]);
  await player.card("pile").click();
  await player.click("f5");
  expect(await player.marks("candidate")).toEqual(["f6"]);
  await player.click("f6");
  await player.card("N").click();
  await player.drag("c8", "c4");
  await player.card("pile").click();
  await player.expectActions("c3>c4 f5>f6=N@f6 c8>c4");
  await player.hover("c4");
  await expect(player.cue).toContainText("White pile of 6 wazirs");
});

test("a stack that the unit cannot make says why, and a pile becomes a piece", async ({
  player,
}) => {
  await player.open("size=9,combine=stacking", combine("Fc3 Wc4 {3W}f5"));
  await player.drag("c3", "c4");
  await expect(player.notice).toContainText("Ferz on c3");
  await player.click("f5");
  await player.card("H").click();
  await player.expectActions("f5=H@f5");
});

test("the workbench spends a pool on results, then places them", async ({ player, page }) => {
  await player.open("size=9,fission=free", combine("Qd3"));
  await player.click("d3");
  await player.press("Open the workbench");
  await expect(page.locator(".pool")).toHaveAttribute("aria-label", /4 wazirs and 4 ferzes/);
  await expect(player.card("Q")).toHaveCount(0);
  await player.card("B").click();
  await player.card("N").waitFor({ state: "detached" });
  await page.locator(".results .chip").click();
  for (const code of ["R", "B3", "F"]) await player.card(code).click();
  await expect(page.locator(".pool")).toContainText("The pool is empty");
  await player.click("g7");
  await expect(player.notice).toContainText("workbench");
  await player.click("d3", "e3", "d4");
  await player.expectActions("d3=R@d3+F@d4+B3@e3");
});

for (const [fission, units, codes, squares, action] of [
  ["exchange", "Nc3 {WM}c4", ["R3", "F"], ["c4", "c3"], "c3+c4=F@c3+R3@c4"],
  ["regroup", "Nc3 Nc4 Wc5", ["WM", "G", "F"], ["c3", "c4", "c5"], "c3+c4+c5=WM@c3+G@c4+F@c5"],
  ["spill", "Rc3 Nc4", ["FN", "F"], ["c3", "c4"], "c3+c4=FN@c3+F@c4"],
  ["split", "Rc3", ["WM", "WM"], ["c3", "d3"], "c3=WM@c3+WM@d3"],
]) {
  test(`${fission} is made with the pointer`, async ({ player }) => {
    await player.open(`size=9,fission=${fission}`, combine(units));
    await player.click(...units.match(/c\d/g));
    await player.press("Open the workbench");
    for (const code of codes) await player.card(code).click();
    await player.click(...squares);
    await player.expectActions(action);
  });
}

test("a stack can spill beside the meeting square", async ({ player, page }) => {
  await player.open("size=9,combine=stacking,fission=spill", combine("Rc3 Nc7"));
  await player.drag("c3", "c7");
  await page
    .locator(".fissions")
    .getByRole("button", { name: "Flexible Knight and Ferz" })
    .or(page.locator(".fissions").getByRole("button", { name: "Ferz and Flexible Knight" }))
    .click();
  await player.click("c7", "b6");
  const [{ used, placed }] = (await player.game()).history();
  expect(used.map(({ square }) => square)).toEqual(["c3", "c7"]);
  expect(placed.map(({ square }) => square)).toEqual(["b6", "c7"]);
});

test("catalysts are found and marked", async ({ player, page }) => {
  await player.open("size=9,catalyst=yes", combine("Wc3 Nc4 Fc5"));
  await player.click("c3", "c5");
  expect(await player.marks("catalyst")).toEqual(["c4"]);
  await expect(page.locator(".catalysts")).toContainText("c4");
  await player.card("G").click();
  await player.click("c5");
  await player.expectActions("c3+(c4)+c5=G@c5");
});

test("where drops, moves and combinations are all open, the cue tells what a click does", async ({
  player,
}) => {
  await player.open("chaos,size=9,drops=single", board(9, "Ka1 ki9 Wc3 Wc4 wg7", "w together"));
  const cueAt = async (square, text) => {
    await player.hover(square);
    await expect(player.cue).toContainText(text);
  };
  await cueAt("d3", "Drop a Wazir");
  await cueAt("c3", "Select");
  await player.click("c3");
  await cueAt("d3", "Move here");
  await cueAt("c4", "Add to the chain");
  await cueAt("f5", "Let go");
  await player.click("f5", "f5");
  await player.play("g7-g6 c3+c4=D@c4");
  await player.expectActions("@f5 g7-g6 c3+c4=D@c4");
  await expect(player.root.locator(".moves")).toBeVisible();
  await player.press("Build a piece");
  await expect(player.root.locator(".palette")).toBeVisible();
});

test("combining works during the drops and during chess where the rules allow it", async ({
  player,
}) => {
  await player.open("size=9,combine-from=4", undefined, ["@a9", "@b9", "@a1", "@b1"]);
  await player.play("a9+b9=K@a9");
  await expect(player.phase).toHaveText("Drop");
  await player.expectActions("@a9 @b9 @a1 @b1 a9+b9=K@a9");

  await player.open("size=9,combine-until=1", board(9, "Ka1 ki9 Wc3 Wc4 We3 We4", "w chess"));
  await player.play("c3+c4=D@c4 i9-i8");
  await player.click("e3", "e4");
  expect(await player.marks("selected")).toEqual(["e4"]);
  await player.expectActions("c3+c4=D@c4 i9-i8");
});

test("a chance to retaliate is pointed out", async ({ player, page }) => {
  await player.open("size=9,atoms=retaliate", board(9, "Ka1 ki9 Rd2 wd5 fe6", "w chess"));
  await player.play("d2-d5");
  await expect(page.locator(".status .alert")).toContainText("retaliate on d5");
  expect(await player.marks("checker")).toEqual(["d5"]);
  await player.play("e6-d5");
  await player.expectActions("d2-d5 e6-d5");
});
