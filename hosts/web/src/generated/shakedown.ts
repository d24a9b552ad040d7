// Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`.

import * as c from "../codec.js";
import * as codecs from "./codecs.js";
import type * as t from "./types.js";
import * as glue from "../wasm/tools.js";
import { Handle } from "../handle.js";
import { rawOf } from "../handle.js";

const raw = (handle: object): glue.Shakedown => rawOf("shakedown", handle, glue.Shakedown, "a Shakedown");

export abstract class ShakedownCalls extends Handle {
  /**
   * Keeps the vehicle to about this speed, which is then the most that its handling's `topSpeed` can be. Set
   * it before the first step.
   */
  setMaxSpeed(speed: number): void {
    const wire = c.encodeAll(["speed", c.real, speed]);
    raw(this).set_max_speed(wire);
  }

  /**
   * Keeps the vehicle within this distance of where it starts, in place of 350 of its lengths. Set it before
   * the first step. On ground that is too small for the vehicle to reach its top speed, drivers are told a
   * lower one.
   */
  setMaxDistance(distance: number): void {
    const wire = c.encodeAll(["distance", c.real, distance]);
    raw(this).set_max_distance(wire);
  }

  /** The controls for the next `timeStep` seconds, or none once it is over. */
  drive(motion: t.Motion, timeStep: number): Required<t.Controls> | null {
    const wire = c.encodeAll(["motion", codecs.motion, motion], ["timeStep", c.real, timeStep]);
    return c.decode(c.nullable(codecs.controls), raw(this).drive(wire));
  }

  /**
   * Whether the last motion's `up` showed the vehicle on its side or its roof. Set it on its wheels where it
   * is, at rest and facing any way, and go on.
   */
  wantsUpright(): boolean {
    return c.decode(c.flag, raw(this).wants_upright());
  }

  /**
   * What to tell drivers and lines. Its grip is the share of `peakGrip` with which the vehicle raced cleanly:
   * about nine tenths.
   */
  handling(): Required<t.Handling> {
    return c.decode(codecs.handling, raw(this).handling());
  }

  /** The hardest cornering of the vehicle at two fifths of its top speed. */
  peakGrip(): number {
    return c.decode(c.real, raw(this).peak_grip());
  }
}
