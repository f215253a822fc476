// A sync message for a relay or a link: signed by its seat, and encrypted by NIP-44.

import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { base64urlnopad as base64, base64 as standardBase64 } from "@scure/base";
import { decrypt, encrypt } from "nostr-tools/nip44";
import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import type { PublicKey } from "./identity.ts";
import { hasSigned, publicKeyOf, sharedKey, sign } from "./identity.ts";
import type { Pairing } from "./pairing.ts";
import type { SyncMessage } from "./sync-message.ts";
import { ChatLines, checksumOf, readMessage, readSyncMessage } from "./sync-message.ts";

/** Common relays take events of up to 64 KB. */
const MAX_SEALED_LENGTH = 64_000;

/** The sender's public key, the signature, the chat and the rest of the message, a line each. */
const Lines = v.strictTuple([v.string(), v.string(), v.string(), v.string(), v.string()]);

export interface Letter {
  sender: PublicKey;
  message: SyncMessage;
}

/** A key for one purpose, which everyone who has the game's secret can work out. */
export function keyFor(purpose: "letters" | "mailbox", secret: string): Uint8Array {
  return sha256(utf8ToBytes(`goChess ${purpose} ${secret}`));
}

/** The signature covers the secret, so that a letter is worthless in another game. */
const signedText = (secret: string, chat: string, body: string): string =>
  `goChess letter ${secret}\n${chat}\n${body}`;

/** The chat is encrypted once more, for the friend alone, as others may have seen the invitation. */
export function seal({ key, secret, friendKey }: Pairing, message: SyncMessage): string {
  const hasChat = friendKey && message.chat.length > 0;
  const chat = hasChat ? encrypt(JSON.stringify(message.chat), sharedKey(key, friendKey)) : "";
  const body = JSON.stringify({ ...message, chat: [] });
  const signature = base64.encode(sign(key, signedText(secret, chat, body)));
  const { x, y } = publicKeyOf(key);
  return encrypt([x, y, signature, chat, body].join("\n"), keyFor("letters", secret));
}

/** Gives nothing for what is damaged, forged, too long or of another game. */
export function unseal({ key, secret }: Pairing, sealed: string): Letter | undefined {
  if (sealed.length > MAX_SEALED_LENGTH) return undefined;
  return attempt(() => {
    const lines = decrypt(sealed, keyFor("letters", secret)).split("\n");
    const [x, y, signature, chat, body] = v.parse(Lines, lines);
    const sender = { x, y };
    const isSigned = hasSigned(sender, signedText(secret, chat, body), base64.decode(signature));
    const message = isSigned ? readSyncMessage(body) : undefined;
    const said = chat && attempt(() => decrypt(chat, sharedKey(key, sender)));
    return (
      message && { sender, message: { ...message, chat: readMessage(ChatLines, said ?? "") ?? [] } }
    );
  });
}

/** A link that is sent by hand has the game's link already, so its letter has only the checksum. */
export function sealForLink(pairing: Pairing, message: SyncMessage): string {
  const short = { ...message, link: checksumOf(message.link), receipt: undefined, mac: undefined };
  return base64.encode(standardBase64.decode(seal(pairing, short)));
}

export function unsealFromLink(pairing: Pairing, sealed: string, link: string): Letter | undefined {
  const letter = attempt(() => unseal(pairing, standardBase64.encode(base64.decode(sealed))));
  if (letter?.message.link !== checksumOf(link)) return undefined;
  return { ...letter, message: { ...letter.message, link } };
}
