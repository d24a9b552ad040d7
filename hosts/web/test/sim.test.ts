import { Driver, Line, Sim, Style, Vehicle } from "chicane";
import { expect, test } from "vitest";

import { expectRefusal, near, run, simOf, straight, wren } from "./scenes.js";

test("eight drivers finish, and a seed gives one race", () => {
  const [first, second] = [0, 1].map(() => {
    const sim = simOf(wren(), 8, { laps: 1, countdown: 1 });
    const finishers = run(sim, 4000).flatMap((event) => (event.kind === "finish" ? [event.racer] : []));
    expect(finishers).toHaveLength(8);
    expect(sim.order()).toEqual(finishers);
    return sim.hash();
  });
  expect(first).toBe(second);
});

test("a rollback, a clone and a save go on as the original does", () => {
  const track = wren();
  const sim = simOf(track, 4);
  run(sim, 300);
  const [snapshot, loaded] = [sim.clone(), simOf(track, 0)];
  loaded.load(sim.save());
  const future = { events: run(sim, 600), hash: sim.hash() };
  sim.cloneFrom(snapshot);
  expect(sim.hash()).not.toBe(future.hash);
  for (const each of [sim, snapshot, loaded])
    expect({ events: run(each, 600), hash: each.hash() }).toEqual(future);
});

test("a player drives off the road, respawns and hands over", () => {
  const sim = simOf(wren(), 1, { laps: 1 });
  sim.control(0, { throttle: 1, steer: -0.1 });
  expect(run(sim, 240).map(({ kind }) => kind)).toContain("off_road");
  expect([sim.isOffRoad(0), sim.decision(0)]).toEqual([true, null]);
  expect(sim.vehicle(0)).toEqual({
    kind: "sport",
    size: [4, 1.5],
    motion: sim.motion(0),
    steering: near(-0.1),
  });
  sim.respawn(0);
  sim.handToDriver(0);
  expect(run(sim, 60).map(({ kind }) => kind)).toContain("respawn");
  expect(sim.decision(0)).toMatchObject({
    mode: "racing",
    fireAt: null,
    wantsRespawn: false,
    line: 0,
    waypoint: null,
  });
  sim.addPenalty(0, 2);
  run(sim, 3000);
  expect([sim.status(0), sim.timing(0).penalty, sim.isParked(0)]).toEqual(["finished", 2, false]);
});

test("shots, contacts, stuns and the ground reach JavaScript", () => {
  const [track, vehicle] = [straight(), new Vehicle("sport")];
  const driver = new Driver(vehicle.handling(), { weapon: { range: 60, shotSpeed: 50 } }, 1);
  const sim = new Sim(track, [new Line(track, vehicle.handling())]);
  for (const x of [5, 30]) sim.enter({ vehicle, driver, player: true, pose: { at: [x, 0], facing: [1, 0] } });
  sim.fire(0);
  expect(run(sim, 2)).toContainEqual(expect.objectContaining({ kind: "fire", racer: 0, target: null }));
  expect(sim.shots()).toMatchObject([{ by: 0, velocity: [50, 0] }]);
  expect(run(sim, 40)).toContainEqual(expect.objectContaining({ kind: "hit", racer: 1, by: 0 }));

  sim.stun(1, 60);
  sim.setGround(0, { grip: 0 });
  sim.control(0, { throttle: 1 });
  run(sim, 60);
  expect([sim.isStunned(1), sim.isStunned(0), sim.motion(0).position]).toEqual([true, false, [5, 0]]);
  sim.setGround(0, {});
  const contact = run(sim, 240).find((event) => event.kind === "contact");
  expect(contact).toMatchObject({ racer: 0, other: 1 });
  expect(contact?.speed).toBeGreaterThan(10);
  expect(sim.retire(1)).toContainEqual(expect.objectContaining({ kind: "retired", racer: 1 }));
  sim.setGround(1, { speed: 0 });
  run(sim, 600);
  expect(sim.isParked(1)).toBe(true);
});

test("a driver can be changed, and catch-up holds a leader back", () => {
  const progress = [null, 1].map((chosen) => {
    const sim = simOf(wren(), 2);
    const driver = sim.driver(0);
    driver.setStyle({ ...Style.steady(), catchUp: 1 });
    sim.setDriver(0, driver);
    sim.control(1, { throttle: 0.01 });
    sim.setCatchUp(chosen);
    run(sim, 1500);
    return sim.standing(0).progress;
  });
  expect(progress[1]).toBeLessThan(progress[0] ?? 0);
});

test("a full field of 256 fits the wasm's stack", () => {
  const [track, vehicle] = [wren(), new Vehicle("sport", 0.2)];
  const entrant = { vehicle, driver: new Driver(vehicle.handling(), {}, 1) };
  const sim = new Sim(track, [new Line(track, vehicle.handling())]);
  for (let racer = 0; racer < 256; racer++) sim.enter(entrant);
  expectRefusal(() => sim.enter(entrant), "sim", "full");
  run(sim, 10);
  const copy = sim.clone();
  copy.load(sim.save());
  expect(copy.hash()).toBe(sim.hash());
});

test("a driver whose lines are missing is named", () => {
  const [sim, vehicle] = [simOf(wren(), 0), new Vehicle("boat")];
  sim.enter({ vehicle, driver: new Driver(vehicle.handling(), {}, 1), lines: [1, 2] });
  expectRefusal(() => sim.step(), "sim", "the lines that racer 0 drives on");
});
