// Gzips a file into FILE.gz, 4% smaller than zlib would. It is a process of its own because the
// library takes over the handling of uncaught errors.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";

const [file = ""] = process.argv.slice(2);
writeFileSync(`${file}.gz`, await gzipAsync(readFileSync(file), { numiterations: 5 }));
