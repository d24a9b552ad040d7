import * as codec from "./codec.js";
import { checked, decode, decodeAll, encode, nullable, pair, real, record } from "./codec.js";
import { adopt, Handle, rawOf } from "./handle.js";
import type { Handling } from "./handling.js";
import { encodeHandling, handling as handlingCodec } from "./handling.js";
import { wasm } from "./init.js";
import type { Pose, Vec2 } from "./layout.js";
import { pose } from "./layout.js";
import { Line } from "./line.js";
import type { Gap } from "./standing.js";
import { gap } from "./standing.js";
import type { Track } from "./track.js";
import { rawTrack } from "./track.js";
import * as glue from "./wasm/chicane.js";

export interface RecordingOptions {
  /** The most samples that it holds (12,000: ten minutes at the default interval). */
  capacity?: number;
  /** The least seconds between the samples that are kept (0.05). */
  interval?: number;
}

/** What recorded laps show of a player and a vehicle. */
export interface Calibration {
  /** Of the quickest recorded lap. */
  lapTime: number;
  /** With the grip, acceleration, braking and top speed that the player used. */
  handling: Required<Handling>;
  /** The player's path and speeds. */
  line: Line;
}

const DEFAULT_CAPACITY = 12_000;
/** Two days at the default interval, in about 130 MB. */
const MAX_CAPACITY = 4_000_000;

const options = record<RecordingOptions>("a recording's options", {
  capacity: codec.orElse(codec.wholeUpTo(MAX_CAPACITY), DEFAULT_CAPACITY),
  interval: codec.defaulted(real),
});

const shown = record<Omit<Calibration, "line">>("a calibration", { lapTime: real, handling: handlingCodec });

function raw(recording: Recording): glue.Recording {
  return rawOf("recording", recording, glue.Recording, "a Recording");
}

/** One racer's laps as they were driven. It plays back as a ghost, and can be turned into a line for drivers. */
export class Recording extends Handle {
  constructor(track: Track, settings: RecordingOptions = {}) {
    super(wasm().Recording.create(rawTrack(track), encode("options", options, settings)));
  }

  /** Reads a saved recording, to play back: it has no room for more samples. */
  static load(track: Track, bytes: Uint8Array): Recording {
    return adopt(Recording, wasm().Recording.load(rawTrack(track), codec.checkedBytes(bytes)));
  }

  save(): Uint8Array {
    return raw(this).save();
  }

  /** Takes the racer's position at a time in seconds. Throws if the recording is full. */
  record(time: number, at: Vec2, height = 0): void {
    raw(this).record(
      checked("time", real, time),
      ...checked("at", pair, at),
      checked("height", real, height),
    );
  }

  /** Says that the racer is put at its next position, and does not drive there. */
  teleport(): void {
    raw(this).teleport();
  }

  clear(): void {
    raw(this).clear();
  }

  /** The number of samples kept. */
  len(): number {
    return raw(this).samples();
  }

  /** When the quickest whole lap began and ended. */
  bestLap(): readonly [from: number, to: number] | null {
    return decodeAll(pair, raw(this).best_lap())[0] ?? null;
  }

  /** A stretch of time as a recording of its own, whose clock starts with the stretch. */
  excerpt(times: readonly [from: number, to: number]): Recording {
    return adopt(Recording, raw(this).excerpt(...checked("times", pair, times)));
  }

  /** Where the recorded racer was at a time. Null if the recording is empty. */
  ghostPose(time: number): Required<Pose> | null {
    return decode(nullable(pose), raw(this).ghost_pose(checked("time", real, time)));
  }

  /** How far ahead of the ghost a racer is that has made this progress by this time. Null where it never was. */
  leadOverGhost(time: number, progress: number): Gap | null {
    return decode(
      nullable(gap),
      raw(this).lead_over_ghost(checked("time", real, time), checked("progress", real, progress)),
    );
  }

  /** Studies the recorded laps. `handling` is the vehicle as far as it is known. Throws if no lap is whole. */
  calibrate(handling: Handling): Calibration {
    const calibration = raw(this).calibrate(encodeHandling(handling));
    return { ...decode(shown, calibration.shown()), line: adopt(Line, calibration.into_line()) };
  }
}
