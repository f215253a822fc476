// The page's address and what it shows, on a stand-in for the tab's history.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import { FakeStorage, SITE } from "./browser.mjs";
import { load } from "./page.mjs";

const { Autosave, Library, Match, ONE_SCREEN, Router, SavedSettings, newClock, readControl } =
  await load(
    "app/router.ts",
    "app/settings.ts",
    ...["autosave", "clock", "library", "match", "seats", "time-control"].map(
      (name) => `match/${name}.ts`,
    ),
  );

/** A tab's history. As in a browser, a journey through it ends later than it is asked for. */
class FakeHistory {
  at = 0;
  journeys = [];

  constructor(url) {
    this.steps = [{ url, state: null }];
  }

  get state() {
    return this.steps[this.at].state;
  }

  pushState(state, _, url) {
    this.steps.splice(++this.at, Infinity, { url, state });
  }

  replaceState(state, _, url) {
    this.steps[this.at] = { url, state };
  }

  back() {
    this.journeys.push(-1);
  }

  forward() {
    this.journeys.push(1);
  }

  /** Ends the oldest journey. */
  arrive() {
    const at = this.at + this.journeys.shift();
    if (!this.steps[at]) return;
    this.at = at;
    this.onPopState();
  }

  /** Back or Forward, and whatever journeys the page adds to it. */
  press(distance) {
    this.journeys.push(distance);
    while (this.journeys.length > 0) this.arrive();
  }
}

/** A router in a new tab at `address`. Its only screen is `lab`, and its dialogs are names. */
function openTab(t, address = SITE) {
  const history = new FakeHistory(address);
  const { steps } = history;
  globalThis.history = history;
  globalThis.addEventListener = (_, listener) => {
    history.onPopState = listener;
  };
  const current = () => new URL(steps[history.at].url);
  Object.defineProperty(globalThis, "location", { configurable: true, get: current });
  const dialogs = [];
  const storage = new FakeStorage();
  const library = new Library(
    () => storage,
    () => new FakeStorage(),
  );
  const screens = {
    current: undefined,
    show(fragment) {
      screens.current = fragment === "lab" ? {} : undefined;
      return fragment === "lab";
    },
  };
  const invitations = [];
  const router = new Router({
    library,
    screens,
    willCloseMatch() {},
    didOpenMatch: () => router.current.match.subscribe(() => router.updateAddress()),
    didNavigate: () => dialogs.splice(0),
    hasDialog: () => dialogs.length > 0,
    closeDialog: () => dialogs.pop(),
    openFromFriend: async (text) => invitations.push(text),
  });
  t.after(() => router.current.dispose());
  router.followAddress();

  const play = (actions, control) => {
    const clock = control && newClock(readControl(control), ONE_SCREEN);
    const match = new Match(new Game("size=9,drops=single"), ONE_SCREEN, undefined, clock);
    router.open(new Autosave(library, match), "push");
    for (const action of actions) router.current.view.play(action);
    return match.id;
  };
  const back = () => history.press(-1);
  const openDialog = (name) => {
    dialogs.push(name);
    router.catchBack();
  };
  return { router, library, screens, steps, invitations, dialogs, play, back, openDialog };
}

const lineOf = ({ current }) => current.match.history.map(({ action }) => action);
const addressedLine = () =>
  Game.fromLink(location.href)
    .history()
    .map(({ action }) => action);

test("Back returns to the game before, and from the first game to the first screen", (t) => {
  const { router, steps, play, back } = openTab(t);
  assert.equal(router.hasGame, false);
  const first = play(["@a9"]);
  assert.equal(steps.length, 2);
  assert.equal(location.hash, `#${router.current.match.game.link()}`);
  const { view } = router.current;
  play(["@b9", "@b1"]);
  assert.deepEqual([steps.length, view.isDisposed], [3, true]);
  back();
  assert.deepEqual([router.current.match.id, router.current.match.history.length], [first, 1]);
  back();
  assert.deepEqual([router.hasGame, location.href], [false, SITE]);
});

test("the first screen has a bare address, though a clock was stopped on the way there", (t) => {
  const { router, library, play, back } = openTab(t);
  const id = play(["@a9", "@a1"], "300");
  back();
  assert.deepEqual([location.href, library.get(id).clock.since], [SITE, undefined]);
  history.press(1);
  router.goHome();
  assert.deepEqual([router.hasGame, location.href], [false, SITE]);
  back();
  assert.deepEqual([router.current.match.id, lineOf(router)], [id, ["@a9", "@a1"]]);
});

test("Back closes one dialog at a time, while the game goes on behind them", (t) => {
  const { router, dialogs, play, back, openDialog } = openTab(t);
  play(["@a9"]);
  const open = router.current;
  openDialog("outer");
  openDialog("inner");
  open.view.play("@a1");
  back();
  assert.deepEqual([dialogs, addressedLine()], [["outer"], ["@a9", "@a1"]]);

  history.back();
  history.arrive();
  open.view.play("@b9");
  history.arrive();
  assert.deepEqual([dialogs, addressedLine()], [[], ["@a9", "@a1", "@b9"]]);
  assert.equal(router.current, open);
  back();
  assert.equal(router.hasGame, false);
});

test("dialogs that were closed cost no press of Back, and Forward finds the game as it was left", (t) => {
  const { router, dialogs, steps, play, back, openDialog } = openTab(t);
  play(["@a9"]);
  for (const name of ["one", "two", "three"]) {
    openDialog(name);
    dialogs.pop();
  }
  assert.equal(steps.length, 3);
  router.current.view.play("@a1");
  back();
  assert.equal(router.hasGame, false);
  history.press(1);
  assert.deepEqual([lineOf(router), router.current.news], [["@a9", "@a1"], undefined]);
});

test("with nowhere to go back to, the next dialog is still closed by Back", (t) => {
  const { dialogs, back, openDialog } = openTab(t);
  for (const name of ["one", "two"]) {
    openDialog(name);
    back();
    assert.deepEqual(dialogs, []);
    back();
    assert.equal(history.at, 0);
  }
});

test("a game waits behind a screen with its clock stopped", (t) => {
  const { router, screens, play, back } = openTab(t);
  play(["@a9", "@a1"], "300");
  const open = router.current;
  assert.equal(open.match.isTicking, true);
  router.go("lab");
  assert.deepEqual([location.hash, open.match.isTicking], ["#lab", false]);
  back();
  assert.equal(screens.current, undefined);
  assert.equal(router.current, open);
});

test("a game that is left for another is saved with its clock stopped", (t) => {
  const { library, play } = openTab(t);
  const id = play(["@a9", "@a1"], "300");
  assert.notEqual(library.get(id).clock.since, undefined);
  play([]);
  assert.equal(library.get(id).clock.since, undefined);
});

test("a link that cannot be opened stays in the address, and is told of on the first screen", (t) => {
  const { router } = openTab(t, `${SITE}#v1damaged`);
  assert.match(router.current.news.text, /^That link cannot be opened\./);
  assert.equal(location.hash, "#v1damaged");
  assert.equal(router.hasGame, false);
});

test("an invitation is passed on, opens no game, and leaves the history when turned down", (t) => {
  const { router, invitations, steps } = openTab(t, `${SITE}#live=1`);
  assert.deepEqual([invitations, router.hasGame], [[`${SITE}#live=1`], false]);
  router.go();
  assert.deepEqual([steps.length, location.href], [1, SITE]);
});

test("a closed match leaves the first screen and a bare address", (t) => {
  const { router, play } = openTab(t);
  play(["@a9"]);
  router.closeMatch();
  assert.deepEqual([location.href, router.hasGame], [SITE, false]);
});

test("settings follow other tabs, unless storage has refused this tab's", () => {
  const storage = new FakeStorage();
  Object.defineProperty(globalThis, "localStorage", { configurable: true, value: storage });
  const here = new SavedSettings();
  new SavedSettings().change({ theme: "dark" });
  here.refresh();
  assert.equal(here.values.theme, "dark");
  storage.setFull(true);
  assert.match(here.change({ name: "Ada" }), /full/);
  here.refresh();
  assert.equal(here.values.name, "Ada");
});
