// A WebRTC room. Trystero connects the browsers in it, once they have found each other on the relays.

import { createTopicStrategy } from "@trystero-p2p/core";
import { attempt } from "../common/attempt.ts";
import type { PublicKey } from "./identity.ts";
import { prove, verify } from "./identity.ts";
import { Signalling } from "./signalling.ts";
import { MAX_LENGTH } from "./sync-message.ts";

/** Whoever comes announces it, so those who wait need do so only in case that was lost. */
const ANNOUNCE_INTERVAL_MS = 180_000;

export interface Peer {
  /** The key that it has proved to hold. */
  readonly key: PublicKey;
  send(text: string): void;
}

export interface RoomOptions {
  secret: string;
  key: string;
  relays: readonly string[];
  /** Without these, the library's public STUN servers are used. */
  iceServers: RTCIceServer[] | undefined;
  onJoin(peer: Peer): void;
  onLeave(peer: Peer): void;
  onMessage(peer: Peer, text: string): void;
}

/** A proof names the certificates at both ends of its connection, so it is worthless on another. */
function claimOn(from: RTCSessionDescription | null, to: RTCSessionDescription | null): string {
  const prints = [from, to].map((end) => [
    ...new Set(end?.sdp.toLowerCase().match(/^a=fingerprint:.+/gm)),
  ]);
  return `goChess live ${JSON.stringify(prints)}`;
}

/** A peer that has gone is simply not there. */
const ignore = (): void => {};

/** Returns the function that leaves the room. */
export function openRoom(options: RoomOptions): () => void {
  const { secret, key, relays, iceServers } = options;
  const signallings = relays.map((url) => new Signalling(url));
  // A strategy of its own keeps a room from sharing relays or connections with an earlier one.
  const joinRoom = createTopicStrategy<Signalling>({
    steadyAnnounceIntervalMs: ANNOUNCE_INTERVAL_MS,
    init: () => signallings,
    subscribeTopic: (signalling, topic, onMessage) => signalling.subscribe(topic, onMessage),
    publishTopic: (signalling, topic, message, { kind }) =>
      signalling.publish(topic, message, kind === "announce"),
  });
  const config = {
    appId: "gochess",
    password: secret,
    // A character takes at most three bytes.
    maxReceiveBytes: 3 * MAX_LENGTH.message,
    // An event for each candidate address would use up what relays allow.
    trickleIce: false,
    ...(iceServers && { rtcConfig: { iceServers } }),
  };
  const room = joinRoom(config, secret);
  const proofs = room.makeAction("proof");
  const messages = room.makeAction("message");
  /** A peer whose proof has failed is here too, so that it has one try each time that it joins. */
  const peers = new Map<string, Peer | undefined>();
  const connections = new Set<RTCPeerConnection>();
  let isOpen = true;

  room.onPeerJoin = (target) => {
    const connection = room.getPeers()[target];
    if (!connection) return;
    connections.add(connection);
    const claim = claimOn(connection.localDescription, connection.remoteDescription);
    proofs.send(prove(key, claim), { target }).catch(ignore);
  };
  proofs.onMessage = (proof, { peerId: target }) => {
    const connection = room.getPeers()[target];
    if (!isOpen || !connection || peers.has(target)) return;
    const claim = claimOn(connection.remoteDescription, connection.localDescription);
    const signer = attempt(() => verify(String(proof), claim));
    const send = (text: string): void => void messages.send(text, { target }).catch(ignore);
    const peer = signer && { key: signer, send };
    peers.set(target, peer);
    if (peer) options.onJoin(peer);
  };
  messages.onMessage = (text, { peerId }) => {
    const peer = peers.get(peerId);
    if (peer && isOpen && typeof text === "string") options.onMessage(peer, text);
  };
  room.onPeerLeave = (peerId) => {
    const peer = peers.get(peerId);
    peers.delete(peerId);
    if (peer && isOpen) options.onLeave(peer);
  };

  return () => {
    isOpen = false;
    // The library would keep them for minutes, and the other end would then wait on a dead one.
    for (const connection of connections) connection.close();
    for (const signalling of signallings) signalling.close();
    room.leave().catch(ignore);
  };
}
