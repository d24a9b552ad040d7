import { expected, refused } from "./codec.js";
import { ChicaneError } from "./error.js";

interface Raw {
  free(): void;
}

/** What each handle stands for in the wasm: null once it is freed. */
const raws = new WeakMap<object, Raw | null>();

/** A value that lives in the wasm's memory. The garbage collector frees it in the end; `free` does so now. */
export abstract class Handle {
  /** @internal */
  protected constructor(raw: Raw) {
    raws.set(this, raw);
  }

  /** Whatever was made from this value goes on working. Freeing twice does no harm. */
  free(): void {
    raws.get(this)?.free();
    raws.set(this, null);
  }
}

/**
 * The wasm's side of a handle that is passed as the argument of that name.
 * @internal
 */
export function rawOf<T extends Raw>(name: string, handle: unknown, type: { prototype: T }, noun: string): T {
  const raw = handle instanceof Handle ? raws.get(handle) : undefined;
  if (raw === null) throw new ChicaneError("argument", `${name}: it has been freed`);
  if (raw === undefined || Object.getPrototypeOf(raw) !== type.prototype) {
    throw refused(name, expected(noun, handle));
  }
  return raw as T;
}

/**
 * A handle for a value that the wasm made, without its class's public constructor.
 * @internal
 */
export function adopt<T extends Handle>(type: { prototype: T }, raw: Raw): T {
  const handle = Object.create(type.prototype) as T;
  raws.set(handle, raw);
  return handle;
}

const answers = new WeakMap<object, Map<string, unknown>>();

/**
 * For a handle that never changes, so that each answer crosses from the wasm once.
 * @internal
 */
export function remembered<T>(handle: object, question: string, ask: () => T): T {
  const known = answers.get(handle) ?? new Map<string, unknown>();
  if (!known.has(question)) answers.set(handle, known.set(question, ask()));
  return known.get(question) as T;
}
