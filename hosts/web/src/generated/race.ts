// Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`.

import * as c from "../codec.js";
import * as codecs from "./codecs.js";
import type * as t from "./types.js";
import * as glue from "../wasm/chicane.js";
import { adopt } from "../handle.js";
import { rawOf } from "../handle.js";
import { RaceView } from "../race-view.js";
import { Resampler } from "../resampler.js";

const raw = (handle: object): glue.Contest => rawOf("race", handle, glue.Contest, "a Race");

export abstract class RaceCalls extends RaceView {
  /**
   * Advances one tick for a host that sees crossings itself, in place of `step`. Call it on every tick, with
   * the reports of that tick in any order. Racers then rank by their last gate, and gaps are as of that gate.
   */
  stepReports(reports: readonly t.Report[]): t.RaceEvent[] {
    const wire = c.encodeAll(["reports", c.list(codecs.report), reports]);
    return c.decode(c.list(codecs.event), raw(this).race_step_reports(wire));
  }

  /** Takes a racer out of the race. It keeps its place in the list of positions, where it may be absent. */
  retire(racer: t.RacerId): t.RaceEvent[] {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    return c.decode(c.list(codecs.event), raw(this).race_retire(wire));
  }

  /** The same, for `Reason::Host` and with no event. */
  addPenalty(racer: t.RacerId, seconds: number): void {
    const wire = c.encodeAll(["racer", c.racerId, racer], ["seconds", c.real, seconds]);
    raw(this).race_add_penalty(wire);
  }

  /**
   * Adds seconds to a racer's time, as an entry in its ledger, and gives that entry's number. The next step
   * tells of any change of place.
   */
  penalise(racer: t.RacerId, reason: t.Reason, seconds: number): t.RaceEvent[] {
    const wire = c.encodeAll(["racer", c.racerId, racer], ["reason", codecs.reason, reason], ["seconds", c.real, seconds]);
    return c.decode(c.list(codecs.event), raw(this).race_penalise(wire));
  }

  /**
   * Takes an entry out of a racer's ledger, whoever made it. Its penalty is given back, and the lap that the
   * racer is on is valid again if that entry alone spoiled it. A completed lap stays as it was announced.
   */
  withdraw(racer: t.RacerId, number: number): t.RaceEvent[] {
    const wire = c.encodeAll(["racer", c.racerId, racer], ["number", c.wholeUpTo(0xffff), number]);
    return c.decode(c.list(codecs.event), raw(this).race_withdraw(wire));
  }

  /**
   * Makes the lap that a racer is on invalid: it will count as a lap, but not as a best lap or toward a
   * record.
   */
  invalidateLap(racer: t.RacerId): void {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    raw(this).race_invalidate_lap(wire);
  }

  /**
   * Ends the race now, as when the player has finished. Everyone that is still racing finishes with its
   * `estimate`, and one that has stopped is retired. Qualifying ends as it stands.
   */
  endEarly(): t.RaceEvent[] {
    return c.decode(c.list(codecs.event), raw(this).race_end_early());
  }

  /**
   * A resampler for one racer, whose next tick is this race's next step: also in mid-race, and after a load.
   * Its seconds count from when the race was created, before any countdown.
   */
  resampler(): Resampler {
    return adopt(Resampler, raw(this).race_resampler());
  }

  /**
   * A hash of the whole state, for finding a desync. Within one version of this library it is the same on
   * every target, and for every `N`.
   */
  hash(): string {
    return c.decode(c.hash, raw(this).race_hash());
  }

  /**
   * Writes the race, with a format version and a checksum, and gives the part of `buffer` that it fills. The
   * bytes are those that serde gives through postcard.
   */
  save(): Uint8Array {
    return raw(this).race_save();
  }

  /** Becomes a saved race, rules and all. This works in place, with little stack. */
  load(bytes: Uint8Array): void {
    raw(this).race_load(c.checkedBytes(bytes));
  }
}
