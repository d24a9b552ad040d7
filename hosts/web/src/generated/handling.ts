// Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`.

import * as c from "../codec.js";
import * as codecs from "./codecs.js";
import type * as t from "./types.js";
import { wasm } from "../init.js";

export type Handling = t.Handling;

export const Handling = {
  /** The `sport` reference car, in metres. */
  sport(): Required<t.Handling> {
    return c.decode(codecs.handling, wasm().handling_sport());
  },

  /** A racing kart, in metres. */
  kart(): Required<t.Handling> {
    return c.decode(codecs.handling, wasm().handling_kart());
  },

  /** The same vehicle in a world with so many units to each of the present ones. */
  scaled(handling: t.Handling, factor: number): Required<t.Handling> {
    const wire = c.encodeAll(["handling", codecs.handling, handling], ["factor", c.real, factor]);
    return c.decode(codecs.handling, wasm().handling_scaled(wire));
  },

  /** Checks every field. */
  validate(handling: t.Handling): void {
    const wire = c.encodeAll(["handling", codecs.handling, handling]);
    wasm().handling_validate(wire);
  },
};
