import * as c from "./codec.js";
import * as codecs from "./generated/codecs.js";
import { RecordingCalls } from "./generated/recording.js";
import type { Abilities, Handling, RecordingOptions, Vec2 } from "./generated/types.js";
import { adopt, rawOf } from "./handle.js";
import { wasm } from "./init.js";
import { Line } from "./line.js";
import type { Track } from "./track.js";
import { rawTrack } from "./track.js";
import * as glue from "./wasm/chicane.js";

/** What recorded laps show of a player and a vehicle. */
export interface Calibration extends Abilities {
  /** The player's path and speeds. */
  line: Line;
}

function raw(recording: Recording): glue.Recording {
  return rawOf("recording", recording, glue.Recording, "a Recording");
}

/** One racer's laps as they were driven. It plays back as a ghost, and can be turned into a line for drivers. */
export class Recording extends RecordingCalls {
  constructor(track: Track, settings: RecordingOptions = {}) {
    super(wasm().Recording.create(rawTrack(track), c.encode("options", codecs.recordingOptions, settings)));
  }

  /** Reads a saved recording, to play back: it has no room for more samples. */
  static load(track: Track, bytes: Uint8Array): Recording {
    return adopt(Recording, wasm().Recording.load(rawTrack(track), c.checkedBytes(bytes)));
  }

  /** Takes the racer's position at a time in seconds. Throws if the recording is full. */
  record(time: number, at: Vec2, height = 0): void {
    raw(this).record(
      c.checked("time", c.real, time),
      ...c.checked("at", c.pair, at),
      c.checked("height", c.real, height),
    );
  }

  /** When the quickest whole lap began and ended. */
  bestLap(): readonly [from: number, to: number] | null {
    return c.decode(c.nullable(c.pair), raw(this).best_lap());
  }

  /** A stretch of time as a recording of its own, whose clock starts with the stretch. */
  excerpt(times: readonly [from: number, to: number]): Recording {
    return adopt(Recording, raw(this).excerpt(...c.checked("times", c.pair, times)));
  }

  /** Studies the recorded laps. `handling` is the vehicle as far as it is known. Throws if no lap is whole. */
  calibrate(handling: Handling): Calibration {
    const calibration = raw(this).calibrate(c.encode("handling", codecs.handling, handling));
    return {
      ...c.decode(codecs.abilities, calibration.abilities()),
      line: adopt(Line, calibration.into_line()),
    };
  }
}
