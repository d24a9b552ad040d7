import * as c from "./codec.js";
import * as codecs from "./generated/codecs.js";
import type { Format, Rules as Settings } from "./generated/types.js";
import { wasm } from "./init.js";

/** The settings of a race. Durations are seconds. With none of `laps`, `timed`, `qualifying` and `practice`, it has three laps. */
export interface Rules extends Format, Settings {}

const rules = c.atMostOneOf(
  ["laps", "timed", "qualifying", "practice"],
  c.record<Rules>("the rules", { ...codecs.formatFields, ...codecs.rulesFields }),
);

/** A rule that is null is left out, so that it undoes nothing of the format. */
function withoutNulls(value: unknown): unknown {
  return c.isRecord(value)
    ? Object.fromEntries(Object.entries(value).filter(([, rule]) => rule !== null))
    : value;
}

/** @internal */
export function encodeRules(value: Rules): Float64Array {
  return c.encode("rules", rules, withoutNulls(value));
}

/** @internal */
export function decodeRules(wire: Float64Array): Rules {
  const settings = c.decode(codecs.rules, wire);
  return withoutNulls({ ...settings, practice: settings.laps === null }) as Rules;
}

export const Rules = {
  /** Throws if a rule is out of range, or two contradict each other. */
  validate(value: Rules): void {
    wasm().checked_rules(encodeRules(value));
  },
  /** The same rules with a time limit that is ample for such laps, unless they have one or are practice. */
  generousTimeLimit: (value: Rules, slowestLap: number): Rules =>
    decodeRules(wasm().checked_rules(encodeRules(value), c.checked("slowestLap", c.real, slowestLap))),
};
