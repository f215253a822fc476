import { decompress } from "lzma1";
import instantiate from "../../build/wasm/gochess.js";
import packed from "../../build/wasm/packed.js";

let loading: Promise<WebAssembly.Module> | undefined;

async function load(): Promise<WebAssembly.Module> {
  const bytes = decompress(Uint8Array.from(atob(packed), (character) => character.charCodeAt(0)));
  const module = await WebAssembly.compile(bytes);
  await instantiate({ module_or_path: module });
  return module;
}

/** The running engine's module, compiled once however many boards and workers use it. */
export function loadEngine(): Promise<WebAssembly.Module> {
  loading ??= load();
  return loading;
}
