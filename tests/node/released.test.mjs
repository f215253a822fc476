// Whatever a release has written opens for ever. Never change these tests to make them pass.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Game, Playtest } from "../../dist/engine.js";
import { FakeStorage, page, SITE, Tab } from "./browser.mjs";
import { load } from "./page.mjs";

await init();

const read = (name) =>
  readFileSync(new URL(`../released/v1-extended/${name}`, import.meta.url), "utf8");

/** The count guards against a file that has lost lines, whose tests would silently be gone. */
function samples(name, count) {
  const lines = read(name).trimEnd().split("\n");
  assert.equal(lines.length, count, name);
  return lines.map((line) => JSON.parse(line));
}

const actionsOf = (steps) => steps.map(({ action }) => action).join(" ");

function assertLine(game, { rules, start, actions, end, outcome }) {
  assert.equal(game.rules, rules);
  assert.equal(game.at([]).position(), start);
  assert.equal(actionsOf(game.history()), actions);
  assert.equal(game.position(), end);
  assert.deepEqual(game.outcome, outcome);
}

function countKinds(game) {
  const counts = {};
  for (const { kind } of game.history()) counts[kind] = (counts[kind] ?? 0) + 1;
  return counts;
}

const plainVariation = ({ at, actions, comments, variations }) => ({
  at,
  actions: actionsOf(actions),
  comments,
  variations: variations.map(plainVariation),
});

for (const sample of samples("games.jsonl", 15)) {
  test(`${sample.name}: the link opens whole, and is written back`, () => {
    const game = Game.open(sample.link);
    assertLine(game, sample);
    assert.deepEqual(countKinds(game), sample.kinds);
    assert.equal(game.link(), sample.link);
  });

  test(`${sample.name}: the record opens whole, and is written back`, () => {
    const game = Game.open(Buffer.from(sample.record));
    assertLine(game, sample);
    assert.deepEqual(Object.entries(game.tags), sample.tags);
    const comments = [...game.comments.entries()].filter(([, comment]) => comment);
    assert.deepEqual(comments, sample.comments);
    assert.deepEqual(game.variations().map(plainVariation), sample.variations);
    assert.equal(game.record(), sample.record);
  });

  test(`${sample.name}: the actions can be played and taken back`, () => {
    // These rules spell out every option and cost, so a changed default shows here.
    const game = new Game(sample.spelled, sample.start);
    for (const action of sample.actions.split(" ")) game.play(action);
    assertLine(game, sample);
    while (game.undo());
    assert.equal(game.position(), sample.start);
  });
}

for (const { rules, position, link, outcome, legal } of samples("positions.jsonl", 16)) {
  test(`the position ${position} opens whole, and is written back`, () => {
    for (const game of [new Game(rules, position), Game.fromLink(link)]) {
      assert.deepEqual([game.rules, game.position(), game.link()], [rules, position, link]);
      assert.deepEqual(game.outcome, outcome);
      assert.equal(game.legalActions().toSorted().join(" "), legal);
    }
  });
}

for (const sample of samples("texts.jsonl", 10)) {
  test(`${sample.name}: the text opens whole`, () => {
    assertLine(Game.open(sample.text, sample.given), sample);
  });
}

/** As much of `value` as `shape` has fields for, since later releases may add fields. */
function within(shape, value) {
  if (!(shape instanceof Object)) return value;
  if (Array.isArray(shape)) return value?.map((item, index) => within(shape[index], item));
  return Object.fromEntries(
    Object.keys(shape).map((key) => [key, within(shape[key], value?.[key])]),
  );
}

test("the lab's report opens with its sweep, games and figures", () => {
  const stored = JSON.parse(read("playtest.json"));
  const opened = Playtest.fromReport(read("playtest.json")).report();
  assert.deepEqual([opened.sweep.over, opened.sweep.labels], ["grace=1,3", stored.sweep.labels]);
  for (const [index, trial] of opened.trials.entries()) {
    const keys = stored.trials[index].figures.map(({ key }) => key);
    trial.figures = keys.map((key) => trial.figures.find((figure) => figure.key === key));
  }
  assert.deepEqual(within(stored.trials, opened.trials), stored.trials);
});

test("the lab's CSV keeps its columns, and may only gain some at the end", () => {
  const stored = read("playtest.csv").trimEnd().split(/\r?\n/);
  const written = Playtest.fromReport(read("playtest.json")).csv().trimEnd().split(/\r?\n/);
  const beginnings = written.map((line, index) => `${line},`.slice(0, stored[index].length + 1));
  assert.deepEqual(
    beginnings,
    stored.map((line) => `${line},`),
  );
});

const { games, storage } = JSON.parse(read("browser.json"));
const { drawnLink } = page;

function assertMatch({ game }, { rules, actions, end, outcome }) {
  assert.deepEqual([game.rules, game.position(), game.outcome], [rules, end, outcome]);
  assert.equal(actionsOf(game.history()), actions);
}

for (const sample of games) {
  const { record, link, seats, drawOffer, undone, clock } = JSON.parse(
    storage[`gochess.game.${sample.id}`],
  );
  const entry = { record, link, seats, drawOffer, undone, clock };

  test(`${sample.name}: the browser that kept it opens it whole, and writes it back`, async () => {
    const tab = new Tab(Object.assign(new FakeStorage(), storage));
    await tab.visit(sample.address);
    assert.equal(tab.arrival.finding, "same");
    assertMatch(tab.match, sample);
    assert.deepEqual(within(entry, tab.match.toData()), entry);
    // Drawings are written with a checksum now.
    const address = sample.address.replace(/&drawn=.*/, drawnLink("", sample.comments));
    assert.equal(tab.autosave.addressOn(SITE), address);
    assert.equal(page.recordOf(tab.match), sample.file);
  });

  test(`${sample.name}: its address opens in another browser, with the drawings`, async () => {
    const tab = new Tab();
    await tab.visit(sample.address);
    assertMatch(tab.match, sample);
    assert.deepEqual([tab.match.id, tab.match.drawOffer], [sample.id, entry.drawOffer]);
    assert.deepEqual(tab.match.comments, sample.comments);
  });

  test(`${sample.name}: its file opens in another browser, with the seats and the times`, () => {
    const { match } = page.openGame(new Tab().library, Game.open(sample.file)).autosave;
    assertMatch(match, sample);
    assert.deepEqual([match.id, match.seats], [sample.id, entry.seats]);
    assert.deepEqual([match.game.tags, match.comments], [sample.tags, sample.comments]);
    assert.deepEqual(match.clock?.control, entry.clock?.control);
    // A file has its times in tenths of a second, rounded up.
    const readings = entry.clock?.readings.map((ms) => 100 * Math.ceil(ms / 100));
    assert.deepEqual(match.clock?.readings, readings);
    assert.equal(page.recordOf(match), sample.file);
  });
}

test("the invitations to a live game open whole", async () => {
  const { readInvitation } = await load("friend/invitation.ts");
  const { invitations, relay, actions, host } = JSON.parse(read("live.json"));
  const id = "1w9mva5cuf01i";
  const meeting = JSON.parse(host.storage[`gochess.live.${id}`]);
  const { link, clock } = JSON.parse(host.storage[`gochess.game.${id}`]);
  const start = Game.fromLink(link).at([]).link();
  const common = { host: meeting.host, relays: [relay], control: clock.control, round: 0 };
  const seat = { ...common, secret: meeting.secret, side: "white", matchId: id };
  const expected = {
    first: { ...seat, link: start, left: [] },
    begun: { ...seat, link, left: [600_716, 607_425] },
    spectators: { ...common, secret: meeting.gallery, side: undefined, link: start },
  };
  for (const [name, fields] of Object.entries(expected))
    assert.deepEqual(within(fields, readInvitation(invitations[name])), fields, name);
  assert.equal(actionsOf(Game.fromLink(link).history()), actions);
});
