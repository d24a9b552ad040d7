import type { Codec, Fields } from "./codec.js";
import { decodeAll, flag, nullable, real, text, whole } from "./codec.js";
import type { RacerId } from "./standing.js";

/** What each kind of event tells. A later release may add kinds and fields. Times are seconds. */
export interface EventDetails {
  /** The countdown has ended. */
  start: object;
  /** It took a gate, start and finish included, so long into its lap. */
  gate: { gate: number; split: number };
  /** It backed through a gate that it had taken, and has to take it again. */
  undone_gate: { gate: number };
  /** It passed the due gate by. */
  missed_gate: { gate: number };
  /** It left out a gate on a shortcut that the rules allow. */
  skipped_gate: { gate: number };
  /** An invalid lap counts as a lap, but never as a best. */
  lap: { lap: number; lapTime: number; best: boolean; overallBest: boolean; valid: boolean };
  /** Sectors count from 1. */
  sector: { sector: number; sectorTime: number; best: boolean; overallBest: boolean };
  finish: { raceTime: number; chrono: number; beatRecord: boolean | null; estimated: boolean };
  place: { from: number; to: number };
  /** Its place can no longer change. */
  final_place: { place: number; won: boolean; deadHeat: boolean };
  wrong_way: object;
  right_way: object;
  pickup: { pickup: number; tag: number };
  eliminated: object;
  retired: object;
  /** In a sim: it ran into another racer, or into an obstacle (null), at this closing speed. */
  contact: { other: RacerId | null; speed: number };
  /** It went beyond the track limits. In a field with none: its centre left the road. */
  off_road: object;
  back_on_road: object;
  /** Under track limits: it gained time off the road. */
  penalty: { penalty: number; gain: number };
  /** It is about to be lapped. */
  blue_flag: { by: RacerId };
  /** In a field: it was put back on the road. */
  respawn: object;
  /** In a field: it fired. A player's shot has no target. */
  fire: { target: RacerId | null };
  /** In a sim: a shot hit it. */
  hit: { by: RacerId };
  /** In a field: its driver finds no way on, so far along the road, even after a respawn. It is retired next. */
  stranded: { distance: number };
}

/** As in the results of the `chicane` program. */
export type EventKind = keyof EventDetails;

/** Something that happened to a racer, `time` seconds after the start signal. Narrow it by its `kind`. */
export type RaceEvent<Kind extends EventKind = EventKind> = {
  [Each in Kind]: { kind: Each; time: number; racer: RacerId } & EventDetails[Each];
}[Kind];

const details: { [Kind in EventKind]: Fields<EventDetails[Kind]> } = {
  start: {},
  gate: { gate: whole, split: real },
  undone_gate: { gate: whole },
  missed_gate: { gate: whole },
  skipped_gate: { gate: whole },
  lap: { lap: whole, lapTime: real, best: flag, overallBest: flag, valid: flag },
  sector: { sector: whole, sectorTime: real, best: flag, overallBest: flag },
  finish: { raceTime: real, chrono: real, beatRecord: nullable(flag), estimated: flag },
  place: { from: whole, to: whole },
  final_place: { place: whole, won: flag, deadHeat: flag },
  wrong_way: {},
  right_way: {},
  pickup: { pickup: whole, tag: whole },
  eliminated: {},
  retired: {},
  contact: { other: nullable(whole), speed: real },
  off_road: {},
  back_on_road: {},
  penalty: { penalty: real, gain: real },
  blue_flag: { by: whole },
  respawn: {},
  fire: { target: nullable(whole) },
  hit: { by: whole },
  stranded: { distance: real },
};

const event: Pick<Codec<RaceEvent>, "take"> = {
  take(reader) {
    const kind = text.take(reader) as EventKind;
    const fields: Record<string, unknown> = { kind, time: reader.next(), racer: reader.next() };
    // A kind that the library has gained comes with no details.
    const known: Partial<Record<string, object>> = details;
    for (const [key, codec] of Object.entries((known[kind] ?? {}) as Record<string, Codec<unknown>>)) {
      fields[key] = codec.take(reader);
    }
    return fields as RaceEvent;
  },
};

/** @internal */
export function decodeEvents(wire: Float64Array): RaceEvent[] {
  return decodeAll(event, wire);
}
