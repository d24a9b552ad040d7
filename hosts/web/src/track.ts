import {
  checked,
  decode,
  decodeAll,
  encode,
  flag,
  hex,
  list,
  nullable,
  orElse,
  pair,
  real,
  record,
  whole,
} from "./codec.js";
import type { Jump, Patch, Surface } from "./going.js";
import { jump, patch, surface } from "./going.js";
import { adopt, Handle, rawOf } from "./handle.js";
import { wasm } from "./init.js";
import type { Gate, Layout, Obstacle, Pickup, Pose, RoadPoint, Vec2, Waypoint } from "./layout.js";
import { encodeLayout, gate, obstacle, parseJson, pickup, pose, roadPoint, waypoint } from "./layout.js";
import * as glue from "./wasm/chicane.js";

/** The road at some distance along it. */
export interface Section {
  at: Vec2;
  direction: Vec2;
  left: number;
  right: number;
  z: number;
}

/** A point's place on the road. */
export interface Spot {
  /** Along the road from gate 0, within the lap. */
  distance: number;
  /** To the left of the centre line. */
  offset: number;
  /** From the centre line to the left edge. */
  left: number;
  /** From the centre line to the right edge. */
  right: number;
  direction: Vec2;
  z: number;
  isOnRoad: boolean;
}

/** A branch of a built track. */
export interface TrackBranch {
  from: number;
  to: number;
  /** The numbers by which events and {@link Track.gate} know its gates. */
  gateIndices: number[];
  gates: Required<Gate>[];
  road: Required<RoadPoint>[];
  roadIsDerived: boolean;
  /** Along the main road, where its own begins and ends. */
  distances: readonly [from: number, to: number];
  isPitLane: boolean;
}

export interface TrackOptions {
  /** Builds the course the other way round. The layout is still stated the first way round. */
  reversed?: boolean;
}

interface Contents {
  isClosed: boolean;
  length: number;
  gateCount: number;
  roadIsDerived: boolean;
  gates: Required<Gate>[];
  road: Required<RoadPoint>[];
  branches: TrackBranch[];
  routes: Required<Waypoint>[][];
  pickups: Required<Pickup>[];
  obstacles: Required<Obstacle>[];
  grid: Required<Pose>[];
  sectors: number[];
  surfaces: Required<Surface>[];
  patches: Required<Patch>[];
  jumps: Required<Jump>[];
}

/** @internal */
export const spot = record<Spot>("a spot", {
  distance: real,
  offset: real,
  left: real,
  right: real,
  direction: pair,
  z: real,
  isOnRoad: flag,
});

const section = record<Section>("a section", { at: pair, direction: pair, left: real, right: real, z: real });

const branch = record<TrackBranch>("a branch", {
  from: whole,
  to: whole,
  gateIndices: list(whole),
  gates: list(gate),
  road: list(roadPoint),
  roadIsDerived: flag,
  distances: pair,
  isPitLane: flag,
});

const contents = record<Contents>("a track", {
  isClosed: flag,
  length: real,
  gateCount: whole,
  roadIsDerived: flag,
  gates: list(gate),
  road: list(roadPoint),
  branches: list(branch),
  routes: list(list(waypoint)),
  pickups: list(pickup),
  obstacles: list(obstacle),
  grid: list(pose),
  sectors: list(whole),
  surfaces: list(surface),
  patches: list(patch),
  jumps: list(jump),
});

const trackOptions = record<TrackOptions>("a track's options", { reversed: orElse(flag, false) });

/** No track has a branch of this number. */
const MAIN_ROAD = 0xffff;

/** What each track was built from. The tools have a memory of their own, and build it again. */
const recipes = new WeakMap<Track, Float64Array>();

/** @internal */
export function recipeOf(track: Track): Float64Array {
  rawTrack(track);
  return recipes.get(track) ?? new Float64Array();
}

/** A track never changes, so its contents cross once. */
const knownContents = new WeakMap<Track, Contents>();

function contentsOf(track: Track): Contents {
  const known = knownContents.get(track) ?? decode(contents, rawTrack(track).contents());
  knownContents.set(track, known);
  return known;
}

/** @internal */
export function rawTrack(track: Track): glue.Track {
  return rawOf("track", track, glue.Track, "a Track");
}

function beams(gates: number, closed: boolean): Track {
  const recipe = Float64Array.of(1, checked("gates", whole, gates), 0, Number(closed));
  const track = adopt(Track, wasm().Track.build(recipe));
  recipes.set(track, recipe);
  return Object.assign(track, { name: "", routeNames: [], yDown: false });
}

/**
 * A validated course. Gates are numbered from 0 along the main course, and then on through each branch.
 *
 * ```ts
 * const track = new Track({ closed: false, gates: [{ a: [0, -5], b: [0, 5] }, { a: [99, -5], b: [99, 5] }] });
 * ```
 */
export class Track extends Handle {
  readonly name: string;
  readonly routeNames: readonly string[];
  /** Whether to draw it with y down. */
  readonly yDown: boolean;

  /** Throws an error that names the first item at fault. */
  constructor(layout: Layout, options: TrackOptions = {}) {
    const [game, stated] = [wasm(), encodeLayout(layout)];
    const recipe = new Float64Array(2 + stated.length);
    recipe.set(encode("options", trackOptions, options), 1);
    recipe.set(stated, 2);
    super(game.Track.build(recipe));
    recipes.set(this, recipe);
    this.name = layout.name ?? "";
    this.routeNames = layout.routes?.map((route) => route.name ?? "") ?? [];
    this.yDown = layout.y_down ?? false;
  }

  /** Reads the text of a track JSON file. */
  static fromJson(json: string, options: TrackOptions = {}): Track {
    return new Track(parseJson(json) as Layout, options);
  }

  /** A circuit that is only so many gates, for a host that reports crossings itself. */
  static circuitOfBeams(gates: number): Track {
    return beams(gates, true);
  }

  /** The same as an open course. */
  static openCourseOfBeams(gates: number): Track {
    return beams(gates, false);
  }

  /** A hash of the gates, roads and pickups, by which stored values know their track. */
  id(): string {
    return hex(rawTrack(this).id());
  }

  isClosed(): boolean {
    return contentsOf(this).isClosed;
  }

  /** Along the main road: one lap, or from an open course's first gate to its last. */
  length(): number {
    return contentsOf(this).length;
  }

  /** How many gates the main course has. */
  gateCount(): number {
    return contentsOf(this).gateCount;
  }

  /** The main course's gates, derived or not. */
  gates(): readonly Readonly<Required<Gate>>[] {
    return contentsOf(this).gates;
  }

  /** A gate of the main course or of a branch. */
  gate(index: number): Readonly<Required<Gate>> | null {
    const { gates, branches } = contentsOf(this);
    const own = branches.find(({ gateIndices }) => gateIndices.includes(index));
    return gates[checked("index", whole, index)] ?? own?.gates[own.gateIndices.indexOf(index)] ?? null;
  }

  /** How far along the road from gate 0 a gate is. */
  gateDistance(index: number): number | null {
    return decode(nullable(real), rawTrack(this).gate_distance(checked("index", whole, index)));
  }

  /** The main road's centre line, derived or not. */
  road(): readonly Readonly<Required<RoadPoint>>[] {
    return contentsOf(this).road;
  }

  /** Whether the road was derived from a route or from gates, so that its edges are a guess. */
  roadIsDerived(): boolean {
    return contentsOf(this).roadIsDerived;
  }

  branches(): readonly Readonly<TrackBranch>[] {
    return contentsOf(this).branches;
  }

  routes(): readonly (readonly Readonly<Required<Waypoint>>[])[] {
    return contentsOf(this).routes;
  }

  pickups(): readonly Readonly<Required<Pickup>>[] {
    return contentsOf(this).pickups;
  }

  obstacles(): readonly Readonly<Required<Obstacle>>[] {
    return contentsOf(this).obstacles;
  }

  /** The obstacles that come within `reach` of a point. It does not scan the track, so it suits every tick. */
  obstaclesNear(point: Vec2, reach: number): Required<Obstacle>[] {
    const [x, y] = checked("point", pair, point);
    return decodeAll(obstacle, rawTrack(this).obstacles_near(x, y, checked("reach", real, reach)));
  }

  /** The gates that end sectors, but for the line. */
  sectors(): readonly number[] {
    return contentsOf(this).sectors;
  }

  surfaces(): readonly Readonly<Required<Surface>>[] {
    return contentsOf(this).surfaces;
  }

  patches(): readonly Readonly<Required<Patch>>[] {
    return contentsOf(this).patches;
  }

  /** The patches that come within `reach` of a point. It suits every tick. */
  patchesNear(point: Vec2, reach: number): Required<Patch>[] {
    const [x, y] = checked("point", pair, point);
    return decodeAll(patch, rawTrack(this).patches_near(x, y, checked("reach", real, reach)));
  }

  jumps(): readonly Readonly<Required<Jump>>[] {
    return contentsOf(this).jumps;
  }

  /** The grid slots that the layout stated. */
  grid(): readonly Readonly<Required<Pose>>[] {
    return contentsOf(this).grid;
  }

  /** A grid slot, stated or derived, from 0 for pole. Null where that would be half a lap back or more. */
  gridSlot(index: number, vehicleLength: number): Required<Pose> | null {
    checked("vehicleLength", real, vehicleLength);
    return decode(nullable(pose), rawTrack(this).grid_slot(checked("index", whole, index), vehicleLength));
  }

  /** The main road, or a branch, at a distance from gate 0. A circuit wraps round; an open road carries straight on. */
  section(distance: number, branch: number = MAIN_ROAD): Section {
    return decode(
      section,
      rawTrack(this).section(checked("distance", real, distance), checked("branch", whole, branch)),
    );
  }

  /** The nearest place on the road. This scans the track: for a racer, ask {@link Race.spot}. */
  locate(point: Vec2): Spot {
    return decode(spot, rawTrack(this).locate(...checked("point", pair, point), new Float64Array(1)));
  }

  /** The same for a point at a height, which tells the levels of a crossing apart. */
  locateWithHeight(point: Vec2, z: number): Spot {
    return decode(
      spot,
      rawTrack(this).locate(...checked("point", pair, point), Float64Array.of(1, checked("z", real, z))),
    );
  }
}
