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

/** A router in a new tab at `address`. Its only screen is `lab`. */
function openTab(t, address = SITE) {
  const steps = [{ url: address, state: null }];
  let onPopState;
  globalThis.addEventListener = (_, listener) => {
    onPopState = listener;
  };
  const current = () => new URL(steps.at(-1).url);
  Object.defineProperty(globalThis, "location", { configurable: true, get: current });
  globalThis.history = {
    get state() {
      return steps.at(-1).state;
    },
    pushState: (state, _, url) => steps.push({ url, state }),
    replaceState: (state, _, url) => steps.splice(-1, 1, { url, state }),
  };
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
    didNavigate() {},
    openInvitation: (text) => invitations.push(text),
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
  const back = () => {
    steps.pop();
    onPopState();
  };
  return { router, library, screens, steps, invitations, play, back };
}

test("a first game takes the welcome's place in the history, and Back returns to it", (t) => {
  const { router, steps, play, back } = openTab(t);
  assert.equal(router.current.isWelcoming, true);
  const first = play(["@a9"]);
  assert.equal(steps.length, 1);
  assert.equal(location.hash, `#${router.current.match.game.link()}`);
  const { view } = router.current;
  play(["@b9", "@b1"]);
  assert.deepEqual([steps.length, view.isDisposed], [2, true]);
  back();
  assert.deepEqual([router.current.match.id, router.current.match.history.length], [first, 1]);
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

test("a link that cannot be opened stays in the address, and its news ends with an action", (t) => {
  const { router } = openTab(t, `${SITE}#v1damaged`);
  assert.match(router.current.news.text, /^That link cannot be opened\./);
  assert.equal(location.hash, "#v1damaged");
  router.current.view.play("@k17");
  assert.deepEqual([router.current.news, router.current.isWelcoming], [undefined, false]);
});

test("an invitation is passed on, and opens no game", (t) => {
  const { router, invitations } = openTab(t, `${SITE}#live=1`);
  assert.deepEqual([invitations, router.current.isWelcoming], [[`${SITE}#live=1`], true]);
});

test("a closed match leaves the welcome and a bare address", (t) => {
  const { router, play } = openTab(t);
  play(["@a9"]);
  router.closeMatch();
  assert.deepEqual([location.href, router.current.isWelcoming], [SITE, true]);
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
