import { ChicaneError } from "./error.js";
import * as gameGlue from "./wasm/chicane.js";
import * as toolsGlue from "./wasm/tools.js";

/** Where the wasm is: its address, or the response, bytes or module that were fetched from there. */
export type WasmSource = string | URL | ArrayBuffer | Uint8Array | object;

/** Reads a file at once. Only Node can. */
let readFile: ((address: URL) => Uint8Array) | undefined;

/** One of the package's two wasm modules. */
class Module<Glue extends typeof gameGlue | typeof toolsGlue> {
  readonly #glue: Glue;
  readonly #address: () => URL;
  readonly #call: string;
  #loading: Promise<void> | undefined;
  #isLoaded = false;

  /** `address` is a function, since a bundle may have no address of its own to start from. */
  constructor(glue: Glue, address: () => URL, call: string) {
    [this.#glue, this.#address, this.#call] = [glue, address, call];
  }

  async load(source?: WasmSource): Promise<void> {
    if (this.#isLoaded) return;
    this.#loading ??= this.#instantiate(source);
    try {
      await this.#loading;
    } catch (cause) {
      this.#loading = undefined;
      throw this.#failure(cause);
    }
  }

  exports(): Glue {
    if (this.#isLoaded) return this.#glue;
    if (!readFile) throw new ChicaneError("init", `the wasm is not loaded yet: await ${this.#call}() first`);
    try {
      this.#glue.initSync({ module: readFile(this.#address()) });
    } catch (cause) {
      throw this.#failure(cause);
    }
    this.#isLoaded = true;
    return this.#glue;
  }

  async #instantiate(source?: WasmSource): Promise<void> {
    await this.#glue.default({ module_or_path: source ?? readFile?.(this.#address()) ?? this.#address() });
    this.#isLoaded = true;
  }

  #failure(cause: unknown): ChicaneError {
    const advice = `if a bundler left it behind, pass its bytes or its address to ${this.#call}()`;
    return new ChicaneError("init", `the wasm could not be loaded: ${String(cause)}; ${advice}`, { cause });
  }
}

const game = new Module(gameGlue, () => new URL("./wasm/chicane_bg.wasm", import.meta.url), "init");
const tools = new Module(toolsGlue, () => new URL("./wasm/tools_bg.wasm", import.meta.url), "initTools");

/**
 * Loads the wasm, from beside the package's scripts unless `source` says otherwise. Await it once before any other
 * call. Node needs it only in a bundle.
 */
export function init(source?: WasmSource): Promise<void> {
  return game.load(source);
}

/** The same for the second module, which has `Shakedown`, `checkTrack`, `Checker` and `crossing`. */
export function initTools(source?: WasmSource): Promise<void> {
  return tools.load(source);
}

/** @internal */
export function readFilesWith(read: (address: URL) => Uint8Array): void {
  readFile = read;
}

/**
 * The wasm's exports, for a call that has no handle to go through.
 * @internal
 */
export function wasm(): typeof gameGlue {
  return game.exports();
}

/** @internal */
export function toolsWasm(): typeof toolsGlue {
  return tools.exports();
}
