import { decompress } from "fzstd";

/** Bytes that the build has compressed with Zstandard, and written in base64. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  // `Uint8Array.from` would take longer than all the rest of loading.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return decompress(bytes) as Uint8Array<ArrayBuffer>;
}
