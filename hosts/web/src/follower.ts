import { checked, decode, pair } from "./codec.js";
import { spot } from "./generated/codecs.js";
import type { Spot, Vec2 } from "./generated/types.js";
import { Handle, rawOf } from "./handle.js";
import { wasm } from "./init.js";
import type { Track } from "./track.js";
import { rawTrack } from "./track.js";
import * as glue from "./wasm/chicane.js";

/** Keeps the place on the road of a thing that is no racer, at a cost that does not grow with the track. */
export class Follower extends Handle {
  /** From the nearest place to a point. */
  constructor(track: Track, point: Vec2) {
    super(wasm().Follower.create(rawTrack(track), ...checked("point", pair, point)));
  }

  /** Moves along its road to be abreast of a point. */
  follow(point: Vec2): Spot {
    return decode(
      spot,
      rawOf("follower", this, glue.Follower, "a Follower").follow(...checked("point", pair, point)),
    );
  }
}
