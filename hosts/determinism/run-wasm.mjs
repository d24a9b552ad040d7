// Prints the hash that the scene's WebAssembly module gives: node run-wasm.mjs FILE.wasm

import { readFile } from "node:fs/promises";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
console.log(BigInt.asUintN(64, instance.exports.hash()).toString(16).padStart(16, "0"));
