// Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`.

import * as c from "../codec.js";
import type * as t from "./types.js";
import * as glue from "../wasm/chicane.js";
import { Handle } from "../handle.js";
import { rawOf } from "../handle.js";

const raw = (handle: object): glue.NeighbourFinder => rawOf("neighbourFinder", handle, glue.NeighbourFinder, "a NeighbourFinder");

export abstract class NeighbourFinderCalls extends Handle {
  /** Takes a racer off the road, until its next update. */
  remove(racer: t.RacerId): void {
    const wire = c.encodeAll(["racer", c.racerId, racer]);
    raw(this).remove(wire);
  }
}
