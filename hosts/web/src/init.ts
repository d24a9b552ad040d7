import { ChicaneError } from "./error.js";
import instantiate, * as glue from "./wasm/chicane.js";

/** Where the wasm is: its address, or the response, bytes or module that were fetched from there. */
export type WasmSource = string | URL | ArrayBuffer | Uint8Array | object;

let loading: Promise<void> | undefined;
let isLoaded = false;

/**
 * Loads the wasm, from beside the package's scripts unless `source` says otherwise. Await it once before any other
 * call. In Node the wasm is loaded on import, and this does nothing.
 */
export async function init(source?: WasmSource): Promise<void> {
  if (isLoaded) return;
  loading ??= load(source ?? new URL("./wasm/chicane_bg.wasm", import.meta.url));
  await loading;
}

async function load(source: WasmSource): Promise<void> {
  try {
    await instantiate({ module_or_path: source });
    isLoaded = true;
  } catch (cause) {
    loading = undefined;
    throw new ChicaneError("init", `the wasm could not be loaded: ${String(cause)}`, { cause });
  }
}

/** @internal */
export function initFromBytes(bytes: Uint8Array): void {
  glue.initSync({ module: bytes });
  isLoaded = true;
}

/**
 * The wasm's exports, for a call that has no handle to go through.
 * @internal
 */
export function wasm(): typeof glue {
  if (!isLoaded) throw new ChicaneError("init", "the wasm is not loaded yet: await init() first");
  return glue;
}
