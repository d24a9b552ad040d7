import { atMostOneOf, choice, defaulted, encode, flag, nullable, real, record, whole } from "./codec.js";

/** The settings of a race. Durations are seconds. With none of `laps`, `timed` and `practice`, it has three laps. */
export interface Rules {
  /** An open course has one, whatever this says. */
  laps?: number;
  /** The flag falls after so long, and everyone finishes the lap that they are on. */
  timed?: number;
  /** Laps with no end. */
  practice?: boolean;
  /** Steps a second (60). */
  tickRate?: number;
  /** Whether everyone drives every lap (the default), or finishes theirs once the leader is home. */
  finish?: "distance" | "flag";
  /** Whether the distance past the last gate runs along the road (the default), or straight from the gate. */
  ranking?: "road" | "gate";
  /** How many required gates in a row a racer may leave out (0). */
  maxSkip?: number;
  /** For each gate that is skipped (0). */
  skipPenalty?: number;
  /** Retires whoever is still racing so long after the start signal. */
  timeLimit?: number | null;
  /** When all but one have completed a lap, that one is out. */
  elimination?: boolean;
  /** The worst place that still wins (1). */
  winningPlace?: number;
  /** Before the start signal (0). Nothing is timed or collected in it. */
  countdown?: number;
  /** Starts each racer's clock when it first crosses the line. */
  timedFromLine?: boolean;
  /** Ignores a reported crossing that would end a lap shorter than this. */
  minLap?: number;
  /** The chrono to beat. */
  record?: number | null;
  /** Lets each racer collect each pickup once a lap, in place of once in the race. */
  pickupsEachLap?: boolean;
  /** Comes off the chrono of a finisher that left no pickup behind. */
  pickupBonus?: number;
}

const rules = atMostOneOf(
  ["laps", "timed", "practice"],
  record<Rules>("the rules", {
    laps: defaulted(whole),
    timed: defaulted(real),
    practice: defaulted(flag),
    tickRate: defaulted(whole),
    finish: defaulted(choice("distance", "flag")),
    ranking: defaulted(choice("road", "gate")),
    maxSkip: defaulted(whole),
    skipPenalty: defaulted(real),
    timeLimit: nullable(real),
    elimination: defaulted(flag),
    winningPlace: defaulted(whole),
    countdown: defaulted(real),
    timedFromLine: defaulted(flag),
    minLap: defaulted(real),
    record: nullable(real),
    pickupsEachLap: defaulted(flag),
    pickupBonus: defaulted(real),
  }),
);

/** @internal */
export function encodeRules(value: Rules): Float64Array {
  return encode("rules", rules, value);
}
