// What a host tells a driver on each tick, and what the driver answers.

import type { Codec } from "./codec.js";
import {
  choice,
  defaulted,
  flag,
  list,
  listOrEmpty,
  nullable,
  pair,
  real,
  record,
  text,
  whole,
} from "./codec.js";
import type { Controls, Motion } from "./handling.js";
import { controls, motion } from "./handling.js";
import type { Obstacle, Vec2 } from "./layout.js";
import type { RacerId, Standing } from "./standing.js";
import { racerId, standing } from "./standing.js";

/** Another racer nearby. */
export interface Neighbour {
  id: RacerId;
  motion: Motion;
  length: number;
  width: number;
  /** That of its standing. With it, a driver knows when it is being lapped. */
  progress?: number | null;
}

/** Something of the host's to keep clear of, at rest or moving. */
export interface Hazard extends Obstacle {
  velocity?: Vec2;
  /** The seconds that running into it costs, if it is soft. */
  cost?: number | null;
}

/** A pickup that may be worth a swerve. */
export interface Prize {
  at: Vec2;
  radius: number;
  /** The seconds that a driver may give up for it. */
  worth: number;
}

/** The lists go nearest first. They, the standing and the gap are read only when {@link Driver.looksAround}. */
export interface Situation {
  motion: Motion;
  /** Seconds until the next call. */
  timeStep: number;
  /** From the referee, or from a lap counter of the host's own. Without one it drives as a leader. */
  standing?: Partial<Standing> | null;
  neighbours?: readonly Neighbour[];
  hazards?: readonly Hazard[];
  prizes?: readonly Prize[];
  /** Below 1 on oil. Leaving the road needs no factor. */
  gripFactor?: number;
  /** Above 1 on a boost pad. */
  speedFactor?: number;
  /** False while the controls do nothing, as in a stun or a jump. */
  inControl?: boolean;
  /** Whether the weapon can fire (true). */
  armed?: boolean;
  /** Seconds by which this racer is ahead of the one that catch-up is measured from. */
  catchUpGap?: number | null;
  /** How racers tow each other, if they do. The tow that this one has belongs in `speedFactor`. */
  slipstream?: Slipstream | null;
}

/** How racers tow each other. A tow is a share of extra top speed and engine. */
export interface Slipstream {
  /** The tow right behind another racer, up to 1 (0.22). */
  strength?: number;
  /** Seconds behind a racer at which its wake has died away (1.5). */
  length?: number;
  /** Seconds in which a full tow fades after pulling out (3). */
  fade?: number;
}

/** Sends a driver down a branch at the next chance: a pit stop, a drive-through or a joker lap. */
export interface Order {
  branch: number;
  speedLimit?: number | null;
  /** Where on the branch the driver stops. */
  stopAt?: Vec2 | null;
  /** Seconds for which it stands there. */
  stopFor?: number;
}

/** One path that a driver weighs up, for a debug view. */
export interface Candidate {
  mode: Mode;
  /** Seconds, beyond those of the line on an empty road. */
  cost: number;
  /** False if it runs into something, or the vehicle is too fast for it. */
  isAllowed: boolean;
  isChosen: boolean;
  /** From the vehicle on. */
  points: Vec2[];
  speeds: number[];
}

/** What a driver is busy with. A later release may add more. */
export type Mode =
  | "waiting"
  | "racing"
  | "following"
  | "passing"
  | "defending"
  | "avoiding"
  | "collecting"
  | "blocked"
  | "rejoining"
  | "returning"
  | "reversing"
  | "helpless"
  | "finished"
  | "yielding"
  | "pitting"
  | "stopped"
  | "stranded";

export type Turn = "left" | "straight" | "right";

/** A driver's answer for one tick. */
export interface Decision {
  controls: Required<Controls>;
  /** The point that it aims at. */
  target: Vec2;
  /** The speed that it wants now; negative in reverse. */
  targetSpeed: number;
  mode: Mode;
  /** The racer at whom a shot pays on this tick. */
  fireAt: RacerId | null;
  /** It has run out of ways to get going again. */
  wantsRespawn: boolean;
  /** The index of the line that it follows. */
  line: number;
  /** The waypoint that it heads for, if that line is a route. */
  waypoint: number | null;
  /** The steering as one of three keys, for arcade cars. */
  turn: Turn;
}

/** @internal */
export const neighbour = record<Neighbour>("a neighbour", {
  id: racerId,
  motion,
  length: real,
  width: real,
  progress: nullable(real),
});

/** @internal */
export const hazard = record<Hazard>("a hazard", {
  at: pair,
  radius: real,
  to: nullable(pair),
  z: nullable(real),
  velocity: defaulted(pair),
  cost: nullable(real),
});

/** @internal */
export const prize = record<Prize>("a prize", { at: pair, radius: real, worth: real });

/** @internal */
export const slipstream = record<Slipstream>("a slipstream", {
  strength: defaulted(real),
  length: defaulted(real),
  fade: defaulted(real),
});

/** @internal */
export const order = record<Order>("an order", {
  branch: whole,
  speedLimit: nullable(real),
  stopAt: nullable(pair),
  stopFor: defaulted(real),
});

/** @internal */
export const candidates = list(
  record<Candidate>("a candidate", {
    mode: text as Codec<Mode>,
    cost: real,
    isAllowed: flag,
    isChosen: flag,
    points: list(pair),
    speeds: list(real),
  }),
);

/** @internal */
export const situation = record<Situation>("a situation", {
  motion,
  timeStep: real,
  standing: nullable(standing),
  neighbours: listOrEmpty(neighbour),
  hazards: listOrEmpty(hazard),
  prizes: listOrEmpty(prize),
  gripFactor: defaulted(real),
  speedFactor: defaulted(real),
  inControl: defaulted(flag),
  armed: defaulted(flag),
  catchUpGap: nullable(real),
  slipstream: nullable(slipstream),
});

/** @internal */
export const decision = record<Decision>("a decision", {
  controls,
  target: pair,
  targetSpeed: real,
  mode: text as Codec<Mode>,
  fireAt: nullable(whole),
  wantsRespawn: flag,
  line: whole,
  waypoint: nullable(whole),
  turn: choice("left", "straight", "right"),
});
