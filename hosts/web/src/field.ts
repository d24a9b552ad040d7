import type { Codec } from "./codec.js";
import { anyNumber, decode, defaulted, encode, flag, list, nullable, pairOf, record } from "./codec.js";
import { rawDriver } from "./driver.js";
import type { RaceEvent } from "./event.js";
import { decodeEvents } from "./event.js";
import type { Contender, Props } from "./field-view.js";
import { contenderFields, encodeProps, FieldView, look, rawField, tell } from "./field-view.js";
import type { Controls, Motion } from "./handling.js";
import { controls } from "./handling.js";
import type { Pose } from "./layout.js";
import { pose } from "./layout.js";
import type { Line } from "./line.js";
import type { Rules } from "./rules.js";
import type { RacerId } from "./standing.js";
import type { Track } from "./track.js";
import * as glue from "./wasm/chicane.js";

/** What the host is to do with one racer's vehicle on the next tick. */
export type Command =
  /** Keep it still: on the grid, or parked after its race. */
  | { kind: "hold" }
  | { kind: "player" }
  | { kind: "drive"; controls: Required<Controls> }
  /** Put it there, at rest. The command stands until it is there, or the host refuses the pose. */
  | { kind: "place"; pose: Required<Pose> };

/** One racer's vehicle at the end of a tick. One whose motion is not finite is put back on the road. */
export interface Condition extends Motion {
  /** Below 1 on oil. Leaving the road needs no factor. */
  gripFactor?: number;
  /** Above 1 on a boost pad. A tow needs no factor. */
  speedFactor?: number;
  /** False while the controls do nothing, as in a stun or a jump. */
  inControl?: boolean;
  /** Whether the weapon can fire (true). */
  armed?: boolean;
  /** The host put it there of its own accord: it crosses nothing and collects nothing. */
  teleported?: boolean;
}

const contenderCodec = record("a contender", contenderFields);
const anyPair = pairOf(anyNumber);

const conditionsCodec = list(
  nullable(
    record<Condition>("a condition", {
      position: anyPair,
      velocity: anyPair,
      facing: anyPair,
      height: nullable(anyNumber),
      gripFactor: defaulted(anyNumber),
      speedFactor: defaulted(anyNumber),
      inControl: defaulted(flag),
      armed: defaulted(flag),
      teleported: defaulted(flag),
    }),
  ),
);

const command: Codec<Command> = {
  put: () => undefined,
  take(reader) {
    const kind = (["hold", "player", "drive", "place"] as const)[reader.next()] ?? "hold";
    if (kind === "drive") return { kind, controls: controls.take(reader) };
    return kind === "place" ? { kind, pose: pose.take(reader) } : { kind };
  },
};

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
export class Field extends FieldView {
  constructor(track: Track, lines: readonly Line[], rules: Rules = {}) {
    super(track, lines, rules, false);
  }

  /** Adds a racer, before the start or later. Its first command is to place its vehicle. */
  enter(contender: Contender): RacerId {
    const settings = encode("contender", contenderCodec, contender);
    return rawField(this).enter(rawDriver(contender.driver, "contender.driver"), settings);
  }

  /**
   * Judges the tick that your physics has just run, works out the commands for the next, and gives the events.
   * `conditions` has one for each racer in order of entry, or null for a vehicle that is not on the track.
   */
  step(conditions: readonly (Condition | null)[], props: Props = {}): RaceEvent[] {
    return decodeEvents(
      rawField(this).step(encode("conditions", conditionsCodec, conditions), encodeProps(props)),
    );
  }

  /** What to do with each racer's vehicle on the next tick, in order of entry. */
  commands(): Command[] {
    return decode(list(command), rawField(this).commands());
  }

  command(racer: RacerId): Command {
    return look(this, glue.Look.Command, command, racer);
  }

  /** A player takes the wheel, unless the racer's race has ended. */
  handToPlayer(racer: RacerId): void {
    tell(this, glue.Order.HandToPlayer, racer);
  }

  /** Turns down the pose that a racer is to be placed at. The next step offers another. */
  refusePose(racer: RacerId): void {
    tell(this, glue.Order.RefusePose, racer);
  }
}
