// Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`.

import * as c from "../codec.js";
import * as codecs from "./codecs.js";
import type * as t from "./types.js";
import * as glue from "../wasm/chicane.js";
import { Handle } from "../handle.js";
import { rawOf } from "../handle.js";

const raw = (handle: object): glue.Contest => rawOf("race", handle, glue.Contest, "a Race");

export abstract class RaceViewCalls extends Handle {
  /** How many racers have been entered. */
  racerCount(): number {
    return c.decode(c.whole, raw(this).race_racer_count());
  }

  /** Since the start signal: negative in the countdown. */
  time(): number {
    return c.decode(c.real, raw(this).race_time());
  }

  /** Steps taken, the countdown's included. */
  ticks(): number {
    return c.decode(c.seed, raw(this).race_ticks());
  }

  /** Steps a second. */
  tickRate(): number {
    return c.decode(c.whole, raw(this).race_tick_rate());
  }

  /** Whether racers now finish at the end of the lap that they are on. */
  flagIsOut(): boolean {
    return c.decode(c.flag, raw(this).race_flag_is_out());
  }

  /** Whether every racer's race has ended. Practice ends only at its time limit. */
  isOver(): boolean {
    return c.decode(c.flag, raw(this).race_is_over());
  }

  /** Whether a racer is in the race: cheaper than its whole `standing`. */
  status(racer: t.RacerId): t.Status {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    return c.decode(codecs.status, raw(this).race_status(wire));
  }

  /** A racer's `Standing.progress` alone, which is cheaper. */
  progress(racer: t.RacerId): number {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    return c.decode(c.real, raw(this).race_progress(wire));
  }

  /** The racers by place, the leader first. */
  order(): t.RacerId[] {
    return c.decode(c.list(c.racerId), raw(this).race_order());
  }

  /**
   * What a racer has been charged with, the oldest first: at most `MAX_LEDGER_ENTRIES`. It is empty for an
   * unknown racer.
   */
  ledger(racer: t.RacerId): Required<t.LedgerEntry>[] {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    return c.decode(c.list(codecs.ledgerEntry), raw(this).race_ledger(wire));
  }

  /** A racer's place, laps and gaps. */
  standing(racer: t.RacerId): t.Standing {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    return c.decode(codecs.standing, raw(this).race_standing(wire));
  }

  /** A racer's clocks and result. */
  timing(racer: t.RacerId): t.Timing {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    return c.decode(codecs.timing, raw(this).race_timing(wire));
  }

  /**
   * A racer's progress since the lap that it is on began. It goes with `Timing.currentLap`, as for the lead
   * over a ghost of one lap.
   */
  lapProgress(racer: t.RacerId): number {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    return c.decode(c.real, raw(this).race_lap_progress(wire));
  }

  /**
   * The time with which a racer would finish if it went on as it has, penalties included. Null unless it is
   * racing and getting somewhere, and where the race cannot be ended early.
   */
  estimate(racer: t.RacerId): number | null {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    return c.decode(c.nullable(c.real), raw(this).race_estimate(wire));
  }

  /** Whether a racer has a pickup, and so cannot collect it again for now. */
  hasCollected(racer: t.RacerId, pickup: number): boolean {
    const wire = c.encodeAll(["racer", c.racerId, racer], ["pickup", c.whole, pickup]);
    return c.decode(c.flag, raw(this).race_has_collected(wire));
  }

  /**
   * Where on the road a racer is, also after its race has ended. Null for an unknown racer, another track, or
   * a course with no road.
   */
  spot(racer: t.RacerId): t.Spot | null {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    return c.decode(c.nullable(codecs.spot), raw(this).race_spot(wire));
  }

  /** Where to put a racer back, gaining no ground: mark it as `teleported` then. Null on a course of beams. */
  respawnPose(racer: t.RacerId): Required<t.Pose> | null {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    return c.decode(c.nullable(codecs.pose), raw(this).race_respawn_pose(wire));
  }
}
