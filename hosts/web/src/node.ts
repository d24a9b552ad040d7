// The package's entry in Node, where the wasm is a file that can be read at once.

import { readFileSync } from "node:fs";

import { initFromBytes } from "./init.js";

initFromBytes(readFileSync(new URL("./wasm/chicane_bg.wasm", import.meta.url)));

export * from "./index.js";
