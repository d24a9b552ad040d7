import { RaceControl, Series } from "chicane";
import { expect, test } from "vitest";

import { expectRefusal, simOf, wren } from "./scenes.js";

test("race control rolls a field to the line, keeps its classes, and a series scores the race", () => {
  const sim = simOf(wren(), 3, { laps: 1, countdown: 3 });
  expectRefusal(() => new RaceControl(sim, { stops: 1 }), "control", "pit lane");
  const control = new RaceControl(sim, { rollingStart: 15 });
  control.setClass(2, 1);
  const step = (): unknown => [sim.step(), control.watch(sim)];

  while (sim.time() < 0) step();
  expect(Math.hypot(...sim.motion(0).velocity)).toBeGreaterThan(10);
  const copy = control.clone();
  expect(copy.hash()).toBe(control.hash());
  while (!sim.isOver()) step();
  expect(control.standing(sim, 2).classPlace).toBe(1);

  const series = new Series([10, 6, 4]);
  series.addRace(sim);
  expect(series.standings().map(({ racer, points }) => [racer, points])).toEqual(
    sim.order().map((racer, place) => [racer, [10, 6, 4][place]]),
  );
});
