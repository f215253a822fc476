// A game with a friend over its three carriers: WebRTC, the relays, and links sent by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../model/keeping.mjs";
import { World } from "../model/network.mjs";

const GO = ["size=9,drops=single,stones=none"];
/** Black mates with a8-a1. */
const MATE = ["size=8", "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1"];
const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];

/** Black has invited, White has accepted, and both have the page open. */
async function meet({ start = GO, control, skews, blocksWebRtc = false } = {}) {
  const world = Object.assign(new World(skews), { blocksWebRtc });
  const [black, white, third] = world.devices;
  await black.host(start, control);
  await white.accept(black.invitation);
  await world.wait(20 * SECOND);
  const play = async (actions) => {
    for (const action of actions.split(" ")) {
      await [black, white]
        .find(({ match, session }) => match.game.turn === session.side)
        .play(action);
      await world.wait(blocksWebRtc ? 15 * SECOND : 200);
    }
  };
  return { world, black, white, third, play };
}

async function visit(world, device, task) {
  await device.open();
  await world.wait(3 * SECOND);
  await task?.();
  await device.close();
  await world.wait(SECOND);
}

/** What one device does next. Every button is pressed twice. */
async function act(device, other, { below }, said) {
  const { session, match } = device;
  const { players, side } = session;
  const twice = async (press) => {
    for (const _ of [1, 2]) if (device.session === session) await press();
  };
  const roll = below(100);
  const { outcome, turn } = match.game;
  const accepts = below(10) < 7;
  if (session.mayClaim && roll < 60) await twice(() => session.claim());
  else if (session.asked && roll < 70) await twice(() => session.answer(accepts));
  else if (roll < 6) session.say(String(said.push(String(said.length + 1))));
  else if (roll < 18) other.links.push(device.replyLink);
  else if (outcome) await twice(() => session.ask("rematch"));
  else if (roll < 20) await device.play(`resign-${side}`);
  else if (roll < 25) await twice(() => match.game.outcome || players.offerDraw("screen", side));
  else if (roll < 33)
    await twice(() => match.game.outcome || players.answerDraw("screen", side, accepts));
  else if (roll < 42) await twice(() => [session.ask("takeback"), players.takeBack()]);
  else if (turn === side) await device.play(match.game.randomAction(below(1e6)));
}

/** Fails as soon as a device loses an action unasked, differs, or changes a settled result. */
function watch(world, seed, seen) {
  const results = new Map();
  world.onEvent = (device) => {
    const { pairing, match, session, line, before } = device;
    const { round, takebacks, settledAt } = pairing;
    const { outcome } = match.game;
    const note = `seed ${seed}, round ${round}: “${before?.line}”, then “${line}”`;
    assert.equal(session.differs, false, note);
    const isSameGame = before?.round === round && before.takebacks === takebacks;
    if (isSameGame && !outcome) assert.ok(line.startsWith(before.line), note);
    if (settledAt !== undefined) {
      assert.equal(line, results.get(round) ?? line, note);
      results.set(round, line);
      seen.add(outcome.reason);
    }
    if (takebacks > 0) seen.add("takeback");
    if (round > 0) seen.add("rematch");
    seen.add(session.presence.carrier);
    device.before = { round, takebacks, line };
  };
}

function upset(world, { below, pick }) {
  const relay = pick(world.relays);
  const roll = below(10);
  if (roll < 4) relay.setMood(pick(["honest", "honest", "down", "refusing", "limiting", "lying"]));
  else if (roll < 5) relay.forget();
  else if (roll < 7 && relay.log.length > 0) relay.replay(pick(relay.log).event, below(2) === 0);
  else if (roll < 9) world.blocksWebRtc = below(3) > 0;
  else pick(world.devices).setOffline(below(3) === 0);
}

test("one game and one result, with nothing lost, whatever the carriers and the players do", async () => {
  const seen = new Set();
  const first = Number(process.env.SEED ?? 1);
  for (let seed = first; seed < first + Number(process.env.SEEDS ?? 8); seed++) {
    const random = seeded(seed);
    const { below, pick } = random;
    const skews = [0, 1].map(() => pick([0, -30 * SECOND, 2 * MINUTE, -DAY, 120 * MINUTE]));
    const world = new World(skews);
    const sides = world.devices.slice(0, 2);
    const [black, white] = sides;
    const said = [[], []];
    world.relays[0].isPrivate = seed % 2 === 0;
    watch(world, seed, seen);
    for (const side of sides) side.links = [];
    await black.host(
      [["quick"], GO, MATE][seed % 3],
      ["300+5", undefined, "0+1x86400", "40"][seed % 4],
    );
    await white.accept(black.invitation);

    for (let step = 0; step < 160; step++) {
      const index = below(2);
      const device = sides[index];
      const roll = below(100);
      if (!device.game) await (roll < 30 ? device.open() : undefined);
      else if (roll < 5) await device.close(below(2) === 0);
      else if (roll < 17) upset(world, random);
      else if (roll < 27 && device.links.length > 0)
        await device.openLink(pick(device.links.slice(-3)));
      else await act(device, sides[1 - index], random, said[index]);
      if (sides.every(({ game }) => !game)) {
        // What is on its way arrives first.
        await world.wait(100);
        world.skip(below(3) * DAY);
      }
      await world.wait(pick([0, 50, 300, 2000, 2000, 8000, below(8) === 0 ? 3 * MINUTE : 0]));
    }

    // Each visits again, with the relays alone to help. A relay that was refused is tried in time.
    world.blocksWebRtc = true;
    for (const relay of world.relays) relay.setMood("honest");
    for (const device of sides) await device.close();
    await world.wait(16 * MINUTE);
    for (const device of sides) {
      device.setOffline(false);
      await device.open();
    }
    await world.wait(4 * MINUTE);
    assert.deepEqual([black.id, black.line], [white.id, white.line], `seed ${seed}`);
    assert.notEqual(black.session.side, white.session.side);
    for (const [index, { pairing }] of sides.entries()) {
      const heard = pairing.chat.filter(({ isOwn }) => !isOwn).map(({ text }) => text);
      assert.deepEqual(heard, said[1 - index], `seed ${seed}`);
    }
    world.assertPoliteness();
  }
  const wanted = [
    "direct",
    "relay",
    "link",
    "takeback",
    "rematch",
    "agreement",
    "resignation",
    "time",
  ];
  assert.deepEqual(
    wanted.filter((sort) => !seen.has(sort)),
    [],
  );
});

test("two who are never there together play, and a relay that has forgotten is told again", async () => {
  const world = new World([5 * MINUTE, -DAY]);
  const [black, white] = world.devices;
  for (const relay of world.relays) relay.isPrivate = true;
  await black.host(GO);
  const { invitation } = black;
  await visit(world, black, () => black.play("@a1"));
  world.skip(DAY);
  await white.accept(invitation);
  await visit(world, white, () => white.play("@b1"));
  for (const relay of world.relays) relay.forget();
  await visit(world, black, () => assert.equal(black.line, "@a1"));
  await visit(world, white);
  await visit(world, black, () => black.play("resign"));
  await visit(world, white, () => assert.equal(white.line, "@a1 @b1 resign"));
  assert.equal(black.sockets.size + white.sockets.size, 0);
});

test("nothing is sent while nothing changes, and a burst keeps to the limit", async () => {
  const { world, black, white } = await meet({ blocksWebRtc: true });
  await world.wait(2 * MINUTE);
  const before = world.eventCount;
  await world.wait(10 * MINUTE);
  assert.equal(world.eventCount, before);
  for (let count = 1; count <= 20; count++) {
    black.session.say(String(count));
    await world.wait(500);
  }
  await world.wait(5 * MINUTE);
  assert.equal(white.pairing.chat.length, 20);
  world.assertPoliteness();
});

test("a relay that asks for a pause gets one, and one that refuses is named with its reason", async () => {
  const { world, black, white } = await meet({ blocksWebRtc: true });
  await world.wait(MINUTE);
  for (const relay of world.relays) relay.setMood("limiting");
  const before = world.eventCount;
  await black.play("@a1");
  await world.wait(MINUTE);
  assert.equal(world.eventCount - before, 3);
  for (const relay of world.relays) relay.setMood("refusing");
  await world.wait(2 * MINUTE);
  assert.deepEqual(black.game.mailbox.trouble, {
    kind: "refused",
    reason: "blocked: not here",
    url: world.urls[0],
  });
  world.relays[1].setMood("honest");
  await world.wait(3 * MINUTE);
  assert.deepEqual([white.line, black.game.mailbox.trouble], ["@a1", undefined]);
});

for (const blocksWebRtc of [false, true])
  test(`who stays may claim after the grace period, ${blocksWebRtc ? "by relays" : "directly"}`, async () => {
    const { world, black, white, play } = await meet({ control: "900", blocksWebRtc });
    await play("@a1 @b1");
    // To think for long is not to leave.
    for (let seconds = 0; seconds < 300; seconds += 10) {
      await world.wait(10 * SECOND);
      assert.equal(white.session.mayClaim, false);
    }
    await black.close(true);
    await world.wait(MINUTE);
    assert.deepEqual([white.session.mayClaim, white.match.isTicking], [false, true]);
    await world.wait(65 * SECOND);
    assert.deepEqual([white.session.mayClaim, white.match.isTicking], [true, false]);

    // White waits. Black has been charged the grace period, and no more.
    await world.wait(10 * MINUTE);
    await black.open();
    await world.wait(15 * SECOND);
    assert.deepEqual([white.session.mayClaim, black.match.isTicking], [false, true]);
    const [own, shown] = [black, white].map((device) => device.match.timeLeft("black"));
    assert.ok(own > 440_000 && own < 520_000 && Math.abs(own - shown) < 2000, `${own} ${shown}`);

    await black.close();
    await world.wait(3 * MINUTE);
    white.session.claim();
    await visit(world, white);
    // An action that crosses the claim does not undo it.
    await black.open();
    await black.play("@c1");
    await world.wait(10 * SECOND);
    assert.equal(black.line, "@a1 @b1 timeout");
  });

test("whoever has lost the network, or has never met the friend, cannot claim", async () => {
  const { world, black, white, play } = await meet({ control: "900" });
  await play("@a1 @b1");
  white.setOffline(true);
  await world.wait(5 * MINUTE);
  assert.equal(white.session.mayClaim, false);
  await black.close();
  white.setOffline(false);
  await world.wait(10 * MINUTE);
  assert.deepEqual([white.session.mayClaim, white.match.isTicking], [false, false]);
});

test("days run from when an action is sent, and only a claim ends the game", async () => {
  const { world, black, white, play } = await meet({
    control: "0+1x259200",
    skews: [0, 2 * MINUTE],
  });
  await play("@a1 @b1");
  await white.close();
  black.setOffline(true);
  await black.play("@c1");
  await black.close();
  world.skip(5 * DAY);
  black.setOffline(false);
  await visit(world, black, () => assert.equal(black.session.mayClaim, false));
  world.skip(2 * DAY);
  await visit(world, white, () => assert.equal(Math.round(white.match.timeLeft("white") / DAY), 1));
  world.skip(2 * DAY);
  await visit(world, black, () => assert.equal(black.session.mayClaim, true));
  await visit(world, white, () => white.play("@d1"));
  world.skip(4 * DAY);
  await visit(world, white, () => white.session.claim());
  await visit(world, black, () => assert.equal(black.line, "@a1 @b1 @c1 @d1 timeout"));
});

test("a seat goes on from either of two devices, through a takeback and a rematch", async () => {
  const { world, black, white, third: phone, play } = await meet({ skews: [0, 0, -DAY] });
  await play("@a1");
  await phone.accept(white.seatLink);
  await white.close();
  await black.close();
  await visit(world, phone, () => phone.play("@b1"));
  await visit(world, white, () => assert.equal(white.line, "@a1 @b1"));

  // What is played directly reaches the other device by the friend's receipt alone.
  await black.open();
  await phone.open();
  await world.wait(3 * SECOND);
  for (const press of [
    () => black.play("@c1"),
    () => phone.play("@d1"),
    () => phone.session.ask("takeback"),
    () => black.session.answer(true),
    () => phone.play("resign"),
    () => phone.session.ask("rematch"),
    () => black.session.answer(true),
    () => phone.play("@e5"),
  ]) {
    await press();
    await world.wait(SECOND);
  }
  await phone.close();
  await world.wait(SECOND);
  for (const relay of world.relays) relay.forget();
  await white.open();
  await world.wait(5 * SECOND);
  assert.deepEqual([white.id, white.session.side, white.line], [black.id, "black", "@e5"]);

  // Of two actions for one turn, the first to reach the friend counts.
  await black.play("@a1");
  await phone.open();
  await world.wait(MINUTE);
  white.setOffline(true);
  await white.play("@b2");
  await phone.play("@b3");
  await world.wait(10 * SECOND);
  white.setOffline(false);
  await world.wait(2 * MINUTE);
  for (const { line, session } of world.devices)
    assert.deepEqual([line, session.differs], ["@e5 @a1 @b3", false]);
  const events = world.eventCount;
  await world.wait(5 * MINUTE);
  assert.equal(world.eventCount, events);
});

test("a second browser with the invitation gets the seat only if it is given, and never the chat", async () => {
  const { world, black, white, third, play } = await meet({ blocksWebRtc: true });
  const first = black.invitation;
  await play("@a1 @b1 @c1");
  await white.close();
  black.session.say("for White alone");
  await third.accept(first);
  await world.wait(MINUTE);
  const stored = world.relays[0].log.findLast(({ device }) => device === black).event.content;
  const chatFor = ({ page, pairing }) => page.unseal(pairing, stored).message.chat.length;
  assert.deepEqual([chatFor(white), chatFor(third)], [1, 0]);
  assert.deepEqual([third.pairing.isRefused, third.line, black.line], [true, "", "@a1 @b1 @c1"]);

  black.game.answerApplicant(true);
  await world.wait(MINUTE);
  await third.play("@d1");
  await white.open();
  await world.wait(MINUTE);
  assert.equal(black.line, "@a1 @b1 @c1 @d1");
  assert.deepEqual([white.pairing.isRefused, black.pairing.applicant], [true, undefined]);
});

test("a device that is left open does not lose on time the game that goes on at another", async () => {
  const { world, black, white, third: phone, play } = await meet({ control: "0+1x30" });
  await play("@a1 @b1 @c1");
  await phone.accept(white.seatLink);
  for (const [index, file] of [..."abcdefgh"].entries()) {
    await world.wait(10 * SECOND);
    await (index % 2 === 0 ? phone : black).play(`@${file}5`);
  }
  await world.wait(10 * SECOND);
  assert.deepEqual([black.match.game.outcome, phone.line], [null, black.line]);
});

test("no time is lost to a friend who is connected, but not at the board", async () => {
  const { world, black, white, play } = await meet({ control: "300" });
  await play("@a1 @b1");
  for (const device of [black, white]) await device.close();
  world.skip(DAY);
  await white.open();
  white.game.setAtBoard(false);
  await black.open();
  await world.wait(10 * MINUTE);
  assert.deepEqual([white.session.presence.isConnected, white.line], [true, "@a1 @b1"]);
});

test("nobody may claim while the relays take no probe", async () => {
  for (const [control, ms] of [
    ["900", 0],
    ["0+1x86400", 2 * DAY],
  ]) {
    const { world, white, play } = await meet({ control, blocksWebRtc: true });
    await play("@a1 @b1");
    for (const relay of world.relays) relay.setMood("limiting");
    world.skip(ms);
    await world.wait(5 * MINUTE);
    assert.equal(white.session.mayClaim, false);
  }
});

test("an offer of a rematch is kept until it is answered, though the relays forget it", async () => {
  const { world, black, white } = await meet({ start: MATE, blocksWebRtc: true });
  await white.close();
  await black.play("a8-a1");
  black.session.ask("rematch");
  await black.close();
  await visit(world, white);
  for (const relay of world.relays) relay.forget();
  await visit(world, white, () => assert.equal(white.session.asked, "rematch"));
});

test("a flood on the direct connection makes the page save a hundred times at most", async () => {
  const { world, black, white, play } = await meet();
  const honest = black.session.letter();
  let changes = 0;
  white.session.subscribe(() => changes++);
  for (let id = 1; id <= 2000; id++) {
    const flood = { serial: honest.serial + id, wishes: { draw: { id, at: 0 } } };
    black.game.direct.friend.send(JSON.stringify({ ...honest, ...flood }));
  }
  await world.wait(20);
  assert.ok(changes > 1 && changes <= 100, String(changes));
  await world.wait(3 * SECOND);
  await play("@a1 @b1");
  assert.deepEqual([black.line, white.line], ["@a1 @b1", "@a1 @b1"]);
});
