// A P-256 key for each seat. It proves who speaks, which the invitation's secret cannot.

import { p256 } from "@noble/curves/nist.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { base64urlnopad as base64 } from "@scure/base";
import * as v from "valibot";

/** 128 bits, of a secret and of a digest. */
const TOKEN_BYTES = 16;
const COORDINATE_BYTES = 32;
/** The first byte of a point that is written with both of its coordinates. */
const UNCOMPRESSED = Uint8Array.of(4);

export const TOKEN = /^[\da-f]{32}$/;

export const PublicKeySchema = v.object({ x: v.string(), y: v.string() });

export type PublicKey = v.InferOutput<typeof PublicKeySchema>;

const ProofSchema = v.object({ ...PublicKeySchema.entries, signature: v.array(v.number()) });

const tokenOf = (bytes: Uint8Array): string => bytesToHex(bytes.slice(0, TOKEN_BYTES));

const asJwk = ({ x, y }: PublicKey): JsonWebKey => ({ kty: "EC", crv: "P-256", x, y });

const pointOf = ({ x, y }: PublicKey): Uint8Array =>
  concatBytes(UNCOMPRESSED, base64.decode(x), base64.decode(y));

export function newSecret(): string {
  return bytesToHex(randomBytes(TOKEN_BYTES));
}

/** A private key as it is stored: a JSON Web Key. It throws if `scalar` is no key's. */
export function newKey(scalar = base64.encode(p256.utils.randomSecretKey())): string {
  const point = p256.getPublicKey(base64.decode(scalar), false).slice(1);
  const x = base64.encode(point.slice(0, COORDINATE_BYTES));
  const y = base64.encode(point.slice(COORDINATE_BYTES));
  return JSON.stringify({ ...asJwk({ x, y }), d: scalar });
}

/** The part of a private key from which `newKey` makes the rest. */
export function scalarOf(key: string): string {
  return String((JSON.parse(key) as JsonWebKey).d);
}

const secretOf = (key: string): Uint8Array => base64.decode(scalarOf(key));

export function publicKeyOf(key: string): PublicKey {
  return v.parse(PublicKeySchema, JSON.parse(key));
}

/** The digest by which a seat is known. */
export function idOf(key: PublicKey | string): string {
  const publicKey = typeof key === "string" ? publicKeyOf(key) : key;
  return tokenOf(sha256(utf8ToBytes(JSON.stringify(asJwk(publicKey)))));
}

export function sign(key: string, text: string): Uint8Array {
  return p256.sign(utf8ToBytes(text), secretOf(key));
}

export function hasSigned(signer: PublicKey, text: string, signature: Uint8Array): boolean {
  // Web Crypto, with which the first release signs, gives either of a signature's two forms.
  return p256.verify(signature, utf8ToBytes(text), pointOf(signer), { lowS: false });
}

/** A signature with its public key, as it is sent on a direct connection. */
export function prove(key: string, claim: string): string {
  return JSON.stringify({ ...asJwk(publicKeyOf(key)), signature: [...sign(key, claim)] });
}

/** The key that has signed a claim. It throws if none has. */
export function verify(proof: string, claim: string): PublicKey {
  const { signature, ...signer } = v.parse(ProofSchema, JSON.parse(proof));
  if (hasSigned(signer, claim, Uint8Array.from(signature))) return signer;
  throw new Error("The signature is wrong.");
}

/** A message authentication code, which only this seat can make or check. */
export function macOf(key: string, text: string): string {
  return tokenOf(hmac(sha256, secretOf(key), utf8ToBytes(text)));
}

/** A key that these two seats alone can work out, by Diffie and Hellman's method. */
export function sharedKey(key: string, other: PublicKey): Uint8Array {
  return sha256(p256.getSharedSecret(secretOf(key), pointOf(other)));
}
