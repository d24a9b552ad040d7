// One race: who is in it and under which rules. The sim decides all that happens.

import type { Controls, Difficulty, Motion, RaceEvent, RacerId, Rules, Vec2 } from "chicane";
import { Driver, Recording, Sim, Style } from "chicane";

import type { Settings } from "./menu.js";
import { recallRun, rememberRun, type Run } from "./storage.js";
import { between, unit } from "./vector.js";
import { type Venue, venueFor } from "./venue.js";

export const TICK = 1 / 60;
const PICKUP_BONUS = 3;
/** Keys are blunt beside a driver's wheel and pedals, so the player has more grip than the vehicle's own. */
export const PLAYER_GRIP = 1.2;
const COUNTDOWN = 3;
/** Seconds of a run that are recorded. A slower one leaves no ghost. */
const LONGEST_GHOST = 900;

/** The rivals' grip, and how hard they chase or wait for the player. The difficulty adds its limiter. */
const LEVELS: Record<Difficulty, { grip: number; catchUp: number }> = {
  easy: { grip: 1, catchUp: 0.7 },
  medium: { grip: 1.1, catchUp: 0.4 },
  hard: { grip: PLAYER_GRIP, catchUp: 0 },
};

/** The time to beat, as a share of the laps at the ideal speeds. */
const PAR: Record<Difficulty, number> = { easy: 1.15, medium: 0.98, hard: 0.85 };

export interface Racer {
  id: RacerId;
  name: string;
  colour: string;
  motion: Motion;
  /** A tick ago, to draw between ticks. */
  before: Motion;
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
  /** Against the clock: the best run so far, and the chrono to beat. */
  readonly best: Run | null = null;
  readonly record: number | null = null;
  readonly #recording: Recording | null = null;
  readonly #runKey: string;

  /** A demonstration has a full field, no countdown and no end. */
  constructor(settings: Settings, seed: number, isDemonstration = false) {
    const { track, lines } = (this.venue = venueFor(settings));
    this.laps = Number(settings.laps);
    this.#runKey = `run.${track.id()}.${settings.vehicle}.${this.laps}`;

    const rules: Rules = isDemonstration ? { practice: true } : { laps: this.laps, countdown: COUNTDOWN };
    if (settings.mode === "clock" && !isDemonstration) {
      this.best = recallRun(this.#runKey, track);
      const par = Math.ceil(PAR[settings.difficulty] * this.laps * lines[0].lapTime());
      this.record = Math.min(par, this.best?.chrono ?? par);
      this.#recording = new Recording(track, { capacity: LONGEST_GHOST * 25 });
    }
    this.sim = new Sim(track, lines, {
      ...rules,
      record: this.record,
      pickupsEachLap: true,
      pickupBonus: this.record === null ? 0 : PICKUP_BONUS,
    });

    if (this.record === null) this.#enterRivals(settings.difficulty, seed);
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
    if (this.#recording) this.#record(this.#recording, events);
    return events;
  }

  free(): void {
    for (const handle of [this.sim, this.#recording, this.best?.ghost]) handle?.free();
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
    const racer = { id, name, colour, motion, before: motion };
    this.racers.push(racer);
    return racer;
  }

  #record(ghost: Recording, events: RaceEvent[]): void {
    const finish = events.find((event) => event.kind === "finish");
    const time = this.sim.time();
    if (time < 0 || time > LONGEST_GHOST || (this.sim.isOver() && !finish)) return;
    if (events.some((event) => event.kind === "respawn")) ghost.teleport();
    ghost.record(time, this.player.motion.position);
    if (finish && finish.chrono < (this.best?.chrono ?? Infinity)) {
      rememberRun(this.#runKey, { chrono: finish.chrono, ghost });
    }
  }
}

/** Where to draw a racer, a share of the way from the last tick but one to the last. */
export function poseOf({ before, motion }: Racer, share: number): { at: Vec2; facing: Vec2 } {
  return {
    at: between(before.position, motion.position, share),
    facing: unit(between(before.facing, motion.facing, share)),
  };
}
