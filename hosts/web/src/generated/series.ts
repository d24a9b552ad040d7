// Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`.

import * as c from "../codec.js";
import * as codecs from "./codecs.js";
import type * as t from "./types.js";
import * as glue from "../wasm/chicane.js";
import { Handle } from "../handle.js";
import { rawOf } from "../handle.js";

const raw = (handle: object): glue.Series => rawOf("series", handle, glue.Series, "a Series");

export abstract class SeriesCalls extends Handle {
  /** How many races it has. */
  rounds(): number {
    return c.decode(c.whole, raw(this).rounds());
  }

  /** Puts a racer in the table, with all those before it. One that has a result is there already. */
  enter(racer: t.RacerId): void {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    raw(this).enter(wire);
  }

  /**
   * Adds a race, as the racers that have a result in it, by place. For a class, give only those of that
   * class.
   */
  addRound(order: readonly t.RacerId[]): void {
    const wire = c.encodeAll(["order", c.list(c.racerId), order]);
    raw(this).add_round(wire);
  }

  /** The table, the leader first. */
  standings(): t.SeriesStanding[] {
    return c.decode(c.list(codecs.seriesStanding), raw(this).standings());
  }

  /** The racers by their slots in the next race, from pole: the leader first, or with `reversed`, last. */
  nextGrid(reversed: boolean): t.RacerId[] {
    const wire = c.encodeAll(["reversed", c.flag, reversed]);
    return c.decode(c.list(c.racerId), raw(this).next_grid(wire));
  }

  /** Writes the series, and gives the part of `buffer` that it fills. */
  save(): Uint8Array {
    return raw(this).save();
  }

  /** Becomes a saved series, with its points for each place. */
  load(bytes: Uint8Array): void {
    raw(this).load(c.checkedBytes(bytes));
  }
}
