// The package's entry in Node, where the wasm is a file that can be read when it is first needed.

import { readFileSync } from "node:fs";

import { readFilesWith } from "./init.js";

readFilesWith((address) => readFileSync(address));

export * from "./index.js";
