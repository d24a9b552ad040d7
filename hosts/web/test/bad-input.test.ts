// Every argument of every call, and every field inside one, is swapped in turn for values that do not belong.

import * as chicane from "chicane";
import { ChicaneError, Driver, Handling, Line, NeighbourFinder, Optimiser, Race } from "chicane";
import { Recording, Sim, Style, Track, Vehicle } from "chicane";
import { expect, test } from "vitest";

import { run, straight } from "./scenes.js";

const freed = straight();
freed.free();
const STRANGERS: unknown[] = [
  ...[undefined, null, NaN, Infinity, -1, 0, 0.5, 1e-30, 1e9, 1e300, 2 ** 32, -1n],
  ...["", "text", true, Symbol("odd"), [], [null], {}, new Uint8Array(9), new Float32Array(1), Math.abs],
  ...[freed, new Vehicle("boat")],
];

const [at, facing, handling] = [[5, 0], [1, 0], { ...Handling.sport(), turnRate: 1 }] as const;
const motion = { position: at, velocity: facing, facing, height: 0 };
const neighbour = { id: 1, motion, length: 4, width: 2 };
const surfaces = [{ from: 0, to: 9, grip: 0.5 }];
const style = { ...Style.default(), weapon: { range: 9, shotSpeed: 9 } };
const layout = {
  version: 1,
  closed: false,
  width: 9,
  gates: straight().gates().slice(0, 2),
  routes: [{ name: "only", waypoints: [{ at: [0, 0], speed: 9, radius: 2 }, { at: [50, 0] }] }],
  pickups: [{ at, radius: 1, freeze: 1 }],
  obstacles: [{ at: [30, 4], to: [31, 4], radius: 1 }],
  grid: [{ at, facing }],
};

interface World {
  track: Track;
  line: Line;
  vehicle: Vehicle;
  driver: Driver;
  race: Race;
  sim: Sim;
  recording: Recording;
  finder: NeighbourFinder;
  optimiser: Optimiser;
  field: chicane.Field;
  resampler: chicane.Resampler;
  shakedown: chicane.Shakedown;
  checker: chicane.Checker;
  keyboard: chicane.Keyboard;
}

/** A fresh value of each class. */
function world(): World {
  const track = straight();
  const [line, vehicle, driver] = [
    new Line(track, handling),
    new Vehicle("sport"),
    new Driver(handling, {}, 1),
  ];
  const [race, sim, recording] = [
    new Race(track),
    new Sim(track, [line]),
    new Recording(track, { capacity: 99 }),
  ];
  race.enter(at);
  sim.enter({ vehicle, driver });
  for (let second = 0; second < 12; second++) recording.record(second, [10 * second - 5, 0]);
  const [finder, optimiser] = [new NeighbourFinder(track), new Optimiser(track, handling)];
  const field = new chicane.Field(track, [line]);
  field.enter({ driver });
  const [resampler, shakedown] = [new chicane.Resampler(60), new chicane.Shakedown(2, 1)];
  const [checker, keyboard] = [new chicane.Checker(track, {}), new chicane.Keyboard()];
  return {
    field,
    resampler,
    shakedown,
    checker,
    keyboard,
    track,
    line,
    vehicle,
    driver,
    race,
    sim,
    recording,
    finder,
    optimiser,
  };
}

const readings = {
  status: [0],
  standing: [0],
  timing: [0],
  gap: [0, 0],
  hasCollected: [0, 0],
  spot: [0],
  respawnPose: [0],
};

/** Sound arguments for each call that takes any. */
function calls({
  track,
  line,
  vehicle,
  driver,
  race,
  sim,
  recording,
  finder,
  ...more
}: World): [object, Record<string, unknown[]>][] {
  const situation = {
    ...{
      motion,
      timeStep: 0.02,
      standing: race.standing(0),
      neighbours: [neighbour],
      gripFactor: 1,
      speedFactor: 1,
    },
    ...{
      hazards: [{ at, radius: 1, velocity: facing }],
      prizes: [{ at, radius: 1, worth: 1 }],
      catchUpGap: 1,
    },
  };
  const constructors = {
    Track: [layout],
    Line: [track, handling, { points: layout.routes[0]?.waypoints, looping: false, surfaces }],
    Optimiser: [track, handling, { margin: 0.1, side: 0, surfaces }],
    Race: [track, { laps: 1, countdown: 1, maxSkip: 1, winningPlace: 1, finish: "flag" }],
    Sim: [track, [line], { tickRate: 60 }],
    Driver: [handling, style, 1],
    Vehicle: ["boat", 1],
    Recording: [track, { capacity: 9, interval: 1 }],
    NeighbourFinder: [track],
    Field: [track, [line], { qualifying: 60, allowCuts: true }],
    Resampler: [60],
    Shakedown: [2, 1],
    Checker: [track, { laps: 1 }, ["places"]],
  };
  return [
    [chicane, { ...constructors, formatTime: [1] }],
    [Handling, { scaled: [handling, 2] }],
    [Style, { varied: [1] }],
    [Track, { fromJson: [JSON.stringify(layout)], circuitOfBeams: [2], openCourseOfBeams: [2] }],
    [
      track,
      { gate: [0], gateDistance: [0], obstaclesNear: [at, 9], gridSlot: [0, 4], section: [0], locate: [at] },
    ],
    [Line, { optimise: [track, Object.freeze({ ...handling }), {}], load: [track, handling, line.save()] }],
    [line, { waypoints: [1] }],
    [Recording, { load: [track, recording.save()] }],
    [
      recording,
      {
        record: [99, at, 0],
        excerpt: [[0, 1]],
        ghostPose: [1],
        leadOverGhost: [1, 1],
        calibrate: [handling],
      },
    ],
    [finder, { update: [neighbour, 1], remove: [0], neighbours: [1, [9, 9]] }],
    [
      vehicle,
      {
        place: [at, facing],
        shift: [at],
        push: [at, 1],
        step: [{ steer: 1 }, { grip: 1 }, 0.1],
        cloneFrom: [vehicle],
      },
    ],
    [
      driver,
      { drive: [track, [line], situation], setHandling: [handling], setStyle: [style], cloneFrom: [driver] },
    ],
    [driver, { load: [driver.save()], setExperience: [track, driver.experience()] }],
    [
      race,
      { ...readings, step: [new Float32Array(2), { teleported: [0], absent: [] }], load: [race.save()] },
    ],
    [race, { stepReports: [[{ racer: 0, gate: 1, fraction: 1 }]], addPenalty: [0, 1], cloneFrom: [race] }],
    [race, { enter: [{ at, height: 0, beforeGate: 1, radius: 1 }], retire: [0] }],
    [
      sim,
      {
        motion: [0],
        vehicle: [0],
        decision: [0],
        isOffRoad: [0],
        isStunned: [0],
        isParked: [0],
        driver: [0],
      },
    ],
    [
      sim,
      {
        control: [0, { throttle: 1 }],
        handToDriver: [0],
        fire: [0],
        respawn: [0],
        stun: [0, 1],
        setCatchUp: [0],
      },
    ],
    [
      sim,
      {
        setGround: [0, { grip: 1 }],
        addPenalty: [0, 1],
        setDriver: [0, driver],
        load: [sim.save()],
        cloneFrom: [sim],
      },
    ],
    [sim, { enter: [{ vehicle, driver, pose: { at, facing }, lines: [0, 1], player: true }], retire: [0] }],
    [chicane, { checkTrack: [track, handling], crossing: [at, facing, at, facing, 1] }],
    [
      chicane,
      { hazardsAround: [motion, [9, 9], situation.hazards], tow: [{ fade: 1 }, 0, motion, [neighbour], 1] },
    ],
    [chicane.Rules, { validate: [{ laps: 1 }], generousTimeLimit: [{ laps: 1 }, 30] }],
    [track, { patchesNear: [at, 9], locateWithHeight: [at, 1] }],
    [Line, { forTrack: [track, Object.freeze({ ...handling })] }],
    [
      driver,
      { candidates: [track, [line], situation], hold: [0.02], slowestLap: [line], gripAt: [track, 1] },
    ],
    [race, { invalidateLap: [0], progress: [0], lapProgress: [0], estimate: [0] }],
    [
      sim,
      { invalidateLap: [0], setSlipstream: [{ strength: 0.1 }], tow: [0], candidates: [0, { prizes: [] }] },
    ],
    [more.field, { step: [[{ ...motion, gripFactor: 1, armed: true }], { hazards: situation.hazards }] }],
    [
      more.field,
      { command: [0], handToPlayer: [0], refusePose: [0], enter: [{ driver, pose: { at, facing } }] },
    ],
    [more.resampler, { push: [0, { at, height: 0 }] }],
    [more.shakedown, { drive: [motion, 0.02] }],
    [more.checker, { check: [0, [{ position: { at }, standing: { place: 1 }, timing: { time: 0 } }]] }],
    [more.keyboard, { controls: [1, 1, motion, Object.freeze({ ...handling }), 0.02] }],
  ];
}

/** Copies of `value` in which one part, at any depth, is a stranger. What is frozen is too slow to try in parts. */
function* spoiled(value: unknown): Generator {
  const isPlain = Array.isArray(value) || (typeof value === "object" && value?.constructor === Object);
  for (const [key, part] of isPlain && !Object.isFrozen(value) ? Object.entries(value) : []) {
    for (const other of [...STRANGERS, ...spoiled(part)]) {
      yield Object.assign(Array.isArray(value) ? [...(value as unknown[])] : { ...(value as object) }, {
        [key]: other,
      });
    }
  }
}

function invoke(owner: object, name: string, values: unknown[]): void {
  const member = Reflect.get(owner, name) as (...values: unknown[]) => unknown;
  const result: unknown = /^[A-Z]/.test(name)
    ? Reflect.construct(member, values)
    : member.apply(owner, values);
  if (result instanceof Object && "free" in result) (result as Track).free();
}

const CASES = calls(world()).flatMap(([, methods], row) =>
  Object.keys(methods).map((name) => [name, row] as const),
);

test.each(CASES)("%s (row %i) works or throws a ChicaneError, and a refusal changes nothing", (name, row) => {
  const here = world();
  const [owner, methods] = calls(here)[row] ?? expect.unreachable();
  const sound = methods[name] ?? [];
  const state = (): string =>
    [here.race.hash(), here.field.hash(), here.sim.hash(), here.driver.hash(), here.recording.len()].join();
  invoke(owner, name, sound);
  let refusals = 0;
  for (const values of spoiled(sound)) {
    const before = state();
    try {
      invoke(owner, name, values as unknown[]);
    } catch (error) {
      if (!(error instanceof ChicaneError)) throw error;
      expect(state()).toBe(before);
      refusals++;
    }
  }
  expect(refusals).toBeGreaterThan(0);
  if (name !== "enter") run(here.sim, 5);
});

test("no call that takes arguments is left out above", () => {
  // An order needs a branch, and is tried in a race.
  const tested = new Set([...CASES.map(([name]) => name), "constructor", "send"]);
  const owners = Object.values<object>({ ...world() }).flatMap((value) => [
    Object.getPrototypeOf(value) as object,
    value.constructor,
  ]);
  const members = owners.flatMap((owner) => Object.entries(Object.getOwnPropertyDescriptors(owner)));
  const takingArguments = members.filter(
    ([, { value }]) => typeof value === "function" && (value as () => void).length > 0,
  );
  expect(
    takingArguments.map(([name]) => name).filter((name) => !tested.has(name) && name !== "answer"),
  ).toEqual([]);
});

test("no damage to saved bytes is loaded", () => {
  const { track, line, driver, race, sim, recording } = world();
  const loaders: [Uint8Array, (bytes: Uint8Array) => unknown][] = [
    [race.save(), (bytes) => race.load(bytes)],
    [sim.save(), (bytes) => sim.load(bytes)],
    [driver.save(), (bytes) => driver.load(bytes)],
    [line.save(), (bytes) => Line.load(track, handling, bytes)],
    [recording.save(), (bytes) => Recording.load(track, bytes)],
  ];
  for (const [bytes, load] of loaders) {
    for (const [index, byte] of bytes.entries())
      expect(() => load(bytes.with(index, byte ^ 1))).toThrow(ChicaneError);
  }
});
