// `npm run train MINUTES` goes on training the network for the drops, and writes it to
// src/ai/drops/network.bin. It needs PyTorch.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./lib/process.mjs";
import { ensureRust } from "./lib/setup.mjs";

ensureRust();
mkdirSync(join(root, "build"), { recursive: true });
run("cargo", "build", "--release", "--package=gochess-tools");
run(process.env.PYTHON ?? "python3", "-B", "tools/train/train.py", ...process.argv.slice(2));
