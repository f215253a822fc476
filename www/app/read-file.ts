import { fileText } from "../engine/index.ts";

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

/** Unlike `file.text()`, it reads the encodings that the engine does. */
export async function textOf(file: Blob): Promise<string> {
  return fileText(await bytesOf(file));
}
