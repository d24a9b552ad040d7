import type { Codec } from "./codec.js";
import { checked, decodeAll, flag, nullable, pair, real, record, text } from "./codec.js";
import type { Handling } from "./handling.js";
import { encodeHandling } from "./handling.js";
import { toolsWasm } from "./init.js";
import type { Vec2 } from "./layout.js";
import type { Track } from "./track.js";
import { recipeOf } from "./track.js";

/** Worth knowing; it may spoil a race; honest driving will go wrong. */
export type Severity = "note" | "risk" | "fault";

/** Something wrong or risky in a track, and where. */
export interface Finding {
  /** A name for programs, such as `short_gate`. */
  concern: string;
  severity: Severity;
  at: Vec2;
  /** The other end, of a finding that is a line. */
  to: Vec2 | null;
  /** A sentence for the designer. */
  message: string;
}

/** Where a move crosses a gate. */
export interface Crossing {
  /** The share of the move. */
  fraction: number;
  forward: boolean;
}

const finding = record<Finding>("a finding", {
  concern: text,
  severity: text as Codec<Severity>,
  at: pair,
  to: nullable(pair),
  message: text,
});

/** What is wrong or risky in a track, for a vehicle. In a browser, await {@link initTools} first. */
export function checkTrack(track: Track, handling: Handling): Finding[] {
  return decodeAll(finding, toolsWasm().check_track(recipeOf(track), encodeHandling(handling)));
}

/** The referee's test of a move against a gate, whose ends are `left` and `right` as seen going forward. */
export function crossing(from: Vec2, to: Vec2, left: Vec2, right: Vec2, radius = 0): Crossing | null {
  const points = Object.entries({ from, to, left, right }).flatMap(([name, point]) =>
    checked(name, pair, point),
  );
  const found = toolsWasm().find_crossing(new Float64Array(points), checked("radius", real, radius));
  return decodeAll(record<Crossing>("a crossing", { fraction: real, forward: flag }), found)[0] ?? null;
}
