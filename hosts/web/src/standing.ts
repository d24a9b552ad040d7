import { choice, defaulted, flag, nullable, real, record, whole, wholeUpTo } from "./codec.js";

/** A racer's index in the order of entry, from 0. */
export type RacerId = number;

/** A later release may add more. */
export type Status = "waiting" | "racing" | "finished" | "retired" | "eliminated";

/** How far one racer is behind another. */
export interface Gap {
  /** Along the road. */
  distance: number;
  /** How long ago the one in front was where the other is. */
  seconds: number;
  /** Whole laps of a circuit. The library always gives it. */
  laps?: number;
}

/** One racer's situation. */
export interface Standing {
  status: Status;
  /** From 1. */
  place: number;
  /** How many racers there are. */
  field: number;
  /** The lap to show, from 1 to the last. */
  lap: number;
  /** Laps completed. */
  laps: number;
  /** Laps to complete, this one included. Null in practice, and in a timed race until the flag falls. */
  lapsLeft: number | null;
  /** Distance along the road from the start line, over all laps. Negative behind the line. */
  progress: number;
  /** The next gate that it has to take. Null once its race has ended. */
  dueGate: number | null;
  /** Whether it passed that gate by, and has to go back. */
  missedGate: boolean;
  wrongWay: boolean;
  gapToLeader: Gap | null;
  gapAhead: Gap | null;
  gapBehind: Gap | null;
  /** Whether it is beyond the track limits. */
  offRoad?: boolean;
  /** Who is about to lap it. */
  blueFlag?: RacerId | null;
}

/** One racer's clocks, in seconds, and its result. The clocks stop when its race ends. */
export interface Timing {
  currentLap: number;
  lastLap: number | null;
  bestLap: number | null;
  /** So far, or at the finish. Penalties are included. */
  time: number;
  penalty: number;
  /** Its time less the time spent frozen, and at the finish less the bonus. */
  chrono: number;
  /** How much longer the chrono stays frozen. */
  freezeLeft: number;
  /** How many pickups it has: in the race, or on this lap if they come back. */
  pickups: number;
  /** Null before the finish, and where no record is set. */
  beatRecord: boolean | null;
  /** Whether its place can no longer change. */
  isFinal: boolean;
  /** Null until that is certain. */
  won: boolean | null;
  deadHeat: boolean;
  /** Whether the lap that it is on cannot be a best lap. */
  currentLapInvalid?: boolean;
  lastLapInvalid?: boolean;
  /** Whether the race was ended early, so that its laps and time are an estimate. */
  estimated?: boolean;
}

/** @internal */
export const racerId = wholeUpTo(0xffff);

/** @internal */
export const status = choice("waiting", "racing", "finished", "retired", "eliminated");

/** @internal */
export const gap = record<Gap>("a gap", { distance: real, seconds: real, laps: defaulted(real) });

/** @internal */
export const standing = record<Standing>("a standing", {
  status: defaulted(status),
  place: defaulted(whole),
  field: defaulted(whole),
  lap: defaulted(whole),
  laps: defaulted(whole),
  lapsLeft: nullable(whole),
  progress: defaulted(real),
  dueGate: nullable(whole),
  missedGate: defaulted(flag),
  wrongWay: defaulted(flag),
  gapToLeader: nullable(gap),
  gapAhead: nullable(gap),
  gapBehind: nullable(gap),
  offRoad: defaulted(flag),
  blueFlag: nullable(whole),
});

/** @internal */
export const timing = record<Timing>("a timing", {
  currentLap: defaulted(real),
  lastLap: nullable(real),
  bestLap: nullable(real),
  time: defaulted(real),
  penalty: defaulted(real),
  chrono: defaulted(real),
  freezeLeft: defaulted(real),
  pickups: defaulted(whole),
  beatRecord: nullable(flag),
  isFinal: defaulted(flag),
  won: nullable(flag),
  deadHeat: defaulted(flag),
  currentLapInvalid: defaulted(flag),
  lastLapInvalid: defaulted(flag),
  estimated: defaulted(flag),
});
