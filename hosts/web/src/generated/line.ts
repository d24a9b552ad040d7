// Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`.

import * as c from "../codec.js";
import * as codecs from "./codecs.js";
import type * as t from "./types.js";
import * as glue from "../wasm/chicane.js";
import { Handle } from "../handle.js";
import { rawOf } from "../handle.js";
import type { Track } from "../track.js";

const raw = (handle: object): glue.Line => rawOf("line", handle, glue.Line, "a Line");

export abstract class LineCalls extends Handle {
  /**
   * Whether it was built or loaded for this track, in this direction and with these surfaces. No other line
   * is driven.
   */
  fits(track: Track): boolean {
    const rawTrack = rawOf("track", track, glue.Track, "a Track");
    return c.decode(c.flag, raw(this).fits(rawTrack));
  }

  /** Whether the last point leads back to the first. */
  isClosed(): boolean {
    return c.decode(c.flag, raw(this).is_closed());
  }

  /** Whether the points are a designer's waypoints with straight legs between them, rather than a smooth path. */
  isWaypoints(): boolean {
    return c.decode(c.flag, raw(this).is_waypoints());
  }

  /** The length of the whole line. */
  length(): number {
    return c.decode(c.real, raw(this).length());
  }

  /** Seconds for a flying lap at the ideal speeds or, on an open line, from rest to its end. */
  lapTime(): number {
    return c.decode(c.real, raw(this).lap_time());
  }

  /** The branch of the track that the line takes, if any. */
  branch(): number | null {
    return c.decode(c.nullable(c.whole), raw(this).branch());
  }

  /** The vehicle that the speeds were worked out for. */
  handling(): Required<t.Handling> {
    return c.decode(codecs.handling, raw(this).handling());
  }

  /** Every point, in driving order. */
  points(): t.LinePoint[] {
    return c.decode(c.list(codecs.linePoint), raw(this).points());
  }

  /**
   * A short list of waypoints with ideal speeds, for a designer to edit and to use as a route. Their straight
   * legs stay within `tolerance` of the line: half the vehicle's width is a good value. They cut no corner
   * toward an edge that the line is close to. There is also a waypoint wherever the speed turns, such as
   * where braking begins.
   */
  waypoints(tolerance: number): Required<t.Waypoint>[] {
    const wire = c.encodeAll(["tolerance", c.real, tolerance]);
    return c.decode(c.list(codecs.waypoint), raw(this).waypoints(wire));
  }

  /** Writes the line into `buffer` with a version and a checksum, and gives the part that it fills. */
  save(): Uint8Array {
    return raw(this).save();
  }
}
