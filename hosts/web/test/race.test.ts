import { formatTime, Race, type Rules, Track } from "chicane";
import { expect, test } from "vitest";

import { expectRefusal, follow, near, projectFile, straight, wren } from "./scenes.js";

/** Two racers on the straight, ten ticks a second. */
function duel(rules: Rules = {}, track = straight()): Race {
  const race = new Race(track, { tickRate: 10, ...rules });
  race.enter([-2, 1]);
  race.enter({ at: [-1, -1] });
  return race;
}

/** The first does 40 a second, and the second 20. */
const hareAndTortoise = (tick: number): number[] => [4 * tick - 2, 1, 2 * tick - 1, -1];

test("a race gives its events, places, times and gaps", () => {
  const race = duel({ record: 3 });
  const events = follow(race, 40, hareAndTortoise);
  expect(events.filter(({ racer, kind }) => racer === 0 && kind !== "start")).toMatchObject([
    { kind: "gate", time: near(0.05), racer: 0, gate: 0, split: near(0.05) },
    { kind: "place", time: near(0.1), racer: 0, from: 2, to: 1 },
    { kind: "gate", time: near(1.3), racer: 0, gate: 1, split: near(1.3) },
    { kind: "gate", time: near(2.55), racer: 0, gate: 2, split: near(2.55) },
    { kind: "lap", time: near(2.55), racer: 0, lap: 1, lapTime: near(2.55), best: true },
    {
      kind: "finish",
      time: near(2.55),
      racer: 0,
      raceTime: near(2.55),
      chrono: near(2.55),
      beatRecord: true,
    },
    {
      kind: "final_place",
      time: expect.any(Number) as number,
      racer: 0,
      place: 1,
      won: true,
      deadHeat: false,
    },
  ]);
  const gap = { distance: near(21), seconds: near(4 - 81 / 40, 1), laps: 0 };
  expect(race.standing(1)).toEqual({
    ...{ status: "racing", place: 2, field: 2, lap: 1, laps: 0, lapsLeft: 1, progress: near(79), dueGate: 2 },
    ...{ missedGate: false, wrongWay: false, gapToLeader: gap, gapAhead: gap, gapBehind: null },
    ...{ offRoad: false, blueFlag: null, fallen: false, branch: null },
  });
  expect(race.gap(0, 1)).toEqual(gap);
  expect([race.racerCount(), race.time(), race.ticks(), race.tickRate()]).toEqual([2, 4, 40, 10]);
  expect([race.order(), race.status(0), race.isOver()]).toEqual([[0, 1], "finished", false]);
});

test("pickups, penalties and the bonus reach the clocks", () => {
  const race = duel(
    { pickupBonus: 0.25 },
    straight({ pickups: [{ at: [20, 1], radius: 1, freeze: 0.5, tag: 9 }] }),
  );
  race.addPenalty(0, 1);
  expect(follow(race, 60, hareAndTortoise)).toContainEqual({
    kind: "pickup",
    time: near(0.525),
    racer: 0,
    pickup: 0,
    tag: 9,
  });
  expect(race.timing(0)).toMatchObject({
    ...{
      currentLap: 0,
      lastLap: near(2.55),
      bestLap: near(2.55),
      time: near(3.55),
      penalty: 1,
      chrono: near(2.8),
    },
    ...{ freezeLeft: 0, pickups: 1, beatRecord: null, isFinal: true, won: true, deadHeat: false },
  });
  expect([race.hasCollected(0, 0), race.hasCollected(1, 0), race.isOver()]).toEqual([true, false, true]);
});

test("a teleport crosses nothing, an absent racer stays put, and heights count", () => {
  const gates = straight()
    .gates()
    .map((gate, index) => ({ ...gate, height: index === 1 ? ([5, 9] as const) : null }));
  const race = duel({}, straight({ gates }));
  race.step(Float64Array.of(40, 1, 40, -1));
  const events = race.step(Float32Array.of(70, 1, NaN, NaN), { teleported: [0], absent: [1] });
  expect(events).toContainEqual({ kind: "missed_gate", time: near(0.2), racer: 0, gate: 1 });
  expect(race.spot(1)?.distance).toEqual(near(40));
  expect(race.respawnPose(0)?.at[0]).toBeLessThan(50);

  race.step(Float32Array.of(45, 1, 0, 45, -1, 7), { heights: true, teleported: [0, 1] });
  const crossings = race.step(Float32Array.of(55, 1, 0, 55, -1, 7), { heights: true });
  expect(crossings.filter(({ kind }) => kind === "gate")).toMatchObject([{ racer: 1, gate: 1 }]);
});

test("an entry's radius and gate hold", () => {
  const race = new Race(straight());
  race.enter({ at: [46, 0], radius: 3 });
  race.enter({ at: [60, 0], height: 1, beforeGate: 1 });
  expect(race.step(Float32Array.of(48, 0, 60, 0))).toContainEqual(
    expect.objectContaining({ kind: "gate", racer: 0 }),
  );
  expect(race.standing(1).dueGate).toBe(1);
});

test("timing beams time laps, and a racer can retire", () => {
  const race = new Race(Track.circuitOfBeams(1), {
    practice: true,
    tickRate: 1,
    timedFromLine: true,
    minLap: 2,
  });
  const racer = race.enter();
  for (const reports of [
    [{ racer, gate: 0, fraction: 0.25 }],
    [{ racer, gate: 0 }],
    [],
    [{ racer, gate: 0 }],
  ]) {
    race.stepReports(reports);
  }
  expect([race.timing(racer).lastLap, race.standing(racer).lapsLeft, race.spot(racer)]).toEqual([
    3.75,
    null,
    null,
  ]);
  expect(race.stepReports([{ racer, gate: 0, backward: true }])).toMatchObject([
    { kind: "undone_gate", gate: 0 },
  ]);
  expect(race.retire(racer)).toContainEqual({ kind: "retired", time: 5, racer });
  expect(Track.openCourseOfBeams(3).isClosed()).toBe(false);
});

test("each rule reaches a setting of its own", () => {
  const changes: Required<Rules> = {
    ...{ laps: 2, timed: 2, practice: true, tickRate: 2, finish: "flag", ranking: "gate", maxSkip: 2 },
    ...{
      skipPenalty: 2,
      allowCuts: true,
      allowFalseStarts: true,
      timeLimit: 2,
      elimination: true,
      winningPlace: 2,
      countdown: 2,
      timedFromLine: true,
    },
    ...{ minLap: 2, record: 2, pickupsEachLap: true, pickupBonus: 2 },
    ...{ qualifying: 2, duration: 2, timeUp: "leader_first", trackLimits: 2, blueFlags: 2 },
    firstPassEndsLap: true,
  };
  const each = [{}, ...Object.entries(changes).map(([rule, value]) => ({ [rule]: value }))];
  const hashOf = (rules: Rules): string => {
    const track = rules.trackLimits ? wren() : Track.circuitOfBeams(9);
    return new Race(track, rules.timeUp ? { ...rules, duration: 2 } : rules).hash();
  };
  expect(new Set(each.map(hashOf)).size).toBe(each.length);
});

test.each([
  "duration",
  "tickRate",
  "skipPenalty",
  "timeLimit",
  "countdown",
  "minLap",
  "record",
  "pickupBonus",
  "laps",
])("a %s that is out of range is named as in JavaScript", (rule) =>
  expectRefusal(() => new Race(straight(), { [rule]: 1e9 }), "race", `\`${rule}\` is out of range`),
);

test("a copy and a save go on as the original does", () => {
  const race = duel();
  follow(race, 10, hareAndTortoise);
  const [clone, rolledBack, loaded] = [race.clone(), new Race(Track.circuitOfBeams(2)), new Race(straight())];
  rolledBack.cloneFrom(race);
  race.cloneFrom(race);
  loaded.load(race.save());
  const [original, ...others] = [race, clone, rolledBack, loaded].map((each) => ({
    events: follow(each, 50, (tick) => hareAndTortoise(tick + 10)),
    hash: each.hash(),
  }));
  expect(others).toEqual([original, original, original]);
  expect(original?.hash).toMatch(/^[0-9a-f]{16}$/);
  expect(original?.hash).not.toBe(duel().hash());
});

test("a race that Rust saved opens here, and is saved as the same bytes", () => {
  const corners = [
    [0, 0],
    [50, 0],
    [50, 100],
    [-50, 100],
    [-50, 0],
  ] as const;
  const square = new Track({
    road: corners.map((at) => ({ at, left: 10, right: 10 })),
    gates: [
      { a: [0, -10], b: [0, 10] },
      { a: [60, 50], b: [40, 50] },
      { a: [0, 110], b: [0, 90] },
      { a: [-60, 50], b: [-40, 50] },
    ],
    pickups: [{ at: [50, 70], radius: 2, freeze: 9 }],
  });
  const race = new Race(square);
  const latest = projectFile("tests/fixtures/race-v3.bin");
  race.load(latest);
  expect(latest.equals(race.save())).toBe(true);
  race.load(projectFile("tests/fixtures/race-v1.bin"));
  expect([race.time(), race.status(2), race.standing(3).wrongWay, race.hasCollected(1, 0)]).toEqual([
    6.75,
    "retired",
    true,
    true,
  ]);
});

test("a refusal names its cause and changes nothing", () => {
  const race = duel();
  const [hash, saved] = [race.hash(), race.save()];
  expectRefusal(() => race.step(Float32Array.of(0, 0, NaN, 0)), "race", "racer 1 is out of range");
  expectRefusal(() => race.step(new Float32Array(6)), "race", "3 positions for 2 racers");
  expectRefusal(() => race.step(new Float32Array(5)), "argument", "5 numbers are not 2 for each racer");
  expectRefusal(() => race.step(new Float32Array(4), { absent: [2] }), "race", "there is no racer 2");
  expectRefusal(() => race.standing(2), "race", "there is no racer 2");
  expectRefusal(() => race.gap(0, 7), "race", "there is no racer 7");
  expectRefusal(() => race.timing(-1), "argument", "racer: expected a whole number");
  expectRefusal(() => race.load(saved.subarray(0, -1)), "stored", "damaged");
  expectRefusal(() => new Race(straight({ width: 3 })).load(saved), "stored", "another track");
  expectRefusal(
    () => new Race(straight(), { laps: 2, timed: 9 }),
    "argument",
    "laps and timed exclude each other",
  );
  expect(race.hash()).toBe(hash);
});

test("a race outlives its track's handle, and a freed one says so", () => {
  const track = straight();
  const race = duel({}, track);
  track.free();
  expect(follow(race, 60, hareAndTortoise).filter(({ kind }) => kind === "finish")).toHaveLength(2);
  race.free();
  race.free();
  expectRefusal(() => race.time(), "argument", "race: it has been freed");
});

test("times print as in Rust", () => {
  expect(formatTime(83.4564)).toBe("1:23.456");
});
