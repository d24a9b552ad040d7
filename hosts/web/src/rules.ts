import type { Codec } from "./codec.js";
import {
  atMostOneOf,
  choice,
  decode,
  defaulted,
  encode,
  flag,
  nullable,
  real,
  record,
  whole,
} from "./codec.js";
import { wasm } from "./init.js";

/** The flag falls at once, or when the leader next laps; or everyone stops, ranked by laps and then by that. */
export type TimeUp = "flag" | "leader_first" | "stop_by_time" | "stop_by_progress";

/** The settings of a race. Durations are seconds. With none of the first four, it has three laps. */
export interface Rules {
  /** An open course has one, whatever this says. */
  laps?: number;
  /** The flag falls after so long, and everyone finishes the lap that they are on. */
  timed?: number;
  /** A session of so long, ranked by each racer's best valid lap. */
  qualifying?: number;
  /** Laps with no end. */
  practice?: boolean;
  /** Makes any race a timed one too: it ends by whichever comes first. */
  duration?: number | null;
  /** How a timed race ends ("flag"). */
  timeUp?: TimeUp;
  /** Steps a second (60). */
  tickRate?: number;
  /** Whether everyone drives every lap (the default), or finishes theirs once the leader is home. */
  finish?: "distance" | "flag";
  /** By the distance along the road (the default), by that straight from the last gate, or by best valid lap. */
  ranking?: "road" | "gate" | "best_lap";
  /** How many required gates in a row a racer may leave out (0). */
  maxSkip?: number;
  /** For each gate that is skipped (0). */
  skipPenalty?: number;
  /** How far beyond the road's edge a lap becomes invalid, and a gain is penalised. */
  trackLimits?: number | null;
  /** Warns a racer when one that is lapping it is so close behind (0: never). */
  blueFlags?: number;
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
  /** On a circuit of beams, the first pass ends lap 1. Otherwise it starts it. */
  firstPassEndsLap?: boolean;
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
  ["laps", "timed", "qualifying", "practice"],
  record<Rules>("the rules", {
    laps: nullable(whole) as Codec<number>,
    timed: nullable(real) as Codec<number>,
    qualifying: nullable(real) as Codec<number>,
    practice: defaulted(flag),
    duration: nullable(real),
    timeUp: defaulted(choice("flag", "leader_first", "stop_by_time", "stop_by_progress")),
    tickRate: defaulted(whole),
    finish: defaulted(choice("distance", "flag")),
    ranking: defaulted(choice("road", "gate", "best_lap")),
    maxSkip: defaulted(whole),
    skipPenalty: defaulted(real),
    trackLimits: nullable(real),
    blueFlags: defaulted(real),
    timeLimit: nullable(real),
    elimination: defaulted(flag),
    winningPlace: defaulted(whole),
    countdown: defaulted(real),
    timedFromLine: defaulted(flag),
    firstPassEndsLap: defaulted(flag),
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

/**
 * What is not set is left out.
 * @internal
 */
export function decodeRules(wire: Float64Array): Rules {
  return Object.fromEntries(Object.entries(decode(rules, wire)).filter(([, value]) => value !== null));
}

export const Rules = {
  /** Throws if a rule is out of range, or two contradict each other. */
  validate(value: Rules): void {
    wasm().checked_rules(encodeRules(value), new Float64Array(1));
  },
  /** The same rules with a time limit that is ample for such laps, unless they have one or are practice. */
  generousTimeLimit: (value: Rules, slowestLap: number): Rules =>
    decodeRules(wasm().checked_rules(encodeRules(value), encode("slowestLap", defaulted(real), slowestLap))),
};
