// A track with the lines for one vehicle: all that outlasts a race.

import { type Handling, type Layout, Line, type Pickup, Track, Vehicle } from "chicane";

import heron from "../../../tracks/heron.json?raw";
import kestrel from "../../../tracks/kestrel.json?raw";
import wren from "../../../tracks/wren.json?raw";
import type { Settings } from "./menu.js";
import { beside } from "./vector.js";

const TRACKS: Record<Settings["track"], string> = { wren, heron, kestrel };

/** Metres of road to each crystal, and where they lie in turn, as shares of the way to the left edge. */
const CRYSTAL_SPACING = 140;
const CRYSTAL_LANES = [0.45, -0.45, 0, -0.5, 0.5];

export interface Venue {
  track: Track;
  vehicle: Vehicle;
  handling: Required<Handling>;
  /** The quickest, then one on the inside and one on the outside. */
  lines: [Line, ...Line[]];
}

const venues = new Map<string, Venue>();

export function venueFor(settings: Settings): Venue {
  const key = [settings.track, settings.vehicle, settings.mode].join();
  const venue = venues.get(key) ?? buildVenue(settings);
  venues.set(key, venue);
  return venue;
}

function buildVenue(settings: Settings): Venue {
  const layout = JSON.parse(TRACKS[settings.track]) as Layout;
  const track = new Track({ ...layout, pickups: settings.mode === "clock" ? crystals(layout) : [] });
  const vehicle = new Vehicle(settings.vehicle);
  const handling = vehicle.handling();
  const line = (side: number): Line => Line.optimise(track, handling, { side, margin: 0.5 });
  return { track, vehicle, handling, lines: [line(0), line(0.5), line(-0.5)] };
}

function crystals(layout: Layout): Pickup[] {
  const bare = new Track(layout);
  const count = Math.round(bare.length() / CRYSTAL_SPACING);
  return Array.from({ length: count }, (_, index) => {
    const { at, direction, left } = bare.section(((index + 0.4) / count) * bare.length());
    const lane = CRYSTAL_LANES[index % CRYSTAL_LANES.length] ?? 0;
    return { at: beside(at, direction, 0, lane * left), radius: 2.4, freeze: index % 3 === 2 ? 2 : 1 };
  });
}
