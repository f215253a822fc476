// The only code that touches the network. Trystero finds the other browsers, and connects to them.

import {
  getRelaySockets,
  joinRoom,
  pauseRelayReconnection,
  resumeRelayReconnection,
} from "trystero";
import { prove, verify } from "./identity.ts";
import { MAX_LENGTH } from "./sync-message.ts";

export interface Peer {
  /** Of the key that it has proved to hold. */
  readonly id: string;
  send(text: string): void;
}

export interface RoomOptions {
  secret: string;
  key: string;
  /** Without any, and without `iceServers`, the library's public ones are used. */
  relays: readonly string[];
  iceServers: RTCIceServer[] | undefined;
  onJoin(peer: Peer): void;
  onLeave(peer: Peer): void;
  onMessage(peer: Peer, text: string): void;
}

/** Rooms open and close in turn, as the library reads its relays only when it has no room. */
let queue: Promise<unknown> = Promise.resolve();
let openRooms = 0;

const sockets = (): WebSocket[] => Object.values(getRelaySockets() as Record<string, WebSocket>);

export function hasRelay(): boolean {
  return sockets().some((socket) => socket.readyState === WebSocket.OPEN);
}

/** A proof names the certificates at both ends of its connection, so it is worthless on another. */
function claimOn(from: RTCSessionDescription | null, to: RTCSessionDescription | null): string {
  const prints = [from, to].map((end) => [
    ...new Set(end?.sdp.toLowerCase().match(/^a=fingerprint:.+/gm)),
  ]);
  return `goChess live ${JSON.stringify(prints)}`;
}

function enter(options: RoomOptions, isOpen: () => boolean): ReturnType<typeof joinRoom> {
  const { secret, key, relays, iceServers } = options;
  openRooms++;
  resumeRelayReconnection();
  const room = joinRoom(
    {
      appId: "gochess",
      password: secret,
      // A character takes at most three bytes.
      maxReceiveBytes: 3 * MAX_LENGTH.message,
      relayConfig: { warnOnRelayFailure: false, ...(relays.length > 0 && { urls: [...relays] }) },
      ...(iceServers && { rtcConfig: { iceServers } }),
    },
    secret,
  );
  const [proofs, messages] = [room.makeAction("proof"), room.makeAction("message")];
  const [peers, tried] = [new Map<string, Peer>(), new WeakSet<RTCPeerConnection>()];
  // A peer that has gone, or has no proof, is simply not there.
  const ignore = (): void => {};

  room.onPeerJoin = (target) => {
    const connection = room.getPeers()[target];
    if (!connection) return;
    prove(key, claimOn(connection.localDescription, connection.remoteDescription))
      .then((proof) => proofs.send(proof, { target }))
      .catch(ignore);
  };
  proofs.onMessage = async (proof, { peerId: target }) => {
    const connection = room.getPeers()[target];
    if (!connection || tried.has(connection) || typeof proof !== "string") return;
    tried.add(connection);
    const id = await verify(
      proof,
      claimOn(connection.remoteDescription, connection.localDescription),
    ).catch(ignore);
    if (!id || !isOpen() || room.getPeers()[target] !== connection) return;
    const peer = {
      id,
      send: (text: string): void => void messages.send(text, { target }).catch(ignore),
    };
    peers.set(target, peer);
    options.onJoin(peer);
  };
  messages.onMessage = (text, { peerId }) => {
    const peer = peers.get(peerId);
    if (peer && isOpen() && typeof text === "string") options.onMessage(peer, text);
  };
  room.onPeerLeave = (peerId) => {
    const peer = peers.get(peerId);
    peers.delete(peerId);
    if (peer && isOpen()) options.onLeave(peer);
  };
  return room;
}

/** Returns the function that leaves the room. */
export function openRoom(options: RoomOptions, onFailure: (error: unknown) => void): () => void {
  let isOpen = true;
  const room = queue.then(() => enter(options, () => isOpen)).catch(onFailure);
  queue = room;
  return () => {
    isOpen = false;
    queue = queue.then(async () => {
      await (await room)?.leave();
      if (--openRooms > 0) return;
      // The library would keep its relays for good.
      pauseRelayReconnection();
      for (const socket of sockets()) socket.close();
    });
  };
}
