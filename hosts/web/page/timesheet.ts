import type { RaceEvent } from "chicane";

import { millis } from "./format.js";

export interface Lap {
  millis: number;
  isValid: boolean;
}

export interface Sector {
  millis: number;
  rank: "overall-best" | "own-best" | "slower";
}

/** From one rounded instant to the next, so that the parts sum to the rounded whole. */
function span(end: number, seconds: number): number {
  return millis(end) - millis(end - seconds);
}

/** One racer's laps and sectors, as they are shown. */
export class Timesheet {
  readonly laps: Lap[] = [];
  /** Of the latest lap that has one. */
  readonly sectors: Sector[] = [];

  hear(event: RaceEvent): void {
    if (event.kind === "lap") {
      this.laps.push({ millis: span(event.time, event.lapTime), isValid: event.valid });
    } else if (event.kind === "sector") {
      const rank = event.overallBest ? "overall-best" : event.best ? "own-best" : "slower";
      this.sectors.length = event.sector - 1;
      this.sectors.push({ millis: span(event.time, event.sectorTime), rank });
    }
  }

  best(): number | null {
    const valid = this.laps.filter(({ isValid }) => isValid);
    return valid.length > 0 ? Math.min(...valid.map((lap) => lap.millis)) : null;
  }
}
