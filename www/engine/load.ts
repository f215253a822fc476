import instantiate from "../../build/wasm/gochess.js";
import packed from "../../build/wasm/packed.js";

let loading: Promise<WebAssembly.Module> | undefined;

async function load(): Promise<WebAssembly.Module> {
  const gzipped = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  await instantiate({ module_or_path: module });
  return module;
}

/** The running engine's module, compiled once however many boards and workers use it. */
export function loadEngine(): Promise<WebAssembly.Module> {
  loading ??= load();
  return loading;
}
