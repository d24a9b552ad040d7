import * as c from "./codec.js";
import * as codecs from "./generated/codecs.js";
import type { Controls, Handling, Motion } from "./generated/types.js";
import { wasm } from "./init.js";

/** Makes a vehicle drivable with keys: a held key turns the wheel gradually, and only as far as the grip allows. */
export class Keyboard {
  /** How far the keys have turned the wheel, from -1 to 1. */
  wheel = 0;

  /**
   * The controls for the next `timeStep` seconds. `pedal` is 1 for the throttle key and -1 for the brake, which is
   * reverse at a standstill. `turn` is 1 for left and -1 for right.
   */
  controls(
    pedal: number,
    turn: number,
    motion: Motion,
    handling: Handling,
    timeStep: number,
  ): Required<Controls> {
    const wire = c.encodeAll(
      ["pedal", c.real, pedal],
      ["turn", c.real, turn],
      ["motion", codecs.motion, motion],
      ["handling", codecs.handling, handling],
      ["timeStep", c.real, timeStep],
    );
    const answer = new c.Reader(wasm().key_controls(this.wheel, wire));
    this.wheel = answer.next();
    return codecs.controls.take(answer);
  }
}
