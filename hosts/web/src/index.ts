// The public API. Everything that is not named here may change.

export { Driver, NeighbourFinder, type Sight } from "./driver.js";
export { ChicaneError, type ErrorKind } from "./error.js";
export type { EventKind, RaceEvent } from "./event.js";
export { type Controls, Handling, type Motion } from "./handling.js";
export { init, type WasmSource } from "./init.js";
export type {
  Branch,
  Gate,
  HeightBand,
  Layout,
  Obstacle,
  Pickup,
  Pose,
  RoadPoint,
  Route,
  Vec2,
  Waypoint,
} from "./layout.js";
export { Line, type LinePlan, type LinePoint, Optimiser, type OptimiserPlan, type Surface } from "./line.js";
export { type Entry, formatTime, Race, type Report, type StepOptions } from "./race.js";
export type { RaceView } from "./race-view.js";
export { type Calibration, Recording, type RecordingOptions } from "./recording.js";
export type { Rules } from "./rules.js";
export { type Entrant, type Shot, Sim } from "./sim.js";
export type { Decision, Hazard, Mode, Neighbour, Prize, Situation, Turn } from "./situation.js";
export type { Gap, RacerId, Standing, Status, Timing } from "./standing.js";
export { type Difficulty, Style, type Weapon } from "./style.js";
export { type Section, type Spot, Track, type TrackBranch } from "./track.js";
export { type Ground, Vehicle, type VehicleKind, type VehicleState } from "./vehicle.js";
