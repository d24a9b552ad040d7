import { type Layout, Track } from "chicane";
import { expect, test } from "vitest";

import { expectRefusal, near, straight } from "./scenes.js";

const corners = [
  [0, 0],
  [100, 0],
  [100, 100],
  [-100, 100],
  [-100, 0],
] as const;

/** Every field of track JSON, each with a value of its own. */
const FULL = {
  version: 1,
  name: "Square",
  closed: true,
  y_down: true,
  gates: [
    { a: [0, -10], b: [0, 10], forward: [1, 0], optional: false, finish: false, height: null, z: null },
    { a: [90, 20], b: [110, 20], forward: [0, 1], optional: false, finish: false, height: [-1, 4], z: null },
    { a: [0, 90], b: [0, 110], forward: [-1, 0], optional: false, finish: false, height: null, z: null },
    { a: [-90, 50], b: [-110, 50], forward: [0, -1], optional: true, finish: false, height: null, z: null },
  ],
  road: corners.map((at, z) => ({ at, left: 7, right: 8, z, up: null })),
  branches: [{ from: 1, to: 2, gates: [{ a: [45, 55], b: [55, 65] }] }],
  routes: [{ name: "inside", waypoints: corners.map((at) => ({ at, speed: 20, radius: 6, z: 1 })) }],
  pickups: [{ at: [50, 3], radius: 2, freeze: 1.5, height: [0, 3], tag: 4_000_000_000 }],
  obstacles: [{ at: [20, 3], radius: 1.5, to: [30, 4], z: 2, to_z: 3 }],
  grid: [{ at: [-8, 3], facing: [1, 0], z: 0.5, facing_z: 0, up: [0, 0, 1] }],
} satisfies Layout;

test("every field of track JSON comes back as it went in", () => {
  const track = Track.fromJson(JSON.stringify(FULL));
  const withoutSignedZeros: unknown = JSON.parse(JSON.stringify(track.gates()));
  expect(withoutSignedZeros).toEqual(FULL.gates);
  expect([track.name, track.routeNames, track.yDown]).toEqual(["Square", ["inside"], true]);
  expect([track.isClosed(), track.length(), track.gateCount(), track.roadIsDerived()]).toEqual([
    true,
    600,
    4,
    false,
  ]);
  expect(track.road()).toEqual(FULL.road);
  expect(track.routes()).toEqual([FULL.routes[0]?.waypoints]);
  expect([track.pickups(), track.obstacles(), track.grid()]).toEqual([
    FULL.pickups,
    FULL.obstacles,
    FULL.grid,
  ]);
  expect(track.branches()).toMatchObject([{ ...FULL.branches[0], gateIndices: [4], roadIsDerived: true }]);
  expect([track.gate(4)?.a, track.gate(5), track.gateDistance(1)]).toEqual([[45, 55], null, 120]);
});

test("a track answers about places on it", () => {
  const track = new Track(FULL);
  expect(track.section(50)).toEqual({
    at: [50, 0],
    direction: [1, 0],
    left: 7,
    right: 8,
    z: 0.5,
    leftward: [near(0), 1, 0],
    up: [near(-0.01), 0, near(1)],
  });
  expect(track.locate([50, 9])).toMatchObject({
    distance: near(50),
    offset: 9,
    left: 7,
    right: 8,
    isOnRoad: false,
  });
  expect([track.obstaclesNear([25, 0], 5), track.obstaclesNear([80, 0], 5)]).toEqual([FULL.obstacles, []]);
  const onTheSlope = { ...FULL.grid[0], facing_z: near(-0.04), up: [near(0.04), 0, near(0.999)] };
  expect([track.gridSlot(0, 4), track.gridSlot(999, 4)]).toEqual([onTheSlope, null]);
});

test("a byte order mark, nulls and a missing version are ordinary", () => {
  const gates = straight()
    .gates()
    .map(({ a, b }) => ({ a, b, forward: null, optional: null }));
  const json = JSON.stringify({ closed: false, name: null, road: null, width: null, gates });
  expect(Track.fromJson(`\uFEFF${json}`).id()).toBe(straight().id());
});

test("a stated width is that of the derived road", () => {
  expect(straight({ width: 4 }).section(20)).toMatchObject({ left: 2, right: 2 });
});

const GATE = '{"a": [0, 0], "b": [0, 9]}';

test.each([
  ['{\n "gates": [],\n}', /not JSON: .*line 3,? column 1/],
  ["", "not JSON"],
  ["[]", "expected a track, not a list of 0"],
  ["{}", "the track has no gates, no road and no route"],
  ['{"version": 2, "ramps": []}', "version 2 is not known: this release reads version 1"],
  ['{"version": "1.10", "layers": []}', "this is a Tiled map"],
  ['{"gate": []}', 'unknown field "gate": the fields of a track are version, name'],
  ['{"__proto__": {}}', 'unknown field "__proto__"'],
  [`{"gates": [${GATE}, {"a": [0, 0], "b": [1, 1], "colour": 3}]}`, 'gates[1]: unknown field "colour"'],
  ['{"gates": [{"a": [0, 0]}]}', "gates[0].b: missing: expected a list of two numbers"],
  [
    '{"road": [{"at": [0, 0, 0], "left": 1, "right": 1}]}',
    "road[0].at: expected a list of two numbers, not a list of 3",
  ],
  [
    '{"routes": [{"waypoints": [{"at": [0, "7"]}]}]}',
    'routes[0].waypoints[0].at[1]: expected a finite number, not "7"',
  ],
  ['{"branches": [{"from": 0.5, "to": 1, "gates": []}]}', "branches[0].from: expected a whole number"],
  ['{"closed": "yes"}', 'closed: expected true or false, not "yes"'],
  ['{"name": 7}', "name: expected a string, not 7"],
  [`{"closed": false, "gates": [${GATE}, {"a": [5, 5], "b": [5, 5]}]}`, "gate 1 has no length"],
  [
    `{"closed": false, "gates": [${GATE}, {"a": [1e300, 0], "b": [5, 5]}]}`,
    "gate 1 has a value out of range in `a`",
  ],
])("%j is refused with its place and cause", (json, message) => {
  expectRefusal(() => Track.fromJson(json), "track", message);
});
