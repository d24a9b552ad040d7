import * as c from "./codec.js";
import { rawDriver } from "./driver.js";
import type { Contender } from "./field-view.js";
import { contenderFields } from "./field-view.js";
import * as codecs from "./generated/codecs.js";
import { FieldCalls } from "./generated/field.js";
import type { Condition, Props, RaceEvent, RacerId } from "./generated/types.js";
import type { Line } from "./line.js";
import { rawContest } from "./race-view.js";
import type { Rules } from "./rules.js";
import type { Track } from "./track.js";
import { ContestKind } from "./wasm/chicane.js";

const contenderCodec = c.record("a contender", contenderFields);
const conditionsCodec = c.list(c.nullable(codecs.condition));

/**
 * The referee, the drivers and all that joins them, for up to 256 racers whose vehicles are the host's. Places, times
 * and gaps are read from it as from a {@link Race}.
 *
 * ```ts
 * field.commands().forEach((command, racer) => karts[racer].obey(command));
 * physics.step();
 * const events = field.step(karts.map((kart) => kart.motion()));
 * ```
 */
export class Field extends FieldCalls {
  constructor(track: Track, lines: readonly Line[], rules: Rules = {}) {
    super(ContestKind.Field, track, lines, rules);
  }

  /** Adds a racer, before the start or later. Its first command is to place its vehicle. */
  enter(contender: Contender): RacerId {
    const placing = c.encode("contender", contenderCodec, contender);
    return rawContest(this).field_enter(rawDriver(contender.driver, "contender.driver"), placing);
  }

  /**
   * Judges the tick that your physics has just run, works out the commands for the next, and gives the events.
   * `conditions` has one for each racer in order of entry, or null for a vehicle that is not on the track.
   */
  step(conditions: readonly (Condition | null)[], props: Props = {}): RaceEvent[] {
    const wire = c.encodeAll(["conditions", conditionsCodec, conditions], ["props", codecs.props, props]);
    return c.decode(c.list(codecs.event), rawContest(this).field_step(wire));
  }
}
