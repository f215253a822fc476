// A world for games with friends, in false time: devices with clocks and storage of their own,
// relays that misbehave on demand, and WebRTC that can be blocked.

import assert from "node:assert/strict";
import { install } from "@sinonjs/fake-timers";
import { Game } from "../../dist/engine.js";
import { FakeStorage } from "../node/browser.mjs";
import { loadCopies } from "../node/page.mjs";

const SITE = "https://example.org/";
const START = 1.8e12;
const DEVICES = 3;
const MINUTE = 60_000;

const pages = await loadCopies(DEVICES, [
  ...["autosave", "clock", "envelope", "library", "match", "seats", "time-control"].map(
    (name) => `match/${name}.ts`,
  ),
  ...["identity", "invitation", "letter", "pairing", "running-game"].map(
    (name) => `friend/${name}.ts`,
  ),
]);

const time = install({
  now: START,
  toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"],
});

/** The device whose code is running. A timer belongs to the device that has set it. */
let current;

for (const name of ["setTimeout", "setInterval"]) {
  const set = globalThis[name];
  globalThis[name] = (task, ms) => {
    const owner = current;
    const run = () => {
      current = owner;
      task();
    };
    return set(run, ms);
  };
}

function later(device, ms, task) {
  time.setTimeout(() => {
    current = device;
    task();
  }, ms);
}

const locks = { request: async (_name, _options, hold) => hold() };
Date.now = () => time.now + (current?.skew ?? 0);
Object.defineProperty(globalThis, "localStorage", { get: () => current.storage });
Object.defineProperty(navigator, "locks", { value: locks });
globalThis.location = new URL(SITE);
globalThis.fetch = async () => ({ headers: new Map([["date", new Date(time.now).toUTCString()]]) });

/** `mood` is how it misbehaves just now. */
class Relay {
  mood = "honest";
  /** Whether it serves an event only to its author, as NIP-78 allows. */
  isPrivate = false;
  /** Every event that it has been sent. */
  log = [];
  #stored = new Map();
  #sockets = new Set();

  forget() {
    this.#stored.clear();
  }

  /** Sends an old event to whoever is listening, whole or with its content changed. */
  replay(event, isForged) {
    this.#forward(
      isForged ? { ...event, content: event.content.replace(/.{8}$/, "AAAAAAA=") } : event,
    );
  }

  setMood(mood) {
    this.mood = mood;
    if (mood === "down") for (const socket of this.#sockets) socket.drop();
  }

  accept(socket) {
    this.#sockets.add(socket);
    if (this.isPrivate) socket.deliver("AUTH", "challenge");
  }

  remove(socket) {
    this.#sockets.delete(socket);
  }

  handle(socket, [type, first, filter]) {
    if (type === "AUTH") socket.keys.add(first.pubkey);
    else if (type === "CLOSE") socket.subscriptions.delete(first);
    else if (type === "REQ") this.#request(socket, first, filter.authors?.[0]);
    else socket.deliver("OK", first.id, ...this.#take(socket, first));
  }

  #request(socket, id, author) {
    if (this.isPrivate && author && !socket.keys.has(author)) {
      socket.deliver("CLOSED", id, "auth-required: only for its author");
      return;
    }
    socket.subscriptions.set(id, author);
    for (const event of this.#stored.values())
      if (event.pubkey === author) socket.deliver("EVENT", id, event);
    socket.deliver("EOSE", id);
  }

  #take(socket, event) {
    this.log.push({ event, at: time.now, device: socket.device });
    if (this.mood === "refusing") return [false, "blocked: not here"];
    if (this.mood === "limiting") return [false, "rate-limited: slow down"];
    if (event.created_at * 1000 > time.now + 15 * MINUTE)
      return [false, "invalid: from the future"];
    const address = `${event.pubkey} ${event.tags.find(([name]) => name === "d")[1]}`;
    const isNewer = event.created_at > (this.#stored.get(address)?.created_at ?? 0);
    if (this.mood !== "lying" && isNewer) {
      this.#stored.set(address, event);
      this.#forward(event);
    }
    return [true, ""];
  }

  #forward(event) {
    for (const socket of this.#sockets)
      for (const [id, author] of socket.subscriptions)
        if (author === event.pubkey) socket.deliver("EVENT", id, event);
  }
}

let world;

globalThis.WebSocket = class {
  static OPEN = 1;
  static CLOSING = 2;
  static CLOSED = 3;
  readyState = 0;
  device = current;
  keys = new Set();
  subscriptions = new Map();

  constructor(url) {
    this.relay = world.relays[world.urls.indexOf(url)];
    this.device.sockets.add(this);
    later(this.device, 30, () => {
      if (this.readyState !== 0) return;
      if (this.relay.mood === "down" || this.device.isOffline) return this.drop();
      this.readyState = 1;
      this.relay.accept(this);
      this.onopen?.();
    });
  }

  send(text) {
    if (this.readyState === 1)
      later(undefined, 20, () => this.relay.handle(this, JSON.parse(text)));
  }

  deliver(...message) {
    const data = JSON.stringify(message);
    later(this.device, 20, () => this.readyState === 1 && this.onmessage?.({ data }));
  }

  close() {
    this.readyState = 3;
    this.relay.remove(this);
    this.device.sockets.delete(this);
  }

  drop() {
    this.close();
    later(this.device, 0, () => this.onclose?.({}));
  }
};

/** Browsers in one room are connected a second after both are there. */
globalThis.openRoom = (options) => {
  const member = { ...options, device: current, peers: new Map() };
  const { members } = world;
  const reaches = (from, to) =>
    from.peers.has(to) && !world.blocksWebRtc && !from.device.isOffline && !to.device.isOffline;
  const introduce = (from, to) => {
    const send = (text) =>
      later(to.device, 15, () => reaches(to, from) && to.onMessage(to.peers.get(from), text));
    later(from.device, 1000, () => {
      if (!members.has(from) || !members.has(to)) return;
      from.peers.set(to, { key: pages[0].publicKeyOf(to.key), send });
      from.onJoin(from.peers.get(to));
    });
  };
  for (const other of members) {
    introduce(member, other);
    introduce(other, member);
  }
  members.add(member);
  return () => {
    members.delete(member);
    member.peers.clear();
    for (const other of members)
      later(other.device, 50, () => {
        const peer = other.peers.get(member);
        if (other.peers.delete(member)) other.onLeave(peer);
      });
  };
};

class Device {
  storage = new FakeStorage();
  sockets = new Set();
  skew = 0;
  isOffline = false;
  /** The id of its match, which changes at a rematch. */
  id = "match";
  running;

  constructor(page) {
    this.page = page;
    current = this;
    this.library = new page.Library(
      () => this.storage,
      () => new FakeStorage(),
    );
    this.pairings = new page.Pairings();
  }

  /** It becomes the running device, so that what the test does next is done there. */
  get game() {
    current = this;
    return this.running?.game;
  }

  get session() {
    return this.game.session;
  }

  get match() {
    return this.session.players.match;
  }

  get pairing() {
    return this.game?.pairing ?? this.pairings.get(this.id);
  }

  get line() {
    return this.match.history.map(({ action }) => action).join(" ");
  }

  get invitation() {
    return this.page.writeInvitation(SITE, this.match, this.pairing);
  }

  get seatLink() {
    return this.page.writeSeatLink(SITE, this.match, this.pairing);
  }

  get replyLink() {
    const { match, game, session } = this;
    const friend = session.side === "white" ? "black" : "white";
    return this.page.addressWithLetter(SITE, match, "mark", friend, game.letterForLink);
  }

  async host(start, control) {
    current = this;
    const { Match, against, newClock, readControl, newKey, newSecret, idOf } = this.page;
    const seats = against("live", "black");
    const key = newKey();
    const clock = control && newClock(readControl(control), seats);
    const basis = { role: "host", secret: newSecret(), relays: world.urls, key, host: idOf(key) };
    await this.#begin(new Match(new Game(...start), seats, this.id, clock), basis);
  }

  async accept(link) {
    current = this;
    const { Match, against, clockOf, newKey, readInvitation } = this.page;
    const invitation = readInvitation(link);
    const match = new Match(
      Game.fromLink(invitation.link),
      against("live", invitation.side),
      invitation.matchId,
    );
    match.setClock(clockOf(invitation, match));
    await this.#begin(match, { ...invitation, key: invitation.key ?? newKey(), isNew: true });
  }

  async open() {
    if (this.game) return;
    const follow = () => {
      this.running?.follow(this.id, undefined);
      this.game?.setAtBoard(true);
      if (this.game && !this.game.direct) this.game.openDirect([]);
    };
    this.running = new this.page.RunningGame("", this.library, this.pairings, {
      onLock: () => queueMicrotask(follow),
      onEvent: () => world.onEvent?.(this),
      onRematch: (_, id) => {
        this.id = id;
        queueMicrotask(follow);
      },
    });
    this.running.lock.take();
    await world.wait(0);
  }

  /** In a crash, nothing more is saved or sent. */
  async close(isCrash = false) {
    if (!this.game) return;
    if (isCrash) this.running.flush = () => {};
    this.running.close();
    this.running = undefined;
    await world.wait(0);
  }

  setOffline(isOffline) {
    this.isOffline = isOffline;
    if (isOffline) for (const socket of this.sockets) socket.drop();
  }

  async play(action) {
    this.session.players.act("screen", action);
    await world.wait(0);
  }

  async openLink(address) {
    const { letterInAddress, unsealFromLink } = this.page;
    const letter = unsealFromLink(this.pairing, letterInAddress(address), address.split("#")[1]);
    this.game.receive(letter, "link");
    await world.wait(0);
  }

  async #begin(match, basis) {
    const autosave = new this.page.Autosave(this.library, match);
    this.id = match.id;
    autosave.save();
    autosave.dispose();
    this.pairings.save(this.id, this.page.newPairing(basis));
    await this.open();
  }
}

let worlds = 0;

export class World {
  relays = [new Relay(), new Relay()];
  members = new Set();
  blocksWebRtc = false;

  /** `skews` are how far each device's clock is out. */
  constructor(skews = []) {
    // A page remembers each relay, and when it last asked for the time.
    const now = time.now + 10 * MINUTE;
    time.reset();
    time.setSystemTime(now);
    world = this;
    worlds++;
    this.urls = this.relays.map((_, index) => `wss://relay${index}.world${worlds}.example/`);
    this.devices = pages.map((page, index) =>
      Object.assign(new Device(page), { skew: skews[index] ?? 0 }),
    );
  }

  async wait(ms) {
    await time.tickAsync(ms);
  }

  /** Time passes in which no timer runs, as while every page is closed. */
  skip(ms) {
    time.setSystemTime(time.now + ms);
  }

  get eventCount() {
    return this.relays[0].log.length;
  }

  /** Every event is of the right kind, expires, is small enough, and keeps to eight a minute. */
  assertPoliteness() {
    for (const { log } of this.relays)
      for (const [index, { event, at, device }] of log.entries()) {
        const lately = log
          .slice(0, index + 1)
          .filter((other) => other.device === device && at - other.at < MINUTE);
        assert.ok(lately.length <= 8, `${lately.length} events in a minute`);
        assert.deepEqual(
          [event.kind, event.tags.map(([name]) => name)],
          [30078, ["d", "expiration"]],
        );
        assert.ok(JSON.stringify(event).length < 64_000);
      }
  }
}
