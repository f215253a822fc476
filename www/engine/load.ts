import { initSync } from "../../build/wasm/gochess.js";
import gzipped from "../../build/wasm/gochess_bg.wasm?gzip";
import url from "../../build/wasm/gochess_bg.wasm?url";

/** The site has the wasm as a file of its own, which is compiled while it arrives. */
async function compileFetched(): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The site answered ${response.status} for the engine.`);
  // The compiler insists on this type, which not every host knows.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body, { headers }));
}

/** A self-contained script carries it inside. */
async function compileCarried(): Promise<WebAssembly.Module> {
  const bytes = Uint8Array.from(atob(gzipped), (character) => character.charCodeAt(0));
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

async function load(): Promise<WebAssembly.Module> {
  const module = await (import.meta.env.MODE === "site" ? compileFetched() : compileCarried());
  initSync({ module });
  return module;
}

let loading: Promise<WebAssembly.Module> | undefined;

/** The running engine's module, compiled once however many boards and workers use it. */
export function loadEngine(): Promise<WebAssembly.Module> {
  loading ??= load();
  return loading;
}
