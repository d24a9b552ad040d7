// Values as flat lists of numbers: `wasm/src/wire.rs` is the other end, and describes the layout.
// Writing checks a value's shape, so nothing that reaches the wasm can be misread.

import { ChicaneError } from "./error.js";
import type { Vec2, Vec3 } from "./values.js";

export class Reader {
  readonly #wire: Float64Array;
  #position = 0;

  constructor(wire: Float64Array) {
    this.#wire = wire;
  }

  next(): number {
    return this.#wire[this.#position++] ?? 0;
  }
}

export interface Codec<T> {
  put(value: unknown, wire: number[]): void;
  take(reader: Reader): T;
}

export type Fields<T> = Readonly<Record<keyof T, Codec<unknown>>>;

/** A value of the wrong shape. Its path grows as it passes up through the records and lists around it. */
export class Misfit extends Error {
  path = "";
}

export function describe(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "number" || typeof value === "boolean" || value === null) return String(value);
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

export function expected(what: string, value: unknown): Misfit {
  return new Misfit(
    value === undefined ? `missing: expected ${what}` : `expected ${what}, not ${describe(value)}`,
  );
}

function putAt(step: string | number, codec: Codec<unknown>, value: unknown, wire: number[]): void {
  try {
    codec.put(value, wire);
  } catch (error) {
    if (error instanceof Misfit)
      error.path = (typeof step === "number" ? `[${step}]` : `.${step}`) + error.path;
    throw error;
  }
}

/** The error for a misfit in the argument of that name. */
export function refused(name: string, misfit: Misfit): ChicaneError {
  const place = (name + misfit.path).replace(/^\./, "");
  return new ChicaneError("argument", place ? `${place}: ${misfit.message}` : misfit.message);
}

function flatten(name: string, codec: Codec<unknown>, value: unknown, wire: number[] = []): number[] {
  try {
    codec.put(value, wire);
  } catch (error) {
    throw error instanceof Misfit ? refused(name, error) : error;
  }
  return wire;
}

export function encode(name: string, codec: Codec<unknown>, value: unknown): Float64Array {
  return new Float64Array(flatten(name, codec, value));
}

/** Several arguments, one after another. */
export function encodeAll(...all: [name: string, codec: Codec<unknown>, value: unknown][]): Float64Array {
  const wire: number[] = [];
  for (const [name, codec, value] of all) flatten(name, codec, value, wire);
  return new Float64Array(wire);
}

/** Checks an argument that crosses as it is. */
export function checked<T>(name: string, codec: Codec<T>, value: T): T {
  flatten(name, codec, value);
  return value;
}

export function decode<T>(codec: Pick<Codec<T>, "take">, wire: Float64Array): T {
  return codec.take(new Reader(wire));
}

function numberThat(fits: (value: number) => boolean, what: string): Codec<number> {
  return {
    put(value, wire) {
      if (typeof value !== "number" || !fits(value)) throw expected(what, value);
      wire.push(value);
    },
    take: (reader) => reader.next(),
  };
}

export function wholeUpTo(most: number): Codec<number> {
  const fits = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= most;
  return numberThat(fits, `a whole number from 0 to ${most}`);
}

export const real = numberThat(Number.isFinite, "a finite number");
/** For what physics may spoil, and the library deals with. */
export const anyReal = numberThat(() => true, "a number");
export const whole = wholeUpTo(0xffff_ffff);
export const integer = numberThat(Number.isInteger, "a whole number");
export const racerId = wholeUpTo(0xffff);

/** A `u64`, as two halves. One that comes back is a count, which a number holds exactly. */
export const seed: Codec<number> = {
  put(value, wire) {
    const exact = typeof value === "number" && Number.isSafeInteger(value) ? BigInt(value) : value;
    if (typeof exact !== "bigint" || exact !== BigInt.asUintN(64, exact)) {
      throw expected("a whole number from 0, or a bigint below 2 ** 64", value);
    }
    wire.push(Number(exact >> 32n), Number(BigInt.asUintN(32, exact)));
  },
  take: (reader) => reader.next() * 2 ** 32 + reader.next(),
};

/** A `u64` as the `chicane` program prints a hash. */
export const hash: Pick<Codec<string>, "take"> = {
  take: (reader) => [reader.next(), reader.next()].map((half) => half.toString(16).padStart(8, "0")).join(""),
};

export const flag: Codec<boolean> = {
  put(value, wire) {
    if (typeof value !== "boolean") throw expected("true or false", value);
    wire.push(Number(value));
  },
  take: (reader) => reader.next() !== 0,
};

/** Text is checked on its way in, but stays in JavaScript. Names from the library are ASCII. */
export const text: Codec<string> = {
  put(value) {
    if (typeof value !== "string") throw expected("a string", value);
  },
  take(reader) {
    let name = "";
    for (let left = reader.next(); left > 0; left--) name += String.fromCharCode(reader.next());
    return name;
  },
};

export function pairOf<T>(item: Codec<T>): Codec<readonly [T, T]> {
  return {
    put(value, wire) {
      if (!Array.isArray(value) || value.length !== 2)
        throw expected(`a list of two ${item === pair ? "points" : "numbers"}`, value);
      putAt(0, item, value[0], wire);
      putAt(1, item, value[1], wire);
    },
    take: (reader) => [item.take(reader), item.take(reader)],
  };
}

export const pair: Codec<Vec2> = pairOf(real);
export const anyPair = pairOf(anyReal);

export function listOf<T>(length: number, item: Codec<T>): Codec<readonly T[]> {
  return {
    put(value, wire) {
      if (!Array.isArray(value) || value.length !== length) throw expected(`a list of ${length}`, value);
      for (let index = 0; index < length; index++) putAt(index, item, value[index], wire);
    },
    take: (reader) => Array.from({ length }, () => item.take(reader)),
  };
}

export const triple = listOf(3, real) as Codec<Vec3>;
export const anyTriple = listOf(3, anyReal);
export const curve = listOf(6, real);

/** Handles do not cross on the wire, and are checked as they are passed. */
export const handle: Codec<unknown> = { put: () => undefined, take: () => undefined };

export function choice<T extends string>(...names: readonly [T, ...T[]]): Codec<T> {
  return {
    put(value, wire) {
      const index = names.findIndex((name) => name === value);
      if (index < 0) throw expected(`one of ${names.map((name) => `"${name}"`).join(", ")}`, value);
      wire.push(index);
    },
    take: (reader) => names[reader.next()] ?? names[0],
  };
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

/** Rust's `Option`. */
export function nullable<T>(codec: Codec<T>): Codec<T | null> {
  return { ...defaulted(codec), take: (reader) => (reader.next() ? codec.take(reader) : null) };
}

/** A value that may be left out on its way in, for the library's default, and is always there on its way out. */
export function defaulted<T>(codec: Codec<T>, isLeftOut: (value: unknown) => boolean = isAbsent): Codec<T> {
  return {
    put(value, wire) {
      wire.push(Number(!isLeftOut(value)));
      if (!isLeftOut(value)) codec.put(value, wire);
    },
    take: (reader) => codec.take(reader),
  };
}

/** An option that may be left out. Null is none, whatever the default. */
export function defaultedOption<T>(codec: Codec<T | null>): Codec<T | null> {
  return defaulted(codec, (value) => value === undefined);
}

/** A value that may be left out, and is only checked: it does not cross. */
export function unsent<T>(codec: Codec<T>): Codec<T> {
  return {
    ...codec,
    put(value) {
      if (!isAbsent(value)) codec.put(value, []);
    },
  };
}

export function list<T>(item: Codec<T>): Codec<T[]> {
  return {
    put(value, wire) {
      if (!Array.isArray(value)) throw expected("a list", value);
      wire.push(value.length);
      for (let index = 0; index < value.length; index++) putAt(index, item, value[index], wire);
    },
    take: (reader) => Array.from({ length: reader.next() }, () => item.take(reader)),
  };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

/** An unknown field is refused: it is a misspelling, or a setting that this release would ignore. */
export function record<T>(noun: string, fields: Fields<T>): Codec<Required<T>> {
  const entries = Object.entries<Codec<unknown>>(fields);
  return {
    put(value, wire) {
      if (!isRecord(value)) throw expected(noun, value);
      const stranger = Object.keys(value).find((key) => !Object.hasOwn(fields, key));
      if (stranger !== undefined) {
        const known = Object.keys(fields).join(", ");
        throw new Misfit(`unknown field ${describe(stranger)}: the fields of ${noun} are ${known}`);
      }
      for (const [key, codec] of entries) putAt(key, codec, value[key], wire);
    },
    take(reader) {
      const value: Record<string, unknown> = {};
      for (const [key, codec] of entries) value[key] = codec.take(reader);
      return value as Required<T>;
    },
  };
}

type AnyFields = Record<string, Codec<unknown>>;

/** A record with a `kind`, which decides its other fields. It only comes from the library. */
export function union<T>(common: AnyFields, kinds: Record<string, AnyFields>): Codec<T> {
  const variants = Object.entries(kinds).map(([kind, own]) => ({
    kind,
    codec: record(kind, { ...common, ...own }),
  }));
  return {
    put: () => undefined,
    take(reader) {
      const variant = variants[reader.next()];
      return { kind: variant?.kind, ...variant?.codec.take(reader) } as T;
    },
  };
}

/** A record in which these fields exclude each other. */
export function atMostOneOf<T>(keys: readonly (keyof T & string)[], codec: Codec<T>): Codec<T> {
  return {
    ...codec,
    put(value, wire) {
      codec.put(value, wire);
      const given = keys.filter((key) => isRecord(value) && !isAbsent(value[key]) && value[key] !== false);
      if (given.length > 1) throw new Misfit(`${given.join(" and ")} exclude each other`);
    },
  };
}

export function checkedBytes(bytes: Uint8Array): Uint8Array {
  if (isTypedArray(bytes, "Uint8Array")) return bytes;
  throw refused("bytes", expected("a Uint8Array", bytes));
}

/** Unlike `instanceof`, this knows the arrays of other frames. */
export function isTypedArray(value: unknown, ...types: string[]): boolean {
  return ArrayBuffer.isView(value) && types.includes((value as Uint8Array)[Symbol.toStringTag]);
}
