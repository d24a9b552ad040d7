// One race: who is in it and under which rules. The sim decides all that happens.

import type { Controls, Difficulty, Motion, RaceEvent, RacerId, Rules, Vec2 } from "chicane";
import { Driver, Sim, Style } from "chicane";

import type { Settings } from "./settings.js";
import { Timesheet } from "./timesheet.js";
import { Trial } from "./trial.js";
import { between, unit } from "./vector.js";
import { type Venue, venueFor } from "./venue.js";

export const TICK = 1 / 60;
/** Keys are blunt beside a driver's wheel and pedals, so the player has more grip than the vehicle's own. */
export const PLAYER_GRIP = 1.2;
const COUNTDOWN = 3;

/** The rivals' grip, and how hard they chase or wait for the player. The difficulty adds its limiter. */
const LEVELS: Record<Difficulty, { grip: number; catchUp: number }> = {
  easy: { grip: 1, catchUp: 0.7 },
  medium: { grip: 1.1, catchUp: 0.4 },
  hard: { grip: PLAYER_GRIP, catchUp: 0 },
};

export interface Racer {
  id: RacerId;
  name: string;
  colour: string;
  motion: Motion;
  /** A tick ago, to draw between ticks. */
  before: Motion;
  timesheet: Timesheet;
}

const RIVALS = [
  ["Cobalt", "#2f7bff"],
  ["Crimson", "#ee3b3b"],
  ["Mint", "#2fe0a2"],
  ["Violet", "#a45cff"],
  ["Ember", "#ff8324"],
  ["Pearl", "#eef1f6"],
  ["Rose", "#ff6fb5"],
] as const;

export class Game {
  readonly venue: Venue;
  readonly sim: Sim;
  readonly racers: Racer[] = [];
  readonly player: Racer;
  readonly laps: number;
  /** Only against the clock. */
  readonly trial: Trial | null;

  /** A demonstration has a full field, no countdown and no end. */
  constructor(settings: Settings, seed: number, isDemonstration = false) {
    const { track, lines } = (this.venue = venueFor(settings));
    this.laps = Number(settings.laps);
    this.trial = settings.mode === "clock" && !isDemonstration ? new Trial(settings) : null;

    const rules: Rules = isDemonstration
      ? { practice: true }
      : { laps: this.laps, countdown: COUNTDOWN, blueFlags: 1 };
    this.sim = new Sim(track, lines, { ...rules, ...this.trial?.rules() });
    this.sim.setSlipstream({});
    if (!this.trial) this.#enterRivals(settings.difficulty, seed);
    this.player = this.#enter("You", "#ffd23f", Style.veteran(), seed + RIVALS.length);
    this.sim.setCatchUp(this.player.id);
    this.sim.setGround(this.player.id, { grip: PLAYER_GRIP });
  }

  /** With no controls, the player's own driver has the wheel. */
  step(controls: Controls | null): RaceEvent[] {
    if (controls) this.sim.control(this.player.id, controls);
    else this.sim.handToDriver(this.player.id);

    const events = this.sim.step();
    for (const racer of this.racers) {
      const isPutBack = events.some((event) => event.kind === "respawn" && event.racer === racer.id);
      const motion = this.sim.motion(racer.id);
      [racer.before, racer.motion] = [isPutBack ? motion : racer.motion, motion];
    }
    for (const event of events) this.racers[event.racer]?.timesheet.hear(event);
    this.trial?.follow(this.sim, this.player.id, events, !controls);
    if (this.sim.status(this.player.id) === "finished" && !this.sim.isOver()) this.sim.endEarly();
    return events;
  }

  free(): void {
    this.sim.free();
    this.trial?.free();
  }

  #enterRivals(difficulty: Difficulty, seed: number): void {
    const { grip, catchUp } = LEVELS[difficulty];
    for (const [index, [name, colour]] of RIVALS.entries()) {
      const style = { ...Style.varied(seed + index), difficulty, catchUp };
      this.sim.setGround(this.#enter(name, colour, style, seed + index).id, { grip });
    }
  }

  #enter(name: string, colour: string, style: Style, seed: number): Racer {
    const driver = new Driver(this.venue.handling, style, seed);
    const id = this.sim.enter({ vehicle: this.venue.vehicle, driver });
    const motion = this.sim.motion(id);
    const racer = { id, name, colour, motion, before: motion, timesheet: new Timesheet() };
    this.racers.push(racer);
    return racer;
  }
}

/** Where to draw a racer, a share of the way from the last tick but one to the last. */
export function poseOf({ before, motion }: Racer, share: number): { at: Vec2; facing: Vec2 } {
  return {
    at: between(before.position, motion.position, share),
    facing: unit(between(before.facing, motion.facing, share)),
  };
}
