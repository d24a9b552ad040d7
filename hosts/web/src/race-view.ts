import type { Codec } from "./codec.js";
import { checked, decode, flag, list, nullable, real, record, whole } from "./codec.js";
import { ChicaneError } from "./error.js";
import { Handle } from "./handle.js";
import type { Pose } from "./layout.js";
import { pose } from "./layout.js";
import type { Rules } from "./rules.js";
import { decodeRules } from "./rules.js";
import type { Gap, RacerId, Standing, Status, Timing } from "./standing.js";
import { gap, racerId, standing, status, timing } from "./standing.js";
import type { Spot } from "./track.js";
import { spot } from "./track.js";
import { Question } from "./wasm/chicane.js";

interface Summary {
  field: number;
  time: number;
  ticks: number;
  tickRate: number;
  flagIsOut: boolean;
  isOver: boolean;
}

const summary = record<Summary>("a race", {
  field: whole,
  time: real,
  ticks: real,
  tickRate: whole,
  flagIsOut: flag,
  isOver: flag,
});

/** What can be read of a race: a {@link Race}, or the referee of a {@link Field} or a {@link Sim}. An unknown racer is an error. */
export abstract class RaceView extends Handle {
  /** @internal */
  protected abstract answer(question: Question, racer: RacerId, other: number): Float64Array;

  /** @internal */
  private ask<T>(question: Question, codec: Codec<T>, racer: RacerId = 0, other = 0): T {
    return decode(codec, this.answer(question, checked("racer", racerId, racer), other));
  }

  /** How many racers have been entered. */
  field(): number {
    return this.ask(Question.Summary, summary).field;
  }

  /** Seconds since the start signal: negative in the countdown. */
  time(): number {
    return this.ask(Question.Summary, summary).time;
  }

  /** Steps taken, the countdown's included. */
  ticks(): number {
    return this.ask(Question.Summary, summary).ticks;
  }

  tickRate(): number {
    return this.ask(Question.Summary, summary).tickRate;
  }

  /** Whether racers now finish at the end of the lap that they are on. */
  flagIsOut(): boolean {
    return this.ask(Question.Summary, summary).flagIsOut;
  }

  /** Whether every racer's race has ended. */
  isOver(): boolean {
    return this.ask(Question.Summary, summary).isOver;
  }

  /** The racers by place, the leader first. */
  order(): RacerId[] {
    return this.ask(Question.Order, list(whole));
  }

  status(racer: RacerId): Status {
    return this.ask(Question.Status, status, racer);
  }

  /** A racer's place, laps and gaps. */
  standing(racer: RacerId): Required<Standing> {
    return this.ask(Question.Standing, standing, racer);
  }

  /** A racer's clocks and result. */
  timing(racer: RacerId): Required<Timing> {
    return this.ask(Question.Timing, timing, racer);
  }

  /** How far `behind` is behind `ahead`; negative if it is in front. In qualifying, throws unless both have a time. */
  gap(ahead: RacerId, behind: RacerId): Required<Gap> {
    const found = this.ask(Question.Gap, nullable(gap), ahead, checked("racer", racerId, behind));
    if (!found) throw new ChicaneError("race", "in qualifying a gap takes a time from each racer");
    return found;
  }

  /** The rules that it runs under, which after a load are those that were saved. */
  rules(): Rules {
    return decodeRules(this.answer(Question.Rules, 0, 0));
  }

  /** The quickest valid lap of the race, and whose it is. */
  fastestLap(): { racer: RacerId; lapTime: number } | null {
    const [racer, lapTime] = this.answer(Question.FastestLap, 0, 0);
    return racer === undefined || lapTime === undefined ? null : { racer, lapTime };
  }

  /** That of a racer's standing alone, which is cheaper. */
  progress(racer: RacerId): number {
    return this.ask(Question.Progress, real, racer);
  }

  /** A racer's progress since the lap that it is on began, as for the lead over a ghost of one lap. */
  lapProgress(racer: RacerId): number {
    return this.ask(Question.LapProgress, real, racer);
  }

  /** The time with which a racer would finish if it went on as it has. Null unless it is racing and getting somewhere. */
  estimate(racer: RacerId): number | null {
    return this.ask(Question.Estimate, nullable(real), racer);
  }

  /** Whether a racer has a pickup, and so cannot collect it again for now. */
  hasCollected(racer: RacerId, pickup: number): boolean {
    return this.ask(Question.HasCollected, flag, racer, checked("pickup", whole, pickup));
  }

  /** Where on the road a racer is. Null on a course of beams. */
  spot(racer: RacerId): Spot | null {
    return this.ask(Question.Spot, nullable(spot), racer);
  }

  /** Where to put a racer back, gaining no ground; mark it as `teleported` then. Null on a course of beams. */
  respawnPose(racer: RacerId): Required<Pose> | null {
    return this.ask(Question.RespawnPose, nullable(pose), racer);
  }
}
