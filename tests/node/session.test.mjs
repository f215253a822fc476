// The protocol of a game with a friend alone: two sessions, a direct connection that is a function,
// and a false time. carriers.test.mjs adds the relays and the links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { install } from "@sinonjs/fake-timers";
import CRC32 from "crc-32";
import { Game } from "../../dist/engine.js";
import { load } from "./page.mjs";

const page = await load(
  ...["match", "players", "seats", "time-control"].map((name) => `match/${name}.ts`),
  ...["session", "pairing", "broadcast", "invitation", "servers", "identity", "sync-message"].map(
    (name) => `friend/${name}.ts`,
  ),
);
const { Match, Players, Session, against, newPairing, readControl } = page;
const time = install({
  now: 1e12,
  toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date"],
});

const RULES = "size=9,drops=single,stones=none";
/** White mates with a1-a8. */
const MATE = ["size=8", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"];
const KEYS = { black: page.newKey(), white: page.newKey() };
const copy = (value) => JSON.parse(JSON.stringify(value));

function seeded(seed) {
  let state = seed * 2654435761;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A browser. A reload keeps only what the page would have saved. */
class Side {
  hasDiffered = false;
  declined = [];

  constructor(color, start, control) {
    const clock = control && { control: readControl(control), readings: [], spent: 0 };
    const friend = page.idOf(KEYS[color === "black" ? "white" : "black"]);
    const basis = { role: "host", friend, secret: "", relays: [], key: KEYS[color], host: "" };
    this.#open(
      new Match(new Game(...start), against("live", color), "id", clock),
      newPairing(basis),
    );
  }

  get line() {
    return this.match.history.map(({ action }) => action).join(" ");
  }

  play(action) {
    this.players.act("screen", action);
  }

  receive(text) {
    const message = page.readSyncMessage(text);
    if (message) this.session.receive(message, "direct");
  }

  reload(isCrash) {
    if (!isCrash) this.saved = copy(this.session.pairing);
    this.session.dispose();
    this.#open(Match.fromData("id", copy(this.match.toData())), this.saved);
  }

  #open(match, pairing) {
    [this.match, this.players, this.saved] = [match, new Players(match), copy(pairing)];
    const session = new Session(this.players, pairing, () => {});
    session.presence.isAtBoard = true;
    this.session = session;
    session.subscribe(({ declined }) => {
      this.saved = copy(pairing);
      this.hasDiffered ||= session.differs;
      if (declined) this.declined.push(declined);
      if (!session.isSpent) return;
      session.dispose();
      this.#open(match.rematch(undefined, session.rematchSwapsColors), pairing);
    });
    session.connect((text) => this.send?.(text));
  }
}

/** `delays` says after how long each copy of a message arrives. */
function meet(t, start = [RULES], control = undefined, forgeBlack = undefined) {
  const [black, white] = ["black", "white"].map((color) => new Side(color, start, control));
  black.forge = forgeBlack;
  const net = { black, white, delays: () => [10] };
  for (const [from, to] of [
    [black, white],
    [white, black],
  ]) {
    from.send = (text) => {
      from.last = JSON.parse(text);
      const sent = from.forge ? JSON.stringify(from.forge(JSON.parse(text))) : text;
      for (const delay of net.delays()) setTimeout(() => to.receive(sent), delay);
    };
  }
  net.play = (actions) => {
    for (const action of actions.split(" ")) {
      [black, white].find(({ session, match }) => session.side === match.game.turn).play(action);
      time.tick(100);
    }
  };
  net.close = () => time.reset() || time.setSystemTime(1e12);
  t.after(net.close);
  time.tick(1500);
  return net;
}

function linkOf(actions, start = [RULES]) {
  const game = new Game(...start);
  for (const action of actions.split(" ")) game.play(action);
  return game.link();
}

function assertAgreed({ black, white }, line) {
  time.tick(3000);
  assert.deepEqual([black.line, white.line], [line, line]);
  assert.deepEqual([black.hasDiffered, white.hasDiffered], [false, false]);
}

test("both sides end with one game, whatever is lost, repeated, reordered or reloaded", (t) => {
  const seen = { actions: 0, takebacks: 0, rounds: 0, reasons: new Set() };
  for (let seed = 1; seed <= Number(process.env.SEEDS ?? 36); seed++) {
    const random = seeded(seed);
    const net = meet(
      t,
      [["quick"], [RULES], MATE][seed % 3],
      ["20+1", "5+2x4", undefined, "6"][seed % 4],
    );
    const sides = [net.black, net.white];
    const said = [[], []];
    let darkUntil = 0;
    net.delays = () =>
      Date.now() < darkUntil || random() < 0.25
        ? []
        : Array.from({ length: random() < 0.2 ? 2 : 1 }, () => 1500 * random() ** 3);

    for (let step = 0; step < 300; step++) {
      const index = Number(random() < 0.5);
      const [side, roll] = [sides[index], random()];
      const { match, players, session } = side;
      const { outcome, turn } = match.game;
      if (roll < 0.03) side.reload(random() < 0.5);
      else if (roll < 0.04) darkUntil = Date.now() + 12_000 * random();
      else if (roll < 0.07) session.say(String(said[index].push(String(said[index].length + 1))));
      else if (roll < 0.25) session.answer(random() < 0.7);
      else if (outcome) session.ask("rematch");
      else if (roll < 0.26) side.play(`resign-${session.side}`);
      else if (roll < 0.3) players.offerDraw("screen", session.side);
      else if (roll < 0.36) players.answerDraw("screen", session.side, random() < 0.4);
      else if (roll < 0.44) session.ask("takeback");
      else if (turn === session.side) {
        side.play(match.game.randomAction(seed * 1000 + step));
        seen.actions++;
      }
      if (outcome) seen.reasons.add(outcome.reason);
      seen.takebacks = Math.max(seen.takebacks, session.pairing.takebacks);
      time.tick(Math.floor(900 * random() ** 2));
    }

    net.delays = () => [10];
    time.tick(30_000);
    const [first, second] = sides.map(({ match, session, hasDiffered }) => ({
      link: match.game.link(),
      round: session.pairing.round,
      isConnected: session.presence.isConnected,
      hasDiffered,
    }));
    assert.deepEqual(first, { ...second, isConnected: true, hasDiffered: false }, `seed ${seed}`);
    assert.equal(second.hasDiffered, false, `seed ${seed}`);
    assert.notEqual(net.black.session.side, net.white.session.side);
    for (const [index, { session }] of sides.entries()) {
      const heard = session.pairing.chat.filter(({ isOwn }) => !isOwn).map(({ text }) => text);
      assert.deepEqual(heard, said[1 - index], `seed ${seed}`);
    }
    seen.rounds += first.round;
    net.close();
  }
  assert.ok(seen.actions > 1000 && seen.takebacks > 1 && seen.rounds > 30, JSON.stringify(seen));
  for (const reason of ["agreement", "resignation", "time"])
    assert.ok(seen.reasons.has(reason), reason);
});

test("a resignation that crosses an action follows it, unless that is mate", (t) => {
  const net = meet(t);
  net.black.play("@a1");
  net.white.play("resign-white");
  assertAgreed(net, "@a1 resign");

  const mated = meet(t, MATE);
  mated.white.play("a1-a8");
  mated.black.play("resign-black");
  assertAgreed(mated, "a1-a8");
});

test("of two resignations that cross, that of the side to move counts", (t) => {
  const net = meet(t);
  net.black.play("resign-black");
  net.white.play("resign-white");
  assertAgreed(net, "resign");
  assert.equal(net.white.match.game.outcome.winner, "white");
});

test("a draw is declined, accepted, and agreed by offers that cross", (t) => {
  const net = meet(t);
  net.black.players.offerDraw("screen", "black");
  time.tick(100);
  assert.equal(net.white.match.drawOffer, "black");
  net.white.players.answerDraw("screen", "white", false);
  time.tick(100);
  assert.equal(net.black.match.drawOffer, undefined);
  net.black.players.offerDraw("screen", "black");
  time.tick(100);
  net.black.play("@a1");
  net.white.players.answerDraw("screen", "white", true);
  assertAgreed(net, "@a1 draw");

  const crossed = meet(t);
  for (const color of ["black", "white"]) crossed[color].players.offerDraw("screen", color);
  assertAgreed(crossed, "draw");
});

test("a takeback needs consent, and undoes the answer too", (t) => {
  const net = meet(t);
  net.play("@a1 @b1 @c1 @d1");
  assert.equal(net.black.players.canTakeBack, false);
  for (const accepts of [false, true]) {
    net.black.session.ask("takeback");
    assertAgreed(net, "@a1 @b1 @c1 @d1");
    assert.equal(net.white.session.asked, "takeback");
    net.white.session.answer(accepts);
    time.tick(100);
  }
  assert.deepEqual(net.black.declined, ["takeback"]);
  assertAgreed(net, "@a1 @b1");
});

test("lag costs neither side time, and both have the same readings", (t) => {
  const net = meet(t, [RULES], "60+2");
  net.play("@a1 @b1");
  net.delays = () => [900];
  time.tick(4910);
  net.black.play("@c1");
  time.tick(900 + 3000);
  net.white.play("@d1");
  time.tick(1000);
  for (const { match } of [net.black, net.white])
    assert.deepEqual(match.clock.readings, [60_000, 60_000, 57_000, 59_000]);
});

test("the clocks run on for the grace period, stop through a night and a reload, and go on", (t) => {
  const net = meet(t, [RULES], "180");
  net.play("@a1 @b1");
  time.tick(10_000);
  net.delays = () => [];
  time.tick(20);
  // A closed lid: the day moves on, and no timer runs.
  time.setSystemTime(Date.now() + 86_400_000);
  time.tick(1000);
  net.white.reload(true);
  assert.deepEqual(
    [net.black.session.presence.isConnected, net.black.match.isTicking],
    [false, false],
  );
  net.delays = () => [10];
  time.tick(2000);
  for (const { match } of [net.black, net.white])
    assert.ok(Math.abs(match.timeLeft("black") - 49_000) < 1500, String(match.timeLeft("black")));
  time.tick(51_000);
  assertAgreed(net, "@a1 @b1 timeout");
  assert.deepEqual(net.white.match.game.outcome, { winner: "white", reason: "time" });
});

test("a friend cannot claim more time than there was, nor play on without any", (t) => {
  const net = meet(t, [RULES], "60");
  net.play("@a1 @b1");
  net.black.forge = (message) => ({ ...message, spent: 0, readings: [9e6, 9e6, 9e6] });
  time.tick(30_000);
  net.play("@c1 @d1");
  assert.ok(net.white.match.clock.readings[2] < 36_100);
  net.black.match.setClock(undefined);
  time.tick(44_000);
  assert.equal(net.white.line, "@a1 @b1 @c1 @d1 timeout");
  assert.equal(net.black.line, "@a1 @b1 @c1 @d1");
  assert.deepEqual([net.black.session.differs, net.white.session.differs], [true, true]);
  net.black.session.giveWay();
  time.tick(2000);
  assert.equal(net.black.line, net.white.line);
  assert.deepEqual([net.black.session.differs, net.white.session.differs], [false, false]);
});

/** The drops end with the last of `DROPS`, and White is the first to build. */
const SHORT = ["size=9,drops=single,stones=8"];
const DROPS = "@a9 @a1 @b9 @b1 @c9 @c1 @d9 @d1";
/** A message as the first release sends it. */
const RELEASED_FIELDS =
  "version serial heard isHeard round takebacks link readings spent wishes answered name chat read";
const asReleased = (message) =>
  Object.fromEntries(RELEASED_FIELDS.split(" ").map((field) => [field, message[field]]));

test("each side's first action of a phase has 20 seconds free, and no other has", (t) => {
  const net = meet(t, SHORT, "60");
  net.play(DROPS);
  const before = net.black.match.clock.readings.slice(-2);
  for (const [action, ms] of [
    ["a1-b2", 18_000],
    ["a9-b8", 25_000],
    ["b2-a3", 9000],
  ]) {
    time.tick(ms);
    net.play(action);
  }
  const [black, white] = before;
  for (const { match } of [net.black, net.white])
    assert.deepEqual(match.clock.readings.slice(-3), [white, black - 5090, white - 9090]);
});

test("whoever never stops reading loses on time, however often they reload", (t) => {
  const net = meet(t, SHORT, "10");
  net.play(DROPS);
  net.white.players.hold(true);
  time.tick(15_000);
  net.white.reload(false);
  time.tick(14_000);
  assert.equal(net.black.line, DROPS);
  time.tick(3000);
  assertAgreed(net, `${DROPS} timeout`);
});

test("with the first release there is no delay, and a rematch always changes the colours", (t) => {
  const timed = meet(t, SHORT, "60", asReleased);
  timed.play(DROPS);
  assert.equal(timed.white.match.delay, 0);

  for (const [forge, side] of [
    [undefined, "white"],
    [asReleased, "black"],
  ]) {
    const net = meet(t, [`${RULES},extra-stones=2`], undefined, forge);
    net.play("resign");
    net.black.session.ask("rematch");
    time.tick(100);
    net.white.session.answer(true);
    assert.deepEqual([net.white.session.pairing.round, net.white.session.side], [1, side]);
  }
});

test("the forecast is shown while both want it, through a reload and a rematch", (t) => {
  const net = meet(t);
  const standings = () => {
    time.tick(3000);
    return [net.black, net.white].map(
      ({ players }) => players.forecastRequest ?? players.showsForecast,
    );
  };
  net.black.players.askForForecast();
  net.play("@a1 @b1");
  assert.deepEqual(standings(), ["sent", "received"]);
  net.white.players.refuseForecast();
  assert.deepEqual(standings(), ["refused", "received"]);
  net.white.players.askForForecast();
  net.black.reload(true);
  assert.deepEqual(standings(), [true, true]);
  net.black.players.refuseForecast();
  assert.deepEqual(standings(), ["received", "refused"]);

  net.play("resign");
  for (const { session } of [net.black, net.white]) session.ask("rematch");
  assert.deepEqual(standings(), ["received", "refused"]);
  assert.equal(net.black.session.side, "white");
});

const FORGERIES = {
  "an action for the other side": { link: linkOf("@a1 @b1 @c1 @d1") },
  "a resignation for the other side": { link: linkOf("@a1 @b1 resign-white") },
  "a loss on time for the other side": { link: linkOf("@a1 @b1 @c1 timeout") },
  "a draw that was not offered": { link: linkOf("@a1 @b1 draw") },
  "another past": { link: linkOf("@a2 @b1 @c1") },
  "a takeback that was not granted": { link: linkOf("@a1"), takebacks: 1 },
  "a rematch that was not agreed": { link: linkOf("@e5"), round: 1 },
  "a game of other rules": { link: linkOf("@a1 @b1 @c1", ["size=9,drops=single"]) },
  "a damaged link": { link: `${linkOf("@a1 @b1 @c1").slice(0, -3)}AAA` },
};

for (const [name, forged] of Object.entries(FORGERIES)) {
  test(`${name} changes nothing, and is pointed out`, (t) => {
    const net = meet(t, [RULES], "60");
    net.play("@a1 @b1");
    const before = net.white.match.game.record();
    net.black.forge = (message) => ({ ...message, ...forged });
    time.tick(3000);
    assert.equal(net.white.match.game.record(), before);
    assert.equal(net.white.session.differs, true);
  });
}

/** A well-made link of drops on the a-file in the standard game, legal or not. */
function linkOfDrops(...ranks) {
  const drops = ranks.map((rank) => (rank - 1).toString(2).padStart(10, "0"));
  const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  const chunks = `100000000${drops.join("")}1110000`.match(/.{1,6}/g);
  const body = `v1${chunks.map((bits) => digits[Number.parseInt(bits.padEnd(6, "0"), 2)]).join("")}`;
  const sum = CRC32.str(body) >>> 0;
  return (
    body + [5, 4, 3, 2, 1, 0].map((power) => digits[Math.floor(sum / 62 ** power) % 62]).join("")
  );
}

test("an illegal action changes nothing, and takes a legal one before it along", (t) => {
  const net = meet(t, [""]);
  for (const [second, line] of [
    [19, ""],
    [18, "@a19 @a18"],
  ]) {
    net.black.forge = (message) => ({ ...message, link: linkOfDrops(19, second) });
    time.tick(3000);
    assert.equal(net.white.line, line);
  }
});

test("a result that both have seen cannot be withdrawn", (t) => {
  const net = meet(t, MATE);
  net.white.players.offerDraw("screen", "white");
  time.tick(100);
  net.black.players.answerDraw("screen", "black", true);
  assertAgreed(net, "draw");
  net.white.forge = (message) => ({ ...message, link: linkOf("a1-a8", MATE) });
  time.tick(3000);
  assert.equal(net.black.line, "draw");
});

test("what is malformed, huge or endless is dropped, and the game goes on", (t) => {
  const net = meet(t);
  const { session } = net.white;
  const honest = { ...net.black.last, link: linkOf("@a1"), serial: Date.now() + 1 };
  const faulty = [
    { version: 2 },
    { spent: -1 },
    { name: "x".repeat(41) },
    { link: 7 },
    { padding: "x".repeat(32_000) },
  ];
  for (const text of [
    "",
    "null",
    "[".repeat(30_000),
    ...faulty.map((fault) => JSON.stringify({ ...honest, ...fault })),
  ])
    net.white.receive(text);
  assert.equal(net.white.line, "");

  // The connection lets a hundred messages through at once.
  for (let id = 1; id <= 100; id++) {
    const flood = { name: `N${id}`, chat: [{ id, text: "spam" }], wishes: { draw: { id, at: 0 } } };
    net.white.receive(
      JSON.stringify({ ...net.black.last, ...flood, serial: net.black.last.serial + id }),
    );
  }
  assert.equal(session.pairing.chat.length, 5);
  assert.equal(net.white.match.game.tags.Black, "N3");
  time.tick(3000);
  net.play("@a1 @b1");
  assertAgreed(net, "@a1 @b1");
});

test("a muted chat takes and confirms nothing, until it is unmuted", (t) => {
  const net = meet(t);
  const { session } = net.white;
  const { pairing } = net.black.session;
  session.update(() => Object.assign(session.pairing, { isMuted: true }));
  net.black.session.say("hello");
  time.tick(3000);
  assert.deepEqual([session.pairing.chat, pairing.delivered, pairing.isFriendMuted], [[], 0, true]);
  session.update(() => Object.assign(session.pairing, { isMuted: false }));
  time.tick(3000);
  assert.deepEqual(
    [session.pairing.chat[0].text, pairing.delivered],
    ["hello", pairing.chat[0].id],
  );
});

test("nobody takes back alone: not by a second press, nor after the end, nor from the past", (t) => {
  const net = meet(t);
  net.play("@a1");
  const { players, session, match } = net.black;
  for (const ending of ["", "resign-black"]) {
    if (ending) net.black.play(ending);
    const { line } = net.black;
    session.ask("takeback");
    players.takeBack();
    assert.throws(() => players.follow(match.history.slice(0, -1)));
    assert.throws(() => players.adopt([]));
    assert.deepEqual([net.black.line, players.canTakeBack], [line, false]);
  }
});

test("a resignation outlasts a takeback that it has crossed", (t) => {
  const net = meet(t);
  net.play("@a1 @b1");
  net.black.session.ask("takeback");
  time.tick(100);
  net.white.session.answer(true);
  net.black.play("resign");
  assertAgreed(net, "resign");
});

test("a spectator who comes late follows actions, takebacks and clocks", (t) => {
  const net = meet(t, [RULES], "60+1");
  const watched = new Match(new Game(RULES), { white: "live", black: "live" });
  const show = () => {
    page.showBroadcast(watched, page.readBroadcast(page.writeBroadcast(net.black.match, 0)));
    assert.equal(watched.game.record(), net.black.match.game.record());
    assert.equal(watched.timeLeft("white"), net.black.match.timeLeft("white"));
    assert.deepEqual(watched.clock.readings, net.black.match.clock.readings);
  };
  net.black.match.setTag("Black", "Ada");
  net.play("@a1 @b1 @c1 @d1 @e1");
  show();
  net.black.match.takeBack(3);
  show();
});

test("an invitation survives a message around it, and a damaged one says so", () => {
  const clock = { control: readControl("300+3/60+2x20"), readings: [], spent: 0 };
  const match = new Match(new Game("sprint"), against("live", "black"), "id", clock);
  const host = page.idOf(KEYS.black);
  const shared = { secret: "a".repeat(32), host, relays: ["wss://relay.example.org/"] };
  const pairing = newPairing({ ...shared, role: "host", key: KEYS.black });
  const link = page.writeInvitation("https://example.org/?game=old#old", match, pairing);
  assert.ok(link.startsWith("https://example.org/#live="));
  const expected = {
    ...shared,
    role: "guest",
    friend: host,
    key: undefined,
    round: 0,
    takebacks: 0,
    side: "white",
    matchId: "id",
    link: match.game.link(),
    rules: match.game.rules,
    control: clock.control,
    left: [],
  };
  const own = page.readInvitation(page.writeSeatLink("https://example.org/", match, pairing));
  assert.deepEqual(own, {
    ...expected,
    role: "host",
    friend: undefined,
    key: KEYS.black,
    side: "black",
  });
  // The first release named no relays by default.
  const unnamed = page.readInvitation(link.replace(/&relay=[^&]+/, "")).relays;
  assert.deepEqual([unnamed.length, unnamed[0]], [5, "wss://relay.routstr.com/"]);
  for (const text of [
    link,
    `Play me (${link}).`,
    link.replaceAll("&", "&amp;"),
    ...[70, 1].map((width) =>
      link.replaceAll("&", "&amp;").replace(new RegExp(`.{${width}}`, "g"), "$&\r\n"),
    ),
  ])
    assert.deepEqual(page.readInvitation(text), expected);
  assert.throws(() => page.readInvitation(link.slice(0, 90)), /cut short/);
  assert.throws(() => page.readInvitation(link.replace("live=1", "live=2")), /later version/);
  assert.throws(() => page.readInvitation(link.replace("wss", "https")), /is no relay/);
});

test("servers are read as people type them", () => {
  assert.deepEqual(page.readRelays(" wss://A.example.org,\r\nws://127.0.0.1:7 "), [
    "wss://a.example.org/",
    "ws://127.0.0.1:7/",
  ]);
  assert.deepEqual(
    page.readIceServers("STUN:example.org:3478\nturn:ada:p@ss@example.org?transport=tcp"),
    [
      { urls: "stun:example.org:3478" },
      { urls: "turn:example.org?transport=tcp", username: "ada", credential: "p@ss" },
    ],
  );
  assert.deepEqual([page.readIceServers(" "), page.readIceServers("None")], [undefined, []]);
  assert.throws(() => page.readIceServers("turn:example.org"), /is no server/);
});

test("a proof holds for its own key and claim alone", () => {
  const proof = page.prove(KEYS.black, "here");
  assert.equal(page.idOf(page.verify(proof, "here")), page.idOf(KEYS.black));
  assert.equal(proof.includes(JSON.parse(KEYS.black).d), false);
  assert.throws(() => page.verify(proof, "elsewhere"));
  const { x, y } = JSON.parse(KEYS.white);
  assert.throws(() => page.verify(JSON.stringify({ ...JSON.parse(proof), x, y }), "here"));
});

test("keys and proofs are those of Web Crypto, which the first release uses", async () => {
  const { subtle } = globalThis.crypto;
  const algorithm = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
  const { privateKey, publicKey } = await subtle.generateKey(algorithm, true, ["sign", "verify"]);
  const key = await subtle.exportKey("jwk", privateKey);
  const claim = new TextEncoder().encode("here");
  const ours = Uint8Array.from(JSON.parse(page.prove(JSON.stringify(key), "here")).signature);
  assert.ok(await subtle.verify(algorithm, publicKey, ours, claim));
  for (let count = 0; count < 8; count++) {
    const signature = [...new Uint8Array(await subtle.sign(algorithm, privateKey, claim))];
    assert.deepEqual(page.verify(JSON.stringify({ ...key, signature }), "here"), {
      x: key.x,
      y: key.y,
    });
  }
});
