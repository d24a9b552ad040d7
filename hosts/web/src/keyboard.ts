import { checked, encode, Reader, real } from "./codec.js";
import type { Controls, Handling, Motion } from "./handling.js";
import { controls, encodeHandling, motion as motionCodec } from "./handling.js";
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
    const answer = new Reader(
      wasm().key_controls(
        this.wheel,
        checked("pedal", real, pedal),
        checked("turn", real, turn),
        encode("motion", motionCodec, motion),
        encodeHandling(handling),
        checked("timeStep", real, timeStep),
      ),
    );
    this.wheel = answer.next();
    return controls.take(answer);
  }
}
