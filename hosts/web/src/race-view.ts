import * as c from "./codec.js";
import * as codecs from "./generated/codecs.js";
import { RaceViewCalls } from "./generated/race-view.js";
import type { FastestLap, Gap, RacerId } from "./generated/types.js";
import { adopt, rawOf } from "./handle.js";
import { wasm } from "./init.js";
import type { Line } from "./line.js";
import { rawLines } from "./line.js";
import type { Rules } from "./rules.js";
import { decodeRules, encodeRules } from "./rules.js";
import type { Track } from "./track.js";
import { rawTrack } from "./track.js";
import * as glue from "./wasm/chicane.js";

/** @internal */
export function rawContest(contest: RaceView, name = "race"): glue.Contest {
  return rawOf(name, contest, glue.Contest, "a Race, a Field or a Sim");
}

/** What can be read of a race: a {@link Race}, or the referee of a {@link Field} or a {@link Sim}. An unknown racer is an error. */
export abstract class RaceView extends RaceViewCalls {
  /** @internal */
  protected constructor(kind: glue.ContestKind, track: Track, lines: readonly Line[], rules: Rules) {
    const [game, course, settings] = [wasm(), rawTrack(track), encodeRules(rules)];
    super(game.Contest.create(kind, course, rawLines(lines), settings));
  }

  /** How far `behind` is behind `ahead`; negative if it is in front. In qualifying, throws unless both have a time. */
  gap(ahead: RacerId, behind: RacerId): Required<Gap> {
    const racers = c.encodeAll(["ahead", c.racerId, ahead], ["behind", c.racerId, behind]);
    return c.decode(codecs.gap, rawContest(this).race_gap(racers));
  }

  /** The rules that it runs under, which after a load are those that were saved. */
  rules(): Rules {
    return decodeRules(rawContest(this).race_rules());
  }

  /** The quickest valid lap of the race, and whose it is. */
  fastestLap(): FastestLap | null {
    return c.decode(c.nullable(codecs.fastestLap), rawContest(this).race_fastest_lap());
  }

  clone(): this {
    return adopt({ prototype: Object.getPrototypeOf(this) as this }, rawContest(this).duplicate());
  }

  /** Becomes a copy of `source` without allocating: the way to roll back. */
  cloneFrom(source: this): void {
    if (source !== this) rawContest(this).copy(rawContest(source, "source"));
  }
}
