// Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`.

import * as c from "../codec.js";
import * as codecs from "./codecs.js";
import type * as t from "./types.js";
import * as glue from "../wasm/chicane.js";
import { Handle } from "../handle.js";
import { rawOf } from "../handle.js";
import type { Track } from "../track.js";

const raw = (handle: object): glue.Resampler => rawOf("resampler", handle, glue.Resampler, "a Resampler");

export abstract class ResamplerCalls extends Handle {
  /** Whether the samples reach as far as the next tick. */
  isReady(): boolean {
    return c.decode(c.flag, raw(this).is_ready());
  }

  /** The position at the next tick. If the samples do not reach that far, it is that of the last. */
  nextTick(): Required<t.Position> {
    return c.decode(codecs.position, raw(this).next_tick());
  }

  /**
   * As `nextTick`, but a gap between two samples is no evidence of a cut. Where a straight line would leave
   * the road, and a racer with this top speed could have kept to the road in the time, it is taken to have.
   */
  nextTickOn(track: Track, topSpeed: number): Required<t.Position> {
    const rawTrack = rawOf("track", track, glue.Track, "a Track");
    const wire = c.encodeAll(["topSpeed", c.real, topSpeed]);
    return c.decode(codecs.position, raw(this).next_tick_on(rawTrack, wire));
  }
}
