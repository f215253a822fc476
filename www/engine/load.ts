import { initSync } from "../../build/wasm/gochess.js";
import url from "../../build/wasm/gochess_bg.wasm?url";
import packed from "../../build/wasm/gochess_bg.wasm?zstd";
import { unpack } from "../common/unpack.ts";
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
  return WebAssembly.compile(unpack(packed));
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
