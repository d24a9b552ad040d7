// Track JSON: the library's layout, with names and a version.

import * as c from "./codec.js";
import { ChicaneError } from "./error.js";
import { layoutFields, waypoint } from "./generated/codecs.js";
import type { Layout as Parts, Waypoint } from "./generated/types.js";

export interface Route {
  name?: string;
  waypoints: readonly Waypoint[];
}

/** Parsed track JSON. One of `gates`, `road`, `spline` and `routes` is enough; what is missing is derived. */
export interface Layout extends Omit<Parts, "routes"> {
  version?: number;
  name?: string;
  /** Whether to draw it with y down, as Tiled does. The library works either way up. */
  y_down?: boolean;
  /** Lists of waypoints for drivers to follow. */
  routes?: readonly Route[];
}

const VERSION = 1;

const layout = c.record<Layout>("a track", {
  version: c.unsent(c.whole),
  name: c.unsent(c.text),
  y_down: c.unsent(c.flag),
  ...layoutFields,
  routes: c.defaulted(
    c.list(c.record<Route>("a route", { name: c.unsent(c.text), waypoints: c.list(waypoint) })),
  ),
});

/**
 * Another format or version is named first, as its fields would only be reported as unknown.
 * @internal
 */
export function encodeLayout(value: unknown): Float64Array {
  if (c.isRecord(value)) {
    if ("layers" in value || "tiledversion" in value) {
      throw new ChicaneError("track", "this is a Tiled map: `chicane convert` turns it into track JSON");
    }
    const version = value.version ?? VERSION;
    if (version !== VERSION) {
      const shown = c.describe(version);
      throw new ChicaneError("track", `version ${shown} is not known: this release reads version ${VERSION}`);
    }
  }
  try {
    return c.encode("", layout, value);
  } catch (error) {
    throw error instanceof ChicaneError ? new ChicaneError("track", error.message) : error;
  }
}

/** @internal */
export function parseJson(json: string): unknown {
  const withoutMark = c.checked("json", c.text, json).replace(/^\uFEFF/, "");
  try {
    return JSON.parse(withoutMark);
  } catch (cause) {
    const why = cause instanceof Error ? cause.message : String(cause);
    throw new ChicaneError("track", `this is not JSON: ${withLineAndColumn(why, withoutMark)}`, { cause });
  }
}

/** Some engines give only an offset into the text. */
function withLineAndColumn(message: string, json: string): string {
  return message.replace(/position (\d+)$/, (_, offset: string) => {
    const before = json.slice(0, Number(offset));
    return `line ${before.split("\n").length}, column ${before.length - before.lastIndexOf("\n")}`;
  });
}
