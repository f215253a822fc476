// A seeded model of keeping games. One player has two tabs, and plays two games by link against a
// friend with a browser of their own. The tabs are real or simulated: `drive` takes either.

import assert from "node:assert/strict";
import { Game } from "../../dist/engine.js";

/** No stone is dropped where it could be captured, and both games may begin alike. */
const SQUARES = { black: [..."abcdefghi"].flatMap((file) => [`${file}9`, `${file}8`, `${file}7`]) };
SQUARES.white = SQUARES.black.map((square) => square[0] + (10 - square[1]));

export function seeded(seed) {
  let state = seed * 7919 + 1;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** Every line of a record as "@a9 @b9", with the comment at its end. */
export function linesOf(record) {
  const game = Game.fromRecord(record);
  const lines = new Map();
  const walk = (stem, { at, actions, comments, variations }) => {
    const line = [...stem.slice(0, at), ...actions.map(({ action }) => action)];
    for (const [index, comment] of comments.entries())
      lines.set(line.slice(0, at + index + 1).join(" "), comment);
    for (const variation of variations) walk(line, variation);
  };
  const [actions, variations] = [game.history(), game.variations()];
  walk([], { at: 0, actions, comments: game.comments.slice(1), variations });
  game.free();
  return lines;
}

/** The lines of an entry, each with its comment and any that a merge has set aside. */
function withSetAside({ record, setAside }) {
  const lines = linesOf(record);
  for (const { length, action, value } of setAside)
    for (const [line, comment] of lines)
      if (line.endsWith(action) && line.split(" ").length === length)
        lines.set(line, comment + value);
  return lines;
}

/**
 * A tab has `visit(url)`, `reload()`, `back()`, `startByLink()`, `drop(square)`, `comment(text)`,
 * `deleteShown()`, `fill()`, `makeRoom()`, and `look()`, which gives its address, the id, line and
 * turn of what it shows, and the entries of My games. Returns how often each step did something.
 */
export async function drive({ tabs, friendTab, seed, steps }) {
  const { below, pick } = seeded(seed);

  /** For each game, the lines and comments that a browser must still have. */
  const browser = (color, own) => ({ color, tabs: own, owed: new Map(), deleted: new Set() });
  const [me, friend] = [browser("black", tabs), browser("white", [friendTab])];
  const [games, addresses, played, tally, log] = [[], [], new Set(), {}, []];
  const check = (holds, what) => assert.ok(holds, `seed ${seed}: ${what}\n${log.join("\n")}`);

  const owe = (who, id, line, comment) => {
    const owed = who.owed.get(id) ?? [];
    who.owed.set(id, [...owed, { line: line.join(" "), comment }]);
    who.deleted.delete(id);
  };
  const open = async (who, tab, { url, id }) => {
    await tab.visit(url);
    check((await tab.look()).id === id, "an address leads to its game");
    const line = Game.fromLink(url).history();
    if (!who.deleted.has(id) && !who.doubtful?.has(id))
      owe(
        who,
        id,
        line.map(({ action }) => action),
      );
    return true;
  };

  const moves = {
    async drop(who, tab, { id, line, turn, isAtEnd }) {
      const free = SQUARES[turn]?.filter((square) => !line.includes(`@${square}`)) ?? [];
      if (!games.includes(id) || !isAtEnd || free.length === 0) return false;
      const square = free[below(Math.min(2, free.length))];
      await tab.drop(square);
      const after = await tab.look();
      if (turn !== who.color) {
        check(after.line.join() === line.join(), "nobody acts for the other side");
        return "refused";
      }
      const made = [...line, `@${square}`];
      played.add(`${id} ${made.join(" ")}`);
      owe(who, id, made);
      return true;
    },
    async comment(who, tab, { id, line, isAtEnd }) {
      if (!games.includes(id) || !isAtEnd || line.length === 0) return false;
      const text = `<${log.length}>`;
      await tab.comment(text);
      owe(who, id, line, text);
      return true;
    },
    receive(who, tab) {
      const id = pick(games);
      const latest = addresses.findLast((known) => known.id === id && known.who !== who);
      return latest && open(who, tab, latest);
    },
    oldLink: (who, tab) => open(who, tab, pick(addresses)),
    reload: (_, tab) => tab.reload().then(() => true),
    back: (_, tab) => tab.back().then(() => true),
    async remove(who, tab, { id, entries }) {
      if (!entries.some((entry) => entry.id === id)) return false;
      await tab.deleteShown();
      who.owed.delete(id);
      // With no room for a note of it, other tabs cannot learn of a deletion.
      if (who.isFull) who.doubtful = new Set([...(who.doubtful ?? []), id]);
      else who.deleted.add(id);
      return true;
    },
    async storage(who, tab) {
      who.isFull = !who.isFull;
      await (who.isFull ? tab.fill() : tab.makeRoom());
      return true;
    },
  };
  const WEIGHTS = {
    drop: 10,
    receive: 5,
    comment: 2,
    oldLink: 2,
    reload: 2,
    back: 2,
    remove: 1,
    storage: 1,
  };
  const names = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

  async function verify(who) {
    const looks = [];
    // Each tab hears of room and of the other's saves when it is looked at.
    for (const tab of [...who.tabs, ...who.tabs.slice(0, -1)]) looks.push(await tab.look());
    const current = looks.slice(-who.tabs.length);
    for (const { url, id, entries } of current) {
      if (games.includes(id) && !addresses.some((known) => known.url === url))
        addresses.push({ url, id, who });
      for (const entry of entries) {
        check(games.includes(entry.id), `${entry.id} is an entry of no game`);
        check(!who.deleted.has(entry.id), "a deleted game stays deleted");
        const other = who === me ? "white" : "black";
        const { seats } = entry;
        check(seats[who.color] === "human" && seats[other] === "link", "the seats stay");
        for (const [line, comment] of linesOf(entry.record)) {
          check(played.has(`${entry.id} ${line}`), `${line} was played by its own side`);
          const texts = comment.match(/<\d+>/g) ?? [];
          check(new Set(texts).size === texts.length, `${comment} has nothing twice`);
        }
      }
      check(new Set(entries.map((entry) => entry.id)).size === entries.length, "one entry a game");
    }
    for (const [id, owed] of who.owed) {
      const copies = current.map(({ entries }) => entries.find((entry) => entry.id === id));
      const kept = copies.map((entry) => entry && withSetAside(entry));
      for (const { line, comment = "" } of owed) {
        const has = (lines) => lines && (line === "" || lines.get(line)?.includes(comment));
        // Full storage leaves a change with the tab that made it.
        check(
          who.isFull ? kept.some(has) : kept.every(has),
          `“${line}” ${comment} of ${id} is kept`,
        );
      }
    }
  }

  for (const tab of tabs) {
    await tab.startByLink();
    const { id } = await tab.look();
    games.push(id);
    owe(me, id, []);
  }
  await verify(me);
  for (let step = 0; step < steps; step++) {
    const [who, name] = [pick([me, me, me, friend, friend]), pick(names)];
    const tab = pick(who.tabs);
    const before = await tab.look();
    log.push(`${who.color} tab ${who.tabs.indexOf(tab)} ${name} in ${before.id} ${before.line}`);
    const result = await moves[name](who, tab, before);
    if (!result) continue;
    const key = result === true ? name : result;
    tally[key] = (tally[key] ?? 0) + 1;
    await verify(who);
  }
  return tally;
}
