// What several tests race on.

import { readFileSync } from "node:fs";

import type { ErrorKind, Layout, Race, RaceEvent, Rules } from "chicane";
import { ChicaneError, Driver, Line, Sim, Style, Track, Vehicle } from "chicane";
import { expect } from "vitest";

export function projectFile(path: string): Buffer {
  return readFileSync(new URL(`../../../${path}`, import.meta.url));
}

export function wren(): Track {
  return Track.fromJson(projectFile("tracks/wren.json").toString());
}

/** An open course along +x, ten wide, with gates at 0, 50 and 100. */
export function straight(more: Layout = {}): Track {
  const gates = [0, 50, 100].map((x) => ({ a: [x, -5] as const, b: [x, 5] as const }));
  return new Track({ closed: false, gates, ...more });
}

export function simOf(track: Track, racers: number, rules: Rules = {}, style: Style = {}): Sim {
  const vehicle = new Vehicle("sport");
  const sim = new Sim(track, [Line.optimise(track, vehicle.handling())], rules);
  for (let seed = 0; seed < racers; seed++) {
    sim.enter({ vehicle, driver: new Driver(vehicle.handling(), { ...Style.varied(seed), ...style }, seed) });
  }
  return sim;
}

export function run(sim: Sim, ticks: number): RaceEvent[] {
  return Array.from({ length: ticks }, () => sim.step()).flat();
}

/** Steps a race with the positions that `place` gives for ticks 1 and on. */
export function follow(race: Race, ticks: number, place: (tick: number) => number[]): RaceEvent[] {
  return Array.from({ length: ticks }, (_, tick) => race.step(Float32Array.from(place(tick + 1)))).flat();
}

export function expectRefusal(call: () => unknown, kind: ErrorKind, message: string | RegExp): void {
  expect(call).toThrow(ChicaneError);
  expect(call).toThrow(expect.objectContaining({ kind }));
  expect(call).toThrow(message);
}

export function near(value: number, digits = 3): unknown {
  return expect.closeTo(value, digits);
}
