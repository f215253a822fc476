// A key for each seat. It proves who is at the other end, which the invitation's secret cannot.

const CURVE = { name: "ECDSA", namedCurve: "P-256" } as const;
const SIGNING = { name: "ECDSA", hash: "SHA-256" } as const;
/** 128 bits, of a secret and of a key's digest. */
const TOKEN_BYTES = 16;

export const TOKEN = /^[\da-f]{32}$/;

const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function newSecret(): string {
  return hex(crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)));
}

/** A private key, as text. */
export async function newKey(): Promise<string> {
  const { privateKey } = await crypto.subtle.generateKey(CURVE, true, ["sign"]);
  return JSON.stringify(await crypto.subtle.exportKey("jwk", privateKey));
}

function publicPart(key: string): JsonWebKey {
  const { kty, crv, x, y } = JSON.parse(key) as JsonWebKey;
  return { kty, crv, x, y };
}

/** The same for a private key and for a proof made with it. */
export async function idOf(key: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", bytesOf(JSON.stringify(publicPart(key))));
  return hex(new Uint8Array(digest, 0, TOKEN_BYTES));
}

export async function prove(key: string, claim: string): Promise<string> {
  const signer = await crypto.subtle.importKey("jwk", JSON.parse(key) as JsonWebKey, CURVE, false, [
    "sign",
  ]);
  const signature = new Uint8Array(await crypto.subtle.sign(SIGNING, signer, bytesOf(claim)));
  return JSON.stringify({ ...publicPart(key), signature: [...signature] });
}

/** The id of the key that has signed a claim. It rejects if none has. */
export async function verify(proof: string, claim: string): Promise<string> {
  const signature = Uint8Array.from(
    (JSON.parse(proof) as { signature: number[] }).signature.slice(0, 64),
  );
  const key = await crypto.subtle.importKey("jwk", publicPart(proof), CURVE, false, ["verify"]);
  if (await crypto.subtle.verify(SIGNING, key, signature, bytesOf(claim))) return idOf(proof);
  throw new Error("The signature is wrong.");
}
