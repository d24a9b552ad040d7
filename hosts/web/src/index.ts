// The public API. Everything that is not named here may change.

export { checkTrack, crossing, type Crossing, type Finding, type Severity } from "./check.js";
export { Checker, type Invariant, type Observation, type Violation } from "./checker.js";
export { Driver, NeighbourFinder, type Sight } from "./driver.js";
export { ChicaneError, type ErrorKind } from "./error.js";
export type { EventKind, RaceEvent } from "./event.js";
export { type Command, type Condition, Field } from "./field.js";
export type { Contender, FieldView, Props } from "./field-view.js";
export { Follower } from "./follower.js";
export type { Jump, Patch, Surface } from "./going.js";
export { type Controls, type Curve, Handling, type Motion } from "./handling.js";
export { init, initTools, type WasmSource } from "./init.js";
export { Keyboard } from "./keyboard.js";
export type {
  Branch,
  Gate,
  HeightBand,
  Layout,
  Obstacle,
  Pickup,
  Pose,
  Knot,
  RoadPoint,
  Route,
  Vec2,
  Waypoint,
} from "./layout.js";
export { Line, type LinePlan, type LinePoint, Optimiser, type OptimiserPlan } from "./line.js";
export { type Entry, formatTime, Race, type Report, type StepOptions } from "./race.js";
export type { RaceView } from "./race-view.js";
export { type Calibration, Recording, type RecordingOptions } from "./recording.js";
export { type Position, Resampler } from "./resampler.js";
export { Rules, type TimeUp } from "./rules.js";
export { hazardsAround, tow } from "./senses.js";
export { Shakedown } from "./shakedown.js";
export { type Entrant, type Shot, Sim } from "./sim.js";
export type {
  Candidate,
  Decision,
  Hazard,
  Mode,
  Neighbour,
  Order,
  Prize,
  Situation,
  Slipstream,
  Turn,
} from "./situation.js";
export type { Gap, RacerId, Standing, Status, Timing } from "./standing.js";
export { type Difficulty, Style, type Weapon } from "./style.js";
export { type Section, type Spot, Track, type TrackBranch, type TrackOptions } from "./track.js";
export { type Ground, Vehicle, type VehicleKind, type VehicleState } from "./vehicle.js";
