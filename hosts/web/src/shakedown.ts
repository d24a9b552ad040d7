import { checked, decode, encode, nullable, real } from "./codec.js";
import { Handle, rawOf } from "./handle.js";
import type { Controls, Handling, Motion } from "./handling.js";
import { controls, handling, motion as motionCodec } from "./handling.js";
import { toolsWasm } from "./init.js";
import * as glue from "./wasm/tools.js";

function raw(shakedown: Shakedown): glue.Shakedown {
  return rawOf("shakedown", shakedown, glue.Shakedown, "a Shakedown");
}

/**
 * Drives any vehicle on flat, empty ground for up to five minutes, and measures its handling. Run it once, and keep
 * the result: it is plain data. In a browser, await {@link initTools} first.
 *
 * ```ts
 * const shakedown = new Shakedown(1.8, 1.3);
 * for (let controls; (controls = shakedown.drive(kart.motion(), 1 / 60)); ) kart.step(controls);
 * const handling = shakedown.handling();
 * ```
 */
export class Shakedown extends Handle {
  /** For a vehicle of this size that is at rest. */
  constructor(length: number, width: number) {
    super(toolsWasm().Shakedown.create(checked("length", real, length), checked("width", real, width)));
  }

  /** The controls for the next `timeStep` seconds, or null once it is over. */
  drive(motion: Motion, timeStep: number): Required<Controls> | null {
    return decode(
      nullable(controls),
      raw(this).drive(encode("motion", motionCodec, motion), checked("timeStep", real, timeStep)),
    );
  }

  /** What to tell drivers and lines. Throws if the vehicle did not answer its controls as it should, and says how. */
  handling(): Required<Handling> {
    return decode(handling, raw(this).handling());
  }

  /** The hardest cornering of the vehicle at two fifths of its top speed. */
  peakGrip(): number {
    return raw(this).peak_grip();
  }
}
