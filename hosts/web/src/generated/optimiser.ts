// Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`.

import * as c from "../codec.js";
import * as glue from "../wasm/chicane.js";
import { Handle } from "../handle.js";
import { rawOf } from "../handle.js";

const raw = (handle: object): glue.Optimiser => rawOf("optimiser", handle, glue.Optimiser, "a Optimiser");

export abstract class OptimiserCalls extends Handle {
  /**
   * Does one iteration, in a time that is in proportion to the road's length. Gives whether there are more to
   * do.
   */
  step(): boolean {
    return c.decode(c.flag, raw(this).step());
  }

  /** The share of the work that is done, from 0 to 1. */
  progress(): number {
    return c.decode(c.real, raw(this).progress());
  }
}
