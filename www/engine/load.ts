import { decompress } from "fzstd";
import { initSync } from "../../build/wasm/gochess.js";
import url from "../../build/wasm/gochess_bg.wasm?url";
import packed from "../../build/wasm/gochess_bg.wasm?zstd";
import { t } from "../text/index.ts";

/** The site has the wasm as a file of its own, which is compiled while it arrives. */
async function compileFetched(): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(t("engine-not-served", { status: response.status }));
  // The compiler insists on this type, which not every host knows.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body, { headers }));
}

/** A self-contained script carries it inside, a sixth smaller than gzip would make it. */
function compileCarried(): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  // `Uint8Array.from` would take longer than all the rest of loading.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return WebAssembly.compile(decompress(bytes) as Uint8Array<ArrayBuffer>);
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
