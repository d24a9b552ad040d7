// Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`.

import * as c from "../codec.js";
import * as codecs from "./codecs.js";
import type * as t from "./types.js";
import * as glue from "../wasm/tools.js";
import { Handle } from "../handle.js";
import { rawOf } from "../handle.js";

const raw = (handle: object): glue.Shakedown => rawOf("shakedown", handle, glue.Shakedown, "a Shakedown");

export abstract class ShakedownCalls extends Handle {
  /** The controls for the next `timeStep` seconds, or none once it is over. */
  drive(motion: t.Motion, timeStep: number): Required<t.Controls> | null {
    const wire = c.encodeAll(["motion", codecs.motion, motion], ["timeStep", c.real, timeStep]);
    return c.decode(c.nullable(codecs.controls), raw(this).drive(wire));
  }

  /**
   * What to tell drivers and lines. Its grip is nine tenths of `peakGrip`, or less if the vehicle could not
   * be held on a path with that.
   */
  handling(): Required<t.Handling> {
    return c.decode(codecs.handling, raw(this).handling());
  }

  /** The hardest cornering of the vehicle at two fifths of its top speed. */
  peakGrip(): number {
    return c.decode(c.real, raw(this).peak_grip());
  }
}
