// A seeded model of merging. One player has a timed game on two devices, changes it on both, and
// carries backups and records between them in any order. Each merge is held to docs/keeping.md.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { Game } from "../../dist/engine.js";
import { page, Tab } from "../node/browser.mjs";
import { linesOf, seeded } from "./keeping.mjs";

const { Autosave, Match, ONE_SCREEN, openGame, putBack, readControl, recordOf } = page;

const COMMAND = /\[%(\w+) ([^\]]*)\]/g;
const SQUARES = [..."abcdefghi"].flatMap((file) => [`${file}1`, `${file}2`, `${file}3`]);

/** Every tag, line, comment, drawing and time of a record, by a name for its field. */
function fieldsOf(record) {
  const game = Game.fromRecord(record);
  const fields = new Map(Object.entries(game.tags).filter(([name]) => !name.endsWith("Seat")));
  game.free();
  for (const [line, comment] of linesOf(record)) {
    fields.set(line, "played");
    const prose = comment.replace(COMMAND, "").trim();
    if (prose) fields.set(`${line} prose`, prose);
    for (const [, name, value] of comment.matchAll(COMMAND)) {
      assert.ok(!fields.has(`${line} ${name}`), `${comment} has nothing twice`);
      fields.set(`${line} ${name}`, value);
    }
  }
  return fields;
}

/** Looks at a saved version, after `change` if there is one. */
function versionOf(id, data, change) {
  const match = Match.fromData(id, data);
  change?.(match);
  const line = match.history.map(({ action }) => `${action} `).join("");
  const version = { ...data, seats: match.seats, line, fields: fieldsOf(recordOf(match)) };
  match.dispose();
  return version;
}

/** A saved version knows the times of actions that it has undone, which `merged` may have again. */
function addUndoneTimes(version, merged) {
  const { fields } = versionOf("game", version, (match) => {
    for (const line of linesOf(merged.record).keys())
      match.addLine(line.split(" ").map((action) => ({ action })));
  });
  for (const [name, value] of fields) if (name.endsWith(" clk")) version.fields.set(name, value);
}

/** `tick(ms)` lets time pass. Returns how often each step did something, and each field gave way. */
export function driveMerging({ seed, steps, tick }) {
  const { below, pick } = seeded(seed);
  const devices = [new Tab(), new Tab()];
  const [backups, records, log, tally] = [[], [], [], {}];
  const known = new Map(devices.map((tab) => [tab, new Set()]));
  const why = (what) => `seed ${seed}: ${what}\n${log.join("\n")}`;
  const count = (name) => Object.assign(tally, { [name]: (tally[name] ?? 0) + 1 });

  const clock = { control: readControl("36000+2"), readings: [], spent: 0, since: Date.now() };
  const first = new Match(new Game("size=9,drops=single,stones=none"), ONE_SCREEN, "game", clock);
  devices[0].show(new Autosave(devices[0].library, first));
  devices[0].play("@a9 @i9");
  devices[1].library.restore(...devices[0].library.backUp()[0]);
  devices[1].show(Autosave.open(devices[1].library, "game"));
  const stored = (tab) => versionOf("game", tab.library.get("game"));

  /** Runs `merge` twice. `incoming` is the version that it brings. */
  function holdToRule(tab, incoming, isNewer, merge) {
    const before = stored(tab);
    merge();
    const after = stored(tab);
    for (const version of [before, incoming]) if (version.clock) addUndoneTimes(version, after);
    const [newer, older] = isNewer ? [incoming, before] : [before, incoming];
    const recovered = after.setAside.map((item) =>
      versionOf("game", after, (match) => putBack(match, item)),
    );
    for (const [name, value] of new Map([...older.fields, ...newer.fields]))
      assert.equal(after.fields.get(name), value, why(`${name} is the newest, and once`));
    for (const [name, value] of older.fields) {
      if (after.fields.get(name) === value) continue;
      const isKept = recovered.some(({ fields }) => fields.get(name) === value);
      assert.ok(isKept, why(`${name} can be put back to ${value}`));
      count(`yielded ${name.split(" ").at(-1)}`);
    }
    for (const item of before.setAside) {
      const { fields, seats } = versionOf("game", after, (match) => putBack(match, item));
      const state = [fields, seats];
      const isKept = [after, ...recovered].some((other) =>
        isDeepStrictEqual([other.fields, other.seats], state),
      );
      assert.ok(isKept, why("what was set aside is still to be had"));
    }
    const texts = after.setAside.map((item) => JSON.stringify(item));
    assert.equal(new Set(texts).size, texts.length, why("nothing is set aside twice"));
    merge();
    assert.deepEqual(stored(tab), after, why("a second time changes nothing"));
    assert.equal(tab.entries.length, 1, why("one entry a game"));
    return { before, after, newer, older, recovered };
  }

  function openRecord(tab, record) {
    const game = Game.fromRecord(record);
    const line = game.history().map(({ action }) => `${action} `);
    game.free();
    const incoming = { fields: fieldsOf(record), line: line.join("") };
    const own = stored(tab).line;
    const isBehind = own.startsWith(incoming.line) && own !== incoming.line;
    const isNewer = !known.get(tab).has(record) && !isBehind;
    known.get(tab).add(record);
    const open = () => tab.show(openGame(tab.library, Game.fromRecord(record)).autosave);
    const { before, after } = holdToRule(tab, incoming, isNewer, open);
    assert.deepEqual(after.seats, before.seats, why("a record changes no seat"));
    assert.ok(after.line.startsWith(before.line), why("a record takes nothing back"));
  }

  const text = () => `n${log.length}`;
  const moves = {
    play({ match, view }) {
      const played = match.history.map(({ action }) => action);
      const free = SQUARES.filter((square) => !played.includes(`@${square}`));
      const action = `@${free[below(2)]}`;
      if (played.length >= 8 || match.game.whyIllegal(action)) return false;
      view.players.setPaused(false);
      tick(1000 * below(3));
      match.play(action);
    },
    undo: ({ match }) => match.history.length > 2 && match.takeBack(match.history.length - 1),
    playFromHere: ({ match }) => match.follow(match.history.slice(0, 2 + below(4))),
    rename: ({ match }) => match.setTag(pick(["White", "Event"]), text()),
    reseat: ({ match }) => match.reseat({ white: pick(["human", 2, 3]), black: "human" }),
    annotate({ match }) {
      const square = pick(SQUARES);
      const parts = [
        `[%cal G${square}e5]`,
        `[%crop ${square}-i9]`,
        `[%caption ${text()}] `,
        text(),
      ];
      const comment = parts.filter(() => below(2)).join("");
      match.addLine(match.history.slice(0, 1 + below(3)), comment);
    },
    backUp: ({ library }) => void backups.push(library.backUp()[0][1]),
    restore(tab) {
      const raw = pick(backups);
      if (!raw) return false;
      const incoming = versionOf("game", JSON.parse(raw));
      const isNewer = incoming.updated > stored(tab).updated;
      const { after, newer, older, recovered } = holdToRule(tab, incoming, isNewer, () => {
        tab.library.restore("game", raw);
        tab.library.refresh();
      });
      assert.deepEqual(after.seats, newer.seats, why("the seats are the newer's"));
      const hasSeats = [after, ...recovered].some(({ seats }) =>
        isDeepStrictEqual(seats, older.seats),
      );
      assert.ok(hasSeats, why("the older's seats can be put back"));
      const next = older.line.slice(newer.line.length).split(" ")[0];
      const wasLeft = newer.undone.length > 0 || newer.fields.has(newer.line + next);
      const goesOn = older.line.startsWith(newer.line) && !wasLeft;
      assert.equal(after.line, goesOn ? older.line : newer.line, why("the line"));
    },
    saveRecord(tab) {
      const record = recordOf(tab.match);
      tab.library.noteRecord("game", record);
      known.get(tab).add(record);
      records.push(record);
    },
    openRecord: (tab) => records.length > 0 && openRecord(tab, pick(records)),
    editRecord: (tab) =>
      records.length > 0 &&
      openRecord(
        tab,
        pick(records).replace(/\bn\d+/g, () => text()),
      ),
  };
  const names = [...Object.keys(moves), "play", "play", "annotate", "restore"];

  for (let step = 0; step < steps; step++) {
    const [tab, name] = [pick(devices), pick(names)];
    log.push(`device ${devices.indexOf(tab)} ${name} in ${tab.line}`);
    tick(130 + below(500));
    if (moves[name](tab) !== false) count(name);
  }
  for (const tab of devices) tab.view.dispose();
  return tally;
}
